#include "hedgehop/writer.h"

#include "core/text/dialect.h"

void writer_append_case(struct buffer *out, const struct grid *grid)
{
    buffer_printf(out, "%d %d\n", grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        buffer_append(out, grid_row(grid, y), (size_t)grid->width);
        buffer_putc(out, '\n');
    }
}

void writer_append_end(struct buffer *out, const struct puzzle *puzzle)
{
    if (puzzle->dialect->has_end_marker)
        buffer_puts(out, "0 0\n");
}
