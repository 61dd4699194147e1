package simnode

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	ephemeralvolume "k8s.io/component-helpers/storage/ephemeral"
)

// source is a ConfigMap or a Secret that a Pod refers to.
type source struct {
	secret   bool
	name     string
	optional *bool
}

// lacks returns the first of keys that the source must have and does not, or an error if it must exist and does not.
func (s *step) lacks(from source, keys ...string) (string, error) {
	if from.optional != nil && *from.optional {
		return "", nil
	}
	var has []string
	if from.secret {
		secret, err := s.core.Secrets().Lister().Secrets(s.pod.Namespace).Get(from.name)
		if err != nil {
			return "", err
		}
		has = slices.Collect(maps.Keys(secret.Data))
	} else {
		configMap, err := s.core.ConfigMaps().Lister().ConfigMaps(s.pod.Namespace).Get(from.name)
		if err != nil {
			return "", err
		}
		has = slices.AppendSeq(slices.Collect(maps.Keys(configMap.Data)), maps.Keys(configMap.BinaryData))
	}
	for _, key := range keys {
		if !slices.Contains(has, key) {
			return key, nil
		}
	}
	return "", nil
}

// environment says what keeps a container's variables from being filled in, in the kubelet's words.
func (s *step) environment(c *corev1.Container) error {
	for _, from := range c.EnvFrom {
		var err error
		if ref := from.ConfigMapRef; ref != nil {
			_, err = s.lacks(source{false, ref.Name, ref.Optional})
		} else if ref := from.SecretRef; ref != nil {
			_, err = s.lacks(source{true, ref.Name, ref.Optional})
		}
		if err != nil {
			return err
		}
	}
	for _, variable := range c.Env {
		var err error
		switch from := variable.ValueFrom; {
		case from == nil:
		case from.ConfigMapKeyRef != nil:
			err = s.variable("ConfigMap", source{false, from.ConfigMapKeyRef.Name, from.ConfigMapKeyRef.Optional}, from.ConfigMapKeyRef.Key)
		case from.SecretKeyRef != nil:
			err = s.variable("Secret", source{true, from.SecretKeyRef.Name, from.SecretKeyRef.Optional}, from.SecretKeyRef.Key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *step) variable(kind string, from source, key string) error {
	missing, err := s.lacks(from, key)
	if missing != "" {
		return fmt.Errorf("couldn't find key %s in %s %s/%s", key, kind, s.pod.Namespace, from.name)
	}
	return err
}

// mount says what keeps a volume from being mounted.
func (s *step) mount(v corev1.Volume) error {
	switch {
	case v.ConfigMap != nil:
		return s.files("configmap references non-existent config key", source{false, v.ConfigMap.Name, v.ConfigMap.Optional}, v.ConfigMap.Items)
	case v.Secret != nil:
		return s.files("references non-existent secret key", source{true, v.Secret.SecretName, v.Secret.Optional}, v.Secret.Items)
	case v.PersistentVolumeClaim != nil:
		return s.claim(v.PersistentVolumeClaim.ClaimName)
	case v.Ephemeral != nil:
		return s.claim(ephemeralvolume.VolumeClaimName(s.pod, &v))
	case v.Projected != nil:
		for _, part := range v.Projected.Sources {
			var alone corev1.Volume
			if ref := part.ConfigMap; ref != nil {
				alone.ConfigMap = &corev1.ConfigMapVolumeSource{LocalObjectReference: ref.LocalObjectReference, Items: ref.Items, Optional: ref.Optional}
			} else if ref := part.Secret; ref != nil {
				alone.Secret = &corev1.SecretVolumeSource{SecretName: ref.Name, Items: ref.Items, Optional: ref.Optional}
			}
			if err := s.mount(alone); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *step) files(complaint string, from source, items []corev1.KeyToPath) error {
	var keys []string
	for _, item := range items {
		keys = append(keys, item.Key)
	}
	missing, err := s.lacks(from, keys...)
	if missing != "" {
		return fmt.Errorf("%s: %s", complaint, missing)
	}
	return err
}

func (s *step) claim(name string) error {
	claim, err := s.core.PersistentVolumeClaims().Lister().PersistentVolumeClaims(s.pod.Namespace).Get(name)
	if err == nil && claim.Status.Phase != corev1.ClaimBound {
		return fmt.Errorf("PVC %s is not bound", name)
	}
	return err
}
