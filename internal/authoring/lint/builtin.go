package lint

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
)

// builtin is a kind that every cluster serves.
type builtin struct {
	schema.GroupVersionKind
	plural string
	goType reflect.Type
}

// Go's types know neither short names nor scopes. A test holds these two tables to a real API server.
var shortNames = map[string]string{
	"cj": "CronJob", "cm": "ConfigMap", "crd": "CustomResourceDefinition", "crds": "CustomResourceDefinition",
	"cs": "ComponentStatus", "csr": "CertificateSigningRequest", "deploy": "Deployment", "ds": "DaemonSet",
	"ep": "Endpoints", "ev": "Event", "hpa": "HorizontalPodAutoscaler", "ing": "Ingress", "ip": "IPAddress",
	"limits": "LimitRange", "netpol": "NetworkPolicy", "no": "Node", "ns": "Namespace", "pc": "PriorityClass",
	"pdb": "PodDisruptionBudget", "po": "Pod", "pv": "PersistentVolume", "pvc": "PersistentVolumeClaim",
	"quota": "ResourceQuota", "rc": "ReplicationController", "rs": "ReplicaSet", "sa": "ServiceAccount",
	"sc": "StorageClass", "sts": "StatefulSet", "svc": "Service", "vac": "VolumeAttributesClass",
}

var clusterScoped = strings.Fields(`APIService CSIDriver CSINode CertificateSigningRequest ClusterRole ClusterRoleBinding
	ClusterTrustBundle ComponentStatus CustomResourceDefinition DeviceClass DeviceTaintRule FlowSchema IPAddress IngressClass
	MutatingAdmissionPolicy MutatingAdmissionPolicyBinding MutatingWebhookConfiguration Namespace Node PersistentVolume
	PriorityClass PriorityLevelConfiguration ResourceSlice RuntimeClass SelfSubjectAccessReview SelfSubjectReview
	SelfSubjectRulesReview ServiceCIDR StorageClass StorageVersionMigration SubjectAccessReview TokenReview ValidatingAdmissionPolicy
	ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration VolumeAttachment VolumeAttributesClass`)

var stableVersion = regexp.MustCompile(`^v\d+$`)

// builtins are in kubectl's order of preference: the core group first, and newer versions before older.
var builtins = sync.OnceValue(func() []builtin {
	types := maps.Clone(scheme.Scheme.AllKnownTypes())
	types[apiextensions.SchemeGroupVersion.WithKind("CustomResourceDefinition")] = reflect.TypeFor[apiextensions.CustomResourceDefinition]()
	types[schema.GroupVersionKind{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"}] = reflect.TypeFor[customResource]()
	var all []builtin
	for gvk, t := range types {
		if _, isObject := t.FieldByName("ObjectMeta"); isObject && stableVersion.MatchString(gvk.Version) {
			plural, _ := meta.UnsafeGuessKindToResource(gvk)
			all = append(all, builtin{gvk, plural.Resource, t})
		}
	}
	slices.SortFunc(all, func(a, b builtin) int {
		if a.Group == b.Group && a.Version != b.Version {
			return strings.Compare(b.Version, a.Version)
		}
		return strings.Compare(a.Group+" "+a.Kind, b.Group+" "+b.Kind)
	})
	return all
})

// customResource is all that is known of a kind without a Go type.
type customResource struct {
	metav1.ObjectMeta `json:"metadata"`
}

func (b builtin) namespaced() bool { return !slices.Contains(clusterScoped, b.Kind) }

// findBuiltin resolves a kind as kubectl does: Deployment, deploy, deployments.apps, deployments.v1.apps.
func findBuiltin(kind string) (builtin, bool) {
	name, group, qualified := strings.Cut(strings.ToLower(kind), ".")
	for _, b := range builtins() {
		named := name == b.plural || strings.EqualFold(name, b.Kind) || shortNames[name] == b.Kind
		if named && (!qualified || strings.HasPrefix(b.Group, group) || group == b.Version+"."+b.Group) {
			return b, true
		}
	}
	return builtin{}, false
}
