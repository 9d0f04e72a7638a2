#include "gfx/painter.h"

#include <limits.h>
#include <string.h>

#include "base/integer.h"
#include "gfx/colour.h"

/* A pixel is covered in quarters. Finer steps cannot be seen, and compress worse. */
enum { COVER_STEPS = 4 };

void palette_add(struct image *image, struct rgb colour, int limit)
{
    for (int at = 0; at < image->colours; at++)
        if (colour_difference(image->palette[at], colour) == 0)
            return;
    if (image->colours < min_int(limit, IMAGE_MAX_COLOURS))
        image->palette[image->colours++] = colour;
}

void palette_add_tints(struct image *image, int limit)
{
    static const int most_useful_first[] = {2, 1, 3};
    const int inks = image->colours;
    for (size_t at = 0; at < COUNT_OF(most_useful_first); at++) {
        const double share = (double)most_useful_first[at] / COVER_STEPS;
        for (int ink = 1; ink < inks; ink++)
            palette_add(image, colour_mix(image->palette[0], image->palette[ink], share), limit);
    }
}

static uint8_t search(const struct image *image, struct rgb colour)
{
    int nearest = 0, least = INT_MAX;
    for (int at = 0; at < image->colours; at++) {
        const int distance = colour_difference(image->palette[at], colour);
        if (distance < least) {
            least = distance;
            nearest = at;
        }
    }
    return (uint8_t)nearest;
}

/* A key is three bytes under a tag, so that none is 0, as in an empty slot. */
enum { KEY_OF_COLOUR = 1 << 24, KEY_OF_MIXTURE = 2 << 24 };

/* False if the slot is new, and the caller must fill it. */
static bool find_slot(struct painter *painter, uint32_t key, uint8_t **index)
{
    const uint32_t slot = key * UINT32_C(0x9E3779B1) >> (32 - PAINTER_MEMO_BITS); /* Fibonacci */
    *index = &painter->indices[slot];
    if (painter->keys[slot] == key)
        return true;
    painter->keys[slot] = key;
    return false;
}

uint8_t painter_index(struct painter *painter, struct rgb colour)
{
    uint8_t *index;
    if (!find_slot(painter, KEY_OF_COLOUR | rgb_packed(colour), &index))
        *index = search(painter->image, colour);
    return *index;
}

static uint8_t mixture(struct painter *painter, uint8_t under, uint8_t ink, int steps)
{
    const struct rgb *palette = painter->image->palette;
    uint8_t *index;
    if (!find_slot(painter, (uint32_t)(KEY_OF_MIXTURE | under << 16 | ink << 8 | steps), &index))
        *index = search(painter->image,
                        colour_mix(palette[under], palette[ink], (double)steps / COVER_STEPS));
    return *index;
}

static inline void cover(struct painter *painter, uint8_t *pixel, uint8_t ink, double share)
{
    const int steps = (int)(share * COVER_STEPS + 0.5);
    if (steps >= COVER_STEPS)
        *pixel = ink;
    else if (steps > 0)
        *pixel = mixture(painter, *pixel, ink, steps);
}

void painter_cover(struct painter *painter, uint8_t *pixel, uint8_t ink, double share)
{
    cover(painter, pixel, ink, share);
}

static double lesser(double a, double b)
{
    return a < b ? a : b;
}

/* How far a point is inside the nearest dash, along the ring. */
static double depth_in_dash(double x, double y, double distance)
{
    const double period = 2 * M_PI / SHAPE_DASHES;
    return (period / 4 - fabs(remainder(atan2(y, x), period))) * distance;
}

/* How far inside the shape the point {x, y} from its centre lies; negative outside. */
static inline double depth_in(const struct shape *shape, double x, double y)
{
    if (shape->kind == SHAPE_HEXAGON) {
        const double sine = sqrt(3) / 2, apothem = shape->radius * sine;
        return lesser(apothem - fabs(x), apothem - fabs(x) / 2 - fabs(y) * sine);
    }
    const double distance = sqrtf((float)(x * x + y * y));
    const double in_disc = shape->radius - distance;
    if (shape->kind == SHAPE_DISC)
        return in_disc;
    const double in_ring = lesser(in_disc, shape->thickness - in_disc);
    return shape->kind == SHAPE_RING ? in_ring : lesser(in_ring, depth_in_dash(x, y, distance));
}

/* The pixel that holds a coordinate, kept within 0 to `last`. */
static int pixel_at(double coordinate, int last)
{
    return coordinate <= 0 ? 0 : coordinate >= last ? last : (int)coordinate;
}

static void paint_dot(void *surface, const struct shape *shape)
{
    struct painter *painter = surface;
    const struct image *image = painter->image;
    const struct point centre = shape->centre;
    const int left = pixel_at(centre.x - shape->radius, image->width);
    const int right = pixel_at(centre.x + shape->radius + 1, image->width);
    const int top = pixel_at(centre.y - shape->radius, image->height);
    const int bottom = pixel_at(centre.y + shape->radius + 1, image->height);
    const uint8_t ink = painter_index(painter, shape->ink.rgb);
    const struct shape copy = *shape; /* which no write to a pixel can alias */
    for (int y = top; y < bottom; y++) {
        uint8_t *row = image_row(image, y);
        for (int x = left; x < right; x++) {
            const double depth = depth_in(&copy, x + 0.5 - centre.x, y + 0.5 - centre.y);
            cover(painter, &row[x], ink, copy.coarse ? depth >= 0 : 0.5 + depth);
        }
    }
}

/* Row by row, only the pixels near the line are looked at. */
static void paint_segment(struct painter *painter, struct point from, struct point to, uint8_t ink,
                          struct stroke stroke)
{
    const struct image *image = painter->image;
    const double reach = stroke.width / 2 + 1;
    const int bottom = pixel_at(fmax(from.y, to.y) + reach + 1, image->height);
    for (int y = pixel_at(fmin(from.y, to.y) - reach, image->height); y < bottom; y++) {
        struct point first = from, last = to;
        if (!box_clip_line(
                (struct box){-reach, y + 0.5 - reach, image->width + reach, y + 0.5 + reach},
                &first, &last))
            continue;
        const int right = pixel_at(fmax(first.x, last.x) + reach + 1, image->width);
        for (int x = pixel_at(fmin(first.x, last.x) - reach, image->width); x < right; x++) {
            const double depth =
                stroke.width / 2 - point_line_distance((struct point){x + 0.5, y + 0.5}, from, to);
            cover(painter, &image_row(image, y)[x], ink, stroke.coarse ? depth >= 0 : 0.5 + depth);
        }
    }
}

/* A figure that should be filled gets only its outline. */
static void paint_line(void *surface, const struct point *points, size_t count,
                       struct stroke stroke)
{
    const uint8_t ink = painter_index(surface, stroke.ink.rgb);
    for (size_t at = 0; at < (count > 2 ? count : 1); at++)
        paint_segment(surface, points[at], points[(at + 1) % count], ink, stroke);
}

static void paint_box(void *surface, struct box box, struct stroke stroke)
{
    struct painter *painter = surface;
    const struct image *image = painter->image;
    const int left = pixel_at(box.left, image->width), right = pixel_at(box.right, image->width);
    for (int y = pixel_at(box.top, image->height); y < pixel_at(box.bottom, image->height); y++)
        memset(image_row(image, y) + left, painter_index(painter, stroke.ink.rgb),
               (size_t)(right - left));
}

struct easel painter_easel(struct painter *painter)
{
    static const struct easel_kind kind = {paint_dot, paint_line, .box = paint_box};
    return (struct easel){&kind, painter};
}
