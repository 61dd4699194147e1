//go:build kind

package kind

import (
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"testing"

	"kindlab/internal/sandbox/pki"
)

type request struct {
	object string
	key    []byte
}

func signingRequest(t *testing.T, signer, usage, user string) request {
	t.Helper()
	source, err := pki.NewCA() // For its key.
	must(t, err)
	pair, err := source.TLS()
	must(t, err)
	der, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{Subject: pkix.Name{CommonName: user}}, pair.PrivateKey)
	must(t, err)
	encoded := base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: der}))
	return request{key: source.Key, object: fmt.Sprintf(
		"{apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: %q}, spec: {signerName: %s, usages: [%s], request: %q}}",
		user, signer, usage, encoded)}
}

// keepCertificate has the cluster sign a client certificate, and leaves USER.crt and USER.key in the home.
func (l learner) keepCertificate(user string) {
	l.t.Helper()
	r := signingRequest(l.t, "kubernetes.io/kube-apiserver-client", "client auth", user)
	l.run(create("", r.object)+fmt.Sprintf("kubectl certificate approve %s; echo '%s' >%[1]s.key", user, r.key), "approved")
	l.eventually(fmt.Sprintf("kubectl get csr %s -o jsonpath='{.status.certificate}' | base64 -d | tee %[1]s.crt", user), "BEGIN CERTIFICATE")
}
