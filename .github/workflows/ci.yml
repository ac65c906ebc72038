name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test-linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run

  test-macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: brew install ninja qt
      - run: CMAKE_PREFIX_PATH=$(brew --prefix) ./dev test

  # The Windows package is built by MinGW, so this compiler's word does not hold back a release.
  test-windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.8.*"
      # CMake's default here is Visual Studio, which finds its own compiler.
      - run: cmake -B build/msvc -DCMAKE_UNITY_BUILD=ON
      - run: cmake --build build/msvc --config Release --parallel
      - run: ctest --test-dir build/msvc --build-config Release --output-on-failure
      - run: cmake --install build/msvc --config Release --prefix ${{ runner.temp }}/game

  # Each package is uploaded only once it has passed its own tests, and its sources are gathered.
  # One that fails holds back no other.
  package:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { kinds: deb, tests: .ci/run }
          - { kinds: portable sources, tests: ./dev check static }
          - { kinds: windows sources, tests: ./dev check windows }
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      # Debian offers the source of current versions only, and the sources package needs git.
      - run: apt-get update && apt-get -y upgrade && apt-get -y install git
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # an upgrade is tried from the latest release
      - run: git config --global --add safe.directory "$PWD"
      - run: ${{ matrix.tests }}
      - run: ./dev package ${{ matrix.kinds }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.kinds }}
          path: dist/
          if-no-files-found: error

  package-macos:
    if: github.ref_type == 'tag'
    runs-on: macos-15 # Qt 6.8.3 links the AGL framework, which Xcode 26 no longer has
    steps:
      - uses: actions/checkout@v7
      - run: ./dev package macos # which first runs the tests, on the Qt that it bundles
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/
          if-no-files-found: error

  # It runs even if a job above has failed, and that job leaves the workflow red.
  release:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [package, package-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: packaging/release.sh dist "${GITHUB_REF_NAME#v}" >notes.txt
      # If a failed job is run again, its package joins the release that is there.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --notes-file notes.txt
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          gh release edit "$GITHUB_REF_NAME" --draft=false --notes-file notes.txt
        env:
          GH_TOKEN: ${{ github.token }}
