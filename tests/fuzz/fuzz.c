#include "fuzz.h"

#include "hedgehop/writer.h"

static void count_form(void *context, enum untidy form, struct place place)
{
    (void)form;
    (void)place;
    ++*(size_t *)context;
}

void require_round_trip(const struct level *level)
{
    struct buffer text = {0};
    writer_append_case(&text, &level->grid);
    writer_append_end(&text, level->puzzle);
    size_t forms = 0;
    struct error error;
    const struct reader_options options = {.listener = {count_form, &forms}};
    struct reader *reader = reader_from_memory(text.data, text.size, &options, &error);
    REQUIRE(reader && reader_next(reader, &error) == READ_CASE);
    REQUIRE(reader_level(reader)->puzzle == level->puzzle);
    REQUIRE(grid_equal(&reader_level(reader)->grid, &level->grid));
    REQUIRE(reader_next(reader, &error) == READ_END && forms == 0);
    reader_close(reader);
    buffer_free(&text);
}

void require_printable(const struct error *error)
{
    REQUIRE(error->message[0]);
    for (const char *byte = error->message; *byte; byte++)
        REQUIRE((unsigned char)*byte >= ' ' && *byte != 0x7F);
}
