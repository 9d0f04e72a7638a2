/* What xterm's 256 numbered colours look like. */
#ifndef CHOMP3_GFX_COLOUR_H
#define CHOMP3_GFX_COLOUR_H

#include "gfx/image.h"

/* The first 16 are xterm's defaults, which users often change. */
struct rgb colour_rgb(int16_t colour);

/* CIE L*, from 0 for black to 100 for white. */
double colour_lightness(struct rgb rgb);

/* Squared, and weighted roughly as the eye does; 0 only for the same colour. */
static inline int colour_difference(struct rgb a, struct rgb b)
{
    const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* `share` of the way from one colour to another. */
struct rgb colour_mix(struct rgb from, struct rgb to, double share);

#endif
