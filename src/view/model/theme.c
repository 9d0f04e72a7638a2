#include "view/model/theme.h"

#include <math.h>

#include "base/integer.h"
#include "gfx/colour.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, TRUE_BLACK = 16, TRUE_WHITE = 231 };

enum scheme { DARK_256, LIGHT_256, DARK_8, LIGHT_8, SCHEME_COUNT };

/* ROLE_SHADE, with no place on the scale, is the middle of the ramp. */
static const int16_t role_colours[][SCHEME_COUNT] = {
    [ROLE_PAGE] = {233, 231, BLACK, WHITE},     [ROLE_GROUND] = {235, 255, BLACK, WHITE},
    [ROLE_UNMARKED] = {242, 247, WHITE, BLACK}, [ROLE_FRAME] = {239, 249, WHITE, BLACK},
    [ROLE_LABEL] = {245, 242, WHITE, BLACK},    [ROLE_TEXT] = {252, 236, WHITE, BLACK},
    [ROLE_VALUE] = {231, 16, WHITE, BLACK},     [ROLE_ACCENT] = {220, 166, YELLOW, MAGENTA},
    [ROLE_CHOCOLATE] = {137, 94, WHITE, BLACK}, [ROLE_POISON] = {203, 160, RED, RED},
    [ROLE_HEXAGON] = {203, 160, RED, RED},      [ROLE_DONUT] = {213, 163, MAGENTA, MAGENTA},
    [ROLE_RED] = {131, 174, RED, RED},          [ROLE_BLUE] = {25, 74, BLUE, BLUE},
    [ROLE_BOTH] = {140, 97, MAGENTA, MAGENTA},  [ROLE_SHADE] = {38, 31, GREEN, GREEN},
    [ROLE_ROW_3] = {36, 72, CYAN, GREEN},       [ROLE_OTHER] = {186, 178, YELLOW, BLACK},
    [ROLE_NEW_P] = {203, 160, RED, RED},        [ROLE_OLD_P] = {39, 32, CYAN, BLUE},
    [ROLE_DECLARED] = {83, 28, GREEN, GREEN},   [ROLE_CHOSEN] = {45, 27, CYAN, BLUE},
    [ROLE_GUIDE] = {223, 94, WHITE, BLACK},     [ROLE_FAINT] = {238, 252, BLACK, WHITE},
    [ROLE_BLANK] = {233, 231, BLACK, WHITE},
};

struct steps {
    int count;
    int16_t colours[24];
};

static const struct steps palettes[PALETTE_COUNT][SCHEME_COUNT] = {
    [PALETTE_RAMP] = {{9, {56, 57, 26, 32, 38, 43, 78, 113, 149}},
                      {8, {54, 55, 56, 26, 31, 36, 71, 106}},
                      {3, {BLUE, GREEN, CYAN}},
                      {2, {BLUE, GREEN}}},
    [PALETTE_CYCLE] = {{8, {69, 38, 43, 113, 185, 215, 211, 141}},
                       {8, {26, 31, 29, 64, 136, 166, 162, 92}},
                       {4, {BLUE, CYAN, GREEN, YELLOW}},
                       {4, {BLUE, CYAN, GREEN, YELLOW}}},
    [PALETTE_GREY] = {{6, {238, 239, 241, 242, 243, 245}},
                      {6, {246, 247, 249, 250, 251, 252}},
                      {1, {WHITE}},
                      {1, {BLACK}}},
};

#define SPECTRUM_STEPS                                                                             \
    22,                                                                                            \
    {                                                                                              \
        17, 18, 19, 26, 32, 38, 37, 43, 79, 114, 150, 186, 222, 221, 215, 209, 203, 167, 161, 125, \
            89, 53                                                                                 \
    }

static const struct steps spectra[SCHEME_COUNT] = {{SPECTRUM_STEPS},
                                                   {SPECTRUM_STEPS},
                                                   {6, {BLUE, CYAN, GREEN, YELLOW, RED, MAGENTA}},
                                                   {6, {BLUE, CYAN, GREEN, YELLOW, RED, MAGENTA}}};

/* In pixels and files, which are not held to xterm's colours. */
static const struct rgb smooth_spectrum[] = {{58, 34, 128},   {52, 76, 186},  {40, 128, 214},
                                             {36, 174, 200},  {72, 204, 160}, {166, 224, 116},
                                             {250, 230, 128}, {252, 178, 76}, {238, 108, 54},
                                             {196, 42, 66},   {116, 14, 74}};

static const struct steps dim_steps[SCHEME_COUNT] = {{6, {235, 236, 237, 238, 239, 240}},
                                                     {6, {255, 254, 253, 252, 251, 250}},
                                                     {1, {BLACK}},
                                                     {1, {WHITE}}};

/* Black text reads better than white on a patch of this lightness or more. */
#define LIGHT_PATCH 53.0

const char *palette_name(enum palette palette)
{
    static const char *const names[PALETTE_COUNT] = {"ramp", "cycle", "grey"};
    return names[palette];
}

static enum scheme full_scheme(const struct theme *theme)
{
    return theme->light ? LIGHT_256 : DARK_256;
}

static enum scheme cell_scheme(const struct theme *theme)
{
    if (theme->depth == COLOURS_8)
        return theme->light ? LIGHT_8 : DARK_8;
    return full_scheme(theme);
}

int16_t theme_colour(const struct theme *theme, enum role role)
{
    if (theme->depth == COLOURS_NONE)
        return COLOUR_DEFAULT;
    return role_colours[role][cell_scheme(theme)];
}

struct style theme_style(const struct theme *theme, enum role role)
{
    /* Of 8 colours, bold black comes out grey. */
    const bool needs_bold = theme->depth == COLOURS_NONE || cell_scheme(theme) == DARK_8;
    return (struct style){.foreground = theme_colour(theme, role),
                          .background = theme_colour(theme, ROLE_PAGE),
                          .bold = needs_bold && (role == ROLE_VALUE || role == ROLE_ACCENT)};
}

struct style theme_embolden(const struct theme *theme, struct style style)
{
    return theme->depth == COLOURS_8 ? style : style_bold(style);
}

struct style theme_strong(const struct theme *theme, enum role role)
{
    return theme_embolden(theme, theme_style(theme, role));
}

struct style theme_patch_of(const struct theme *theme, int16_t colour)
{
    if (theme->depth == COLOURS_NONE)
        return (struct style){COLOUR_DEFAULT, COLOUR_DEFAULT, .reverse = true};
    const bool light = colour_lightness(colour_rgb(colour)) >= LIGHT_PATCH;
    if (theme->depth == COLOURS_8)
        return (struct style){.foreground = light ? BLACK : WHITE, .background = colour};
    return (struct style){.foreground = light ? TRUE_BLACK : TRUE_WHITE, .background = colour};
}

struct style theme_patch(const struct theme *theme, enum role role)
{
    return theme_patch_of(theme, theme_colour(theme, role));
}

bool theme_has_patches(const struct theme *theme)
{
    return theme->depth == COLOURS_256 ||
           (theme->depth == COLOURS_8 && theme->palette != PALETTE_GREY);
}

bool theme_has_half_blocks(const struct theme *theme)
{
    return theme_has_patches(theme) && !theme->ascii;
}

/* From 0 to 1. */
static double shade_place(struct shade shade)
{
    if (shade.low == shade.high)
        return 1;
    return fmax(0, fmin(1, (double)(shade.value - shade.low) / (double)(shade.high - shade.low)));
}

int shade_step(struct shade shade, int count)
{
    return min_int((int)(shade_place(shade) * count), count - 1);
}

static int16_t cycle_colour(const struct steps *steps, struct shade shade, int64_t stride)
{
    /* A short scale, like the trail's, still goes round at least once. */
    const int64_t length = max_i64(shade.high - shade.low, shade.low - shade.high);
    stride = clamp_i64(stride, 1, length / (2 * (int64_t)steps->count));
    return steps->colours[floor_mod(shade.value / stride, steps->count)];
}

static const struct steps *steps_of(const struct theme *theme, struct shade shade,
                                    enum scheme scheme)
{
    if (!number_range_is_empty(shade.chosen))
        return &dim_steps[scheme];
    const bool is_spectrum = shade.is_number && theme->palette == PALETTE_RAMP;
    return is_spectrum ? &spectra[scheme] : &palettes[theme->palette][scheme];
}

int16_t theme_shade_colour(const struct theme *theme, struct shade shade, int64_t stride)
{
    if (theme->depth == COLOURS_NONE)
        return COLOUR_DEFAULT;
    if (shade_is_chosen(shade))
        return theme_colour(theme, ROLE_CHOSEN);
    const struct steps *steps = steps_of(theme, shade, cell_scheme(theme));
    if (theme->palette == PALETTE_CYCLE && number_range_is_empty(shade.chosen))
        return cycle_colour(steps, shade, stride);
    return steps->colours[shade_step(shade, steps->count)];
}

struct rgb theme_rgb(const struct theme *theme, enum role role)
{
    return colour_rgb(role_colours[role][full_scheme(theme)]);
}

struct rgb theme_shade_rgb(const struct theme *theme, struct shade shade, int64_t stride)
{
    if (shade_is_chosen(shade))
        return theme_rgb(theme, ROLE_CHOSEN);
    const struct steps *steps = steps_of(theme, shade, full_scheme(theme));
    if (theme->palette == PALETTE_CYCLE && number_range_is_empty(shade.chosen))
        return colour_rgb(cycle_colour(steps, shade, stride));
    const bool is_spectrum = steps == &spectra[full_scheme(theme)];
    const int gaps = (is_spectrum ? (int)COUNT_OF(smooth_spectrum) : steps->count) - 1;
    const int below = shade_step(shade, gaps);
    const double share = shade_place(shade) * gaps - below;
    if (is_spectrum)
        return colour_mix(smooth_spectrum[below], smooth_spectrum[below + 1], share);
    return colour_mix(colour_rgb(steps->colours[below]), colour_rgb(steps->colours[below + 1]),
                      share);
}

struct rgb legible_on(struct rgb colour)
{
    return colour_rgb(colour_lightness(colour) >= LIGHT_PATCH ? TRUE_BLACK : TRUE_WHITE);
}

struct ink theme_ink(const struct theme *theme, enum role role)
{
    return (struct ink){theme_rgb(theme, role), theme_style(theme, role)};
}
