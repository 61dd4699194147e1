often='periodSeconds: 1, timeoutSeconds: 5'
create <<END
$(pod healthy "nodeName: $SECOND, $(web "startupProbe: {tcpSocket: {port: 8080}, $often, failureThreshold: 120},
	readinessProbe: {httpGet: {port: 8080}, $often}, livenessProbe: {httpGet: {port: 8080}, $often}")")
$(pod switched "$(tools "$IDLE" "startupProbe: {exec: {command: [test, -e, /tmp/started]}, $often, failureThreshold: 300},
	readinessProbe: {exec: {command: [test, '!', -e, /tmp/busy]}, $often, failureThreshold: 1},
	livenessProbe: {exec: {command: [test, '!', -e, /tmp/dead]}, $often, failureThreshold: 2}")")
$(pod deaf "$(web "livenessProbe: {httpGet: {port: 8081}, $often, failureThreshold: 2}")")
$(pod no-grpc "$(web "readinessProbe: {grpc: {port: 8081}, periodSeconds: 2}")")
END
state='{..containerStatuses[0].started} {..containerStatuses[0].ready} {..restartCount}'
ready healthy
await 'Liveness probe failed: .*connection refused.*failed liveness probe, will be restarted' kubectl events --for pod/deaf
kubectl delete pod deaf --wait=false
await 'Readiness probe failed: .*failed to connect' kubectl events --for pod/no-grpc

await 'Startup probe failed' kubectl events --for pod/switched
prints '^false false 0$' field pod/switched "$state"
inside switched 'touch /tmp/started'
await '^true true 0$' field pod/switched "$state"
inside switched 'touch /tmp/busy'
await '^true false 0$' field pod/switched "$state"
inside switched 'touch /tmp/dead'
await '^false false 1$' field pod/switched "$state"

prints '^true true 0$' field pod/healthy "$state"
