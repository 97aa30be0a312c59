/* A search, told in words. */
#include "explain/words.h"
#include "base/number.h"
#include "explain/search/searcher.h"
#include "explain/search/show.h"
#include "hedgehop/rules_file.h"

const char *search_order_name(enum search_order order)
{
    return order == SEARCH_BREADTH ? "Breadth first" : "Depth first";
}

const char *search_list_name(enum search_order order)
{
    return order == SEARCH_BREADTH ? "queue" : "stack";
}

const char *search_board_name(const struct search_show *show, enum search_layout layout, int board)
{
    const struct search_log *log = search_board_log(show, layout, board);
    const struct rules *rules = level_rules(&show->level);
    if (log)
        return search_order_name(log->order);
    return rules_are_contests(rules) ? rules->puzzle->searcher->rule_name : rules->name;
}

static struct label count_moves(const struct level *level, size_t moves)
{
    return words_count(moves, level->puzzle->unit);
}

/* The goal found most lately by then, or -1. */
static int latest_goal(const struct search_log *log, int32_t turn)
{
    int latest = -1;
    for (int goal = 0; goal < level_rules(log->level)->goal_count; goal++) {
        const int32_t found = log->routes[goal].turn;
        if (found != SEARCH_NONE && found <= turn &&
            (latest < 0 || found > log->routes[latest].turn))
            latest = goal;
    }
    return latest;
}

struct label search_board_tally(const struct search_show *show, enum search_layout layout,
                                int board, int32_t turn)
{
    const struct search_log *log = search_board_log(show, layout, board);
    const struct level *level = &show->level;
    if (!log && (size_t)turn < show->rule.step_count)
        return count_moves(level, (size_t)turn);
    if (!log)
        return label_format("%s · %s", count_moves(level, show->rule.moves).text,
                            rules_name_outcome(level_rules(level), &show->rule).text);
    const int taken = int_min(turn, log->last_turn), goal = latest_goal(log, turn);
    if (goal < 0)
        return label_format("%d taken · %zu waiting", taken, search_waiting_count(log, turn));
    return label_format("%d taken · %s in %s", taken, level_rules(level)->goals[goal].name,
                        count_moves(level, log->routes[goal].run.moves).text);
}

static void tell_start(const struct search_log *log, struct buffer *out)
{
    const struct point start = log->visits[0].at;
    const struct visit *first = search_taken(log, 1);
    const char *list = search_list_name(log->order);
    buffer_printf(out, "The search starts at %s", words_cell(start).text);
    if (!first)
        buffer_puts(out, ", in a fall that never ends.");
    else if (point_equal(first->at, start))
        buffer_printf(out, ", which is the first cell in the %s.", list);
    else
        buffer_printf(out, " and falls to %s, the first cell in the %s.",
                      words_cell(first->at).text, list);
}

static void tell_turn(const struct search_log *log, int32_t turn, struct buffer *out)
{
    const struct visit *taken = search_taken(log, turn);
    struct search_try tries[RULES_MOST_MOVES];
    const size_t count = search_tries(log, turn, tries);
    const size_t fresh = (size_t)(log->turns[turn].found - log->turns[turn - 1].found);
    buffer_printf(out, "Take %s, %s from the start. ", words_cell(taken->at).text,
                  count_moves(log->level, (size_t)taken->moves).text);
    if (count == 0)
        buffer_puts(out, "There is no way on.");
    else if (fresh == 0)
        buffer_puts(out, "It leads nowhere new.");
    else
        buffer_printf(out, "%s join%s the %s.", words_count(fresh, "new cell").text,
                      fresh == 1 ? "s" : "", search_list_name(log->order));
}

static void tell_end(const struct search_log *log, struct buffer *out)
{
    const struct rules *rules = level_rules(log->level);
    buffer_printf(out, "The %s is empty, with %s reached.", search_list_name(log->order),
                  words_count(log->visit_count, "cell").text);
    for (int goal = 0; goal < rules->goal_count; goal++) {
        const struct search_route *route = &log->routes[goal];
        buffer_printf(out, " %s: %s.", rules->goals[goal].name,
                      route->turn == SEARCH_NONE ? "no way"
                                                 : count_moves(log->level, route->run.moves).text);
    }
}

void search_narrate(const struct search_log *log, int32_t turn, struct buffer *out)
{
    if (turn > log->last_turn) {
        tell_end(log, out);
        return;
    }
    if (turn == 0)
        tell_start(log, out);
    else
        tell_turn(log, turn, out);
    const struct rules *rules = level_rules(log->level);
    for (int goal = 0; goal < rules->goal_count; goal++)
        if (log->routes[goal].turn == turn)
            buffer_printf(out, " The %s is found, and its route traced back.",
                          rules->goals[goal].name);
}
