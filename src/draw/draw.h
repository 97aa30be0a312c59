/* A list of things to draw, back to front, in cells. Window, PNG, GIF and SVG all draw from one.
 *
 * Appending leaves out what the camera cannot see, and keeps lines and badges large enough to read
 * however far out it is. Grids and masks are borrowed until the list has been drawn. Running out
 * of memory is sticky, as with a buffer. */
#pragma once

#include "draw/camera.h"
#include "draw/color.h"
#include "draw/sprite.h"
#include "hedgehop/puzzle.h"

enum line_style {
    LINE_SOLID,
    LINE_DOTTED,
    LINE_DASHED,
    LINE_LONG_DASHED,
    LINE_SPARSE_DOTTED,
    LINE_SHORT_DASHED
};

struct pen {
    uint32_t color;
    double width; /* in cells; 0 for a route's usual width */
    enum line_style style;
    double rhythm; /* the width that dots and dashes are spaced for; 0 for its own */
};

enum text_face { FACE_REGULAR, FACE_BOLD, FACE_MONO };
enum text_anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END };

struct lettering {
    uint32_t color;
    double size; /* in cells */
    enum text_face face;
    enum text_anchor anchor;
};

/* A tint over each cell whose flag is set or, without flags, whose value is from low to high. */
struct mask {
    const uint8_t *flags;
    const int32_t *values;
    int32_t low, high;
    int width, height; /* of the array */
    int span;          /* the cells that an entry covers each way; 0 means 1 */
    uint32_t color;
    struct point origin; /* the cell at which the first entry begins */
};

struct mask mask_of_flags(const struct grid *grid, const uint8_t *flags, uint32_t color);
/* Of the cells whose distance is not DISTANCE_NONE. */
struct mask mask_of_distances(const struct grid *grid, const int32_t *distances, uint32_t color);
/* The cells that a mask covers. */
struct box mask_box(const struct mask *mask);
/* Whether the entry at column x of row y is tinted; outside the array none is. */
bool mask_has(const struct mask *mask, int x, int y);

enum draw_kind { DRAW_TERRAIN, DRAW_MASK, DRAW_FIGURE, DRAW_BOX, DRAW_FADE, DRAW_LINE, DRAW_TEXT };

struct draw_item {
    enum draw_kind kind;
    struct box box; /* text has only its place here */
    double opacity; /* of terrain and figures */
    union {
        const struct level *terrain;
        struct mask mask;
        struct figure figure;
        struct {
            uint32_t color;
            double radius, outline; /* filled when `outline` is 0; else it lies inside the box */
        } shape;
        struct {
            uint32_t top, bottom;
        } fade;
        struct {
            struct pen pen;
            size_t first, count; /* of the list's points */
        } line;
        struct {
            struct lettering lettering;
            size_t offset; /* in the list's strings */
        } text;
    };
};

struct draw_list {
    struct camera camera;
    enum theme theme;
    struct box visible;
    double pixel; /* one pixel of the interface, in cells */
    struct draw_item *items;
    size_t count, capacity;
    struct vec *points;
    size_t point_count, point_capacity, points_stroked;
    struct buffer strings;
    bool failed;
};

/* Empties a list, which may be {0}, and keeps its memory. */
void draw_begin(struct draw_list *list, const struct camera *camera, enum theme theme);
bool draw_check(const struct draw_list *list, struct error *error);
void draw_free(struct draw_list *list);

/* So many cells, but no less than so many pixels. */
double draw_at_least(const struct draw_list *list, double cells, double pixels);
double draw_route_width(const struct draw_list *list);
/* The cells that the camera sees of a grid placed at `origin`, as that grid counts them. */
struct area draw_visible_cells(const struct draw_list *list, int columns, int rows,
                               struct point origin);

/* The terrain tiles of a level, without backdrop or markers, its top left cell at `origin`. */
void draw_terrain(struct draw_list *list, const struct level *level, struct point origin,
                  double opacity);
void draw_mask(struct draw_list *list, struct mask mask);

void draw_figure(struct draw_list *list, const struct figure *figure, struct box box,
                 double opacity);
void draw_rect(struct draw_list *list, struct box box, double radius, uint32_t color);
/* The pen's style is ignored. */
void draw_outline(struct draw_list *list, struct box box, double radius, struct pen pen);
void draw_fade(struct draw_list *list, struct box box, uint32_t top, uint32_t bottom);
void draw_disc(struct draw_list *list, struct vec centre, double radius, uint32_t color);

void draw_line(struct draw_list *list, const struct vec *points, size_t count, struct pen pen);
/* Adds a point to the line that draw_stroke() will end. */
void draw_to(struct draw_list *list, struct vec point);
/* Turns that line end for end. */
void draw_reverse(struct draw_list *list);
void draw_stroke(struct draw_list *list, struct pen pen);

/* `at` is half way up a capital letter. */
void draw_text(struct draw_list *list, struct vec at, const char *text, struct lettering lettering);
/* A number or a key's name in a ring of this colour. */
void draw_badge(struct draw_list *list, struct vec centre, const char *text, uint32_t color);
/* An icon in a disc of this colour. */
void draw_emblem(struct draw_list *list, struct vec centre, enum sprite icon, uint32_t color);
/* The height of badges and emblems. */
double draw_badge_size(const struct draw_list *list);

/* How a line that is not solid repeats from its first point, in cells. Its ends are round, so a
 * dash of no length is a dot. */
struct dashes {
    double on, off;
};

struct dashes pen_dashes(struct pen pen);

/* A region is a set of cells, shown by its outline as well as its colour. */
enum region_style { REGION_PLAIN, REGION_HATCHED };

/* Takes a mask with one entry a cell. Its colour is the outline's, and the tint is paler. From
 * afar there is only the tint. */
void region_draw(struct draw_list *list, struct mask mask, enum region_style style);
/* The same for a mask of a whole level, with no outline where a wall bounds the region anyway. */
void region_draw_in(struct draw_list *list, const struct level *level, struct mask mask,
                    enum region_style style);

enum { SPACER_SLOTS = 4096 };

/* Keeps labels apart: the first to ask for a spot gets it. Start with only `spacing` set. */
struct label_spacer {
    double spacing; /* the least distance between labels, in cells */
    /* The latest label in each square of that side. Far squares share a slot, which at worst lets
     * two labels touch. */
    struct spacer_slot {
        float x, y;
        bool taken;
    } slots[SPACER_SLOTS];
};

/* False when a label there would be too near an earlier one. */
bool spacer_claim(struct label_spacer *spacer, struct vec at);
