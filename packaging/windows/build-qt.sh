#!/usr/bin/env bash
# Cross-builds Qt for Windows into the folder given, unless it is there already.
# A cross-build needs the very version of the host's Qt tools, so the source comes from apt.
set -euo pipefail

prefix=$1
[[ -e $prefix/complete ]] && exit 0
echo "Building Qt for Windows in $prefix. This happens once, and takes about 20 minutes."

here=$(cd "$(dirname "$0")" && pwd)
work=$prefix.work
rm -rf "$work"
mkdir -p "$work"/{sources,lists/partial}
cd "$work"

# A private copy of apt's sources, turned into deb-src, leaves the system's own alone.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -f $list ]] || continue
    sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"sources/${list##*/}"
done
private_apt=(-o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$work/sources"
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
# A third party's repository may have no sources; the next command fails if Qt's is missing.
apt-get "${private_apt[@]}" -qq update || true
apt-get "${private_apt[@]}" -qq source qt6-base
source_dir=$(find "$work" -maxdepth 1 -type d -name 'qt6-base-*')

cmake -S "$source_dir" -B build -G Ninja --toolchain "$here/mingw.cmake" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=ON \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
    -DFEATURE_{pkg_config,sql,network,dbus,xml,concurrent,printsupport,tabletevent,vulkan,jpeg,gif}=OFF
cmake --build build
cmake --install build

# The installer must say which source its Qt came from, and carry that source's notices.
cp "$source_dir/debian/copyright" "$prefix/copyright"
dpkg-parsechangelog -l "$source_dir/debian/changelog" -S Version >"$prefix/complete"
rm -rf "$work"
