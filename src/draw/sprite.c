#include "draw/sprite.h"

#include "base/resource.h"
#include "draw/color.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

extern const struct resource_set embedded_sprites;

const struct artwork shared_sprites[SPRITE_COUNT] = {
    [SPRITE_SQUARE] = {.name = "square"},
    [SPRITE_DISC] = {.name = "disc"},
    [SPRITE_DIAMOND] = {.name = "diamond"},
    [SPRITE_HATCH] = {.name = "hatch"},
    [ICON_PLAY] = {.name = "icon-play"},
    [ICON_PAUSE] = {.name = "icon-pause"},
    [ICON_STEP_BACK] = {.name = "icon-step-back"},
    [ICON_STEP_FORWARD] = {.name = "icon-step-forward"},
    [ICON_TO_START] = {.name = "icon-to-start"},
    [ICON_TO_END] = {.name = "icon-to-end"},
    [ICON_ZOOM_IN] = {.name = "icon-zoom-in"},
    [ICON_ZOOM_OUT] = {.name = "icon-zoom-out"},
    [ICON_FIT] = {.name = "icon-fit"},
    [ICON_FOLLOW] = {.name = "icon-follow"},
    [ICON_BRUSH] = {.name = "icon-brush"},
    [ICON_LINE] = {.name = "icon-line"},
    [ICON_RECTANGLE] = {.name = "icon-rectangle"},
    [ICON_RECTANGLE_FILLED] = {.name = "icon-rectangle-filled"},
    [ICON_FILL] = {.name = "icon-fill"},
    [ICON_ERASE] = {.name = "icon-erase"},
    [ICON_SELECT] = {.name = "icon-select"},
    [ICON_PICK] = {.name = "icon-pick"},
    [ICON_UNDO] = {.name = "icon-undo"},
    [ICON_REDO] = {.name = "icon-redo"},
    [ICON_FLIP_ACROSS] = {.name = "icon-flip-across"},
    [ICON_FLIP_DOWN] = {.name = "icon-flip-down"},
    [ICON_PLUS] = {.name = "icon-plus"},
    [ICON_MINUS] = {.name = "icon-minus"},
    [ICON_DUPLICATE] = {.name = "icon-duplicate"},
    [ICON_TRASH] = {.name = "icon-trash"},
    [ICON_UP] = {.name = "icon-up"},
    [ICON_DOWN] = {.name = "icon-down"},
    [ICON_FOLDER] = {.name = "icon-folder"},
    [ICON_CHECK] = {.name = "icon-check"},
    [ICON_CROSS] = {.name = "icon-cross"},
    [ICON_WARNING] = {.name = "icon-warning"},
    [ICON_MENU] = {.name = "icon-menu"},
    [ICON_HINT] = {.name = "icon-hint"},
    [ICON_RESTART] = {.name = "icon-restart"},
};

void sprite_write_shapes(const struct artwork *sprite, struct buffer *out)
{
    if (sprite->shapes) {
        buffer_puts(out, sprite->shapes);
        return;
    }
    char file[64];
    snprintf(file, sizeof file, "%s.svg", sprite->name);
    const struct resource *resource = resource_find(&embedded_sprites, file);
    assert(resource);
    const char *first = strchr(resource->data, '>') + 1, *end = strrchr(resource->data, '<');
    buffer_append(out, first, (size_t)(end - first));
}

struct figure figure_from(const struct artwork *sprite, uint32_t tint)
{
    return (struct figure){.parts = {{.sprite = sprite, .tint = tint}}, .count = 1};
}

struct figure figure_of(enum sprite sprite, uint32_t tint)
{
    return figure_from(&shared_sprites[sprite], tint);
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
        buffer_printf(out, " xlink:href=\"#%s\"/>", part.sprite->name);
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
