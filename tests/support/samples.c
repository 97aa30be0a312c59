#include "support/samples.h"

#include "hedgehop/writer.h"
#include "support/disk.h"

#include <criterion/criterion.h>
#include <string.h>

static const char *keep(struct buffer *text)
{
    const char *kept = textf("%s", buffer_text(text));
    buffer_free(text);
    return kept;
}

const char *sample_plain(int side)
{
    struct grid grid;
    struct error error;
    struct buffer text = {0};
    cr_assert(grid_create(&grid, side, side, '.', &error));
    memset(grid_row(&grid, side - 1), '=', (size_t)side);
    for (int i = 0; i < 3; i++) {
        grid_set(&grid, (struct point){i, side - 2}, "hsj"[i]);
        grid_set(&grid, (struct point){side - 3 + i, side - 2}, "CFT"[i]);
    }
    writer_append_case(&text, &grid);
    grid_free(&grid);
    return keep(&text);
}

const char *sample_repeated(const char *text, int times)
{
    struct buffer all = {0};
    while (times-- > 0)
        buffer_puts(&all, text);
    return keep(&all);
}
