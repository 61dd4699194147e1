package wire

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"

	"k8s.io/client-go/rest"

	"kindlab/internal/sandbox/audit"
	"kindlab/internal/sandbox/pki"
)

// ServerName is a name in both serving certificates. The API server's also has 127.0.0.1 and localhost.
const ServerName = "kubernetes"

// Dialer opens a connection to one of the program's two sockets.
type Dialer = func(context.Context) (net.Conn, error)

// Keys are a cluster's secrets. A driver keeps them, as JSON, out of the learner's reach.
type Keys struct {
	ClusterCA pki.Pair `json:"clusterCA"`
	// ControlCA is separate because a learner can have certificates signed by the cluster's.
	ControlCA      pki.Pair `json:"controlCA"`
	ServiceAccount []byte   `json:"serviceAccount"`
}

// NewKeys makes the keys of a new cluster.
func NewKeys() (Keys, error) {
	cluster, err := pki.NewCA()
	if err != nil {
		return Keys{}, err
	}
	control, err := pki.NewCA()
	if err != nil {
		return Keys{}, err
	}
	serviceAccount, err := pki.NewKey()
	return Keys{ClusterCA: cluster.Pair, ControlCA: control.Pair, ServiceAccount: serviceAccount}, err
}

// Credentials are those of audit.UserLearner, UserSetup, UserReplay or UserGrader.
func (k Keys) Credentials(user string) (pki.Pair, error) {
	ca, err := pki.LoadCA(k.ClusterCA.Cert, k.ClusterCA.Key)
	if err != nil {
		return pki.Pair{}, err
	}
	switch user {
	case audit.UserLearner:
		return ca.Client(user, audit.GroupLearners)
	case audit.UserSetup, audit.UserReplay, audit.UserGrader:
		return ca.Client(user, audit.GroupMasters)
	}
	return pki.Pair{}, fmt.Errorf("%q is not one of kindlab's users", user)
}

// Kubeconfig is for a user who reaches the API socket at the URL server, such as https://127.0.0.1:6443.
func (k Keys) Kubeconfig(server, user string) ([]byte, error) {
	pair, err := k.Credentials(user)
	if err != nil {
		return nil, err
	}
	return pki.Kubeconfig(server, k.ClusterCA.Cert, user, pair), nil
}

// REST configures client-go for a user who reaches the API socket through dial.
func (k Keys) REST(user string, dial Dialer) (*rest.Config, error) {
	pair, err := k.Credentials(user)
	if err != nil {
		return nil, err
	}
	return &rest.Config{
		Host:            "https://localhost", // Never dialled, and exempt from the environment's proxy.
		Dial:            func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx) },
		TLSClientConfig: rest.TLSClientConfig{CAData: k.ClusterCA.Cert, CertData: pair.Cert, KeyData: pair.Key},
		QPS:             -1,
	}, nil
}

// ControlTLS is for either end of the control channel: each proves itself to the other.
func (k Keys) ControlTLS(server bool) (*tls.Config, error) {
	ca, err := pki.LoadCA(k.ControlCA.Cert, k.ControlCA.Key)
	if err != nil {
		return nil, err
	}
	var pair pki.Pair
	if server {
		pair, err = ca.Server(ServerName)
	} else {
		pair, err = ca.Client("kindlab")
	}
	if err != nil {
		return nil, err
	}
	own, err := pair.TLS()
	if err != nil {
		return nil, err
	}
	return &tls.Config{
		MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{own},
		RootCAs: ca.Pool(), ServerName: ServerName,
		ClientCAs: ca.Pool(), ClientAuth: tls.RequireAndVerifyClientCert,
	}, nil
}
