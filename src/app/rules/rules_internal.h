/* What the files of this folder share. */
#pragma once

#include "app/rules/rules.h"
#include "app/shell/app.h"

enum { RULES_MOST_OFFERED = 24 };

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
/* `laid_over` adds the runners and routes under the other rules, and may be NULL. */
void compare_draw_board(struct canvas *canvas, const struct scene *scene,
                        const struct rules_comparison *laid_over, struct draw_list *list);

/* compare_exhibit.c */

/* The chosen runs and their twins, as the boards have them. */
bool compare_exhibit(struct app *app, struct exhibit *exhibit, struct error *error);

/* rules.c */

struct rules_parts {
    struct rival_list rivals;
    bool overlaid;
};

/* The bundled rules of a puzzle, the contest's first; with NULL, of all. Returns their count. */
int rules_list_bundled(const struct puzzle *puzzle, const struct rules *list[RULES_MOST_OFFERED]);
