#include "context.h"

enum { TITLE_HEIGHT = 52, MARGIN = 20, WINDOW_MARGIN = 12, NARROWEST_BUTTON = 84, CROSS_SIZE = 28 };

static bool closing_cross(struct sprig *ui, struct sprig_rect rect)
{
    const struct sprig_touch touch = sprig_sense(ui, rect, "Close dialog", 0).touch;
    if (touch.hovered)
        sprig_fill(ui, rect, SPRIG_RADIUS, sprig_react(sprig_theme.control, touch));
    sprig_icon(ui, rect, (struct sprig_icon){.symbol = SPRIG_CROSS},
               touch.hovered ? sprig_theme.text : sprig_theme.muted);
    sprig_tip(ui, "Close", "Escape");
    return touch.clicked;
}

struct sprig_rect sprig_dialog_begin(struct sprig *ui, const char *title, int width, int height)
{
    ui->layer++;
    ui->scope = ui->last_dialog = sprig_hash((uint64_t)ui->layer, title);
    sprig_fill(ui, ui->window, 0, sprig_fade(sprig_rgb(0x07090d), 0.6F));

    const struct sprig_rect room = sprig_inset(ui->window, WINDOW_MARGIN, WINDOW_MARGIN);
    struct sprig_rect panel = sprig_center(room, SDL_min(width + 2 * MARGIN, room.w),
                                           SDL_min(height + TITLE_HEIGHT + MARGIN, room.h));
    sprig_floating_panel(ui, panel, 2 * SPRIG_RADIUS, 15, sprig_theme.panel);
    sprig_push_clip(ui, panel);

    struct sprig_rect bar = sprig_cut_top(&panel, TITLE_HEIGHT);
    sprig_cut_left(&bar, MARGIN);
    const bool crossed = closing_cross(
        ui, sprig_center(sprig_cut_right(&bar, TITLE_HEIGHT), CROSS_SIZE, CROSS_SIZE));
    sprig_label(ui, bar, sprig_title, title);
    ui->dialog_crossed[ui->open_dialogs++ % MOST_NESTED] = crossed;
    sprig_cut_bottom(&panel, MARGIN);
    return sprig_inset(panel, MARGIN, 0);
}

static int footer_width(const struct sprig *ui, struct sprig_button button)
{
    const int width = sprig_button_width(ui, button);
    return SDL_max(width, NARROWEST_BUTTON);
}

int sprig_dialog_buttons(struct sprig *ui, struct sprig_rect *body,
                         const struct sprig_button *buttons, int count)
{
    const int gap = SPRIG_GAP + 2;
    struct sprig_rect footer = sprig_cut_bottom(body, SPRIG_FOOTER_HEIGHT);
    footer = sprig_cut_bottom(&footer, SPRIG_CONTROL_HEIGHT);
    int total = -gap, clicked = -1;
    for (int i = 0; i < count; i++)
        total += footer_width(ui, buttons[i]) + gap;
    struct sprig_rect row = sprig_cut_right(&footer, total);
    for (int i = 0; i < count; i++) {
        if (sprig_button(ui, sprig_cut_left(&row, footer_width(ui, buttons[i])), buttons[i]))
            clicked = i;
        sprig_cut_left(&row, gap);
    }
    return clicked;
}

bool sprig_dialog_end(struct sprig *ui)
{
    if (ui->open_dialogs == 0)
        return false;
    sprig_pop_clip(ui);
    return ui->dialog_crossed[--ui->open_dialogs % MOST_NESTED] ||
           sprig_take_key(ui, SDLK_ESCAPE, 0);
}
