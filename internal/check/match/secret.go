package match

import (
	"encoding/base64"
	"maps"
	"strings"

	"kindlab/internal/locale"
)

// withStringData gives a Secret its data decoded under stringData, which the API takes and never returns.
func withStringData(secret map[string]any) map[string]any {
	data, _ := secret["data"].(map[string]any)
	if len(data) == 0 {
		return secret
	}
	decoded := map[string]any{}
	for key, value := range data {
		plain, _ := base64.StdEncoding.DecodeString(text(value)) // The API stores nothing else.
		decoded[key] = string(plain)
	}
	secret = maps.Clone(secret)
	secret["stringData"] = decoded
	return secret
}

// nearSecret names the two usual slips in a Secret's value, and quotes nothing of it.
func nearSecret(want, got string) locale.Text {
	switch trimmed := strings.TrimSpace(got); trimmed {
	case strings.TrimSpace(want):
		return locale.Text{locale.M("check.near.space")}
	case base64.StdEncoding.EncodeToString([]byte(want)), base64.StdEncoding.EncodeToString([]byte(want + "\n")):
		return locale.Text{locale.M("check.near.base64")}
	}
	return nil
}
