/* Holds a picture in pixels to the rules of the game. */
#ifndef CHOMP3_TESTS_SUPPORT_COLOURS_H
#define CHOMP3_TESTS_SUPPORT_COLOURS_H

#include "gfx/image.h"
#include "gfx/plane.h"
#include "view/model/mode.h"

/* The greatest difference in any channel. */
int colour_gap(struct rgb a, struct rgb b);

/* A picture of any kind. `colour_at` is asked only for pixels within it. */
struct viewed {
    int width, height;
    struct rgb (*colour_at)(const void *picture, int x, int y);
    const void *picture;
};

struct viewed viewed_image(const struct image *image);

/* The point must be in the picture. */
struct rgb viewed_colour(struct viewed viewed, struct point point);

/* Is there a pixel of about this colour within `reach` pixels each way? */
bool viewed_has_near(struct viewed viewed, struct point point, int reach, struct rgb colour);

/* From the rules alone, without the solver. */
struct mark ruled_mark(enum mode mode, struct slice slice, struct dot dot);

/* Fails unless the symbol of the mark is at `centre`, among dots at least 16 pixels apart. */
void require_symbol(struct viewed viewed, struct point centre, double pitch,
                    const struct theme *theme, struct mark mark);

#endif
