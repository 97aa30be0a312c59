#include "export/worksheet.h"

#include "base/text.h"
#include "draw/look.h"
#include "export/page.h"
#include "export/rules_page.h"
#include "hedgehop/rules_file.h"
#include "play/game.h"

#include <stdlib.h>

/* In CSS pixels. Two usual boards share a page with their words, and a large one has it alone. */
enum { HALF_PAGE = 340, WHOLE_PAGE = HTML_HEIGHT - 200, GAP = 10 };
/* A pencil needs larger cells than an eye does. */
enum { LEAST_CELL_TO_DRAW_IN = 13, LEAST_CELL_TO_READ = 10 };
enum { KEY_MOST_COLUMNS = 3, KEY_PICTURE_HEIGHT = 172 };
/* What the words round a key's pictures take of the page's height. */
enum { HEADER_HEIGHT = 70, HEADING_HEIGHT = 38, ANSWERS_HEIGHT = 60, CAPTION_HEIGHT = 22 };
enum { BOXES_IN_A_LINE = 9, BOXES_HEIGHT = 30 };
/* With more actors than this, the key draws them all in one picture. */
enum { KEY_MOST_PICTURES = 12 };

static const char style[] = RULES_PAGE_STYLE
    "header { border-bottom: 2px solid; padding-bottom: 6px; margin-bottom: 8px }\n"
    "header p { margin: 0 } header .who { display: flex; gap: 6px; margin-top: 14px }\n"
    ".line { display: inline-block; min-width: 44px; height: 18px; text-align: center;\n"
    "  border-bottom: 1px solid; font-weight: 600 }\n"
    ".who .line { flex: 1 } .who .line:first-of-type { flex: 3 }\n"
    "section { break-inside: avoid; padding-top: 12px } section.long { break-inside: auto }\n"
    "section h2 { margin: 0 0 4px } h2 small { font-size: 12px; font-weight: 400 }\n"
    ".case { display: flex; flex-wrap: wrap; gap: 6px 16px; align-items: flex-start }\n"
    ".case .answers { flex: 1 1 220px; margin-top: 2px }\n"
    ".answers { display: flex; flex-wrap: wrap; gap: 6px; align-content: flex-start;\n"
    "  break-inside: avoid }\n"
    ".answers p, .answers pre { flex: 0 0 100%; margin: 0 }\n"
    ".answers > span { border: 1px solid #b9bdc7; border-radius: 6px; padding: 4px 7px }\n"
    ".answers b { display: inline-block; min-width: 2.6em }\n"
    ".tick { display: inline-block; white-space: nowrap } b ~ .tick { margin-left: 6px }\n"
    ".box { display: inline-block; width: 16px; height: 16px; border: 1.5px solid;\n"
    "  border-radius: 3px; vertical-align: middle; margin-left: 2px; text-align: center;\n"
    "  font: 700 13px/13px sans-serif }\n"
    ".key { display: grid; gap: 6px 10px; font-size: 12px; break-inside: avoid }\n"
    ".key + .key { margin-top: 6px } .key .wide { grid-column: 1 / -1 }\n"
    ".key figcaption { font-size: 11px; line-height: 1.25 }\n";

/* One case, on its way to the page. */
struct exercise {
    struct html *page;
    const struct level *level;
    const struct rules *rules;
    struct solution solution;
    struct label name;
    bool is_key;
    bool is_long; /* it may go on to another page */
};

const char *worksheet_title(const struct export_options *options, const struct rules *rules)
{
    return options->title[0] ? options->title : rules->name;
}

struct label worksheet_name_case(const struct puzzle *puzzle, size_t number)
{
    return label_format("%s %zu", text_capitalize(puzzle->noun).text, number);
}

static bool begin(struct worksheet *sheet, const struct rules *rules, struct error *error)
{
    struct buffer *out = &sheet->bytes, title = {0};
    const bool is_key = !sheet->options->blank;
    buffer_printf(&title, "%s%s", worksheet_title(sheet->options, rules), is_key ? ": key" : "");
    html_begin(&sheet->page, out, buffer_text(&title), style);
    buffer_puts(out, "<header>\n<h1>");
    html_put_text(out, buffer_text(&title));
    out->failed |= title.failed;
    buffer_free(&title);
    buffer_puts(out, "</h1>\n<p class=\"muted\">");
    if (sheet->options->title[0]) {
        html_put_text(out, rules->name);
        buffer_puts(out, ". ");
    }
    if (!is_key && rules->puzzle->question && rules_are_contests(rules))
        html_put_text(out, rules->puzzle->question);
    if (is_key && rules->actor_count > 0)
        buffer_puts(out,
                    "Each picture has the shortest routes, and tints all that can be reached.");
    buffer_puts(out, "</p>\n");
    if (!is_key)
        buffer_puts(out, "<p class=\"who\">Name <span class=\"line\"></span>"
                         " Date <span class=\"line\"></span></p>\n");
    buffer_puts(out, "</header>\n");
    return is_key || rules_page_put(&sheet->page, rules, error);
}

/* The answer boxes */

static void put_box(const struct exercise *exercise, const struct run *run)
{
    const bool is_ticked = exercise->is_key && run->outcome == OUTCOME_REACHED;
    buffer_printf(exercise->page->out, "<span class=\"box\">%s</span>", is_ticked ? "✓" : "");
}

static void put_actor_boxes(const struct exercise *exercise, int actor)
{
    const struct rules *rules = exercise->rules;
    struct buffer *out = exercise->page->out;
    buffer_puts(out, "<span>");
    html_put_icon(exercise->page, look_actor(rules, actor));
    buffer_puts(out, "<b>");
    html_put_text(out, rules->actors[actor].name);
    buffer_puts(out, "</b>");
    for (int goal = 0; goal < rules->goal_count; goal++) {
        buffer_puts(out, "<span class=\"tick\" title=\"");
        html_put_text(out, rules->goals[goal].name);
        buffer_puts(out, "\">");
        html_put_icon(exercise->page, look_goal(rules, goal));
        put_box(exercise, &exercise->solution.runs[rules_run_index(rules, actor, goal)]);
        buffer_puts(out, "</span>");
    }
    buffer_puts(out, "</span>\n");
}

/* For rules that list no actors, so that the case has a numbered one at each start. */
static void put_numbered_boxes(const struct exercise *exercise)
{
    struct buffer *out = exercise->page->out;
    for (size_t i = 0; i < exercise->solution.run_count; i++) {
        buffer_printf(out, "<span class=\"tick\">%zu ", i + 1);
        put_box(exercise, &exercise->solution.runs[i]);
        buffer_puts(out, "</span>\n");
    }
    if (!exercise->is_key)
        buffer_printf(out, "<p>In all: <span class=\"line\"></span> out of %zu</p>\n",
                      exercise->solution.run_count);
}

static void put_answers(const struct exercise *exercise, bool is_wide)
{
    struct buffer *out = exercise->page->out;
    const struct game *game = exercise->rules->puzzle->game;
    const int actors = exercise->rules->actor_count;
    buffer_printf(out, "<div class=\"answers%s\">\n", is_wide ? " wide" : "");
    if (!exercise->is_key && actors > 0)
        buffer_puts(out, "<p class=\"muted\">Tick the goals that each can reach.</p>\n");
    else if (!exercise->is_key)
        buffer_printf(out, "<p class=\"muted\">Tick each %s from which the goal is found.</p>\n",
                      game ? game->actor_noun : "start");
    for (int actor = 0; actor < actors; actor++)
        put_actor_boxes(exercise, actor);
    if (actors == 0)
        put_numbered_boxes(exercise);
    if (exercise->is_key) {
        struct buffer answer = {0};
        page_append_answer(&answer, buffer_text(&exercise->solution.answer));
        buffer_puts(out, "<pre>");
        html_put_text(out, buffer_text(&answer));
        buffer_puts(out, "</pre>\n");
        out->failed |= answer.failed;
        buffer_free(&answer);
    }
    buffer_puts(out, "</div>\n");
}

/* A case on the worksheet */

static void open_section(const struct exercise *exercise)
{
    const struct grid *grid = &exercise->level->grid;
    buffer_printf(
        exercise->page->out, "<section%s>\n<h2>%s <small class=\"muted\">%d × %d</small></h2>\n",
        exercise->is_long ? " class=\"long\"" : "", exercise->name.text, grid->width, grid->height);
}

static bool put_blank(const struct exercise *exercise, struct error *error)
{
    const int boxes = exercise->rules->actor_count * exercise->rules->goal_count;
    const int further_lines = boxes > 0 ? (boxes - 1) / BOXES_IN_A_LINE : 0;
    struct html_board board = {exercise->level,
                               {HTML_WIDTH, HALF_PAGE - further_lines * BOXES_HEIGHT},
                               exercise->name.text,
                               .is_ruled = true};
    if (html_board_cell(&board) < LEAST_CELL_TO_DRAW_IN)
        board.room.y = WHOLE_PAGE;
    open_section(exercise);
    buffer_puts(exercise->page->out, "<div class=\"case\">\n");
    if (!html_put_board(exercise->page, &board, error))
        return false;
    put_answers(exercise, false);
    return true;
}

/* A case in the key */

/* "Hop: Cup in 6 moves, Flag in 9 moves", or "Entrance 2: Leaves by entrance 3" */
static void put_caption(const struct exercise *exercise, const struct run *runs, size_t count)
{
    const struct rules *rules = exercise->rules;
    struct buffer *out = exercise->page->out;
    buffer_puts(out, "<figcaption>");
    if (exercise->is_long)
        buffer_printf(out, "%s, ", exercise->name.text);
    buffer_puts(out, "<b>");
    html_put_text(out, rules_name_actor(rules, runs->actor).text);
    buffer_puts(out, ":</b> ");
    size_t reached = 0;
    for (const struct run *run = runs; rules->actor_count > 0 && run < runs + count; run++) {
        if (run->outcome != OUTCOME_REACHED)
            continue;
        buffer_puts(out, reached++ > 0 ? ", " : "");
        html_put_text(out, rules->goals[run->goal].name);
        buffer_printf(out, " in %s", page_count(rules->puzzle, run->moves).text);
    }
    if (reached == 0)
        html_put_text(out,
                      rules->actor_count > 0 ? "no goal" : rules_name_outcome(rules, runs).text);
    buffer_puts(out, "</figcaption>");
}

static bool put_actor_picture(const struct exercise *exercise, struct html_board board, int actor,
                              struct error *error)
{
    const struct rules *rules = exercise->rules;
    const struct label name = rules_name_actor(rules, actor);
    int32_t *reach = NULL;
    if (rules->actor_count > 0 && !(reach = level_distances(exercise->level, actor, error)))
        return false;
    board.description = name.text;
    board.runs = &exercise->solution.runs[rules_run_index(rules, actor, 0)];
    board.run_count = (size_t)rules->goal_count;
    board.reach = reach;
    board.reach_actor = actor;
    buffer_puts(exercise->page->out, "<figure>");
    const bool ok = html_put_board(exercise->page, &board, error);
    put_caption(exercise, board.runs, board.run_count);
    buffer_puts(exercise->page->out, "</figure>\n");
    free(reach);
    return ok;
}

/* Gives the board its room, and returns how many fit side by side and can still be read. */
static int fit_columns(struct html_board *board, int most)
{
    for (int columns = most; columns > 1; columns--) {
        const double width = (double)(HTML_WIDTH + GAP) / columns - GAP;
        board->room = (struct vec){width, KEY_PICTURE_HEIGHT};
        if (html_board_cell(board) < LEAST_CELL_TO_READ)
            board->room.y = HALF_PAGE;
        if (html_board_cell(board) >= LEAST_CELL_TO_READ)
            return columns;
    }
    board->room = (struct vec){HTML_WIDTH, HALF_PAGE};
    if (html_board_cell(board) < LEAST_CELL_TO_READ)
        board->room.y = WHOLE_PAGE;
    return 1;
}

/* Only a case that can share any page with another is kept whole, or pages would be half empty. */
static bool is_long(const struct html_board *board, int rows, bool has_row_of_answers)
{
    const double row = html_board_cell(board) * board->level->grid.height + CAPTION_HEIGHT;
    const double height = HEADING_HEIGHT + (has_row_of_answers ? ANSWERS_HEIGHT : 0) + rows * row;
    return HEADER_HEIGHT + 2 * height > HTML_HEIGHT;
}

/* A page breaks only between rows, and the first has the boxes with it. */
static void open_row(const struct exercise *exercise, int columns)
{
    buffer_printf(exercise->page->out,
                  "<div class=\"key\" style=\"grid-template-columns: repeat(%d, 1fr)\">\n",
                  columns);
}

static bool put_key(struct exercise *exercise, struct error *error)
{
    const struct solution *solution = &exercise->solution;
    const int actors = (int)solution->run_count / exercise->rules->goal_count;
    const bool is_crowd = actors > KEY_MOST_PICTURES;
    struct html_board board = {exercise->level, .description = exercise->name.text,
                               .solution = solution, .runs = solution->runs,
                               .run_count = solution->run_count};
    const int columns = fit_columns(&board, is_crowd ? 1 : KEY_MOST_COLUMNS);
    const int rows = is_crowd ? 1 : (actors + columns - 1) / columns;
    /* The boxes take the place that the pictures would leave empty, if there is one. */
    const bool has_row_of_answers = actors % columns == 0;
    exercise->is_long = is_long(&board, rows, has_row_of_answers);
    open_section(exercise);
    open_row(exercise, columns);
    put_answers(exercise, has_row_of_answers);
    if (is_crowd)
        return html_put_board(exercise->page, &board, error);
    for (int actor = 0; actor < actors; actor++) {
        const int place = actor + !has_row_of_answers;
        if (place > 0 && place % columns == 0) {
            buffer_puts(exercise->page->out, "</div>\n");
            open_row(exercise, columns);
        }
        if (!put_actor_picture(exercise, board, actor, error))
            return false;
    }
    return true;
}

bool worksheet_add(struct worksheet *sheet, const struct level *level, size_t number,
                   struct error *error)
{
    const int most = export_kinds[EXPORT_HTML].max_side;
    if (level->grid.width > most || level->grid.height > most)
        return error_set(error,
                         "case %zu is %d x %d, and a worksheet takes at most %d cells a side",
                         number, level->grid.width, level->grid.height, most);
    struct exercise exercise = {&sheet->page, level, level_rules(level),
                                .name = worksheet_name_case(level->puzzle, number),
                                .is_key = !sheet->options->blank};
    if ((sheet->case_count++ == 0 && !begin(sheet, exercise.rules, error)) ||
        !level_solve(level, &exercise.solution, error))
        return false;
    const bool ok = exercise.is_key ? put_key(&exercise, error) : put_blank(&exercise, error);
    buffer_puts(&sheet->bytes, "</div>\n</section>\n");
    solution_free(&exercise.solution);
    return ok && buffer_check(&sheet->bytes, error);
}

bool worksheet_finish(struct worksheet *sheet, struct error *error)
{
    return sheet->case_count > 0 ? html_end(&sheet->page, error)
                                 : error_set(error, "there are no cases to put on a worksheet");
}
