shared="image: \"$TOOLS\", volumeMounts: [{name: v, mountPath: /v}]"
create <<END
$(pod ordered "restartPolicy: Never, volumes: [{name: v, emptyDir: {}}],
	initContainers: [
		{name: first, $shared, command: [sh, -c, 'sleep 1; echo first >>/v/order']},
		{name: sidecar, image: \"$WEB\", restartPolicy: Always, startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 1, failureThreshold: 120}},
		{name: second, $shared, command: [sh, -c, 'echo second >>/v/order']}],
	containers: [{name: main, $shared, command: [sh, -c, 'cat /v/order; wget -qO- http://localhost:8080']}]")
$(pod blocked "restartPolicy: Never, initContainers: [{name: first, image: \"$TOOLS\", command: ['false']}], $(web)")
END
# The sidecar is stopped once the main container has ended.
await '^Succeeded$' field pod/ordered '{.status.phase}'
prints $'^first\nsecond\n.*ordered' kubectl logs ordered -c main
await Init:Error kubectl get pod blocked
