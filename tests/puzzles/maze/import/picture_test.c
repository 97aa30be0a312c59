#include "support/imported.h"

#include "base/rng.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { INK = 30, PAPER = 240 };

struct grey_picture {
    int width, height;
    const uint8_t *grey;
};

struct style {
    double wall, passage; /* in pixels */
    int margin;
    bool is_smooth; /* antialiased, with a little noise */
};

/* Each room opens upward or to the left, and two gaps are in the rim. */
static struct grid rooms(struct rng *rng, int across, int down)
{
    struct grid grid;
    struct error error;
    cr_assert(grid_create(&grid, 2 * across + 1, 2 * down + 1, 'X', &error));
    for (struct point at = {1, 1}; at.y < grid.height; at.y += 2) {
        for (at.x = 1; at.x < grid.width; at.x += 2) {
            const bool up = at.x == 1 || (at.y > 1 && rng_chance(rng, 50));
            grid_set(&grid, at, ' ');
            grid_set(&grid, point_step(at, up ? DIRECTION_UP : DIRECTION_LEFT), ' ');
        }
    }
    grid_set(&grid, (struct point){1, 0}, 'E');
    grid_set(&grid, (struct point){grid.width - 1, grid.height - 2}, 'E');
    return grid;
}

static int cell_at(double pixel, struct style style)
{
    const double pitch = style.wall + style.passage, at = pixel - style.margin;
    return at < 0 ? -1 : 2 * (int)(at / pitch) + (fmod(at, pitch) >= style.wall);
}

static int pixels_for(int cells, struct style style)
{
    return (int)ceil((cells + 1) / 2.0 * style.wall + (cells - 1) / 2.0 * style.passage) +
           2 * style.margin;
}

static int shade(const struct grid *grid, struct style style, int x, int y)
{
    const int samples = style.is_smooth ? 3 : 1;
    int sum = 0;
    for (int row = 0; row < samples; row++) {
        for (int column = 0; column < samples; column++) {
            const struct point at = {cell_at(x + (column + 0.5) / samples, style),
                                     cell_at(y + (row + 0.5) / samples, style)};
            sum += grid_get(grid, at) == 'X' ? INK : PAPER;
        }
    }
    return sum / (samples * samples);
}

static uint8_t *paint(const struct grid *grid, struct style style, struct grey_picture *picture)
{
    struct rng rng = {1};
    *picture = (struct grey_picture){pixels_for(grid->width, style),
                                     pixels_for(grid->height, style), NULL};
    uint8_t *grey = calloc(picture->width, picture->height);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            grey[y * picture->width + x] =
                shade(grid, style, x, y) + (style.is_smooth ? rng_between(&rng, -9, 9) : 0);
    picture->grey = grey;
    return grey;
}

static struct imported imported_picture(const struct grey_picture *picture)
{
    const size_t area = (size_t)picture->width * picture->height;
    uint32_t *pixels = malloc(area * sizeof *pixels);
    for (size_t i = 0; i < area; i++)
        pixels[i] = picture->grey[i] * 0x010101U;
    const struct imported imported =
        imported_pixels(&(struct rgb_picture){picture->width, picture->height, pixels}, NULL);
    free(pixels);
    return imported;
}

static void expect_round_trip(const struct grid *grid, struct style style)
{
    struct grey_picture picture;
    uint8_t *grey = paint(grid, style, &picture);
    const char *rows = imported_picture(&picture).rows;
    cr_expect_str_eq(rows, imported_rows(grid), "%d x %d, walls %g, passages %g, smooth %d: %.80s",
                     grid->width, grid->height, style.wall, style.passage, style.is_smooth, rows);
    free(grey);
}

static void expect_round_trips(struct style style)
{
    struct rng rng = {5};
    for (int round = 0; round < 4; round++) {
        struct grid grid = rooms(&rng, 4 + 3 * round, 10 - 2 * round);
        style.margin = 5 * round;
        expect_round_trip(&grid, style);
        grid_free(&grid);
    }
}

Test(picture, one_pixel_a_cell_or_enlarged_by_any_factor)
{
    static const double factors[] = {1, 2, 2.5, 3, 3.3, 4, 5.75, 7.3, 10, 16.2};
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++) {
        expect_round_trips((struct style){factors[i], factors[i], 0, false});
        expect_round_trips((struct style){factors[i], factors[i], 0, factors[i] >= 3});
    }
}

Test(picture, thin_walls_and_wide_passages)
{
    static const double sizes[][2] = {{1, 2}, {1, 3},  {1, 9},     {2, 4},    {2, 14},   {3, 7},
                                      {4, 6}, {5, 20}, {1.5, 9.2}, {2.6, 11}, {6, 10.5}, {8, 10}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        expect_round_trips((struct style){sizes[i][0], sizes[i][1], 0, false});
        expect_round_trips((struct style){sizes[i][0], sizes[i][1], 0, true});
    }
}

Test(picture, square_cells_need_not_alternate_wall_and_passage)
{
    struct rng rng = {6};
    for (int side = 1; side <= 8; side++) {
        struct grid grid = rooms(&rng, 7, 6);
        for (size_t i = 0; i < grid_area(&grid); i++)
            if (!grid_on_rim(&grid, grid_point(&grid, i)))
                grid.cells[i] = "X "[rng_chance(&rng, 60)];
        expect_round_trip(&grid, (struct style){side, side, 3, false});
        grid_free(&grid);
    }
}

Test(picture, a_room_with_a_few_blocks_is_no_lattice_of_thin_walls)
{
    struct rng rng = {7};
    for (int round = 0; round < 60; round++) {
        struct grid grid = rooms(&rng, 3 + round % 4, 3 + round % 3);
        for (size_t i = 0; i < grid_area(&grid); i++)
            if (!grid_on_rim(&grid, grid_point(&grid, i)))
                grid.cells[i] = "X "[rng_chance(&rng, 75)];
        const double side = round % 2 ? 1 : 6;
        expect_round_trip(&grid, (struct style){side, side, 0, false});
        grid_free(&grid);
    }
}

/* As a picture viewer enlarges: each pixel is a mix of the four nearest cells. */
static uint8_t interpolate(const struct grid *grid, double x, double y)
{
    double ink = 0;
    for (int corner = 0; corner < 4; corner++) {
        const struct point at = {(int)floor(x) + corner % 2, (int)floor(y) + corner / 2};
        ink += (grid_get(grid, at) == 'X') * (1 - fabs(x - at.x)) * (1 - fabs(y - at.y));
    }
    return (uint8_t)(PAPER + ink * (INK - PAPER));
}

static void expect_blurred_round_trip(const struct grid *grid, double factor, int caption_height)
{
    const int side = (int)((grid->width + 2) * factor), height = side + caption_height;
    uint8_t *grey = malloc((size_t)side * height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < side; x++)
            grey[y * side + x] =
                y >= side && x < 30 && x % 7 < 2
                    ? INK
                    : interpolate(grid, (x + 0.5) / factor - 1.5, (y + 0.5) / factor - 1.5);
    const char *rows = imported_picture(&(struct grey_picture){side, height, grey}).rows;
    cr_expect_str_eq(rows, imported_rows(grid), "enlarged %g times, caption %d: %.80s", factor,
                     caption_height, rows);
    free(grey);
}

Test(picture, a_blurred_enlargement)
{
    static const double factors[] = {3.5, 5, 7.3, 12, 20};
    struct rng rng = {9};
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++) {
        struct grid grid = rooms(&rng, 12, 12);
        expect_blurred_round_trip(&grid, factors[i], 0);
        expect_blurred_round_trip(&grid, factors[i], 9);
        grid_free(&grid);
    }
}

Test(picture, a_caption_under_the_maze_is_left_out)
{
    struct rng rng = {8};
    struct grid grid = rooms(&rng, 9, 8);
    struct grey_picture picture;
    uint8_t *grey = paint(&grid, (struct style){2, 12, 20, false}, &picture);
    for (int y = picture.height - 14; y < picture.height - 5; y++)
        for (int x = 40; x < 90; x++)
            grey[y * picture.width + x] = x % 7 < 2 ? INK : PAPER;
    cr_assert_str_eq(imported_picture(&picture).rows, imported_rows(&grid));
    free(grey);
    grid_free(&grid);
}

static void draw_frame(uint8_t *grey, const struct grey_picture *picture)
{
    const int width = picture->width, height = picture->height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
                grey[y * width + x] = INK;
}

Test(picture, a_frame_is_left_out)
{
    static const struct style styles[] = {{1, 1, 6, false}, {5, 5, 9, true}, {2, 14, 17, false}};
    struct rng rng = {3};
    struct grid grid = rooms(&rng, 9, 8);
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        struct grey_picture picture;
        uint8_t *grey = paint(&grid, styles[i], &picture);
        draw_frame(grey, &picture);
        cr_expect_str_eq(imported_picture(&picture).rows, imported_rows(&grid), "style %zu", i);
        free(grey);
    }
    grid_free(&grid);
}

Test(picture, a_closed_rim_with_a_passage_all_round_is_no_frame)
{
    uint8_t grey[5 * 5];
    const struct grey_picture picture = {5, 5, grey};
    memset(grey, PAPER, sizeof grey);
    draw_frame(grey, &picture);
    grey[2 * 5 + 2] = INK;
    cr_assert_str_eq(imported_picture(&picture).rows, "XXXXX/X   X/X X X/X   X/XXXXX");
}

/* Made `stretch` times as wide, and mixed with a copy that is `shift` pixels to the left. */
static const char *expect_distorted_round_trip(struct style style, int stretch, int shift)
{
    struct rng rng = {2};
    struct grid grid = rooms(&rng, 9, 8);
    struct grey_picture picture;
    uint8_t *original = paint(&grid, style, &picture);
    const size_t area = (size_t)picture.width * picture.height * stretch;
    uint8_t *grey = malloc(area);
    for (size_t i = 0; i < area; i++)
        grey[i] = (original[i / stretch] + original[(i / stretch + shift) % (area / stretch)]) / 2;
    picture = (struct grey_picture){picture.width * stretch, picture.height, grey};
    const struct imported imported = imported_picture(&picture);
    cr_expect_str_eq(imported.rows, imported_rows(&grid));
    free(grey);
    free(original);
    grid_free(&grid);
    return imported.notes;
}

Test(picture, thin_walls_may_be_stretched)
{
    const char *notes = expect_distorted_round_trip((struct style){3, 12, 4, false}, 2, 0);
    assert_contains(notes, "its cells are oblong");
    assert_contains(notes, "pixels as 19 x 17 cells");
}

Test(picture, a_hairline_may_fall_between_two_pixels)
{
    expect_distorted_round_trip((struct style){1, 9, 4, false}, 1, 1);
}

Test(picture, a_blank_or_a_photograph_is_no_maze)
{
    uint8_t grey[64 * 64] = {0};
    const struct grey_picture picture = {64, 64, grey};
    assert_contains(imported_picture(&picture).rows, "found no maze");
    for (int i = 0; i < 64 * 64; i++)
        grey[i] = (uint8_t)(128 + 100 * sin(hypot(i % 64, i >> 6) / 3));
    assert_contains(imported_picture(&picture).rows, "found no maze");
}
