#include "gfx/colour.h"

#include <math.h>

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };

static uint8_t cube_level(int step)
{
    return (uint8_t)(step ? 55 + 40 * step : 0);
}

struct rgb colour_rgb(int16_t colour)
{
    if (colour >= FIRST_GREY) {
        const uint8_t grey = (uint8_t)(8 + 10 * (colour - FIRST_GREY));
        return (struct rgb){grey, grey, grey};
    }
    if (colour >= FIRST_OF_CUBE) {
        const int at = colour - FIRST_OF_CUBE;
        return (struct rgb){cube_level(at / 36), cube_level(at / 6 % 6), cube_level(at % 6)};
    }
    const uint8_t on = colour & 8 ? 255 : 205;
    return (struct rgb){colour & 1 ? on : 0, colour & 2 ? on : 0, colour & 4 ? on : 0};
}

/* Undoes the gamma of sRGB. */
static double intensity(uint8_t channel)
{
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

double colour_lightness(struct rgb rgb)
{
    const double luminance =
        0.2126 * intensity(rgb.red) + 0.7152 * intensity(rgb.green) + 0.0722 * intensity(rgb.blue);
    return luminance <= 0.008856 ? 903.3 * luminance : 116 * cbrt(luminance) - 16;
}

static uint8_t mix_channel(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)lround(from + (to - from) * share);
}

struct rgb colour_mix(struct rgb from, struct rgb to, double share)
{
    return (struct rgb){mix_channel(from.red, to.red, share),
                        mix_channel(from.green, to.green, share),
                        mix_channel(from.blue, to.blue, share)};
}
