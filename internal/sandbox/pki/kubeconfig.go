package pki

import (
	"encoding/base64"
	"fmt"
)

// ContextName is the name of the cluster and of the context in a Kubeconfig.
const ContextName = "kindlab"

const kubeconfig = `apiVersion: v1
kind: Config
current-context: %[1]s
clusters:
- name: %[1]s
  cluster:
    server: %[2]q
    certificate-authority-data: %[3]s
contexts:
- name: %[1]s
  context:
    cluster: %[1]s
    user: %[4]q
users:
- name: %[4]q
  user:
    client-certificate-data: %[5]s
    client-key-data: %[6]s
`

// Kubeconfig is a self-contained kubeconfig for one user of the API server at the URL server.
func Kubeconfig(server string, caPEM []byte, user string, p Pair) []byte {
	encode := base64.StdEncoding.EncodeToString
	return fmt.Appendf(nil, kubeconfig, ContextName, server, encode(caPEM), user, encode(p.Cert), encode(p.Key))
}
