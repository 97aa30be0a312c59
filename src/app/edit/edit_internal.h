/* What the files of this folder share. */
#pragma once

#include "app/edit/edit.h"
#include "app/edit/rules_tab.h"
#include "app/shell/app.h"
#include "editor/editor.h"
#include "editor/paint.h"
#include "os/page.h"

enum edit_tab { TAB_TOOLS, TAB_CASES, TAB_RULES };

/* The tiles after these have the same keys with modifiers. In a browser Alt alone is the modes'. */
enum { KEYED_TILES = 9, FURTHER_TILE_MODIFIERS = IN_BROWSER ? KMOD_CTRL | KMOD_ALT : KMOD_ALT };

struct edit {
    struct editor editor;
    bool picking;      /* the next click picks a tile, as with Alt */
    bool cursor_drags; /* the keyboard has the gesture, until Shift comes up */
    bool hides_grid;
    bool has_grid_elsewhere; /* in the other modes */
    enum edit_tab tab;       /* of the left column */
    struct rules_tab rules_tab;
    struct level piece; /* the editor's floating one, as lent to the draw list */

    /* What Fill would cover. It is kept for as long as the pointer stays in it. */
    struct fill_area flood;
    uint64_t flood_revision;
};

/* The editor, attached to the case on show. */
struct editor *edit_editor(const struct app *app);
/* What a press of the left button would be, with the keys that are down. */
enum press edit_press(const struct app *app);
/* The cursor's cell; else the pointer's, in the level or not; else the middle of the view. */
struct point edit_aim(const struct app *app);
/* Shows the editor's remark, if it has one, as a notice. */
void edit_report(struct app *app);

/* cursor.c */
bool cursor_is_shown(const struct app *app);
void cursor_move(struct app *app, enum direction direction, bool drags);
void cursor_click(struct app *app, enum press press);
/* Ends its drag, if it has one. */
void cursor_release(struct app *app);
void cursor_hide(struct app *app);

/* hover.c */
void hover_draw(struct app *app, struct draw_list *list);
void hover_describe(struct app *app, struct buffer *out);

/* size_dialogs.c */
void edit_open_resize_dialog(struct app *app);

/* palette.c */
void palette_draw_tile(struct screen *screen, struct sprig_rect rect, const struct rules *rules,
                       char tile);
void palette_draw_column(struct app *app, struct sprig_rect rect);
void palette_draw_bar(struct app *app, struct sprig_rect rect);
