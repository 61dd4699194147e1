#!/bin/sh
# Debian's BusyBox crashes on wget's -T SECONDS and --timeout, which many examples use.
limit=0
for argument; do
	shift
	[ -n "$limit" ] || argument=-T$argument
	case $argument in
	--timeout) limit= ;;
	--timeout=*) limit=${argument#*=} ;;
	-T*) limit=${argument#-T} ;;
	-[cqS]T* | -[cqS][cqS]T*) limit=${argument#*T}; set -- "$@" "${argument%%T*}" ;;
	*) set -- "$@" "$argument" ;;
	esac
done
[ "$limit" != 0 ] || exec busybox wget "$@"
timeout --foreground "$limit" busybox wget "$@"
status=$?
[ $status = 124 ] || exit $status
echo "wget: download timed out" >&2
exit 1
