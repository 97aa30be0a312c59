/* Long seeded runs of every kind of edit, on files in every kind of dress. */
#include "base/rng.h"
#include "fixture.h"

TestSuite(random_edits, .fini = fixture_clear);

enum { ACTIONS = 600, MOST_CASES = 5 };

static struct point random_cell(struct rng *rng)
{
    const struct grid *grid = &editor_level(&editor)->grid;
    return AT(rng_between(rng, -1, grid->width), rng_between(rng, -1, grid->height));
}

static void draw_at_random(struct rng *rng)
{
    editor_choose_tile(&editor, (size_t)rng_below(rng, (int)editor.rules->tile_count));
    if (rng_chance(rng, 50))
        editor_choose_tool(&editor, (enum tool)rng_below(rng, TOOL_COUNT));
    for (int gestures = rng_between(rng, 1, 2); gestures > 0; gestures--) {
        editor_press(&editor, random_cell(rng),
                     rng_chance(rng, 80) ? PRESS_DRAW : (enum press)rng_below(rng, PRESS_PICK + 1));
        for (int moves = rng_below(rng, 3); moves > 0; moves--)
            editor_drag(&editor, random_cell(rng));
        (rng_chance(rng, 10) ? (void)editor_cancel(&editor) : editor_release(&editor));
    }
}

static void paste_at_random(struct rng *rng)
{
    struct buffer text = {0};
    cr_assert(editor_copy(&editor, &text) && editor_paste(&editor, text.data));
    buffer_free(&text);
    editor_flip(&editor, (enum flip)rng_below(rng, 2));
    click(random_cell(rng));
}

static void resize_at_random(struct rng *rng, bool as_new_case)
{
    const struct resize resize = {rng_between(rng, 3, 12), rng_between(rng, 3, 9),
                                  (enum keep)rng_below(rng, 3), (enum keep)rng_below(rng, 3)};
    struct level level;
    cr_assert(layout_resize(&level, editor_level(&editor), &resize, &error));
    cr_assert((as_new_case ? document_add_case : document_replace_case)(document, editor.index,
                                                                        &level.grid, &error));
    grid_free(&level.grid);
}

static void rearrange_at_random(struct rng *rng)
{
    const int count = (int)document_case_count(document);
    if (rng_chance(rng, 30))
        cr_assert(
            document_move_case(document, editor.index, (size_t)rng_below(rng, count), &error));
    else if (count > rng_between(rng, 1, MOST_CASES))
        cr_assert(document_delete_case(document, editor.index, &error));
    else if (rng_chance(rng, 50))
        cr_assert(document_duplicate_case(document, editor.index, &error));
    else
        resize_at_random(rng, true);
    editor_attach(&editor, document, (size_t)rng_below(rng, (int)document_case_count(document)));
}

static void act_at_random(struct rng *rng)
{
    const int roll = rng_below(rng, 100);
    if (roll < 55)
        draw_at_random(rng);
    else if (roll < 62)
        paste_at_random(rng);
    else if (roll < 66)
        editor_flip(&editor, (enum flip)rng_below(rng, 2));
    else if (roll < 70)
        resize_at_random(rng, false);
    else if (roll < 82)
        rearrange_at_random(rng);
    else
        (roll < 94 ? undo : redo)();
    editor_attach(&editor, document, editor.index);
}

/* The tools never make a case that has no answer, so this may solve without looking. */
static void expect_same_answer(const struct level *live, const struct level *fresh)
{
    struct problem_list problems;
    level_find_problems(live, &problems);
    cr_assert_neq(problems_worst(&problems), SEVERITY_ERROR, "%s", problems.items[0].message);
    struct solution solution;
    struct buffer answer = {0};
    cr_assert(level_solve(live, &solution, &error) && level_answer(fresh, &answer, &error));
    cr_assert(buffer_equal(&solution.answer, &answer));
    solution_free(&solution);
    buffer_free(&answer);
}

static void expect_to_read_back(void)
{
    struct buffer bytes = {0};
    struct document_note failure;
    cr_assert(document_write(document, &bytes, &error), "%s", error.message);
    struct document *again = document_from_bytes("", bytes.data, bytes.size, NULL, &failure);
    cr_assert_not_null(again, "%s in\n%s", failure.error.message, bytes.data);
    cr_assert_eq(document_case_count(again), document_case_count(document), "%s", bytes.data);
    for (size_t i = 0; i < document_case_count(again); i++)
        cr_assert(grid_equal(&document_case(again, i)->grid, &document_case(document, i)->grid));
    expect_same_answer(editor_level(&editor), document_case(again, editor.index));
    document_free(again);
    buffer_free(&bytes);
}

static void storm(uint64_t seed, const char *text)
{
    struct rng rng = {seed};
    fixture_read(text);
    for (int i = 0; i < ACTIONS; i++) {
        act_at_random(&rng);
        expect_to_read_back();
    }
    while (redo()) {
    }
    const char *last = written();
    while (undo()) {
    }
    cr_assert_str_eq(written(), text);
    cr_assert_not(document_is_dirty(document));
    while (redo()) {
    }
    cr_assert_str_eq(written(), last);
}

Test(random_edits, tidy_levels)
{
    storm(1, "6 3\n......\nhsjCFT\n===#==\n4 3\nhsj.\n.CFT\n====\n");
}

Test(random_edits, untidy_levels)
{
    storm(2, "\xEF\xBB\xBF\r\n6x3\r\n......  "
             "\r\n\r\nhsjCFT\r\n\r\n===#==\r\n\r\n4,3\r\nhsj.\r\n.CFT\r\n====");
}

Test(random_edits, levels_in_a_page)
{
    storm(3, "My levels\n```\n  6 3\n  ......\n  hsjCFT\n  ===#==\n```\nSample Output\nHOP CFT\n");
}

Test(random_edits, a_bare_grid)
{
    storm(4, "......\nhsjCFT\n===#==\n");
}

Test(random_edits, mazes_with_notes_and_short_rows)
{
    storm(5, "5 4\r\nXEXXX the door\r\nX  G\r\nX   X  a hall\r\n\r\n3 3\r\nXEX\r\nXGX\r\nXXX\r\n0 "
             "0\r\nBye");
}

Test(random_edits, mazes_before_a_broken_one)
{
    storm(6, "5 3\nXEXXX\nX  GX\nXXXXX\n3 3\nXEX\nX?X\nXXX\n0 0\n");
}
