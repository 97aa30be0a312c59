#include "explain/search/log.h"

#include "base/array.h"
#include "base/number.h"
#include "explain/flood.h"
#include "explain/search/searcher.h"
#include "os/job.h"

#include <assert.h>
#include <stdlib.h>

enum { TURNS_A_REPORT = 4096, LONGEST_LINE = 1200 };

/* Entries are linked and never removed, so the stack of every turn can still be read. */
struct stack_entry {
    struct visit arrival;
    struct point rests;
    int32_t below;
};

struct recorder {
    struct search_log *log;
    int32_t found, stack_top;
    const struct progress *progress;
    struct error *error;
};

static const struct searcher *searcher_of(const struct search_log *log)
{
    return log->level->puzzle->searcher;
}

static size_t cell_of(const struct search_log *log, struct point at)
{
    return grid_index(&log->level->grid, at);
}

static bool is_free(const struct search_log *log, int move)
{
    return level_rules(log->level)->moves[move].is_free;
}

bool search_passes(const struct search_log *log, struct point at)
{
    return searcher_of(log)->passes && searcher_of(log)->passes(log->level, log->actor, at);
}

/* False when there is none. */
static bool find_free_step(const struct search_log *log, struct point at, struct step *step)
{
    struct step steps[RULES_MOST_MOVES];
    if (searcher_of(log)->moves(log->level, log->actor, at, steps) == 0 ||
        !is_free(log, steps[0].move))
        return false;
    *step = steps[0];
    return true;
}

/* Where he next has a choice, or is lost. */
static struct point resting_place(const struct search_log *log, struct point at)
{
    struct step step;
    while (search_passes(log, at) && find_free_step(log, at, &step))
        at = step.to;
    return at;
}

static struct visit visit_after(const struct search_log *log, int32_t from, struct step step)
{
    return (struct visit){step.to, from, log->visits[from].moves + !is_free(log, step.move),
                          step.move};
}

/* Recording */

/* Gives the cell its place in the order, unless it has one, and fills that in. */
static bool put_visit(struct recorder *recorder, struct visit visit)
{
    struct search_log *log = recorder->log;
    int32_t *index = &log->visit_of[cell_of(log, visit.at)];
    if (*index == SEARCH_NONE) {
        struct visit *visits =
            array_grow(log->visits, &log->visit_capacity, log->visit_count + 1, sizeof *visits);
        if (!visits)
            return error_no_memory(recorder->error);
        log->visits = visits;
        *index = (int32_t)log->visit_count++;
    }
    log->visits[*index] = visit;
    log->most_moves = int_max(log->most_moves, visit.moves);
    return true;
}

static void see(struct recorder *recorder, struct point at, int32_t turn)
{
    struct search_log *log = recorder->log;
    if (log->seen_in[cell_of(log, at)] != SEARCH_NONE)
        return;
    log->seen_in[cell_of(log, at)] = turn;
    if (search_passes(log, at))
        log->done_in[cell_of(log, at)] = turn;
    else
        recorder->found++;
}

static bool end_turn(struct recorder *recorder, int32_t visit)
{
    struct search_log *log = recorder->log;
    struct search_turn *turns =
        array_grow(log->turns, &log->turn_capacity, (size_t)log->last_turn + 1, sizeof *turns);
    if (!turns)
        return error_no_memory(recorder->error);
    log->turns = turns;
    turns[log->last_turn] = (struct search_turn){visit, recorder->found, recorder->stack_top};
    const double share = (double)log->last_turn / (double)grid_area(&log->level->grid);
    return log->last_turn % TURNS_A_REPORT != 0 ||
           keep_going(recorder->progress, share, recorder->error);
}

/* A free move costs nothing, so it is followed at once, and its cells join the same layer. */
static bool enqueue(struct recorder *recorder, struct visit visit)
{
    struct search_log *log = recorder->log;
    while (log->seen_in[cell_of(log, visit.at)] == SEARCH_NONE) {
        struct step step;
        if (!put_visit(recorder, visit))
            return false;
        see(recorder, visit.at, log->last_turn);
        if (!find_free_step(log, visit.at, &step))
            break;
        visit = visit_after(log, log->visit_of[cell_of(log, visit.at)], step);
    }
    return true;
}

/* A cell that waits already is pushed again, so that the search goes on from the newest. */
static bool push(struct recorder *recorder, struct visit visit)
{
    struct search_log *log = recorder->log;
    if (log->visit_of[cell_of(log, visit.at)] != SEARCH_NONE)
        return true;
    struct stack_entry *entries =
        array_grow(log->entries, &log->entry_capacity, log->entry_count + 1, sizeof *entries);
    if (!entries)
        return error_no_memory(recorder->error);
    log->entries = entries;
    const struct point rests = resting_place(log, visit.at);
    entries[log->entry_count] = (struct stack_entry){visit, rests, recorder->stack_top};
    recorder->stack_top = (int32_t)log->entry_count++;
    if (!search_passes(log, rests))
        see(recorder, rests, log->last_turn);
    return true;
}

static bool take(struct recorder *recorder, int32_t visit)
{
    struct search_log *log = recorder->log;
    const struct point at = log->visits[visit].at;
    assert(log->seen_in[cell_of(log, at)] != SEARCH_NONE);
    log->done_in[cell_of(log, at)] = ++log->last_turn;
    struct step steps[RULES_MOST_MOVES];
    const size_t count = searcher_of(log)->moves(log->level, log->actor, at, steps);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = log->order == SEARCH_BREADTH
                 ? enqueue(recorder, visit_after(log, visit, steps[i]))
                 : push(recorder, visit_after(log, visit, steps[count - 1 - i]));
    return ok && end_turn(recorder, visit);
}

static bool adopt_solver_order(struct recorder *recorder)
{
    const struct search_log *log = recorder->log;
    if (!searcher_of(log)->solver_order)
        return true;
    size_t count = 0;
    uint32_t *order =
        searcher_of(log)->solver_order(log->level, log->actor, &count, recorder->error);
    bool ok = order != NULL;
    for (size_t i = 0; ok && i < count; i++)
        ok = job_goes_on(i, recorder->error) &&
             put_visit(recorder, (struct visit){.at = grid_point(&log->level->grid, order[i])});
    free(order);
    return ok;
}

static bool go_breadth_first(struct recorder *recorder, struct visit start)
{
    const struct search_log *log = recorder->log;
    bool ok =
        adopt_solver_order(recorder) && enqueue(recorder, start) && end_turn(recorder, SEARCH_NONE);
    for (size_t i = 0; ok && i < log->visit_count; i++)
        ok = search_passes(log, log->visits[i].at) || take(recorder, (int32_t)i);
    return ok;
}

/* Makes the move of the entry on top, and takes the cell where he comes to rest if it is new. */
static bool pop(struct recorder *recorder)
{
    struct search_log *log = recorder->log;
    struct visit visit = log->entries[recorder->stack_top].arrival;
    recorder->stack_top = log->entries[recorder->stack_top].below;
    while (log->visit_of[cell_of(log, visit.at)] == SEARCH_NONE) {
        const int32_t index = (int32_t)log->visit_count;
        struct step step;
        if (!put_visit(recorder, visit))
            return false;
        if (!search_passes(log, visit.at))
            return take(recorder, index);
        see(recorder, visit.at, log->last_turn + 1);
        if (!find_free_step(log, visit.at, &step))
            break;
        visit = visit_after(log, index, step);
    }
    return true;
}

static bool go_depth_first(struct recorder *recorder, struct visit start)
{
    bool ok = push(recorder, start) && end_turn(recorder, SEARCH_NONE);
    while (ok && recorder->stack_top != SEARCH_NONE)
        ok = pop(recorder);
    return ok;
}

static bool trace_back(struct search_log *log, int goal, struct error *error)
{
    const struct level *level = log->level;
    const struct point at = grid_find(&level->grid, level_rules(level)->goals[goal].symbol);
    struct search_route *route = &log->routes[goal];
    *route = (struct search_route){
        SEARCH_NONE, {log->actor, goal, OUTCOME_UNREACHED, .start = log->visits[0].at}, NULL};
    if (at.x < 0 || log->visit_of[cell_of(log, at)] == SEARCH_NONE ||
        (searcher_of(log)->collects && !searcher_of(log)->collects(level, at)))
        return true;

    struct run *run = &route->run;
    const struct visit *end = &log->visits[log->visit_of[cell_of(log, at)]];
    for (const struct visit *visit = end; visit != log->visits; visit = &log->visits[visit->from])
        if (!run_append(run, (struct step){0}, error))
            return false;
    if (run->step_count > LONGEST_LINE && !(route->cells = calloc(grid_area(&level->grid), 1)))
        return error_no_memory(error);
    const struct visit *visit = end;
    for (size_t i = run->step_count; i-- > 0; visit = &log->visits[visit->from]) {
        run->steps[i] = (struct step){visit->at, visit->move};
        if (route->cells)
            route->cells[cell_of(log, visit->at)] = true;
    }
    run->outcome = OUTCOME_REACHED;
    run->moves = (size_t)end->moves;
    route->turn = log->done_in[cell_of(log, at)];
    return true;
}

bool search_log_record(struct search_log *log, const struct level *level, int actor,
                       enum search_order order, const struct progress *progress,
                       struct error *error)
{
    _Static_assert((int)SEARCH_NONE == (int)DISTANCE_NONE, "distances_create() fills the arrays");
    *log = (struct search_log){.level = level, .actor = actor, .order = order};
    if (!level->puzzle->searcher)
        return error_set(error, "a %s has no search to show", level->puzzle->noun);
    const struct visit start = {level->puzzle->searcher->start(level, actor), SEARCH_NONE, 0, 0};
    if (start.at.x < 0)
        return error_set(error, "there is nowhere to search from: %s is not in this %s",
                         rules_name_actor(level_rules(level), actor).text, level->puzzle->noun);
    log->visit_of = distances_create(&level->grid, error);
    log->seen_in = distances_create(&level->grid, error);
    log->done_in = distances_create(&level->grid, error);
    struct recorder recorder = {log, 0, SEARCH_NONE, progress, error};
    bool ok = log->visit_of && log->seen_in && log->done_in &&
              (order == SEARCH_BREADTH ? go_breadth_first : go_depth_first)(&recorder, start);
    for (int goal = 0; ok && goal < level_rules(level)->goal_count; goal++)
        ok = trace_back(log, goal, error);
    return ok;
}

void search_log_free(struct search_log *log)
{
    for (int goal = 0; goal < RULES_MOST_GOALS; goal++) {
        run_free(&log->routes[goal].run);
        free(log->routes[goal].cells);
    }
    free(log->visits);
    free(log->turns);
    free(log->entries);
    free(log->visit_of);
    free(log->seen_in);
    free(log->done_in);
    *log = (struct search_log){0};
}

/* Looking up a moment */

const struct visit *search_taken(const struct search_log *log, int32_t turn)
{
    return turn >= 1 && turn <= log->last_turn ? &log->visits[log->turns[turn].visit] : NULL;
}

size_t search_waiting_count(const struct search_log *log, int32_t turn)
{
    return turn < log->last_turn ? (size_t)(log->turns[turn].found - turn) : 0;
}

static bool is_listed(const struct waiting_cell *cells, size_t count, struct point at)
{
    while (count > 0 && !point_equal(cells[count - 1].at, at))
        count--;
    return count > 0;
}

size_t search_waiting(const struct search_log *log, int32_t turn, struct waiting_cell *cells,
                      size_t most)
{
    const size_t waiting = search_waiting_count(log, turn), count = waiting < most ? waiting : most;
    if (log->order == SEARCH_BREADTH) {
        for (size_t i = 0; i < count; i++) {
            const struct visit *visit = search_taken(log, turn + 1 + (int32_t)i);
            cells[i] = (struct waiting_cell){visit->at, visit->moves};
        }
        return count;
    }
    int32_t next = count > 0 ? log->turns[turn].stack_top : SEARCH_NONE;
    for (size_t listed = 0; listed < count; next = log->entries[next].below) {
        assert(next != SEARCH_NONE);
        const struct stack_entry *entry = &log->entries[next];
        if (log->done_in[cell_of(log, entry->rests)] > turn && !search_passes(log, entry->rests) &&
            !is_listed(cells, listed, entry->rests))
            cells[listed++] = (struct waiting_cell){entry->rests, entry->arrival.moves};
    }
    return count;
}

static enum try_result result_of(const struct search_log *log, int32_t turn,
                                 const struct search_try *tries, size_t index)
{
    const struct point rests = tries[index].rests;
    if (search_passes(log, rests))
        return TRY_LOST;
    if (log->done_in[cell_of(log, rests)] <= turn)
        return TRY_TAKEN;
    for (size_t i = 0; i < index; i++)
        if (point_equal(tries[i].rests, rests))
            return TRY_WAITING;
    return log->seen_in[cell_of(log, rests)] == turn ? TRY_NEW : TRY_WAITING;
}

size_t search_tries(const struct search_log *log, int32_t turn,
                    struct search_try tries[RULES_MOST_MOVES])
{
    const struct visit *taken = search_taken(log, turn);
    struct step steps[RULES_MOST_MOVES];
    const size_t count =
        taken ? searcher_of(log)->moves(log->level, log->actor, taken->at, steps) : 0;
    for (size_t i = 0; i < count; i++) {
        tries[i] = (struct search_try){.step = steps[i], .rests = resting_place(log, steps[i].to)};
        tries[i].result = result_of(log, turn, tries, i);
    }
    return count;
}

static bool ends_layer(const struct search_log *log, int32_t turn)
{
    const struct visit *taken = search_taken(log, turn), *next = search_taken(log, turn + 1);
    if (!taken || !next)
        return true;
    return log->order == SEARCH_BREADTH ? next->moves != taken->moves : next->moves <= taken->moves;
}

int32_t search_layer_end(const struct search_log *log, int32_t turn, int way)
{
    do
        turn = int_clamp(turn + way, 0, log->last_turn + 1);
    while (!ends_layer(log, turn));
    return turn;
}
