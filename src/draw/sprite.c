#include "draw/sprite.h"

#include "base/resource.h"
#include "draw/color.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

extern const struct resource_set embedded_sprites;

static const char *const names[SPRITE_COUNT] = {
    [SPRITE_EARTH] = "earth",
    [SPRITE_EARTH_JOIN] = "earth-join",
    [SPRITE_EARTH_STONES] = "earth-stones",
    [SPRITE_EARTH_DEEP] = "earth-deep",
    [SPRITE_EARTH_BASE] = "earth-base",
    [SPRITE_EARTH_BASE_JOIN] = "earth-base-join",
    [SPRITE_GRASS] = "grass",
    [SPRITE_GRASS_JOIN] = "grass-join",
    [SPRITE_LADDER] = "ladder",
    [SPRITE_LADDER_TOP] = "ladder-top",
    [SPRITE_EARTH_FAR] = "earth-far",
    [SPRITE_GRASS_FAR] = "grass-far",
    [SPRITE_LADDER_FAR] = "ladder-far",
    [SPRITE_STARS] = "stars",
    [SPRITE_CUP] = "cup",
    [SPRITE_FLAG] = "flag",
    [SPRITE_TREASURE] = "treasure",
    [SPRITE_SPARKLE] = "sparkle",
    [SPRITE_PUFF] = "puff",
    [SPRITE_HATCH] = "hatch",
    [SPRITE_HOP] = "hop",
    [SPRITE_SKIP] = "skip",
    [SPRITE_JUMP] = "jump",
    [SPRITE_FACE_CALM] = "face-calm",
    [SPRITE_FACE_STARTLED] = "face-startled",
    [SPRITE_FACE_GLAD] = "face-glad",
    [SPRITE_LIMBS_STAND] = "limbs-stand",
    [SPRITE_LIMBS_STRIDE] = "limbs-stride",
    [SPRITE_LIMBS_PASS] = "limbs-pass",
    [SPRITE_LIMBS_CLIMB] = "limbs-climb",
    [SPRITE_LIMBS_LEAP] = "limbs-leap",
    [SPRITE_LIMBS_DROP] = "limbs-drop",
    [SPRITE_LIMBS_CHEER] = "limbs-cheer",
    [SPRITE_HEDGE] = "hedge",
    [SPRITE_HEDGE_JOIN] = "hedge-join",
    [SPRITE_HEDGE_CORE] = "hedge-core",
    [SPRITE_HEDGE_SHADE] = "hedge-shade",
    [SPRITE_HEDGE_LIGHT] = "hedge-light",
    [SPRITE_HEDGE_LEAVES] = "hedge-leaves",
    [SPRITE_HEDGE_BLOSSOM] = "hedge-blossom",
    [SPRITE_GRAVEL] = "gravel",
    [SPRITE_HEDGE_FAR] = "hedge-far",
    [SPRITE_ENTRANCE] = "entrance",
    [SPRITE_GATE] = "gate",
    [SPRITE_GOAL] = "goal",
    [SPRITE_WALKER_FEET] = "walker-feet",
    [SPRITE_WALKER] = "walker",
    [SPRITE_WALKER_EYES] = "walker-eyes",
    [ICON_PLAY] = "icon-play",
    [ICON_PAUSE] = "icon-pause",
    [ICON_STEP_BACK] = "icon-step-back",
    [ICON_STEP_FORWARD] = "icon-step-forward",
    [ICON_TO_START] = "icon-to-start",
    [ICON_TO_END] = "icon-to-end",
    [ICON_ZOOM_IN] = "icon-zoom-in",
    [ICON_ZOOM_OUT] = "icon-zoom-out",
    [ICON_FIT] = "icon-fit",
    [ICON_FOLLOW] = "icon-follow",
    [ICON_BRUSH] = "icon-brush",
    [ICON_LINE] = "icon-line",
    [ICON_RECTANGLE] = "icon-rectangle",
    [ICON_RECTANGLE_FILLED] = "icon-rectangle-filled",
    [ICON_FILL] = "icon-fill",
    [ICON_ERASE] = "icon-erase",
    [ICON_SELECT] = "icon-select",
    [ICON_PICK] = "icon-pick",
    [ICON_UNDO] = "icon-undo",
    [ICON_REDO] = "icon-redo",
    [ICON_FLIP_ACROSS] = "icon-flip-across",
    [ICON_FLIP_DOWN] = "icon-flip-down",
    [ICON_PLUS] = "icon-plus",
    [ICON_MINUS] = "icon-minus",
    [ICON_DUPLICATE] = "icon-duplicate",
    [ICON_TRASH] = "icon-trash",
    [ICON_UP] = "icon-up",
    [ICON_DOWN] = "icon-down",
    [ICON_FOLDER] = "icon-folder",
    [ICON_CHECK] = "icon-check",
    [ICON_CROSS] = "icon-cross",
    [ICON_WARNING] = "icon-warning",
    [ICON_MENU] = "icon-menu",
    [ICON_HINT] = "icon-hint",
    [ICON_RESTART] = "icon-restart",
};

const char *sprite_name(enum sprite sprite)
{
    return names[sprite];
}

void sprite_write_shapes(enum sprite sprite, struct buffer *out)
{
    char file[64];
    snprintf(file, sizeof file, "%s.svg", names[sprite]);
    const struct resource *resource = resource_find(&embedded_sprites, file);
    assert(resource);
    const char *first = strchr(resource->data, '>') + 1, *end = strrchr(resource->data, '<');
    buffer_append(out, first, (size_t)(end - first));
}

struct figure figure_of(enum sprite sprite, uint32_t tint)
{
    return (struct figure){.parts = {{.sprite = (uint8_t)sprite, .tint = tint}}, .count = 1};
}

void figure_add(struct figure *figure, struct part part)
{
    assert(figure->count < FIGURE_MOST_PARTS);
    figure->parts[figure->count++] = part;
}

static bool part_equal(struct part a, struct part b)
{
    return a.sprite == b.sprite && a.turns == b.turns && a.mirrored == b.mirrored &&
           a.tint == b.tint;
}

bool figure_equal(const struct figure *a, const struct figure *b)
{
    if (a->count != b->count || a->degrees != b->degrees || a->mirrored != b->mirrored)
        return false;
    for (int i = 0; i < a->count; i++)
        if (!part_equal(a->parts[i], b->parts[i]))
            return false;
    return true;
}

static void write_transform(int degrees, bool mirrored, struct buffer *out)
{
    if (degrees != 0 || mirrored)
        buffer_printf(out, " transform=\"rotate(%d 16 16)%s\"", degrees,
                      mirrored ? " matrix(-1 0 0 1 32 0)" : "");
}

static void write_part(struct part part, enum figure_form form, struct buffer *out)
{
    buffer_puts(out, form == FIGURE_INLINE ? "<g" : "<use");
    write_transform(part.turns * 90, part.mirrored, out);
    if (part.tint)
        buffer_printf(out, " fill=\"#%06x\" stroke=\"#%06x\"", color_rgb(part.tint),
                      color_rgb(part.tint));
    if (form == FIGURE_BY_REFERENCE) {
        buffer_printf(out, " xlink:href=\"#%s\"/>", names[part.sprite]);
        return;
    }
    buffer_putc(out, '>');
    sprite_write_shapes(part.sprite, out);
    buffer_puts(out, "</g>");
}

void figure_write_svg(const struct figure *figure, enum figure_form form, struct buffer *out)
{
    buffer_puts(out, "<g");
    write_transform(figure->degrees, figure->mirrored, out);
    buffer_putc(out, '>');
    for (int i = 0; i < figure->count; i++)
        write_part(figure->parts[i], form, out);
    buffer_puts(out, "</g>");
}
