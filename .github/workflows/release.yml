# On a tag such as v1.2.3, builds the programs, the one HTML file and the static site, and
# publishes them with checksums. See docs/reference/releasing.md.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

env:
  NODE_VERSION: 22.22.2

defaults:
  run:
    shell: bash

jobs:
  app:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ env.NODE_VERSION }}
      - name: Check that the tag is the version in package.json
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci
      - run: npm run build
      - run: npm run test:unit
      - run: npm run test:install -- git
      - name: Collect the one file, the site and Node's licence
        run: |
          mkdir release
          cp dist/app/damath.html release/
          cp "$(dirname "$(command -v node)")/../LICENSE" release/LICENSE-node.txt
          cd dist/app
          zip -qr ../../release/damath-classroom-site.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: built-app
          path: dist/app
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: release
          if-no-files-found: error

  # Each system wraps its own official runtime around the same build of the app.
  program:
    needs: app
    strategy:
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          name: built-app
          path: dist/app
      - run: npm run package --ignore-scripts
      - name: Check that the program serves the app
        run: |
          program=$(echo release/damath-classroom-*)
          "$program" serve --no-open --host 127.0.0.1 --port 8080 --data "$RUNNER_TEMP/data" &
          server=$!
          trap 'kill "$server"' EXIT
          curl -fsS --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:8080/health
          curl -fsS http://127.0.0.1:8080/damath.html | cmp - dist/app/damath.html
      - name: Pack the program, since a download loses its right to run
        if: runner.os != 'Windows'
        working-directory: release
        run: |
          program=$(echo damath-classroom-*)
          tar -czf "$program.tar.gz" "$program"
          rm "$program"
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ runner.os }}
          path: release
          if-no-files-found: error

  publish:
    needs: [app, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: release
      - name: Publish with checksums
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          checksums=$(sha256sum -- *)
          echo "$checksums" > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes \
            --notes 'The programs are unsigned. docs/reference/program.md says what Windows will ask.'
