/* Repairs in words. */
#include "base/array.h"
#include "explain/failure.h"
#include "explain/repair.h"
#include "explain/words.h"
#include "puzzles/maze/rules.h"
#include "puzzles/platform/platform.h"

#include <ctype.h>

enum { MOST_LISTED = 4 };

static const struct deed {
    char tile; /* that the cell becomes */
    const char *verb, *article, *noun;
} deeds[] = {
    {PLATFORM_CLEAR, "remove", "the", "platform"},
    {PLATFORM_LADDER, "put", "a", "ladder"},
    {MAZE_OPEN, "cut", "the", "hedge"},
    {MAZE_WALL, "plant", "a", "hedge"},
};

static size_t count_changes(const struct repair *repair, char tile)
{
    size_t count = 0;
    for (size_t i = 0; i < repair->change_count; i++)
        count += repair->changes[i].tile == tile;
    return count;
}

static void tell_deed(const struct repair *repair, const struct deed *deed, size_t count,
                      enum wording wording, struct buffer *out)
{
    if (count == 1)
        buffer_printf(out, "%s %s %s at ", deed->verb, deed->article, deed->noun);
    else
        buffer_printf(out, "%s %s, at ", deed->verb, words_count(count, deed->noun).text);
    const size_t listed = wording == WORDING_BRIEF && count > MOST_LISTED ? MOST_LISTED - 1 : count;
    for (size_t i = 0, told = 0; told < listed; i++)
        if (repair->changes[i].tile == deed->tile)
            buffer_printf(out, "%s%s", words_separator(told++, count),
                          words_cell(repair->changes[i].at).text);
    if (listed < count)
        buffer_printf(out, " and %zu more cells", count - listed);
}

static void tell_changes(const struct repair *repair, enum wording wording, struct buffer *out)
{
    const size_t start = out->size;
    for (size_t i = 0; i < COUNT_OF(deeds); i++) {
        const size_t count = count_changes(repair, deeds[i].tile);
        if (count == 0)
            continue;
        buffer_puts(out, out->size > start ? ", and " : "");
        tell_deed(repair, &deeds[i], count, wording, out);
    }
    if (out->size > start)
        out->data[start] = (char)toupper((unsigned char)out->data[start]);
    buffer_putc(out, '.');
}

static bool has_terrain_below(const struct level *level, struct point at)
{
    while (++at.y < level->grid.height)
        if (puzzle_tile(level->puzzle, grid_get(&level->grid, at))->role == TILE_TERRAIN)
            return true;
    return false;
}

/* The search for a route is complete, so only the cells that it may not change can be to blame. */
static const char *why_no_route(const struct level *level, struct point start)
{
    if (start.y == level->grid.height - 1)
        return "No change of terrain can help: he starts in the bottom row, so there is no room "
               "for a tile to stand on. Move him higher.";
    if (!has_terrain_below(level, start))
        return "No change of terrain can help: every cell under him has a brother or a goal in "
               "it, so there is no room for a tile to stand on. Move him, or one of them.";
    return "No change of terrain can help: he would need a ladder where a brother or a goal is, "
           "even with ladders everywhere else. Move a brother or a goal.";
}

static const char *why_none(const struct question *question)
{
    const struct run *run = question_run(question);
    if (run->start.x < 0 || question_goal(question).x < 0)
        return "No change of terrain can help: add what is missing.";
    if (question->level->puzzle->id == PUZZLE_PLATFORM)
        return why_no_route(question->level, run->start);
    if (maze_is_corner(&question->level->grid, run->start))
        return "No change inside the rim can help: a corner has only the rim beside it. Move the "
               "entrance out of the corner.";
    if (exit_follows_entrance(&question->level->grid, run->start))
        return "No change inside the rim can help: his first step puts another entrance on his "
               "right, and he leaves by it before he is in the goal's row or column. Move one of "
               "the two.";
    return "No repair was found that leaves the rim and the goal alone.";
}

void repair_describe(const struct repair *repair, const struct question *question,
                     enum wording wording, struct buffer *out)
{
    if (repair->change_count == 0) {
        buffer_puts(out, why_none(question));
        return;
    }
    const struct puzzle *puzzle = repair->level.puzzle;
    const struct run *run = &repair->solution.runs[question->run_index];
    const struct label length = words_count(run->moves, puzzle->unit);
    tell_changes(repair, wording, out);
    if (puzzle->id == PUZZLE_MAZE && run->moves == 0)
        buffer_puts(out, " He then sees the goal from the entrance.");
    else if (puzzle->id == PUZZLE_MAZE)
        buffer_printf(out, " He then sees the goal after %s.", length.text);
    else if (run->moves == 0)
        buffer_printf(out, " He then falls onto the %s.", platform_goals[run->goal].name);
    else
        buffer_printf(out, " He then reaches the %s in %s.", platform_goals[run->goal].name,
                      length.text);
}

/* Whether another run than the question's has turned from failure to success, or the reverse. */
static bool has_turned(const struct repair *repair, const struct question *question, size_t index,
                       bool to_success)
{
    const bool before = question->solution->runs[index].outcome == OUTCOME_REACHED;
    const bool after = repair->solution.runs[index].outcome == OUTCOME_REACHED;
    return index != question->run_index && after == to_success && before != after;
}

static void tell_brothers(const struct repair *repair, const struct question *question, bool gains,
                          struct buffer *out)
{
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++) {
        unsigned goals = 0;
        for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
            if (has_turned(repair, question, platform_run_index(brother, goal), gains))
                goals |= 1U << goal;
        if (goals != 0)
            buffer_printf(out, "%s %s %s. ", platform_brothers[brother].name,
                          gains ? "also gains" : "loses", words_goals(goals).text);
    }
}

static void tell_entrances(const struct repair *repair, const struct question *question, bool gains,
                           struct buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < repair->solution.run_count; i++)
        count += has_turned(repair, question, i, gains);
    if (count == 0)
        return;
    if (count > MOST_LISTED) {
        buffer_printf(out, "%zu other entrances", count);
    } else {
        buffer_puts(out, count == 1 ? "Entrance " : "Entrances ");
        for (size_t i = 0, told = 0; told < count; i++)
            if (has_turned(repair, question, i, gains))
                buffer_printf(out, "%s%zu", words_separator(told++, count), i + 1);
    }
    buffer_printf(out, " %s find%s the goal. ", gains ? "then also" : "no longer",
                  count == 1 ? "s" : "");
}

void repair_describe_effects(const struct repair *repair, const struct question *question,
                             struct buffer *out)
{
    const size_t start = out->size;
    const bool is_maze = repair->level.puzzle->id == PUZZLE_MAZE;
    (is_maze ? tell_entrances : tell_brothers)(repair, question, true, out);
    (is_maze ? tell_entrances : tell_brothers)(repair, question, false, out);
    if (out->size > start)
        buffer_truncate(out, out->size - 1); /* the space after the last sentence */
    else
        buffer_puts(out, "Nothing else in the answer changes.");
}
