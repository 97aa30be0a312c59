/* Playing a platform level. */
#include "explain/words.h"
#include "play/game.h"
#include "puzzles/platform/platform.h"
#include "puzzles/platform/reverse_search.h"
#include "puzzles/platform/search.h"

static struct move_ruling rule_on(const struct session *session, int move)
{
    return platform_try_move(platform_rules_of(&session->level), &session->level.grid,
                             session->run.actor, session_position(session), move);
}

static bool allows(const struct session *session, int move)
{
    return rule_on(session, move).refusal == REFUSAL_NONE;
}

/* Where the goal is, or NOWHERE if the rules give no way to collect it there. */
static struct point goal_cell(const struct session *session, int goal)
{
    const struct platform_rules *rules = platform_rules_of(&session->level);
    const struct point at = session->goals[goal];
    const bool counts =
        rules->goals_count_mid_fall || platform_is_held(rules, &session->level.grid, at);
    return counts ? at : NOWHERE;
}

static bool take_step(struct session *session, int move, struct error *error)
{
    const struct step step = session_step(session, move);
    for (int goal = 0; goal < session->rules->goal_count; goal++)
        if (session->collected_at[goal] == NOT_COLLECTED &&
            point_equal(step.to, goal_cell(session, goal)))
            session->collected_at[goal] = session->run.moves;
    return run_append(&session->run, step, error);
}

/* A bit for each goal that he has collected with his last move, or the fall after it. */
static unsigned goals_just_gained(const struct session *session)
{
    unsigned goals = 0;
    for (int goal = 0; goal < session->rules->goal_count; goal++)
        if (session->collected_at[goal] == session->run.moves)
            goals |= 1U << goal;
    return goals;
}

static bool is_in_pit(const struct session *session)
{
    return platform_is_lost(platform_rules_of(&session->level), &session->level.grid,
                            session_position(session));
}

/* He falls until he is held, or has a move that he can make in mid-air. */
static bool come_to_rest(struct session *session, struct error *error)
{
    for (int fall; (fall = session_forced_move(session)) != NO_MOVE;)
        if (!take_step(session, fall, error))
            return false;
    struct step options[RULES_MOST_MOVES];
    if (is_in_pit(session) && session_options(session, options) == 0)
        session->run.outcome = goals_just_gained(session) ? OUTCOME_REACHED : OUTCOME_LOST;
    else if (session_goals_collected(session) && !session_goals_left(session))
        session->run.outcome = OUTCOME_REACHED;
    return true;
}

static bool make(struct session *session, int move, struct error *error)
{
    return take_step(session, move, error) && come_to_rest(session, error);
}

static bool find_way(const struct session *session, struct point target, struct run *way,
                     struct error *error)
{
    struct reach reach;
    if (!reach_search(&reach, platform_rules_of(&session->level), &session->level.grid,
                      session->run.actor, session_position(session), error))
        return false;
    const bool ok = reach_route(&reach, target, way, error);
    reach_free(&reach);
    return ok;
}

static int32_t *distances_to(const struct session *session, int goal,
                             const struct progress *progress, struct error *error)
{
    return platform_distances_to(&session->level, session->run.actor, goal_cell(session, goal),
                                 progress, error);
}

/* Refusals */

static const char *brother_name(const struct session *session)
{
    return session->rules->actors[session->run.actor].name;
}

static const char *unmet_need(unsigned needs)
{
    if (needs & STANCE_HELD)
        return "cannot be made in mid-air";
    if (needs & STANCE_IN_LADDER && needs & STANCE_ABOVE_LADDER)
        return "needs a ladder in his own cell or under him, and there is none";
    if (needs & STANCE_IN_LADDER)
        return "needs a ladder in his own cell, and there is none";
    if (needs & STANCE_ABOVE_LADDER)
        return "needs a ladder under him that holds him, and there is none";
    return "can be made only in mid-air";
}

static void tell_obstacle(const struct session *session, const struct move_rule *move,
                          struct point cell, struct buffer *out)
{
    const struct point gap = point_subtract(cell, session_position(session));
    const char *role = point_equal(gap, move_offset(move)) ? "end in"
                       : gap.x == 0 && gap.y < 0           ? "rise through"
                                                           : "pass through";
    buffer_printf(out, "%s would %s the platform at %s. Every cell that a move uses must be free.",
                  move->name, role, words_cell(cell).text);
}

static const char *closed_edge(const struct level *level, struct point outside)
{
    if (outside.y < 0)
        return "the top is closed";
    if (outside.y < level->grid.height)
        return "its sides are closed";
    return platform_rules_of(level)->bottom_edge_holds ? "its floor is closed"
                                                       : "under it there is only the pit";
}

static struct point explain_refusal(const struct session *session, int move, struct buffer *out)
{
    const struct rules *rules = session->rules;
    const struct move_rule *rule = &rules->moves[move];
    const struct move_ruling ruling = rule_on(session, move);
    if (ruling.refusal == REFUSAL_NOT_HIS && !rule->actors)
        buffer_printf(out, "No brother can %s.", words_move_kind(rules, move).text);
    else if (ruling.refusal == REFUSAL_NOT_HIS)
        buffer_printf(out, "%s cannot %s: only %s that move.", brother_name(session),
                      words_move_kind(rules, move).text, words_move_owners(rules, move).text);
    else if (ruling.refusal == REFUSAL_STANCE)
        buffer_printf(out, "%s %s.", rule->name, unmet_need(rule->needs));
    else if (ruling.refusal == REFUSAL_BLOCKED)
        tell_obstacle(session, rule, ruling.cell, out);
    else
        buffer_printf(out, "%s would leave the level, and %s.", rule->name,
                      closed_edge(&session->level, ruling.cell));
    return ruling.cell;
}

/* Remarks */

static enum standing tell_win(const struct session *session, const struct guide *guide,
                              struct buffer *out)
{
    buffer_printf(out, "%s has ", brother_name(session));
    buffer_puts(out, words_goal_list(session->rules, session_goals_collected(session)).text);
    if (session_score(session) == 0)
        buffer_puts(out, " just by falling.");
    else
        guide_tell_score(guide, session, session_score(session), out);
    if (session_goals_left(session))
        buffer_puts(out, " No run of his collects more.");
    if (session_is_over(session) && is_in_pit(session))
        buffer_puts(out, " The pit after it does not matter.");
    return STANDING_WON;
}

static enum standing tell_last_gain(const struct session *session, const struct guide *guide,
                                    struct buffer *out)
{
    buffer_printf(out, "%s has collected %s%s.", brother_name(session),
                  words_goal_list(session->rules, goals_just_gained(session)).text,
                  is_in_pit(session) ? " on his way into the pit, and that counts" : "");
    if (!is_in_pit(session))
        buffer_puts(out, " No goal that is left can be reached from here.");
    if (guide)
        buffer_printf(out, " To get %d in one run, undo or restart.", guide->best.goal_count);
    return is_in_pit(session) ? STANDING_GAIN : STANDING_SETBACK;
}

static enum standing tell_dead_end(const struct session *session, const struct guide *guide,
                                   struct buffer *out)
{
    const char *name = brother_name(session);
    const bool in_pit = session->run.outcome == OUTCOME_LOST;
    if (in_pit && session->run.moves == 0)
        buffer_printf(out, "No platform or ladder is under %s, so he falls into the pit.", name);
    else if (in_pit)
        buffer_printf(out, "%s has fallen into the pit. Undo, or restart.", name);
    else if (guide && guide->best.goal_count == 0)
        buffer_printf(out, "%s can reach no goal in this level, but you may look around.", name);
    else
        buffer_puts(out, "No goal that is left can be reached from here. Undo, or restart.");
    return STANDING_STUCK;
}

static enum standing tell_progress(const struct session *session, const struct guide *guide,
                                   struct buffer *out)
{
    const unsigned gained = goals_just_gained(session);
    unsigned lost = 0;
    for (int goal = 0; goal < session->rules->goal_count; goal++) {
        if (guide && session->collected_at[goal] == NOT_COLLECTED &&
            guide->shortest[goal] != DISTANCE_NONE &&
            guide_distance(guide, session, goal) == DISTANCE_NONE)
            lost |= 1U << goal;
    }
    if (gained) {
        buffer_printf(out, "%s has collected ", brother_name(session));
        buffer_puts(out, words_goal_list(session->rules, gained).text);
        buffer_puts(out, lost ? ". " : ".");
    }
    if (lost) {
        buffer_puts(out, "From here he can no longer reach ");
        buffer_puts(out, words_goal_list(session->rules, lost).text);
        buffer_putc(out, '.');
    }
    return lost ? STANDING_SETBACK : gained ? STANDING_GAIN : STANDING_OPEN;
}

static enum standing remark(const struct session *session, const struct guide *guide,
                            struct buffer *out)
{
    const int held = __builtin_popcount(session_goals_collected(session));
    if (held > 0 && (!session_goals_left(session) || (guide && held == guide->best.goal_count)))
        return tell_win(session, guide, out);
    if (session_is_over(session) || (guide && guide_tour(guide, session).goal_count == 0))
        return (goals_just_gained(session) ? tell_last_gain : tell_dead_end)(session, guide, out);
    return tell_progress(session, guide, out);
}

static struct label name_move(const struct rules *rules, int move)
{
    return label_format("%s", rules->moves[move].name);
}

static void tell_aim(const struct session *session, const struct guide *guide, struct buffer *out)
{
    enum { MOST_NAMED = 3 };
    const char *name = brother_name(session);
    unsigned reachable = 0;
    for (int goal = 0; guide && goal < session->rules->goal_count; goal++)
        if (guide->shortest[goal] != DISTANCE_NONE)
            reachable |= 1U << goal;
    const int count = __builtin_popcount(reachable);
    if (!guide)
        buffer_printf(out, "As %s, collect all the goals that you can.", name);
    else if (count == 0)
        buffer_printf(out, "%s can reach no goal here. Try another brother.", name);
    else if (count == guide->best.goal_count && count <= MOST_NAMED)
        buffer_printf(out, "As %s, collect %s.", name,
                      words_goal_list(session->rules, reachable).text);
    else
        buffer_printf(out, "As %s, collect %d of the goals: no run gets more.", name,
                      guide->best.goal_count);
}

static void instruct(const struct session *session, struct buffer *out)
{
    buffer_printf(out, "Steer %s with the keys shown, or click a cell to go there.",
                  brother_name(session));
}

static void tell_hint(const struct session *session, int move, int goal, const char *distance,
                      struct buffer *out)
{
    buffer_printf(out, "%s. That way the %s is %s away.", session->rules->moves[move].name,
                  session->rules->goals[goal].name, distance);
}

const struct game platform_game = {
    .actor_noun = "brother",
    .draws_arcs = true,
    .begin = come_to_rest,
    .allows = allows,
    .make = make,
    .find_way = find_way,
    .distances_to = distances_to,
    .name_move = name_move,
    .tell_aim = tell_aim,
    .instruct = instruct,
    .remark = remark,
    .tell_hint = tell_hint,
    .explain_refusal = explain_refusal,
};
