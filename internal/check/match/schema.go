package match

import (
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Schema is what the matcher must know of a field that JSON does not tell. The zero Schema knows nothing
// but the standard metadata.
type Schema struct {
	goType  reflect.Type
	openAPI *apiextensionsv1.JSONSchemaProps
	// omitEmpty says that the API leaves this field out at its zero value.
	omitEmpty bool
	// labelMap marks a selector written as a plain map, as a Service's is.
	labelMap bool
}

// GoType is the schema of a built-in kind.
func GoType(t reflect.Type) Schema { return Schema{goType: t} }

// OpenAPI is the schema of a custom resource.
func OpenAPI(props *apiextensionsv1.JSONSchemaProps) Schema { return Schema{openAPI: props} }

func (s Schema) field(name string) Schema {
	if p := s.openAPI; p != nil {
		if child, ok := p.Properties[name]; ok {
			isMap := child.AdditionalProperties != nil && child.AdditionalProperties.Schema != nil && child.AdditionalProperties.Schema.Type == "string"
			return Schema{openAPI: &child, labelMap: isMap && (name == "selector" || name == "nodeSelector")}
		}
		if p.AdditionalProperties != nil {
			return Schema{openAPI: p.AdditionalProperties.Schema}
		}
	}
	switch t := s.elem(); {
	case t == nil:
	case t.Kind() == reflect.Map:
		return Schema{goType: t.Elem()}
	case t.Kind() == reflect.Struct:
		return structField(t, name)
	}
	return Schema{}
}

func structField(t reflect.Type, name string) Schema {
	for f := range t.Fields() {
		tag := strings.Split(f.Tag.Get("json"), ",")
		if tag[0] == "" && f.Anonymous {
			if inner := GoType(f.Type).field(name); inner.goType != nil {
				return inner
			}
		}
		if tag[0] == name && name != "" {
			isMap := f.Type == reflect.TypeFor[map[string]string]()
			return Schema{
				goType:    f.Type,
				omitEmpty: slices.Contains(tag[1:], "omitempty") || slices.Contains(tag[1:], "omitzero"),
				labelMap:  isMap && (name == "selector" || name == "nodeSelector"),
			}
		}
	}
	return Schema{}
}

func (s Schema) item() Schema {
	if s.openAPI != nil && s.openAPI.Items != nil {
		return Schema{openAPI: s.openAPI.Items.Schema}
	}
	if t := s.elem(); t != nil && t.Kind() == reflect.Slice {
		return Schema{goType: t.Elem()}
	}
	return Schema{}
}

func (s Schema) elem() reflect.Type {
	if s.goType != nil && s.goType.Kind() == reflect.Pointer {
		return s.goType.Elem()
	}
	return s.goType
}

// A CRD has no type for a quantity. Generators write an int-or-string whose pattern lists the binary units.
func (s Schema) isQuantity() bool {
	if p := s.openAPI; p != nil {
		return p.Format == "quantity" || strings.Contains(p.Pattern, "[KMGTPE]i")
	}
	return s.elem() == reflect.TypeFor[resource.Quantity]()
}

func (s Schema) isLabelSelector() bool {
	if p := s.openAPI; p != nil {
		_, hasLabels := p.Properties["matchLabels"]
		_, hasExpressions := p.Properties["matchExpressions"]
		return hasLabels && hasExpressions && len(p.Properties) == 2
	}
	return s.elem() == reflect.TypeFor[metav1.LabelSelector]()
}

// dropped gives the value that an absent field stands for, or nil. A pointer keeps its zero, so an absent
// allowPrivilegeEscalation is not false; nor does the API drop anything from a custom resource.
func (s Schema) dropped() any {
	if !s.omitEmpty {
		return nil
	}
	switch s.goType.Kind() {
	case reflect.Bool:
		return false
	case reflect.Int, reflect.Int32, reflect.Int64:
		return int64(0)
	case reflect.String:
		return ""
	}
	return nil
}

func (s Schema) isSecret() bool { return s.goType == reflect.TypeFor[corev1.Secret]() }

// isStruct says that the keys here are Kubernetes' own, which nobody can misspell.
func (s Schema) isStruct() bool { return s.elem() != nil && s.elem().Kind() == reflect.Struct }
