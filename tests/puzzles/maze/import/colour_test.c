/* Pictures as programs really draw them: in colour, marked, and among other things. */
#include "support/imported.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

enum { SIDE = 13, BLACK = 0x000000, WHITE = 0xFFFFFF, BLUE = 0x1060A0, GREEN = 0x109030 };

/* '.' is the route. */
static const char *const maze[SIDE] = {
    "XXXXXXXXXXXXX", "X...X     X X", "XXX.X XXX X X", "X...X X     X", "X.XXX X XXXXX",
    "X.....X     X", "XXXXX.XXXXX X", "X   X...X   X", "X X XXX.X XXX", "X X.....X   X",
    "X X.XXXXXXXXX", "X X.........X", "XXXXXXXXXXXXX",
};

static uint32_t pixels[400 * 400];
static struct rgb_picture picture = {.pixels = pixels};

static void fill(int x, int y, int width, int height, uint32_t colour)
{
    for (int row = y; row < y + height && row < picture.height; row++)
        for (int column = x; column < x + width && column < picture.width; column++)
            pixels[row * picture.width + column] = colour;
}

static void blank(int width, int height, uint32_t colour)
{
    picture = (struct rgb_picture){width, height, pixels};
    fill(0, 0, width, height, colour);
}

struct pen {
    int x, y, wall, passage;
    int inset; /* of each cell */
    bool skips_rim;
};

static void draw(char tile, struct pen pen, uint32_t colour)
{
    const int pitch = pen.wall + pen.passage;
    for (int y = pen.skips_rim; y < SIDE - pen.skips_rim; y++)
        for (int x = pen.skips_rim; x < SIDE - pen.skips_rim; x++)
            if (maze[y][x] == tile)
                fill(pen.x + x / 2 * pitch + x % 2 * pen.wall + pen.inset,
                     pen.y + y / 2 * pitch + y % 2 * pen.wall + pen.inset,
                     (x % 2 ? pen.passage : pen.wall) - 2 * pen.inset,
                     (y % 2 ? pen.passage : pen.wall) - 2 * pen.inset, colour);
}

static const char *expect_maze(const struct import_options *options)
{
    char rows[SIDE * (SIDE + 1)];
    for (int i = 0; i < (int)sizeof rows; i++) {
        const char cell = maze[i / (SIDE + 1)][i % (SIDE + 1)];
        rows[i] = (char)(cell == 'X' ? 'X' : cell ? ' ' : '/');
    }
    rows[sizeof rows - 1] = '\0';
    const struct imported imported = imported_pixels(&picture, options);
    cr_expect_str_eq(imported.rows, rows, "%s\n%s", imported.rows, imported.notes);
    return imported.notes;
}

Test(colour, light_walls_on_a_dark_ground)
{
    static const struct pen pens[] = {{9, 9, .wall = 9, .passage = 9},
                                      {0, 0, .wall = 7, .passage = 7},
                                      {30, 12, .wall = 2, .passage = 16},
                                      {40, 40, .wall = 6, .passage = 6}};
    for (size_t i = 0; i < sizeof pens / sizeof *pens; i++) {
        const int side = 6 * (pens[i].wall + pens[i].passage) + pens[i].wall;
        blank(side + 2 * pens[i].x, side + 2 * pens[i].y, 0x101018);
        draw('X', pens[i], WHITE);
        assert_contains(expect_maze(NULL), "took the light");
    }
}

Test(colour, a_route_as_dark_as_the_coloured_walls)
{
    for (int cell = 1; cell < 12; cell += 5) {
        blank(SIDE * cell, SIDE * cell, WHITE);
        draw('X', (struct pen){0, 0, .wall = cell, .passage = cell}, BLUE);
        draw('.', (struct pen){0, 0, .wall = cell, .passage = cell}, GREEN);
        assert_contains(expect_maze(NULL), "(#1060A0) for walls");
    }
}

Test(colour, a_route_thicker_than_the_walls)
{
    blank(121, 121, 0xDDDDDD);
    draw('.', (struct pen){0, 0, .wall = 1, .passage = 19}, 0xC000A0);
    draw('X', (struct pen){0, 0, .wall = 1, .passage = 19}, BLACK);
    expect_maze(NULL);
}

Test(colour, tiles_between_dark_or_light_grid_lines)
{
    static const uint32_t lines[] = {BLACK, WHITE, 0x909090};
    const struct pen pen = {0, 0, 20, 20, .inset = 2};
    for (int i = 0; i < 3; i++) {
        blank(SIDE * 20, SIDE * 20, lines[i]);
        draw('X', pen, 0x282828);
        draw(' ', pen, 0xF0F0FF);
        draw('.', pen, 0xE0E070);
        assert_contains(expect_maze(NULL), "tiles between grid lines");
    }
}

Test(colour, a_rim_that_is_left_out_or_cut_off)
{
    blank(132, 132, WHITE);
    draw('X', (struct pen){5, 5, 2, 18, .skips_rim = true}, BLACK);
    assert_contains(expect_maze(NULL), "drew the missing rim on 4 sides");
    blank(120, 120, WHITE);
    draw('X', (struct pen){0, 0, .wall = 2, .passage = 18}, BLACK);
    assert_contains(expect_maze(NULL), "drew the missing rim on 2 sides");
}

Test(colour, a_rim_with_more_gaps_than_two_is_reported)
{
    blank(122, 122, WHITE);
    draw('X', (struct pen){0, 0, .wall = 2, .passage = 18}, BLACK);
    fill(2, 0, 18, 2, WHITE);
    fill(102, 120, 18, 2, WHITE);
    cr_assert_null(strstr(imported_pixels(&picture, NULL).notes, IMPORT_CHECK));
    fill(62, 0, 18, 2, WHITE);
    assert_contains(imported_pixels(&picture, NULL).notes, IMPORT_CHECK "its rim has 3 gaps");
}

Test(colour, a_title_bar_and_a_side_panel)
{
    blank(200, 159, WHITE);
    fill(0, 0, 200, 37, 0x303030);
    for (int letter = 0; letter < 8; letter++)
        fill(140 + 7 * letter, 60, 3, 9, BLACK);
    draw('X', (struct pen){0, 37, .wall = 2, .passage = 18}, BLACK);
    expect_maze(NULL);
}

Test(colour, a_cell_that_is_half_inked_is_reported)
{
    blank(130, 130, WHITE);
    draw('X', (struct pen){0, 0, .wall = 10, .passage = 10}, BLACK);
    fill(50, 10, 4, 10, BLACK);
    assert_contains(expect_maze(NULL), "1 cell is not clearly wall or open, the first at pixel (5");
}

static const char *notes(void)
{
    return imported_pixels(&picture, NULL).notes;
}

Test(colour, a_dark_marker_is_no_wall)
{
    /* As a wall it would break up the open square, and so make a neater maze. */
    blank(70, 50, BLACK);
    fill(10, 10, 50, 30, WHITE);
    fill(30, 20, 10, 10, 0xD00000);
    cr_assert_str_eq(imported_pixels(&picture, NULL).rows,
                     "XXXXXXX/X     X/X     X/X     X/XXXXXXX");
}

Test(colour, a_dark_marker_among_thin_walls_is_no_wall)
{
    blank(122, 122, WHITE);
    fill(0, 0, 22, 22, 0xA00030);
    draw('X', (struct pen){0, 0, .wall = 2, .passage = 18}, 0x000080);
    expect_maze(NULL);
}

Test(colour, a_passage_right_round_is_reported)
{
    blank(150, 150, BLACK);
    draw('X', (struct pen){10, 10, .wall = 10, .passage = 10}, WHITE);
    expect_maze(NULL);
    assert_contains(imported_pixels(&picture, &(struct import_options){.wall = "000000"}).notes,
                    IMPORT_CHECK "a passage runs right round it");
}

Test(colour, walls_may_shade_from_one_colour_to_another)
{
    blank(122, 122, BLACK);
    draw('X', (struct pen){0, 0, .wall = 2, .passage = 18}, WHITE);
    for (uint32_t i = 0; i < 122 * 122; i++)
        pixels[i] &= (250 - i % 122 * 2) << 16 | (i / 122 * 2) << 8 | (10 + i % 122 * 2);
    cr_assert_null(strstr(expect_maze(NULL), IMPORT_CHECK));
}

Test(colour, a_pale_line_is_a_doubtful_wall_unless_all_rooms_have_one)
{
    const struct pen pen = {0, 0, .wall = 2, .passage = 18};
    const struct import_options black = {.wall = "000000"};
    blank(122, 122, WHITE);
    draw('X', pen, BLACK);
    fill(40, 2, 2, 18, 0xB0B0B0);
    assert_contains(expect_maze(&black), "1 cell is not clearly wall or open");
    for (int at = 0; at < 122; at += 20) {
        fill(at, 0, 2, 122, 0xB0B0B0);
        fill(0, at, 122, 2, 0xB0B0B0);
    }
    draw('X', pen, BLACK);
    cr_assert_null(strstr(expect_maze(&black), IMPORT_CHECK));
}

Test(colour, a_few_tiles_on_squared_paper_are_not_cut_finer)
{
    blank(280, 200, BLACK);
    for (int tile = 0; tile < 35; tile++)
        if (tile != 8 && tile != 15 && tile != 12 && tile != 24 && tile != 26)
            fill(tile % 7 * 40 + 2, tile / 7 * 40 + 2, 37, 37, WHITE);
    cr_assert_str_eq(imported_pixels(&picture, NULL).rows,
                     "XXXXXXXXX/X       X/X X   X X/X X     X/X   X X X/X       X/XXXXXXXXX");
}

Test(colour, a_few_thin_walls_on_a_floor_of_many_colours)
{
    static const uint32_t floors[] = {0xFF0000, 0x00FF00, 0x4040FF};
    blank(122, 82, BLACK);
    for (int room = 0; room < 24; room++)
        fill(room % 6 * 20 + 2, room / 6 * 20 + 2, room % 6 < 5 ? 20 : 18, room < 18 ? 20 : 18,
             floors[room * room / 5 % 3]);
    fill(20, 0, 2, 42, BLACK);
    fill(60, 40, 42, 2, BLACK);
    fill(80, 60, 2, 22, BLACK);
    cr_assert_str_eq(imported_pixels(&picture, NULL).rows,
                     "XXXXXXXXXXXXX/X X         X/X X         X/X X         X/X X   XXXXX X/"
                     "X           X/X       X   X/X       X   X/XXXXXXXXXXXXX");
}

Test(colour, a_form_above_the_maze_does_not_move_its_grid)
{
    blank(130, 260, WHITE);
    for (int rule = 0; rule < 5; rule++)
        fill(0, 6 + 21 * rule, 130, 1, BLACK);
    draw('X', (struct pen){4, 134, .wall = 1, .passage = 19}, BLACK);
    assert_contains(expect_maze(NULL), "left out what lies around the 121 x 121 pixels at (4,134)");
}

Test(colour, walls_that_are_left_out_are_reported)
{
    blank(150, 350, WHITE);
    draw('X', (struct pen){10, 10, .wall = 10, .passage = 10}, BLACK);
    fill(70, 170, 10, 170, BLACK);
    fill(30, 310, 90, 10, BLACK);
    assert_contains(expect_maze(NULL), IMPORT_CHECK "what was left out follows the same grid");
}

Test(colour, marks_off_the_grid_and_parted_passages_are_reported)
{
    blank(122, 122, WHITE);
    draw('X', (struct pen){0, 0, .wall = 2, .passage = 18}, BLACK);
    for (int room = 0; room < 6; room++)
        fill(9, 9 + 20 * room, 4, 4, BLACK);
    assert_contains(expect_maze(NULL), "of the edges are off the grid");
    fill(60, 0, 2, 122, BLACK);
    assert_contains(notes(), "separate parts");
}

Test(colour, odd_proportions_are_reported)
{
    blank(132, 132, WHITE);
    draw('X', (struct pen){0, 0, .wall = 15, .passage = 4}, BLACK);
    assert_contains(imported_pixels(&picture, &(struct import_options){.wall = "000000"}).notes,
                    "its walls are wider than its passages");
    blank(30, 30, BLACK);
    fill(1, 1, 28, 28, WHITE);
    for (int i = 3; i < 20; i++)
        fill(i, i, 1, 1, BLACK);
    assert_contains(notes(), "several cells wide");
}

Test(colour, a_reading_with_many_small_oddities_is_reported)
{
    blank(70, 50, BLACK);
    fill(0, 0, 10, 10, WHITE);
    fill(30, 10, 10, 20, WHITE);
    fill(50, 20, 10, 10, WHITE);
    fill(10, 30, 10, 10, WHITE);
    assert_contains(imported_pixels(&picture, &(struct import_options){.wall = "FFFFFF"}).notes,
                    IMPORT_CHECK "it looks little like a maze");
}

Test(colour, rings_and_slanting_walls_fit_no_grid)
{
    blank(150, 150, WHITE);
    for (int i = 0; i < 150 * 150; i++)
        if (fmod(hypot(i % 150 - 75, (int)(i / 150) - 75), 17) < 1.5)
            pixels[i] = BLACK;
    assert_contains(imported_pixels(&picture, NULL).rows, "no upright grid");
    blank(200, 200, WHITE);
    for (int i = 0; i < 200 * 200; i++) {
        const int x = i % 200, y = i / 200, column = (x + y / 4) / 12 - 3, row = (y - x / 4) / 12;
        if (row >= 0 && row < SIDE && column >= 0 && column < SIDE && maze[row][column] == 'X')
            pixels[i] = BLACK;
    }
    assert_contains(imported_pixels(&picture, NULL).rows, "no upright grid");
}

Test(colour, the_user_may_crop_pick_the_colour_or_invert)
{
    blank(300, 140, WHITE);
    draw('X', (struct pen){5, 5, .wall = 10, .passage = 10}, BLACK);
    fill(15, 15, 10, 10, BLACK);
    draw('X', (struct pen){170, 20, .wall = 7, .passage = 7}, GREEN);
    expect_maze(&(struct import_options){.crop = {160, 0, 140, 140}});
    expect_maze(&(struct import_options){.wall = "#109030"});
    assert_contains(imported_pixels(&picture, &(struct import_options){.wall = "green"}).rows,
                    "RRGGBB");
    assert_contains(
        imported_pixels(&picture, &(struct import_options){.crop = {200, 0, 140, 9}}).rows,
        "outside the picture");

    blank(130, 130, WHITE);
    draw('X', (struct pen){0, 0, .wall = 10, .passage = 10}, BLACK);
    const struct imported inverse =
        imported_pixels(&picture, &(struct import_options){.invert = true});
    assert_contains(inverse.notes, "took the light squares");
    cr_assert_eq(strlen(imported_pixels(&picture, &(struct import_options){.by_pixel = true}).rows),
                 130 * 131 - 1);
}
