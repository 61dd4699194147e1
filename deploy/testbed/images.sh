# Sourced by run: assembles images from $debian, $coredns and the checkout's programs. Pulls nothing.

export KINDLAB_NODE_IMAGE=kindlab-testbed/node:latest KINDLAB_SHELL_IMAGE=kindlab-testbed/debian:latest
path=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

# image NAME KEY FUNCTION has `FUNCTION NAME FOLDER` make an image in a scratch folder, unless the
# engine has it from the same key.
image() {
	local name=$1 key=$2 make=$3 stamp=$state/cache/image.${1//[\/:]/_}
	[ "$(cat "$stamp" 2>/dev/null)" = "$key" ] && docker image inspect "$name" >/dev/null 2>&1 && return
	say "making the image $name"
	rm -rf "$state/scratch"
	mkdir "$state/scratch"
	"$make" "$name" "$state/scratch" >/dev/null
	rm -rf "$state/scratch"
	echo "$key" >"$stamp"
}

# import NAME FOLDER [INSTRUCTION...] makes a one-layer image.
import() {
	local name=$1 folder=$2 changes=(--change "ENV PATH=$path") instruction
	for instruction in "${@:3}"; do changes+=(--change "$instruction"); done
	tar -C "$folder" -c . | docker import "${changes[@]}" - "$name"
}

# small_root FOLDER [PROGRAM...] lays out BusyBox, and Debian's programs with their libraries.
small_root() {
	local root=$1 program file
	mkdir -p "$root"/{etc,root,run,usr/{bin,sbin,lib,lib64,local/bin}}
	mkdir -m 1777 "$root/tmp"
	ln -s usr/{bin,sbin,lib,lib64} "$root"
	cp "$debian"/etc/{passwd,group} "$root/etc"
	for program in $(chroot "$debian" busybox --list | grep -vx busybox); do ln -s busybox "$root/bin/$program"; done
	for program in /bin/busybox "${@:2}"; do
		for file in "$program" $(chroot "$debian" ldd "$program" | grep -o '/[^ ]*'); do
			install -D "$debian$(chroot "$debian" realpath "$file")" "$root$file"
		done
	done
}

make_debian() { import "$1" "$debian"; }

make_busybox() {
	small_root "$2"
	import "$1" "$2" 'CMD ["sh"]'
}

make_nginx() {
	small_root "$2" /usr/sbin/nginx
	mkdir -p "$2"/var/{lib,log}/nginx
	install -D -m 644 "$here/stand-ins/nginx.conf" "$2/etc/nginx/nginx.conf"
	import "$1" "$2" 'CMD ["nginx"]'
}

# system_images FOLDER prints an archive of the images that kubeadm runs, under kubeadm's names.
system_images() {
	local root names=() name program
	root=$1/kubernetes
	small_root "$root" /usr/sbin/xtables-nft-multi
	cp -a "$debian"/usr/lib/*/{xtables,libm.so.6} "$root"/usr/lib/*-linux-gnu/
	for program in ip{,6}tables{,-save,-restore}; do ln -s xtables-nft-multi "$root/sbin/$program"; done
	cp "$multicall" "$root/usr/local/bin"
	for program in etcd kube-{apiserver,controller-manager,scheduler,proxy}; do ln -s multicall "$root/usr/local/bin/$program"; done
	import kindlab-testbed/kubernetes "$root" >/dev/null

	root=$1/pause
	install -D "$debian/usr/bin/catatonit" "$root/catatonit"
	import kindlab-testbed/pause "$root" 'ENTRYPOINT ["/catatonit", "-P"]' >/dev/null

	root=$1/coredns
	small_root "$root"
	cp "$coredns" "$root/usr/local/bin"
	cp "$here/stand-ins/Corefile" "$root"
	import kindlab-testbed/coredns "$root" 'ENTRYPOINT ["sh", "-c", "exec coredns -conf /Corefile"]' >/dev/null

	for name in $(kubeadm_images); do
		case $name in
		*/pause:*) docker tag kindlab-testbed/pause "$name" ;;
		*/coredns:*) docker tag kindlab-testbed/coredns "$name" ;;
		*) docker tag kindlab-testbed/kubernetes "$name" ;;
		esac
		names+=("$name")
	done
	docker save "${names[@]}"
	docker rmi "${names[@]}" kindlab-testbed/{kubernetes,pause,coredns} >/dev/null
}

kubeadm_images() { (exec -a kubeadm "$multicall" config images list --kubernetes-version "$kubernetes"); }

make_node() {
	local root=$2/node program
	cp -a "$debian" "$root"
	cp -r "$here/node/." "$root"
	system_images "$2" >"$root/kind/images.tar"
	printf %s "$kubernetes" >"$root/kind/version"
	sed -i "s|@PAUSE@|$(kubeadm_images | grep /pause:)|" "$root/etc/containerd/config.toml"
	cp "$multicall" "$root/usr/local/bin"
	for program in firewall kubeadm kubectl kubelet; do ln -s multicall "$root/usr/local/bin/$program"; done
	: >"$root/etc/machine-id"
	systemctl --root="$root" --quiet enable containerd kubelet firewall.path
	# Apart from nginx, these would act on the host's kernel, clock or consoles.
	systemctl --root="$root" --quiet mask nginx.service e2scrub_reap.service timers.target \
		getty.target console-getty.service systemd-journald-audit.socket \
		systemd-{binfmt,logind,modules-load,pstore,random-seed,remount-fs,sysctl}.service \
		proc-sys-fs-binfmt_misc.{automount,mount} dev-hugepages.mount \
		sys-fs-fuse-connections.mount sys-kernel-{config,debug,tracing}.mount
	import "$1" "$root" 'ENV container=docker' 'ENTRYPOINT ["/usr/local/bin/entrypoint"]'
}

# fill_kubernetes links the node's programs with the Makefile's flags, so nothing compiles twice.
fill_kubernetes() { make -C "$checkout" --no-print-directory testbed-programs TO="$1"; }

assemble() {
	local recipe programs tag
	kubernetes=$(awk '$1 == "k8s.io/kubernetes" {print $2}' "$checkout/go.mod")
	programs=$(cached kubernetes "$(cat "$here"/multicall/*.go "$checkout"/internal/{netpol,node/firewall}/*.go - <<<"$kubernetes" | digest)" fill_kubernetes)
	multicall=$programs/multicall
	recipe=$(cat "$here/images.sh" "$here"/stand-ins/* - <<<"${debian##*/}" | digest)

	image "$KINDLAB_SHELL_IMAGE" "${debian##*/}" make_debian
	image busybox:1.37 "$recipe" make_busybox
	image nginx:alpine "$recipe" make_nginx
	for tag in 1.27-alpine 1.28-alpine; do docker tag nginx:alpine "nginx:$tag"; done
	image "$KINDLAB_NODE_IMAGE" "$recipe $coredns_package ${programs##*/} $(find "$here/node" -type f | sort | xargs cat | digest)" make_node
}
