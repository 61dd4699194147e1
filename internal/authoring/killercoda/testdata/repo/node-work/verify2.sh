kubectl exec web -- test -f /root/ok
