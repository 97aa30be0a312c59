/* What the files of this folder share. */
#pragma once

#include "app/rules/rules.h"
#include "app/shell/app.h"

/* Of what is under the other rules: it stands out on sky and on gravel, and is no loop's pink. */
#define OTHER_RULES_COLOR 0xFF12B5CBU

/* comparison.c: the case on show, solved under other rules. */

struct rules_comparison {
    struct document *document; /* of that one case; NULL while nothing is compared */
    uint64_t revision;         /* of the case that it was made from */
    struct auto_solver solver;
    struct playback playback; /* the twins of the chosen runs */
};

/* With `rules` NULL it compares nothing. */
void comparison_update(struct rules_comparison *comparison, struct app *app,
                       const struct rules *rules);
void comparison_free(struct rules_comparison *comparison);
/* NULL unless both sides are solved. */
const struct case_result *comparison_result(const struct app *app);
/* The same actor's run to the same goal under the other rules, or NULL. Both must be solved. */
const struct run *comparison_twin(const struct app *app, const struct run *run);

enum run_difference { RUNS_SAME, RUNS_DIFFER_IN_ROUTE, RUNS_DIFFER_IN_ANSWER };

/* Between one of the case's runs and its twin. */
enum run_difference comparison_difference(const struct app *app, size_t index);

/* widgets.c: the widgets of a puzzle's form. */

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

/* tab.c */

struct rules_tab {
    const struct rules *rules; /* as last shown or made */
    int page, item, height;
    struct sprig_scroll scroll;
    struct typing typing;
    struct label last_field; /* that made the last step of history, which led to `revision` */
    uint64_t revision;
    struct error refusal;
};

/* compare.c */

extern const struct mode compare_mode;

/* What to compare the document's rules with unless the user says; NULL if there is nothing. */
const struct rules *compare_usual_rival(const struct app *app);
void compare_start(struct app *app, const struct rules *rival);

/* differences.c */

struct differences_view {
    const char *const *sides; /* a short name for each of the two rules */
    bool lists_all;           /* the runs that do not differ too */
};

/* The runs that differ, each with how it ends under both rules. Both must be solved. */
void differences_draw(struct app *app, struct sprig_rect rect, struct differences_view view);

/* rules.c */

struct rules_parts {
    struct rules_tab tab;
    struct rules_comparison comparison;
    const struct rules *rival; /* in Compare */
    bool overlaid;
    struct sprig_scroll differences;
};

enum { RULES_MOST_OFFERED = 24 };

/* The bundled rules of a puzzle, the contest's first; with NULL, of all. Returns their count. */
int rules_list_bundled(const struct puzzle *puzzle, const struct rules *list[RULES_MOST_OFFERED]);
