#include "export/shots.h"

#include "base/number.h"
#include "draw/look.h"

/* A shot that is over sooner than this is cut to, not glided to. */
enum { GLIDE_FRAMES = 7, SHORTEST_GLIDED_SHOT = 3 * GLIDE_FRAMES };

/* The shares of the view that the runner roams in a shot, and that he keeps to in a glide. */
#define ROAM 0.76
#define LEASH 0.92

/* Counts the first places that one shot can hold, and finds their middle. */
static size_t take_shot(const struct vec *places, size_t count, struct vec view, struct vec *centre)
{
    struct box roamed = box_around(places[0], 0);
    size_t length = 1;
    for (; length < count; length++) {
        const struct box wider = box_including(roamed, places[length]);
        if (wider.width > view.x * ROAM || wider.height > view.y * ROAM)
            break;
        roamed = wider;
    }
    *centre = (struct vec){roamed.x + roamed.width / 2, roamed.y + roamed.height / 2};
    return length;
}

static double confine_axis(double centre, double view, double low, double length)
{
    return length <= view ? low + length / 2
                          : double_clamp(centre, low + view / 2, low + length - view / 2);
}

/* The nearest centre from which a view lies inside the box, or has it in its middle. */
static struct vec confine(struct vec centre, struct vec view, struct box box)
{
    return (struct vec){confine_axis(centre.x, view.x, box.x, box.width),
                        confine_axis(centre.y, view.y, box.y, box.height)};
}

static struct vec keep_in_sight(struct vec centre, struct vec view, struct vec place)
{
    const struct vec reach = vec_scale(view, LEASH / 2);
    return (struct vec){double_clamp(centre.x, place.x - reach.x, place.x + reach.x),
                        double_clamp(centre.y, place.y - reach.y, place.y + reach.y)};
}

void shots_plan(struct vec *places, size_t count, struct vec view, struct box bounds,
                bool may_glide)
{
    for (size_t first = 0, length; first < count; first += length) {
        struct vec centre;
        length = take_shot(places + first, count - first, view, &centre);
        centre = confine(centre, view, bounds);
        const bool glides = may_glide && first > 0 && length >= SHORTEST_GLIDED_SHOT;
        const struct vec from = glides ? places[first - 1] : centre;
        for (size_t i = 0; i < length; i++) {
            const struct vec at = vec_mix(from, centre, look_ease((double)i, -1, GLIDE_FRAMES));
            places[first + i] = confine(keep_in_sight(at, view, places[first + i]), view, bounds);
        }
    }
}
