#include "puzzles/maze/walk.h"

struct walker walker_enter(const struct maze_rules *rules, const struct grid *grid,
                           const struct sight *sight, struct point entrance)
{
    struct walker walker = {grid, sight, entrance, maze_inward(grid, entrance), OUTCOME_UNREACHED,
                            rules};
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

bool walker_advance(struct walker *walker)
{
    return walker->outcome == OUTCOME_UNREACHED &&
           walker_go(walker,
                     maze_next_way(walker->rules, walker->grid, walker->at, walker->heading));
}

bool walker_finds_goal(struct walker walker)
{
    while (walker_advance(&walker))
        continue;
    return walker.outcome == OUTCOME_REACHED;
}

bool walk_record(const struct maze_rules *rules, const struct grid *grid, const struct sight *sight,
                 struct point entrance, struct run *run, struct error *error)
{
    *run = (struct run){.start = entrance};
    struct walker walker = walker_enter(rules, grid, sight, entrance);
    while (walker_advance(&walker)) {
        if (!run_append(run, (struct step){walker.at, (int)walker.heading}, error)) {
            run_free(run);
            return false;
        }
    }
    run->outcome = walker.outcome;
    run->moves = run->step_count;
    return true;
}
