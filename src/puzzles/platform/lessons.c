/* The brothers' moves in pictures, each made from the move's cells and needs. */
#include "draw/lessons.h"

#include "base/number.h"
#include "base/text.h"
#include "puzzles/platform/platform.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 5 };

struct move_frame {
    int width, height;
    struct point start;
};

/* The move is centred, and keeps above the last row, which is the ground. */
static struct move_frame frame_of(const struct move_rule *move)
{
    const bool needs_room_below = !(move->needs & (STANCE_HELD | STANCE_IN_LADDER));
    int left = 0, right = 0, top = 0, bottom = needs_room_below;
    for (int i = 0; i < move->cell_count; i++) {
        left = int_min(left, move->cells[i].x);
        right = int_max(right, move->cells[i].x);
        top = int_min(top, move->cells[i].y);
        bottom = int_max(bottom, move->cells[i].y);
    }
    const int width = int_max(right - left + 1, LEAST_SIDE);
    const int height = int_max(bottom - top + 2, LEAST_SIDE);
    return (struct move_frame){
        width, height, {(width - 1 - left - right) / 2, height - 2 - bottom}};
}

static void hang_ladder(struct grid *grid, struct point foot)
{
    for (; foot.y >= 0; foot.y--)
        grid_set(grid, foot, PLATFORM_LADDER);
}

/* Holds him at `at`: on a pillar or, where the move needs the cell below, in a ladder. */
static void support(struct lesson *lesson, struct point start, struct point at)
{
    struct grid *grid = &lesson->level.grid;
    const struct platform_rules *rules = platform_rules_of(&lesson->level);
    if (platform_is_held(rules, grid, at))
        return;
    for (struct point below = {at.x, at.y + 1};
         grid_contains(grid, below) && !lesson->marks[grid_index(grid, below)] &&
         !point_equal(below, start);
         below.y++)
        grid_set(grid, below, PLATFORM_SOLID);
    if (!platform_is_held(rules, grid, at))
        hang_ladder(grid, at);
}

/* What the move needs at its start, and something to hold him at its end. */
static void build_terrain(struct lesson *lesson, const struct move_rule *move, struct point start)
{
    struct grid *grid = &lesson->level.grid;
    grid_set(grid, (struct point){start.x, grid->height - 1}, PLATFORM_SOLID);
    if (move->needs & (STANCE_IN_LADDER | STANCE_ABOVE_LADDER))
        hang_ladder(grid, (struct point){start.x, grid->height - 2});
    else if (move->needs & STANCE_HELD)
        support(lesson, start, start);
    support(lesson, start, point_add(start, move_offset(move)));
}

static bool add_move(struct lesson_list *list, const struct rules *rules, int index,
                     struct label title, struct error *error)
{
    const struct move_rule *move = &rules->moves[index];
    const struct move_frame frame = frame_of(move);
    struct lesson *lesson = lesson_add(list, rules, frame.width, frame.height, error);
    if (!lesson)
        return false;
    lesson->title = title;
    lesson->actors = move->actors;
    lesson->shows_actor = true;
    lesson->marks = calloc(grid_area(&lesson->level.grid), sizeof *lesson->marks);
    lesson->solution.runs = calloc(1, sizeof *lesson->solution.runs);
    if (!lesson->marks || !lesson->solution.runs)
        return error_no_memory(error);
    for (int i = 0; i < move->cell_count; i++)
        lesson->marks[grid_index(&lesson->level.grid, point_add(frame.start, move->cells[i]))] = 1;
    build_terrain(lesson, move, frame.start);

    /* The first brother who has the move shows it. */
    struct run *run = &lesson->solution.runs[lesson->solution.run_count++];
    *run = (struct run){
        .actor = __builtin_ctz(move->actors), .outcome = OUTCOME_UNREACHED, .start = frame.start};
    return run_append(run, (struct step){point_add(frame.start, move_offset(move)), index}, error);
}

static bool are_mirror_images(const struct move_rule *a, const struct move_rule *b)
{
    bool same = a->actors == b->actors && a->needs == b->needs && a->cell_count == b->cell_count;
    for (int i = 0; same && i < a->cell_count; i++)
        same = a->cells[i].x == -b->cells[i].x && a->cells[i].y == b->cells[i].y;
    return same;
}

/* True too of a move that is its own mirror image. */
static bool works_both_ways(const struct rules *rules, const struct move_rule *move)
{
    for (int i = 0; i < rules->move_count; i++)
        if (are_mirror_images(move, &rules->moves[i]))
            return true;
    return false;
}

/* "Hop right" stands for its mirror image too, as "Hop". */
static struct label name_both_ways(const struct move_rule *move)
{
    static const char side[] = " right";
    const size_t cut = text_ends_with(move->name, side) ? strlen(side) : 0;
    return label_format("%.*s", (int)(strlen(move->name) - cut), move->name);
}

static void tell_details(const struct platform_rules *rules, struct buffer *out)
{
    buffer_printf(out,
                  "He %s stand on top of a ladder%s. He reaches a goal by ending a move in its "
                  "cell, %s. Each goal is tried afresh from his start. The top and the sides are "
                  "closed, and brothers never block each other.",
                  rules->ladder_top_holds ? "can" : "cannot",
                  rules->goal_holds ? ", and he can stand on a goal" : "",
                  rules->goals_count_mid_fall ? "even in mid-fall" : "but not while he is falling");
}

static bool make(const struct rules *rules, struct lesson_list *list, struct error *error)
{
    bool all_both_ways = true, moves_in_air = false;
    for (int i = 0; i < rules->move_count; i++) {
        const struct move_rule *move = &rules->moves[i];
        const bool both_ways = works_both_ways(rules, move);
        if (!move->actors || (both_ways && move_offset(move).x < 0))
            continue;
        all_both_ways &= both_ways;
        moves_in_air |= !move->is_free && move->needs & STANCE_FALLING;
        if (!add_move(list, rules, i,
                      both_ways ? name_both_ways(move) : label_format("%s", move->name), error))
            return false;
    }
    buffer_printf(&list->introduction,
                  "A brother moves only while he is on a ladder or a platform%s; otherwise he "
                  "falls, and under the last row is a %s. The tinted cells must be free of "
                  "platforms.%s",
                  moves_in_air ? ", or has a move for mid-air" : "",
                  as_platform_rules(rules)->bottom_edge_holds ? "floor" : "pit",
                  all_both_ways ? " Each move works to the left too." : "");
    tell_details(as_platform_rules(rules), &list->details);
    return true;
}

const struct lessons platform_lessons = {
    .title = "The brothers' moves",
    .invitation = "Point at one to see it made.",
    .answer_means =
        "Each has moves of his own. HOP CFT means that Hop reaches Cup, Flag and Treasure.",
    .make = make,
};
