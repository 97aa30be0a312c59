#include "judge/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_filler(const struct puzzle *puzzle, struct grid *filler, struct error *error)
{
    static const char *const cells[PUZZLE_COUNT] = {
        [PUZZLE_PLATFORM] = "========"
                            "=hsjCFT="
                            "========",
        [PUZZLE_MAZE] = "XEX"
                        "XGX"
                        "XXX",
    };
    const size_t area = strlen(cells[puzzle->id]);
    if (!grid_create(filler, (int)area / 3, 3, puzzle->wall, error))
        return false;
    memcpy(filler->cells, cells[puzzle->id], area);
    return true;
}

/* A path that climbs out of the user's folder would lead nowhere from the mirror. */
static char *copy_word(const struct mirror *mirror, const char *word)
{
    const bool climbs = strcmp(word, "..") == 0 || strncmp(word, "../", 3) == 0;
    if (!climbs || !mirror->folder[0])
        return strdup(word);
    char *path;
    return asprintf(&path, "%s/%s", mirror->original, word) < 0 ? NULL : path;
}

static bool copy_command(struct bench *bench)
{
    char *const *words = bench->request->command;
    size_t count = 0;
    while (words[count])
        count++;
    bool ok = (bench->command = calloc(count + 1, sizeof *bench->command));
    for (size_t i = 0; ok && i < count; i++)
        ok = (bench->command[i] = copy_word(&bench->mirror, words[i]));
    return ok || error_no_memory(bench->error);
}

bool bench_open(struct bench *bench, const struct judge_request *request, struct error *error)
{
    *bench = (struct bench){request, error, .seconds = request->seconds,
                            .evidence = {.puzzle = request->puzzle}};
    const char *folder = request->folder ? request->folder : ".";
    return (!request->input_file ||
            mirror_create(&bench->mirror, folder, request->input_file, error)) &&
           copy_command(bench) && make_filler(request->puzzle, &bench->filler, error);
}

void bench_close(struct bench *bench)
{
    mirror_remove(&bench->mirror);
    for (char **word = bench->command; word && *word; word++)
        free(*word);
    free(bench->command);
    grid_free(&bench->filler);
    evidence_free(&bench->evidence);
}

size_t bench_capacity(const struct bench *bench)
{
    return bench->request->puzzle->id == PUZZLE_PLATFORM ? LEVELS_A_RUN : MAZES_A_RUN;
}

bool bench_report(struct bench *bench)
{
    const struct judge_request *request = bench->request;
    return !request->report || request->report(request->context, &bench->status) ||
           error_set(bench->error, "stopped before the end");
}

static bool report_while_running(void *bench, double fraction)
{
    (void)fraction;
    return bench_report(bench);
}

static bool write_input(struct bench *bench, const struct grid *grids, size_t count,
                        struct trial *trial)
{
    const struct puzzle *puzzle = bench->request->puzzle;
    const struct grid *padding = bench->repeats ? &grids[count - 1] : &bench->filler;
    bool ok = cases_add_copies(&trial->cases, grids, count, bench->error);
    while (ok && puzzle->id == PUZZLE_PLATFORM && trial->cases.count < LEVELS_A_RUN)
        ok = cases_add_copies(&trial->cases, padding, 1, bench->error);
    cases_write(&trial->input, puzzle, trial->cases.items, trial->cases.count);
    return ok && buffer_check(&trial->input, bench->error) &&
           (!bench->mirror.folder[0] || mirror_write(&bench->mirror, &trial->input, bench->error));
}

bool bench_run(struct bench *bench, const struct grid *grids, size_t count, struct trial *trial)
{
    *trial = (struct trial){0};
    const struct process_request run = {
        .command = bench->command,
        .folder = bench->mirror.folder[0] ? bench->mirror.folder : bench->request->folder,
        .input = &trial->input,
        .seconds = bench->seconds,
        .progress = &(struct progress){report_while_running, bench},
    };
    if (!write_input(bench, grids, count, trial) ||
        !process_run(&run, &trial->process, bench->error) ||
        !trial_compare(trial, bench->request->puzzle, bench->error))
        return false;
    bench->status.runs++;
    bench->status.cases += count;
    bench->left_children |= trial->process.left_children;
    return evidence_add(&bench->evidence, trial, bench->error);
}
