/* Numbers for an indexed image, which has no fonts: ten digits, drawn with a round pen. */
#ifndef CHOMP3_GFX_NUMERALS_H
#define CHOMP3_GFX_NUMERALS_H

#include "gfx/painter.h"

/* Heights, in pixels. */
enum { NUMERAL_LEAST = 7, NUMERAL_MOST = 32 };

/* From one digit to the next, as a share of their height. */
#define NUMERAL_ADVANCE 0.76

struct numerals {
    int height, advance;
    uint8_t cover[10][NUMERAL_MOST][NUMERAL_MOST]; /* by digit, row and column; 255 is all */
};

/* `height` must be within the limits above. */
void numerals_prepare(struct numerals *numerals, int height);

/* `number` is not negative. It may stick out of the image. */
void numerals_paint(const struct numerals *numerals, int64_t number, struct point centre,
                    struct rgb colour, struct painter *painter);

#endif
