#include "explain/words.h"
#include "play/game.h"
#include "support/cases.h"
#include "support/cousins.h"

#include <stdlib.h>

static struct solved solved;
static struct session session;
static struct guide guide;
static struct buffer words;
static struct error error;

static void end_game(void)
{
    guide_free(&guide);
    session_free(&session);
}

static void forget(void)
{
    end_game();
    solved_free(&solved);
    buffer_free(&words);
}

TestSuite(session, .fini = forget);

static void begin_run(const struct run *run)
{
    end_game();
    assert_ok(session_start(&session, &solved.level, run->actor, run->start, &error));
    assert_ok(guide_create(&guide, &session, NULL, &error));
}

static void begin(const struct puzzle *puzzle, const char *rows)
{
    forget();
    solved = solved_of(puzzle, grid_of(rows));
    begin_run(&solved.solution.runs[0]);
}

/* The move of the session's rules that has this key. */
static int move_named(const char *key)
{
    int move = 0;
    while (move < session.rules->move_count && strcmp(session.rules->moves[move].key, key) != 0)
        move++;
    cr_assert_lt(move, session.rules->move_count, "there is no move %s", key);
    return move;
}

static void make(int move)
{
    cr_assert(session_allows(&session, move));
    assert_ok(session_move(&session, move, &error));
}

static void assert_remark(enum standing standing, const char *text)
{
    buffer_clear(&words);
    cr_assert_eq(session.game->remark(&session, &guide, &words), standing, "%s",
                 buffer_text(&words));
    cr_assert_str_eq(buffer_text(&words), text);
}

static void for_random_runs(const struct puzzle *puzzle, int count,
                            void (*check)(const struct run *run, struct rng *rng))
{
    struct rng rng = {21};
    for (int i = 0; i < count; i++) {
        forget();
        solved = solved_at_random(puzzle, &rng, 11);
        for (size_t run = 0; run < solved.solution.run_count; run++) {
            if (solved.solution.runs[run].goal != 0)
                continue;
            begin_run(&solved.solution.runs[run]);
            check(&solved.solution.runs[run], &rng);
        }
    }
}

/* Judged from the grid and the move's row in the table, not by the engine's ruling. */
static bool is_true_refusal(int move, struct point fault, const char *text)
{
    const struct grid *grid = &solved.level.grid;
    const struct move_rule *rule = &session.rules->moves[move];
    const struct point at = session_position(&session);
    bool is_used = false;
    for (int i = 0; i < rule->cell_count; i++)
        is_used |= point_equal(point_add(at, rule->cells[i]), fault);
    const bool in_ladder = grid_get(grid, at) == '#';
    if (strstr(text, "that move"))
        return !(rule->actors & 1U << session.run.actor);
    if (strstr(text, "ladder in his own cell or under him"))
        return move == move_named("climb-down") && !in_ladder &&
               grid_get(grid, point_step(at, DIRECTION_DOWN)) != '#';
    if (strstr(text, "ladder in his own cell"))
        return move == move_named("climb-up") && !in_ladder;
    if (strstr(text, "the platform at"))
        return is_used && grid_get(grid, fault) == '=' && strstr(text, words_cell(fault).text);
    if (strstr(text, "top is closed"))
        return is_used && fault.y < 0;
    if (strstr(text, "sides are closed"))
        return is_used && (fault.x < 0 || fault.x >= grid->width);
    return strstr(text, "the pit") && is_used && fault.y >= grid->height;
}

static void try_at_random(struct rng *rng)
{
    const int move = rng_between(rng, 1, session.rules->move_count - 1);
    if (session_is_over(&session) || rng_chance(rng, 5)) {
        session_undo(&session);
    } else if (session_allows(&session, move)) {
        make(move);
    } else {
        buffer_clear(&words);
        const struct point fault = session_explain_refusal(&session, move, &words);
        if (!is_true_refusal(move, fault, buffer_text(&words)))
            cr_assert_fail("%s%s", buffer_text(&words), rows_of(&solved.level.grid));
    }
}

static void play_at_random(const struct run *run, struct rng *rng)
{
    const struct grid *grid = &solved.level.grid;
    int32_t *region = level_distances(&solved.level, run->actor, &error);
    assert_ok(region);
    for (int i = 0; i < 120; i++) {
        try_at_random(rng);
        const int32_t least = region[grid_index(grid, session_position(&session))];
        if (least == DISTANCE_NONE || (size_t)least > session.run.moves)
            cr_assert_fail("he is where he cannot be in%s", rows_of(grid));
    }
    for (size_t i = 0; i < session.run.step_count; i++)
        cr_assert_neq(region[grid_index(grid, session.run.steps[i].to)], DISTANCE_NONE);
    cr_assert(grid_equal(&session.level.grid, grid));
    free(region);
}

Test(session, random_play_stays_in_the_solvers_region_and_each_refusal_is_true)
{
    for_random_runs(&platform_puzzle, 80, play_at_random);
}

static void follow_hints(const struct run *run, struct rng *rng)
{
    (void)rng;
    for (int goal = 0; !session.game->strategy && goal < session.rules->goal_count; goal++)
        cr_assert_eq(guide.shortest[goal],
                     run[goal].outcome == OUTCOME_REACHED ? (int)run[goal].moves : DISTANCE_NONE);
    if (run->outcome == OUTCOME_REACHED)
        cr_assert_leq((size_t)guide.shortest[0], run->moves);
    for (struct step hint; (hint = guide_hint(&guide, &session)).move != NO_MOVE;) {
        cr_assert_lt(session.run.moves, guide.best.moves);
        make(hint.move);
    }
    cr_assert_eq(session.run.moves, guide.best.moves);
    cr_assert_eq(__builtin_popcount(session_goals_collected(&session)), guide.best.goal_count);
}

Test(session, hints_lead_to_the_best_possible)
{
    for_random_runs(&platform_puzzle, 100, follow_hints);
    for_random_runs(&maze_puzzle, 100, follow_hints);
}

static void follow_rule(const struct run *run, struct rng *rng)
{
    (void)rng;
    while (!session_is_over(&session)) {
        make(session.game->strategy->move_after(&session, session.run.step_count));
        cr_assert_not(session_strays_at(&session, session.run.step_count - 1));
    }
    cr_assert_eq(session.run.outcome, run->outcome);
    cr_assert_eq(session.run.moves, run->moves);
}

Test(session, keeping_to_the_rule_gives_the_solvers_walk)
{
    for_random_runs(&maze_puzzle, 100, follow_rule);
}

static void go_to(int x, int y)
{
    struct run way;
    assert_ok(session_find_way(&session, (struct point){x, y}, &way, &error));
    cr_assert_eq(way.outcome, OUTCOME_REACHED);
    assert_ok(session_follow(&session, &way, &error));
    run_free(&way);
}

Test(session, a_way_is_undone_and_redone_as_one_with_its_goals)
{
    begin(&platform_puzzle, "h.C..F/======");
    make(move_named("walk-right"));
    go_to(4, 0);
    cr_assert_eq(session.collected_at[0], 2);
    session_undo(&session);
    assert_at(session_position(&session), 1, 0);
    cr_assert_eq(session_goals_collected(&session), 0);
    assert_ok(session_redo(&session, &error));
    cr_assert_eq(session.run.moves, 4);
    cr_assert_eq(session.collected_at[0], 2);
    session_restart(&session);
    make(move_named("walk-right"));
    cr_assert_not(session_can_redo(&session));
}

Test(session, a_goal_is_caught_in_mid_fall_and_the_fall_goes_on)
{
    begin(&platform_puzzle, "h/C/./=");
    assert_at(session_position(&session), 0, 2);
    assert_remark(STANDING_WON, "Hop has the Cup just by falling.");
}

Test(session, he_is_told_as_soon_as_goals_are_lost)
{
    begin(&platform_puzzle, "Ch../==../..../F.../===.");
    assert_remark(STANDING_OPEN, "");
    make(move_named("walk-right"));
    assert_remark(STANDING_SETBACK, "From here he can no longer reach the Cup.");
    go_to(0, 3);
    assert_remark(STANDING_SETBACK,
                  "Hop has collected the Flag. No goal that is left can be reached "
                  "from here. To get 2 in one run, undo or restart.");
    go_to(1, 3);
    assert_remark(STANDING_STUCK,
                  "No goal that is left can be reached from here. Undo, or restart.");
    go_to(3, 3);
    assert_remark(STANDING_STUCK, "Hop has fallen into the pit. Undo, or restart.");
    session_restart(&session);
    make(move_named("walk-left"));
    assert_remark(STANDING_GAIN, "Hop has collected the Cup.");
    go_to(0, 3);
    assert_remark(STANDING_WON, "Hop has the Cup and the Flag in 5 moves: the best possible.");
}

Test(session, the_walker_is_told_where_he_parts_from_the_rule)
{
    begin(&maze_puzzle, "XXEXX/X   X/XXX X/XG  X/XXXXX");
    cr_assert_not(session_allows(&session, DIRECTION_UP));
    assert_at(session_explain_refusal(&session, DIRECTION_LEFT, &words), 1, 0);
    make(DIRECTION_DOWN);
    assert_remark(STANDING_OPEN, "");
    make(DIRECTION_RIGHT);
    assert_remark(STANDING_SETBACK, "At (2,1) you parted from the right-hand rule: he turned left, "
                                    "though the way to his right was open.");
    go_to(2, 0);
    assert_remark(STANDING_STUCK,
                  "He has stepped into an entrance, which ends a walk. Undo, or restart.");
    session_undo(&session);
    go_to(1, 3);
    assert_at(session_position(&session), 3, 3);
    assert_remark(STANDING_WON, "He has found the goal in 4 steps: the best possible.");
}

Test(session, a_gap_in_the_rim_ends_the_walk_and_can_be_undone)
{
    begin(&maze_puzzle, "XEXXX/  XGX/XXXXX");
    go_to(0, 1);
    make(DIRECTION_LEFT);
    cr_assert_eq(session.run.outcome, OUTCOME_LOST);
    session_undo(&session);
    cr_assert_not(session_is_over(&session));
    assert_at(session_position(&session), 0, 1);
}

static void begin_under(const struct rules *rules, const char *rows, size_t run)
{
    forget();
    solved.level = level_under(rules, grid_of(rows));
    assert_ok(level_solve(&solved.level, &solved.solution, &error));
    begin_run(&solved.solution.runs[run]);
}

Test(session, hints_follow_other_rules)
{
    static const int prizes[COUSIN_COUNT] = {1, 2, 2, 2};
    for (size_t cousin = 0; cousin < COUSIN_COUNT; cousin++) {
        begin_under(&cousins_rules.base, COUSINS_ROWS, cousin * PRIZE_COUNT);
        follow_hints(&solved.solution.runs[cousin * PRIZE_COUNT], NULL);
        cr_assert_geq(guide.best.goal_count, prizes[cousin]);
    }
}

Test(session, with_a_move_for_mid_air_he_falls_only_when_told_and_for_free)
{
    begin_under(&cousins_rules.base, "o../.../.../.W./===", (size_t)COUSIN_OWL * PRIZE_COUNT);
    assert_at(session_position(&session), 0, 0);
    session_explain_refusal(&session, move_named("step-right"), &words);
    cr_assert_str_eq(buffer_text(&words), "Step right cannot be made in mid-air.");
    make(move_named("fall"));
    cr_assert_eq(session.run.moves, 0);
    go_to(1, 3);
    assert_remark(STANDING_WON, "Owl has the Wand in 1 move: the best possible.");
    session_undo(&session);
    assert_at(session_position(&session), 0, 1);
    cr_assert_eq(session_goals_collected(&session), 0);
    session_undo(&session);
    assert_at(session_position(&session), 0, 0);
}

Test(session, a_goal_that_does_not_count_in_mid_fall_is_passed_by)
{
    struct platform_rules rules = cousins_rules;
    rules.goals_count_mid_fall = false;
    begin_under(&rules.base, "a./=K/../==", 0);
    cr_assert_eq(guide.best.goal_count, 0);
    make(move_named("step-right"));
    assert_at(session_position(&session), 1, 2);
    cr_assert_eq(session_goals_collected(&session), 0);
}

Test(session, the_tour_of_six_goals_takes_the_best_order)
{
    struct platform_rules rules = cousins_rules;
    rules.base.goals[rules.base.goal_count++] = (struct marker){'Z', "Zither", "Z"};
    rules.base.tiles[rules.base.tile_count++] = (struct tile){'Z', TILE_GOAL, "Zither"};
    begin_under(&rules.base, "Z.aKRWPM/========", 0);
    cr_assert(guide.best.goal_count == 6 && guide.best.moves == 9 && guide.best.first_goal == 5);
    follow_hints(solved.solution.runs, NULL);
    assert_remark(STANDING_WON, "Ant has the Key, the Ring, the Wand, the Pearl, the Moon and the "
                                "Zither in 9 moves: the best possible.");
}

Test(session, the_left_hand_has_a_rule_of_its_own)
{
    const struct maze_rules rules = left_hand_rules();
    begin_under(&rules.base, "XXEXX/X   X/XXX X/XG  X/XXXXX", 0);
    follow_rule(solved.solution.runs, NULL);
    session_restart(&session);
    make(DIRECTION_DOWN);
    make(DIRECTION_LEFT);
    assert_remark(STANDING_SETBACK, "At (2,1) you parted from the left-hand rule: he turned right, "
                                    "though the way to his left was open.");
}
