host=$(sed -n 's/^MemTotal: *\([0-9]*\) kB/\1/p' /proc/meminfo)
for memory in $(field nodes '{..capacity.memory}'); do
	(($(numfmt --from auto "$memory") < host * 1024)) || fail "a node reports $memory of memory, and the host has ${host}Ki"
done
