# shellcheck shell=bash
# Shared by the scripts in the folder above.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$root/build
cache=${XDG_CACHE_HOME:-$HOME/.cache}/stagewright
windows=$cache/windows
for_windows=(--toolchain "$root/cmake/windows/toolchain.cmake" -DCMAKE_STAGING_PREFIX="$windows/prefix")

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs what is missing of the Debian packages in the given lists.
install_packages() {
    local package missing=()
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that you have the equivalents of the packages in: $*" >&2
        return
    fi
    while read -r package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done < <(grep -hvE '^(#|$)' "$@")
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Arguments go to CMake. A folder that another generator has configured keeps that one.
configure() {
    local generator=()
    [ -f "$build/CMakeCache.txt" ] || generator=(-G Ninja)
    cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING "$@"
}

build_programs() {
    configure
    cmake --build "$build" --parallel "$(nproc)" --target stagewright stagewright-cli
}

configure_with_tests() {
    configure -DSTAGEWRIGHT_TESTS=ON -DSTAGEWRIGHT_WERROR=ON
}

# Moves $build to a folder of its own, where everything is built with ASan and UBSan.
configure_with_sanitizers() {
    build=$root/build-sanitize
    install_packages "$root"/scripts/packages{,-test,-sanitize}.txt
    configure -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DSTAGEWRIGHT_TESTS=ON \
        -DSTAGEWRIGHT_SANITIZE=ON
    export UBSAN_OPTIONS=print_stacktrace=1
    export LSAN_OPTIONS=suppressions=$root/tests/foreign-leaks.txt
}

# Moves $build to a folder of its own, where everything is built for Windows. Arguments go to CMake.
configure_for_windows() {
    build=$root/build-windows
    install_packages "$root"/scripts/packages{,-windows}.txt
    "$root/scripts/lib/windows-libraries.sh"
    configure "${for_windows[@]}" "$@"
}

# Installs the conda-forge package SPEC, without its dependencies, in $cache/NAME.
conda_package() {
    if ! command -v micromamba >/dev/null; then
        echo "The tests take $2 from conda-forge. Install micromamba, put it on the PATH," \
            "and start again: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$cache/$1" --channel conda-forge --no-deps "$2"
}

# Makes $cache/venvs/NAME hold the packages that the file REQUIREMENTS pins.
python_environment() {
    local folder=$cache/venvs/$1 requirements=$2
    cmp -s "$requirements" "$folder/requirements.txt" && return
    echo "Installing the Python environment '$1'" >&2
    # The system's own: the pins are made for it, and it is faster than one that was built by hand.
    [ -x "$folder/bin/pip" ] || /usr/bin/python3 -m venv "$folder"
    # Most modules are never imported, so compiling them all would be wasted.
    "$folder/bin/pip" install --quiet --no-compile --disable-pip-version-check -r "$requirements"
    cp "$requirements" "$folder/requirements.txt"
}
