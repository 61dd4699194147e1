package node

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"kindlab/internal/controlplane/wire"
	"kindlab/internal/hub"
)

// keepVolumes keeps one folder for each PersistentVolume. All nodes see the same folders.
func (n *node) keepVolumes(ctx context.Context) error {
	volumes := n.informers.Core().V1().PersistentVolumes()
	changed := make(chan struct{}, 1)
	signal := func(any) {
		hub.Signal(changed)
	}
	if _, err := volumes.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: signal, DeleteFunc: signal}); err != nil {
		return err
	}
	n.informers.Start(ctx.Done())
	if !cache.WaitForCacheSync(ctx.Done(), volumes.Informer().HasSynced) {
		return ctx.Err()
	}
	for ; ; <-changed {
		all, err := volumes.Lister().List(labels.Everything())
		if err != nil {
			return err
		}
		wanted := map[string]bool{}
		for _, v := range all {
			if source := v.Spec.HostPath; source != nil && filepath.Dir(source.Path) == wire.VolumesDir {
				wanted[filepath.Base(source.Path)] = true
			}
		}
		if err := syncFolders(wire.VolumesDir, wanted); err != nil {
			klog.ErrorS(err, "Cannot keep the volumes' folders")
		}
	}
}

func syncFolders(dir string, wanted map[string]bool) error {
	present, err := os.ReadDir(dir)
	for _, entry := range present {
		if !wanted[entry.Name()] {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
		delete(wanted, entry.Name())
	}
	for name := range wanted {
		// Any user may write there, as with kind's provisioner.
		err = errors.Join(err, os.Mkdir(filepath.Join(dir, name), 0o777), os.Chmod(filepath.Join(dir, name), 0o777))
	}
	return err
}
