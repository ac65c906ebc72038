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
      - uses: actions/checkout@v4
      - run: .ci/run

  test-macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt
      - run: CMAKE_PREFIX_PATH=$(brew --prefix) ./dev test

  test-windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.8.*"
      - run: cmake --preset debug -DCMAKE_CXX_COMPILER=cl -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
      - run: cmake --build --preset debug
      - run: ctest --preset debug
        env:
          QT_QPA_FONTDIR: C:\Windows\Fonts

  package:
    if: github.ref_type == 'tag'
    needs: [test-linux, test-macos, test-windows]
    strategy:
      matrix:
        include:
          - { kinds: deb portable, os: ubuntu-latest, container: "debian:12" }
          - { kinds: windows, os: ubuntu-latest, container: "debian:12" }
          - { kinds: macos, os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - run: ./dev package ${{ matrix.kinds }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.kinds }}
          path: dist/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: The tag must name the version that was built
        run: ls dist/tictactoe_"${GITHUB_REF_NAME#v}"_*.deb
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
