/* A third puzzle, with only the tables that every puzzle must have: can a rook, going one square
 * at a time, get past the pawns to the crown? It is also the example in docs/architecture.md. */
#include "core/solver.h"
#include "core/text/dialect.h"
#include "draw/look.h"

enum { PAWN = 'p', EMPTY = '_', ROOK = 'R', CROWN = 'K' };

extern const struct puzzle rook_puzzle;

static const struct rules rook_rules = {
    .puzzle = &rook_puzzle,
    .name = "The Rook's Errand",
    .tile_count = 4,
    .tiles = {{PAWN, TILE_TERRAIN, "Pawn"},
              {EMPTY, TILE_TERRAIN, "Empty"},
              {ROOK, TILE_ACTOR, "Rook"},
              {CROWN, TILE_GOAL, "Crown"}},
    .actor_count = 1,
    .actors = {{ROOK, "Rook", "rook"}},
    .goal_count = 1,
    .goals = {{CROWN, "Crown", "K"}},
    .move_count = 4,
    .moves = {{"up", "Up", .actors = 1, .cell_count = 1, .cells = {{0, -1}}},
              {"right", "Right", .actors = 1, .cell_count = 1, .cells = {{1, 0}}},
              {"down", "Down", .actors = 1, .cell_count = 1, .cells = {{0, 1}}},
              {"left", "Left", .actors = 1, .cell_count = 1, .cells = {{-1, 0}}}},
};

static const struct rules *contest_rules(void)
{
    return &rook_rules;
}

/* The fewest moves from the square that holds `tile` to each other. */
static int32_t *search_from(const struct level *level, char tile, struct error *error)
{
    const struct rules *rules = level_rules(level);
    const struct grid *grid = &level->grid;
    int32_t *distance = distances_create(grid, error);
    const struct point start = grid_find(grid, tile);
    if (!distance || start.x < 0)
        return distance;
    struct point *queue = malloc(grid_area(grid) * sizeof *queue);
    if (!queue) {
        free(distance);
        error_no_memory(error);
        return NULL;
    }
    queue[0] = start;
    distance[grid_index(grid, start)] = 0;
    for (size_t next = 0, count = 1; next < count; next++) {
        for (int move = 0; move < rules->move_count; move++) {
            const struct point to = point_add(queue[next], move_offset(&rules->moves[move]));
            if (grid_contains(grid, to) && grid_get(grid, to) != PAWN &&
                distance[grid_index(grid, to)] == DISTANCE_NONE) {
                distance[grid_index(grid, to)] = distance[grid_index(grid, queue[next])] + 1;
                queue[count++] = to;
            }
        }
    }
    free(queue);
    return distance;
}

static int32_t *distances(const struct level *level, int actor, struct error *error)
{
    return search_from(level, level_rules(level)->actors[actor].symbol, error);
}

/* Every move can be taken back, so he goes downhill by the distances from the crown. */
static bool find_route(const struct level *level, const int32_t *to_go, struct run *run,
                       struct error *error)
{
    const struct grid *grid = &level->grid;
    struct point at = run->start;
    if (at.x < 0 || to_go[grid_index(grid, at)] == DISTANCE_NONE)
        return true;
    for (int move = 0; to_go[grid_index(grid, at)] > 0; move = (move + 1) % rook_rules.move_count) {
        const struct point to = point_add(at, move_offset(&level_rules(level)->moves[move]));
        if (!grid_contains(grid, to) ||
            to_go[grid_index(grid, to)] != to_go[grid_index(grid, at)] - 1)
            continue;
        if (!run_append(run, (struct step){to, move}, error))
            return false;
        at = to;
    }
    run->moves = run->step_count;
    run->outcome = OUTCOME_REACHED;
    return true;
}

static bool solve(const struct level *level, struct solution *solution, struct error *error)
{
    struct run *run = malloc(sizeof *run);
    *solution = (struct solution){.runs = run, .run_count = run != NULL};
    if (!run)
        return error_no_memory(error);
    *run = (struct run){.outcome = OUTCOME_UNREACHED, .start = grid_find(&level->grid, ROOK)};
    int32_t *to_go = search_from(level, CROWN, error);
    bool ok = to_go && find_route(level, to_go, run, error);
    free(to_go);
    buffer_puts(&solution->answer, run->outcome == OUTCOME_REACHED ? "CROWNED\n" : "STUCK\n");
    ok = ok && buffer_check(&solution->answer, error);
    if (!ok)
        solution_free(solution);
    return ok;
}

const struct puzzle rook_puzzle = {
    .name = "rook",
    .noun = "board",
    .title = "The Rook's Errand",
    .unit = "move",
    .min_side = 2,
    .wall = PAWN,
    .clear = EMPTY,
    .contest_rules = contest_rules,
    .solver = &(const struct solver){.solve = solve, .distances = distances},
    .dialect = &(const struct dialect){0},
    .look = &(const struct look){.emblem = ROOK},
};
