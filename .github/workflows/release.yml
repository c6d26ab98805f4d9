# Builds each package on its own system, installs it and starts it. A tag such as v2.0.0 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A package runs on the system that built it and on newer ones.
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates bzip2
      - uses: actions/checkout@v7
      # The Linux packages ship the Python that builds them, and this is the one that they were tried with.
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: python
          create-args: python=3.15 pip
      - name: Test, build and start
        shell: bash -leo pipefail {0}
        run: |
          git config --global --add safe.directory '*'
          .ci/run
      - name: Install, start and uninstall
        run: |
          apt-get install -y ./dist/*.deb
          xvfb-run -a .venv/bin/python packaging/smoke.py /usr/bin/tencount
          apt-get purge -y tencount
          test ! -e /usr/lib/tencount
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*

  windows:
    runs-on: windows-latest
    timeout-minutes: 40
    env:
      SIGNED: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - run: pip install uv && choco install nsis --yes --no-progress
      - name: Prepare to sign
        if: env.SIGNED == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $certificate = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          $signtool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
          Add-Content $env:GITHUB_PATH $signtool.DirectoryName
          $options = "/sha1 $($certificate.Thumbprint) /fd sha256 /td sha256 /tr http://timestamp.digicert.com"
          Add-Content $env:GITHUB_ENV "TENCOUNT_SIGN_COMMAND=signtool sign $options"
      - run: python packaging/build.py windows
      - name: Install, start and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\TenCount"
          Start-Process (Get-Item dist\*-Setup.exe).FullName /S -Wait
          python packaging/smoke.py "$folder\TenCount.exe"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if (Test-Path $folder) { throw "The uninstaller left files behind." }
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/*

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      SIGNED: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - run: pip install uv
      - name: Prepare to sign and notarize
        if: env.SIGNED == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security list-keychains -d user -s "$keychain"
          security default-keychain -s "$keychain"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$RUNNER_TEMP/certificate.p12"
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          echo "TENCOUNT_SIGN_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials tencount \
              --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
            echo "TENCOUNT_NOTARY_PROFILE=tencount" >>"$GITHUB_ENV"
          fi
      - run: python packaging/build.py macos
      - name: Install and start
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          ditto "$RUNNER_TEMP/disk/TenCount.app" /Applications/TenCount.app
          hdiutil detach "$RUNNER_TEMP/disk"
          codesign --verify --deep --strict /Applications/TenCount.app
          python packaging/smoke.py /Applications/TenCount.app/Contents/MacOS/TenCount
      - name: Open a campaign as the Finder does
        timeout-minutes: 3
        run: |
          data="$HOME/Library/Application Support/TenCount"
          campaign="$RUNNER_TEMP/Forêt brûlée/From the Finder.tencount"
          /System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister \
            -f /Applications/TenCount.app
          /Applications/TenCount.app/Contents/MacOS/TenCount &
          until [ -e "$data/recent.json" ]; do sleep 1; done
          kill $!
          wait
          mkdir "$(dirname "$campaign")"
          cp "$data/Sample campaign.tencount" "$campaign"
          open "$campaign"
          until grep -q "From the Finder" "$data/recent.json"; do sleep 1; done
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: The tag is the version in pyproject.toml
        run: test -e "dist/TenCount-${GITHUB_REF_NAME#v}-Setup.exe"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "TenCount ${GITHUB_REF_NAME#v}" --generate-notes
