user() {
	pod "$1" "$2 securityContext: {runAsUser: 1234}, restartPolicy: Never, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}],
		$(tools "$3" 'volumeMounts: [{name: v, mountPath: /data}]')"
}
create <<END
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Mi}}}}
$(user writer "nodeSelector: {kubernetes.io/hostname: $SECOND}," 'echo kept >/data/file')
END
await '^Succeeded$' field pod/writer '{.status.phase}'
kubectl delete pod writer
user reader '' 'cat /data/file' | create
await "^Succeeded $SECOND\$" field pod/reader '{.status.phase} {.spec.nodeName}'
prints '^kept$' kubectl logs reader

volume=$(field pvc/data '{.spec.volumeName}')
kubectl delete pod/reader pvc/data
await '^$' kubectl get pv "$volume" --ignore-not-found
