/* What the files of this folder share. */
#pragma once

#include "app/rules/rules.h"
#include "app/shell/app.h"

/* Of what is under the other rules: a grey, which shows on sky and on gravel and is no actor's. */
#define OTHER_RULES_COLOR 0xFF868C99U

enum { RULES_MOST_OFFERED = 24 };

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

/* From the least telling to the most. */
enum run_difference {
    RUNS_SAME,
    RUNS_LACK_TWIN, /* one reaches its goal, and the other rules lack its actor or that goal */
    RUNS_DIFFER_IN_ROUTE,
    RUNS_DIFFER_IN_ANSWER,
};

/* `twin` may be NULL. */
enum run_difference runs_difference(const struct run *run, const struct run *twin);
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

/* rivals.c */

enum { RIVALS_MOST = RULES_MOST_MOVES + RULES_MOST_OFFERED + 2 };

/* First come the lesser rules, which are `own` with one kind of move taken away. */
struct rival_list {
    const struct rules *own;
    const struct rules *items[RIVALS_MOST];
    int count, lesser_count;
};

/* What these rules are compared with whatever the case, or NULL. Their puzzle must have a form. */
const struct rules *rival_usual(const struct rules *own);
/* Brings the list up to date. It includes `chosen`, which may be NULL. */
void rival_list_update(struct rival_list *rivals, const struct document *document,
                       const struct rules *chosen);
/* The first lesser rules that change the case's answer, or else a route; or else the first of all.
 * `result` may be NULL. */
const struct rules *rival_most_telling(const struct rival_list *rivals,
                                       const struct case_result *result);

/* compare.c */

extern const struct mode compare_mode;
/* The rules in force are side 0, and their rivals side 1. */
extern const char *const side_names[2];

/* Against the usual rival, or else the most telling. */
void compare_open(struct app *app);
/* How the chosen run ends on that side; empty while that is not known. */
struct label compare_name_outcome(const struct app *app, int side);

/* compare_exhibit.c */

/* The leading run and its twin, as the boards have them. */
bool compare_exhibit(struct app *app, struct exhibit *exhibit, struct error *error);

/* differences.c */

/* What the other rules make of a run, laid over the board of those in force. */
void twin_draw_route(struct draw_list *list, const struct rules *rules, const struct run *twin);
void twin_draw_runner(struct draw_list *list, const struct timeline *twin, double time);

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
    struct rival_list rivals;
    const struct rules *rival; /* in Compare */
    bool overlaid;
    struct sprig_scroll differences;
};

/* The bundled rules of a puzzle, the contest's first; with NULL, of all. Returns their count. */
int rules_list_bundled(const struct puzzle *puzzle, const struct rules *list[RULES_MOST_OFFERED]);
