#include "app/shell/cases.h"

#include "app/shell/app.h"
#include "app/shell/art.h"

enum { ROW_HEIGHT = 104, CAPTION_HEIGHT = 18 };

/* True when clicked. */
static bool draw_case(struct app *app, struct sprig_rect rect, size_t index)
{
    const struct level *level = document_case(app->document, index);
    const bool shown = index == app->case_index;
    sprig_cut_bottom(&rect, SPRIG_GAP);
    const struct sprig_touch touch =
        sprig_card(app->ui, rect, label_format("Case %zu", index + 1).text, shown);

    rect = sprig_inset(rect, SPRIG_GAP, 3);
    const struct sprig_style caption =
        sprig_colored(sprig_small, shown ? sprig_theme.text : sprig_theme.muted);
    sprig_labelf(app->ui, sprig_inset(sprig_cut_bottom(&rect, CAPTION_HEIGHT), -4, 0),
                 sprig_aligned(caption, SPRIG_ALIGN_CENTER), "%zu · %d×%d", index + 1,
                 level->grid.width, level->grid.height);
    art_thumbnail(app, sprig_inset(rect, 0, 3), level);
    return touch.clicked;
}

void cases_draw(struct app *app, struct sprig_rect rect)
{
    struct panels *panels = &app->panels;
    if (panels->case_in_view != app->case_index)
        sprig_scroll_reveal(&panels->cases, (int)app->case_index * ROW_HEIGHT, ROW_HEIGHT);
    panels->case_in_view = app->case_index;

    size_t wanted = app->case_index;
    const struct sprig_list list = sprig_list_begin(
        app->ui, rect, &panels->cases, (int)document_case_count(app->document), ROW_HEIGHT);
    for (int i = list.first; i < list.end; i++)
        if (draw_case(app, sprig_list_row(app->ui, &list, i), (size_t)i))
            wanted = (size_t)i;
    sprig_scroll_end(app->ui);
    if (wanted != app->case_index)
        app_show_case(app, wanted);
}
