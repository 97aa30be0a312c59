#include "play/remark.h"

#include "explain/words.h"

static const char *brother_name(const struct session *session)
{
    return platform_brothers[session->run.actor].name;
}

static void tell_score(const struct session *session, const struct guide *guide, size_t moves,
                       struct buffer *out)
{
    if (moves == 0) {
        buffer_puts(out, " just by falling.");
        return;
    }
    buffer_printf(out, " in %s", words_count(moves, session->level.puzzle->unit).text);
    if (guide && moves == guide->best.moves)
        buffer_puts(out, ": the best possible");
    else if (guide)
        buffer_printf(out, "; it can be done in %zu", guide->best.moves);
    buffer_putc(out, '.');
}

/* Platform levels */

static size_t last_collection(const struct session *session)
{
    size_t last = 0;
    for (int goal = 0; goal < session->goal_count; goal++)
        if (session->collected_at[goal] != NOT_COLLECTED && session->collected_at[goal] > last)
            last = session->collected_at[goal];
    return last;
}

static enum standing tell_haul(const struct session *session, const struct guide *guide,
                               struct buffer *out)
{
    buffer_printf(out, "%s has %s", brother_name(session),
                  words_goals(session_goals_collected(session)).text);
    tell_score(session, guide, last_collection(session), out);
    if (session_goals_left(session))
        buffer_puts(out, " No run of his collects more.");
    if (session->run.outcome == OUTCOME_LOST)
        buffer_puts(out, " He ends in the pit.");
    return STANDING_WON;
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
    unsigned gained = 0, lost = 0;
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        if (session->collected_at[goal] == session->run.moves)
            gained |= 1U << goal;
        if (guide && session->collected_at[goal] == NOT_COLLECTED &&
            guide->shortest[goal] != DISTANCE_NONE &&
            guide_distance(guide, session, goal) == DISTANCE_NONE)
            lost |= 1U << goal;
    }
    if (gained)
        buffer_printf(out, "%s has collected %s.%s", brother_name(session),
                      words_goals(gained).text, lost ? " " : "");
    if (lost)
        buffer_printf(out, "From here he can no longer reach %s.", words_goals(lost).text);
    return lost ? STANDING_SETBACK : gained ? STANDING_GAIN : STANDING_OPEN;
}

static enum standing remark_on_brother(const struct session *session, const struct guide *guide,
                                       struct buffer *out)
{
    const int held = __builtin_popcount(session_goals_collected(session));
    if (held > 0 && (!session_goals_left(session) || (guide && held == guide->best.goal_count)))
        return tell_haul(session, guide, out);
    if (session_is_over(session) || (guide && guide_tour(guide, session).goal_count == 0))
        return tell_dead_end(session, guide, out);
    return tell_progress(session, guide, out);
}

/* Mazes */

/* The last step of his latest move or click that parted from the rule, or the count of steps. */
static size_t latest_stray(const struct session *session)
{
    const size_t count = session->run.step_count;
    for (size_t step = count; step-- > 0;) {
        if (session_strays_at(session, step))
            return step;
        if (!session->turns[step].continues)
            break;
    }
    return count;
}

static enum standing tell_walk_end(const struct session *session, const struct guide *guide,
                                   struct buffer *out)
{
    const struct run *run = &session->run;
    if (run->outcome == OUTCOME_REACHED && run->moves == 0) {
        buffer_puts(out, "He sees the goal from the entrance itself.");
    } else if (run->outcome == OUTCOME_REACHED) {
        buffer_puts(out, "He has found the goal");
        tell_score(session, guide, run->moves, out);
    } else if (run->outcome == OUTCOME_BLOCKED) {
        buffer_puts(out, "This entrance has no way in. Try another.");
    } else {
        buffer_printf(out, "He has %s, which ends a walk. Undo, or restart.",
                      run->outcome == OUTCOME_LEFT ? "stepped into an entrance"
                                                   : "left by a gap in the rim");
    }
    return run->outcome == OUTCOME_REACHED ? STANDING_WON : STANDING_STUCK;
}

static enum standing remark_on_walker(const struct session *session, const struct guide *guide,
                                      struct buffer *out)
{
    if (session_is_over(session))
        return tell_walk_end(session, guide, out);
    const size_t stray = latest_stray(session);
    if (stray < session->run.step_count) {
        session_explain_stray(session, stray, out);
        return STANDING_SETBACK;
    }
    if (!guide || guide_tour(guide, session).goal_count > 0)
        return STANDING_OPEN;
    buffer_puts(out, "No path from here leads to a sight of the goal, but you may look around.");
    return STANDING_STUCK;
}

enum standing remark_on(const struct session *session, const struct guide *guide,
                        struct buffer *out)
{
    const bool is_maze = session->level.puzzle->id == PUZZLE_MAZE;
    return (is_maze ? remark_on_walker : remark_on_brother)(session, guide, out);
}

struct step remark_hint(const struct session *session, const struct guide *guide,
                        struct buffer *out)
{
    static const char *const ways[] = {"up", "right", "down", "left"};
    const struct step hint = guide_hint(guide, session);
    if (hint.move == NO_MOVE) {
        buffer_puts(out, "No move leads to a goal that is left.");
        return hint;
    }
    const int goal = guide_tour(guide, session).first_goal;
    const struct label distance =
        words_count((size_t)guide_distance(guide, session, goal), session->level.puzzle->unit);
    if (session->level.puzzle->id == PUZZLE_MAZE)
        buffer_printf(out, "Go %s. The nearest sight of the goal is %s away.", ways[hint.move],
                      distance.text);
    else
        buffer_printf(out, "%s. That way the %s is %s away.",
                      platform_contest_rules.base.moves[hint.move].name, platform_goals[goal].name,
                      distance.text);
    return hint;
}
