package apiserver

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apiserver/pkg/server/egressselector"
	"k8s.io/apiserver/pkg/util/webhook"
	"k8s.io/client-go/rest"
	kubeletclient "k8s.io/kubernetes/pkg/kubelet/client"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/sandbox/pki"
)

// dialer opens every connection that the server makes: to kubelets, webhooks, aggregated APIs, and the proxy routes of
// Pods and Services. The learner can aim most of these, so it never uses the process's own network, if it has one.
type dialer func(ctx context.Context, network, address string) (net.Conn, error)

func newDialer(networkSocket string) dialer {
	return func(ctx context.Context, _, address string) (net.Conn, error) {
		if networkSocket == "" {
			return nil, errors.New("this cluster runs no containers and has no network, so nothing answers there")
		}
		if _, err := netip.ParseAddrPort(address); err != nil {
			return nil, fmt.Errorf("cannot reach %s: the API server looks up no host names, so name a Service or an address", address)
		}
		return wire.DialNetwork(ctx, networkSocket, address)
	}
}

func (d dialer) lookup(egressselector.NetworkContext) (utilnet.DialFunc, error) {
	return utilnet.DialFunc(d), nil
}

// webhooks gives webhooks no credentials. Upstream would use the server's own for one that names the `kubernetes` Service.
func (d dialer) webhooks(webhook.AuthenticationInfoResolver) webhook.AuthenticationInfoResolver {
	return &webhook.AuthenticationInfoResolverDelegator{
		ClientConfigForFunc:        func(string) (*rest.Config, error) { return &rest.Config{Dial: d}, nil },
		ClientConfigForServiceFunc: func(string, string, int) (*rest.Config, error) { return &rest.Config{Dial: d}, nil },
	}
}

// writeKubeletCredentials puts what the server and the kubelets know each other by in the working folder, which is the
// state folder. Upstream reads them only from files.
func writeKubeletCredentials(keys wire.Keys) (kubeletclient.KubeletTLSConfig, error) {
	files := kubeletclient.KubeletTLSConfig{CAFile: "kubelet-ca.crt", CertFile: "kubelet-client.crt", KeyFile: "kubelet-client.key"}
	ca, err := pki.LoadCA(keys.ControlCA.Cert, keys.ControlCA.Key)
	if err != nil {
		return files, err
	}
	client, err := ca.Client("kube-apiserver-kubelet-client")
	return files, errors.Join(err,
		os.WriteFile(files.CAFile, ca.Cert, 0o600), os.WriteFile(files.CertFile, client.Cert, 0o600), os.WriteFile(files.KeyFile, client.Key, 0o600))
}
