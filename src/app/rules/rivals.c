/* The rules that those in force can be compared with, and which of them to show first. */
#include "app/rules/rules_internal.h"

#include "core/rulebook.h"
#include "explain/words.h"

#include <stdlib.h>
#include <string.h>

/* A larger case is not solved once for each move while the user waits. */
enum { MOST_CELLS_TRIED = 1 << 16 };

static bool has_actors_of(const struct rules *rules, const struct rules *other)
{
    for (int i = 0; i < other->actor_count; i++)
        if (!rules_tile(rules, other->actors[i].symbol))
            return false;
    return true;
}

const struct rules *rival_usual(const struct rules *own)
{
    const struct rules *contest = own->puzzle->contest_rules();
    const char *name = own->puzzle->rules_form->rival;
    if (own != contest)
        return has_actors_of(own, contest) ? contest : NULL;
    for (size_t i = 0; name && i < rules_bundled_count(); i++)
        if (strcmp(rules_bundled_name(i).text, name) == 0)
            return rules_store_bundled(i);
    return NULL;
}

static void offer(struct rival_list *rivals, const struct rules *rules)
{
    for (int i = 0; i < rivals->count; i++)
        if (rivals->items[i] == rules)
            return;
    if (rules && rivals->count < RIVALS_MOST)
        rivals->items[rivals->count++] = rules;
}

/* NULL when out of memory. */
static const struct rules *without_moves(const struct rules *own, const char *kind)
{
    const struct label name = label_format("Without %s", kind);
    struct rules *draft = malloc(own->puzzle->rulebook->size);
    if (!draft)
        return NULL;
    memcpy(draft, own, own->puzzle->rulebook->size);
    draft->name = name.text;
    for (int i = 0; i < own->move_count; i++)
        if (strcmp(words_move_kind(own, i).text, kind) == 0)
            draft->moves[i].actors = 0;
    struct error ignored;
    const struct rules *rules = rules_store_keep(rules_copy(draft, &ignored), &ignored);
    free(draft);
    return rules;
}

/* Whether it sets some actors apart from the others, as walking does not. */
static bool is_special(const struct rules *rules, const struct move_rule *move)
{
    const unsigned everyone = (1U << rules->actor_count) - 1;
    return !move->is_free && move->actors && (move->actors != everyone || everyone == 1);
}

/* The last moves are the least plain, so they come first. */
static void offer_without_each_move(struct rival_list *rivals, const struct rules *own)
{
    for (int i = own->move_count - 1; i >= 0 && own->actor_count > 0; i--)
        if (is_special(own, &own->moves[i]))
            offer(rivals, without_moves(own, words_move_kind(own, i).text));
}

void rival_list_update(struct rival_list *rivals, const struct document *document,
                       const struct rules *chosen)
{
    const struct rules *own = document_rules(document), *bundled[RULES_MOST_OFFERED];
    const struct rules *saved = document_rules_origin(document)->rules;
    if (rivals->own != own) {
        *rivals = (struct rival_list){.own = own};
        offer_without_each_move(rivals, own);
        rivals->lesser_count = rivals->count;
    }
    rivals->count = rivals->lesser_count;
    const int count = rules_list_bundled(own->puzzle, bundled);
    for (int i = 0; i < count; i++)
        offer(rivals, bundled[i] == own ? NULL : bundled[i]);
    offer(rivals, saved == own ? NULL : saved);
    offer(rivals, chosen);
}

/* The most that a run of the case changes under rules with the same actors and goals. */
static enum run_difference measure(const struct case_result *result, const struct rules *rules)
{
    const struct level level = {result->level.puzzle, result->level.grid, rules};
    enum run_difference most = RUNS_SAME;
    struct solution other;
    struct error ignored;
    if (!level_solve(&level, &other, &ignored))
        return most;
    for (size_t i = 0; i < other.run_count; i++) {
        const enum run_difference each = runs_difference(&result->solution.runs[i], &other.runs[i]);
        most = each > most ? each : most;
    }
    solution_free(&other);
    return most;
}

const struct rules *rival_most_telling(const struct rival_list *rivals,
                                       const struct case_result *result)
{
    const bool can_try = result && grid_area(&result->level.grid) <= MOST_CELLS_TRIED;
    const struct rules *best = rivals->count > 0 ? rivals->items[0] : rivals->own;
    enum run_difference most = RUNS_SAME;
    for (int i = 0; can_try && i < rivals->lesser_count && most != RUNS_DIFFER_IN_ANSWER; i++) {
        const enum run_difference difference = measure(result, rivals->items[i]);
        if (difference > most) {
            most = difference;
            best = rivals->items[i];
        }
    }
    return best;
}
