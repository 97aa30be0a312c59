#include "fallback.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct fallbacks {
    FcConfig *config;
    FcFontSet *fonts; /* the likest to a plain sans-serif first */
};

static FcFontSet *sort_fonts(FcConfig *config)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:color=false");
    if (!wanted)
        return NULL;
    FcResult result;
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcFontSet *fonts = FcFontSort(config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return fonts;
}

struct fallbacks *sprig_fallbacks_create(void)
{
    struct fallbacks *fallbacks = calloc(1, sizeof *fallbacks);
    if (!fallbacks)
        return NULL;
    fallbacks->config = FcInitLoadConfigAndFonts();
    fallbacks->fonts = fallbacks->config ? sort_fonts(fallbacks->config) : NULL;
    if (fallbacks->fonts)
        return fallbacks;
    sprig_fallbacks_destroy(fallbacks);
    return NULL;
}

void sprig_fallbacks_destroy(struct fallbacks *fallbacks)
{
    if (fallbacks && fallbacks->fonts)
        FcFontSetDestroy(fallbacks->fonts);
    if (fallbacks && fallbacks->config)
        FcConfigDestroy(fallbacks->config);
    free(fallbacks);
}

static bool has_trait(const FcPattern *font, const char *trait)
{
    FcBool value;
    return FcPatternGetBool(font, trait, 0, &value) == FcResultMatch && value;
}

/* Glyphs are drawn at any size and in one colour, which rules out bitmaps and coloured emoji. */
static bool can_draw(const FcPattern *font, uint32_t code)
{
    FcCharSet *characters;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, code) && has_trait(font, FC_OUTLINE) &&
           !has_trait(font, FC_COLOR);
}

bool sprig_fallback_for(const struct fallbacks *fallbacks, uint32_t code, struct fallback *found)
{
    for (int i = 0; i < fallbacks->fonts->nfont; i++) {
        const FcPattern *font = fallbacks->fonts->fonts[i];
        FcChar8 *path;
        if (can_draw(font, code) && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
            FcPatternGetInteger(font, FC_INDEX, 0, &found->index) == FcResultMatch) {
            found->path = (const char *)path;
            return true;
        }
    }
    return false;
}
