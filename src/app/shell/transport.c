#include "app/shell/transport.h"

#include "app/shell/app.h"
#include "app/shell/command.h"
#include "base/number.h"

enum { SPEED_WIDTH = 74, WIDE_BAR = 560, BUTTON_GAP = 4 };

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, 1024};
static const char *const speed_names[] = {"¼×", "½×",  "1×",  "2×",   "4×",
                                          "8×", "16×", "64×", "256×", "1024×"};

static int speed_index(const struct playback *playback)
{
    int index = 0;
    while (index + 1 < SPRIG_COUNT(speeds) && speeds[index] < playback->speed)
        index++;
    return index;
}

void transport_change_speed(struct app *app, int by)
{
    app->playback.speed =
        speeds[int_clamp(speed_index(&app->playback) + by, 0, SPRIG_COUNT(speeds) - 1)];
}

static struct label command_of(const struct transport *transport, const char *action)
{
    return label_format("%s.%s", transport->commands, action);
}

static void draw_button(struct app *app, struct sprig_rect *rect, struct label command)
{
    command_icon_button(app, sprig_cut_left(rect, SPRIG_CONTROL_HEIGHT), command.text);
    sprig_cut_left(rect, BUTTON_GAP);
}

static void draw_buttons(struct app *app, struct sprig_rect *rect,
                         const struct transport *transport)
{
    const bool wide = rect->w >= WIDE_BAR, playing = transport->playing;
    const char *label = playing ? "Pause" : "Run";
    const struct sprig_button play = {
        .label = wide ? label : NULL,
        .icon = screen_icon(&app->screen, playing ? ICON_PAUSE : ICON_PLAY),
        .look = SPRIG_PRIMARY};
    draw_button(app, rect, command_of(transport, "start"));
    draw_button(app, rect, command_of(transport, "back"));
    command_custom_button(app, sprig_cut_left(rect, wide ? 84 : 40),
                          command_of(transport, "play").text, play);
    sprig_cut_left(rect, BUTTON_GAP);
    draw_button(app, rect, command_of(transport, "forward"));
    draw_button(app, rect, command_of(transport, "end"));
}

static bool draw_scrubber(struct sprig *ui, struct sprig_rect rect, struct transport *transport)
{
    const struct label widest = label_format("%zu / %zu", transport->total, transport->total);
    const int width = sprig_text_width(ui, sprig_muted, widest.text) + SPRIG_PADDING;
    sprig_labelf(ui, sprig_cut_right(&rect, width), sprig_aligned(sprig_muted, SPRIG_ALIGN_CENTER),
                 "%zu / %zu", transport->done, transport->total);
    const struct sprig_slider slider = {
        .id = "Scrubber", .max = transport->duration, .color = transport->color};
    return sprig_slider(ui, sprig_inset(rect, BUTTON_GAP, 0), slider, &transport->time);
}

bool transport_draw(struct app *app, struct sprig_rect rect, struct transport *transport)
{
    draw_buttons(app, &rect, transport);
    command_icon_button(app, sprig_cut_right(&rect, SPRIG_CONTROL_HEIGHT),
                        command_of(transport, "follow").text);
    sprig_cut_right(&rect, BUTTON_GAP);
    int speed = speed_index(&app->playback);
    if (sprig_dropdown(app->ui, sprig_cut_right(&rect, SPEED_WIDTH), "Speed", speed_names,
                       SPRIG_COUNT(speeds), &speed))
        app->playback.speed = speeds[speed];
    if (transport->duration <= 0 || !draw_scrubber(app->ui, rect, transport))
        return false;
    app_redraw(app);
    return true;
}
