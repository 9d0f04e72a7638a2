#include "gfx/numerals.h"

#include "base/integer.h"

/* In hundredths of the height, from the top left. A line goes from (x, y) to (u, v). An arc has the
 * centre (x, y) and the radii u and v, and turns between two angles in degrees. */
struct pen_stroke {
    int digit;
    int x, y, u, v;
    int from, to;
};

static const struct pen_stroke strokes[] = {
    {0, 28, 50, 28, 50, 0, 360},   {1, 8, 20, 34, 0, 0, 0},        {1, 34, 0, 34, 100, 0, 0},
    {2, 28, 26, 26, 26, 170, -35}, {2, 49, 41, 2, 100, 0, 0},      {2, 2, 100, 56, 100, 0, 0},
    {3, 27, 24, 25, 24, 150, -90}, {3, 27, 74, 28, 26, 90, -150},  {4, 44, 100, 44, 0, 0, 0},
    {4, 44, 0, 0, 70, 0, 0},       {4, 0, 70, 58, 70, 0, 0},       {5, 50, 0, 10, 0, 0, 0},
    {5, 10, 0, 7, 44, 0, 0},       {5, 26, 68, 29, 32, 130, -145}, {6, 28, 70, 28, 30, 0, 360},
    {6, 45, 68, 45, 68, 90, 180},  {7, 0, 0, 56, 0, 0, 0},         {7, 56, 0, 20, 100, 0, 0},
    {8, 28, 23, 24, 23, 0, 360},   {8, 28, 73, 28, 27, 0, 360},    {9, 28, 30, 28, 30, 0, 360},
    {9, 11, 32, 45, 68, 0, -90},
};

enum { ARC_PIECES = 16, DIGIT_WIDTH = 56 };

static struct point point_of_stroke(const struct pen_stroke *stroke, double share)
{
    if (stroke->from == stroke->to)
        return (struct point){stroke->x + (stroke->u - stroke->x) * share,
                              stroke->y + (stroke->v - stroke->y) * share};
    const double angle = (stroke->from + (stroke->to - stroke->from) * share) * M_PI / 180;
    return (struct point){stroke->x + stroke->u * cos(angle), stroke->y - stroke->v * sin(angle)};
}

static void cover_piece(struct numerals *numerals, int digit, struct point from, struct point to)
{
    const double pen = fmax(1.2, numerals->height / 8.0), size = (numerals->height - pen) / 100;
    const struct point corner = {(numerals->advance - DIGIT_WIDTH * size) / 2, pen / 2};
    from = point_along(corner, from, size);
    to = point_along(corner, to, size);
    for (int y = 0; y < numerals->height; y++) {
        for (int x = 0; x < numerals->advance; x++) {
            const double depth =
                pen / 2 - point_line_distance((struct point){x + 0.5, y + 0.5}, from, to);
            uint8_t *cover = &numerals->cover[digit][y][x];
            *cover = (uint8_t)clamp_int((int)((0.5 + depth) * UINT8_MAX), *cover, UINT8_MAX);
        }
    }
}

void numerals_prepare(struct numerals *numerals, int height)
{
    *numerals = (struct numerals){height, .advance = (int)ceil(NUMERAL_ADVANCE * height)};
    for (const struct pen_stroke *stroke = strokes; stroke < strokes + COUNT_OF(strokes);
         stroke++) {
        const int pieces = stroke->from == stroke->to ? 1 : ARC_PIECES;
        for (int piece = 0; piece < pieces; piece++)
            cover_piece(numerals, stroke->digit, point_of_stroke(stroke, (double)piece / pieces),
                        point_of_stroke(stroke, (piece + 1.0) / pieces));
    }
}

void numerals_paint(const struct numerals *numerals, int64_t number, struct point centre,
                    struct rgb colour, struct painter *painter)
{
    const struct image *image = painter->image;
    const uint8_t ink = painter_index(painter, colour);
    int digits = 1;
    for (int64_t rest = number; rest >= 10; rest /= 10)
        digits++;
    const int top = (int)lround(centre.y - numerals->height / 2.0);
    const int start = (int)lround(centre.x - digits * numerals->advance / 2.0);
    for (; digits-- > 0; number /= 10) {
        const int left = start + digits * numerals->advance;
        for (int y = max_int(top, 0); y < min_int(top + numerals->height, image->height); y++)
            for (int x = max_int(left, 0); x < min_int(left + numerals->advance, image->width); x++)
                painter_cover(painter, &image_row(image, y)[x], ink,
                              numerals->cover[number % 10][y - top][x - left] / (double)UINT8_MAX);
    }
}
