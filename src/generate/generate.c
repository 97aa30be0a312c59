#include "generate/generate.h"

#include "base/number.h"
#include "generate/designer.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The search is bounded by the cells that it looks at, so that it ends alike on every machine. */
enum { DRAFT_CELLS = 1500000, FEWEST_DRAFTS = 3, MOST_DRAFTS = 150, MOST_VARIED_DRAFTS = 60 };
enum { NUDGE_CELLS = 30000000, MOST_NUDGES = 150000, NUDGES_A_START = 5000 };

struct case_search {
    const struct generate_request *request;
    const struct designer *designer;
    struct rng *rng;
    const struct progress *progress;
    struct error *error;
    struct grid best, candidate;
    int best_miss;
};

struct generate_request generate_defaults(const struct rules *rules)
{
    const struct designer *designer = rules->puzzle->designer;
    assert(designer);
    struct generate_request request = {rules, designer->width, designer->height, .numbers = {0}};
    for (int i = 0; i < GENERATE_MOST_OPTIONS; i++)
        request.numbers[i] = GENERATE_ANY;
    return request;
}

/* The last actor reaches every goal, and the others one each. */
struct generate_request generate_example(const struct rules *rules)
{
    const struct designer *designer = rules->puzzle->designer;
    struct generate_request request = generate_defaults(rules);
    for (int i = 0; i < designer->option_count; i++) {
        request.has_goals |= designer->options[i].is_goals;
        request.numbers[i] = designer->options[i].example;
    }
    const int goals = rules->goal_count;
    for (int i = 0; request.has_goals && i < rules->actor_count; i++)
        request.goals[i] =
            i + 1 < rules->actor_count ? 1U << (goals - 1 - i % goals) : rules_all_goals(rules);
    return request;
}

/* Returns the text after some digits, or NULL when there are none or too many. */
static const char *parse_digits(const char *text, uint64_t most, uint64_t *number)
{
    if (*text < '0' || *text > '9')
        return NULL;
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return errno == 0 && *number <= most ? end : NULL;
}

bool generate_parse_size(struct generate_request *request, const char *text, struct error *error)
{
    uint64_t width, height;
    const char *rest = parse_digits(text, INT32_MAX, &width);
    if (!rest || (*rest != 'x' && *rest != 'X') ||
        !(rest = parse_digits(rest + 1, INT32_MAX, &height)) || *rest != '\0')
        return error_set(error, "the size is '%s'; expected width and height, as in 40x20", text);
    request->width = (int)width;
    request->height = (int)height;
    return true;
}

bool generate_parse_seed(const char *text, uint64_t *seed, struct error *error)
{
    const char *rest = parse_digits(text, UINT64_MAX, seed);
    return (rest && *rest == '\0') ||
           error_set(error, "the seed is '%s'; expected a whole number, 0 or more", text);
}

bool generate_check(const struct generate_request *request, struct error *error)
{
    return request->rules->puzzle->designer->check(request, error);
}

static void overwrite(struct grid *grid, const struct grid *with)
{
    memcpy(grid->cells, with->cells, grid_area(grid));
}

/* The candidate becomes the best if it is legal and no further from the request. */
static bool consider_candidate(struct case_search *search)
{
    if (!progress_report(search->progress, 0))
        return error_set(search->error, "stopped before the end");
    if (!case_is_legal(search->request->rules, &search->candidate))
        return true;
    int miss;
    if (!search->designer->miss(search->request, &search->candidate, &miss, search->error))
        return false;
    if (miss <= search->best_miss) {
        search->best_miss = miss;
        overwrite(&search->best, &search->candidate);
    }
    return true;
}

static bool draw_drafts(struct case_search *search)
{
    const int most = search->request->is_varied ? MOST_VARIED_DRAFTS : MOST_DRAFTS;
    const int drafts = int_clamp(DRAFT_CELLS / (int)grid_area(&search->best), FEWEST_DRAFTS, most);
    /* With only a few drafts, each stands for several attempts. */
    const int stride = int_max(1, ATTEMPTS_TO_FULL_EFFORT / (drafts - 1));
    bool pleasing = false;
    for (int i = 0; i < drafts && !(pleasing && search->best_miss == 0); i++)
        if (!search->designer->draft(search->request, i * stride, search->rng, &search->candidate,
                                     &pleasing, search->error) ||
            !consider_candidate(search))
            return false;
    return true;
}

/* Takes back every nudge that the answer turns out not to need. */
static bool restore_terrain(struct case_search *search, const struct grid *draft)
{
    for (size_t cell = 0; cell < grid_area(draft); cell++) {
        if (search->best.cells[cell] == draft->cells[cell])
            continue;
        overwrite(&search->candidate, &search->best);
        search->candidate.cells[cell] = draft->cells[cell];
        if (!consider_candidate(search))
            return false;
    }
    return true;
}

/* For requests that no draft meets: small random changes, kept when they do no harm. */
static bool nudge_draft(struct case_search *search)
{
    struct grid draft;
    if (!grid_copy(&draft, &search->best, search->error))
        return false;
    const int draft_miss = search->best_miss;
    const int nudges = int_min(NUDGE_CELLS / (int)grid_area(&draft), MOST_NUDGES);
    bool ok = true;
    for (int i = 0; ok && i < nudges && search->best_miss > 0; i++) {
        if (i % NUDGES_A_START == 0) {
            overwrite(&search->best, &draft);
            search->best_miss = draft_miss;
        }
        overwrite(&search->candidate, &search->best);
        case_nudge(search->request->rules, search->rng, &search->candidate);
        ok = consider_candidate(search);
    }
    ok = ok && (search->best_miss > 0 || restore_terrain(search, &draft));
    grid_free(&draft);
    return ok;
}

static bool find_case(struct case_search *search)
{
    if (!draw_drafts(search) || (search->best_miss > 0 && !nudge_draft(search)))
        return false;
    return search->best_miss == 0 ||
           error_set(search->error,
                     "found no %s of %d x %d with that answer; try another size or seed",
                     search->request->rules->puzzle->noun, search->best.width, search->best.height);
}

/* Aims at an answer picked at random. The rules or the size may not allow it, so the nearest draft
 * will do, if it has whatever the request itself asks for. */
static bool find_varied_case(struct case_search *search)
{
    struct generate_request aim = *search->request;
    search->designer->pick_answer(&aim, search->rng);
    struct case_search aimed = *search;
    aimed.request = &aim;
    if (!draw_drafts(&aimed))
        return false;
    overwrite(&search->candidate, &search->best);
    return consider_candidate(search) && (search->best_miss == 0 || find_case(search));
}

bool generate_case(const struct generate_request *request, struct rng *rng, struct grid *grid,
                   const struct progress *progress, struct error *error)
{
    const struct rules *rules = request->rules;
    struct case_search search = {request, rules->puzzle->designer, rng, progress,
                                 error,   .best_miss = INT32_MAX};
    const bool varies = request->is_varied && search.designer->pick_answer;
    const bool ok =
        generate_check(request, error) &&
        grid_create(&search.best, request->width, request->height, rules->puzzle->wall, error) &&
        grid_copy(&search.candidate, &search.best, error) &&
        (varies ? find_varied_case : find_case)(&search);
    grid_free(&search.candidate);
    if (!ok)
        grid_free(&search.best);
    *grid = search.best;
    return ok;
}

bool generate_sketch(const struct rules *rules, int width, int height, struct rng *rng,
                     struct grid *grid, struct error *error)
{
    struct generate_request request = generate_defaults(rules);
    request.width = width;
    request.height = height;
    bool pleasing;
    if (grid_create(grid, width, height, rules->puzzle->wall, error) &&
        rules->puzzle->designer->draft(&request, 0, rng, grid, &pleasing, error))
        return true;
    grid_free(grid);
    return false;
}
