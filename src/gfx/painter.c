#include "gfx/painter.h"

#include <limits.h>
#include <math.h>

#include "base/integer.h"
#include "gfx/colour.h"

/* A pixel is covered in quarters. Finer steps cannot be seen, and compress worse. */
enum { COVER_STEPS = 4 };

/* Squared, and weighted roughly as the eye does; 0 only for the same colour. */
static int difference(struct rgb a, struct rgb b)
{
    const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

void palette_add(struct image *image, struct rgb colour, int limit)
{
    for (int at = 0; at < image->colours; at++)
        if (difference(image->palette[at], colour) == 0)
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
        const int distance = difference(image->palette[at], colour);
        if (distance < least) {
            least = distance;
            nearest = at;
        }
    }
    return (uint8_t)nearest;
}

/* A question is three bytes under a tag, which keeps it from being 0, the mark of an empty slot. */
enum question_tag { ASK_COLOUR = 1, ASK_COVER };

static uint32_t question_of(enum question_tag tag, uint32_t first, uint32_t second, uint32_t third)
{
    return (uint32_t)tag << 24 | first << 16 | second << 8 | third;
}

static uint32_t slot_of(uint32_t question)
{
    return question * UINT32_C(0x9E3779B1) >> (32 - PAINTER_MEMO_BITS); /* Fibonacci hashing */
}

uint8_t painter_index(struct painter *painter, struct rgb colour)
{
    const uint32_t question = question_of(ASK_COLOUR, colour.red, colour.green, colour.blue);
    const uint32_t slot = slot_of(question);
    if (painter->questions[slot] != question) {
        painter->questions[slot] = question;
        painter->answers[slot] = search(painter->image, colour);
    }
    return painter->answers[slot];
}

static uint8_t mixture(struct painter *painter, uint8_t under, uint8_t ink, int steps)
{
    const uint32_t question = question_of(ASK_COVER, under, ink, (uint32_t)steps);
    const uint32_t slot = slot_of(question);
    if (painter->questions[slot] != question) {
        const struct rgb *palette = painter->image->palette;
        const struct rgb mix =
            colour_mix(palette[under], palette[ink], (double)steps / COVER_STEPS);
        painter->questions[slot] = question;
        painter->answers[slot] = search(painter->image, mix);
    }
    return painter->answers[slot];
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

static void paint(void *context, const struct shape *shape)
{
    struct painter *painter = context;
    const struct image *image = painter->image;
    const struct point centre = shape->centre;
    const int left = pixel_at(centre.x - shape->radius, image->width);
    const int right = pixel_at(centre.x + shape->radius + 1, image->width);
    const int top = pixel_at(centre.y - shape->radius, image->height);
    const int bottom = pixel_at(centre.y + shape->radius + 1, image->height);
    const uint8_t ink = painter_index(painter, shape->colour);
    const struct shape copy = *shape; /* which no write to a pixel can alias */
    for (int y = top; y < bottom; y++) {
        uint8_t *row = image_row(image, y);
        for (int x = left; x < right; x++) {
            const double depth = depth_in(&copy, x + 0.5 - centre.x, y + 0.5 - centre.y);
            cover(painter, &row[x], ink, copy.coarse ? depth >= 0 : 0.5 + depth);
        }
    }
}

struct easel painter_easel(struct painter *painter)
{
    return (struct easel){paint, painter};
}
