# shellcheck shell=bash
# What the scripts that build for Windows share. They source this file in place of ../common.sh.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

cache=${RIGHTWELL_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rightwell/windows}
prefix=$cache/prefix
target=x86_64-w64-mingw32
output=$root/build-windows
version=$(sed -n 's/^project(Rightwell VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
package=rightwell-$version-windows
# shellcheck disable=SC2034 # for the scripts that source this file
installer=$output/$package-setup.exe cross_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)

fail() {
    say "$*"
    exit 1
}

# Configures a build for Windows. Qt's tools for Linux, such as moc, do the work of its own.
cross_cmake() {
    # A build remembers where its toolchain file is, and the cache outlives any one checkout.
    cmake -E copy_if_different "$root/scripts/windows/toolchain.cmake" "$cache/toolchain.cmake"
    cmake -G Ninja --log-level=WARNING --toolchain "$cache/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" \
        --no-warn-unused-cli "$@"
}

# Builds Rightwell into build-windows/build. The arguments go to `cmake --build`.
cross_build() {
    "$root/scripts/windows/build-libraries"
    cross_cmake -S "$root" -B "$output/build" -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        "-DRIGHTWELL_WERROR=${RIGHTWELL_WERROR:-OFF}" >&2
    cmake --build "$output/build" "$@" >&2
}

# Prints the folders that have the libraries which the programs load.
library_folders() {
    printf '%s\n' "$prefix/bin" "$(dirname "$("$target-g++-posix" -print-libgcc-file-name)")" \
        "/usr/$target/lib"
}
