#include "context.h"
#include "utf8.h"

enum { WIDEST = 320, SIDE_PADDING = 9, TOP_PADDING = 5, KEY_GAP = 10 };

static const double delay_seconds = 0.5;
static const struct sprig_style tip_style = {.size = 12};

void sprig_tip(struct sprig *ui, const char *text, const char *key)
{
    struct tip *tip = &ui->tip;
    if (!text || !sprig_in_front(ui) || ui->active)
        return;
    for (size_t i = ui->subject; i < ui->listed.count; i++) {
        const widget_id id = ui->listed.items[i].id;
        const bool tabbed_to = id == ui->focus.id && ui->focus.ringed && ui->field.id != id;
        if (id == ui->hot ? id == tip->silenced : !tabbed_to || tip->offered)
            continue;
        tip->offered = id;
        tip->anchor = ui->listed.items[ui->subject].visible;
        sprig_utf8_copy(tip->text, sizeof tip->text, text);
        sprig_utf8_copy(tip->key, sizeof tip->key, key);
    }
}

static void draw_tip(struct sprig *ui, const struct tip *tip)
{
    const int natural = sprig_text_width(ui, tip_style, tip->text);
    const int text_width = SDL_min(natural, WIDEST);
    const int key_width = *tip->key ? KEY_GAP + sprig_text_width(ui, sprig_small, tip->key) : 0;
    const int width = text_width + key_width + 2 * SIDE_PADDING;
    const int height =
        sprig_paragraph_height(ui, text_width, tip_style, tip->text) + 2 * TOP_PADDING;
    const struct sprig_rect panel = sprig_place_near(
        ui, tip->anchor, tip->anchor.x + (tip->anchor.w - width) / 2, width, height);
    sprig_floating_panel(ui, panel, SPRIG_RADIUS, 6, sprig_theme.hover);
    struct sprig_rect inner = sprig_inset(panel, SIDE_PADDING, TOP_PADDING);
    sprig_label(ui, sprig_cut_right(&inner, key_width),
                sprig_aligned(sprig_colored(sprig_small, sprig_theme.accent), SPRIG_ALIGN_RIGHT),
                tip->key);
    sprig_paragraph(ui, &inner, tip_style, tip->text);
}

void sprig_tip_finish(struct sprig *ui)
{
    struct tip *tip = &ui->tip;
    if (tip->silenced != ui->hot)
        tip->silenced = 0;
    /* Once one tip is up, its neighbour's needs no waiting for. */
    if (tip->offered != tip->owner && !(tip->owner && ui->now >= tip->due))
        tip->due = ui->now + delay_seconds;
    tip->owner = tip->offered;
    tip->offered = 0;
    if (!tip->owner)
        return;
    if (ui->now < tip->due)
        sprig_wake(ui, tip->due);
    else
        draw_tip(ui, tip);
}
