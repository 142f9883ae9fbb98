#!/usr/bin/env bash
# Builds the libraries that the programs need on Windows from Debian's source packages, into
# $windows/prefix. One that is already there is left alone.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/common.sh"

prefix=$windows/prefix
host=x86_64-w64-mingw32

# With lists of its own, so that the system's stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$windows/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$windows/apt/lists" -o Dir::Cache="$windows/apt" "$@"
}

# The sources of the system's own Debian mirrors, for Debian RELEASE.
use_release() {
    mkdir -p "$windows/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Component: main' |
        sed -E "s|^(.*) [a-z]+(.*)|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] \\1 $1\\2 main|" |
        sort -u >"$windows/apt/sources.list"
    source_apt update
}

# library RELEASE PACKAGE COMMAND...: runs the command in a scratch folder, with $name and $source set.
library() {
    local name=$2 work=$windows/work/$2 source
    [ ! -f "$prefix/licences/$name.txt" ] || return 0
    echo "Building $name for Windows" >&2
    use_release "$1"
    rm -rf "$work"
    mkdir -p "$work/build" "$prefix/licences"
    (cd "$work" && source_apt source --only-source "$name")
    source=$(echo "$work/$name"-*/)
    cd "$work/build"
    "${@:3}"
    cd "$windows"
    {
        echo "Built from the Debian source package $name $(dpkg-parsechangelog -l "$source/debian/changelog" -S Version)."
        cat "$source/debian/copyright"
    } >"$work/licence"
    mv "$work/licence" "$prefix/licences/$name.txt"
    rm -rf "$work"
}

# with_cmake FOLDER [OPTION...], where the folder is within the source unless it is absolute.
with_cmake() {
    cmake -S "$(cd "$source" && realpath "$1")" -B . -G Ninja --log-level=WARNING -Wno-dev \
        --no-warn-unused-cli "${for_windows[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON "${@:2}"
    cmake --build . --parallel "$(nproc)"
    cmake --install . --strip >/dev/null
}

with_own_recipe() {
    with_cmake "$root/cmake/windows" -DLIBRARY="$name" -DSOURCE="$source" "$@"
}

# Debian's patches compare this macro with 1, as its own build defines it.
build_expat() {
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$source/expat/expat_config.h.cmake"
    with_cmake expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
}

# The folder of its settings is one that only an administrator can write.
build_openssl() {
    "$source/Configure" mingw64 --cross-compile-prefix=$host- --prefix="$prefix" --libdir=lib \
        --openssldir="C:/Program Files/Common Files/SSL" no-shared no-tests no-module no-engine \
        no-dso no-legacy
    make --silent --jobs "$(nproc)" build_libs
    make --silent install_dev >/dev/null
}

build_libpq() {
    "$source/configure" --quiet --host=$host --prefix="$prefix" --without-readline --without-zlib \
        --with-ssl=openssl --with-includes="$prefix/include" --with-libraries="$prefix/lib" \
        --with-system-tzdata=unused LIBS="-lws2_32 -lcrypt32 -lgdi32"
    make --silent --jobs "$(nproc)" -C src/interfaces/libpq install SHLIB_PREREQS=submake-libpgport \
        SHLIB_LINK="-L$prefix/lib -lssl -lcrypto -lws2_32 -lcrypt32 -lshell32 -lsecur32"
    cp "$source/src/include/postgres_ext.h" src/include/pg_config{,_ext}.h "$prefix/include"
}

# Debian leaves out the header for graphics tablets, which is not free. The plugin for Direct2D,
# which the programs do not use, needs it too.
build_qt_base() {
    local platforms=$source/src/plugins/platforms
    sed -i -E 's/QT_CONFIG\(tabletevent\)|QT_FEATURE_tabletevent/0/' "$platforms"/windows/*.{cpp,h,txt}
    sed -i -E 's/QT_FEATURE_direct2d(1_1)?/0/g' "$platforms/CMakeLists.txt"
    with_cmake . -DINPUT_opengl=no -DFEATURE_{dbus,gif,jpeg,network,sql,xml}=OFF \
        -DFEATURE_{optimize_size,system_zlib}=ON
}

# The module's frame is that of a newer Qt, but its code builds with this one.
build_qt_svg() {
    sed -i -E "s/(QT_REPO_MODULE_VERSION) \"[0-9.]+\"/\\1 \"$(pkg-config --modversion Qt6Core)\"/" "$source/.cmake.conf"
    sed -i '/qt_internal_project_setup/d' "$source/CMakeLists.txt"
    echo 'add_subdirectory(svg)' >"$source/src/CMakeLists.txt"
    sed -i 's/^qt_internal_add_module(Svg$/& GENERATE_CPP_EXPORTS/' "$source/src/svg/CMakeLists.txt"
    # shellcheck disable=SC2016 # This is Perl.
    echo '%modules = ("QtSvg" => "$basedir/src/svg");' >"$source/sync.profile"
    mkdir "$source/.git" # Only then are the module's headers made.
    with_cmake .
}

# It takes any compiler for Windows to be Microsoft's.
build_keychain() {
    sed -i 's|/utf-8||' "$source"/{.,qtkeychain}/CMakeLists.txt
    with_cmake . -DBUILD_WITH_QT6=ON -DBUILD_{TEST_APPLICATION,TESTING,TRANSLATIONS}=OFF
}

# Libraries that are only headers are the same for every system.
link_headers() {
    local package
    mkdir -p "$prefix"/{include,licences,lib/pkgconfig,share/cmake}
    ln -sf /usr/include/{boost,CLI,dtl,kainjow,toml++} "$prefix/include"
    cp -r /usr/share/cmake/CLI11 "$prefix/share/cmake"
    for package in bootstrap-icons gcc-mingw-w64-base libboost-dev libcli11-dev libdtl-dev \
        libkainjow-mustache-dev libtomlplusplus-dev libz-mingw-w64 mingw-w64-common; do
        cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
    done
    cp -r /usr/share/common-licenses "$prefix/licences"
}

copy_runtime() {
    local file
    mkdir -p "$prefix"/{bin,translations}
    cp /usr/share/qt6/translations/{qtbase,qscintilla}_de.qm "$prefix/translations"
    for file in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
        cp "$($host-g++-posix -print-file-name=$file.dll)" "$prefix/bin"
        $host-strip "$prefix/bin/$file.dll"
    done
}

link_headers
copy_runtime
library bookworm libcsv with_own_recipe
library bookworm sqlite3 with_own_recipe
library bookworm thrift with_own_recipe
library bookworm expat build_expat
library bookworm uchardet with_cmake . -DBUILD_{BINARY,STATIC}=OFF
library bookworm simdjson with_cmake . -DBUILD_SHARED_LIBS=OFF
library bookworm libzip with_cmake . -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF \
    -DENABLE_{BZIP2,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
library bookworm icu with_own_recipe
library bookworm openssl build_openssl
library bookworm postgresql-15 build_libpq
library bookworm qt6-base build_qt_base
library bookworm qscintilla2 with_own_recipe -DCMAKE_BUILD_TYPE=MinSizeRel
# Debian 12's sources of these two are not on every mirror.
library trixie qt6-svg build_qt_svg
library trixie qtkeychain build_keychain
