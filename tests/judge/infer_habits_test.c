/* The judge tells of habits that no rules file can state. Those of the programs here are switched
 * on by their arguments. */
#include "base/array.h"
#include "base/text.h"
#include "generate/changes.h"
#include "hedgehop/puzzles.h"
#include "puzzles/platform/mistakes.h"
#include "support/verdict.h"

#define BENT_BROTHERS SUBJECTS "/bent_brothers "
#define BENT_WALKER SUBJECTS "/bent_walker "

/* The diagnosis is one line, with these words in it, and accounts for every answer. */
static void expect_habit(const char *kind, const char *command, const char *words)
{
    const struct verdict verdict = judge(kind, textf("-- %s", command));
    cr_expect(strstr(verdict.diagnosis, words) && !*text_next_line(verdict.diagnosis) &&
                  strstr(verdict.json, "gives the program's own answer"),
              "%s: %s", command, verdict.diagnosis);
}

static void expect_habits(const char *kind, const char *const (*rows)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        expect_habit(kind, rows[i][0], rows[i][1]);
}

Test(infer_habits, a_move_tests_the_wrong_thing)
{
    static const char *const rows[][2] = {
        {BENT_BROTHERS "s:skip:r:inside=3,0",
         "When your Skip skips to the right, the program needlessly wants the cell 3 right to be "
         "inside the level."},
        {BENT_BROTHERS "hj:hop:lr:into-any",
         "When your Hop and Jump hop, the program fails to check the cell 1 ahead and 1 up, so he "
         "can end inside a platform."},
        {BENT_BROTHERS "h:hop:lr:into-clear", "wants the cell 1 ahead and 1 up to be clear."},
        {BENT_BROTHERS "s:skip:l:else", "only if the other way is blocked"},
        {BENT_BROTHERS "j:spring-jump:lr:peek=0,1",
         "checks the cell 1 down instead of the cell 1 up"},
        {BENT_BROTHERS "s:skip:r:lands=2,-1",
         "checks the cell 2 right, but puts him in the cell 2 right and 1 up."},
    };
    expect_habits("platform", rows, COUNT_OF(rows));
}

Test(infer_habits, the_wrong_things_hold_a_brother)
{
    static const char *const rows[][2] = {
        {BENT_BROTHERS "s:skip:lr:off-ladder", "does not allow it from within a ladder"},
        {BENT_BROTHERS "s:skip:lr:on-platform", "only with a platform underfoot"},
        {BENT_BROTHERS "loose-ladders", "in a ladder falls unless something is under him"},
        {BROTHERS " pit-takes-ladders", "in a ladder in the bottom row falls into the pit"},
        {BROTHERS " stands-on-brothers", "where a brother starts holds up whoever is over it"},
        {BENT_BROTHERS "walks-on-air", "with a clear cell under him is held"},
        {BENT_BROTHERS "hovers-near-pit hsj:climb-down:lr:held", "last row but one never falls"},
        {BENT_BROTHERS "no-fall", "stops in mid-air"},
    };
    expect_habits("platform", rows, COUNT_OF(rows));
}

Test(infer_habits, the_level_has_other_limits)
{
    static const char *const rows[][2] = {
        {BENT_BROTHERS "wrap-left", "leaves by the left edge"},
        {BENT_BROTHERS "wrap-top", "leaves by the top edge"},
        {BENT_BROTHERS "open-top", "can go above the top row"},
        {BENT_BROTHERS "hj:hop:l:rises", "When your Hop and Jump hop to the left, the program lets "
                                         "the cell 1 left and 1 up be above the top row"},
        {BENT_BROTHERS "stuck-at-top", "a brother in the top row never moves again"},
        {BENT_BROTHERS "starts-block", "nobody can enter a cell where a brother starts"},
    };
    expect_habits("platform", rows, COUNT_OF(rows));
}

Test(infer_habits, goals_count_at_the_wrong_moments)
{
    static const char *const rows[][2] = {
        {BENT_BROTHERS "stop-at-goal", "goes no further once he is at a goal"},
        {BENT_BROTHERS "blind-fall", "not when a brother falls through it"},
        {BENT_BROTHERS "fall-first", "when a move ends on it in mid-air"},
        {BENT_BROTHERS "keep-goals", "is given the goals of those before him"},
        {BENT_BROTHERS "take-goals", "is gone for the next"},
    };
    expect_habits("platform", rows, COUNT_OF(rows));
}

Test(infer_habits, entrances_are_miscounted)
{
    static const char *const rows[][2] = {
        {WALKER " skips-right-side", "never notices an entrance on the right side, in the top "
                                     "right corner or in the bottom right corner."},
        {WALKER " skips-corners", "never notices an entrance in any corner."},
        {BENT_WALKER "twice=n", "counts an entrance twice if it is on the top side, "},
        {BENT_WALKER "found=1", "find the goal is always one too high"},
        {BENT_WALKER "found=-1", "find the goal is always one too low"},
        {BENT_WALKER "total=1", "entrances is always one too high"},
        {BENT_WALKER "total=-1", "entrances is always one too low"},
        {BENT_WALKER "stays-found", "a flag that is not cleared"},
        {BENT_WALKER "finds-once", "from one entrance at most"},
        {BENT_WALKER "always", "from every entrance, even a blocked one"},
        {BENT_WALKER "fails=nesw", "never finds the goal, even when he stands on it"},
    };
    expect_habits("maze", rows, COUNT_OF(rows));
    const char *said = judge("maze", "-- " BENT_WALKER "from-row-2").diagnosis;
    assert_contains(said, "an entrance on the left side, next to the top corner.");
    assert_contains(said, "an entrance on the right side, next to the top corner.");
}

Test(infer_habits, a_walk_ends_too_soon_or_too_late)
{
    static const char *const rows[][2] = {
        {BENT_WALKER "fails=ns", "from an entrance on the top side or on the bottom side."},
        {BENT_WALKER "stuck=ew", "on the right side or on the left side, but never walks in"},
        {BENT_WALKER "shuns-top", "as soon as he tries a cell of the rim on the top side"},
        {BENT_WALKER "steps=w+h", "gives up after width + height steps"},
        {BENT_WALKER "shares-visited", "that he or an earlier walker has been in"},
        {WALKER " passes-entrances", "turns round at another entrance"},
    };
    expect_habits("maze", rows, COUNT_OF(rows));
}

Test(infer_habits, the_walker_sees_the_wrong_things)
{
    static const char *const rows[][2] = {
        {BENT_WALKER "x-ray=e", "Your walker sees through walls when he looks east."},
        {BENT_WALKER "opens-east", "when he looks west, and can enter a wall"},
        {BENT_WALKER "seeks=s.", "looks south, he looks for an open cell instead of the goal"},
        {BENT_WALKER "near=s", "When your walker looks south, an open cell ends his view."},
        {BENT_WALKER "seeks=wX", "looks west, he looks for a wall instead of the goal"},
        {BENT_WALKER "seeks=nE", "looks north, he looks for an entrance instead of the goal"},
        {BENT_WALKER "seeks=*", "from every entrance that has a way in"},
        {BENT_WALKER "not-behind", "never looks behind him or to his left"},
    };
    expect_habits("maze", rows, COUNT_OF(rows));
    assert_contains(judge("maze", "-- " BENT_WALKER "x-ray=e steps-first").diagnosis,
                    "does not look until he has left his entrance");
}

Test(infer_habits, a_habit_does_not_hide_a_change)
{
    const char *said = judge("platform", "-- " BENT_BROTHERS "open-top s:skip:l:drop").diagnosis;
    assert_contains(said, "Your Skip never skips to the left.");
    assert_contains(said, "above the top row");
}

Test(infer_habits, what_a_larger_case_left_behind_does_not_hide_a_habit)
{
    const struct verdict verdict =
        judge("platform", "-- " BENT_BROTHERS "sj:skip:lr:peek=1,1 peeks-at-old-rows");
    assert_contains(verdict.diagnosis,
                    "checks the cell 1 ahead and 1 down instead of the cell 1 ahead.");
    assert_contains(verdict.diagnosis, "This holds for cases that follow no larger one.");
    assert_contains(verdict.json, "different cases that follow no larger one.");
}

Test(infer_habits, the_quick_search_of_small_levels_agrees_with_the_plain_one)
{
    const struct rules *right = platform_puzzle.contest_rules();
    const struct theorist *theorist = rules_theorist(right);
    struct change_list habits = {0};
    struct rng rng = {1};
    struct error error;
    theorist->list_habits(right, &habits);
    for (size_t i = 0; i < 10 * habits.count; i++) {
        struct platform_rules rules = platform_contest_rules;
        cr_assert(theorist->add_habit(right, &habits.items[i / 10], &rules.base));
        rules.habits.flags |= (unsigned)rng_below(&rng, HABITS_OF_FOOTING + 1);
        struct grid grid;
        struct platform_answer plain;
        cr_assert(case_random_small(right, &rng, &grid, &error));
        cr_assert(platform_find_mistaken_answer(&rules, &grid, &plain, &error));
        for (int brother = 0; brother < right->actor_count; brother++) {
            line_value quick;
            cr_assert(theorist->predict(&rules.base, &grid, brother, &quick, &error));
            cr_assert_eq(quick, plain.goals[brother], "habit %zu", i / 10);
        }
        grid_free(&grid);
    }
    free(habits.items);
}
