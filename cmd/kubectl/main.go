// Command kubectl is upstream's kubectl, at the version of the embedded cluster.
package main

import (
	"os"

	"k8s.io/component-base/cli"
	"k8s.io/component-base/logs"
	"k8s.io/kubectl/pkg/cmd"
	"k8s.io/kubectl/pkg/cmd/util"

	_ "kindlab/cmd/kubectl/internal/early"
)

func main() {
	// Plugins and .kuberc are read before flags are parsed, so -v is applied early. A bad one is reported later.
	_, _ = logs.GlogSetter(cmd.GetLogVerbosity(os.Args))
	util.CheckErr(cli.RunNoErrOutput(cmd.NewDefaultKubectlCommand()))
}
