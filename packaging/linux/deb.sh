#!/usr/bin/env bash
# Builds the .deb. What goes in it is listed in install.cmake.
set -euo pipefail
source packaging/common.sh
source packaging/bundle.sh

need dpkg-dev file
build release
rm -rf build/deb
cpack --config build/release/CPackConfig.cmake -B build/deb
publish build/deb/*.deb
