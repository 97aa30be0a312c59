/* The strip under the game: what has just happened, the history's buttons and the score. */
#include "app/play/play_internal.h"
#include "app/shell/command.h"
#include "app/shell/screen.h"
#include "explain/words.h"

enum { WIDE_BAR = 560, ICON_WIDTH = 28 };

struct remark_style {
    SDL_Color color;
    enum sprite icon;
};

static struct remark_style compose(const struct play *play, struct buffer *out)
{
    if (play->reply.text.size > 0) {
        buffer_puts(out, buffer_text(&play->reply.text));
        return play->reply.has_fault ? (struct remark_style){sprig_theme.bad, ICON_CROSS}
                                     : (struct remark_style){sprig_theme.warning, ICON_HINT};
    }
    switch (play_has_arrived(play)
                ? play->session.game->remark(&play->session, play_guide(play), out)
                : STANDING_OPEN) {
    case STANDING_GAIN:
    case STANDING_WON:
        return (struct remark_style){sprig_theme.good, ICON_CHECK};
    case STANDING_SETBACK:
        return (struct remark_style){sprig_theme.warning, ICON_WARNING};
    case STANDING_STUCK:
        return (struct remark_style){sprig_theme.bad, ICON_WARNING};
    default:
        play->session.game->instruct(&play->session, out);
        return (struct remark_style){0};
    }
}

static void draw_remark(struct screen *screen, const struct play *play, struct sprig_rect rect)
{
    struct buffer text = {0};
    const struct remark_style look = compose(play, &text);
    const struct sprig_style style = look.icon ? sprig_body : sprig_muted;
    if (look.icon) {
        sprig_fill(screen->ui, sprig_inset(rect, 0, -2), SPRIG_RADIUS,
                   sprig_mix(sprig_theme.panel, look.color, 0.16F));
        sprig_icon(screen->ui, sprig_cut_left(&rect, ICON_WIDTH + SPRIG_GAP),
                   screen_icon(screen, look.icon), look.color);
    }
    sprig_cut_right(&rect, SPRIG_GAP);
    rect = sprig_center(rect, rect.w,
                        sprig_paragraph_height(screen->ui, rect.w, style, buffer_text(&text)));
    sprig_paragraph(screen->ui, &rect, style, buffer_text(&text));
    buffer_free(&text);
}

static void draw_button(struct app *app, struct sprig_rect *rect, const char *name,
                        const char *label)
{
    const struct sprig_button button = {
        .label = label, .icon = screen_icon(&app->screen, command_named(name)->icon)};
    const int width = label ? sprig_button_width(app->ui, button) : SPRIG_CONTROL_HEIGHT;
    command_custom_button(app, sprig_cut_left(rect, width), name, button);
    sprig_cut_left(rect, 4);
}

static void draw_score(struct sprig *ui, const struct play *play, struct sprig_rect rect)
{
    const struct guide *guide = play_guide(play);
    if (guide && guide->best.goal_count > 0) {
        const struct label best = label_format(" · best possible %zu", guide->best.moves);
        sprig_label(ui, sprig_cut_right(&rect, sprig_text_width(ui, sprig_muted, best.text) + 2),
                    sprig_muted, best.text);
    }
    sprig_label(
        ui, rect, sprig_aligned(sprig_strong, SPRIG_ALIGN_RIGHT),
        words_count(timeline_moves_at(play->timeline, play->time), play->session.level.puzzle->unit)
            .text);
}

void play_draw_bar(struct app *app, struct sprig_rect rect)
{
    struct sprig_rect row = sprig_cut_bottom(&rect, SPRIG_CONTROL_HEIGHT);
    const bool wide = row.w >= WIDE_BAR;
    draw_button(app, &row, "play.undo", wide ? "Undo" : NULL);
    draw_button(app, &row, "play.redo", wide ? "Redo" : NULL);
    draw_button(app, &row, "play.restart", wide ? "Restart" : NULL);
    draw_button(app, &row, "play.hint", "Hint");
    if (!app->play->timeline)
        return;
    draw_score(app->ui, app->play, row);
    rect.y -= 2;
    draw_remark(&app->screen, app->play, sprig_cut_top(&rect, 2 * SPRIG_LINE_HEIGHT));
}
