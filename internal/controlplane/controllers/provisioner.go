package controllers

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	storagelisters "k8s.io/client-go/listers/storage/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-helpers/storage/volume"

	"kindlab/internal/controlplane/apiserver"
	"kindlab/internal/controlplane/reconcile"
	"kindlab/internal/controlplane/wire"
)

// provisionerName is kind's, so that a StorageClass written for one driver works on the other.
const provisionerName = "rancher.io/local-path"

// StorageClass is the cluster's default one.
func StorageClass() storagev1.StorageClass {
	return storagev1.StorageClass{
		ObjectMeta:        metav1.ObjectMeta{Name: "standard", Annotations: map[string]string{"storageclass.kubernetes.io/is-default-class": "true"}},
		Provisioner:       provisionerName,
		VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	}
}

// provisioner makes and removes PersistentVolume objects. Upstream's controller binds them, and a real node makes their folders.
type provisioner struct {
	client    kubernetes.Interface
	claims    corelisters.PersistentVolumeClaimLister
	volumes   corelisters.PersistentVolumeLister
	classes   storagelisters.StorageClassLister
	events    record.EventRecorder
	realNodes bool
}

func (p *parts) provisioner(ctx context.Context) (loop, error) {
	client, core := p.server.Client(apiserver.Provisioner), p.InformerFactory.Core().V1()
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: client.CoreV1().Events("")})
	v := &provisioner{
		client: client, realNodes: p.server.RealNodes, claims: core.PersistentVolumeClaims().Lister(),
		volumes: core.PersistentVolumes().Lister(), classes: p.InformerFactory.Storage().V1().StorageClasses().Lister(),
		events: broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: provisionerName}),
	}
	claims, volumes := reconcile.New(v.provision), reconcile.New(v.reclaim)
	return func(ctx context.Context) {
		go claims.Run(ctx)
		volumes.Run(ctx)
	}, errors.Join(claims.Follow(core.PersistentVolumeClaims().Informer()), volumes.Follow(core.PersistentVolumes().Informer()))
}

func (p *provisioner) provision(ctx context.Context, name cache.ObjectName) error {
	claim, err := p.claims.PersistentVolumeClaims(name.Namespace).Get(name.Name)
	if err != nil || claim.Spec.VolumeName != "" || claim.DeletionTimestamp != nil || claim.Annotations[volume.AnnStorageProvisioner] != provisionerName {
		return err
	}
	class, err := p.classes.Get(volume.GetPersistentVolumeClaimClass(claim))
	if err != nil {
		return err
	}
	if problem := unsupported(claim); problem != "" {
		p.events.Eventf(claim, corev1.EventTypeWarning, "ProvisioningFailed", "failed to provision volume with StorageClass %q: %s", class.Name, problem)
		return nil
	}
	volumeName := "pvc-" + string(claim.UID)
	onNode := corev1.NodeSelectorRequirement{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpIn, Values: []string{claim.Annotations[volume.AnnSelectedNode]}}
	_, err = p.client.CoreV1().PersistentVolumes().Create(ctx, &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: volumeName, Annotations: map[string]string{volume.AnnDynamicallyProvisioned: provisionerName}},
		Spec: corev1.PersistentVolumeSpec{
			Capacity:    corev1.ResourceList{corev1.ResourceStorage: *claim.Spec.Resources.Requests.Storage()},
			AccessModes: claim.Spec.AccessModes, StorageClassName: class.Name, PersistentVolumeReclaimPolicy: *class.ReclaimPolicy,
			ClaimRef:               &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
			PersistentVolumeSource: corev1.PersistentVolumeSource{HostPath: p.folder(volumeName, claim)},
			NodeAffinity: &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{
				NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{onNode}}},
			}},
		},
	}, metav1.CreateOptions{})
	if err == nil {
		p.events.Eventf(claim, corev1.EventTypeNormal, "ProvisioningSucceeded", "Successfully provisioned volume %s", volumeName)
	}
	return reconcile.UnlessExists(err)
}

// folder is where the volume is on its node. A simulated node shows the path that kind's own provisioner would choose.
func (p *provisioner) folder(name string, claim *corev1.PersistentVolumeClaim) *corev1.HostPathVolumeSource {
	if p.realNodes {
		return &corev1.HostPathVolumeSource{Path: wire.VolumesDir + "/" + name, Type: new(corev1.HostPathDirectory)}
	}
	return &corev1.HostPathVolumeSource{
		Path: fmt.Sprintf("/var/local-path-provisioner/%s_%s_%s", name, claim.Namespace, claim.Name), Type: new(corev1.HostPathDirectoryOrCreate),
	}
}

// unsupported says why a folder on one node cannot serve the claim.
func unsupported(claim *corev1.PersistentVolumeClaim) string {
	modes := claim.Spec.AccessModes
	switch {
	case claim.Annotations[volume.AnnSelectedNode] == "":
		return "no node was chosen: the class needs volumeBindingMode WaitForFirstConsumer"
	case slices.Contains(modes, corev1.ReadWriteMany), slices.Contains(modes, corev1.ReadOnlyMany):
		return "only the access modes ReadWriteOnce and ReadWriteOncePod are supported"
	case claim.Spec.VolumeMode != nil && *claim.Spec.VolumeMode == corev1.PersistentVolumeBlock:
		return "block volumes are not supported"
	case claim.Spec.Selector != nil:
		return "a claim with a selector is not supported"
	}
	return ""
}

func (p *provisioner) reclaim(ctx context.Context, name cache.ObjectName) error {
	v, err := p.volumes.Get(name.Name)
	if err != nil || v.Annotations[volume.AnnDynamicallyProvisioned] != provisionerName || v.DeletionTimestamp != nil ||
		v.Status.Phase != corev1.VolumeReleased || v.Spec.PersistentVolumeReclaimPolicy != corev1.PersistentVolumeReclaimDelete {
		return err
	}
	return p.client.CoreV1().PersistentVolumes().Delete(ctx, v.Name, *metav1.NewRVDeletionPrecondition(v.ResourceVersion))
}
