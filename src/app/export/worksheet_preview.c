#include "app/export/worksheet_preview.h"

#include "app/shell/form.h"
#include "base/number.h"
#include "base/text.h"
#include "export/worksheet.h"

static void draw_cases(struct screen *screen, struct sprig_rect rect, const struct export_job *job,
                       int count)
{
    size_t index = 0;
    for (int i = 0; i < count; i++, index++) {
        while (!case_ranges_include(&job->ranges, index + 1))
            index++;
        const struct level *level = &job->levels[index];
        struct sprig_rect place = form_preview_place(rect, i, count);
        const int tall = place.w * level->grid.height / level->grid.width + SPRIG_LINE_HEIGHT;
        place.h = int_min(place.h, int_max(tall, 2 * SPRIG_LINE_HEIGHT));
        sprig_label(screen->ui, sprig_cut_top(&place, SPRIG_LINE_HEIGHT),
                    sprig_aligned(sprig_small, SPRIG_ALIGN_CENTER),
                    worksheet_name_case(level->puzzle, index + 1).text);
        screen_thumbnail(screen, place, level);
    }
}

void worksheet_preview_draw(struct screen *screen, struct sprig_rect rect,
                            const struct export_job *job)
{
    struct sprig *ui = screen->ui;
    const struct export_options *options = &job->options;
    size_t count = 0;
    for (size_t number = 1; number <= job->level_count; number++)
        count += case_ranges_include(&job->ranges, number);
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong,
                worksheet_title(options, level_rules(job->levels)));
    sprig_labelf(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_muted,
                 options->blank ? "The rules in pictures, then %zu %s%s with answer boxes"
                                : "The answers and routes of %zu %s%s",
                 count, job->levels->puzzle->noun, text_plural(count));
    sprig_cut_top(&rect, SPRIG_GAP);
    const int shown = form_limit_previews(ui, &rect, count);
    draw_cases(screen, rect, job, shown);
}
