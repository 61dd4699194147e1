grep -q hello /tmp/motd.txt &&
  kubectl -n shop get configmap look
