package mutate

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"kindlab/internal/check/quantity"
	"kindlab/internal/sandbox/images/builtin"
)

// The ways of changing a value. A value has a mutant for each way that suits it.
const (
	wayOther   = "other"
	wayLarger  = "larger"
	waySmaller = "smaller"
	wayTag     = "tag"
)

// variant is another value for a field. Of several with one way, the first that the API takes is used.
type variant struct {
	way   string
	value any
}

// opposites are for keywords of which the API's refusal lists no others, or lists an unusable one first.
var opposites = map[string]string{
	"In": "NotIn", "NotIn": "In", "Exists": "DoesNotExist", "DoesNotExist": "Exists", "ClusterIP": "NodePort",
	"Ingress": "Egress", "Egress": "Ingress", "User": "Group", "Group": "User", "Role": "ClusterRole", "ClusterRole": "Role",
	"restricted": "baseline", "baseline": "privileged", "privileged": "baseline", "true": "false", "false": "true",
	"RuntimeDefault": "Unconfined", "ALL": "NET_RAW", "ReadWriteOnce": "ReadWriteMany",
}

var (
	numberAndUnit = regexp.MustCompile(`^(\d{1,15})(%|[a-zA-Z]{0,2})$`)
	cidr          = regexp.MustCompile(`^[\d.]+/\d+$`)
	supported     = regexp.MustCompile(`supported values: ("[^"]*"(, "[^"]*")*)`)
)

func variants(o *object, at path, value any) []variant {
	switch value := value.(type) {
	case bool:
		return []variant{{wayOther, !value}}
	case int64:
		return []variant{{wayLarger, value + 1}, {waySmaller, value - 1}}
	case float64:
		return []variant{{wayLarger, value + 1}, {waySmaller, value - 1}}
	case string:
		if isSecretData(o, at) {
			return []variant{{wayOther, base64.StdEncoding.EncodeToString([]byte(otherThan(decode(value))))}}
		}
		return stringVariants(at, value)
	}
	return nil
}

func stringVariants(at path, value string) []variant {
	if parts := numberAndUnit.FindStringSubmatch(value); parts != nil {
		n, _ := strconv.Atoi(parts[1]) // It is up to 15 digits.
		return []variant{{wayLarger, strconv.Itoa(n+1) + parts[2]}, {waySmaller, strconv.Itoa(max(0, n-1)) + parts[2]}}
	}
	repository, tag := splitImage(value)
	// Another image is a built-in one, so that real nodes need no registry for it.
	switch {
	case value == builtin.Web1:
		return []variant{{wayOther, builtin.Web2}}
	case value == builtin.Web2:
		return []variant{{wayOther, builtin.Web1}}
	case at.key() == "image" && tag != "":
		return []variant{{wayOther, builtin.Web1}, {wayTag, repository + ":" + otherThan(tag)}}
	case at.key() == "image":
		return []variant{{wayOther, builtin.Web1}}
	case at.key() == "schedule":
		return []variant{{wayOther, "7 7 7 7 *"}}
	case cidr.MatchString(value):
		return []variant{{wayOther, "0.0.0.0/0"}}
	case strings.HasPrefix(value, "/"):
		return []variant{{wayOther, "/" + otherThan(value[1:])}}
	case opposites[value] != "":
		return []variant{{wayOther, opposites[value]}, {wayOther, otherThan(value)}}
	}
	return []variant{{wayOther, otherThan(value)}, {wayOther, "example.com/" + otherThan(value)}}
}

func otherThan(value string) string {
	if value == "other" {
		return "different"
	}
	return "other"
}

func splitImage(image string) (repository, tag string) {
	if i := strings.LastIndex(image, ":"); i > strings.LastIndex(image, "/") {
		return image[:i], image[i+1:]
	}
	return image, ""
}

// supportedValues reads the keywords that the API offers when it refuses one.
func supportedValues(refusal error) []string {
	if found := supported.FindStringSubmatch(refusal.Error()); found != nil {
		return strings.Split(strings.Trim(found[1], `"`), `", "`)
	}
	return nil
}

func isSecretData(o *object, at path) bool {
	return o.GetKind() == "Secret" && len(at) == 2 && at[0].key == "data"
}

func decode(encoded string) string {
	data, _ := base64.StdEncoding.DecodeString(encoded) // The API server has checked it.
	return string(data)
}

func isQuantity(at path) bool {
	lists := []string{"requests", "limits", "hard", "min", "max", "default", "defaultRequest", "capacity"}
	return at.key() == "sizeLimit" || at[0].key == "spec" && slices.Contains(lists, at.keyAbove(1))
}

// respell writes a quantity in the other system of units, 128Mi as 134217728. The API itself undoes any other respelling.
func respell(value string) (string, bool) {
	q, err := quantity.Parse(value)
	if err != nil || q.CmpInt64(q.Value()) != 0 {
		return "", false
	}
	format := resource.BinarySI
	if q.Format == format {
		format = resource.DecimalSI
	}
	other := resource.NewQuantity(q.Value(), format).String()
	again, err := quantity.Parse(other)
	return other, err == nil && again.String() != value
}
