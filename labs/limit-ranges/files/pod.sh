# Prints a Pod's manifest. Usage: bash pod.sh NAME REQUESTS LIMITS
# For example: bash pod.sh demo cpu=100m,memory=64Mi memory=128Mi
# Give '' for requests or limits that you want left out.
mapping() { echo "{$1}" | sed 's/=/: /g; s/,/, /g'; }
cat <<MANIFEST
apiVersion: v1
kind: Pod
metadata:
  name: $1
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: main
      image: nginx:1.27-alpine
      resources:
        requests: $(mapping "$2")
        limits: $(mapping "$3")
MANIFEST
