#include "export/export.h"

#include "base/text.h"
#include "export/exhibit.h"
#include "hedgehop/json.h"
#include "hedgehop/trace.h"

#include <stdlib.h>

const struct export_kind export_kinds[EXPORT_FORMAT_COUNT] = {
    [EXPORT_TEXT] = {"Text", ".txt", false, GRID_MAX_SIDE},
    [EXPORT_JSON] = {"JSON", ".json", false, GRID_MAX_SIDE},
    [EXPORT_PNG] = {"PNG", ".png", true, 4096},
    [EXPORT_SVG] = {"SVG", ".svg", true, 1024},
    [EXPORT_GIF] = {"GIF", ".gif", true, 4096},
    [EXPORT_HTML] = {"HTML", ".html", false, 500},
};

enum export_format export_format_of(const char *path)
{
    enum export_format format = 0;
    while (format < EXPORT_FORMAT_COUNT && !text_ends_with(path, export_kinds[format].ending))
        format++;
    return format;
}

/* Lists the chosen runs that exist. The caller frees shown->runs and nothing else of it. */
static bool pick_runs(const struct export_options *options, const struct solution *solution,
                      struct solution *shown, struct error *error)
{
    *shown = (struct solution){solution->answer,
                               calloc(solution->run_count + 1, sizeof *shown->runs), 0};
    if (!shown->runs)
        return error_no_memory(error);
    for (size_t i = 0; i < solution->run_count && !options->blank; i++) {
        const struct run *run = &solution->runs[i];
        if (run->outcome != OUTCOME_UNREACHED && choice_matches(&options->choice, run))
            shown->runs[shown->run_count++] = *run;
    }
    return true;
}

/* Fails when routes were asked for and none of them exists. */
static bool check_choice(const struct choice *choice, const struct rules *rules,
                         const struct solution *solution, const struct solution *shown,
                         struct error *error)
{
    if (!choice_check_runs(choice, rules->puzzle, solution, error))
        return false;
    if (shown->run_count > 0 || !choice_narrows_runs(choice))
        return true;
    const struct run wanted = {.actor = choice->actor - 1, .goal = choice->goal - 1};
    if (!choice->goal)
        return error_set(error, "there is no route: %s reaches no goal",
                         rules_name_actor(rules, wanted.actor).text);
    const char *goal = rules->goals[wanted.goal].name;
    if (!choice->actor)
        return error_set(error, "there is no route: nobody reaches the %s", goal);
    return error_set(error, "there is no route: %s cannot reach the %s",
                     rules_name_actor(rules, wanted.actor).text, goal);
}

static bool append_case(struct listing *listing, const struct level *level,
                        const struct solution *shown, struct error *error)
{
    if (listing->options->format == EXPORT_JSON)
        return json_append_case(&listing->bytes, listing->case_count, level, shown, error);
    buffer_puts(&listing->bytes, buffer_text(&shown->answer));
    trace_solution(&listing->bytes, level_rules(level), shown);
    return buffer_check(&listing->bytes, error);
}

static bool add_with_routes(struct listing *listing, const struct level *level, struct error *error)
{
    const struct export_options *options = listing->options;
    struct solution solution, shown;
    if (!level_solve(level, &solution, error))
        return false;
    const bool ok =
        pick_runs(options, &solution, &shown, error) && append_case(listing, level, &shown, error);
    if (ok && check_choice(&options->choice, level_rules(level), &solution, &shown,
                           listing->case_count == 0 ? &listing->lack : &(struct error){0}))
        listing->has_choice = true;
    free(shown.runs);
    solution_free(&solution);
    return ok;
}

static void begin(struct listing *listing)
{
    if (listing->case_count == 0 && listing->options->format == EXPORT_JSON)
        json_begin(&listing->bytes);
}

bool listing_add(struct listing *listing, const struct level *level, struct error *error)
{
    const struct export_options *options = listing->options;
    const bool has_routes =
        options->format == EXPORT_JSON || options->trace || choice_narrows_runs(&options->choice);
    begin(listing);
    const bool ok = has_routes ? add_with_routes(listing, level, error)
                               : level_answer(level, &listing->bytes, error);
    listing->case_count++;
    return ok;
}

bool listing_finish(struct listing *listing, struct error *error)
{
    if (choice_narrows_runs(&listing->options->choice) && !listing->has_choice) {
        if (listing->case_count == 1)
            return error_set(error, "%s", listing->lack.message);
        return error_set(error, "no case has such a route%s%s",
                         listing->case_count > 0 ? "; in case 1, " : "", listing->lack.message);
    }
    begin(listing);
    if (listing->options->format == EXPORT_JSON)
        json_end(&listing->bytes);
    return buffer_check(&listing->bytes, error);
}

static bool check_side(const struct grid *grid, const struct export_kind *kind, struct error *error)
{
    return (grid->width <= kind->max_side && grid->height <= kind->max_side) ||
           error_set(error, "the case is %d x %d, and %s takes at most %d cells a side",
                     grid->width, grid->height, kind->name, kind->max_side);
}

static bool solve_and_pick(struct solved_diagram *picture, const struct level *level,
                           const struct export_options *options, struct error *error)
{
    return level_solve(level, &picture->solution, error) &&
           pick_runs(options, &picture->solution, &picture->shown, error) &&
           check_choice(&options->choice, level_rules(level), &picture->solution, &picture->shown,
                        error);
}

bool solved_diagram_create(struct solved_diagram *picture, const struct level *level,
                           const char *file_name, const struct export_options *options,
                           struct error *error)
{
    return solved_diagram_exhibit(picture, level, file_name, options, NULL, error);
}

bool solved_diagram_exhibit(struct solved_diagram *picture, const struct level *level,
                            const char *file_name, const struct export_options *options,
                            const struct exhibit *exhibit, struct error *error)
{
    *picture = (struct solved_diagram){0};
    const struct diagram_style style = {
        options->theme, options->cell, options->format == EXPORT_GIF,
        options->speed, options->fit,  options->bare};
    if (!check_side(&level->grid, &export_kinds[options->format], error) ||
        !diagram_check_size(&level->grid, style, error))
        return false;
    if (exhibit ? !level_solve(level, &picture->solution, error)
                : !options->blank && !solve_and_pick(picture, level, options, error))
        return false;
    const struct diagram_subject subject = {
        .level = level,
        .solution = options->blank ? NULL : &picture->solution,
        .shown = exhibit ? exhibit->shown : &picture->shown,
        .file_name = file_name,
        .case_number = (size_t)options->choice.case_number,
        .exhibit = exhibit,
    };
    picture->diagram = diagram_create(&subject, style, error);
    return picture->diagram != NULL;
}

void solved_diagram_free(struct solved_diagram *picture)
{
    diagram_free(picture->diagram);
    free(picture->shown.runs);
    solution_free(&picture->solution);
    *picture = (struct solved_diagram){0};
}
