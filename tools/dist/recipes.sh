# How each library is built for Windows and for the browser. Sourced by tools/dist/libraries, which
# has the verbs. A recipe runs among the library's sources, with $target set.
#
# The files are compiled directly, since SDL's own checks take longer than its build, and only the
# parts that Hedgehop uses are kept.

# library NAME SOURCE-PACKAGE SUITE [NAMES IT NEEDS...], where NAME is the one pkg-config knows.
all_libraries() {
    library zlib zlib bookworm
    library libpng libpng1.6 bookworm zlib
    library libcjson cjson bookworm
    library libutf8proc utf8proc bookworm
    library cgif cgif trixie
    library libgif giflib bookworm
    library libjpeg libjpeg-turbo bookworm
    library libexif libexif bookworm
    library freetype2 freetype bookworm
    library sdl2 libsdl2 bookworm
    library SDL2_ttf libsdl2-ttf bookworm sdl2 freetype2
    library SDL2_image libsdl2-image bookworm sdl2
    [ "$target" != windows ] || library win-iconv glib2.0 bookworm
}

recipe_zlib() {
    headers . zlib.h zconf.h
    compile adler32.c compress.c crc32.c deflate.c inf{fast,late,trees}.c trees.c uncompr.c zutil.c
    licence LICENSE
}

recipe_libpng() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    headers . png.h pngconf.h pnglibconf.h
    compile png{,error,get,mem,pread,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c
    licence LICENSE
}

recipe_libcjson() {
    public_flags=-DCJSON_HIDE_SYMBOLS
    headers cjson cJSON.h
    compile cJSON.c
    licence LICENSE
}

recipe_libutf8proc() {
    public_flags=-DUTF8PROC_STATIC
    headers . utf8proc.h
    compile utf8proc.c
    licence LICENSE.md
}

recipe_cgif() {
    private_flags=-Iinc
    headers . inc/cgif.h
    compile src/cgif.c src/cgif_raw.c
    licence LICENSE
}

recipe_libgif() {
    headers . gif_lib.h
    compile dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c
    sed '/\*\//q' openbsd-reallocarray.c >reallocarray-licence
    licence COPYING reallocarray-licence
}

# For reading only.
recipe_libjpeg() {
    for header in jconfig.h jconfigint.h jversion.h; do
        sed -E -e 's/^#cmakedefine (D_ARITH|MEM_SRCDST)/#define \1/; /^#cmakedefine/d' \
            -e 's/@JPEG_LIB_VERSION@/62/; s/@BITS_IN_JSAMPLE@/8/; s/@SIZE_T@/__SIZEOF_SIZE_T__/' \
            -e "s/@INLINE@/inline/; s/@VERSION@/$version/; s/@[A-Z_]+@//" "$header.in" >"$header"
    done
    headers . jconfig.h jerror.h jmorecfg.h jpeglib.h
    compile j{aricom,comapi,error,memmgr,memnobs,quant1,quant2,simd_none,utils}.c jidct*.c \
        jd{apimin,apistd,arith,atasrc,coefct,color,dctmgr,huff,icc,input,mainct,marker,master}.c \
        jd{merge,phuff,postct,sample}.c
    sed -n '/^LEGAL ISSUES/,/^REFERENCES/p' README.ijg | sed '$d' >ijg-licence
    licence LICENSE.md ijg-licence
}

# Its licence, the LGPL, has a static program come with the means to link it again.
recipe_libexif() {
    mkdir -p "$prefix/carried/libexif"
    cp -r AUTHORS COPYING README libexif "$prefix/carried/libexif"
    private_flags=-I.
    echo '#define GETTEXT_PACKAGE "libexif"' >config.h
    echo '#define LOCALEDIR ""' >>config.h
    echo '#include <stdint.h>' >libexif/_stdint.h
    headers libexif libexif/*.h
    compile libexif/*.c libexif/*/*.c
    licence AUTHORS COPYING
}

recipe_freetype2() {
    private_flags=-DFT2_BUILD_LIBRARY
    # For compressed fonts it would bring a zlib of its own, which clashes with the real one.
    sed -i -E '/#define FT_CONFIG_OPTION_USE_(ZLIB|LZW)/d' include/freetype/config/ftoption.h
    sed -i -E '/^FT_USE_MODULE/ { /(tt|cff)_driver|autofit|ps(aux|names|hinter)|sfnt|smooth/ !d }' \
        include/freetype/config/ftmodule.h
    headers . include/*
    compile src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,synth,system}.c
    compile src/{autofit/autofit,cff/cff,psaux/psaux,pshinter/pshinter,psnames/psnames}.c \
        src/{sfnt/sfnt,smooth/smooth,truetype/truetype}.c
    sed '/\*\//q' <(sed '1,/\*\//d' src/base/fthash.c) >hash-licence
    licence docs/FTL.TXT hash-licence
}

# Hedgehop paints its own pixels, so it needs windows and events, but no sound and no 3D.
recipe_sdl2() {
    local system=${target/web/emscripten}
    sed -i -E '/define SDL_(AUDIO|JOYSTICK|HAPTIC|SENSOR|POWER|VIDEO_(RENDER|OPENGL|VULKAN))/d' \
        "include/SDL_config_$system.h"
    printf '#define SDL_%s_DISABLED 1\n' AUDIO HAPTIC HIDAPI JOYSTICK POWER RENDER SENSOR \
        >>"include/SDL_config_$system.h"
    sed -i 's/define SDL_DYNAMIC_API 1/define SDL_DYNAMIC_API 0/' src/dynapi/SDL_dynapi.h
    public_flags=-DSDL_MAIN_HANDLED
    headers SDL2 include/*.h

    private_flags=-DSDL_DISABLE_IMMINTRIN_H
    local folders=(. atomic cpuinfo events file libm render stdlib thread timer video
        video/{dummy,yuv2rgb,$system} {locale,misc}{,/$system} "filesystem/$system")
    if [ "$target" = windows ]; then
        private_flags+=" -DHAVE_LIBC -DWIN32_LEAN_AND_MEAN"
        system_libraries=$(echo -l{gdi32,imm32,ole32,oleaut32,shell32,user32,uuid,version,winmm})
        folders+=({loadso,thread,timer}/windows)
        compile src/thread/generic/SDL_syscond.c src/core/windows/SDL_windows.c
    else
        folders+=(loadso/dlopen thread/generic timer/unix)
    fi
    compile $(printf 'src/%s/*.c ' "${folders[@]}")
    sed '/\*\//q' src/libm/e_pow.c >libm-licence
    licence LICENSE.txt src/video/yuv2rgb/LICENSE libm-licence
}

recipe_SDL2_ttf() {
    headers SDL2 SDL_ttf.h
    compile SDL_ttf.c
    licence LICENSE.txt
}

recipe_SDL2_image() {
    private_flags="-DLOAD_SVG -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_SAVE_PNG=0"
    headers SDL2 SDL_image.h
    compile IMG*.c
    sed '/\*\//q' nanosvg.h >nanosvg-licence
    licence LICENSE.txt nanosvg-licence
}

# MinGW has no iconv. Debian has no package of win-iconv either, but GLib carries a copy.
recipe_win-iconv() {
    compile glib/win_iconv.c
    printf '%s\n' '#pragma once' '#include <stddef.h>' 'typedef void *iconv_t;' \
        'iconv_t iconv_open(const char *to, const char *from);' 'int iconv_close(iconv_t);' \
        'size_t iconv(iconv_t, char **in, size_t *in_left, char **out, size_t *out_left);' >iconv.h
    headers . iconv.h
    sed '/\*\//q' glib/win_iconv.c >win-iconv-licence
    licence win-iconv-licence
}
