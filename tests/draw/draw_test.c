#include "draw/draw.h"
#include "support/show.h"

#include <criterion/criterion.h>

static struct draw_list list;

/* Cells 40 to 60 across and 42.5 to 57.5 down, at 20 pixels each. */
static void begin(void)
{
    struct camera camera = {.zoom = 20, .centre = {50, 50}, .moved = true};
    camera_frame(&camera, (struct area){0, 0, VIEW_WIDTH, VIEW_HEIGHT},
                 &(struct grid){.width = 100, .height = 100}, 1);
    draw_begin(&list, &camera, THEME_SCREEN);
}

static void end(void)
{
    draw_free(&list);
}

TestSuite(draw, .init = begin, .fini = end);

Test(draw, leaves_out_what_is_not_seen)
{
    draw_rect(&list, (struct box){10, 10, 5, 5}, 0, 0xFFFFFFFF);
    draw_badge(&list, (struct vec){90, 50}, "7", 0xFFFFFFFF);
    draw_line(&list, (struct vec[]){{0, 0}, {99, 0}}, 2, (struct pen){.color = 0xFFFFFFFF});
    cr_assert_eq(list.count, 0);
    draw_line(&list, (struct vec[]){{0, 50}, {99, 50}}, 2, (struct pen){.color = 0xFFFFFFFF});
    cr_assert_eq(list.count, 1);
}

Test(draw, keeps_only_the_points_where_a_line_bends)
{
    const struct vec points[] = {{45, 45}, {46, 45}, {47, 45}, {47, 45}, {47, 48}, {47, 46}};
    draw_line(&list, points, 6, (struct pen){.color = 0xFFFFFFFF});
    const struct vec kept[] = {{45, 45}, {47, 45}, {47, 48}, {47, 46}};
    cr_assert_eq(list.items[0].line.count, 4);
    for (size_t i = 0; i < 4; i++)
        cr_assert_eq(vec_distance(list.points[i], kept[i]), 0);
}

Test(draw, a_border_keeps_step_with_its_dashes)
{
    const struct dashes line = pen_dashes((struct pen){.width = 2, .style = LINE_DASHED});
    const struct dashes border =
        pen_dashes((struct pen){.width = 5, .style = LINE_DASHED, .rhythm = 2});
    cr_assert(line.on == border.on && line.off == border.off);
}

Test(draw, a_region_is_told_by_more_than_colour)
{
    const uint8_t flags[] = {1, 1, 1, 1, 1, 1};
    struct mask mask = mask_of_flags(&(struct grid){.width = 3, .height = 2}, flags, 0xFFFF0000);
    mask.origin = (struct point){48, 48};
    region_draw(&list, mask, REGION_HATCHED);
    cr_assert_eq(count_kind(&list, DRAW_MASK), 1);
    cr_assert_eq(count_kind(&list, DRAW_BOX), 4, "one strip for each side");
    cr_assert_eq(count_sprite(&list, &shared_sprites[SPRITE_HATCH]), 6);
}

Test(draw, a_badge_of_one_character_is_round)
{
    draw_badge(&list, (struct vec){50, 50}, "←", 0xFFFFFFFF);
    cr_assert_eq(list.items[0].box.width, list.items[0].box.height);
}

Test(draw, a_badge_has_room_for_the_widest_letters)
{
    draw_badge(&list, (struct vec){50, 50}, "⇧W", 0xFFFFFFFF);
    cr_assert_gt(list.items[1].box.width, 2.3 * list.items[2].text.lettering.size);
}

Test(draw, labels_keep_their_distance)
{
    struct label_spacer spacer = {.spacing = 1};
    cr_assert(spacer_claim(&spacer, (struct vec){4.9, 4.9}));
    cr_assert_not(spacer_claim(&spacer, (struct vec){5.1, 5.1}));
    cr_assert(spacer_claim(&spacer, (struct vec){6, 4.9}));
}
