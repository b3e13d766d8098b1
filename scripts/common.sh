# shellcheck shell=bash
# What the other scripts share. They source this file; it leaves the working folder alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools qt6-tools-dev-tools
    libsdl2-dev zlib1g-dev libqt6sql6-sqlite qt6-qpa-plugins libgl-dev fonts-dejavu-core fonts-inter
    qt6-translations-l10n fonts-vlgothic libx11-dev libxss-dev libxcb-present-dev pkgconf
    qt6-wayland libzip-dev libsodium-dev libwayland-dev wayland-protocols qt6-base-private-dev
    qt6-websockets-dev libavcodec-dev libavdevice-dev libavformat-dev libavutil-dev)
# shellcheck disable=SC2034 # the scripts that run tests use it
test_packages=(xvfb xauth xdotool dbus-daemon appstream desktop-file-utils shared-mime-info groff-base
    weston sway ffmpeg)
# Clang instruments the code in two thirds of the time that GCC takes.
# shellcheck disable=SC2034
sanitizer_packages=(clang lld libclang-rt-dev)

oldest_qt=$(sed -n 's/^find_package(Qt6 \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")

say() {
    echo "rightwell: $*" >&2
}

have() {
    command -v "$1" >/dev/null
}

# Ends the script if the Qt that apt offers is too old, as Ubuntu 22.04's is.
refuse_old_qt() {
    local offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    if [[ -n $offered ]] && dpkg --compare-versions "$offered" lt "$oldest_qt"; then
        say "this system has Qt ${offered%%[+-]*}, and Rightwell needs $oldest_qt or later, which" \
            "Debian 12 and Ubuntu 24.04 have. Nothing has been installed."
        exit 1
    fi
}

# Installs whatever is missing of the build's packages and of the arguments.
install_packages() {
    local wanted=("${build_packages[@]}" "$@") missing=() as_root=() package
    if ! have apt-get || ! have dpkg-query; then
        if [[ ! -e $root/build/build.ninja ]]; then
            say "packages are installed for you only on Debian and Ubuntu. Here, install a C++20" \
                "compiler, CMake, Ninja, Qt $oldest_qt or later (Widgets, Concurrent, DBus, Network," \
                "Sql with SQLite, Test, WebSockets, Linguist tools, private headers), FFmpeg's" \
                "libraries, SDL2, zlib, libzip," \
                "libsodium, libX11, libXss, xcb-present, libwayland and wayland-protocols." \
                "Debian's names for all that this script needs: ${wanted[*]}"
        fi
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    refuse_old_qt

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
    refuse_old_qt # a fresh system had no lists to ask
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
