#include "game/guides.h"

#include <math.h>

enum { LIMB_BITS = 32, FRACTION_LIMBS = 5, THOUSAND = 1000, HEXAGON_THOUSANDTHS = 208 };

/* The first 160 bits of sqrt 2 - 1, least limb first. */
static const uint32_t slope[FRACTION_LIMBS] = {0x3adec175, 0xea957d3e, 0xb2fb1366, 0xf3bcc908,
                                               0x6a09e667};

/* Rounded down. */
struct decimal {
    int64_t whole;
    int thousandths;
};

/* k (sqrt 2 - 1). The product falls short by less than 2^-97, which cannot change a digit: for
 * k > 0 and any whole a, |2 (1000 k)^2 - a^2| >= 1, so k sqrt 2 is over 2^-85 from a / 1000. */
static struct decimal times_slope(int64_t k)
{
    uint32_t product[FRACTION_LIMBS + 2] = {0};
    for (int half = 0; half < 2; half++) {
        const uint64_t factor = (uint32_t)(k >> (LIMB_BITS * half));
        uint64_t carry = 0;
        for (int limb = 0; limb < FRACTION_LIMBS; limb++) {
            carry += factor * slope[limb] + product[half + limb];
            product[half + limb] = (uint32_t)carry;
            carry >>= LIMB_BITS;
        }
        product[half + FRACTION_LIMBS] = (uint32_t)carry;
    }

    uint64_t thousandths = 0;
    for (int limb = 0; limb < FRACTION_LIMBS; limb++)
        thousandths = (thousandths + (uint64_t)product[limb] * THOUSAND) >> LIMB_BITS;
    const int64_t high = product[FRACTION_LIMBS + 1];
    return (struct decimal){high << LIMB_BITS | product[FRACTION_LIMBS], (int)thousandths};
}

int64_t guide_hexagon_i(int64_t k)
{
    /* (2 - sqrt 2) k = k - (sqrt 2 - 1) k */
    const struct decimal less = times_slope(k);
    if (less.thousandths < HEXAGON_THOUSANDTHS)
        return k - less.whole;
    if (less.thousandths >= THOUSAND - HEXAGON_THOUSANDTHS)
        return k - less.whole - 1;
    return GUIDE_NONE;
}

int64_t guide_donut_j(int64_t k)
{
    if (k == 0)
        return GUIDE_NONE;
    const struct decimal j = times_slope(k - 1);
    return j.whole + (j.thousandths >= THOUSAND / 2);
}

const char *guide_line_name(enum guide_line line)
{
    static const char *const names[GUIDE_LINE_COUNT] = {"shallow", "steep", "flat"};
    return names[line];
}

double guide_line_slope(enum guide_line line)
{
    static const double slopes[GUIDE_LINE_COUNT] = {M_SQRT1_2 - 1, -M_SQRT1_2 - 1, 0};
    return slopes[line];
}

double guide_line_i(enum guide_line line, double j, double k)
{
    return line == GUIDE_FLAT ? (2 - M_SQRT2) * k : M_SQRT1_2 * k + guide_line_slope(line) * j;
}

double guide_lines_meet(double k)
{
    return (M_SQRT2 - 1) * k;
}

enum guide_line guide_nearest_line(struct position at)
{
    const double i = (double)at.i, j = (double)at.j, k = (double)at.k;
    const enum guide_line upper = j <= guide_lines_meet(k) ? GUIDE_SHALLOW : GUIDE_FLAT;
    return fabs(i - guide_line_i(GUIDE_STEEP, j, k)) < fabs(i - guide_line_i(upper, j, k))
               ? GUIDE_STEEP
               : upper;
}
