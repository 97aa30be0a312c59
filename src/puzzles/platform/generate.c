#include "generate/designer.h"

#include "base/number.h"
#include "generate/scatter.h"
#include "hedgehop/puzzles.h"
#include "puzzles/platform/landscape.h"
#include "puzzles/platform/place_markers.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char separators[] = " \t\r\n/,;";

static int goal_named(char letter)
{
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        if (platform_goals[goal].symbol == toupper((unsigned char)letter))
            return goal;
    return -1;
}

/* Returns the text after a brother's name and goals, or NULL when it does not start with him. */
static const char *parse_brother(const char *text, enum brother brother, unsigned *goals)
{
    const char *name = platform_brothers[brother].name;
    text += strspn(text, separators);
    if (strncasecmp(text, name, strlen(name)) != 0)
        return NULL;
    text += strlen(name);
    for (int goal; (goal = goal_named(*text)) >= 0 || *text == ' '; text++)
        if (goal >= 0)
            *goals |= 1U << goal;
    return text + strspn(text, separators);
}

bool generate_parse_answer(struct generate_request *request, const char *text, struct error *error)
{
    struct platform_answer answer = {0};
    const char *rest = text;
    for (enum brother brother = 0; rest && brother < BROTHER_COUNT; brother++)
        rest = parse_brother(rest, brother, &answer.goals[brother]);
    if (!rest || *rest != '\0')
        return error_set(error,
                         "the answer is '%s'; expected each brother and his goals, as in "
                         "'HOP T/SKIP/JUMP CFT'",
                         text);
    request->has_goals = true;
    request->goals = answer;
    return true;
}

static bool check(const struct generate_request *request, struct error *error)
{
    const int width = request->width, height = request->height;
    if (int_min(width, height) < 1 || int_max(width, height) > PLATFORM_CONTEST_SIDE)
        return error_set(error, "the size is %d x %d; the contest allows 1 to %d cells a side",
                         width, height, PLATFORM_CONTEST_SIDE);
    if (width * height < BROTHER_COUNT + GOAL_COUNT)
        return error_set(error, "%d x %d cells cannot hold three brothers and three goals", width,
                         height);
    return true;
}

/* Everyone gets something, every goal is got, and the brothers differ. */
static struct platform_answer lively_answer(struct rng *rng)
{
    const unsigned hop = (unsigned)rng_between(rng, 1, ALL_GOALS);
    const unsigned skip = (unsigned)rng_between(rng, 1, ALL_GOALS - 1);
    const unsigned jump =
        rng_chance(rng, 60) ? ALL_GOALS : (unsigned)rng_between(rng, 1, ALL_GOALS);
    return (struct platform_answer){{hop, skip, jump | (ALL_GOALS & ~(hop | skip))}};
}

/* When no places give the answer, any will do as a start for nudging. */
static void place_anyhow(struct grid *grid, struct rng *rng)
{
    for (size_t i = 0; i < platform_puzzle.tile_count; i++) {
        const struct tile *tile = &platform_puzzle.tiles[i];
        while (tile->role != TILE_TERRAIN && grid_find(grid, tile->symbol).x < 0) {
            const struct point at = scatter_point(rng, grid);
            if (tile_is_terrain(&platform_puzzle, grid_get(grid, at)))
                grid_set(grid, at, tile->symbol);
        }
    }
}

/* Hopes sink as the attempts go by: first for long routes, then for a ladder, then for any move. */
static bool is_pleasing(const struct grid *grid, int merit, int attempt)
{
    enum { PATIENCE = 60, LAST_HOPE = 120 };
    const int hoped_for = int_clamp((grid->width + grid->height) / 5, 2, 14);
    if (attempt < PATIENCE && grid_find(grid, PLATFORM_LADDER).x < 0)
        return false;
    return merit >=
           int_max(hoped_for - hoped_for * attempt / PATIENCE, attempt < LAST_HOPE ? 2 : 0);
}

static bool draft(const struct generate_request *request, int attempt, struct rng *rng,
                  struct grid *grid, bool *pleasing, struct error *error)
{
    const struct platform_answer answer = request->has_goals ? request->goals : lively_answer(rng);
    landscape_draw(grid, rng_below(rng, int_min(1 + 6 * attempt, 100)), rng);
    int merit;
    if (!casting_place(grid, &answer, rng, &merit, error))
        return false;
    if (merit == CASTING_FAILED)
        place_anyhow(grid, rng);
    *pleasing = is_pleasing(grid, merit, attempt);
    return true;
}

static bool miss(const struct generate_request *request, const struct grid *grid, int *wrong,
                 struct error *error)
{
    *wrong = 0;
    if (!request->has_goals)
        return true;
    struct platform_answer answer;
    if (!platform_find_answer(&platform_contest_rules, grid, &answer, error))
        return false;
    for (enum brother brother = 0; brother < BROTHER_COUNT; brother++)
        *wrong += __builtin_popcount(answer.goals[brother] ^ request->goals.goals[brother]);
    return true;
}

const struct designer level_designer = {28, 16, check, draft, miss};
