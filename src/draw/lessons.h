/* A puzzle's rules in pictures: small levels, each with a run to show and a few words. They are
 * made from the rules, and hold nothing of the window's. */
#pragma once

#include "hedgehop/puzzle.h"

struct lesson {
    struct label title;
    struct label words; /* empty where `actors` says it all */
    unsigned actors;    /* a bit for each who has the move on show */

    struct level level;
    struct solution solution;
    size_t run;       /* the one to show */
    uint8_t *marks;   /* NULL, or a flag for each cell, set where it is to be tinted */
    bool shows_actor; /* at his start, as the level has no tile of his */
};

enum { LESSONS_MOST = RULES_MOST_MOVES };

struct lesson_list {
    struct buffer introduction;
    struct buffer details; /* the rest of what one must know to solve a case on paper */
    struct lesson items[LESSONS_MOST];
    int count;
};

struct lessons {
    const char *title;        /* of the help's tab */
    const char *invitation;   /* follows the introduction where the pictures can move */
    const char *answer_means; /* a line for the welcome page, under the puzzle's question */
    /* Fills a list that is {0}. Free it even after a failure. */
    bool (*make)(const struct rules *rules, struct lesson_list *list, struct error *error);
};

/* Adds a lesson whose level is all clear. NULL on failure. */
struct lesson *lesson_add(struct lesson_list *list, const struct rules *rules, int width,
                          int height, struct error *error);
void lesson_list_free(struct lesson_list *list);
