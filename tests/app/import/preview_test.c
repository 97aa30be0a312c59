#include "support/harness.h"
#include "support/shell.h"

#include <SDL.h>

/* Blue walls in a wide margin, whose middle is a wall. */
static void start_with_picture(void)
{
    static const char maze[] = "XXXXXXX/X     X/XXXXX X/X     X/XXXXXXX";
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 110, 90, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(surface, NULL, 0xFFFFFF);
    for (int i = 0; maze[i]; i++)
        if (maze[i] == 'X')
            SDL_FillRect(surface, &(SDL_Rect){20 + i % 8 * 10, 20 + i / 8 * 10, 10, 10}, 0x203090);
    cr_assert_eq(SDL_SaveBMP(surface, scratch_path("a.bmp")), 0);
    SDL_FreeSurface(surface);
    start();
    drop_file(scratch_path("a.bmp"));
    wait_for_text("Took the dark squares (#203090)");
}

Test(preview, a_picture_is_shown_before_it_is_taken)
{
    start_with_picture();
    cr_assert_null(app->document);
    click("Import");
    cr_assert_str_eq(shown_rows(), "XXXXXXX/X     X/XXXXX X/X     X/XXXXXXX");
}

Test(preview, a_damaged_picture_gives_way_to_a_message)
{
    start();
    shell("printf '\\211PNG\\0' > cut.png");
    drop_file(scratch_path("cut.png"));
    wait_for_text("cut.png: cannot decode the picture");
    click("OK");
    cr_assert_eq(app->dialogs.count, 0);
}

Test(preview, a_click_picks_the_colour_and_a_drag_crops)
{
    start_with_picture();
    click("Picture");
    assert_shows("This colour is wall");
    click("Invert");
    wait_for_text("Took the light");
    const SDL_Point middle = middle_of("Picture");
    move_to(middle);
    button_down(SDL_BUTTON_LEFT);
    move_to((SDL_Point){middle.x + 20, middle.y + 20});
    button_up(SDL_BUTTON_LEFT);
    assert_shows("Cropped to");
    wait_for_text("Found no maze");
    click("Cancel");
    cr_assert_null(app->document);
}
