/* Colours by role, for each background, palette and depth of colour. */
#ifndef CHOMP3_VIEW_MODEL_THEME_H
#define CHOMP3_VIEW_MODEL_THEME_H

#include "base/number.h"
#include "gfx/easel.h"

enum palette { PALETTE_RAMP, PALETTE_CYCLE, PALETTE_GREY, PALETTE_COUNT };

struct theme {
    enum colour_depth depth;
    bool light;
    bool ascii; /* the grid will be folded to ASCII, so half blocks are of no use */
    enum palette palette;
};

enum role {
    ROLE_PAGE,
    ROLE_GROUND, /* under the sheet */
    ROLE_BLANK,  /* cropped, or not solved */
    ROLE_FAINT,  /* an unmarked dot among specks */
    ROLE_UNMARKED,
    ROLE_FRAME,
    ROLE_LABEL,
    ROLE_TEXT,
    ROLE_VALUE,  /* P dots, the pointer and values */
    ROLE_ACCENT, /* amber: a winning move or a key */
    ROLE_CHOCOLATE,
    ROLE_POISON,
    ROLE_HEXAGON,
    ROLE_DONUT,
    ROLE_RED,  /* won by move 1 or 3 */
    ROLE_BLUE, /* won by move 2, 4 or 5 */
    ROLE_BOTH,
    ROLE_ROW_3, /* won by a bite in row 3 */
    ROLE_OTHER, /* won by a move that never wins in the plain game of three rows */
    ROLE_NEW_P, /* P, though not in the plain game */
    ROLE_OLD_P, /* P in the plain game alone */
    ROLE_DECLARED,
    ROLE_CHOSEN, /* it has one of the highlighted values */
    ROLE_GUIDE,  /* the three lines */
    ROLE_SHADE,  /* from the palette */
};

/* A place in the palette: `value` on a scale from `low` to `high`, which may run backwards. */
struct shade {
    int64_t value, low, high;
    bool is_number; /* a Grundy value or a length, whose marbling takes many hues to show */
    struct number_range
        chosen; /* unless it is empty, these values stand out and the rest are dim */
};

static inline bool shade_is_chosen(struct shade shade)
{
    return number_range_has(shade.chosen, shade.value);
}

/* Which of `count` equal parts of the scale holds the value, from 0. */
int shade_step(struct shade shade, int count);

const char *palette_name(enum palette palette);

/* Text in the role's colour, on the page. Without colour, ROLE_VALUE and ROLE_ACCENT are bold. */
struct style theme_style(const struct theme *theme, enum role role);

/* The same in bold, where that does not change the colour. */
struct style theme_embolden(const struct theme *theme, struct style style);
struct style theme_strong(const struct theme *theme, enum role role);

/* Legible text on a patch of the role's colour. Without colour, reverse video. */
struct style theme_patch(const struct theme *theme, enum role role);

/* Legible text on a patch of any colour. */
struct style theme_patch_of(const struct theme *theme, int16_t colour);

/* For cells: xterm's numbers, or COLOUR_DEFAULT without colour. `stride` is the number of dots that
 * one sample stands for, which keeps the `cycle` palette from turning to noise. */
int16_t theme_colour(const struct theme *theme, enum role role);
int16_t theme_shade_colour(const struct theme *theme, struct shade shade, int64_t stride);

/* Whether colour alone, with no glyph, tells all the marks apart. */
bool theme_has_patches(const struct theme *theme);

/* Whether, moreover, a cell can show two such colours. */
bool theme_has_half_blocks(const struct theme *theme);

/* For pixels and files, where the ramps are smooth and the depth of colour does not matter. */
struct rgb theme_rgb(const struct theme *theme, enum role role);
struct rgb theme_shade_rgb(const struct theme *theme, struct shade shade, int64_t stride);

/* Black or white, whichever reads better on this colour. */
struct rgb legible_on(struct rgb colour);

/* For any easel. */
struct ink theme_ink(const struct theme *theme, enum role role);

#endif
