/* The .map files of the Moving AI path-finding benchmarks: "type", "height", "width" and "map"
 * lines, then the rows. Their letters are kinds of terrain; none marks a start or a goal. */
#include "base/number.h"
#include "puzzles/maze/import/text_formats.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_ROWS = 4 };

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool moving_ai_fits(const struct text_page *page)
{
    return page->height >= 2 && starts_with(page_row(page, 0), "type ") &&
           (starts_with(page_row(page, 1), "height") || starts_with(page_row(page, 1), "width"));
}

static bool read_side(const struct text_page *page, const char *name, int *side,
                      struct error *error)
{
    const int y = starts_with(page_row(page, 1), name) ? 1 : 2;
    const char *row = page_row(page, y);
    char *end = NULL;
    const long number = starts_with(row, name) ? strtol(row + strlen(name), &end, 10) : 0;
    if (!end || *end != '\0' || number < 1 || number > GRID_MAX_SIDE)
        return error_at(error, page_line(page, y), 1, "found '%.40s'; expected a %s from 1 to %d",
                        row, name, GRID_MAX_SIDE);
    *side = (int)number;
    return true;
}

static bool moving_ai_read_row(const struct text_page *page, int y, struct grid *grid,
                               struct error *error)
{
    const char *row = page_row(page, y);
    if (strlen(row) != (size_t)grid->width)
        return error_at(error, page_line(page, y), 1, "this row has %zu cells; expected %d",
                        strlen(row), grid->width);
    for (int x = 0; x < grid->width; x++) {
        if (strchr(".GS", row[x]))
            grid_set(grid, (struct point){x, y - HEADER_ROWS}, MAZE_OPEN);
        else if (!strchr("@OTW", row[x]))
            return page_refuse(page, (struct point){x, y}, "one of . G S @ O T W", error);
    }
    return true;
}

bool moving_ai_read(struct text_page *page, const struct import_options *options,
                    struct import *import, struct error *error)
{
    (void)options;
    if (page->height < HEADER_ROWS || strcmp(page_row(page, HEADER_ROWS - 1), "map") != 0)
        return error_at(error, page_line(page, HEADER_ROWS - 1), 1,
                        "expected 'map' here, after the type, height and width");
    int width, height;
    if (!read_side(page, "height", &height, error) || !read_side(page, "width", &width, error))
        return false;
    const int end = HEADER_ROWS + height;
    if (page->height > end && strlen(page_row(page, end)) != (size_t)width)
        page_keep_rows(page, 0, end);
    if (page->height != end)
        return error_at(error, page_line(page, page->height - 1), 1,
                        "the map has %d rows; expected %d", page->height - HEADER_ROWS, height);
    if (!grid_create(&import->level.grid, width, height, MAZE_WALL, error))
        return false;
    for (int y = HEADER_ROWS; y < page->height; y++)
        if (!moving_ai_read_row(page, y, &import->level.grid, error))
            return false;
    return true;
}
