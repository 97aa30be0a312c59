/* The report, beside the failing case. */
#include "app/test_program/test_program.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { WELL_MARGIN = 10, ENDLESS = 1 << 20 };

struct panel_line {
    char text[1024];
};

/* Takes the first line off `*text`. */
static struct panel_line take_line(const char **text)
{
    struct panel_line line;
    const int length = (int)strcspn(*text, "\n");
    snprintf(line.text, sizeof line.text, "%.*s", length, *text);
    *text += length + ((*text)[length] != '\0');
    return line;
}

static void draw_prose(struct sprig *ui, struct sprig_rect *rect, struct sprig_style style,
                       const char *text)
{
    while (*text) {
        sprig_paragraph(ui, rect, style, take_line(&text).text);
        sprig_cut_top(rect, SPRIG_GAP);
    }
}

static int well_height(const struct sprig *ui, int width, struct sprig_style style,
                       const char *text)
{
    int height = 2 * WELL_MARGIN;
    do
        height += sprig_paragraph_height(ui, width - 2 * WELL_MARGIN, style, take_line(&text).text);
    while (*text);
    return height;
}

/* Lines that differ from those of `right` stand out, by a mark as well as by colour. */
static void draw_well(struct sprig *ui, struct sprig_rect rect, struct sprig_style style,
                      const char *text, const char *right)
{
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, WELL_MARGIN, WELL_MARGIN);
    while (*text) {
        const struct panel_line line = take_line(&text);
        const bool differs = strcmp(line.text, take_line(&right).text) != 0;
        const int top = rect.y;
        sprig_paragraph(ui, &rect, differs ? sprig_colored(style, sprig_theme.bad) : style,
                        line.text);
        if (differs)
            sprig_fill(ui, (struct sprig_rect){rect.x - 7, top + 2, 3, rect.y - top - 4}, 1,
                       sprig_theme.bad);
    }
}

static void draw_answer(struct sprig *ui, struct sprig_rect *rect, const char *heading,
                        const char *text, const char *right)
{
    text = *text ? text : "(nothing)";
    sprig_heading(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), heading);
    draw_well(ui, sprig_cut_top(rect, well_height(ui, rect->w, sprig_mono, text)), sprig_mono, text,
              right);
}

static void draw_answers(struct sprig *ui, struct sprig_rect *rect, const struct report *report)
{
    const char *expected = buffer_text(&report->expected), *actual = buffer_text(&report->actual);
    struct sprig_rect left = sprig_column(*rect, 0, 2), right = sprig_column(*rect, 1, 2);
    const bool abreast = report_has_short_lines(report);
    draw_answer(ui, abreast ? &left : rect, "Expected", expected, expected);
    draw_answer(ui, abreast ? &right : rect, "Actual", actual, expected);
    sprig_cut_top(rect, (abreast ? SDL_max(left.y, right.y) - rect->y : 0) + SPRIG_GAP);
}

static bool names_mistake(const struct report *report, const char *line)
{
    const struct puzzle *puzzle = report->finding->rules->puzzle;
    for (size_t i = 0; i < puzzle->mistake_count; i++)
        if (text_starts_with(line, puzzle->mistakes[i].name))
            return true;
    return false;
}

static bool is_difference(const struct report *report, const char *line)
{
    const struct difference_list *list = &report->finding->inference.differences;
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(line, buffer_text(&list->items[i].sentence)) == 0)
            return true;
    return false;
}

static void draw_diagnosis(struct sprig *ui, struct sprig_rect *rect, const struct report *report)
{
    if (report->diagnosis.size > 0)
        sprig_heading(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), "Diagnosis");
    for (const char *text = buffer_text(&report->diagnosis); *text;) {
        struct panel_line line = take_line(&text);
        char *rest = names_mistake(report, line.text) ? strstr(line.text, ": ") : NULL;
        if (rest) {
            *rest = '\0';
            rest += 2;
            *rest = (char)SDL_toupper(*rest);
            sprig_paragraph(ui, rect, sprig_colored(sprig_strong, sprig_theme.warning), line.text);
        }
        const struct sprig_style style = is_difference(report, line.text)
                                             ? sprig_colored(sprig_strong, sprig_theme.warning)
                                             : sprig_body;
        draw_prose(ui, rect, style, rest ? rest : line.text);
    }
}

static void draw_dispute(struct sprig *ui, struct sprig_rect *rect, const struct dispute *dispute)
{
    if (dispute->claim.size == 0)
        return;
    sprig_heading(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), "In dispute");
    draw_prose(ui, rect, sprig_body, dispute->claim.data);
    for (const char *text = buffer_text(&dispute->route); *text;)
        sprig_paragraph(ui, rect, sprig_muted, take_line(&text).text);
    sprig_cut_top(rect, SPRIG_GAP);
}

/* Lines that only underline the one above are left out: wrapped, they would point at nothing. */
static void draw_errors(struct sprig *ui, struct sprig_rect *rect, const char *errors)
{
    const struct sprig_style small = {.face = sprig_mono.face, .size = 11};
    struct buffer kept = {0};
    while (*errors) {
        const struct panel_line line = take_line(&errors);
        if (line.text[strspn(line.text, " ^~")] != '\0')
            buffer_printf(&kept, "%s\n", line.text);
    }
    if (kept.size > 0) {
        sprig_heading(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), "Its error output");
        draw_well(ui, sprig_cut_top(rect, well_height(ui, rect->w, small, kept.data)), small,
                  kept.data, kept.data);
        sprig_cut_top(rect, SPRIG_GAP);
    }
    buffer_free(&kept);
}

static void draw_report(struct sprig *ui, struct sprig_rect *rect, const struct report *report,
                        struct verdict_pictures *pictures)
{
    const struct finding *finding = report->finding;
    draw_prose(ui, rect, sprig_muted, buffer_text(&report->summary));
    /* Error output says why a program broke down; beside a wrong answer it is only debugging. */
    const bool is_debugging = report->dispute.claim.size > 0;
    draw_errors(ui, rect, is_debugging ? "" : buffer_text(&report->errors));
    draw_answers(ui, rect, report);
    draw_diagnosis(ui, rect, report);
    verdict_pictures_draw(pictures, rect);
    draw_dispute(ui, rect, &report->dispute);
    draw_errors(ui, rect, is_debugging ? buffer_text(&report->errors) : "");
    draw_prose(ui, rect, sprig_muted, buffer_text(&report->notes));
    sprig_labelf(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), sprig_small,
                 "%zu cases tried, with seed %" PRIu64, finding->cases, finding->seed);
}

bool report_panel_draw(struct report_panel *panel, struct sprig *ui, struct sprig_rect rect,
                       const struct report *report)
{
    /* The text's height is learnt by drawing it, and serves the next frame. */
    const int former = panel->height;
    struct sprig_rect rest = sprig_scroll_begin(ui, rect, &panel->scroll, former);
    rest.h = ENDLESS;
    draw_report(ui, &rest, report, &panel->pictures);
    sprig_scroll_end(ui);
    panel->height = ENDLESS - rest.h;
    return panel->height != former;
}
