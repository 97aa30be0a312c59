#include "app/course/course.h"

#include "app/shell/app.h"
#include "explain/words.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct course_state {
    struct example examples[EXAMPLES_MOST];
    size_t count;
    const struct example *shown; /* or NULL */
    uint64_t revision;           /* of the document, when that was worked out */
};

static bool is_copy_of(const struct document *document, const struct example *example)
{
    if (document_case_count(document) != 1 ||
        strcmp(document_name(document), example->file->name) != 0)
        return false;
    struct error ignored;
    struct document *original = example_open(example, &ignored);
    const bool is_same =
        original && document_rules(original) == document_rules(document) &&
        grid_equal(&document_case(original, 0)->grid, &document_case(document, 0)->grid);
    document_free(original);
    return is_same;
}

static void recognise_example(struct app *app)
{
    struct course_state *course = app->course;
    if (course->revision == document_revision(app->document))
        return;
    course->revision = document_revision(app->document);
    course->shown = NULL;
    for (size_t i = 0; i < course->count && !course->shown; i++)
        if (is_copy_of(app->document, &course->examples[i]))
            course->shown = &course->examples[i];
}

const struct example *course_example(const struct app *app)
{
    return app->document ? app->course->shown : NULL;
}

size_t course_number(const struct app *app)
{
    return (size_t)(app->course->shown - app->course->examples) + 1;
}

/* Records */

static struct record known_record(const struct app *app)
{
    return settings_record_of(&app->settings, course_example(app)->file->name);
}

static bool keeps_best_of(const struct app *app, int actor)
{
    return course_example(app) && actor < RECORD_MOST_ACTORS;
}

bool course_tell_standing(const struct app *app, int actor, struct buffer *out)
{
    const struct case_result *result = app_result(app);
    if (!keeps_best_of(app, actor) || !result)
        return true;
    const struct rules *rules = document_rules(app->document);
    const struct record record = known_record(app);
    const int hero = example_hero(course_example(app), rules, &result->solution);
    const bool counts = hero < 0 || hero == actor || record.bests[hero] != RECORD_NO_BEST;
    if (record.bests[actor] != RECORD_NO_BEST)
        buffer_printf(out, "  %sYour best: %s.", counts ? "✓ " : "",
                      words_count((size_t)record.bests[actor], rules->puzzle->unit).text);
    if (!counts)
        buffer_printf(out, "  For the tick, win as %s.", rules->actors[hero].name);
    return counts;
}

/* What is stored may have another window's wins in it, so it is changed apart from ours. */
static void remember(struct app *app, const struct record *record)
{
    if (!settings_improve_record(&app->settings, record))
        return;
    struct settings stored;
    struct error error;
    settings_load(&stored);
    if (settings_improve_record(&stored, record) && !settings_save(&stored, &error))
        notice_show(&app->notice, TONE_WARNING, "This will not be remembered: %s", error.message);
}

void course_note_win(struct app *app, int actor, size_t moves)
{
    if (!keeps_best_of(app, actor))
        return;
    struct record record = known_record(app);
    record.bests[actor] = (int)SDL_min(moves, INT_MAX);
    remember(app, &record);
}

void course_note_prediction(struct app *app)
{
    if (!course_example(app))
        return;
    struct record record = known_record(app);
    record.predicted = true;
    remember(app, &record);
}

/* The next level */

struct example *course_next_example(const struct app *app)
{
    const struct course_state *course = app->course;
    const bool has_next = course_example(app) && course_number(app) < course->count;
    return has_next ? &app->course->examples[course_number(app)] : NULL;
}

bool course_has_next(const struct app *app)
{
    return course_example(app) ? course_next_example(app) != NULL
                               : app->case_index + 1 < document_case_count(app->document);
}

static bool create(struct app *app, struct error *error)
{
    app->course = calloc(1, sizeof *app->course);
    if (!app->course)
        return error_no_memory(error);
    app->course->count = examples_list(app->course->examples);
    return true;
}

static void destroy(struct app *app)
{
    free(app->course);
}

const struct feature course_feature = {
    .create = create,
    .destroy = destroy,
    .sync = recognise_example,
};
