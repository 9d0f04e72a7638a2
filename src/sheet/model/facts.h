/* What a sheet says of its dots. */
#ifndef CHOMP3_SHEET_MODEL_FACTS_H
#define CHOMP3_SHEET_MODEL_FACTS_H

#include "game/quantity.h"
#include "game/slice.h"

enum { TRAIL_LENGTH = 20 };

struct facts {
    int64_t l;     /* L, or 0 if there is none */
    int64_t value; /* of the sheet's quantity, which for the outcomes is L; or VALUE_NONE */
    uint32_t wins; /* MOVE_BIT() of each type of move that wins */
    /* 1 to TRAIL_LENGTH, or 0. On a level sheet it is the level less L. On a k sheet it is the
     * least a with (i, j, k - a) P. */
    uint8_t trail_age;
    bool is_p, hexagon, donut;
    bool is_changed; /* it is P in just one of this game and the plain one */
    bool is_unknown; /* it lies beyond what a variant's k sheet knows, and has no other facts */
};

/* The values that a sheet's colours should be spread over. */
struct value_scale {
    int64_t low, high;
    bool open_ended; /* some values are higher still */
};

/* The thin sets, which sampling would miss. */
enum feature {
    FEATURE_P,
    FEATURE_HEXAGON,
    FEATURE_DONUT,
    FEATURE_TRAIL,
    FEATURE_CHANGED,
    FEATURE_COUNT,
};

/* The corners of the line of P dots on a level sheet: A is the P dot of k = 0, B the one nearest to
 * the bend at k = n / 2, C the one of greatest i, and D the one with i = 0. */
enum landmark { LANDMARK_A, LANDMARK_B, LANDMARK_C, LANDMARK_D, LANDMARK_COUNT };

/* Whole lines of dots are won alike, and so form stripes. A line's kind is a union of these. */
enum { STRIPE = 1, OTHER_STRIPE = 2, STRIPE_KINDS = 4 };

typedef void dot_visitor(void *context, struct dot dot);

#endif
