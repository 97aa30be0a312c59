#include "app/shell/traps_legend.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum { HEIGHT = 26, SWATCH_SIDE = 14, MARGIN = 8 };

static void draw_swatch(struct sprig *ui, struct sprig_rect rect)
{
    const SDL_Color color = screen_color(palettes[THEME_SCREEN].bad);
    rect = sprig_center(rect, SWATCH_SIDE, SWATCH_SIDE);
    sprig_fill(ui, rect, 3, sprig_fade(color, 0.35F));
    sprig_outline(ui, rect, 3, 2, color);
}

void traps_legend_draw(struct sprig *ui, struct sprig_rect canvas, const struct reach_map *reach)
{
    const struct rules *rules = level_rules(&reach->level);
    const struct marker *goal = &rules->goals[reach->goal];
    const struct label actor = rules_name_actor(rules, reach->actor);
    const bool has_traps = memchr(reach->traps, true, grid_area(&reach->level.grid)) != NULL;
    char text[3 * LABEL_SIZE];
    if (has_traps)
        text_format(text, sizeof text, "Traps: from here %s cannot reach the %s", actor.text,
                    goal->name);
    else
        text_format(text, sizeof text, "No traps for %s on the way to the %s", actor.text,
                    goal->name);

    const int swatch = has_traps ? SWATCH_SIDE + MARGIN : 0;
    canvas = sprig_inset(canvas, MARGIN, MARGIN);
    const int width =
        int_min(sprig_text_width(ui, sprig_small, text) + swatch + 3 * MARGIN, canvas.w);
    struct sprig_rect rect = sprig_center(sprig_cut_top(&canvas, HEIGHT), width, HEIGHT);
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.panel);
    sprig_outline(ui, rect, SPRIG_RADIUS, 1, sprig_theme.border);
    rect = sprig_inset(rect, MARGIN, 0);
    if (has_traps)
        draw_swatch(ui, sprig_cut_left(&rect, swatch));
    sprig_label(ui, rect,
                sprig_aligned(sprig_colored(sprig_small, sprig_theme.text), SPRIG_ALIGN_CENTER),
                text);
}
