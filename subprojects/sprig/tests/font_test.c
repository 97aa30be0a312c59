#include "bench.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

static struct sprig_font font;

static void start(void)
{
    bench_start(NULL);
    font = (struct sprig_font){sprig_fonts(ui), SPRIG_REGULAR, 16};
}

/* A number that stands for the text's pixels. */
static unsigned long picture_of(const char *text)
{
    unsigned long hash = 0;
    SDL_FillRect(surface, NULL, 0);
    sprig_font_draw(surface, font, (SDL_FPoint){4, 24}, text, sprig_theme.text);
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 64; x++)
            hash = hash * 31 + (unsigned long)shade_at(x, y);
    return hash;
}

TestSuite(font, .init = start, .fini = bench_stop);

Test(font, shows_bad_bytes_and_controls_safely)
{
    cr_assert_neq(picture_of("a"), picture_of(""));
    cr_assert_eq(picture_of("a\xff"), picture_of("a\xef\xbf\xbd"));
    cr_assert_eq(picture_of("a\x1bz"), picture_of("a z"));
}

Test(font, borrows_characters_from_the_system)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)":charset=5d0 5d1:outline=true");
    FcFontSet *found = FcFontList(NULL, wanted, NULL);
    const bool has_hebrew = found->nfont > 0;
    FcFontSetDestroy(found);
    FcPatternDestroy(wanted);
    if (!has_hebrew)
        cr_skip_test("no font here has Hebrew");
    cr_assert_neq(picture_of("א"), picture_of("ב"), "both are the box of a missing character");
}

Test(font, draws_the_same_after_its_cache_overflows)
{
    const unsigned long before = picture_of("Hop");
    for (struct sprig_font other = font; other.size < 50; other.size++)
        for (char letter[2] = " "; letter[0] <= '~'; letter[0]++)
            sprig_font_width(other, letter);
    cr_assert_eq(picture_of("Hop"), before);
}

Test(font, cuts_short_between_characters)
{
    char buffer[32];
    const char *text = "éééééééé";
    cr_assert_eq(sprig_font_ellipsize(font, text, 500, buffer, sizeof buffer), text);
    const float room = sprig_font_width(font, "ééé…") + 1;
    cr_assert_str_eq(sprig_font_ellipsize(font, text, room, buffer, sizeof buffer), "ééé…");
    cr_assert_str_eq(sprig_font_ellipsize(font, text, room, buffer, 7), "é…");
}

Test(font, wraps_at_newlines_then_spaces_then_anywhere)
{
    const char *text = "a\nnn nn nn nnnnnnn";
    const float room = sprig_font_width(font, "nn nn") + 0.5F;
    const size_t lengths[] = {1, 5, 2, 4, 3};
    for (int i = 0; i < SPRIG_COUNT(lengths); i++)
        cr_assert_eq(sprig_font_wrap(font, &text, room), lengths[i], "line %d", i);
    cr_assert_str_empty(text);
}
