package controllers

import (
	"fmt"

	manager "k8s.io/kubernetes/cmd/kube-controller-manager/app"
	"k8s.io/kubernetes/cmd/kube-controller-manager/names"
)

// leftOut are upstream's controllers that do not run, each with the reason.
func leftOut() map[string]string {
	const (
		gateOff    = "Its feature gate is off."
		offAnyway  = "Upstream does not run it by default either."
		onlyFolder = "The only volumes are folders on a node, which are neither attached nor resized."
	)
	return map[string]string{
		names.NodeLifecycleController:                    "A frozen sandbox renews no lease, so it would evict every Pod after a thaw. cordon.go taints cordoned nodes.",
		names.NodeIpamController:                         "Each node is made with its range of addresses.",
		names.TTLController:                              "It changes nothing in a cluster of up to 100 nodes.",
		names.LegacyServiceAccountTokenCleanerController: "It removes tokens that have been unused for a year, and no sandbox lives that long.",
		names.StorageVersionMigratorController:           "It waits for bookmarks from the watch cache, which is off. No sandbox lives through an upgrade.",
		names.PersistentVolumeAttachDetachController:     onlyFolder,
		names.PersistentVolumeExpanderController:         onlyFolder,
		names.BootstrapSignerController:                  offAnyway,
		names.TokenCleanerController:                     offAnyway,
		names.SELinuxWarningController:                   offAnyway,
		names.PodGroupProtectionController:               gateOff,
		names.ResourcePoolStatusRequestController:        gateOff,
		names.StorageVersionGarbageCollectorController:   gateOff,
	}
}

// running are upstream's controllers that run, by name.
func (p *parts) running() map[string]builder {
	all := map[string]builder{
		// These are wired here, to react sooner or to do less.
		names.GarbageCollectorController:                 p.garbageCollector,
		names.ResourceQuotaController:                    p.quotas,
		names.NamespaceController:                        p.namespaces,
		names.ServiceAccountTokenController:              p.tokens,
		names.CertificateSigningRequestSigningController: p.signer,
	}
	for _, name := range []string{
		names.DeploymentController, names.ReplicaSetController, names.ReplicationControllerController,
		names.StatefulSetController, names.DaemonSetController, names.JobController, names.CronJobController,
		names.TTLAfterFinishedController, names.HorizontalPodAutoscalerController, names.DisruptionController,
		names.PodGarbageCollectorController, names.TaintEvictionController,
		names.EndpointsController, names.EndpointSliceController, names.EndpointSliceMirroringController, names.ServiceCIDRController,
		names.ServiceAccountController, names.RootCACertificatePublisherController, names.ClusterRoleAggregationController,
		names.PersistentVolumeBinderController, names.PersistentVolumeClaimProtectionController,
		names.PersistentVolumeProtectionController, names.VolumeAttributesClassProtectionController, names.EphemeralVolumeController,
		names.ResourceClaimController, names.KubeAPIServerClusterTrustBundlePublisherController,
	} {
		all[name] = p.stock(name)
	}

	// These start with the first object that concerns them. The policy type checker alone would add a tenth to the heap.
	certificates, devices := p.InformerFactory.Certificates().V1(), p.InformerFactory.Resource().V1()
	for name, triggers := range map[string][]source{
		names.CertificateSigningRequestApprovingController: {certificates.CertificateSigningRequests()},
		names.CertificateSigningRequestCleanerController:   {certificates.CertificateSigningRequests()},
		names.PodCertificateRequestCleanerController:       {certificates.PodCertificateRequests()},
		names.DeviceTaintEvictionController:                {devices.ResourceSlices(), devices.DeviceTaintRules()},
		names.ValidatingAdmissionPolicyStatusController:    {p.InformerFactory.Admissionregistration().V1().ValidatingAdmissionPolicies()},
	} {
		all[name] = p.onFirstObject(p.stock(name), triggers...)
	}
	return all
}

// upstream lists the builders of upstream's controllers. It fails unless each either runs or is left out, so after
// an upgrade of Kubernetes every test of the program says which controller is new.
func (p *parts) upstream() ([]builder, error) {
	var builders []builder
	running, reasons := p.running(), leftOut()
	for _, name := range manager.KnownControllers() {
		build, runs := running[name]
		if runs == (reasons[name] != "") {
			return nil, fmt.Errorf("upstream's %s must either run or be left out with a reason: see controllers/upstream.go", name)
		}
		if runs {
			builders = append(builders, build)
		}
	}
	return builders, nil
}
