create <<END
$(pod changed "$(web 'securityContext: {runAsNonRoot: true}')")
$(pod unknown 'containers: [{name: main, image: "kindlab.local/web:3"}]')
$(pod client "$(tools "$IDLE")")
END
ready changed client
page() { inside client "wget -qO- http://$(field pod/changed '{.status.podIP}'):8080"; }
await '[^0-9]1[^0-9].*changed|changed.*[^0-9]1' page
kubectl set image pod/changed main=kindlab.local/web:2
await '[^0-9]2[^0-9].*changed|changed.*[^0-9]2' page
await ErrImagePull kubectl events --for pod/unknown
