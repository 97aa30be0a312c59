/* Playing a platform level. */
#include "explain/reverse_search.h"
#include "explain/words.h"
#include "play/game.h"
#include "puzzles/platform/search.h"

static const struct platform_rules *const rules = &platform_contest_rules;

static enum brother brother_of(const struct session *session)
{
    return (enum brother)session->run.actor;
}

static struct move_ruling rule_on(const struct session *session, int move)
{
    return platform_try_move(rules, &session->level.grid, brother_of(session),
                             session_position(session), (enum platform_move)move);
}

static bool allows(const struct session *session, int move)
{
    return rule_on(session, move).refusal == REFUSAL_NONE;
}

static struct point offset(int move)
{
    return move_offset(&rules->base.moves[move]);
}

static bool take_step(struct session *session, int move, struct error *error)
{
    const struct point to = rule_on(session, move).cell;
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
        if (point_equal(to, session->goals[goal]) && session->collected_at[goal] == NOT_COLLECTED)
            session->collected_at[goal] = session->run.moves;
    return run_append(&session->run, (struct step){to, move}, error);
}

static bool come_to_rest(struct session *session, struct error *error)
{
    while (allows(session, MOVE_FALL))
        if (!take_step(session, MOVE_FALL, error))
            return false;
    if (platform_is_lost(rules, &session->level.grid, session_position(session)))
        session->run.outcome = OUTCOME_LOST;
    else if (session_goals_collected(session) && !session_goals_left(session))
        session->run.outcome = OUTCOME_REACHED;
    return true;
}

static bool begin(struct session *session, struct error *error)
{
    session->goal_count = GOAL_COUNT;
    for (enum goal goal = 0; goal < GOAL_COUNT; goal++)
        session->goals[goal] = grid_find(&session->level.grid, platform_goals[goal].symbol);
    return come_to_rest(session, error);
}

static bool make(struct session *session, int move, struct error *error)
{
    return take_step(session, move, error) && come_to_rest(session, error);
}

static void tell_obstacle(const struct session *session, enum platform_move move, struct point cell,
                          struct buffer *out)
{
    const struct point gap = point_subtract(cell, session_position(session));
    const char *role = point_equal(gap, offset((int)move)) ? "end in"
                       : gap.x == 0                        ? "rise through"
                                                           : "pass through";
    buffer_printf(out, "%s would %s the platform at %s. Every cell that a move uses must be free.",
                  rules->base.moves[move].name, role, words_cell(cell).text);
}

static void tell_edge(enum platform_move move, struct point cell, const struct grid *grid,
                      struct buffer *out)
{
    const char *edge = cell.y < 0               ? "the top is closed"
                       : cell.y >= grid->height ? "under it there is only the pit"
                                                : "its sides are closed";
    buffer_printf(out, "%s would leave the level, and %s.", rules->base.moves[move].name, edge);
}

/* Between moves he is always held, so the only stance that he can lack is a ladder. */
static struct point explain_refusal(const struct session *session, int number, struct buffer *out)
{
    const enum platform_move move = (enum platform_move)number;
    const struct move_ruling ruling = rule_on(session, number);
    if (ruling.refusal == REFUSAL_NOT_HIS)
        buffer_printf(out, "%s cannot %s: only %s that move.",
                      platform_brothers[brother_of(session)].name, words_move(move).text,
                      words_owners(move).text);
    else if (ruling.refusal == REFUSAL_STANCE)
        buffer_printf(out, "%s needs a ladder in his own cell%s, and there is none.",
                      rules->base.moves[move].name,
                      rules->base.moves[move].needs & STANCE_ABOVE_LADDER ? " or under him" : "");
    else if (ruling.refusal == REFUSAL_BLOCKED)
        tell_obstacle(session, move, ruling.cell, out);
    else
        tell_edge(move, ruling.cell, &session->level.grid, out);
    return ruling.cell;
}

static bool find_way(const struct session *session, struct point target, struct run *way,
                     struct error *error)
{
    struct reach reach;
    if (!reach_search(&reach, rules, &session->level.grid, brother_of(session),
                      session_position(session), error))
        return false;
    const bool ok = reach_route(&reach, target, way, error);
    reach_free(&reach);
    return ok;
}

static int32_t *leads(const struct session *session, int goal, const struct progress *progress,
                      struct error *error)
{
    return leads_to_cell(&session->level.grid, brother_of(session), session->goals[goal], progress,
                         error);
}

const struct game brother_game = {
    .first_move = MOVE_FALL + 1,
    .end_move = MOVE_COUNT,
    .begin = begin,
    .offset = offset,
    .allows = allows,
    .explain_refusal = explain_refusal,
    .make = make,
    .find_way = find_way,
    .leads = leads,
};
