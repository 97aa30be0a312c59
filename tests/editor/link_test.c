/* Cases in web addresses. */
#include "editor/link.h"
#include "hedgehop/puzzles.h"
#include "hedgehop/rules_file.h"
#include "support/assertions.h"
#include "support/grids.h"

#include <stdlib.h>

static struct error error;
static struct link_parts parts;
static struct buffer fragment;

static void finish(void)
{
    link_parts_free(&parts);
    buffer_free(&fragment);
}

TestSuite(link, .fini = finish);

Test(link, of_a_contest_case_has_only_its_text)
{
    struct level level = level_under(puzzle_named("platform")->contest_rules(), grid_of("h.#/==="));
    cr_assert(link_write(&level, &fragment, &error));
    cr_assert_str_eq(fragment.data, "text=3%202%0Ah.%23%0A%3D%3D%3D%0A");
    grid_free(&level.grid);
}

Test(link, carries_other_rules)
{
    struct rules *rules = rules_load("left-hand", &error);
    struct level level = level_under(rules, grid_of("XXX/E G/XXX"));
    cr_assert(link_write(&level, &fragment, &error));
    cr_assert(link_read(fragment.data, &parts, &error));
    cr_assert_str_eq(parts.text.data, "3 3\nXXX\nE G\nXXX\n0 0\n");
    struct rules *read = rules_read(parts.rules.data, parts.rules.size, &error);
    cr_assert(read && rules_equal(read, rules));
    rules_free(read);
    rules_free(rules);
    grid_free(&level.grid);
}

Test(link, is_read_however_it_was_encoded)
{
    cr_assert(link_read("rules=%7b%2B%7D&text=3+2%0ah=#", &parts, &error));
    cr_assert_str_eq(parts.text.data, "3 2\nh=#");
    cr_assert_str_eq(parts.rules.data, "{+}");
}

Test(link, that_is_damaged_is_refused_with_the_cause)
{
    const char *const damaged[][2] = {
        {"text=3%2", "two hexadecimal digits"},
        {"text=3%&rules=1", "two hexadecimal digits"},
        {"text=", "text= is empty"},
        {"text=1&rules=", "rules= is empty"},
        {"text=1&text=2", "there twice"},
        {"text=1&rul", "expected #text="},
        {"rules=1", "no text="},
    };
    for (size_t i = 0; i < sizeof damaged / sizeof *damaged; i++) {
        cr_assert_not(link_read(damaged[i][0], &parts, &error), "%s", damaged[i][0]);
        assert_contains(error.message, damaged[i][1]);
        link_parts_free(&parts);
    }
}

Test(link, past_the_limit_is_neither_read_nor_written)
{
    buffer_puts(&fragment, "text=");
    while (fragment.size < LINK_MOST_BYTES)
        buffer_putc(&fragment, 'X');
    cr_assert(link_read(fragment.data, &parts, &error));
    link_parts_free(&parts);
    buffer_putc(&fragment, 'X');
    cr_assert_not(link_read(fragment.data, &parts, &error));
    assert_contains(error.message, "500001 characters");

    struct grid grid;
    cr_assert(grid_create(&grid, 500, 500, '=', &error));
    const struct level level = level_under(puzzle_named("platform")->contest_rules(), grid);
    buffer_clear(&fragment);
    cr_assert_not(link_write(&level, &fragment, &error));
    assert_contains(error.message, "use a file instead");
    grid_free(&grid);
}
