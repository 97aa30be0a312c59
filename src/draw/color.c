#include "draw/color.h"

#include "base/number.h"

const struct palette palettes[THEME_COUNT] = {
    [THEME_SCREEN] = {.paper = 0xFF14161E,
                      .card = 0xFF1E212C,
                      .ink = 0xFFEEF0F6,
                      .muted = 0xFF9AA1B5,
                      .good = 0xFF5FD68B,
                      .bad = 0xFFFF5D62,
                      .notice = 0xFFFFD04A},
    [THEME_PRINT] = {.paper = 0xFFFFFFFF,
                     .card = 0xFFF3F3F3,
                     .ink = 0xFF15171E,
                     .muted = 0xFF555B69,
                     .good = 0xFF17713A,
                     .bad = 0xFFB81E28,
                     .notice = 0xFF9A6A08},
};

uint32_t color_mix(uint32_t from, uint32_t to, double amount)
{
    const double share = double_clamp(amount, 0, 1);
    uint32_t mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const double a = from >> shift & 0xFF, b = to >> shift & 0xFF;
        mixed |= (uint32_t)(a + (b - a) * share + 0.5) << shift;
    }
    return mixed;
}

uint32_t color_faded(uint32_t color, double opacity)
{
    return color_mix(color_rgb(color), color, opacity);
}
