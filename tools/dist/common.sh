# What the scripts that make packages share. Each leaves its package in $dist.

root=$(cd "$(dirname "$0")/../.." && pwd)
dist=$root/dist
. "$root/tools/packages.sh"
mkdir -p "$dist"

# cross_build TARGET [MESON OPTIONS...]
# Builds with tools/dist/TARGET.ini in the folder $build. Sets $licences to a file with the licence
# of all that is linked in, and $source to the archive that notices.txt speaks of.
# STRICT=true makes warnings errors.
cross_build() {
    local target=$1 libraries
    shift
    set -- "$@" -Dstrict="${STRICT-false}"
    need_packages $build_packages xz-utils
    libraries=$("$root/tools/dist/libraries" "$target")
    build=$root/build-$target licences=$libraries/licences.txt source=$root/build-$target/source.tar.xz

    # Meson reads cross files only once.
    local setup
    setup=$(cat "$libraries/cross.ini" "$root/tools/dist/$target.ini" && echo "$@")
    if [ "$setup" != "$(cat "$build/setup.txt" 2>/dev/null)" ]; then
        rm -rf "$build"
        quietly meson setup "$build" "$root" --cross-file "$root/tools/dist/$target.ini" \
            --cross-file "$libraries/cross.ini" -Dtests=disabled -Dsprig:system_fonts=false \
            -Ddebug=false -Doptimization=2 "$@"
        echo "$setup" >"$build/setup.txt"
    fi
    ninja -C "$build" >&2
    tar -c -J -f "$source" --sort=name --owner=root:0 --group=root:0 --transform 's,^,hedgehop/,' \
        -C "$root" run meson.build meson_options.txt LICENSE FONT-NOTICES include levels res src \
        subprojects tools -C "$libraries/carried" libexif
}
