# shellcheck shell=bash
# What the other scripts share. They source this file; it leaves the working folder alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools qt6-tools-dev-tools
    libsdl2-dev zlib1g-dev libqt6sql6-sqlite qt6-qpa-plugins libgl-dev fonts-dejavu-core
    qt6-translations-l10n fonts-vlgothic libx11-dev libxss-dev libxcb-present-dev pkgconf
    qt6-wayland libzip-dev)

say() {
    echo "rightwell: $*" >&2
}

have() {
    command -v "$1" >/dev/null
}

# Installs whatever is missing of the build's packages and of the arguments.
install_packages() {
    local wanted=("${build_packages[@]}" "$@") missing=() as_root=() package
    if ! have apt-get || ! have dpkg-query; then
        if [[ ! -e $root/build/build.ninja ]]; then
            say "packages are installed for you only on Debian and Ubuntu. Here, install a C++20" \
                "compiler, CMake, Ninja, Qt 6 (Widgets, Concurrent, DBus, Network, Sql with" \
                "SQLite, Test, Linguist tools), SDL2, zlib, libzip, libX11, libXss and xcb-present." \
                "Debian's names for all that this script needs: ${wanted[*]}"
        fi
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! have sudo; then
            say "packages are missing, and so is sudo. As root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "installing the missing packages${as_root[*]:+ with sudo}: ${missing[*]}"
    # One broken third-party source fails the update, though the install may well work.
    "${as_root[@]}" apt-get update >&2 || say "apt-get update failed; trying with the lists at hand"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# Builds into build/. The arguments go to `cmake --build`.
build() (
    cd "$root" || exit
    # A newer compiler's new warnings must not stop a player. RIGHTWELL_WERROR=ON makes them errors.
    if [[ ! -e build/build.ninja || -n ${RIGHTWELL_WERROR:-} ]]; then
        cmake --preset default "-DRIGHTWELL_WERROR=${RIGHTWELL_WERROR:-OFF}" >&2
    fi
    cmake --build --preset default "$@" >&2
)
