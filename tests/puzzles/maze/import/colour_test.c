/* Pictures as programs really draw them: in colour, marked, and among other things. */
#include "support/imported.h"

#include "base/rng.h"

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

/* Gives each pixel of one colour either of two others, at random. */
static void speckle(uint32_t colour, uint32_t one, uint32_t other)
{
    struct rng rng = {4};
    for (int i = 0; i < picture.width * picture.height; i++)
        if (pixels[i] == colour)
            pixels[i] = rng_chance(&rng, 50) ? one : other;
}

Test(colour, textured_walls_and_floors)
{
    blank(380, 380, WHITE);
    draw('X', (struct pen){21, 21, .wall = 26, .passage = 26}, BLACK);
    speckle(BLACK, 0x501008, 0xE09070);
    speckle(WHITE, 0x60C040, 0xE0FFC0);
    const char *said = expect_maze(NULL);
    cr_assert_null(strstr(said, IMPORT_CHECK), "%s", said);
}

Test(colour, a_shrunk_picture_keeps_the_places_of_its_cells)
{
    blank(400, 400, WHITE);
    draw('X', (struct pen){70, 50, .wall = 24, .passage = 24}, BLUE);
    speckle(BLUE, BLACK, 0xA0A0A0);
    struct import import;
    struct error error;
    const struct import_options options = {.crop = {30, 10, 370, 390}};
    cr_assert(import_picture(&picture, &options, &import, &error), "%s", error.message);
    cr_expect_float_eq(ruler_span(&import.rulers[ACROSS], 0).from, 70, 3);
    cr_expect_float_eq(ruler_span(&import.rulers[DOWN], SIDE - 1).to, 50 + SIDE * 24, 3);
    import_free(&import);
}

/* A 2 and a 7, in 14 x 10 pixels. */
static void write_number(int x, int y, uint32_t colour)
{
    for (int bar = 0; bar < 3; bar++)
        fill(x, y + 4 * bar, 6, 2, colour);
    fill(x + 4, y, 2, 5, colour);
    fill(x, y + 4, 2, 5, colour);
    fill(x + 8, y, 6, 2, colour);
    fill(x + 12, y, 2, 10, colour);
}

Test(colour, numbered_rooms_between_thin_walls)
{
    blank(170, 170, WHITE);
    draw('X', (struct pen){6, 6, .wall = 2, .passage = 24}, BLACK);
    for (int room = 0; room < 36; room++)
        write_number(13 + room % 6 * 26, 15 + room / 6 * 26, BLACK);
    cr_assert_null(strstr(expect_maze(NULL), IMPORT_CHECK));
}

Test(colour, numbered_squares)
{
    blank(SIDE * 30, SIDE * 30, WHITE);
    draw('X', (struct pen){0, 0, .wall = 30, .passage = 30}, BLACK);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            write_number(8 + 30 * x, 10 + 30 * y, maze[y][x] == 'X' ? WHITE : BLACK);
    expect_maze(NULL);
}

Test(colour, more_words_beside_the_maze_than_walls_in_it)
{
    blank(400, 300, WHITE);
    draw('X', (struct pen){8, 8, .wall = 2, .passage = 18}, BLACK);
    for (int word = 0; word < 12 * 17; word++)
        write_number(180 + word % 12 * 17, 5 + word / 12 * 17, BLACK);
    expect_maze(NULL);
}

Test(colour, walls_are_light_or_dark_beside_their_own_floor)
{
    blank(330, 330, BLACK);
    fill(100, 100, 130, 130, WHITE);
    draw('X', (struct pen){100, 100, .wall = 10, .passage = 10}, GREEN);
    assert_contains(expect_maze(NULL), "took the dark squares (#109030)");
}

Test(colour, a_grey_marker_is_not_taken_for_wall_in_silence)
{
    blank(400, 400, WHITE);
    draw('X', (struct pen){9, 9, .wall = 10, .passage = 10}, BLACK);
    fill(19, 19, 10, 10, 0x404040);
    assert_contains(notes(), "1 cell is not clearly wall or open, the first at pixel (24,24)");
}

Test(colour, a_cell_on_which_two_good_readings_differ_is_reported)
{
    /* The marker is large enough to be a colour of its own, so one ink leaves it out. */
    blank(130, 130, WHITE);
    draw('X', (struct pen){0, 0, .wall = 10, .passage = 10}, BLACK);
    fill(10, 10, 10, 10, 0x404040);
    assert_contains(expect_maze(NULL), "1 cell is not clearly wall or open");
}

Test(colour, a_pale_piece_of_rim_at_the_edge_of_the_picture_is_no_gap)
{
    blank(122, 122, WHITE);
    draw('X', (struct pen){0, 0, .wall = 2, .passage = 18}, BLACK);
    fill(120, 42, 2, 18, 0xB0B0B0);
    assert_contains(expect_maze(&(struct import_options){.wall = "000000"}),
                    "1 cell is not clearly");
}

Test(colour, a_gap_in_a_thin_rim_shows_against_a_dark_background)
{
    blank(200, 200, 0x18181C);
    fill(40, 40, 122, 122, WHITE);
    draw('X', (struct pen){40, 40, .wall = 2, .passage = 18}, BLACK);
    fill(42, 40, 18, 2, WHITE);
    const char *rows = imported_pixels(&picture, NULL).rows;
    cr_assert_eq(strstr(rows, "XEXXXXXXXXXXX/X   X     X X/"), rows, "%s", rows);
}

Test(colour, blocks_with_no_rim_in_a_margin_are_reported)
{
    blank(173, 173, WHITE);
    draw('X', (struct pen){23, 23, 10, 10, .skips_rim = true}, BLACK);
    assert_contains(notes(), IMPORT_CHECK "it has no rim to show where it ends");
}

Test(colour, a_light_rim_with_many_gaps_is_reported)
{
    blank(130, 130, BLACK);
    draw('X', (struct pen){0, 0, .wall = 10, .passage = 10}, WHITE);
    for (int gap = 0; gap < 3; gap++) {
        fill(10 + 40 * gap, 0, 10, 10, BLACK);
        fill(10 + 40 * gap, 120, 10, 10, BLACK);
    }
    assert_contains(imported_pixels(&picture, &(struct import_options){.wall = "FFFFFF"}).notes,
                    IMPORT_CHECK "its light rim has 6 gaps");
}

/* A board with no rim, whose last column and row have no wall. 'o' has been searched. */
enum { COLUMNS = 12, ROWS = 8, TILE = 16 };
static const char *const board[ROWS] = {
    "oooooo  X   ", "ooXXXo  X   ", "ooooXo      ", "ooooX   XXX ",
    "XXoo      X ", "ooo   X     ", "oo    X  X  ", "o           ",
};
static const char *const board_rows = "XXXXXXXXXXXXXX/X        X   X/X  XXX   X   X/X    X       X/"
                                      "X    X   XXX X/XXX        X X/X      X     X/X      X  X  X/"
                                      "X            X/XXXXXXXXXXXXXX";

struct theme {
    uint32_t ground, wall, floor, searched, line;
    int line_width;
};

/* In a window with a dark title bar. */
static void draw_board(struct theme theme)
{
    enum { LEFT = 37, TOP = 61 };
    blank(300, 240, theme.ground);
    fill(0, 0, 300, 24, 0x202020);
    fill(LEFT, TOP, COLUMNS * TILE + theme.line_width, ROWS * TILE + theme.line_width, theme.line);
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            const uint32_t open = board[y][x] == 'o' ? theme.searched : theme.floor;
            fill(LEFT + x * TILE + theme.line_width, TOP + y * TILE + theme.line_width,
                 TILE - theme.line_width, TILE - theme.line_width,
                 board[y][x] == 'X' ? theme.wall : open);
        }
    }
}

static void expect_board(const struct import_options *options, const char *note)
{
    const struct imported imported = imported_pixels(&picture, options);
    cr_expect_str_eq(imported.rows, board_rows, "%s\n%s", imported.rows, imported.notes);
    assert_contains(imported.notes, note);
}

Test(colour, a_board_with_no_rim_ends_with_its_grid_lines)
{
    draw_board((struct theme){WHITE, 0x0C3547, WHITE, 0x40CEE3, 0xAFD8F8, 1});
    expect_board(NULL, "or which colour is wall");
    expect_board(NULL, "left out what lies around");
}

Test(colour, a_board_with_no_rim_ends_with_its_floor)
{
    draw_board((struct theme){0x909090, BLACK, WHITE, 0xFFFF00, WHITE, 0});
    expect_board(&(struct import_options){.wall = "000000"}, "took the dark squares");
}

Test(colour, a_dark_background_is_no_rim_of_a_board)
{
    draw_board((struct theme){BLACK, BLACK, WHITE, WHITE, 0xC0C0C0, 1});
    expect_board(NULL, "took the dark tiles");
}

Test(colour, tiles_close_in_colour_to_their_floor)
{
    draw_board((struct theme){0x0F172A, 0x283548, 0x0F172A, 0x0F172A, 0x1E293B, 1});
    expect_board(NULL, "took the light tiles between grid lines (#283548)");
}

Test(colour, the_user_may_pick_or_invert_the_walls_of_a_board)
{
    draw_board((struct theme){WHITE, 0x40CEE3, WHITE, 0x0C3547, 0xAFD8F8, 1});
    expect_board(&(struct import_options){.wall = "40CEE3"}, "(#40CEE3)");
    draw_board((struct theme){0x909090, WHITE, BLACK, BLACK, 0x909090, 1});
    expect_board(&(struct import_options){.wall = "000000", .invert = true}, "took the light");
}

Test(colour, thin_walls_close_in_colour_to_their_floor)
{
    const struct pen pen = {0, 0, .wall = 2, .passage = 18};
    blank(122, 122, 0x0F172A);
    draw('.', pen, 0x40CEE3);
    draw('X', pen, 0x334155);
    assert_contains(expect_maze(NULL), "lines (#334155)");
}

Test(colour, thin_walls_among_grid_lines_and_searched_rooms)
{
    const struct pen pen = {0, 0, .wall = 1, .passage = 19};
    blank(121, 121, 0x111111);
    draw('.', pen, 0x40CEE3);
    for (int at = 0; at < 121; at += 20) {
        fill(at, 0, 1, 121, 0x333333);
        fill(0, at, 121, 1, 0x333333);
    }
    draw('X', pen, 0x505868);
    assert_contains(expect_maze(NULL), "lines (#505868)");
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
