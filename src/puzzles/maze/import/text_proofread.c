/* Readers go by signs, and a file may mislead them. Whatever its format, each line that was left
 * out must be unlike the maze, a size that it gives must be the maze's, and the result must look
 * like a maze. */
#include "base/array.h"
#include "os/job.h"
#include "puzzles/maze/import/text_formats.h"

#include <stdlib.h>
#include <string.h>

/* Lines that were left out: rows of the whole page from `first` up to `end`. */
struct line_range {
    int first, end;
};

static struct line_range without_empty_ends(const struct text_page *whole, int first, int end)
{
    while (first < end && *page_row(whole, first) == '\0')
        first++;
    while (first < end && *page_row(whole, end - 1) == '\0')
        end--;
    return (struct line_range){first, end};
}

/* The size */

enum size_verdict { SIZE_NOT_GIVEN, SIZE_DIFFERS, SIZE_AGREES };

/* Files count cells, passages or characters, and give either side first. Two numbers of which
 * neither is a side are more likely a position. */
static enum size_verdict judge_size(const struct text_page *page, const struct grid *grid, long one,
                                    long other)
{
    const struct point sizes[] = {{grid->width, grid->height},
                                  {grid->width / 2, grid->height / 2},
                                  {page->width, page->height}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if ((one == sizes[i].x && other == sizes[i].y) ||
            (one == sizes[i].y && other == sizes[i].x))
            return SIZE_AGREES;
    const bool has_side =
        one == grid->width || one == grid->height || other == grid->width || other == grid->height;
    return has_side && one >= MAZE_MIN_SIDE && other >= MAZE_MIN_SIDE ? SIZE_DIFFERS
                                                                      : SIZE_NOT_GIVEN;
}

/* Gives how many of the two it found. */
static int first_numbers(const char *line, long numbers[2])
{
    int count = 0;
    for (char *end; count < 2 && (line = strpbrk(line, "0123456789")); line = end)
        numbers[count++] = strtol(line, &end, 10);
    return count;
}

/* A size is the first two numbers of a line, or two lines of one number. True if it agrees. */
static bool check_size(const struct text_page *page, const struct text_page *whole,
                       struct line_range above, struct import *import)
{
    const struct grid *grid = &import->level.grid;
    long numbers[2], lone = 0;
    int differing = -1;
    for (int y = above.first; y < above.end; y++) {
        const int count = first_numbers(page_row(whole, y), numbers);
        const enum size_verdict verdict =
            count > 0 ? judge_size(page, grid, numbers[0], count == 2 ? numbers[1] : lone)
                      : SIZE_NOT_GIVEN;
        if (verdict == SIZE_AGREES)
            return true;
        differing = differing < 0 && verdict == SIZE_DIFFERS ? y : differing;
        lone = count == 1 ? numbers[0] : 0;
    }
    if (differing >= 0)
        import_note(import,
                    IMPORT_CHECK "read %d x %d cells, but line %zu seems to give another size",
                    grid->width, grid->height, page_line(whole, differing));
    return false;
}

/* The lines left out */

/* Whether it is made of the drawing's symbols: mostly, and is not much shorter than its rows; or
 * wholly, and has more of them than two positions have. */
static bool is_like_row(const char *line, const struct text_page *page,
                        const bool in_drawing[PAGE_SYMBOLS])
{
    size_t symbols = 0, shared = 0;
    for (const char *symbol = line; *symbol; symbol++) {
        symbols += *symbol != ' ';
        shared += *symbol != ' ' && in_drawing[(unsigned char)*symbol];
    }
    if (2 * strlen(line) <= (size_t)page->width)
        return symbols > 4 && shared == symbols;
    return symbols >= MAZE_MIN_SIDE && 4 * shared > 3 * symbols;
}

/* The first of these lines that could belong to the maze, or 0. */
static size_t find_lost_row(const struct text_page *page, const struct text_page *whole,
                            struct line_range lines)
{
    bool in_drawing[PAGE_SYMBOLS] = {0};
    for (int y = 0; y < page->height && lines.first < lines.end; y++)
        for (const char *symbol = page_row(page, y); *symbol; symbol++)
            in_drawing[(unsigned char)*symbol] = true;
    for (int y = lines.first; y < lines.end; y++)
        if (!page_is_size_line(whole, y) && is_like_row(page_row(whole, y), page, in_drawing))
            return page_line(whole, y);
    return 0;
}

static void account_for(const struct text_page *page, const struct text_page *whole,
                        struct line_range lines, const char *where, struct import *import)
{
    const size_t lost = find_lost_row(page, whole, lines);
    if (lines.end - lines.first == 1)
        import_note(import, "left out line %zu, %s the maze", page_line(whole, lines.first), where);
    else if (lines.end > lines.first)
        import_note(import, "left out lines %zu to %zu, %s the maze", page_line(whole, lines.first),
                    page_line(whole, lines.end - 1), where);
    if (lost)
        import_note(import, IMPORT_CHECK "line %zu was left out, but looks like part of a maze",
                    lost);
}

void proofread_lines(const struct text_page *page, struct import *import)
{
    const struct text_page whole = page_whole(page);
    const int last = page->first + (page->height - 1) * page->step;
    const struct line_range above = without_empty_ends(&whole, 0, page->first);
    const bool is_only_size = check_size(page, &whole, above, import) &&
                              above.end - above.first == 1 &&
                              page_is_size_line(&whole, above.first);
    if (!is_only_size)
        account_for(page, &whole, above, "above", import);
    if (page->next_drawing)
        import_note(import, IMPORT_CHECK "took the first maze, and left out line %zu and on",
                    page->next_drawing);
    else
        account_for(page, &whole, without_empty_ends(&whole, last + 1, whole.height), "below",
                    import);
}

/* The shape */

/* Walls that run only one way are what is left of a drawing whose cells were taken too small. */
static void check_spacing(struct import *import, size_t walls)
{
    const struct grid *grid = &import->level.grid;
    size_t across = 0, down = 0; /* pairs of walls */
    for (int y = 0; y < grid->height; y++) {
        job_report_again();
        const char *row = grid_row(grid, y);
        for (int x = 0; x < grid->width; x++) {
            across += x > 0 && row[x] == MAZE_WALL && row[x - 1] == MAZE_WALL;
            down += y > 0 && row[x] == MAZE_WALL && row[x - grid->width] == MAZE_WALL;
        }
    }
    const size_t fewer = across < down ? across : down;
    if (walls >= 20 && 10 * fewer < walls && 4 * (across + down - fewer) > walls)
        import_note(import, IMPORT_CHECK "hardly any walls join %s, as if the %s were spaced out",
                    across < down ? "sideways" : "downwards", across < down ? "columns" : "rows");
}

static int count_gaps(const struct grid *grid, enum direction side, int *length)
{
    const enum direction along =
        side == DIRECTION_UP || side == DIRECTION_DOWN ? DIRECTION_RIGHT : DIRECTION_DOWN;
    struct point at = {side == DIRECTION_RIGHT ? grid->width - 1 : 0,
                       side == DIRECTION_DOWN ? grid->height - 1 : 0};
    int gaps = 0;
    for (*length = 0; grid_contains(grid, at); at = point_step(at, along), ++*length)
        gaps += grid_get(grid, at) != MAZE_WALL;
    return gaps;
}

/* A rim that lacks just one side has lost it, here or before the file was saved. Files and
 * lines are cut at their ends, so a top or left side that is partly wall was rather drawn so. */
static void check_rim(const struct text_page *page, struct import *import)
{
    static const char *const names[DIRECTION_COUNT] = {"top", "right", "bottom", "left"};
    const char *missing = NULL;
    int whole = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        int length;
        const int gaps = count_gaps(&import->level.grid, side, &length);
        const bool may_be_cut = side == DIRECTION_UP ? page->first > 0 : side != DIRECTION_LEFT;
        if (gaps > 2 && 3 * gaps > (may_be_cut ? length : 2 * length))
            missing = names[side];
        else
            whole += gaps <= 1 + length / 10;
    }
    if (missing && whole == DIRECTION_COUNT - 1)
        import_note(import, IMPORT_CHECK "only the %s has no rim, as if part of the maze were lost",
                    missing);
}

bool proofread_shape(const struct text_page *page, struct import *import, struct error *error)
{
    const struct grid *grid = &import->level.grid;
    struct open_shape shape;
    if (!sketch_measure(&shape, grid, error))
        return false;
    if (10 * shape.cells < grid_area(grid))
        import_note(import, IMPORT_CHECK
                    "nearly all of it is wall; 'hedgehop import --wall' names other walls");
    check_spacing(import, grid_area(grid) - shape.cells);
    check_rim(page, import);
    /* Many a maze has a closed room or two. */
    if (!shape_is_whole(&shape))
        import_note(import, "%sits passages fall into %zu separate parts",
                    4 * shape.largest < 3 * shape.cells ? IMPORT_CHECK : "", shape.parts);
    return true;
}
