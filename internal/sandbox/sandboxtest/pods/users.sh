create <<END
$(pod confined "securityContext: {runAsUser: 1234, runAsGroup: 2345, fsGroup: 3456}, volumes: [{name: v, emptyDir: {}}],
	$(tools "$IDLE" 'securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false}, volumeMounts: [{name: v, mountPath: /v}]')")
$(pod root "$(tools "$IDLE" 'securityContext: {runAsUser: 0}')")
$(pod weak "$(tools "$IDLE" 'securityContext: {runAsUser: 0, capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}')")
$(pod nginx "containers: [{name: main, image: \"$NGINX\", imagePullPolicy: IfNotPresent}], shareProcessNamespace: true")
END
ready confined root weak nginx
prints '^1234 2345 3456 1234:3456$' inside confined 'touch /v/file; echo $(id -u) $(id -g) $(id -G | grep -o 3456) $(stat -c %u:%g /v/file)'
prints 'NoNewPrivs:.1.*Seccomp:.2' inside confined 'cat /proc/1/status'
refused 'Read-only file system' inside confined 'touch /tmp/file'

give='touch /tmp/file && chown 1234:2345 /tmp/file && stat -c %u:%g /tmp/file'
prints '^1234:2345$' inside root "$give"
refused 'Operation not permitted' inside weak "$give"
prints 'CapEff:.0+400[^0-9a-f]' inside weak 'cat /proc/1/status'

# nginx starts as root, and serves as another user.
await 'Welcome to nginx' inside root "wget -qO- http://$(field pod/nginx '{.status.podIP}')"
kubectl debug nginx --profile baseline --image "$TOOLS" --container users -- sh -c 'grep -h ^Uid $(grep -l "^Name:.nginx" /proc/[0-9]*/status)'
await 'Uid:.0[^0-9]' kubectl logs nginx -c users
prints 'Uid:.[1-9]' kubectl logs nginx -c users
