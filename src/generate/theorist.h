/* What the judge needs from a puzzle to work out which rules a program follows: the rules near the
 * right ones, cases that tell two sets of rules apart, and their differences in words. */
#pragma once

#include "draw/lessons.h"
#include "generate/cases.h"

/* The lines of an answer are fitted one by one. Bit i of a set of them stands for line i. */
enum { ANSWER_MOST_LINES = RULES_MOST_ACTORS };

/* One step away from the right rules: a change to them, or a habit, which is something that
 * programs do and no rules file can say. */
struct change {
    unsigned lines; /* it is made for these; any of them may be left out, unless it is shared */
    bool is_shared;
    /* These mean what the puzzle likes. */
    int kind; /* not negative */
    move_set moves;
    struct point cell;
    unsigned value;
    struct point other;

    bool is_habit;
    bool is_slow;   /* to predict */
    bool is_latent; /* it only settles what follows from another habit, and is not worth telling */
};

/* {0} is empty. Running out of memory is sticky, as in a buffer. */
struct change_list {
    struct change *items;
    size_t count, capacity;
    bool failed;
};

void change_list_add(struct change_list *list, struct change change);

/* One way in which a program's rules differ from the right ones. */
struct difference {
    struct buffer sentence;
    bool is_known;             /* a known mistake says as much */
    struct label title;        /* of the pictures; empty when there are none */
    struct lesson ruled, made; /* as it should be, and as the program has it */
    const char *legend;        /* for pictures in text: what '@', 'o' and '*' stand for */
};

/* {0} is empty. */
struct difference_list {
    struct difference *items;
    size_t count, capacity;
};

/* Adds an empty one. NULL on failure. */
struct difference *difference_add(struct difference_list *list, struct error *error);
void difference_list_free(struct difference_list *list);
/* Makes one of a difference's pictures: a clear grid with no marks, and a run with no steps. */
bool difference_start_picture(struct lesson *picture, const struct rules *rules, struct point size,
                              int actor, struct point start, struct error *error);

/* What a line of an answer says, as a number. */
typedef uint64_t line_value;
#define LINE_UNREADABLE UINT64_MAX

struct theorist {
    size_t rules_size; /* of the puzzle's own struct */
    /* The known mistakes that are changes to the rules. The rest, such as a negative index that
     * wraps around, are quirks: only level_answer_mistaken() can follow them. */
    mistake_set mistakes_of_rule;

    /* Lists the one-step changes, the likeliest first. Some may alter no answer. */
    void (*list_changes)(const struct rules *right, struct change_list *list);
    /* Overwrites `rules` with the right ones and those of these mistakes that are no quirks. */
    void (*copy_mistaken)(const struct rules *right, mistake_set mistakes, struct rules *rules);
    /* Changes such a copy. False when there is nothing to change, or no room. */
    bool (*apply)(const struct rules *right, const struct change *change, struct rules *rules);

    /* The same for habits. Rules that have any are good only for predict(). */
    void (*list_habits)(const struct rules *right, struct change_list *list);
    bool (*add_habit)(const struct rules *right, const struct change *habit, struct rules *rules);
    /* Appends a sentence or two. */
    void (*tell_habit)(const struct rules *right, const struct change *habit, struct buffer *out);

    /* Reads a line, up to its newline. LINE_UNREADABLE unless it is in the contest's form. */
    line_value (*read_line)(const struct rules *right, int line, const char *text);
    /* It is called a million times for one program, mostly with small cases. */
    bool (*predict)(const struct rules *rules, const struct grid *grid, int line, line_value *value,
                    struct error *error);
    /* Draws a legal case, as small as may be, that stands a good chance of getting different lines
     * from the two. `attempt` counts those that did not. The caller frees the grid, which is left
     * empty if the draw came to nothing. */
    bool (*draw_witness)(const struct rules *one, const struct rules *other, int line, int attempt,
                         struct rng *rng, struct grid *grid, struct error *error);

    /* Adds the ways in which `followed` differs on these lines, as far as a rules file could tell
     * them. The pictures borrow both rules. */
    bool (*compare)(const struct rules *right, const struct rules *followed, unsigned lines,
                    struct difference_list *list, struct error *error);

    /* For a line that nothing explains: the ways that a value is wrong, as the puzzle's bits. */
    unsigned (*sort_error)(line_value right, line_value said);
    /* Given all the ways that a line was ever wrong, completes "Each of its wrong answers ...".
     * NULL if they have nothing in common. */
    const char *(*tell_trend)(unsigned errors);
};

static inline int answer_line_count(const struct rules *rules)
{
    return rules->actor_count > 0 ? rules->actor_count : 1;
}

static inline unsigned answer_all_lines(const struct rules *rules)
{
    return (1U << answer_line_count(rules)) - 1;
}
