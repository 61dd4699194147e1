touch /tmp/foreground-started
while [ ! -f /ks/.k8sfinished ] || [ ! -f /ks/.initfinished ]; do sleep 0.1; done
