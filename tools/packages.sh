# The Debian 12 packages that Hedgehop needs, and how to get them. Sourced by ./run and .ci/run.

build_packages="gcc libc6-dev meson ninja-build pkg-config fonts-inter fonts-jetbrains-mono
    libcjson-dev libutf8proc-dev"
program_packages="$build_packages libsdl2-dev libsdl2-ttf-dev
    libsdl2-image-dev libfontconfig-dev libcgif-dev libpng-dev libjpeg-dev libgif-dev libexif-dev"
# Without it a window on GNOME's Wayland has no title bar.
wayland_packages="libdecor-0-plugin-1-cairo"
test_packages="libcriterion-dev librsvg2-bin xvfb xdotool xclip openbox x11-utils
    g++ python3 default-jdk-headless"
ci_packages="clang clang-format clang-tidy libclang-rt-dev mypy node-typescript"

fail() {
    echo "$*" >&2
    exit 2
}

# Shows a command's output only if it fails, and never on standard output, which may be a pipe.
quietly() {
    output=$("$@" 2>&1 </dev/null) && return
    status=$?
    printf '%s\n' "$output" >&2
    return "$status"
}

is_installed() {
    dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
}

# Elsewhere the names differ, so this can only say what to look for.
name_packages() {
    if command -v meson >/dev/null &&
        pkg-config --exists sdl2 SDL2_ttf SDL2_image cgif libpng libjpeg libexif libcjson \
            libutf8proc 2>/dev/null; then
        [ -d "$root/build" ] || echo "Taking it that this system has its like of:" "$@" >&2
        return
    fi
    echo "This is not a Debian system. Install its like of these, then try again:" "$@" >&2
    exit 2
}

oldest_usable() {
    case $1 in
    meson) echo 0.61 ;;
    libsdl2-dev | libsdl2-ttf-dev) echo 2.0.18 ;;
    libcgif-dev) echo 0.2 ;;
    *) echo 0 ;;
    esac
}

# Names all that apt cannot supply, before anything is installed.
check_offers() {
    faults=
    for package; do
        offer=$(LC_ALL=C apt-cache policy "$package" | sed -n '/(none)/!s/^ *Candidate: //p')
        if [ -z "$offer" ]; then
            faults="$faults\n  $package is not among its packages"
        elif dpkg --compare-versions "${offer#*:}" lt "$(oldest_usable "$package")"; then
            faults="$faults\n  $package is $offer, and $(oldest_usable "$package") is needed"
        fi
    done
    [ -z "$faults" ] || fail "$(printf "This system cannot build it; nothing was installed.$faults
The web page needs no building: see docs/install.md.")"
}

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_packages "$@"
        return
    fi
    missing=
    for package; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "These packages are missing, and will be installed:$missing" >&2
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        as_root=sudo
        command -v sudo >/dev/null ||
            { echo "There is no sudo here. As root, run: apt-get install$missing" >&2; exit 2; }
    fi
    # One broken source should not stop an install that the others can serve.
    $as_root apt-get update -qq >&2 </dev/null || true
    check_offers "$@"
    # A laptop's automatic updates may be using apt just now.
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
        install -y -qq --no-install-recommends $missing >&2 </dev/null
}
