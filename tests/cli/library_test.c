#include <criterion/criterion.h>
#include <hedgehop/hedgehop.h>

Test(library, its_one_header_is_enough_to_read_and_solve)
{
    static const char text[] = "3 3\nXEX\nXGX\nXXX\n0 0\n";
    struct error error;
    struct buffer output = {0};
    struct reader *reader = reader_from_memory(text, sizeof text - 1, NULL, &error);
    cr_assert_eq(reader_next(reader, &error), READ_CASE);
    const struct level *level = reader_level(reader);
    cr_assert(level->puzzle->answer(&level->grid, &output, &error));
    cr_assert_str_eq(buffer_text(&output), "The goal would be found from 1 out of 1 entrances.\n");
    buffer_free(&output);
    reader_close(reader);
}
