create <<END
$(pod polite "$(tools "trap 'echo TERM >>/tmp/story; cat /tmp/story >/dev/termination-log; exit 0' TERM; touch /tmp/trapped; sleep 3600 & wait" \
	"lifecycle: {postStart: {exec: {command: [sh, -c, 'echo postStart >>/tmp/story']}},
	preStop: {exec: {command: [sh, -c, 'echo preStop >>/tmp/story']}}}")" 60)
$(pod stubborn "$(tools "$IDLE")" 2)
$(pod bad-hook "restartPolicy: Never, $(tools "$IDLE" "lifecycle: {postStart: {exec: {command: ['false']}}}")")
END
ready polite stubborn
await '' inside polite 'test -e /tmp/trapped'

# A finalizer keeps the last status to be read.
kubectl patch pod polite stubborn -p '{"metadata": {"finalizers": ["kindlab.test/hold"]}}'
kubectl delete pod polite stubborn --wait=false
await $'^0 postStart\npreStop\nTERM$' field pod/polite '{..state.terminated.exitCode} {..state.terminated.message}'
await '^137$' field pod/stubborn '{..state.terminated.exitCode}'
kubectl patch pod polite stubborn -p '{"metadata": {"finalizers": null}}'
await '^pod/bad-hook$' kubectl get pods -o name

await FailedPostStartHook kubectl events --for pod/bad-hook
