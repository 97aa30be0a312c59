#include "core/text/plan.h"

#include "base/number.h"
#include "core/text/dialect.h"
#include "hedgehop/puzzles.h"

const struct puzzle *plan_recognise(const struct plan *plan, struct lines *lines)
{
    if (plan->width == 0 && plan->height == 0)
        return &maze_puzzle;
    const size_t width = plan->width > 0 ? (size_t)plan->width : SIZE_MAX;
    const int height = int_clamp(plan->height, 1, GRID_MAX_SIDE);
    struct cursor cursor = lines->at;
    struct survey line;
    int blanks = 0, others = 0;
    while (others < height && blanks < SURVEY_MOST_IDLE_LINES &&
           survey_next(lines, &cursor, &line) && line.kind != LINE_SIZE) {
        if (line.kind == LINE_TEXT && (blanks >= height || plan->width < 1))
            break;
        /* A row may be indented; other text can only be a maze's row with a note. */
        const size_t margin = line.kind == LINE_TEXT ? line.indent : 0;
        const bool is_empty = line.kind == LINE_BLANK || margin >= width;
        const struct puzzle *puzzle = is_empty ? NULL : survey_guess_puzzle(&line, width - margin);
        if (puzzle)
            return puzzle;
        *(is_empty ? &blanks : &others) += 1;
    }
    if (lines->ending == READ_BROKEN && plan->width > 0)
        return &platform_puzzle; /* so that the fault is reported, not taken for an epilogue */
    /* With no tile to go by, only a maze file can be legal: as empty rows, or as its end. */
    const bool may_be_end = int_min(plan->width, plan->height) < maze_puzzle.min_side;
    return others == 0 && (blanks >= height || may_be_end) ? &maze_puzzle : &platform_puzzle;
}

/* An empty line is a legal row, so this takes a row that the strict reading would leave over. */
static bool is_double_spaced(const struct plan *plan, struct lines *lines)
{
    struct cursor cursor = lines->at;
    struct survey line;
    for (int i = 0; i < 2 * plan->height && survey_next(lines, &cursor, &line); i++) {
        if (line.kind == LINE_SIZE || (i % 2 == 0 && line.kind != LINE_BLANK))
            return false;
        if (i >= plan->height && line.kind == LINE_ROW)
            return true;
    }
    return false;
}

/* A space is a tile too, so it takes evidence to call it an indent: the size line has it as well,
 * or every row has it and the first is then exactly as wide as it should be. */
static size_t find_loose_indent(const struct plan *plan, struct lines *lines,
                                const struct puzzle *puzzle, size_t size_line_indent)
{
    struct cursor cursor = lines->at;
    struct survey line;
    size_t first = SIZE_MAX, least = SIZE_MAX;
    bool first_fits = false;
    const int line_count = plan->is_double_spaced ? 2 * plan->height : plan->height;
    for (int i = 0; i < line_count && least > 0 && survey_next(lines, &cursor, &line); i++) {
        if (line.kind == LINE_BLANK || line.kind == LINE_SIZE)
            continue;
        if (first == SIZE_MAX) {
            first = line.indent;
            first_fits = line.length == (size_t)plan->width && survey_is_all_tiles(&line, puzzle);
        }
        least = line.indent < least ? line.indent : least;
    }
    if (first_fits && least == first)
        return first;
    return first >= size_line_indent ? size_line_indent : 0;
}

static size_t find_exact_indent(const struct plan *plan, struct lines *lines)
{
    struct cursor cursor = lines->at;
    struct survey row;
    if (!survey_next_filled(lines, &cursor, &row) || row.kind == LINE_SIZE)
        return 0;
    /* Blanks that make up the width stand in place of tiles, and are reported as such. */
    return row.indent + row.length == (size_t)plan->width ? 0 : row.indent;
}

void plan_find_layout(struct plan *plan, struct lines *lines, const struct puzzle *puzzle,
                      size_t size_line_indent)
{
    size_t size;
    const char first = *lines_in_hand(lines, &size);
    if (first != ' ' && puzzle_tile(puzzle, first))
        return; /* neither indented nor double-spaced */
    if (puzzle->dialect->has_loose_rows) {
        plan->is_double_spaced = is_double_spaced(plan, lines);
        plan->indent = find_loose_indent(plan, lines, puzzle, size_line_indent);
    } else {
        plan->indent = find_exact_indent(plan, lines);
    }
}

struct plan plan_measure(struct lines *lines, const struct puzzle *puzzle, int max_side)
{
    struct plan plan = {.start = lines->at, .indent = SIZE_MAX};
    const bool is_loose = puzzle->dialect->has_loose_rows;
    struct cursor cursor = lines->at;
    struct survey row;
    size_t right = 0, span = 0; /* the lines from the first row to the last */
    bool alternates = true;
    while (plan.height <= max_side && survey_next_filled(lines, &cursor, &row) &&
           survey_is_row(&row)) {
        if (is_loose && row.kind == LINE_RULER && plan.height > 0)
            break;
        if (is_loose || plan.height == 0) {
            plan.indent = row.indent < plan.indent ? row.indent : plan.indent;
            right = row.indent + row.length > right ? row.indent + row.length : right;
        }
        span = cursor.number - plan.start.number;
        alternates = alternates && span % 2 == 1;
        plan.height++;
    }
    if (plan.height == 0)
        return (struct plan){.start = lines->at};
    plan.width = (int)(right - plan.indent);
    plan.is_double_spaced = is_loose && alternates && plan.height > 2;
    if (is_loose) {
        const size_t height = plan.is_double_spaced ? span / 2 + 1 : span;
        plan.height = height > INT_MAX ? INT_MAX : (int)height;
    }
    return plan;
}
