package agent

import (
	"bytes"
	"os"
	"strings"

	"go.yaml.in/yaml/v3"
)

const kubeconfigPath, kubercPath = ".kube/config", ".kube/kuberc"

// currentContext returns the learner's kubeconfig, and the part of it that is the current context, or nil.
func currentContext(home *os.Root) (config, context map[string]any) {
	data, _, err := readRegular(home, kubeconfigPath, 128<<10)
	if err != nil || yaml.Unmarshal(data, &config) != nil {
		return nil, nil
	}
	current, _ := config["current-context"].(string)
	contexts, _ := config["contexts"].([]any)
	for _, item := range contexts {
		if named, _ := item.(map[string]any); named["name"] == current {
			context, _ = named["context"].(map[string]any)
		}
	}
	return config, context
}

func chosenNamespace(home *os.Root) string {
	_, context := currentContext(home)
	name, _ := context["namespace"].(string)
	if len(name) > 63 || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return ""
	}
	return name
}

func chooseNamespace(home *os.Root, name string) error {
	config, context := currentContext(home)
	if name == "" || context == nil {
		return nil
	}
	context["namespace"] = name
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2) // As kubectl writes it.
	encoder.CompactSeqIndent()
	if err := encoder.Encode(config); err != nil {
		return err
	}
	return replace(home, kubeconfigPath, &text, 0o600)
}
