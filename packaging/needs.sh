# Sourced by the scripts beside it. It changes to the project's root.
set -eu
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# What cgo needs, and what Fyne needs on top of that to build and open a window.
compiler=(gcc libc6-dev)
window=(pkg-config libgl-dev libegl-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev
	libwayland-dev libxkbcommon-dev libgl1-mesa-dri xdg-utils)

# needs installs those of the given Debian packages that are missing. On other
# systems it does nothing: docs/building.md says what they need.
needs() {
	command -v apt-get >/dev/null || return 0
	local package missing=() as_root=()
	for package in "$@"; do
		dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
	done
	[ ${#missing[@]} -gt 0 ] || return 0
	[ "$(id -u)" = 0 ] || as_root=(sudo)
	echo "Installing ${missing[*]}" >&2
	"${as_root[@]}" apt-get update -qq >&2
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# detail prints a value from FyneApp.toml.
detail() { sed -n "s/^$1 *= *\"\(.*\)\"/\1/p" FyneApp.toml; }

version=$(detail Version)
stamp="-X muster/packaging.Version=$version"
