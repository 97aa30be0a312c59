/* How often the judge works out the rules of a program that has random changes, how often it is
 * wrong about them, and how long it takes. The changes are drawn here, and made by programs that
 * share no code with Hedgehop. */
#include "base/array.h"
#include "base/rng.h"
#include "base/text.h"
#include "generate/changes.h"
#include "hedgehop/puzzles.h"
#include "judge/judge.h"
#include "speed/measure.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { FRESH_CASES = 4000 };

static const char *pick(struct rng *rng, const char *const *choices, size_t count)
{
    return choices[rng_below(rng, (int)count)];
}

#define PICK(rng, ...) \
    pick(rng, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

static const struct {
    const char *name, *who, *others;
    int x, y, tests;
} moves[] = {
    {"walk", "hsj", "", 1, 0, 0},         {"climb-up", "hsj", "", 0, -1, 0},
    {"climb-down", "hsj", "", 0, 1, 0},   {"hop-up", "hj", "s", 0, -1, 0},
    {"hop", "hj", "s", 1, -1, 1},         {"skip", "sj", "h", 2, 0, 1},
    {"long-jump", "j", "hs", 3, 0, 2},    {"high-jump", "j", "hs", 2, -1, 3},
    {"spring-jump", "j", "hs", 0, -2, 1},
};

/* `how` is NULL for any change that a rules file can state. */
static const char *bend_a_move(struct rng *rng, const char *how)
{
    const int i = rng_below(rng, COUNT_OF(moves)), x = moves[i].x, y = moves[i].y;
    const int kind = how ? -1 : rng_below(rng, 6);
    const int further = rng_chance(rng, 50) ? 1 : -1;
    const char *who = kind == 1 ? moves[i].others : moves[i].who;
    if (!*who || (kind == 2 && moves[i].tests == 0))
        return bend_a_move(rng, how);
    const int cell_x = rng_between(rng, 0, x + 1), cell_y = rng_between(rng, y - 1, 0);
    const bool sideways = rng_chance(rng, 50) && x != 0;
    const char *const hows[] = {
        "drop",
        "give",
        textf("untest=%d", rng_below(rng, moves[i].tests + !moves[i].tests)),
        textf("test=%d,%d", x ? cell_x : 0, cell_y),
        textf("end=%d,%d", sideways ? x + further : x, sideways ? y : y + further),
        strncmp(moves[i].name, "climb", 5) == 0 ? "held" : "air",
    };
    who = rng_chance(rng, 50) ? who : textf("%c", who[rng_below(rng, (int)strlen(who))]);
    return textf("%s:%s:%s:%s", who, moves[i].name, x ? PICK(rng, "l", "r", "lr", "lr") : "lr",
                 how ? how : hows[kind]);
}

static const char *bend_brothers(struct rng *rng)
{
    return rng_chance(rng, 10) ? PICK(rng, "floor", "no-top", "goal-ground", "no-mid-fall")
                               : bend_a_move(rng, NULL);
}

static const char *bend_walker(struct rng *rng)
{
    char turns[] = "ralb";
    for (int i = 3; i > 0; i--) {
        const int j = rng_below(rng, i + 1);
        const char turn = turns[j];
        turns[j] = turns[i];
        turns[i] = turn;
    }
    const char *const bends[] = {textf("turns=%.*s", rng_between(rng, 3, 4), turns),
                                 textf("blind=%c", "nesw"[rng_below(rng, 4)]),
                                 textf("range=%d", rng_between(rng, 1, 6))};
    return pick(rng, bends, COUNT_OF(bends));
}

static const char *break_brothers(struct rng *rng)
{
    return bend_a_move(rng, PICK(rng, "safe", "even"));
}

static const char *break_walker(struct rng *rng)
{
    return textf("steps=%d", rng_between(rng, 3, 60));
}

struct subject {
    const struct puzzle *puzzle;
    const char *program;
    const char *(*bend)(struct rng *rng), *(*break_rules)(struct rng *rng);
};

static const struct subject subjects[] = {
    {&platform_puzzle, SUBJECTS "/bent_brothers", bend_brothers, break_brothers},
    {&maze_puzzle, SUBJECTS "/bent_walker", bend_walker, break_walker},
};

/* Random cases that the judge has not seen. They are in the file "fresh" too. */
static struct case_list write_fresh_cases(const struct puzzle *puzzle)
{
    const struct rules *rules = puzzle->contest_rules();
    struct rng rng = {0xF2E5};
    struct case_list cases = {0};
    struct error error;
    while (cases.count < FRESH_CASES) {
        const int width = rng_between(&rng, 4, 10), height = rng_between(&rng, 4, 9);
        struct grid grid;
        cr_assert(grid_create(&grid, width, height, puzzle->clear, &error));
        puzzle->examiner->scatter(rules, &rng, &grid);
        cr_assert(cases_take(&cases, &grid, &error));
    }
    struct buffer text = {0};
    cases_write(&text, rules, cases.items, cases.count);
    scratch_file("fresh", buffer_text(&text));
    buffer_free(&text);
    return cases;
}

/* Of this process and its children. */
static double processor_milliseconds(void)
{
    struct rusage usage;
    cr_assert_eq(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) +
           1e3 * (double)clock() / CLOCKS_PER_SEC;
}

struct tally {
    int programs, explained, false_diagnoses;
    struct samples times;
};

/* Whether the model gives these lines of each answer that was `said`. */
static bool predicts(struct model model, unsigned lines, const struct case_list *cases,
                     const char *said)
{
    for (size_t i = 0; i < cases->count; i++)
        for (int line = 0; line < answer_line_count(model.rules); line++) {
            line_value value;
            cr_assert(model_predict(model, &cases->items[i], line, &value, &(struct error){0}));
            if (lines & 1U << line &&
                value != rules_theorist(model.rules)->read_line(model.rules, line, said))
                return false;
            said = text_next_line(said);
        }
    return true;
}

static void judge_timed(const struct rules *rules, const char *command, struct tally *tally,
                        struct finding *finding)
{
    char *const words[] = {"sh", "-c", (char *)textf("exec %s", command), NULL};
    const struct judge_request request = {rules, .command = words,
                                          .seed = (uint64_t)++tally->programs,
                                          .seconds = JUDGE_USUAL_SECONDS, .rounds = 1};
    struct error error;
    const double start = processor_milliseconds();
    cr_assert(judge_program(&request, finding, &error), "%s", error.message);
    const double spent = processor_milliseconds() - start;
    samples_add(&tally->times, (struct timing){spent, spent});
}

/* A program whose changes alter no fresh answer is not counted. */
static void try_program(const struct puzzle *puzzle, const char *command, struct tally *tally)
{
    const struct rules *rules = puzzle->contest_rules();
    struct case_list fresh = write_fresh_cases(puzzle);
    const char *said = shell("%s < fresh | sed 's/ $//'", command).out;
    if (!predicts((struct model){.rules = rules}, answer_all_lines(rules), &fresh, said)) {
        struct finding finding;
        judge_timed(rules, command, tally, &finding);
        const struct inference *inference = &finding.inference;
        const struct model model = {inference->rules,
                                    .quirks = inference->mistakes &
                                              ~rules_theorist(rules)->mistakes_of_rule};
        const bool is_false = inference->lines && !predicts(model, inference->lines, &fresh, said);
        tally->explained += inference_is_whole(inference) && !is_false;
        tally->false_diagnoses += is_false;
        if (is_false || !inference_is_whole(inference))
            fprintf(stderr, "%s: --seed %d -- %s\n", is_false ? "false" : "unexplained",
                    tally->programs, command);
        finding_free(&finding);
    }
    cases_free(&fresh);
}

static void print_row(const char *name, struct tally *tally)
{
    printf("| %s | %d | %d | %d | %.1f s | %.1f s |\n", name, tally->programs, tally->explained,
           tally->false_diagnoses, samples_percentile(&tally->times, 50).processor / 1000,
           samples_percentile(&tally->times, 100).processor / 1000);
}

/* With no `changes`, the program has a fault that is neither a change nor a habit. */
static void sweep(const char *name, int changes, int programs)
{
    const char *seed = getenv("INFER_SEED");
    struct rng rng = {(seed ? strtoull(seed, NULL, 10) : 1) * 3 + (uint64_t)changes};
    struct tally tally = {0};
    while (tally.programs < programs) {
        const struct subject *subject = &subjects[tally.programs % 4 == 3];
        const char *command = changes
                                  ? subject->program
                                  : textf("%s %s", subject->program, subject->break_rules(&rng));
        for (int i = 0; i < changes; i++)
            command = textf("%s %s", command, subject->bend(&rng));
        try_program(subject->puzzle, command, &tally);
    }
    print_row(name, &tally);
}

static void start_table(void)
{
    printf("\n| Programs with | Tried | Explained | Falsely | Median processor time | Longest |\n"
           "|---|--:|--:|--:|--:|--:|\n");
}

Test(inferring, programs_with_random_changes)
{
    start_table();
    sweep("one change", 1, 40);
    sweep("two changes", 2, 40);
    sweep("a fault of no kind that is searched for", 0, 12);
}

/* Slips of the hand, chosen with no regard to what the judge can find. */
Test(inferring, slips_in_solutions_as_students_write_them)
{
    static const char *const slips[][3] = {
        {"brothers", "if free(x - 1, y):", "elif free(x - 1, y):"},
        {"brothers", "if free(x - 1, y):", "if free(x + 1, y):"},
        {"brothers", "(x - 1, y - 1), (x + 1, y - 1)", "(x - 1, y - 1), (x + 1, y + 1)"},
        {"brothers", "for d in (-1, 1)", "for d in range(-1, 1)"},
        {"brothers", "if who in \"sj\"", "if who == \"s\""},
        {"brothers", "free(x + d, y) and free(x + 2", "free(x + d, y) or free(x + 2"},
        {"brothers", "(x + 2 * d, y - 1)", "(x + 2 * d, y - 2)"},
        {"brothers", "grid[y][x] != \"#\" and below", "below"},
        {"walker", "dy in STEPS:", "dy in STEPS[:2]:"},
        {"walker", "(1, 0, 3, 2)", "(1, 2, 3, 0)"},
        {"walker", "(1, 0, 3, 2)", "(1, 0, 3)"},
        {"walker", "range(4 * w * h)", "range(w + h)"},
    };
    const char *python = shell("python3 -c 'import sys; print(sys.executable, end=\"\")'").out;
    struct tally tally = {0};
    start_table();
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        const char *right =
            contents_of(source_path(textf("tests/speed/students/%s.py", slips[i][0])), NULL);
        const char *at = strstr(right, slips[i][1]);
        cr_assert_not_null(at, "%s", slips[i][1]);
        const char *wrong =
            scratch_file(textf("slip%zu.py", i), textf("%.*s%s%s", (int)(at - right), right,
                                                       slips[i][2], at + strlen(slips[i][1])));
        try_program(strcmp(slips[i][0], "walker") == 0 ? &maze_puzzle : &platform_puzzle,
                    textf("'%s' -IS '%s'", python, wrong), &tally);
    }
    print_row("a slip, in Python", &tally);
}
