create <<END
$(pod crashing "$(tools 'echo run >>/v/runs; wc -l </v/runs; [ $(wc -l </v/runs) = 2 ] && exec sleep 3600; exit 4' \
	'volumeMounts: [{name: v, mountPath: /v}]'), volumes: [{name: v, emptyDir: {}}]")
$(pod looping "$(tools 'exit 1')")
$(pod done "restartPolicy: OnFailure, $(tools 'printf farewell >/dev/termination-log')")
$(pod failed "restartPolicy: Never, $(tools 'echo last words; exit 3' 'terminationMessagePolicy: FallbackToLogsOnError')")
$(pod absent "restartPolicy: Never, containers: [{name: main, image: \"$TOOLS\", command: [no-such-program]}]")
END
ended='{.status.phase} {..terminated.reason} {..terminated.exitCode} {..terminated.message}'
await '^Succeeded Completed 0 farewell$' field pod/done "$ended"
await '^Failed Error 3 last words$' field pod/failed "$ended"
await '^Failed StartError 128 .*no-such-program' field pod/absent "$ended"

await '^1 4 true$' field pod/crashing '{..restartCount} {..lastState.terminated.exitCode} {..containerStatuses[0].ready}'
await '^2$' kubectl logs crashing
prints '^1$' kubectl logs crashing --previous

await 'Back-off restarting failed container' kubectl events --for pod/looping
await CrashLoopBackOff kubectl get pod looping
