create <<END
$(pod changed "$(web 'securityContext: {runAsNonRoot: true}')")
$(pod unknown 'containers: [{name: main, image: "kindlab.local/web:3"}]')
$(pod client "$(tools "$IDLE")")
END
ready changed client
page() { inside client "wget -qO- http://$(field pod/changed '{.status.podIP}'):8080"; }
await '^web 1 on changed$' page
kubectl set image pod/changed main=kindlab.local/web:2
await '^web 2 on changed$' page
await ErrImagePull kubectl events --for pod/unknown
