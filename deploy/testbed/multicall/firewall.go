//go:build kind

package main

import (
	"context"
	"strconv"

	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"kindlab/internal/node/firewall"
)

// enforcePolicies does kindnet's work for the Pods in 10.244.N.0/24, with the firewall of the embedded driver's nodes.
func enforcePolicies(n string) error {
	index, err := strconv.Atoi(n)
	if err != nil {
		return err
	}
	config, err := clientcmd.BuildConfigFromFlags("", "/etc/kubernetes/kubelet.conf")
	if err != nil {
		return err
	}
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	return firewall.New(informers.NewSharedInformerFactory(client, 0), index).Run(context.Background())
}
