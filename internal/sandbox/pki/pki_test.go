package pki_test

import (
	"crypto/x509"
	"slices"
	"testing"

	"k8s.io/client-go/tools/clientcmd"

	"kindlab/internal/sandbox/pki"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestCertificatesServeOnlyTheirPurpose(t *testing.T) {
	made := must(pki.NewCA())
	ca := must(pki.LoadCA(made.Cert, made.Key))
	client := must(must(ca.Client("ana", "team-a")).TLS()).Leaf
	server := must(must(ca.Server("localhost", "127.0.0.1")).TLS()).Leaf
	if client.Subject.CommonName != "ana" || !slices.Equal(client.Subject.Organization, []string{"team-a"}) {
		t.Errorf("subject = %s", client.Subject)
	}
	asClient := []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}
	for name, c := range map[string]struct {
		cert    *x509.Certificate
		options x509.VerifyOptions
		valid   bool
	}{
		"client":            {client, x509.VerifyOptions{Roots: made.Pool(), KeyUsages: asClient}, true},
		"server by name":    {server, x509.VerifyOptions{Roots: made.Pool(), DNSName: "localhost"}, true},
		"server by address": {server, x509.VerifyOptions{Roots: made.Pool(), DNSName: "127.0.0.1"}, true},
		"another name":      {server, x509.VerifyOptions{Roots: made.Pool(), DNSName: "example.com"}, false},
		"client as server":  {client, x509.VerifyOptions{Roots: made.Pool()}, false},
		"server as client":  {server, x509.VerifyOptions{Roots: made.Pool(), KeyUsages: asClient}, false},
		"another authority": {client, x509.VerifyOptions{Roots: must(pki.NewCA()).Pool(), KeyUsages: asClient}, false},
	} {
		if _, err := c.cert.Verify(c.options); (err == nil) != c.valid {
			t.Errorf("%s: Verify = %v, want valid = %v", name, err, c.valid)
		}
	}
}

func TestLoadCARefusesWhatCannotSign(t *testing.T) {
	ca := must(pki.NewCA())
	leaf := must(ca.Client("ana"))
	for name, pair := range map[string]pki.Pair{"a leaf": leaf, "the wrong key": {Cert: ca.Cert, Key: leaf.Key}, "nothing": {}} {
		if _, err := pki.LoadCA(pair.Cert, pair.Key); err == nil {
			t.Errorf("%s was taken for an authority", name)
		}
	}
}

func TestKubeconfigIsReadByClientGo(t *testing.T) {
	ca := must(pki.NewCA())
	pair := must(ca.Client("kindlab:setup"))
	config := must(clientcmd.RESTConfigFromKubeConfig(pki.Kubeconfig("https://[::1]:6443", ca.Cert, "kindlab:setup", pair)))
	if config.Host != "https://[::1]:6443" || !slices.Equal(config.CAData, ca.Cert) || !slices.Equal(config.CertData, pair.Cert) || !slices.Equal(config.KeyData, pair.Key) {
		t.Errorf("read back as %s", config)
	}
}
