// Package kube is the `kubernetes` driver: each sandbox is a Pod of a host cluster, with the embedded control plane,
// the shell and the runner as its containers. The server runs in that cluster too, and dials Pods by their addresses.
package kube

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	core "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/yaml"

	"kindlab/internal/sandbox"
	"kindlab/internal/sandbox/ledger"
)

const (
	// DefaultNamespace is the one that deploy/kubernetes makes.
	DefaultNamespace = "kindlab-sandboxes"
	// DefaultRoom stands in for --max-sandboxes: the server has no right to see how big the cluster is.
	DefaultRoom = 30
	// Starts is how many sandboxes to make at once. The work falls on the cluster's nodes, not on the server.
	Starts = 16

	// stopPatience is how long a kubelet gets to confirm that a Pod has stopped.
	stopPatience = time.Minute
	recordSuffix = ".json"
)

// NoRealNodes is for operators, whom a lab that cannot run sends to `kindlab doctor`.
const NoRealNodes = "The kubernetes driver has only simulated nodes, so labs that need containers do not run on it. " +
	"Serve those with the embedded driver: docs/operator/kubernetes.md says why."

// Config sets up a Driver. Only Dir and Image are needed.
type Config struct {
	// Dir is the driver's own folder. It holds the installation's name and each sandbox's keys.
	Dir string
	// Image is the target "sandbox" of deploy/Dockerfile.
	Image     string
	Namespace string
	// PodPatch names a YAML file with a strategic merge patch for each Pod.
	PodPatch string
	// Host reaches the host cluster. The default is the service account of the server's own Pod.
	Host *rest.Config
}

// Driver implements sandbox.Driver.
type Driver struct {
	config       Config
	installation string
	patch        []byte
	pods         client.PodInterface
	secrets      client.SecretInterface
	// watched follows this installation's Pods, so that asking after a class costs the host cluster nothing.
	watched cache.Store
	stop    context.CancelFunc
}

var _ sandbox.Driver = (*Driver)(nil)

// New fails unless the host cluster answers, and lets the server see its Pods.
func New(ctx context.Context, c Config) (_ *Driver, err error) {
	c.Namespace = cmp.Or(c.Namespace, DefaultNamespace)
	if c.Image == "" {
		return nil, errors.New("the kubernetes driver needs --kubernetes-image")
	}
	d := &Driver{config: c}
	if err := d.readPatch(); err != nil {
		return nil, fmt.Errorf("--kubernetes-pod-patch %s: %w", c.PodPatch, err)
	}
	if c.Host == nil {
		if c.Host, err = rest.InClusterConfig(); err != nil {
			return nil, fmt.Errorf("the kubernetes driver needs the server to run in a Pod, as deploy/kubernetes arranges: %w", err)
		}
	}
	host := rest.CopyConfig(c.Host)
	host.QPS, host.Burst = 50, 200
	api, err := client.NewForConfig(host)
	if err != nil {
		return nil, err
	}
	d.pods, d.secrets = api.Pods(c.Namespace), api.Secrets(c.Namespace)
	if d.installation, err = ledger.Installation(c.Dir); err != nil {
		return nil, err
	}
	if _, err := d.List(ctx); err != nil {
		return nil, err
	}
	store, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewFilteredListWatchFromClient(api.RESTClient(), "pods", c.Namespace,
			func(options *meta.ListOptions) { options.LabelSelector = d.selector() }),
		ObjectType: &core.Pod{}, Handler: cache.ResourceEventHandlerFuncs{},
	})
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	d.watched, d.stop = store, stop
	go informer.RunWithContext(life)
	return d, nil
}

// readPatch tries the patch too, so that a mistake stops the server and not a learner.
func (d *Driver) readPatch() error {
	if d.config.PodPatch == "" {
		return nil
	}
	text, err := os.ReadFile(d.config.PodPatch)
	if err != nil {
		return err
	}
	if d.patch, err = yaml.YAMLToJSONStrict(text); err != nil {
		return err
	}
	_, err = d.pod("trial", nil)
	return err
}

// Close leaves the sandboxes running.
func (d *Driver) Close() error {
	d.stop()
	return nil
}

// Info implements sandbox.Driver.
func (d *Driver) Info() sandbox.Info { return sandbox.Info{Name: "kubernetes", Simulates: true} }

func (d *Driver) name(id string) string   { return "kindlab-" + d.installation + "-" + id }
func (d *Driver) selector() string        { return installationLabel + "=" + d.installation }
func (d *Driver) record(id string) string { return filepath.Join(d.config.Dir, id+recordSuffix) }

// List implements sandbox.Driver. A Secret needs no looking for: it goes with its Pod.
func (d *Driver) List(ctx context.Context) ([]string, error) {
	pods, err := d.pods.List(ctx, meta.ListOptions{LabelSelector: d.selector()})
	if err != nil {
		return nil, fmt.Errorf("list the sandboxes' Pods: %w", err)
	}
	entries, err := os.ReadDir(d.config.Dir)
	var ids []string
	for _, pod := range pods.Items {
		ids = append(ids, pod.Labels[sandboxLabel])
	}
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), recordSuffix); ok {
			ids = append(ids, id)
		}
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return ledger.CheckID(id) != nil })
	slices.Sort(ids)
	return slices.Compact(ids), err
}

// Destroy implements sandbox.Driver.
func (d *Driver) Destroy(ctx context.Context, id string) error {
	if err := ledger.CheckID(id); err != nil {
		return err
	}
	// From here on nobody can attach to it.
	if err := os.Remove(d.record(id)); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	err := d.pods.Delete(ctx, d.name(id), meta.DeleteOptions{})
	if err == nil {
		err = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, stopPatience, false, func(ctx context.Context) (bool, error) {
			_, err := d.find(ctx, id)
			return apierrors.IsNotFound(err), nil
		})
		if err != nil && ctx.Err() == nil { // Its node is lost. If that comes back, it stops what the cluster has forgotten.
			err = d.pods.Delete(ctx, d.name(id), *meta.NewDeleteOptions(0))
		}
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("destroy the sandbox %s: %w", id, err)
	}
	return nil
}

// find takes only the host cluster's word that a Pod does not exist, since the watch can be behind.
func (d *Driver) find(ctx context.Context, id string) (*core.Pod, error) {
	if pod, found, _ := d.watched.GetByKey(d.config.Namespace + "/" + d.name(id)); found {
		return pod.(*core.Pod), nil
	}
	return d.pods.Get(ctx, d.name(id), meta.GetOptions{})
}
