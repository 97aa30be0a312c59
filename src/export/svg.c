#include "export/svg.h"

#include "base/text.h"
#include "draw/look.h"
#include "export/diagram.h"

#include <assert.h>
#include <string.h>

/* librsvg gives up after half a million references, and a tile is up to a dozen. */
enum { MOST_CELLS_WITH_SPRITES = 41000 };

/* Half a capital's height, in ems. Viewers disagree about dominant-baseline, so it is not used. */
#define BASELINE_DROP 0.365

static void put_escaped(struct buffer *out, const char *text)
{
    uint32_t character;
    for (size_t left = strlen(text), length; left > 0; text += length, left -= length) {
        length = text_decode(text, left, &character);
        if (character == '<' || character == '>' || character == '&')
            buffer_puts(out, character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;");
        else if (character < ' ' || character == 0xFFFE || character == 0xFFFF)
            text_encode(out, TEXT_REPLACEMENT); /* XML has no way to write these */
        else
            text_encode(out, character);
    }
}

/* A length in pixels, cut to what can be seen so that "%g" prints it short. */
static double tidy(double pixels)
{
    return round(pixels * 100) / 100 + 0.0;
}

static double pixels_of(const struct svg *svg, double cells)
{
    return tidy(cells * camera_cell_size(&svg->list->camera));
}

static struct box box_of(const struct svg *svg, struct box cells)
{
    const struct box box = camera_box_to_pixels(&svg->list->camera, cells);
    return (struct box){tidy(box.x), tidy(box.y), tidy(box.width), tidy(box.height)};
}

/* `property` is "fill" or "stroke". */
static void put_paint(struct svg *svg, const char *property, uint32_t color)
{
    buffer_printf(svg->out, " %s=\"#%06x\"", property, color_rgb(color));
    if (color_alpha(color) < 0xFF)
        buffer_printf(svg->out, " %s-opacity=\"%.2f\"", property, color_alpha(color) / 255.0);
}

static void open_rect(struct svg *svg, struct box cells)
{
    const struct box box = box_of(svg, cells);
    buffer_printf(svg->out, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"", box.x, box.y,
                  box.width, box.height);
}

/* Opens a group in which a box is so many units wide and high. */
static void open_group(struct svg *svg, struct box cells, struct vec units, double opacity)
{
    const struct box box = box_of(svg, cells);
    buffer_printf(svg->out, "<g transform=\"matrix(%g 0 0 %g %g %g)\"", box.width / units.x,
                  box.height / units.y, box.x, box.y);
    if (opacity < 1)
        buffer_printf(svg->out, " opacity=\"%.2f\"", opacity);
    buffer_putc(svg->out, '>');
}

/* A puzzle's own sprites come before the shared ones, each in the order of its array. */
static bool comes_before(const struct artwork *a, const struct artwork *b)
{
    const uintptr_t shared = (uintptr_t)shared_sprites;
    const bool a_is_shared = (uintptr_t)a - shared < sizeof shared_sprites;
    const bool b_is_shared = (uintptr_t)b - shared < sizeof shared_sprites;
    return a_is_shared != b_is_shared ? b_is_shared : (uintptr_t)a < (uintptr_t)b;
}

static void note_sprite(struct svg *svg, const struct artwork *sprite)
{
    size_t at = 0;
    while (at < svg->sprite_count && comes_before(svg->sprites[at], sprite))
        at++;
    if (at < svg->sprite_count && svg->sprites[at] == sprite)
        return;
    assert(svg->sprite_count < SVG_MOST_SPRITES);
    for (size_t i = svg->sprite_count++; i > at; i--)
        svg->sprites[i] = svg->sprites[i - 1];
    svg->sprites[at] = sprite;
}

void svg_put_figure(struct svg *svg, const struct figure *figure)
{
    for (int i = 0; i < figure->count; i++)
        note_sprite(svg, figure->parts[i].sprite);
    figure_write_svg(figure, FIGURE_BY_REFERENCE, svg->out);
}

static void put_figure(struct svg *svg, const struct draw_item *item)
{
    open_group(svg, item->box, (struct vec){SPRITE_UNITS, SPRITE_UNITS}, item->opacity);
    svg_put_figure(svg, &item->figure);
    buffer_puts(svg->out, "</g>\n");
}

static void put_tiles(struct svg *svg, const struct level *level)
{
    const struct look *look = level->puzzle->look;
    int ids[LOOK_VARIANTS] = {0};
    for (size_t i = 0; i < grid_area(&level->grid); i++) {
        const struct point at = grid_point(&level->grid, i);
        const unsigned variant = look->variant(&level->grid, at);
        if (variant == 0)
            continue;
        if (ids[variant] == 0) {
            const struct figure figure = look->terrain(variant);
            ids[variant] = ++svg->last_id;
            buffer_printf(svg->out, "\n<defs><g id=\"t%d\">", ids[variant]);
            svg_put_figure(svg, &figure);
            buffer_puts(svg->out, "</g></defs>");
        }
        buffer_printf(svg->out, "\n<use xlink:href=\"#t%d\" x=\"%d\" y=\"%d\"/>", ids[variant],
                      at.x * SPRITE_UNITS, at.y * SPRITE_UNITS);
    }
}

typedef bool cell_test(const void *source, struct point at);

/* Fills the cells that pass, in a group whose unit is a cell. A path for each row keeps attributes
 * within what XML parsers accept. */
static void put_cells(struct svg *svg, struct point size, cell_test *passes, const void *source,
                      uint32_t color)
{
    buffer_puts(svg->out, "<g shape-rendering=\"crispEdges\"");
    put_paint(svg, "fill", color);
    buffer_puts(svg->out, ">\n");
    for (int y = 0; y < size.y; y++) {
        buffer_puts(svg->out, "<path d=\"");
        for (int x = 0; x < size.x; x++) {
            const int first = x;
            while (x < size.x && passes(source, (struct point){x, y}))
                x++;
            if (x > first)
                buffer_printf(svg->out, "M%d %dH%dv1H%d", first, y, x, first);
        }
        buffer_puts(svg->out, "\"/>\n");
    }
    buffer_puts(svg->out, "</g>");
}

struct tile_search {
    const struct grid *grid;
    char tile;
};

static bool has_tile(const void *source, struct point at)
{
    const struct tile_search *search = source;
    return grid_get(search->grid, at) == search->tile;
}

static void put_flat_tiles(struct svg *svg, const struct level *level)
{
    const struct rules *rules = level_rules(level);
    for (int i = 0; i < rules->tile_count; i++) {
        const struct tile_search search = {&level->grid, rules->tiles[i].symbol};
        const uint32_t color = look_flat_color(rules, search.tile, svg->list->theme);
        if (color_alpha(color) > 0)
            put_cells(svg, (struct point){level->grid.width, level->grid.height}, has_tile, &search,
                      color);
    }
}

static void put_terrain(struct svg *svg, const struct draw_item *item)
{
    const bool flat = !item->terrain->puzzle->look->terrain ||
                      grid_area(&item->terrain->grid) > svg->most_cells_with_sprites;
    const struct vec cells = {item->box.width, item->box.height};
    open_group(svg, item->box, vec_scale(cells, flat ? 1 : SPRITE_UNITS), item->opacity);
    (flat ? put_flat_tiles : put_tiles)(svg, item->terrain);
    buffer_puts(svg->out, "</g>\n");
}

static bool is_tinted(const void *source, struct point at)
{
    const struct mask *mask = source;
    const size_t i = (size_t)at.y * (size_t)mask->width + (size_t)at.x;
    return mask->flags ? mask->flags[i] != 0
                       : mask->values[i] >= mask->low && mask->values[i] <= mask->high;
}

static void put_mask(struct svg *svg, const struct draw_item *item)
{
    const struct mask *mask = &item->mask;
    open_group(svg, item->box, (struct vec){mask->width, mask->height}, 1);
    put_cells(svg, (struct point){mask->width, mask->height}, is_tinted, mask, mask->color);
    buffer_puts(svg->out, "</g>\n");
}

static void put_box(struct svg *svg, const struct draw_item *item)
{
    const double inset = item->shape.outline / 2; /* a stroke straddles its path */
    open_rect(svg, box_grown(item->box, -inset));
    if (item->shape.radius > inset)
        buffer_printf(svg->out, " rx=\"%g\"", pixels_of(svg, item->shape.radius - inset));
    if (inset > 0)
        buffer_printf(svg->out, " fill=\"none\" stroke-width=\"%g\"", pixels_of(svg, 2 * inset));
    put_paint(svg, inset > 0 ? "stroke" : "fill", item->shape.color);
    buffer_puts(svg->out, "/>\n");
}

static void put_stop(struct svg *svg, int offset, uint32_t color)
{
    buffer_printf(svg->out, "<stop offset=\"%d\" stop-color=\"#%06x\" stop-opacity=\"%.2f\"/>",
                  offset, color_rgb(color), color_alpha(color) / 255.0);
}

static void put_fade(struct svg *svg, const struct draw_item *item)
{
    buffer_printf(svg->out, "<defs><linearGradient id=\"g%d\" x2=\"0\" y2=\"1\">", ++svg->last_id);
    put_stop(svg, 0, item->fade.top);
    put_stop(svg, 1, item->fade.bottom);
    buffer_puts(svg->out, "</linearGradient></defs>\n");
    open_rect(svg, item->box);
    /* Smoothed edges would leave a seam where two fades meet. */
    buffer_printf(svg->out, " fill=\"url(#g%d)\" shape-rendering=\"crispEdges\"/>\n", svg->last_id);
}

static void put_line(struct svg *svg, const struct draw_item *item)
{
    const struct pen pen = item->line.pen;
    const struct dashes dashes = pen_dashes(pen);
    buffer_puts(svg->out, "<polyline points=\"");
    for (size_t i = 0; i < item->line.count; i++) {
        const struct box at = box_of(svg, box_around(svg->list->points[item->line.first + i], 0));
        buffer_printf(svg->out, "%s%g,%g", i > 0 ? " " : "", at.x, at.y);
    }
    buffer_printf(svg->out,
                  "\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                  " stroke-width=\"%g\"",
                  pixels_of(svg, pen.width));
    /* Some viewers leave out a dash of no length, round ends and all. */
    if (pen.style != LINE_SOLID)
        buffer_printf(svg->out, " stroke-dasharray=\"%g %g\"",
                      fmax(pixels_of(svg, dashes.on), 0.01), pixels_of(svg, dashes.off));
    put_paint(svg, "stroke", pen.color);
    buffer_puts(svg->out, "/>\n");
}

static void put_text(struct svg *svg, const struct draw_item *item)
{
    static const char *const faces[] = {
        [FACE_REGULAR] = "",
        [FACE_BOLD] = " font-weight=\"600\"",
        [FACE_MONO] = " font-family=\"JetBrains Mono, Menlo, Consolas, monospace\"",
    };
    static const char *const anchors[] = {
        [ANCHOR_START] = "",
        [ANCHOR_MIDDLE] = " text-anchor=\"middle\"",
        [ANCHOR_END] = " text-anchor=\"end\"",
    };
    const struct lettering lettering = item->text.lettering;
    const struct box at = box_of(svg, item->box);
    const double size = pixels_of(svg, lettering.size);
    buffer_printf(svg->out, "<text x=\"%g\" y=\"%g\" font-size=\"%g\"%s%s", at.x,
                  tidy(at.y + BASELINE_DROP * size), size, faces[lettering.face],
                  anchors[lettering.anchor]);
    put_paint(svg, "fill", lettering.color);
    buffer_putc(svg->out, '>');
    put_escaped(svg->out, svg->list->strings.data + item->text.offset);
    buffer_puts(svg->out, "</text>\n");
}

void svg_put_list(struct svg *svg, const struct draw_list *list)
{
    static void (*const writers[])(struct svg *, const struct draw_item *) = {
        [DRAW_TERRAIN] = put_terrain, [DRAW_MASK] = put_mask, [DRAW_FIGURE] = put_figure,
        [DRAW_BOX] = put_box,         [DRAW_FADE] = put_fade, [DRAW_LINE] = put_line,
        [DRAW_TEXT] = put_text,
    };
    svg->list = list;
    for (size_t i = 0; i < list->count; i++)
        writers[list->items[i].kind](svg, &list->items[i]);
}

static void put_layer(struct svg *svg, const char *id, const struct draw_list *list)
{
    buffer_printf(svg->out, "<g id=\"%s\">\n", id);
    svg_put_list(svg, list);
    buffer_puts(svg->out, "</g>\n");
}

/* librsvg makes a layer as large as the page for each use of `opacity`, and so takes most of a
 * minute over a large level's stars. Translucent paint looks the same and costs nothing. */
static void put_shapes(struct buffer *out, const struct artwork *sprite)
{
    static const char opacity[] = " opacity=\"";
    struct buffer shapes = {0};
    sprite_write_shapes(sprite, &shapes);
    const char *rest = buffer_text(&shapes);
    for (const char *found; (found = strstr(rest, opacity));) {
        const char *value = found + strlen(opacity);
        const int length = (int)strcspn(value, "\"");
        buffer_printf(out, "%.*s fill-opacity=\"%.*s\" stroke-opacity=\"", (int)(found - rest),
                      rest, length, value);
        rest = value;
    }
    buffer_puts(out, rest);
    out->failed |= shapes.failed;
    buffer_free(&shapes);
}

void svg_put_sprites(const struct svg *svg)
{
    buffer_puts(svg->out, "<defs>\n");
    for (size_t i = 0; i < svg->sprite_count; i++) {
        buffer_printf(svg->out, "<g id=\"%s\">", svg->sprites[i]->name);
        put_shapes(svg->out, svg->sprites[i]);
        buffer_puts(svg->out, "</g>\n");
    }
    buffer_puts(svg->out, "</defs>\n");
}

bool svg_encode(struct diagram *diagram, struct buffer *out, const struct progress *progress,
                struct error *error)
{
    const struct sheet *sheet = diagram_draw(diagram, 0, error);
    if (!sheet || !export_go_on(progress, 0.2, error))
        return false;
    struct svg svg = {.out = out, .most_cells_with_sprites = MOST_CELLS_WITH_SPRITES};
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<svg xmlns=\"http://www.w3.org/2000/svg\""
                  " xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                  " width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\""
                  " font-family=\"Inter, Helvetica, Arial, sans-serif\">\n<title>",
                  sheet->width, sheet->height, sheet->width, sheet->height);
    put_escaped(out, sheet->title);
    buffer_printf(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                  sheet->width, sheet->height, color_rgb(sheet->paper));
    put_layer(&svg, "level", &sheet->level);
    if (sheet->second.count > 0)
        put_layer(&svg, "second", &sheet->second);
    put_layer(&svg, "legend", &sheet->page);
    svg_put_sprites(&svg);
    buffer_puts(out, "</svg>\n");
    return buffer_check(out, error) && export_go_on(progress, 1, error);
}
