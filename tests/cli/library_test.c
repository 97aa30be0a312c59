/* Uses all that the first release's header offered, as a program written then would. */
#include <criterion/criterion.h>
#include <hedgehop/hedgehop.h>
#include <string.h>

/* Such a program initialises the members that the structs had then, in their order. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define HAS_TYPE(name, ...) _Static_assert(_Generic((name), __VA_ARGS__ : 1, default : 0), #name)

typedef const struct grid *in_grid;
typedef const struct run *in_run;
typedef const struct puzzle *in_puzzle;
typedef const struct reader *in_reader;
typedef const struct solution *in_solution;
typedef const struct reader_options *in_options;
typedef struct buffer *out_text;
typedef struct error *out_error;

/* clang-format off */
HAS_TYPE(error_format, void (*)(out_error, size_t, size_t, const char *, ...));
HAS_TYPE(error_format_errno, void (*)(out_error, const char *, ...));
HAS_TYPE(error_false, bool (*)(void));
HAS_TYPE(buffer_append, void (*)(out_text, const void *, size_t));
HAS_TYPE(buffer_puts, void (*)(out_text, const char *));
HAS_TYPE(buffer_putc, void (*)(out_text, char));
HAS_TYPE(buffer_printf, void (*)(out_text, const char *, ...));
HAS_TYPE(buffer_extend, char *(*)(out_text, size_t));
HAS_TYPE(buffer_truncate, void (*)(out_text, size_t));
HAS_TYPE(buffer_text, const char *(*)(const struct buffer *));
HAS_TYPE(buffer_equal, bool (*)(const struct buffer *, const struct buffer *));
HAS_TYPE(buffer_check, bool (*)(const struct buffer *, out_error));
HAS_TYPE(buffer_clear, void (*)(out_text));
HAS_TYPE(buffer_free, void (*)(out_text));
HAS_TYPE(grid_create, bool (*)(struct grid *, int, int, char, out_error));
HAS_TYPE(grid_copy, bool (*)(struct grid *, in_grid, out_error));
HAS_TYPE(grid_free, void (*)(struct grid *));
HAS_TYPE(grid_equal, bool (*)(in_grid, in_grid));
HAS_TYPE(grid_find, struct point (*)(in_grid, char));
HAS_TYPE(grid_find_next, struct point (*)(in_grid, char, struct point));
HAS_TYPE(grid_area, size_t (*)(in_grid));
HAS_TYPE(grid_contains, bool (*)(in_grid, struct point));
HAS_TYPE(grid_on_rim, bool (*)(in_grid, struct point));
HAS_TYPE(grid_rim_length, int (*)(in_grid));
HAS_TYPE(grid_index, size_t (*)(in_grid, struct point));
HAS_TYPE(grid_point, struct point (*)(in_grid, size_t));
HAS_TYPE(grid_row, char *(*)(in_grid, int));
HAS_TYPE(grid_get, char (*)(in_grid, struct point));
HAS_TYPE(grid_set, void (*)(struct grid *, struct point, char));
HAS_TYPE(point_equal, bool (*)(struct point, struct point));
HAS_TYPE(point_add, struct point (*)(struct point, struct point));
HAS_TYPE(point_subtract, struct point (*)(struct point, struct point));
HAS_TYPE(point_distance, int (*)(struct point, struct point));
HAS_TYPE(point_step, struct point (*)(struct point, enum direction));
HAS_TYPE(direction_turned, enum direction (*)(enum direction, int));
HAS_TYPE(problems_clear, void (*)(struct problem_list *));
HAS_TYPE(problems_add, void (*)(struct problem_list *, enum severity, struct point, const char *, ...));
HAS_TYPE(problems_worst, enum severity (*)(const struct problem_list *));
HAS_TYPE(run_append, bool (*)(struct run *, struct step, out_error));
HAS_TYPE(run_position, struct point (*)(in_run, size_t));
HAS_TYPE(run_free, void (*)(struct run *));
HAS_TYPE(solution_best_run, size_t (*)(in_solution));
HAS_TYPE(solution_free, void (*)(struct solution *));
HAS_TYPE(puzzle_tile, const struct tile *(*)(in_puzzle, char));
HAS_TYPE(puzzle_check_markers, void (*)(in_puzzle, in_grid, struct problem_list *));
HAS_TYPE(puzzle_named, in_puzzle (*)(const char *));
HAS_TYPE(distances_create, int32_t *(*)(in_grid, out_error));
HAS_TYPE(label_format, struct label (*)(const char *, ...));
HAS_TYPE(reader_open, struct reader *(*)(const char *, in_options, out_error));
HAS_TYPE(reader_from_memory, struct reader *(*)(const void *, size_t, in_options, out_error));
HAS_TYPE(reader_close, void (*)(struct reader *));
HAS_TYPE(reader_next, enum read_result (*)(struct reader *, out_error));
HAS_TYPE(reader_level, const struct level *(*)(in_reader));
HAS_TYPE(reader_locate, struct place (*)(in_reader, struct point));
HAS_TYPE(reader_describe, struct error (*)(in_reader, const struct problem *));
HAS_TYPE(reader_warning, bool (*)(in_reader, out_error));
HAS_TYPE(untidy_description, const char *(*)(enum untidy));
HAS_TYPE(untidy_add, void (*)(struct untidy_log *, enum untidy, struct place));
HAS_TYPE(untidy_add_line, void (*)(struct untidy_log *, enum untidy, size_t));
HAS_TYPE(untidy_hand_over, void (*)(struct untidy_log *, struct untidy_log *, const struct untidy_listener *));
HAS_TYPE(untidy_warning, bool (*)(const struct untidy_log *, out_error));
HAS_TYPE(writer_append_case, void (*)(out_text, in_grid));
HAS_TYPE(writer_append_end, void (*)(out_text, in_puzzle));
HAS_TYPE(trace_append_run, void (*)(out_text, in_puzzle, in_run));
HAS_TYPE(trace_append_solution, void (*)(out_text, in_puzzle, in_solution));
HAS_TYPE(json_begin, void (*)(out_text));
HAS_TYPE(json_append_case, bool (*)(out_text, size_t, const struct level *, in_solution, out_error));
HAS_TYPE(json_end, void (*)(out_text));
HAS_TYPE(json_text, cJSON *(*)(const char *, size_t));
HAS_TYPE(json_point, cJSON *(*)(struct point));
HAS_TYPE(json_grid, cJSON *(*)(in_grid));
HAS_TYPE(json_add, bool (*)(cJSON *, const char *, cJSON *));
HAS_TYPE(json_keep_if, cJSON *(*)(bool, cJSON *));
HAS_TYPE(json_print, bool (*)(out_text, cJSON *, out_error));
/* clang-format on */

/* Whether the values are 0, 1, 2 and so on. */
static bool count_up(const int *values, size_t size)
{
    for (size_t i = 0; i < size / sizeof *values; i++)
        if (values[i] != (int)i)
            return false;
    return true;
}

#define COUNT_UP(...) count_up((const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}))

Test(library, constants_keep_their_values)
{
    cr_assert(COUNT_UP(PUZZLE_PLATFORM, PUZZLE_MAZE, PUZZLE_COUNT));
    cr_assert(COUNT_UP(TILE_TERRAIN, TILE_ACTOR, TILE_GOAL, TILE_ENTRANCE));
    cr_assert(COUNT_UP(SEVERITY_NONE, SEVERITY_REMARK, SEVERITY_WARNING, SEVERITY_ERROR));
    cr_assert(
        COUNT_UP(DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_COUNT));
    cr_assert(
        COUNT_UP(OUTCOME_REACHED, OUTCOME_UNREACHED, OUTCOME_BLOCKED, OUTCOME_LEFT, OUTCOME_LOST));
    cr_assert(COUNT_UP(READ_CASE, READ_END, READ_BROKEN, READ_FAILED));
    cr_assert(COUNT_UP(UNTIDY_NONE, UNTIDY_BYTE_ORDER_MARK, UNTIDY_WIDE_ENCODING, UNTIDY_LINE_END,
                       UNTIDY_NO_LAST_NEWLINE, UNTIDY_CTRL_Z, UNTIDY_EMPTY_LINE,
                       UNTIDY_NO_END_MARKER, UNTIDY_SIZE_LINE, UNTIDY_ODD_SPACE, UNTIDY_INVISIBLE,
                       UNTIDY_TRAILING_BLANKS, UNTIDY_TEXT, UNTIDY_NO_SIZE_LINE, UNTIDY_INDENT,
                       UNTIDY_LETTER_CASE, UNTIDY_ELLIPSIS, UNTIDY_DOUBLE_SPACING,
                       UNTIDY_NEEDLESS_END_MARKER, UNTIDY_CASE_AFTER_END, UNTIDY_MARKER_PAST_WIDTH,
                       UNTIDY_CUT_SHORT, UNTIDY_NO_CASE, UNTIDY_COUNT));
    _Static_assert(DISTANCE_NONE == -1 && LABEL_SIZE == 64 && GRID_MAX_SIDE == 8192, "");
    _Static_assert(PROBLEM_MESSAGE_SIZE == 112 && PROBLEMS_KEPT == 100, "");
    _Static_assert(ERROR_MESSAGE_SIZE == 512, "");
    cr_assert(point_equal(NOWHERE, (struct point){-1, -1}));
    struct error error;
    cr_assert_not(error_set(&error, "a") || error_from_errno(&error, "b") ||
                  error_no_memory(&error) || error_at(&error, 3, 4, "c"));
    cr_assert(error.line == 3 && error.column == 4 && strcmp(error.message, "c") == 0);
}

Test(library, members_keep_their_order)
{
    char cells[] = "ab";
    struct step step = {{1, 2}, 3};
    cr_assert(step.to.x == 1 && step.to.y == 2 && step.move == 3);
    struct run run = {1, 2, OUTCOME_LEFT, 4, {5, 6}, &step, 7, 8, 9};
    cr_assert(run.actor == 1 && run.goal == 2 && run.outcome == OUTCOME_LEFT && run.exit == 4 &&
              run.start.x == 5 && run.steps == &step && run.step_count == 7 &&
              run.step_capacity == 8 && run.moves == 9);
    const struct solution solution = {{cells, 2, 3, true}, &run, 4};
    cr_assert(solution.answer.data == cells && solution.answer.size == 2 &&
              solution.answer.capacity == 3 && solution.answer.failed && solution.runs == &run &&
              solution.run_count == 4);
    const struct level level = {&maze_puzzle, {2, 1, cells}};
    cr_assert(level.puzzle == &maze_puzzle && level.grid.width == 2 && level.grid.height == 1 &&
              level.grid.cells == cells);
    const struct problem_list list = {1, 2, {{SEVERITY_ERROR, {4, 5}, "m"}}};
    cr_assert(list.count == 1 && list.omitted == 2 && list.items[0].severity == SEVERITY_ERROR &&
              list.items[0].at.y == 5 && list.items[0].message[0] == 'm');
    const struct tile tile = {'t', TILE_GOAL, cells};
    cr_assert(tile.symbol == 't' && tile.role == TILE_GOAL && tile.name == cells);
    const struct mistake mistake = {"n", "d"};
    cr_assert(mistake.name[0] == 'n' && mistake.description[0] == 'd');
    const struct untidy_log log = {{{1, 2}}};
    cr_assert(log.first[0].line == 1 && log.first[0].column == 2);
    const struct error error = {1, 2, "m"};
    cr_assert(error.line == 1 && error.column == 2 && error.message[0] == 'm');
}

Test(library, a_puzzle_keeps_the_order_of_its_members)
{
    const struct puzzle *from = puzzles[PUZZLE_PLATFORM];
    const struct puzzle copy = {from->id,
                                from->name,
                                from->noun,
                                from->title,
                                from->unit,
                                from->min_side,
                                from->wall,
                                from->clear,
                                from->tiles,
                                from->tile_count,
                                from->mistakes,
                                from->mistake_count,
                                from->find_problems,
                                from->answer,
                                from->answer_mistaken,
                                from->solve,
                                from->distances,
                                from->name_actor,
                                from->name_run,
                                from->name_outcome,
                                from->name_step};
    cr_assert(from == &platform_puzzle && copy.id == PUZZLE_PLATFORM);
    cr_assert_str_eq(label_format("%s %s %s %d %c%c %zu %zu", copy.name, copy.noun, copy.unit,
                                  copy.min_side, copy.wall, copy.clear, copy.tile_count,
                                  copy.mistake_count)
                         .text,
                     "platform level move 1 =. 9 13");
    cr_assert_str_eq(copy.title, "Hop, Skip and Jump");
    cr_assert(copy.name_run == from->name_run && copy.name_outcome == from->name_outcome);
    cr_assert_str_eq(puzzle_tile(&copy, 'T')->name, "Treasure");
}

Test(library, a_bare_grid_means_the_contests_rules)
{
    char cells[] = "hsjCFT"
                   "===..=";
    const struct level level = {&platform_puzzle, {6, 2, cells}};
    const struct puzzle *puzzle = level.puzzle;
    struct error error;
    struct problem_list problems;
    puzzle->find_problems(&level.grid, &problems);
    puzzle_check_markers(puzzle, &level.grid, &problems);
    cr_assert_eq(problems.count, 0);

    struct buffer out = {0};
    const mistake_set solid_floor = 1;
    cr_assert(puzzle->answer(&level.grid, &out, &error));
    cr_assert(puzzle->answer_mistaken(&level.grid, solid_floor, &out, &error));
    cr_assert_str_eq(buffer_text(&out), "HOP C\nSKIP CF\nJUMP CFT\nHOP CFT\nSKIP CF\nJUMP CFT\n");
    int32_t *distances = puzzle->distances(&level.grid, 2, &error);
    cr_assert_eq(distances[5], 1);
    free(distances);

    struct solution solution;
    cr_assert(puzzle->solve(&level.grid, &solution, &error));
    const struct run *run = &solution.runs[8];
    cr_assert_str_eq(puzzle->name_actor(run->actor).text, "Jump");
    cr_assert_str_eq(puzzle->name_run(run).text, "Jump to the Treasure");
    cr_assert_str_eq(puzzle->name_outcome(run).text, "Reaches the Treasure");
    cr_assert_str_eq(puzzle->name_step(run, 0), "Long jump right");
    cr_assert_eq(run->steps[0].move, 11);
    buffer_clear(&out);
    trace_append_run(&out, puzzle, run);
    cr_assert_str_eq(buffer_text(&out), "Jump to the Treasure, from (2,0): Reaches the Treasure "
                                        "after 1 move\n  1. Long jump right to (5,0)\n");
    cr_assert(json_append_case(&out, 0, &level, &solution, &error));
    cr_assert(strstr(buffer_text(&out), "{\"move\":\"long-jump-right\",\"to\":[5,0]}"));
    solution_free(&solution);
    buffer_free(&out);
}

static void hear(void *context, enum untidy form, struct place place)
{
    ++*(int *)context;
    cr_assert_eq(form, UNTIDY_LETTER_CASE);
    cr_assert_str_eq(untidy_description(form), untidy_describe(form, place, NULL).message);
}

Test(library, its_one_header_is_enough_to_read_and_solve)
{
    static const char text[] = "3 3\nXEX\nXgX\nXXX\n0 0\n";
    int heard = 0;
    const struct reader_options options = {&maze_puzzle, 3, {hear, &heard}};
    cr_assert(options.kind == puzzle_named("maze") && options.max_side == 3 &&
              options.listener.hear == hear && options.listener.context == &heard);
    struct error error;
    struct buffer output = {0};
    struct reader *reader = reader_from_memory(text, sizeof text - 1, &options, &error);
    cr_assert_eq(reader_next(reader, &error), READ_CASE);
    cr_assert_eq(heard, 1);
    const struct level *level = reader_level(reader);
    cr_assert(level->puzzle->answer(&level->grid, &output, &error));
    cr_assert_str_eq(buffer_text(&output), "The goal would be found from 1 out of 1 entrances.\n");
    buffer_free(&output);
    reader_close(reader);
}
