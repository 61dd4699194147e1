create <<END
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: red}}
---
{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: old}}
$(pod reader "volumes: [
	{name: settings, configMap: {name: settings}},
	{name: login, secret: {secretName: login, defaultMode: 256}},
	{name: about, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}},
	{name: both, projected: {sources: [{configMap: {name: settings}}, {secret: {name: login}}]}},
	{name: disk, emptyDir: {}}, {name: memory, emptyDir: {medium: Memory, sizeLimit: 1Mi}}],
	$(tools "$IDLE" 'env: [{name: COLOUR, valueFrom: {configMapKeyRef: {name: settings, key: colour}}}], volumeMounts: [
		{name: settings, mountPath: /settings}, {name: settings, mountPath: /etc/colour, subPath: colour},
		{name: login, mountPath: /login}, {name: about, mountPath: /about}, {name: both, mountPath: /both},
		{name: disk, mountPath: /disk}, {name: disk, mountPath: /part, subPath: inner}, {name: memory, mountPath: /memory}]')")
END
ready reader
files='for f in /settings/colour /login/password /both/colour /both/password /about/labels /etc/colour; do printf "%s " "$(cat $f)"; done; echo $COLOUR'
prints '^red old red old app="reader" red red$' inside reader "$files"
prints '^400$' inside reader 'stat -L -c %a /login/password'
prints '^shared$' inside reader 'echo shared >/part/file; cat /disk/inner/file'
refused 'Read-only file system' inside reader 'touch /settings/new'
refused 'No space left' inside reader 'dd if=/dev/zero of=/memory/big bs=1M count=2'

# A change to the Pod has the kubelet look at once, so that comes first. A subPath and a variable never change.
kubectl label pod reader app=renamed --overwrite
await renamed inside reader 'cat /about/labels'
kubectl patch configmap settings -p '{"data": {"colour": "blue"}}'
kubectl patch secret login -p '{"stringData": {"password": "new"}}'
# A kubelet with upstream's settings takes 60 to 90 seconds.
within 40 '^blue new blue new app="renamed" red red$' inside reader "$files"
