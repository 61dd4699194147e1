create <<END
{apiVersion: apps/v1, kind: Deployment, metadata: {name: busy}, spec: {selector: {matchLabels: {app: busy}}, template: {metadata: {labels: {app: busy}},
	spec: {terminationGracePeriodSeconds: 0, $(tools 'while :; do :; done' 'resources: {requests: {cpu: 10m}, limits: {cpu: 50m}}')}}}}
END
kubectl autoscale deployment busy --cpu 50% --min 1 --max 2
await 'busy-[a-z0-9-]+ +[1-9][0-9]m +[0-9]+Mi' kubectl top pods
await "$FIRST +[0-9]+m .* [1-9][0-9]*Mi .*$SECOND +[0-9]+m .* [1-9][0-9]*Mi" kubectl top nodes
await '^2$' field deployment/busy '{.status.readyReplicas}'
