#include "reading.h"

#include "base/array.h"
#include "core/text/source.h"
#include "hedgehop/puzzles.h"
#include "support/disk.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

/* Writes the cases that `recipe` lists: "1" is the source's case 1 as it was, "1:rows" that case
 * changed, and "+:rows" a new one. Commas part them. */
static struct buffer rewrite_bytes(const char *bytes, size_t size, const char *recipe)
{
    struct error error;
    struct source *source = source_load(bytes, size, NULL, &error);
    struct source_case cases[8];
    struct grid grids[COUNT_OF(cases)] = {0};
    size_t count = 0;
    for (char *rest = textf("%s", recipe), *item; (item = strsep(&rest, ",")); count++) {
        const size_t origin = *item == '+' ? SOURCE_NEW : (size_t)(*item - '0');
        if (item[1])
            grids[count] = grid_of(item + 2);
        cases[count] =
            (struct source_case){item[1] ? &grids[count] : source_grid(source, origin), origin};
    }
    struct buffer out = {0};
    cr_assert(source_write(source, source_rules(source), cases, count, &out, &error), "%s",
              error.message);
    for (size_t i = 0; i < count; i++)
        grid_free(&grids[i]);
    source_release(source);
    return out;
}

static void expect(const char *text, const char *recipe, const char *wanted)
{
    struct buffer out = rewrite_bytes(text, strlen(text), recipe);
    cr_assert_str_eq(buffer_text(&out), wanted, "%s\nwith %s became\n%s", text, recipe, out.data);
    buffer_free(&out);
}

Test(source, an_unchanged_file_keeps_its_bytes)
{
    const char *text = "\xEF\xBB\xBFMine\r\n06,1 \rHsj…\n\n" LEVEL "\xFF the end\x1A";
    expect(text, "0,1", text);
}

Test(source, a_change_touches_only_its_row)
{
    expect("Mine\r\n4x2\r\nH… \r\n\r\n====\r\nBye",
           "0:h.../=.==", "Mine\r\n4x2\r\nH… \r\n\r\n=.==\r\nBye");
    expect("4 3\nxe\nX GX note\n\n0 0\n", "0:XEXX/XG X/XXXX", "4 3\nxe\nXG X note\n\n0 0\n");
}

Test(source, the_other_cases_keep_their_bytes)
{
    const char *level = "\n# Two\r\n\t 06 ,2 \r\n\n  Hs\u200Bj… \r\u00A0\n\t\t=CFT==\nHOP\x1A";
    const char *maze = "\n 3x3 // two\n\n xe\r\n \n\u00A0XGX\ta note\n\n XXX\n2 2\nXX";
    expect(textf("1 1\nh\n%s", level), "0:s,1", textf("1 1\ns\n%s", level));
    expect(textf("3 3\nXEX\nXG\n\n%s", maze), "0:XXX/XGX/XXX,1", textf("3 3\nXXX\nXG\n\n%s", maze));
}

Test(source, a_resized_case_keeps_its_layout_and_notes)
{
    expect("\t3, 3\n\n\tXEX a\n\n\tXG\n\n\tXXX c\n", "0:XEXX/XG X/X  X/XXXX",
           "\t4, 4\n\n\tXEXX a\n\n\tXG X\n\n\tX  X c\n\n\tXXXX\n");
    expect("3 4 # mine\nXEX\nXGX\nX X c\nXXX d\n", "0:XEX/XGX/XXX",
           "3 3 # mine\nXEX\nXGX\nXXX c d\n");
}

Test(source, a_new_case_follows_the_layout_but_takes_no_notes)
{
    expect("```\r\n  3 3\r\n  XEX a\r\n  XGX\r\n  XXX\r\n  0 0\r\n```", "0,+:XXX/EGX/XXX",
           "```\r\n  3 3\r\n  XEX a\r\n  XGX\r\n  XXX\r\n"
           "  3 3\r\n  XXX\r\n  EGX\r\n  XXX\r\n  0 0\r\n```");
    expect(LEVEL "\n" WIDE_LEVEL, "+:hs,0,1,0", "2 1\nhs\n\n" LEVEL "\n" WIDE_LEVEL "\n" LEVEL);
}

Test(source, text_stays_when_cases_move_or_go)
{
    const char *text = "Top\n" LEVEL "Middle\n" WIDE_LEVEL "End\n";
    expect(text, "1,0", "Top\n" WIDE_LEVEL "Middle\n" LEVEL "End\n");
    expect(text, "1", "Top\nMiddle\n" WIDE_LEVEL "End\n");
    expect(text, "0", "Top\n" LEVEL "Middle\nEnd\n");
    expect(LEVEL "\n" WIDE_LEVEL, "1", WIDE_LEVEL);
    expect(LEVEL "\n" WIDE_LEVEL, "0", LEVEL);
}

Test(source, a_missing_last_newline_stays_last)
{
    expect("2 1\nhs\n2 1\nCF", "1,0", "2 1\nCF\n2 1\nhs");
    expect("2 1\r\nhs\x1A", "0,0", "2 1\r\nhs\r\n2 1\r\nhs\x1A");
}

Test(source, a_bare_grid_gets_a_size_line_only_when_it_needs_one)
{
    expect("hsj\nCFT\n", "0:hsj./CFT=", "hsj.\nCFT=\n");
    expect("hsj\nCFT\n", "0,0", "3 2\nhsj\nCFT\n3 2\nhsj\nCFT\n");
    expect("XEX\nXGX\nXXX\n", "0:XE /XG /XX ", "3 3\nXE \nXG \nXX \n");
}

Test(source, an_ornament_never_becomes_a_row)
{
    expect("2 1\nhs\n===\nEnd\n", "0:hsj", "3 1\nhsj\n---\n===\nEnd\n");
    expect("1 1\nh\n===\n1 1\ns\n===\n", "0", "1 1\nh\n---\n===\n---\n===\n");
}

Test(source, a_needless_end_marker_never_comes_first)
{
    expect("1 1\nh\n0 0\n1 1\ns\n", "1", "1 1\ns\n---\n0 0\n---\n");
}

Test(source, ctrl_z_inside_text_never_comes_last)
{
    expect("1 1\nh\n)....\x1A\n1 1\ns\n", "0", "1 1\nh\n---\n)....\x1A\n---\n");
}

Test(source, a_note_never_makes_an_open_rim_an_indent)
{
    expect("3 3\nXEX!\nXGX\nXXX\n", "0: EX/ GX/ XX", "3 3\n EX!\n GX\n XX\n");
    expect("3 3\nXEXX\nXGX\nXXX\n", "0: EX/ GX/ XX", "3 3\n EX # X\n GX\n XX\n");
}

Test(source, unreadable_text_is_kept)
{
    const char *text = "2 1\nhs\n3 2\n.\t\x1B\n" LEVEL;
    expect(text, "0:CF,+:j", "2 1\nCF\n1 1\nj\n3 2\n.\t\x1B\n" LEVEL);

    struct error error;
    struct source *source = source_load(text, strlen(text), NULL, &error);
    cr_assert_eq(source_case_count(source), 1);
    cr_assert_eq(source_fault(source)->line, 4);
    cr_assert_str_eq(source_fault_line(source), ".→\uFFFD");
    source_release(source);
}

Test(source, a_change_keeps_the_encoding)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        size_t size, wanted_size;
        const char *bytes = encoded("\uFEFFIgel é🦔\r\n2 1\r\nhs\r\n", encodings[i], &size);
        const char *wanted =
            encoded("\uFEFFIgel é🦔\r\n3 1\r\nhsj\r\n", encodings[i], &wanted_size);
        struct buffer out = rewrite_bytes(bytes, size, "0:hsj");
        cr_assert(out.size == wanted_size && memcmp(out.data, wanted, wanted_size) == 0);
        buffer_free(&out);
    }
}

Test(source, without_one_the_format_is_strict)
{
    struct grid grid = grid_of("XEX/XGX/XXX");
    struct buffer out = {0};
    struct error error;
    cr_assert(source_write(NULL, maze_puzzle.contest_rules(),
                           &(struct source_case){&grid, SOURCE_NEW}, 1, &out, &error));
    cr_assert_str_eq(out.data, "3 3\nXEX\nXGX\nXXX\n0 0\n");
    buffer_free(&out);
    grid_free(&grid);
}
