package clustertest_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox/audit"
)

func TestTheServerDoesNotShowItsInsides(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	for _, path := range []string{"/logs/", "/debug/pprof/heap", "/debug/flags/v", "/flagz"} {
		sh.Refused("k get --raw "+path, "NotFound")
	}
}

// This cluster has no walls, so only the server's own dialer keeps it from the canary.
func TestTheServerDialsNothingThatTheLearnerNames(t *testing.T) {
	t.Parallel()
	var reached atomic.Bool
	canary := httptest.NewUnstartedServer(http.NotFoundHandler())
	canary.Config.ConnState = func(net.Conn, http.ConnState) { reached.Store(true) }
	canary.StartTLS()
	defer canary.Close()
	port := canary.Listener.Addr().(*net.TCPAddr).Port

	sh := own(t, wire.Config{Nodes: 1}).Shell(t)
	sh.Apply(fmt.Sprintf(`
apiVersion: v1
kind: Service
metadata: {name: canary}
spec: {type: ExternalName, externalName: localhost}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.canary.example.com}
spec: {group: canary.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true,
  service: {namespace: %[1]s, name: canary, port: %[2]d}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: canary}
webhooks:
- {name: url.example.com, clientConfig: {url: %[3]q}, sideEffects: None, admissionReviewVersions: [v1],
   rules: [{apiGroups: ["", authorization.k8s.io], apiVersions: [v1], operations: [CREATE], resources: [secrets, selfsubjectaccessreviews]}]}
- {name: service.example.com, clientConfig: {service: {namespace: %[1]s, name: canary, port: %[2]d}}, sideEffects: None, admissionReviewVersions: [v1],
   rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]}`, sh.Namespace, port, canary.URL))
	sh.Await(`k create secret generic s --dry-run=server`, `failed calling webhook "url.example.com"`, "has no network")
	sh.Await(`k create configmap c --dry-run=server`, `failed calling webhook "service.example.com"`, "has no network")
	sh.Await(`k get apiservice v1.canary.example.com -o jsonpath={.status}`, "has no network")
	sh.Refused(fmt.Sprintf(`k get --raw /api/v1/namespaces/$NS/services/https:canary:%d/proxy/`, port), "nothing to proxy to")
	sh.Run(`k auth can-i get pods`, "yes")
	if reached.Load() {
		t.Error("the API server connected to the canary")
	}
}

func TestCertificatesAreSignedExceptForReservedNames(t *testing.T) {
	t.Parallel()
	sh := shared.Shell(t)
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	request := func(user string, groups ...string) string {
		der := must(x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{Subject: pkix.Name{CommonName: user, Organization: groups}}, key))
		return fmt.Sprintf(`k create -f - <<<'{"apiVersion": "certificates.k8s.io/v1", "kind": "CertificateSigningRequest", "metadata": {"name": "ana"},
			"spec": {"signerName": "kubernetes.io/kube-apiserver-client", "usages": ["client auth"], "request": %q}}'`,
			base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: der})))
	}
	sh.Refused(request("ana", audit.GroupMasters), "system:masters")
	sh.Refused(request("ana", "system:nodes"), "reserved")
	sh.Refused(request(audit.UserGrader), "reserved")
	sh.Run(request("ana") + "\nk certificate approve ana")
	sh.Await(`k get csr ana`, "Approved,Issued")
}

func TestTheControlChannelRefusesTheClustersCertificates(t *testing.T) {
	t.Parallel()
	get := func(change func(*tls.Config)) error {
		config := must(shared.Config.Keys.ControlTLS(false))
		change(config)
		client := http.Client{Transport: &http.Transport{TLSClientConfig: config, DisableKeepAlives: true}}
		response, err := client.Get("https://" + shared.ControlAddress + wire.PathReady)
		if err != nil {
			return err
		}
		return response.Body.Close()
	}
	if err := get(func(*tls.Config) {}); err != nil {
		t.Fatal(err)
	}
	grader := must(must(shared.Config.Keys.Credentials(audit.UserGrader)).TLS())
	for name, certificates := range map[string][]tls.Certificate{"no certificate": nil, "the grader's": {grader}} {
		if get(func(c *tls.Config) { c.Certificates = certificates }) == nil {
			t.Errorf("it answered %s", name)
		}
	}
}
