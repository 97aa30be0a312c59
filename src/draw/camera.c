#include "draw/camera.h"

#include "base/number.h"

/* In pixels at an interface scale of 1. */
enum {
    MARGIN = 16,
    LEAST_MARGIN = 6,
    SMALL_CELL = 8,
    LARGEST_FITTED_CELL = 88,
    LARGEST_CELL = 144
};

/* The share of the view, either side of its middle, in which a runner moves without the camera. */
#define SLACK 0.12
/* The share beyond which the camera stops gliding and keeps pace with him. */
#define LEASH 0.38
#define GLIDE_SECONDS 0.25
/* A change of zoom smaller than this share is part of a smooth gesture. */
#define LEAST_FELT_STEP 0.1

static double zoom_within(const struct camera *camera, double margin)
{
    const double margins = 2 * margin * camera->scale;
    const double across = fmax(camera->view.width - margins, 1) / camera->columns;
    /* Half a cell more, for the pit. */
    const double down = fmax(camera->view.height - margins, 1) / (camera->rows + 0.5);
    return fmin(fmin(across, down), LARGEST_FITTED_CELL * camera->scale);
}

/* To a small cell one more pixel is worth some of the margin. */
static double fitted_zoom(const struct camera *camera)
{
    const double roomy = zoom_within(camera, MARGIN), tight = zoom_within(camera, LEAST_MARGIN);
    return roomy < SMALL_CELL ? fmax(roomy, floor(tight)) : roomy;
}

/* A level smaller than the view may rest anywhere in it; a larger one all but covers it. */
static double clamp_axis(double centre, int cells, double view, double margin)
{
    const double play = fabs(cells - view) / 2 + (cells > view ? margin : 0);
    return double_clamp(centre, cells / 2.0 - play, cells / 2.0 + play);
}

static void keep_in_view(struct camera *camera)
{
    const double cell = camera_cell_size(camera);
    const double margin = 2 * MARGIN * camera->scale / cell + 0.5;
    camera->centre.x =
        clamp_axis(camera->centre.x, camera->columns, camera->view.width / cell, margin);
    camera->centre.y =
        clamp_axis(camera->centre.y, camera->rows, camera->view.height / cell, margin);
}

void camera_frame(struct camera *camera, struct area view, const struct grid *grid, double scale)
{
    camera->view = view;
    camera->columns = grid->width;
    camera->rows = grid->height;
    camera->scale = scale;
    if (camera->moved)
        keep_in_view(camera);
    else
        camera_fit(camera);
}

void camera_fit(struct camera *camera)
{
    camera->moved = false;
    if (camera->columns == 0)
        return;
    camera->zoom = fitted_zoom(camera);
    camera->centre = (struct vec){camera->columns / 2.0, camera->rows / 2.0};
}

void camera_zoom_at(struct camera *camera, struct vec pixel, double factor)
{
    const struct vec before = camera_to_place(camera, pixel);
    const double cell = camera_cell_size(camera);
    camera->zoom *= factor;
    /* Small cells grow by whole pixels, and a rasterizer of a key must not come to nothing. */
    if (camera_cell_size(camera) == cell && fabs(log(factor)) > LEAST_FELT_STEP)
        camera->zoom = factor > 1 ? cell + 1 : cell > 2 ? cell - 1 : cell * factor;
    camera->zoom =
        double_clamp(camera->zoom, fitted_zoom(camera) / 2, LARGEST_CELL * camera->scale);
    const struct vec after = camera_to_place(camera, pixel);
    camera_centre_on(camera, vec_add(camera->centre, vec_add(before, vec_scale(after, -1))));
}

void camera_pan(struct camera *camera, struct vec pixels)
{
    const struct vec cells = vec_scale(pixels, -1 / camera_cell_size(camera));
    camera_centre_on(camera, vec_add(camera->centre, cells));
}

void camera_centre_on(struct camera *camera, struct vec place)
{
    camera->centre = place;
    camera->moved = true;
    keep_in_view(camera);
}

static double follow_axis(double centre, double target, int cells, double view, double share)
{
    if (cells <= view)
        return centre;
    const double wanted = double_clamp(centre, target - view * SLACK, target + view * SLACK);
    return double_clamp(centre + (wanted - centre) * share, target - view * LEASH,
                        target + view * LEASH);
}

/* The camera after going this share of the way. */
static struct camera followed(struct camera camera, struct vec place, double share)
{
    const struct box view = camera_visible(&camera);
    camera.centre.x = follow_axis(camera.centre.x, place.x, camera.columns, view.width, share);
    camera.centre.y = follow_axis(camera.centre.y, place.y, camera.rows, view.height, share);
    keep_in_view(&camera);
    return camera;
}

bool camera_follow(struct camera *camera, struct vec place, double seconds)
{
    *camera = followed(*camera, place, 1 - exp(-seconds / GLIDE_SECONDS));
    const struct vec rest = followed(*camera, place, 1).centre;
    return vec_distance(camera->centre, rest) * camera_cell_size(camera) > 0.5;
}

double camera_cell_size(const struct camera *camera)
{
    if (camera->zoom <= 0)
        return 1;
    return camera->zoom < 2 ? camera->zoom : floor(camera->zoom + 1e-6);
}

bool camera_shows_all(const struct camera *camera)
{
    const struct box view = box_grown(camera_visible(camera), 1 / camera_cell_size(camera));
    return view.x <= 0 && view.y <= 0 && view.x + view.width >= camera->columns &&
           view.y + view.height >= camera->rows;
}

/* The pixel of the level's top left corner. */
static struct vec origin(const struct camera *camera)
{
    const double cell = camera_cell_size(camera);
    const struct area view = camera->view;
    return (struct vec){floor(view.x + view.width / 2.0 - camera->centre.x * cell + 0.5),
                        floor(view.y + view.height / 2.0 - camera->centre.y * cell + 0.5)};
}

struct box camera_visible(const struct camera *camera)
{
    const double cell = camera_cell_size(camera);
    const struct area view = camera->view;
    const struct vec corner = camera_to_place(camera, (struct vec){view.x, view.y});
    return (struct box){corner.x, corner.y, view.width / cell, view.height / cell};
}

struct vec camera_to_pixel(const struct camera *camera, struct vec place)
{
    return vec_add(origin(camera), vec_scale(place, camera_cell_size(camera)));
}

struct box camera_box_to_pixels(const struct camera *camera, struct box box)
{
    const double cell = camera_cell_size(camera);
    const struct vec corner = camera_to_pixel(camera, (struct vec){box.x, box.y});
    return (struct box){corner.x, corner.y, box.width * cell, box.height * cell};
}

struct vec camera_to_place(const struct camera *camera, struct vec pixel)
{
    const double cell = camera_cell_size(camera);
    const struct vec corner = origin(camera);
    return (struct vec){(pixel.x - corner.x) / cell, (pixel.y - corner.y) / cell};
}

struct point camera_cell_at(const struct camera *camera, struct vec pixel)
{
    const struct vec place = camera_to_place(camera, pixel);
    return (struct point){(int)floor(place.x), (int)floor(place.y)};
}

bool boards_go_across(const struct grid *grid, struct vec room, struct vec trim)
{
    return fmin((room.x / 2 - trim.x) / grid->width, (room.y - trim.y) / grid->height) >=
           fmin((room.x - trim.x) / grid->width, (room.y / 2 - trim.y) / grid->height);
}

int ruler_stride(double cell, double room)
{
    int stride = cell < room ? 5 : 1;
    while (stride * cell < room)
        stride *= 2;
    return stride;
}
