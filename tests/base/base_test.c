#include "base/rng.h"
#include "base/text.h"
#include "hedgehop/grid.h"

#include <criterion/criterion.h>
#include <string.h>

Test(buffer, a_failure_sticks_and_keeps_what_was_written)
{
    struct buffer buffer = {0};
    struct error error;
    buffer_printf(&buffer, "%d cups", 2);
    cr_assert_null(buffer_extend(&buffer, SIZE_MAX - 8));
    buffer_puts(&buffer, " more");
    cr_assert_not(buffer_check(&buffer, &error));
    cr_assert_str_eq(buffer_text(&buffer), "2 cups");
    buffer_free(&buffer);
}

Test(text, characters_survive_encoding_and_decoding)
{
    const uint32_t characters[] = {'a', 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF};
    for (size_t i = 0; i < 8; i++) {
        struct buffer bytes = {0};
        uint32_t decoded;
        text_encode(&bytes, characters[i]);
        cr_assert_eq(text_decode(bytes.data, bytes.size, &decoded), 1 + i / 2);
        cr_assert_eq(decoded, characters[i]);
        buffer_free(&bytes);
    }
}

Test(text, controls_and_broken_bytes_are_made_visible)
{
    const char *raw = "é\033[2J\xC2\x9B\xC0\xAF\xE2";
    struct buffer shown = {0};
    text_append_visible(&shown, raw, strlen(raw));
    cr_assert_str_eq(shown.data, "é\\x1B[2J\\x9B\\xC0\\xAF\\xE2");
    buffer_free(&shown);
}

Test(text, the_first_letter_changes_case_in_any_alphabet)
{
    cr_assert(strcmp(text_capitalize("élan left").text, "Élan left") == 0);
    cr_assert(strcmp(text_uncapitalize("Прыжок Up").text, "прыжок Up") == 0);
    cr_assert(strcmp(text_capitalize("ılık").text, "Ilık") == 0, "the capital takes a byte less");
    cr_assert(strcmp(text_capitalize("3 moves").text, "3 moves") == 0);
    cr_assert_eq(text_capitalize("").text[0], '\0');
}

Test(text, comparisons_ignore_ascii_case_only)
{
    cr_assert(text_matches("Hop", "hOP") && !text_matches("Hops", "hop") &&
              !text_matches("É", "é"));
    cr_assert(text_starts_with("Skip F", "SKIP") && !text_starts_with("Sk", "skip"));
    cr_assert(text_contains("DATA41.txt", "a41.TXT") && !text_contains("DATA41", "411"));
    cr_assert(text_contains("", ""));
}

Test(text, names_match_in_either_case_of_any_alphabet)
{
    cr_assert(text_is_same_name("Éloïse", "éLOÏSE") && text_is_same_name("ИВАН", "Иван"));
    cr_assert(!text_is_same_name("Éloïse", "Eloise") && !text_is_same_name("Иван", "Ива"));
}

Test(text, columns_count_what_a_terminal_shows)
{
    const char *text = "aÉe\u0301宝";
    cr_assert_eq(text_columns(text, strlen(text)), 5);
}

Test(text, the_last_byte_is_sought_only_within_the_size)
{
    const char *text = " a b c";
    cr_assert_eq(text_find_last(text, 4, ' '), text + 2);
    cr_assert_eq(text_find_last(text, 1, ' '), text);
    cr_assert_null(text_find_last(text, 5, 'c'));
}

Test(rng, gives_the_published_splitmix64_sequence)
{
    struct rng rng = {1234567};
    cr_assert_eq(rng_next(&rng), 6457827717110365317U);
    cr_assert_eq(rng_next(&rng), 3203168211198807973U);
}

Test(grid, refuses_sides_past_the_limit)
{
    struct grid grid;
    struct error error;
    cr_assert_not(grid_create(&grid, GRID_MAX_SIDE + 1, 1, '.', &error));
    cr_assert_not(grid_create(&grid, 1, 0, '.', &error));
    cr_assert(grid_create(&grid, GRID_MAX_SIDE, 1, '.', &error));
    grid_free(&grid);
}
