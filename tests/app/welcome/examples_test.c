/* Each example shows what its card says. */
#include "app/course/examples.h"
#include "base/array.h"
#include "base/text.h"
#include "os/folder.h"
#include "play/guide.h"
#include "puzzles/maze/mistakes.h"
#include "puzzles/platform/mistakes.h"
#include "support/contest.h"
#include "support/disk.h"
#include "support/grids.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <string.h>

static struct document *document;
static const struct level *level;
static struct solution solution;
static const struct run *shown; /* the run that the gallery draws */

static void unload(void)
{
    solution_free(&solution);
    document_free(document);
    solution = (struct solution){0};
    document = NULL;
}

static void load_example(const struct example *example)
{
    struct error error;
    unload();
    document = example_open(example, &error);
    cr_assert_not_null(document, "%s: %s", example->file->name, error.message);
    level = document_case(document, 0);
    cr_assert(level_solve(level, &solution, &error));
    shown = &solution.runs[example_run(example, level_rules(level), &solution)];
}

static void load(const char *name)
{
    struct example examples[EXAMPLES_MOST];
    for (size_t i = examples_list(examples); i-- > 0;)
        if (strcmp(examples[i].file->name, name) == 0) {
            load_example(&examples[i]);
            return;
        }
    cr_assert_fail("%s is not in the index", name);
}

static const char *answer_with(int mistake)
{
    struct buffer answer = {0};
    struct error error;
    cr_assert(level_answer_mistaken(level, 1U << mistake, &answer, &error));
    const char *text = textf("%s", buffer_text(&answer));
    buffer_free(&answer);
    return text;
}

static const char *finds(int found, int entrances)
{
    return textf("The goal would be found from %d out of %d entrances.\n", found, entrances);
}

static bool shown_route_has(enum platform_move move)
{
    for (size_t i = 0; i < shown->step_count; i++)
        if (shown->steps[i].move == (int)move)
            return true;
    return false;
}

#define assert_answer(text) cr_assert_str_eq(buffer_text(&solution.answer), text)

TestSuite(examples, .fini = unload);

Test(examples, the_index_lists_every_file_with_a_route_that_it_has)
{
    struct example examples[EXAMPLES_MOST];
    struct folder folder = {0};
    struct error error;
    cr_assert(folder_read(&folder, source_path("levels"), &error));
    for (size_t i = 0; i < folder.count; i++)
        if (text_ends_with(folder.entries[i].name, ".txt"))
            load(folder.entries[i].name);
    folder_free(&folder);
    for (size_t i = examples_list(examples); i-- > 0;) {
        load_example(&examples[i]);
        const struct label route = rules_name_run(level_rules(level), shown);
        cr_assert_str_eq(route.text, examples[i].route.text);
        cr_assert_lt(solution.runs[solution.run_count - 1].actor, RECORD_MOST_ACTORS);
    }
}

Test(examples, all_pass_the_check)
{
    const struct shell_result result =
        shell("hedgehop check '%s'/*.txt '%s'/*.txt", source_path("levels"),
              source_path("levels/challenges"));
    cr_assert_eq(result.status, 0, "%s%s", result.out, result.err);
}

Test(examples, their_folder_is_marked_against_saving)
{
    struct document_note failure;
    document = document_open(source_path("levels/island.txt"), NULL, &failure);
    cr_assert_not_null(document);
    cr_assert_null(document_path(document));
}

Test(examples, the_sample_is_the_statements)
{
    struct grid sample = sample_level();
    load("contest-sample.txt");
    cr_assert(grid_equal(&level->grid, &sample));
    grid_free(&sample);
}

Test(examples, each_brother_has_a_level_of_his_own)
{
    load("first-steps.txt");
    assert_answer("HOP CFT\nSKIP CFT\nJUMP CFT\n");
    load("stepping-stones.txt");
    assert_answer("HOP\nSKIP CF\nJUMP T\n");
    load("staircase.txt");
    assert_answer("HOP CF\nSKIP\nJUMP T\n");
    load("wide-gaps.txt");
    assert_answer("HOP\nSKIP\nJUMP CFT\n");
    cr_assert(shown_route_has(MOVE_LONG_JUMP_RIGHT) && shown_route_has(MOVE_HIGH_JUMP_LEFT));
}

Test(examples, a_program_that_misses_the_idea_gets_another_answer)
{
    const struct {
        const char *file;
        int mistake;
        const char *right, *wrong;
    } lessons[] = {
        {"hanging-ladders.txt", MISTAKE_SPRING_TOO_HIGH, "JUMP CF\n", "JUMP CFT\n"},
        {"leap-of-faith.txt", MISTAKE_MISSES_GOALS_MID_FALL, "SKIP CFT\n", "SKIP FT\n"},
        {"letting-go.txt", MISTAKE_NO_DROP_OFF_LADDER, "HOP CFT\n", "HOP F\n"},
        {"low-ceiling.txt", MISTAKE_HOP_THROUGH_CEILING, "HOP CF\n", "HOP CFT\n"},
        {"bottomless.txt", MISTAKE_SOLID_FLOOR, "HOP CF\n", "HOP CFT\n"},
        {"island.txt", MISTAKE_SIGHT_THROUGH_WALLS, finds(0, 2), finds(2, 2)},
        {"glimpse.txt", MISTAKE_NO_SIGHT, finds(1, 1), finds(0, 1)},
        {"dead-ends.txt", MISTAKE_STOPS_ON_REVISIT, finds(1, 1), finds(0, 1)},
        {"false-doors.txt", MISTAKE_SKIPS_BLOCKED_ENTRANCES, finds(1, 6), finds(1, 1)},
    };
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        load(lessons[i].file);
        cr_expect(strstr(buffer_text(&solution.answer), lessons[i].right), "%s", lessons[i].file);
        cr_expect(strstr(answer_with(lessons[i].mistake), lessons[i].wrong), "%s gives %s",
                  lessons[i].file, answer_with(lessons[i].mistake));
    }
}

Test(examples, the_first_walk_has_no_loops)
{
    load("first-walk.txt");
    assert_answer(finds(1, 1));
    const struct grid *grid = &level->grid;
    int cells = 0, passages = 0;
    for (size_t i = 0; i < grid_area(grid); i++) {
        if (grid->cells[i] == MAZE_WALL)
            continue;
        cells++;
        for (enum direction way = DIRECTION_RIGHT; way <= DIRECTION_DOWN; way++) {
            const char next = grid_get(grid, point_step(grid_point(grid, i), way));
            passages += next && next != MAZE_WALL;
        }
    }
    cr_assert_eq(passages, cells - 1);
}

Test(examples, the_bridge_is_the_island_with_a_little_more_hedge)
{
    struct grid island;
    struct error error;
    load("island.txt");
    cr_assert(grid_copy(&island, &level->grid, &error));
    load("bridge.txt");
    assert_answer(finds(1, 2));
    cr_assert_eq(shown->outcome, OUTCOME_REACHED);
    int planted = 0;
    for (size_t i = 0; i < grid_area(&island); i++)
        planted += island.cells[i] != level->grid.cells[i];
    cr_assert_leq(planted, 2);
    grid_free(&island);
}

Test(examples, twin_gates_fare_differently)
{
    load("two-gates.txt");
    assert_answer(finds(1, 2));
    const struct grid *grid = &level->grid;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            cr_assert_eq(grid_row(grid, y)[x], grid_row(grid, y)[grid->width - 1 - x]);
}

Test(examples, walks_are_as_long_as_their_cards_say)
{
    load("long-way.txt");
    cr_assert_eq(shown->outcome, OUTCOME_REACHED);
    cr_assert_gt(shown->step_count, 200);
    load("avenue.txt");
    cr_assert_eq(shown->outcome, OUTCOME_REACHED);
    cr_assert_eq(shown->step_count, 0);
}

Test(examples, seven_of_eight_walkers_leave_by_another_gate)
{
    load("many-gates.txt");
    assert_answer(finds(1, 8));
    cr_assert_eq(shown->outcome, OUTCOME_REACHED);
    for (const struct run *run = solution.runs; run < solution.runs + solution.run_count; run++)
        cr_assert(run == shown || (run->outcome == OUTCOME_LEFT && run->exit != run->actor));
}

Test(examples, each_challenge_has_its_answer_and_its_best_run)
{
    const struct {
        const char *file, *answer;
        size_t best;
    } cards[] = {
        {"last-things-first.txt", "HOP CFT\nSKIP CT\nJUMP CFT\n", 23},
        {"down-to-go-up.txt", "HOP CFT\nSKIP T\nJUMP CFT\n", 39},
        {"freefall.txt", "HOP T\nSKIP CFT\nJUMP CFT\n", 24},
        {"rope-walk.txt", "HOP\nSKIP CFT\nJUMP CFT\n", 24},
        {"three-rooms.txt", "HOP C\nSKIP T\nJUMP CFT\n", 18},
        {"headroom.txt", "HOP\nSKIP T\nJUMP CFT\n", 22},
        {"grand-tour.txt", "HOP C\nSKIP\nJUMP CFT\n", 18},
        {"near-and-far.txt", finds(2, 5), 13},
        {"six-suspects.txt", finds(3, 6), 25},
        {"keyhole.txt", finds(1, 5), 11},
    };
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        struct session session;
        struct guide guide;
        struct error error;
        load(cards[i].file);
        assert_answer(cards[i].answer);
        cr_assert(session_start(&session, level, shown->actor, shown->start, &error));
        cr_assert(guide_create(&guide, &session, NULL, &error));
        cr_expect_eq(guide.best.goal_count, session.rules->goal_count, "%s", cards[i].file);
        cr_expect_eq(guide.best.moves, cards[i].best, "%s: %zu", cards[i].file, guide.best.moves);
        guide_free(&guide);
        session_free(&session);
    }
}

Test(examples, each_variant_shows_its_idea)
{
    const struct {
        const char *file, *answer;
        enum outcome outcome;
    } cards[] = {
        {"gorge.txt", "HOP S\nKITE CS\nSWOOP FS\n", OUTCOME_REACHED},
        {"overhang.txt", "HOP S\nKITE CFS\nSWOOP CFS\n", OUTCOME_REACHED},
        {"one-each.txt", "HOP C\nSKIP F\nJUMP T\nPOUNCE X\nBLINK A\nDRIFT K\n", OUTCOME_REACHED},
        {"playground.txt", "HOP C\nSKIP F\nJUMP FT\nPOUNCE C\nBLINK FA\nDRIFT CXK\n",
         OUTCOME_REACHED},
        {"changing-places.txt", finds(1, 2), OUTCOME_REACHED},
        {"roundabout.txt", finds(0, 1), OUTCOME_LOOPED},
        {"crossroads.txt", finds(1, 1), OUTCOME_REACHED},
        {"blind-alley.txt", finds(0, 2), OUTCOME_STUCK},
        {"near-miss.txt", finds(1, 2), OUTCOME_LEFT},
        {"other-hand.txt", finds(1, 1), OUTCOME_REACHED},
    };
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        load(cards[i].file);
        assert_answer(cards[i].answer);
        cr_assert_eq(shown->outcome, cards[i].outcome, "%s", cards[i].file);
    }
    cr_assert_eq(shown->moves, 26);
    const char *path = source_path("levels/variants/other-hand.txt");
    cr_assert(strstr(shell("hedgehop solve --trace '%s'", path).out, "after 156 steps"));
}
