name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the wheel, and the zips from the wheel
        run: |
          pip install build
          python -m build
          pip install dist/*.whl
          tintavern bundle dist
      - name: Check that the zips are compiled
        run: unzip -l dist/tintavern-pybadge.zip boards/__init__.mpy
      - name: Check the case, and export it to print
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends openscad
          tintavern kit kit --stl
          cp kit/tray.stl kit/faceplate.stl kit/caps.stl kit/template.svg dist/
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist/
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
