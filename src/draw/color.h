/* Colours are 0xAARRGGBB, not premultiplied. */
#pragma once

#include <stdint.h>

enum theme {
    THEME_SCREEN,
    THEME_PRINT, /* dark on white, and clear in greyscale */
    THEME_COUNT
};

/* The colours that both puzzles share. */
struct palette {
    uint32_t paper;      /* around the level */
    uint32_t card;       /* behind a badge's number, or an export's answer */
    uint32_t ink, muted; /* text */
    uint32_t good, bad, notice;
};

extern const struct palette palettes[THEME_COUNT];

static inline unsigned color_alpha(uint32_t color)
{
    return color >> 24;
}

static inline unsigned color_rgb(uint32_t color)
{
    return color & 0xFFFFFF;
}

/* The colour with its alpha multiplied by `opacity`, from 0 to 1. */
uint32_t color_faded(uint32_t color, double opacity);
/* `from` at 0, `to` at 1. */
uint32_t color_mix(uint32_t from, uint32_t to, double amount);
