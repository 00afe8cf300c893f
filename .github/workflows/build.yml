name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux build needs the glibc that it was built on, so that system is an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ffmpeg xvfb xdotool libxcursor1 libxi6 libxrandr2 libxss1
          python run.py check
          python run.py test
      # With CI empty, the tests that need Chromium or ffmpeg skip where those are missing.
      - if: runner.os != 'Linux'
        run: CI='' python run.py test
      - run: python run.py build
      - if: runner.os == 'Linux'
        run: .venv/bin/python -u -m tools.play_executable dist/karuta
      - name: Pack, keeping the right to execute
        working-directory: dist
        run: |
          mkdir ../release
          case "$RUNNER_OS" in
            Linux) tar -czf ../release/karuta-linux.tar.gz karuta LICENCES.txt ;;
            macOS) zip -qry ../release/karuta-macos.zip Karuta.app LICENCES.txt ;;
            Windows) python -m zipfile -c ../release/karuta-windows.zip karuta.exe LICENCES.txt ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: karuta-${{ runner.os }}
          path: release/

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
