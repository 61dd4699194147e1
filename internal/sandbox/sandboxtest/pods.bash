# Comes before each script of the folder pods. NAMESPACE and NGINX are set already.
set -Eeuo pipefail
TOOLS=kindlab.local/tools:1 WEB=kindlab.local/web:1 FIRST=kindlab-control-plane SECOND=kindlab-worker

mkdir -p "/tmp/$NAMESPACE"
cp ~/.kube/config "/tmp/$NAMESPACE/kubeconfig"
cd "/tmp/$NAMESPACE"
export KUBECONFIG=$PWD/kubeconfig
kubectl config set-context --current --namespace "$NAMESPACE" >/dev/null

fail() {
	printf '%s\n' "$@"
	kubectl get pods -o wide || true
	kubectl events --types Warning || true
	exit 1
}
trap '[ "$BASH_SUBSHELL" != 0 ] || fail "failed: $BASH_COMMAND"' ERR

# create applies the objects on its standard input: YAML that may start like JSON, and be indented with tabs.
create() { { printf -- '---\n# YAML\n'; tr '\t' ' '; } | kubectl apply -f - >/dev/null; }

# pod NAME FIELDS [GRACE] prints a Pod with these fields in its spec, and the label app=NAME.
pod() {
	printf -- '---\n{apiVersion: v1, kind: Pod, metadata: {name: %s, labels: {app: %s}}, spec: {terminationGracePeriodSeconds: %s, %s}}\n' \
		"$1" "$1" "${3:-1}" "$2"
}

# tools SCRIPT [FIELDS] and web [FIELDS] print the list of containers of a Pod that has one, called main.
tools() { printf 'containers: [{name: main, image: "%s", command: [sh, -c, "%s"], %s}]' "$TOOLS" "$1" "${2:-}"; }
web() { printf 'containers: [{name: main, image: "%s", %s}]' "$WEB" "${1:-}"; }
IDLE='exec sleep 3600'

ready() { kubectl wait --for condition=Ready --timeout 2m pod "$@" >/dev/null; }
field() { kubectl get "$1" -o "jsonpath=$2"; }
inside() { kubectl exec "$1" -c main -- sh -c "$2"; }

# within SECONDS PATTERN COMMAND... repeats the command until it succeeds and its output matches.
within() {
	local end=$((SECONDS + $1)) pattern=$2 output
	shift 2
	until output=$("$@" 2>&1) && [[ $output =~ $pattern ]]; do
		((SECONDS < end)) || fail "$*" "did not succeed and print /$pattern/. It printed:" "$output"
		sleep 1
	done
}
prints() { within 0 "$@"; }
await() { within 120 "$@"; }

# refused PATTERN COMMAND... wants the command to fail, with output that matches.
refused() {
	local pattern=$1 output
	shift
	if output=$("$@" 2>&1) || [[ ! $output =~ $pattern ]]; then
		fail "$*" "did not fail and print /$pattern/. It printed:" "$output"
	fi
}
