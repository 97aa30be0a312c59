#include "puzzles/maze/walk.h"

#include "os/job.h"

struct walker walker_enter(const struct maze_rules *rules, const struct grid *grid,
                           const struct sight *sight, struct point entrance)
{
    struct walker walker = {
        .grid = grid,
        .sight = sight,
        .at = entrance,
        .heading = maze_inward(grid, entrance),
        .outcome = OUTCOME_UNREACHED,
        .rules = rules,
    };
    const bool blocked = maze_is_blocked(grid, entrance);
    if (sight_includes(sight, entrance) && (!blocked || rules->sight == SIGHT_THROUGH_WALLS))
        walker.outcome = OUTCOME_REACHED;
    else if (blocked)
        walker.outcome = OUTCOME_BLOCKED;
    return walker;
}

bool walker_go(struct walker *walker, enum direction direction)
{
    const struct point next = point_step(walker->at, direction);
    if (!grid_contains(walker->grid, next)) {
        walker->outcome = OUTCOME_LOST;
        return false;
    }
    walker->at = next;
    walker->heading = direction;
    if (sight_includes(walker->sight, next))
        walker->outcome = OUTCOME_REACHED;
    else if (grid_get(walker->grid, next) == MAZE_ENTRANCE)
        walker->outcome = OUTCOME_LEFT;
    return true;
}

static bool same_step(struct step a, struct step b)
{
    return point_equal(a.to, b.to) && a.move == b.move;
}

bool walker_advance(struct walker *walker)
{
    if (walker->outcome != OUTCOME_UNREACHED)
        return false;
    const enum direction way =
        maze_next_way(walker->rules, walker->grid, walker->at, walker->heading);
    if (way == MAZE_NO_WAY)
        walker->outcome = OUTCOME_STUCK;
    if (way == MAZE_NO_WAY || !walker_go(walker, way))
        return false;
    const struct step step = {walker->at, (int)way};
    if (walker->steps > 0 && same_step(step, walker->marker))
        walker->outcome = OUTCOME_LOOPED;
    walker->steps++;
    if ((walker->steps & (walker->steps - 1)) == 0)
        walker->marker = step;
    return true;
}

bool walker_finds_goal(struct walker walker)
{
    while (walker_advance(&walker))
        continue;
    return walker.outcome == OUTCOME_REACHED;
}

/* Ends the run with the first step that repeats another. */
static void trim_loop(struct run *run)
{
    size_t length = 1, first = 0;
    const struct step *last = &run->steps[run->step_count - 1];
    while (!same_step(*(last - length), *last))
        length++;
    while (!same_step(run->steps[first], run->steps[first + length]))
        first++;
    run->step_count = first + length + 1;
}

bool walk_record(const struct maze_rules *rules, const struct grid *grid, const struct sight *sight,
                 struct point entrance, struct run *run, struct error *error)
{
    *run = (struct run){.start = entrance};
    struct walker walker = walker_enter(rules, grid, sight, entrance);
    while (walker_advance(&walker)) {
        if (!job_goes_on(run->step_count, error) ||
            !run_append(run, (struct step){walker.at, (int)walker.heading}, error)) {
            run_free(run);
            return false;
        }
    }
    if (walker.outcome == OUTCOME_LOOPED)
        trim_loop(run);
    run->outcome = walker.outcome;
    run->moves = run->step_count;
    return true;
}
