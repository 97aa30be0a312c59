/* Each untidy form must give the clean file's cases, to the reader and to the window's source. */
#include "reading.h"

#include "base/array.h"
#include "core/importer.h"
#include "core/text/source.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define FORM(name) (1U << UNTIDY_##name)

static const char *const both[] = {LEVELS, MAZES, NULL};

static void expect_bytes(const char *bytes, size_t size, const char *clean, unsigned forms)
{
    const struct reading reading = read_bytes(bytes, size);
    cr_assert_eq(reading.result, READ_END, "%s\nline %zu: %s", bytes, reading.error.line,
                 reading.error.message);
    cr_assert_str_eq(reading.cases, clean, "%s\nwas read as\n%s", bytes, reading.cases);
    cr_assert_eq(reading.forms, forms, "%s\nhas forms %#x, not %#x", bytes, reading.forms, forms);
    const bool takes_assumption = forms >= FORM(TEXT);
    cr_assert_eq(strncmp(reading.warning.message, "assumed that ", 13) == 0, takes_assumption);

    cr_assert_eq(import_detect(bytes, size), IMPORT_NONE, "%s\nwould be imported", bytes);
    struct error error;
    struct source *source = source_load(bytes, size, NULL, &error);
    cr_assert(source && source_case_count(source) > 0 && !source_fault(source));
    cr_assert_eq(source_warning(source) != NULL, takes_assumption);
    source_release(source);
}

static void expect(const char *text, const char *clean, unsigned forms)
{
    expect_bytes(text, strlen(text), clean, forms);
}

Test(forms, lf_and_crlf_are_tidy)
{
    for (const char *const *clean = both; *clean; clean++) {
        expect(*clean, *clean, 0);
        expect(replaced(*clean, "\n", "\r\n"), *clean, 0);
        expect(replaced(*clean, "6 4\n", "6 4\r\n"), *clean, 0);
    }
}

Test(forms, other_line_ends)
{
    static const char *const ends[] = {"\r", "\r\r\n", "\v", "\u2028", "\u2029"};
    for (const char *const *clean = both; *clean; clean++)
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            expect(replaced(*clean, "\n", ends[i]), *clean, FORM(LINE_END));
}

Test(forms, byte_order_marks)
{
    for (const char *const *clean = both; *clean; clean++)
        expect(textf(BOM "%s", *clean), *clean, FORM(BYTE_ORDER_MARK));
    expect(BOM LEVEL BOM WIDE_LEVEL, LEVELS, FORM(BYTE_ORDER_MARK) | FORM(INVISIBLE));
}

Test(forms, wide_encodings_with_and_without_a_mark)
{
    static const char *const encodings[] = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    for (const char *const *clean = both; *clean; clean++)
        for (size_t i = 0; i < 2 * COUNT_OF(encodings); i++) {
            size_t size;
            const char *text = textf("%s%s", i % 2 ? BOM : "", replaced(*clean, "\n", "\r\n"));
            const char *bytes = encoded(text, encodings[i / 2], &size);
            expect_bytes(bytes, size, *clean, FORM(WIDE_ENCODING));
            bytes = encoded(replaced(text, " ", "\u00A0"), encodings[i / 2], &size);
            expect_bytes(bytes, size, *clean, FORM(WIDE_ENCODING) | FORM(ODD_SPACE));
        }
}

Test(forms, no_last_newline)
{
    for (const char *const *clean = both; *clean; clean++)
        expect_bytes(*clean, strlen(*clean) - 1, *clean, FORM(NO_LAST_NEWLINE));
}

Test(forms, ctrl_z_at_the_end)
{
    for (const char *const *clean = both; *clean; clean++) {
        expect(textf("%s\x1A", *clean), *clean, FORM(CTRL_Z));
        expect(textf("%s\x1A\x1A\r\n", *clean), *clean, FORM(CTRL_Z));
        expect(textf("%.*s\x1A", (int)strlen(*clean) - 1, *clean), *clean,
               FORM(CTRL_Z) | FORM(NO_LAST_NEWLINE));
    }
}

Test(forms, empty_lines_around_cases)
{
    expect("\n \n" LEVEL "\n\t\n" WIDE_LEVEL "\n\n", LEVELS, FORM(EMPTY_LINE));
    expect("\n \n" MAZE "\n\t\n" WIDE_MAZE "\n0 0\n\n", MAZES, FORM(EMPTY_LINE));
}

Test(forms, end_markers)
{
    expect(MAZE WIDE_MAZE, MAZES, FORM(NO_END_MARKER));
    expect(MAZE WIDE_MAZE "2 50\n", MAZES, 0);
    expect(MAZE WIDE_MAZE "-1 -1\n", MAZES, 0);
    expect(LEVEL "0 0\n" WIDE_LEVEL "0 0\n", LEVELS, FORM(NEEDLESS_END_MARKER));
    expect(MAZES MAZES, MAZES, FORM(CASE_AFTER_END));
    expect(MAZES MAZE_ROWS, MAZES, FORM(CASE_AFTER_END));
    cr_assert_eq(read_text("0 0\n").result, READ_END);
    cr_assert_eq(read_text("0 0\n" LEVEL_ROWS).forms, FORM(NO_CASE) | FORM(CASE_AFTER_END));
}

Test(forms, size_lines)
{
    static const char *const sizes[] = {"6\t4", "6,4", "6, 4",  "6x4",  "6 x 4",
                                        "6X4",  "6;4", "6 × 4", "6  4", "  6 4"};
    for (const char *const *clean = both; *clean; clean++) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            expect(replaced(*clean, "6 4", sizes[i]), *clean, FORM(SIZE_LINE));
        expect(replaced(*clean, "6 4", "6 4 "), *clean, FORM(TRAILING_BLANKS));
        expect(replaced(*clean, "6 4", "6 4  # the first"), *clean, FORM(TEXT));
    }
}

Test(forms, no_break_spaces)
{
    static const char *const spaces[] = {"\u00A0", "\xA0", "\u202F", "\u2002"};
    for (const char *const *clean = both; *clean; clean++)
        for (size_t i = 0; i < COUNT_OF(spaces); i++)
            expect(replaced(*clean, " ", spaces[i]), *clean, FORM(ODD_SPACE));
}

Test(forms, invisible_characters)
{
    expect(replaced(LEVELS, "..", ".\u200B."), LEVELS, FORM(INVISIBLE));
    expect(replaced(MAZES, "XX", "X\u00ADX"), MAZES, FORM(INVISIBLE));
    for (const char *const *clean = both; *clean; clean++)
        expect(replaced(*clean, "6 4\n", "6 4\n\f"), *clean, FORM(INVISIBLE));
}

Test(forms, blanks_in_levels)
{
    expect(replaced(LEVELS, "\n", " \t\n"), LEVELS, FORM(TRAILING_BLANKS));
    expect(replaced(LEVELS, "#\n", "#\u00A0\n"), LEVELS, FORM(TRAILING_BLANKS));
    expect(replaced(LEVELS, "\n", "\n\n"), LEVELS, FORM(EMPTY_LINE));
    expect(replaced(LEVELS, "#\n", "#\n\u00A0\n\n"), LEVELS, FORM(EMPTY_LINE));
}

Test(forms, text_around_the_cases)
{
    static const char *const texts[] = {
        "Sample Input",
        "# Test 1",
        "// mine",
        "```text",
        "~~~",
        "Levels\n======",
        "####\nMine\n###",
        "# ========",
        "Example",
        "X marks the spot",
        "=== Level 1 ===",
        "2016 ECOO round 2",
        "2",
        "Egg",
        "tests.txt",
        "Größe: \x1B[1m6x4",
        "-----",
        "########\n# Mine #\n########",
        "#######\n#     #\n#  A  #\n#     #\n#######",
        "+------+\n| Mine |\n+------+",
        "...",
        "// XEXXXX\n// XGXXXX",
        "# ......\n# ======",
    };
    for (const char *const *clean = both; *clean; clean++)
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            expect(textf("%s\n%s", texts[i], *clean), *clean, FORM(TEXT));
            expect(textf("%s%s\n", *clean, texts[i]), *clean, FORM(TEXT));
        }
    expect("```\n" LEVEL "```\nNext:\n```\n" WIDE_LEVEL "```\n", LEVELS, FORM(TEXT));
    expect("```\n" MAZE "```\nNext:\n```\n" WIDE_MAZE "0 0\n```\n", MAZES, FORM(TEXT));
}

Test(forms, sample_output_after_the_cases)
{
    expect(LEVELS "Sample Output\nHOP T\nSKIP\nJUMP CFT\n", LEVELS, FORM(TEXT));
    expect(MAZES "Sample Output\nThe goal would be found from 1 out of 2 entrances.\n", MAZES,
           FORM(TEXT));
}

Test(forms, indented_alike)
{
    static const char *const indents[] = {" ", "    ", "\t", "\t  "};
    for (const char *const *clean = both; *clean; clean++)
        for (size_t i = 0; i < COUNT_OF(indents); i++) {
            const char *text = indented(*clean, indents[i]);
            expect(text, *clean, FORM(INDENT));
            /* A selection often starts at the first digit. */
            expect(text + strlen(indents[i]), *clean, FORM(INDENT));
        }
}

Test(forms, letters_in_the_wrong_case)
{
    for (const char *letter = "hsjCFTXEG"; *letter; letter++) {
        const char *clean = strchr("XEG", *letter) ? MAZES : LEVELS;
        expect(replaced(clean, textf("%c", *letter), textf("%c", *letter ^ ' ')), clean,
               FORM(LETTER_CASE));
    }
}

Test(forms, ellipses)
{
    expect(replaced(LEVELS, "...", "…"), LEVELS, FORM(ELLIPSIS));
    expect(replaced(LEVELS, "...", "\x85"), LEVELS, FORM(ELLIPSIS));
}

Test(forms, double_spaced_mazes)
{
    expect(replaced(MAZES, "\n", "\n\n"), MAZES, FORM(DOUBLE_SPACING) | FORM(EMPTY_LINE));
    expect(indented(replaced(MAZES, "\n", "\n\n"), "  "), MAZES,
           FORM(DOUBLE_SPACING) | FORM(EMPTY_LINE) | FORM(INDENT));
}

Test(forms, a_single_grid_with_no_size_line)
{
    const unsigned bare_maze = FORM(NO_SIZE_LINE) | FORM(NO_END_MARKER);
    expect(LEVEL_ROWS, LEVEL, FORM(NO_SIZE_LINE));
    expect("======\n" LEVEL_ROWS, "6 5\n======\n" LEVEL_ROWS, FORM(NO_SIZE_LINE));
    expect("Level 1\n" LEVEL_ROWS "HOP\n", LEVEL, FORM(NO_SIZE_LINE) | FORM(TEXT));
    expect(indented(LEVEL_ROWS, "  "), LEVEL, FORM(NO_SIZE_LINE) | FORM(INDENT));
    expect(replaced(LEVEL_ROWS, "\n", "\n\n"), LEVEL, FORM(NO_SIZE_LINE) | FORM(EMPTY_LINE));
    expect(MAZE_ROWS, MAZE "0 0\n", bare_maze);
    expect(MAZE_ROWS "0 0\n", MAZE "0 0\n", FORM(NO_SIZE_LINE));
    expect(indented(MAZE_ROWS, "\t"), MAZE "0 0\n", bare_maze | FORM(INDENT));
    expect(replaced(MAZE_ROWS, "\n", "\n\n"), MAZE "0 0\n",
           bare_maze | FORM(DOUBLE_SPACING) | FORM(EMPTY_LINE));
}

Test(forms, legal_mazes_are_never_reinterpreted)
{
    expect("4 3\nXE\nX G\n\n0 0\n", "4 3\nXEXX\nX GX\nXXXX\n0 0\n", 0);
    expect("3 3\n\nEG\n\n0 0\n", "3 3\nXXX\nEGX\nXXX\n0 0\n", 0);
    expect("3 5\n\nEG\n\nE \n\n0 0\n", "3 5\nXXX\nEGX\nXXX\nE X\nXXX\n0 0\n", 0);
    expect("3 3\nXEX...==.\nXGX\tx…\u00A0e\nXXX 10 10\n0 0\n", "3 3\nXEX\nXGX\nXXX\n0 0\n", 0);
    expect("3 4\nXEXX\nXGXX\nXXXX\n\n0 0\n", "3 4\nXEX\nXGX\nXXX\nXXX\n0 0\n", 0);
    expect("3 3\n\n\n\n0 0\n", "3 3\nXXX\nXXX\nXXX\n0 0\n", 0);
}

Test(forms, an_open_rim_is_no_indent)
{
    const char *open = "4 3\n XEX\n  GX\n XXX\n0 0\n";
    expect(open, open, 0);
    expect("3 4\nXEX!\nXG \nXXX\n\n0 0\n", "3 4\nXEX\nXG \nXXX\nXXX\n0 0\n", 0);
    expect("3 3\n    # see the top\nEGX\nXXX\n0 0\n", "3 3\n   \nEGX\nXXX\n0 0\n", 0);
    expect(indented(open, "  "), open, FORM(INDENT));
}

Test(forms, one_warning_states_every_assumption)
{
    const struct reading reading = read_text("Mine\n6 1\nHsj…\n");
    cr_assert_eq(reading.warning.line, 1);
    cr_assert_str_eq(reading.warning.message,
                     "assumed that the text around the cases is not input, and that letters in the "
                     "wrong case mean their tiles (line 3), and that an ellipsis stands for three "
                     "dots (line 3)");
}

/* A title of growing length moves each byte of the text across the edge of the first read. */
Test(forms, a_file_may_be_cut_into_reads_anywhere)
{
    const char *body = replaced(replaced(LEVEL "🦔\n" WIDE_LEVEL, "\n", "\r\n"), "j...", "j…");
    const unsigned forms = FORM(TEXT) | FORM(ELLIPSIS);
    for (int cut = 0; cut < (int)strlen(body); cut++) {
        size_t size;
        expect(textf("%*s\n%s", 65535 - cut, "Title", body), LEVELS, forms);
        const char *wide = encoded(textf("%*s\n%s", 32767 - cut, "Title", body), "UTF-16LE", &size);
        expect_bytes(wide, size, LEVELS, forms | FORM(WIDE_ENCODING));
    }
}
