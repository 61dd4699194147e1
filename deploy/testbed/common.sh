# Sourced by the other scripts: where things are, and the cache.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(cd "$here/../.." && pwd)
state=${XDG_CACHE_HOME:-$HOME/.cache}/kindlab/testbed
mkdir -p "$state/cache"

say() { echo "testbed: $*" >&2; }
die() { say "$*"; exit 1; }

# digest prints a short hash of its standard input.
digest() { sha256sum | cut -c1-16; }

# cached NAME KEY FUNCTION prints a folder that `FUNCTION FOLDER` filled, now or in an earlier run
# with the same key. What was made for other keys is removed.
cached() {
	local name=$1 folder=$state/cache/$1-$2 fill=$3
	if [ ! -d "$folder" ]; then
		say "making $name"
		rm -rf "$state/cache/$name"-*
		mkdir "$folder.part"
		"$fill" "$folder.part" >&2
		mv "$folder.part" "$folder"
	fi
	echo "$folder"
}
