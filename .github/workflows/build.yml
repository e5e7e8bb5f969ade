# Checked with actionlint. It has not been run.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env: # The desktop program's advice links to the manual there.
  AISLE_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}

jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - name: Build and test
        run: scripts/test

  browsers:
    name: The page in Chromium, Firefox and WebKit
    runs-on: ubuntu-24.04
    container: debian:12 # Ubuntu has Chromium and Firefox only as snaps.
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y ca-certificates bzip2 git
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - name: Build and test
        run: scripts/test-web
        env:
          HOME: /root # Firefox refuses to run as root in another user's home.

  downloads:
    name: The site and the Windows zip
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - name: Build
        run: |
          scripts/web
          scripts/windows
          cp build-windows/*.zip build-web/
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: build-web/endless-aisle*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build-web

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      VCPKG_ROOT: ${{ github.workspace }}/.cache/vcpkg
    steps:
      - uses: actions/checkout@v7
      - name: Check out vcpkg, with the history that holds the baseline
        uses: actions/checkout@v7
        with:
          repository: microsoft/vcpkg
          path: .cache/vcpkg
          fetch-depth: 0
      # vcvars also points VCPKG_ROOT at Visual Studio's own vcpkg, so only these are passed on.
      - name: Use Visual Studio's compiler
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          for /f "delims=" %%f in ('vswhere -latest -property installationPath') do set "VS=%%f"
          call "%VS%\VC\Auxiliary\Build\vcvars64.bat" || exit /b 1
          set CC=cl
          set CXX=cl
          set | findstr /b /i "PATH= INCLUDE= LIB= LIBPATH= CC= CXX=" >> "%GITHUB_ENV%"
      - if: runner.os == 'macOS'
        run: brew install ninja pkgconf
      - run: pipx install glad2
      - run: cmake --preset vcpkg -DCMAKE_UNITY_BUILD=ON
      - run: cmake --build --preset vcpkg
      - name: Install, and start what was installed
        shell: bash
        run: |
          cmake --install build-vcpkg --prefix installed
          PATH="$PWD/installed:$PWD/installed/bin:$PATH" warehouse --version

  # In the repository's settings, the source of its Pages must be GitHub Actions.
  pages:
    name: Publish the site and the zip
    if: github.ref == 'refs/heads/main'
    needs: [ubuntu, downloads]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    name: Attach them to a release
    if: startsWith(github.ref, 'refs/tags/')
    needs: [ubuntu, downloads]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" endless-aisle* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
