// Package pki makes the certificates and kubeconfigs of a sandbox. Every key it makes is ECDSA,
// which takes microseconds where RSA takes a large part of a cluster's start.
package pki

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"time"
)

const (
	lifetime = 10 * 365 * 24 * time.Hour
	// backdate allows for a clock that is behind ours, in a virtual machine or on another node.
	backdate = time.Hour
)

// Pair is a certificate and its key, in PEM.
type Pair struct {
	Cert []byte `json:"cert"`
	Key  []byte `json:"key"`
}

// TLS parses the pair.
func (p Pair) TLS() (tls.Certificate, error) { return tls.X509KeyPair(p.Cert, p.Key) }

// CA signs certificates. Its Pair is what LoadCA takes.
type CA struct {
	Pair
	cert *x509.Certificate
	key  crypto.PrivateKey
}

// NewCA makes an authority.
func NewCA() (*CA, error) {
	pair, err := issue(nil, &x509.Certificate{
		Subject:               pkix.Name{CommonName: "kubernetes"},
		KeyUsage:              x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
		BasicConstraintsValid: true,
		IsCA:                  true,
	})
	if err != nil {
		return nil, err
	}
	return LoadCA(pair.Cert, pair.Key)
}

// LoadCA takes up an authority, ours or another's such as kubeadm's RSA one.
func LoadCA(certPEM, keyPEM []byte) (*CA, error) {
	pair := Pair{Cert: certPEM, Key: keyPEM}
	parsed, err := pair.TLS()
	if err != nil {
		return nil, fmt.Errorf("read the certificate authority: %w", err)
	}
	if !parsed.Leaf.IsCA {
		return nil, errors.New("read the certificate authority: the certificate may not sign others")
	}
	return &CA{Pair: pair, cert: parsed.Leaf, key: parsed.PrivateKey}, nil
}

// Pool trusts this authority alone.
func (ca *CA) Pool() *x509.CertPool {
	pool := x509.NewCertPool()
	pool.AddCert(ca.cert)
	return pool
}

// Client makes the credentials of a Kubernetes user.
func (ca *CA) Client(user string, groups ...string) (Pair, error) {
	return issue(ca, &x509.Certificate{
		Subject:     pkix.Name{CommonName: user, Organization: groups},
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	})
}

// Server makes a serving certificate for host names and IP addresses.
func (ca *CA) Server(hosts ...string) (Pair, error) {
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: "kube-apiserver"},
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	for _, host := range hosts {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	return issue(ca, template)
}

// NewKey makes a bare private key in PEM, such as signs service account tokens.
func NewKey() ([]byte, error) {
	_, encoded, err := newKey()
	return encoded, err
}

func newKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, fmt.Errorf("make a key: %w", err)
	}
	der, err := x509.MarshalECPrivateKey(key)
	if err != nil {
		return nil, nil, fmt.Errorf("encode a key: %w", err)
	}
	return key, pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}), nil
}

// issue makes a key and has ca certify it. Without a ca the certificate signs itself.
func issue(ca *CA, template *x509.Certificate) (Pair, error) {
	key, keyPEM, err := newKey()
	if err != nil {
		return Pair{}, err
	}
	if ca == nil {
		ca = &CA{cert: template, key: key}
	}
	now := time.Now()
	template.NotBefore, template.NotAfter = now.Add(-backdate), now.Add(lifetime)
	der, err := x509.CreateCertificate(rand.Reader, template, ca.cert, key.Public(), ca.key)
	if err != nil {
		return Pair{}, fmt.Errorf("sign a certificate for %s: %w", template.Subject.CommonName, err)
	}
	return Pair{Cert: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), Key: keyPEM}, nil
}
