# shellcheck shell=bash
# Installs what the other scripts need, when it is missing. They source this file, from the top of the checkout.

# need PROGRAM:DEBIAN-PACKAGE...
need() {
    local pair missing=() root=()
    for pair in "$@"; do
        command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "error: install these with your package manager, and run this again: ${missing[*]}" >&2
        return 1
    fi
    [ "$(id -u)" -eq 0 ] || root=(sudo)
    "${root[@]}" apt-get update -qq >&2
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2
}

# need_bevy installs what Bevy needs to build and, with no GPU, to draw. Other systems have what they need.
need_bevy() {
    need ffmpeg:ffmpeg
    command -v dpkg-query >/dev/null || return 0
    local package
    for package in pkg-config libasound2-dev libxkbcommon-x11-0 libvulkan1 mesa-vulkan-drivers; do
        dpkg-query --status "$package" 2>/dev/null | grep -q '^Status: install ok installed' || need "/none:$package"
    done
}

# conda_prefix NAME PACKAGE... prints the folder that holds those conda-forge packages.
conda_prefix() {
    local prefix="$PWD/target/tools/$1"
    shift
    if [ ! -e "$prefix/.complete" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "micromamba is needed to install $* from conda-forge" >&2
            return 1
        fi
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 || return 1
        touch "$prefix/.complete"
    fi
    echo "$prefix"
}

# Prints the folder of the oldest Rust that flak supports, with the standard libraries of other platforms.
cross_rust() {
    conda_prefix rust-cross rust=1.94.0 rust-std-{aarch64-unknown-linux-gnu,wasm32-unknown-unknown,x86_64-pc-windows-msvc}=1.94.0
}

# Third-party meshes and clips stay outside the project. The checks that use them run when they are there.
if [ -z "${FLAK_TEST_DATA:-}" ] && [ -d ../shared/data ]; then
    FLAK_TEST_DATA="$(cd ../shared/data && pwd)"
    export FLAK_TEST_DATA
fi

# Puts the .NET 8 SDK on the path. Later ones cannot build .NET Standard 2.1 without a NuGet feed.
need_dotnet() {
    if ! dotnet --version 2>/dev/null | grep -q '^8\.'; then
        DOTNET_ROOT="$(conda_prefix dotnet dotnet-sdk=8)/lib/dotnet"
        export DOTNET_ROOT PATH="$DOTNET_ROOT:$PATH"
    fi
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
}

# with_data COMMAND... runs a `cargo test` again for the tests that need third-party meshes and clips, which show as
# ignored in the first run. They are in the folder FLAK_TEST_DATA, or else in one beside the checkout, or are left out.
with_data() {
    local folder="${FLAK_TEST_DATA:-$(dirname "$(git rev-parse --show-toplevel 2>/dev/null || pwd)")/shared/data}"
    [ ! -d "$folder" ] || FLAK_TEST_DATA="$folder" "$@" --tests -- --ignored third_party
}

# Installs Node and the locked npm packages, unless they are there and up to date.
need_npm() {
    need node:nodejs npm:npm
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund >&2
}
