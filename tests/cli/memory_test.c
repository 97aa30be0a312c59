/* Each allocation fails in turn. The work must then give its usual result, or say why not. */
#include "cli/cli.h"
#include "core/importer.h"
#include "core/text/source.h"
#include "explain/repair.h"
#include "hedgehop/json.h"
#include "hedgehop/puzzles.h"
#include "hedgehop/writer.h"
#include "judge/report.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <string.h>

/* Counts down to the allocation that fails; below 0, none will. */
static long countdown = -1;

/* The linker sends our own code's allocations through these. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *frail_malloc(size_t size) __asm__("__wrap_malloc");
void *frail_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *frail_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *frail_malloc(size_t size)
{
    return countdown-- == 0 ? NULL : real_malloc(size);
}

void *frail_calloc(size_t count, size_t size)
{
    return countdown-- == 0 ? NULL : real_calloc(count, size);
}

void *frail_realloc(void *memory, size_t size)
{
    return countdown-- == 0 ? NULL : real_realloc(memory, size);
}

static void fail_each_allocation(bool (*work)(struct buffer *out, struct error *error))
{
    struct buffer usual = {0};
    struct error error;
    countdown = -1;
    cr_assert(work(&usual, &error), "%s", error.message);
    const long count = -1 - countdown;
    cr_assert(count > 0 && usual.size > 0);
    for (long doomed = 0; doomed < count; doomed++) {
        struct buffer out = {0};
        error = (struct error){0};
        countdown = doomed;
        const bool ok = work(&out, &error) && buffer_check(&out, &error);
        countdown = -1;
        cr_assert_str_eq(ok ? buffer_text(&out) : error.message, ok ? usual.data : "out of memory");
        buffer_free(&out);
    }
    buffer_free(&usual);
}

static struct level level;
static const char *wrong_answer;

static void for_both_puzzles(bool (*work)(struct buffer *out, struct error *error))
{
    level = (struct level){&platform_puzzle, sample_level(), NULL};
    wrong_answer = "HOP CT\nSKIP T\nJUMP CFT\n";
    fail_each_allocation(work);
    grid_free(&level.grid);

    level = (struct level){&maze_puzzle, grid_of("XEXXXX/X XXXX/XXXXXX/XXXXGX/XXXXXX"), NULL};
    wrong_answer = "The goal would be found from 1 out of 1 entrances.\n";
    fail_each_allocation(work);
    grid_free(&level.grid);
}

static bool solve_and_repair(struct buffer *out, struct error *error)
{
    struct solution solution;
    if (!level.puzzle->answer(&level.grid, out, error) ||
        !level.puzzle->solve(&level.grid, &solution, error))
        return false;
    const struct question question = {&level, &solution, 0, NULL};
    struct repair repair = {0};
    const bool ok = json_append_case(out, 0, &level, &solution, error) &&
                    repair_find(&repair, &question, NULL, error);
    if (ok)
        repair_describe(&repair, &question, WORDING_FULL, out);
    repair_free(&repair);
    solution_free(&solution);
    return ok;
}

Test(memory, solving_and_repairing)
{
    for_both_puzzles(solve_and_repair);
}

static bool dispute_answer(struct buffer *out, struct error *error)
{
    struct dispute dispute;
    const bool ok = dispute_find(&dispute, &level, wrong_answer, 0, error);
    buffer_printf(out, "%s%s", buffer_text(&dispute.claim), buffer_text(&dispute.route));
    dispute_free(&dispute);
    return ok;
}

Test(memory, disputing_an_answer)
{
    for_both_puzzles(dispute_answer);
}

static bool import_drawing(struct buffer *out, struct error *error)
{
    static const char drawing[] = "+--+--+\n|S   G|\n+--+--+\n";
    struct import import;
    if (!import_text(drawing, strlen(drawing), NULL, &import, error))
        return false;
    writer_append_case(out, &import.level.grid);
    import_free(&import);
    return true;
}

Test(memory, importing)
{
    fail_each_allocation(import_drawing);
}

static bool double_case(struct buffer *out, struct error *error)
{
    static const char text[] = "hsj\r\nCFT\r\n";
    struct source *source = source_load(text, strlen(text), NULL, error);
    if (!source)
        return false;
    const struct source_case cases[] = {{source_grid(source, 0), 0}, {source_grid(source, 0), 0}};
    const bool ok = source_write(source, platform_puzzle.contest_rules(), cases, 2, out, error);
    source_release(source);
    return ok;
}

Test(memory, reading_and_rewriting_a_file)
{
    fail_each_allocation(double_case);
}

Test(memory, a_message_needs_none, .init = cr_redirect_stderr)
{
    countdown = 0;
    cli_warn("-", &(struct error){3, 4, "odd\033"});
    countdown = -1;
    cr_assert_stderr_eq_str("<stdin>:3:4: warning: odd\\x1B\n");
}
