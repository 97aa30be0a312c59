#include "reading.h"

#include "core/text/rows.h"
#include "hedgehop/puzzles.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <string.h>

static struct reading expect_bytes(const char *bytes, size_t size, size_t line, size_t column,
                                   const char *cause)
{
    const struct reading reading = read_bytes(bytes, size);
    const struct error *error = &reading.error;
    cr_assert_eq(reading.result, READ_BROKEN, "%s\nwas read as\n%s", bytes, reading.cases);
    cr_assert(error->line == line && error->column == column && strstr(error->message, cause) &&
                  strstr(error->message, "expected"),
              "%s\ngave %zu:%zu: %s", bytes, error->line, error->column, error->message);
    return reading;
}

/* The first case is broken, and so none is handed over. */
static void expect(const char *text, size_t line, size_t column, const char *cause)
{
    cr_assert_str_empty(expect_bytes(text, strlen(text), line, column, cause).cases);
}

Test(faults, too_few_rows)
{
    expect("6 5\n" LEVEL_ROWS, 6, 1, "too few rows: found the end of the file after 4 rows");
    expect("6 5\n" MAZE_ROWS, 6, 1, "too few rows: found the end of the file after 4 rows");
    expect("6 5\n" LEVEL_ROWS WIDE_LEVEL, 6, 1, "too few rows: found '20 2'");
    expect("6 5\n" MAZE_ROWS "0 0\n", 6, 1, "too few rows: found '0 0'");
    expect("6 5\n" LEVEL_ROWS "```\n", 6, 1, "too few rows: found '```'");
    expect("6 5\n" MAZE_ROWS "Sample Output\n", 6, 1, "too few rows");
    expect("6 5\n" LEVEL_ROWS "\x1B[0m\n", 6, 1, "too few rows: found '\\x1B[0m'");
    expect("6 4\n", 2, 1, "too few rows");
}

Test(faults, too_many_rows)
{
    expect("6 2\n" LEVEL_ROWS, 4, 1, "too many rows: found 4; expected 2");
    expect("6 3\n" LEVEL_ROWS, 5, 1, "too many rows");
    expect("6 3\n" MAZE_ROWS "0 0\n", 5, 1, "too many rows: found 4; expected 3");
    expect(LEVEL "\n..#...\n" WIDE_LEVEL, 7, 1, "too many rows");
    expect(LEVEL "..?...\n", 6, 1, "too many rows");
    expect(MAZE "XXXXXX the last row\n", 6, 1, "too many rows");
    expect("6 4\n\n" MAZE_ROWS, 6, 1, "an empty line in a maze counts as a row");
}

Test(faults, a_row_of_the_wrong_length)
{
    expect(replaced(LEVEL, "F.#", "F#"), 3, 6, "too short: it has 5 characters; expected 6");
    expect(replaced(LEVEL, "F.#", "F..#"), 3, 7, "too long: it has 7 characters; expected 6");
    expect(replaced(LEVEL, "F.#", "F.# a note"), 3, 7, "too long");
    expect(replaced(LEVEL, "j...", "j….."), 4, 5, "too long: it has 8");
    expect(replaced(LEVEL_ROWS, "F.#", "F#"), 2, 6, "expected 6, as the first row has");
    expect("7 4\n" LEVEL_ROWS, 2, 7, "too short");
}

Test(faults, width_and_height_swapped)
{
    expect("4 6\n" LEVEL_ROWS, 1, 1, "swapped");
    expect("4 6\n" LEVEL_ROWS WIDE_LEVEL, 1, 1, "expected '6 4'");
    expect("3 2\nhC\nsF\njT\n", 1, 1, "swapped");
    expect("4 6\n" MAZE_ROWS "0 0\n", 1, 1, "swapped");
    expect("4 6\n" MAZE_ROWS "\n", 1, 1, "swapped");
    expect("4 6\n" MAZE_ROWS "\n\n0 0\n", 1, 1, "swapped");
    expect("4 3\nXEX\nX X\nXGX\nXXX\n0 0\n", 1, 1, "swapped");
}

Test(faults, unknown_characters)
{
    expect(replaced(LEVEL, "F", "?"), 3, 4, "unknown character '?' in a level");
    expect(replaced(LEVEL, "F", " "), 3, 4, "a space");
    expect(replaced(LEVEL, "h", " "), 2, 1, "a space");
    expect(replaced(LEVEL, "...T", "…é"), 4, 3, "'é' (U+00E9)");
    expect(replaced(LEVEL, "F", "\xFF"), 3, 4, "\\xFF (not UTF-8)");
    expect("6 2\nhsjCFT\n==\x1B[31m\n", 3, 3, "unknown character \\x1B");
    expect(replaced(MAZE, "G", "."), 4, 5, "unknown character '.' in a maze");
    expect(replaced(MAZE, "G", "\x1B"), 4, 5, "\\x1B (a control character)");
    expect(replaced(MAZE, "G", "\x1A"), 4, 5, "\\x1A");
    expect(indented(replaced(MAZE, "G", "?"), "  "), 4, 7, "'?'");
}

Test(faults, the_vector_compares_pass_no_other_byte_in_any_column)
{
    enum { WIDTH = 37 };
    for (size_t i = 0; i < PUZZLE_COUNT; i++) {
        struct alphabet alphabet;
        alphabet_init(&alphabet, puzzles[i]->contest_rules());
        int wrong = 0;
        for (size_t width = 1; width <= WIDTH; width++)
            for (size_t x = 0; x < width; x++)
                for (int byte = 0; byte <= UCHAR_MAX; byte++) {
                    char row[WIDTH], cells[WIDTH];
                    memset(row, puzzles[i]->clear, width);
                    row[x] = (char)byte;
                    const bool passed = alphabet_copy_row(&alphabet, cells, row, width);
                    wrong += passed != (puzzle_tile(puzzles[i], row[x]) != NULL) ||
                             (passed && memcmp(cells, row, width) != 0);
                }
        cr_assert_eq(wrong, 0);
    }
}

Test(faults, a_tab_inside_a_maze)
{
    expect(replaced(MAZE, "X   G", "X\tG"), 4, 2, "a tab inside a maze");
}

Test(faults, uneven_indents_and_spacing)
{
    expect(replaced(indented(LEVEL, "  "), "  j", "j"), 4, 1, "indented by 0; expected 2");
    expect(replaced(indented(MAZE, "  "), "  XXXXE", " XXXXE"), 5, 2, "indented by 1");
    expect(replaced(replaced(MAZE, "\n", "\n\n"), "GX\n\n", "GX\n"), 8, 1, "an empty line");
}

Test(faults, size_lines)
{
    expect("6\n" LEVEL_ROWS, 1, 1, "the size line is '6'");
    expect("6 4 1\n" MAZE_ROWS, 1, 1, "the size line is '6 4 1'");
    expect("6 four\n" LEVEL_ROWS, 1, 1, "the size line is '6 four'");
    expect("6.0 4.0\n" LEVEL_ROWS, 1, 1, "two whole numbers");
    expect("0 4\n" LEVEL_ROWS, 1, 1, "too small");
    expect("-6 4\n" LEVEL_ROWS, 1, 1, "too small");
}

Test(faults, rows_are_never_dropped)
{
    expect(LEVEL_ROWS WIDE_LEVEL, 1, 1, "rows with no size line");
    expect(MAZE_ROWS "Another:\n" MAZE_ROWS, 1, 1, "rows with no size line");
    const char *later = LEVEL "Another:\n" LEVEL_ROWS;
    cr_assert_str_eq(expect_bytes(later, strlen(later), 7, 1, "no size line").cases, LEVEL);
}

Test(faults, a_file_holds_one_kind_of_puzzle)
{
    cr_assert_str_eq(expect_bytes(LEVEL MAZE, strlen(LEVEL MAZE), 7, 1, "like a maze").cases,
                     LEVEL);
    expect_bytes(MAZE LEVEL, strlen(MAZE LEVEL), 7, 1, "like a level");
}

Test(faults, empty_and_binary_files)
{
    expect("", 1, 1, "empty");
    expect(" \n\n", 1, 1, "empty");
    expect("\xEF\xBB\xBF", 1, 1, "empty");
    expect("\nDear Sam,\n", 2, 1, "only text");
    expect("\x89PNG\r\n", 1, 1, "binary");
    expect("PK\3\4", 1, 1, "Word");
    expect("{\\rtf1\\ansi\n" LEVEL, 1, 1, "RTF");
    expect_bytes("\177ELF\2\1\1\0\0", 9, 1, 8, "binary");
    expect_bytes("6 1\nhs\0CFT\n", 11, 2, 3, "binary");
}

Test(faults, half_a_character_of_utf_16)
{
    expect_bytes("\xFF\xFE"
                 "1\0 \0"
                 "1\0\n\0\xA0",
                 11, 2, 1, "U+FFFD");
}

Test(faults, a_cell_is_located_in_the_file_as_written)
{
    const char *text = "Title\n\n  7 2\n\n  h…s\u200Bj.\n\n  ==CFT==\n";
    struct error error;
    struct reader *reader = reader_from_memory(text, strlen(text), NULL, &error);
    cr_assert_eq(reader_next(reader, &error), READ_CASE);
    const struct place size = reader_locate(reader, NOWHERE);
    const struct place jump = reader_locate(reader, (struct point){5, 0});
    const struct place flag = reader_locate(reader, (struct point){3, 1});
    cr_assert(size.line == 3 && size.column == 1);
    cr_assert(jump.line == 5 && jump.column == 7);
    cr_assert(flag.line == 7 && flag.column == 6);
    reader_close(reader);
}
