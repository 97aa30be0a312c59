#include "app/generate/generate.h"

#include "app/files/files.h"
#include "app/shell/app.h"
#include "app/shell/form.h"
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "generate/designer.h"
#include "generate/suite.h"
#include "os/clock.h"
#include "os/job.h"

#include <stdlib.h>

enum { WIDTH = 820, HEIGHT = 430, ACTORS_IN_HEIGHT = 3, FORM_WIDTH = 310, MOST_CASES = 100 };
enum { MOST_SEED = 999999999, WELL_MARGIN = 12 };

enum answers { ANSWERS_VARIED, ANSWERS_ANY, ANSWERS_EXACT };

/* It keeps what was entered until the window closes. */
struct generate_form {
    struct path rules_option; /* what --rules takes for the rules in force */
    int chosen;               /* an index into puzzle_list */
    struct generate_request requests[PUZZLE_LIST_MOST]; /* for each puzzle that has a designer */
    int count, seed;
    bool is_suite;
    int answers; /* an enum answers */
};

struct generated_cases {
    struct generate_form form;
    struct case_list cases;
    struct error error; /* why there are no cases */
};

struct generate_dialog {
    struct job *job; /* owns `making` while it runs */
    struct generated_cases making, made;
    struct buffer command; /* of the form that `made` is for, or is being made for */
    bool is_outdated;      /* the form has changed since the job began */
};

static bool has_designer(const struct puzzle *puzzle)
{
    return puzzle->designer != NULL;
}

static const struct rules *chosen_rules(const struct generate_form *form)
{
    return form->requests[form->chosen].rules;
}

/* Making the cases */

static void write_quoted(const char *word, struct buffer *out)
{
    buffer_putc(out, '\'');
    for (; *word; word++)
        buffer_puts(out, *word == '\'' ? "'\\''" : (const char[]){*word, '\0'});
    buffer_putc(out, '\'');
}

/* The command that prints the same cases. Forms that give the same command are equal. */
static void write_command(const struct generate_form *form, struct buffer *out)
{
    const struct generate_request *request = &form->requests[form->chosen];
    const struct puzzle *puzzle = request->rules->puzzle;
    buffer_printf(out, "hedgehop generate %s --seed %d", puzzle->name, form->seed);
    if (request->rules != puzzle->contest_rules()) {
        buffer_puts(out, " --rules ");
        write_quoted(form->rules_option.text, out);
    }
    if (form->is_suite) {
        buffer_puts(out, " --suite");
        return;
    }
    buffer_printf(out, " --size %dx%d", request->width, request->height);
    if (form->count > 1)
        buffer_printf(out, " --count %d", form->count);
    if (form->answers == ANSWERS_VARIED)
        buffer_puts(out, " --varied");
    for (int i = 0; form->answers == ANSWERS_EXACT && i < puzzle->designer->option_count; i++) {
        const struct answer_option *option = &puzzle->designer->options[i];
        if (option->is_goals) {
            buffer_printf(out, " --%s '", option->name);
            puzzle->designer->write_goals(request->rules, request->goals, out);
            buffer_putc(out, '\'');
        } else {
            buffer_printf(out, " --%s %d", option->name, request->numbers[i]);
        }
    }
}

/* The generator knows nothing of the cases before and after the one in hand. */
struct progress_share {
    const struct progress *whole;
    double done;
};

static bool report_share(void *context, double fraction)
{
    (void)fraction;
    const struct progress_share *share = context;
    return progress_report(share->whole, share->done);
}

static bool make_designed(struct generated_cases *result, struct rng *rng,
                          const struct progress *progress)
{
    const struct generate_form *form = &result->form;
    const struct generate_request *exact = &form->requests[form->chosen];
    struct generate_request request =
        form->answers == ANSWERS_EXACT ? *exact : generate_defaults(exact->rules);
    request.is_varied = form->answers == ANSWERS_VARIED;
    request.width = exact->width;
    request.height = exact->height;
    for (int i = 0; i < form->count; i++) {
        struct progress_share share = {progress, form->count > 1 ? (double)i / form->count : -1};
        struct grid grid;
        if (!generate_case(&request, rng, &grid, &(struct progress){report_share, &share},
                           &result->error) ||
            !cases_take(&result->cases, &grid, &result->error))
            return false;
    }
    return true;
}

static void make_cases(void *data, const struct progress *progress)
{
    struct generated_cases *result = data;
    const struct generate_form *form = &result->form;
    struct rng rng = {(uint64_t)form->seed};
    if (!(form->is_suite ? suite_make(chosen_rules(form), &rng, &result->cases, &result->error)
                         : make_designed(result, &rng, progress)))
        cases_free(&result->cases);
}

static void follow_form(struct generate_dialog *dialog, const struct generate_form *form)
{
    struct buffer command = {0};
    write_command(form, &command);
    dialog->is_outdated |= !buffer_equal(&command, &dialog->command);
    buffer_free(&dialog->command);
    dialog->command = command;

    if (dialog->is_outdated)
        job_cancel(dialog->job);
    if (job_collect(&dialog->job)) {
        cases_free(dialog->is_outdated ? &dialog->making.cases : &dialog->made.cases);
        if (!dialog->is_outdated)
            dialog->made = dialog->making;
        dialog->making = (struct generated_cases){0};
    }
    if (!dialog->job && dialog->is_outdated) {
        dialog->is_outdated = false;
        dialog->making.form = *form;
        dialog->job = job_start(make_cases, &dialog->making, JOB_BACKGROUND, &dialog->made.error);
        if (!dialog->job)
            cases_free(&dialog->made.cases);
    }
}

/* The form */

static void draw_goals(struct sprig *ui, struct sprig_rect *rect, struct generate_request *request)
{
    enum { MOST_GOALS_WITH_MARKS = 4 };
    const struct rules *rules = request->rules;
    const bool has_marks = rules->goal_count <= MOST_GOALS_WITH_MARKS;
    for (int actor = 0; actor < rules->actor_count; actor++) {
        const char *name = rules->actors[actor].name;
        const struct sprig_rect row = form_row(ui, rect, name);
        for (int goal = 0; goal < rules->goal_count; goal++) {
            const struct label id = label_format("%s %s", name, rules->goals[goal].name);
            const bool reaches = request->goals[actor] >> goal & 1;
            const enum sprig_symbol mark = reaches ? SPRIG_CHECK : SPRIG_CROSS;
            const struct sprig_button button = {
                rules->goals[goal].key, id.text, rules->goals[goal].name, .selected = reaches,
                .icon = {.symbol = has_marks ? mark : SPRIG_NO_SYMBOL, .size = 12}};
            if (sprig_button(ui, sprig_column(row, goal, rules->goal_count), button))
                request->goals[actor] ^= 1U << goal;
        }
    }
}

static void draw_number(struct sprig *ui, struct sprig_rect *rect, const char *label, int min,
                        int max, int *value)
{
    sprig_number_field(ui, sprig_column(form_row(ui, rect, label), 0, 2), label, min, max, value);
}

static void draw_design(struct sprig *ui, struct sprig_rect rect, struct generate_form *form)
{
    static const char *const answers[] = {"Varied", "Any", "Exact"};
    struct generate_request *request = &form->requests[form->chosen];
    const struct designer *designer = request->rules->puzzle->designer;
    const int least = request->rules->puzzle->min_side, most = designer->most_side_in_form;
    const struct sprig_rect row = form_row(ui, &rect, "Size");
    sprig_number_field(ui, sprig_column(row, 0, 2), "Width", least, most, &request->width);
    sprig_number_field(ui, sprig_column(row, 1, 2), "Height", least, most, &request->height);
    draw_number(ui, &rect, "Cases", 1, MOST_CASES, &form->count);
    if (designer->option_count > 0)
        sprig_segments(ui, form_row(ui, &rect, "Answers"), answers, SPRIG_COUNT(answers),
                       &form->answers);
    for (int i = 0; form->answers == ANSWERS_EXACT && i < designer->option_count; i++) {
        const struct answer_option *option = &designer->options[i];
        if (option->is_goals)
            draw_goals(ui, &rect, request);
        else
            draw_number(ui, &rect, option->label, option->least, 2 * most, &request->numbers[i]);
    }
}

static void draw_form(struct sprig *ui, struct sprig_rect rect, struct generate_form *form)
{
    static const char *const purposes[] = {"Designed", "Test suite"};
    const struct puzzle *puzzle =
        form_puzzle_row(ui, &rect, has_designer, puzzle_list[form->chosen]);
    form->chosen = puzzle_index(puzzle);
    int purpose = form->is_suite && suite_is_offered(puzzle);
    if (suite_is_offered(puzzle))
        sprig_segments(ui, form_row(ui, &rect, "Make"), purposes, SPRIG_COUNT(purposes), &purpose);
    form->is_suite = purpose;
    const struct sprig_rect row = form_row(ui, &rect, "Seed");
    sprig_number_field(ui, sprig_column(row, 0, 2), "Seed", 0, MOST_SEED, &form->seed);
    if (sprig_button(ui, sprig_column(row, 1, 2), (struct sprig_button){.label = "Shuffle"}))
        form->seed = (int)(clock_fresh_seed() % 1000000);
    if (!form->is_suite) {
        draw_design(ui, rect, form);
        return;
    }
    sprig_cut_top(&rect, SPRIG_GAP);
    sprig_paragraph(ui, &rect, sprig_muted,
                    "Ten small cases that together catch every known mistake of this puzzle. Add "
                    "them to your test data.");
}

/* The preview */

static void draw_cases(struct screen *screen, struct sprig_rect rect,
                       const struct generated_cases *made)
{
    const int count = form_limit_previews(screen->ui, &rect, made->cases.count);
    for (int i = 0; i < count; i++) {
        const struct level level = level_under(chosen_rules(&made->form), made->cases.items[i]);
        screen_thumbnail(screen, form_preview_place(rect, i, count), &level);
    }
}

static void draw_preview(struct screen *screen, struct sprig_rect rect,
                         const struct generate_dialog *dialog)
{
    sprig_fill(screen->ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    struct sprig_rect inside = sprig_inset(rect, WELL_MARGIN, WELL_MARGIN);
    if (dialog->made.cases.count > 0) {
        draw_cases(screen, inside, &dialog->made);
    } else if (!dialog->job) {
        inside = sprig_center(inside, inside.w * 3 / 4, 3 * SPRIG_LINE_HEIGHT);
        sprig_paragraph(
            screen->ui, &inside,
            sprig_aligned(sprig_colored(sprig_body, sprig_theme.warning), SPRIG_ALIGN_CENTER),
            text_capitalize(dialog->made.error.message).text);
    }
    if (dialog->job)
        sprig_progress(screen->ui,
                       sprig_inset(sprig_cut_bottom(&rect, WELL_MARGIN), WELL_MARGIN, 4),
                       job_fraction(dialog->job));
}

/* True when its Copy link is clicked. */
static bool draw_command(struct sprig *ui, struct sprig_rect rect, const char *command)
{
    const struct sprig_button copy = {.label = "Copy", .id = "Copy command", .look = SPRIG_LINK};
    const bool clicked =
        sprig_button(ui, sprig_cut_right(&rect, sprig_button_width(ui, copy)), copy);
    sprig_label(ui, rect, (struct sprig_style){sprig_mono.face, 12, .color = sprig_theme.muted},
                command);
    return clicked;
}

/* The result */

static void open_cases(struct app *app, const struct generated_cases *made)
{
    const struct generate_form *form = &made->form;
    const struct label name =
        form->is_suite
            ? label_format("Test suite %d", form->seed)
            : label_format("Generated %s %d", chosen_rules(form)->puzzle->noun, form->seed);
    struct buffer text = {0};
    cases_write(&text, chosen_rules(form), made->cases.items, made->cases.count);
    if (text.failed) {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to open these cases.");
    } else {
        files_insist_on_rules(app, &(struct rules_origin){.rules = chosen_rules(form)});
        files_open_bytes(app, name.text, text.data, text.size);
    }
    buffer_free(&text);
}

static void add_cases(struct app *app, const struct case_list *cases)
{
    const size_t first = document_case_count(app->document);
    struct error error;
    for (size_t i = 0; i < cases->count; i++) {
        if (!document_add_case(app->document, first + i, &cases->items[i], &error)) {
            notice_show(&app->notice, TONE_BAD, "Added %zu of %zu cases: %s", i, cases->count,
                        error.message);
            break;
        }
    }
    app_show_case(app, first);
}

static bool draw(struct app *app, void *state)
{
    enum { ADD, CANCEL, OPEN };
    struct generate_dialog *dialog = state;
    struct generate_form *form = app->generate;
    const int extra_rows = int_max(chosen_rules(form)->actor_count - ACTORS_IN_HEIGHT, 0);
    struct sprig_rect body = form_dialog_begin(
        &app->screen, "Generate", WIDTH, HEIGHT + extra_rows * (SPRIG_CONTROL_HEIGHT + SPRIG_GAP));
    struct sprig_rect preview = body;
    draw_form(app->ui, form_cut_column(&app->screen, &preview, FORM_WIDTH), form);
    follow_form(dialog, form);
    if (dialog->job)
        screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);

    const bool is_ready = !dialog->job && dialog->made.cases.count > 0;
    const bool fits = app->document && document_rules(app->document) == chosen_rules(form);
    const struct sprig_button buttons[] = {
        [ADD] = {.label = "Add to this file", .disabled = !is_ready || !fits},
        [CANCEL] = {.label = "Cancel"},
        [OPEN] = {.label = "Open",
                  .id = "Open cases",
                  .look = SPRIG_PRIMARY,
                  .disabled = !is_ready},
    };
    const int clicked = sprig_dialog_buttons(app->ui, &body, buttons, SPRIG_COUNT(buttons));
    const char *command = buffer_text(&dialog->command);
    if (draw_command(app->ui, sprig_cut_bottom(&body, SPRIG_LINE_HEIGHT), command))
        app_copy(app, command, "the command");
    preview.h = body.y + body.h - WELL_MARGIN - preview.y;
    draw_preview(&app->screen, preview, dialog);
    const bool cancelled = sprig_dialog_end(app->ui);
    if (clicked == OPEN)
        open_cases(app, &dialog->made);
    if (clicked == ADD)
        add_cases(app, &dialog->made.cases);
    return !cancelled && clicked < 0;
}

static void destroy_dialog(void *state)
{
    struct generate_dialog *dialog = state;
    job_discard(dialog->job);
    cases_free(&dialog->making.cases);
    cases_free(&dialog->made.cases);
    buffer_free(&dialog->command);
    free(dialog);
}

/* The feature */

static void open_dialog(struct app *app)
{
    struct generate_dialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog) {
        notice_show(&app->notice, TONE_BAD, "There is not enough memory to generate anything.");
        return;
    }
    struct generate_form *form = app->generate;
    const struct rules_origin *origin = app_rules_origin(app);
    const bool is_saved = origin->rules && origin->rules == app_rules(app);
    form->rules_option = is_saved ? rules_origin_reference(origin) : (struct path){""};
    if (!form->rules_option.text[0])
        form->rules_option = path_from("SAVE-THE-RULES-FIRST.json");
    for (int i = 0; puzzle_list[i]; i++) {
        const struct rules *rules = app_rules_for(app, puzzle_list[i]);
        if (!has_designer(rules->puzzle))
            continue;
        if (rules == app_rules(app))
            form->chosen = i;
        if (form->requests[i].rules != rules)
            form->requests[i] = generate_example(rules);
    }
    app_open_dialog(app, (struct dialog){draw, destroy_dialog, dialog});
}

static bool can_generate(const struct app *app)
{
    (void)app;
    return form_first_puzzle(has_designer) != NULL;
}

static struct label make_tip(void)
{
    struct label kinds = {""};
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if (has_designer(*puzzle))
            kinds = label_format("%s%s%ss", kinds.text, kinds.text[0] ? ", " : "", (*puzzle)->noun);
    return label_format("Make %s or a test suite", kinds.text);
}

static const struct command commands[] = {
    {"generate.open", "Generate", .make_tip = make_tip, .keys = {{SDLK_g, KMOD_CTRL | KMOD_SHIFT}},
     .without_document = true, .run = open_dialog, .enabled = can_generate},
};

static bool create(struct app *app, struct error *error)
{
    struct generate_form *form = app->generate = malloc(sizeof *form);
    if (!form)
        return error_no_memory(error);
    *form = (struct generate_form){.count = 1, .seed = 1};
    /* Backwards, so that the first with a designer is left chosen. */
    for (int i = puzzle_list_count() - 1; i >= 0; i--) {
        if (has_designer(puzzle_list[i])) {
            form->requests[i] = generate_example(puzzle_list[i]->contest_rules());
            form->chosen = i;
        }
    }
    return true;
}

static void destroy(struct app *app)
{
    free(app->generate);
}

const struct feature generate_feature = {
    .title = "Testing",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .create = create,
    .destroy = destroy,
};
