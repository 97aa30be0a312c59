#include "app/shell/form.h"
#include "base/text.h"

#include <assert.h>

enum { LABEL_WIDTH = 84, MOST_PREVIEWS = 12, UPRIGHT_HEIGHT = 380 };

struct sprig_rect form_dialog_begin(const struct screen *screen, const char *title, int width,
                                    int height)
{
    return sprig_dialog_begin(screen->ui, title, width, screen->is_upright ? 2 * height : height);
}

struct sprig_rect form_cut_column(const struct screen *screen, struct sprig_rect *body, int width)
{
    struct sprig_rect (*cut)(struct sprig_rect *, int) =
        screen->is_upright ? sprig_cut_top : sprig_cut_left;
    const struct sprig_rect column = cut(body, screen->is_upright ? UPRIGHT_HEIGHT : width);
    cut(body, SPRIG_PADDING);
    return column;
}

struct sprig_rect form_row(struct sprig *ui, struct sprig_rect *rect, const char *label)
{
    struct sprig_rect row = sprig_cut_row(rect);
    sprig_label(ui, sprig_cut_left(&row, LABEL_WIDTH), sprig_muted, label);
    return row;
}

int form_limit_previews(struct sprig *ui, struct sprig_rect *rect, size_t count)
{
    if (count <= MOST_PREVIEWS)
        return (int)count;
    sprig_labelf(ui, sprig_cut_bottom(rect, SPRIG_LINE_HEIGHT), sprig_muted, "and %zu more",
                 count - MOST_PREVIEWS);
    return MOST_PREVIEWS;
}

struct sprig_rect form_preview_place(struct sprig_rect rect, int index, int count)
{
    assert(index >= 0 && index < count);
    int columns = 1;
    while (columns * columns < count)
        columns++;
    const int height = (rect.h + SPRIG_GAP) / ((count + columns - 1) / columns);
    const struct sprig_rect row = {rect.x, rect.y + index / columns * height, rect.w,
                                   height - SPRIG_GAP};
    return sprig_column(row, index % columns, columns);
}

const struct puzzle *form_first_puzzle(puzzle_filter *is_offered)
{
    const struct puzzle *const *puzzle = puzzle_list;
    while (*puzzle && !is_offered(*puzzle))
        puzzle++;
    return *puzzle;
}

const struct puzzle *form_puzzle_row(struct sprig *ui, struct sprig_rect *rect,
                                     puzzle_filter *is_offered, const struct puzzle *chosen)
{
    const struct puzzle *offered[PUZZLE_LIST_MOST] = {0};
    struct label labels[PUZZLE_LIST_MOST];
    const char *names[PUZZLE_LIST_MOST];
    int count = 0, index = 0;
    assert(is_offered(chosen));
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++) {
        if (!is_offered(*puzzle))
            continue;
        index = *puzzle == chosen ? count : index;
        labels[count] = label_format("%s", text_capitalize((*puzzle)->name).text);
        names[count] = labels[count].text;
        offered[count++] = *puzzle;
    }
    sprig_segments(ui, form_row(ui, rect, "Puzzle"), names, count, &index);
    return offered[index];
}
