/* What xterm's 256 numbered colours look like. */
#ifndef CHOMP3_GFX_COLOUR_H
#define CHOMP3_GFX_COLOUR_H

#include "gfx/image.h"

/* The first 16 are xterm's defaults, which users often change. */
struct rgb colour_rgb(int16_t colour);

/* CIE L*, from 0 for black to 100 for white. */
double colour_lightness(struct rgb rgb);

/* `share` of the way from one colour to another. */
struct rgb colour_mix(struct rgb from, struct rgb to, double share);

#endif
