/* Pieces of the sentences that explanations and play share. */
#pragma once

#include "core/words.h"
#include "hedgehop/puzzle.h"

/* "3 moves", "1 step" */
struct label words_count(size_t count, const char *noun);
/* What goes before an item of a list like "A, B and C". */
const char *words_separator(size_t index, size_t count);

/* From a bit for each actor, appends "Skip and Jump". */
void words_append_actors(struct buffer *out, const struct rules *rules, unsigned actors);

/* A move whichever way it goes: "long jump". */
struct label words_move_kind(const struct rules *rules, int move);

/* Room for the names of all the actors or all the goals, and the words between them. */
struct name_list {
    char text[(RULES_MOST_ACTORS + RULES_MOST_GOALS) * LABEL_SIZE];
};

/* "Skip and Jump have", "Jump has" */
struct name_list words_move_owners(const struct rules *rules, int move);
/* From a bit for each goal: "the Cup and the Flag". */
struct name_list words_goal_list(const struct rules *rules, unsigned goals);
