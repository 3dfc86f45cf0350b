# On a version's tag: builds and tests each system's library on that system, packs them all, and drafts a release.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runtime: linux-x64, os: ubuntu-22.04 }
          - { runtime: linux-arm64, os: ubuntu-22.04-arm }
          - { runtime: win-x64, os: windows-2022 }
          - { runtime: osx-arm64, os: macos-15 }
          - { runtime: osx-x64, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with: { dotnet-version: 8.0.x }
      - run: rustup default 1.94.0 && dotnet new globaljson --sdk-version 8.0.100 --roll-forward latestFeature
      - run: scripts/package c
      - name: Run the example through CMake
        run: |
          cmake -S crates/flak-capi/examples -B target/guard -DCMAKE_PREFIX_PATH="$PWD/target/package/c"
          cmake --build target/guard --config Release
          "$(find target/guard -type f \( -name guard -o -name guard.exe \))" | grep 'the guard is down'
      - name: Check the golden hashes from C#
        run: |
          dotnet build bindings/csharp/Flak.Tests --configuration release
          cp target/package/runtimes/*/native/* target/dotnet/bin/Flak.Tests/release
          dotnet target/dotnet/bin/Flak.Tests/release/Flak.Tests.dll crates/flak-scenario/tests/golden.txt
      - run: tar -czf target/package/flak-c-${{ matrix.runtime }}.tar.gz -C target/package c
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.runtime }}
          path: |
            target/package/runtimes
            target/package/*.tar.gz

  web:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 20 }
      - run: rustup default 1.94.0 && rustup target add wasm32-unknown-unknown
      - run: scripts/package npm && scripts/game --build
      - run: node --test --test-concurrency=1 bindings/js/tests/*.test.js
      - name: Install the tarball outside the checkout
        run: |
          cp -R bindings/js/tests/consumer "$RUNNER_TEMP/game"
          cp bindings/js/tests/types.ts "$RUNNER_TEMP/game"
          node bindings/js/tests/install.js "$RUNNER_TEMP/game" "$PWD"/target/package/npm/*.tgz
      - run: tar -czf target/package/npm/flak-game.tar.gz -C target game
      - uses: actions/upload-artifact@v4
        with: { name: web, path: target/package/npm }

  release:
    needs: [native, web]
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with: { dotnet-version: 8.0.x }
      - uses: actions/download-artifact@v5
        with: { path: target/package, merge-multiple: true }
      - run: rustup default 1.94.0 && dotnet new globaljson --sdk-version 8.0.100 --roll-forward latestFeature
      - run: scripts/package nuget unity
      - name: Tag the Unity package alone, for its git URL
        run: |
          export GIT_INDEX_FILE="$RUNNER_TEMP/index"
          git --work-tree target/package/unity/com.flak.combat add --all --force
          commit="$(git -c user.name=flak -c user.email=flak@users.noreply.github.com commit-tree -m "$GITHUB_REF_NAME" "$(git write-tree)")"
          git push origin "$commit:refs/tags/unity/$GITHUB_REF_NAME"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tar -czf target/package/flak-unity.tar.gz -C target/package/unity com.flak.combat
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md \
            target/package/*.{tar.gz,tgz} target/package/nuget/*.nupkg
