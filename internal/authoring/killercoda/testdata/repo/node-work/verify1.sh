ssh node01 systemctl is-active kubelet
