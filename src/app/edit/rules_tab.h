/* Edit's Rules tab: it draws the puzzle's form, and makes each change to it a step of history. */
#pragma once

#include "app/shell/feature.h"
#include "app/shell/screen.h"
#include "core/rules_form.h"

/* rules_widgets.c: the widgets of a puzzle's form. */

struct drawn_sheet {
    struct rules_sheet sheet; /* first, so that a widget can get from it to the rest */
    struct screen *screen;
    struct typing *typing;
    struct sprig_rect rest;
    struct sprig_rect half; /* what a narrow tick has left of its row */
    bool is_low;            /* the window is */
    struct label changed_field;
};

/* A name is often illegal half way through being typed, so the field keeps its own text. */
struct typing {
    struct label field;
    struct sheet_name text;
};

extern const struct sheet_widgets drawn_widgets;

/* rules_tab.c */

enum { RULES_TAB_WIDTH = 284 };

struct rules_tab {
    const struct rules *rules; /* as last shown or made */
    int page, item, height;
    struct sprig_scroll scroll;
    struct typing typing;
    struct label last_field; /* that made the last step of history, which led to `revision` */
    uint64_t revision;
    struct error refusal;
};

void rules_tab_draw(struct app *app, struct sprig_rect rect);
