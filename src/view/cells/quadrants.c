#include "view/cells/quadrants.h"

#include <limits.h>

#include "gfx/colour.h"
#include "view/cells/glyph.h"

/* By the set of quarters that are filled: bits 0 and 1 are the upper two, from the left. */
static const uint32_t quarter_glyphs[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

enum { QUARTERS = 4, UPPER_HALF = 3, LOWER_HALF = 12 };

/* At a greater scale, half blocks miss few dots. */
#define QUADRANTS_BELOW 0.7

/* Consoles of fewer colours tend to lack these glyphs. */
static bool has_quarters(const struct theme *theme)
{
    return theme->depth == COLOURS_256 && !theme->ascii;
}

bool scene_has_specks(const struct scene *scene)
{
    return has_quarters(&scene->theme) && scene->viewport.scale > 1 &&
           scene->viewport.scale < SCALE_GLYPHS;
}

int16_t speck_colour(const struct theme *theme, struct mark mark)
{
    if (mark.role == ROLE_UNMARKED)
        return theme_colour(theme, ROLE_FAINT);
    return glyph_block_colour(theme, mark, 1);
}

static unsigned quarters_of(uint32_t glyph)
{
    unsigned quarters = 0;
    while (quarter_glyphs[quarters] && quarter_glyphs[quarters] != glyph)
        quarters++;
    return quarters;
}

void speck_add(const struct scene *scene, struct sample sample, struct cell *cell,
               struct sample *shown)
{
    const struct point spot = viewport_locate(&scene->viewport, sample.dot);
    const bool is_right = fmod(spot.x + SPOT_NUDGE, 1) >= 0.5,
               is_lower = fmod(spot.y + SPOT_NUDGE, 1) >= 0.5;
    const unsigned half = is_lower ? LOWER_HALF : UPPER_HALF;
    const unsigned own = sample.mark.shape > MARK_TRAIL ? half : 1U << (2 * is_lower + is_right);
    const int16_t ink = speck_colour(&scene->theme, sample.mark), other = cell->style.foreground;
    if (mark_is_declared(shown->mark))
        return;
    if (mark_is_declared(sample.mark))
        *cell = glyph_of_mark(&scene->theme, sample.mark, 1);
    else if (shown->on_sheet && ink == other)
        cell->glyph = quarter_glyphs[own | quarters_of(cell->glyph)];
    else if (!shown->on_sheet || (shown->mark.shape == MARK_NONE && sample.mark.shape != MARK_NONE))
        *cell = (struct cell){quarter_glyphs[own],
                              {.foreground = ink, .background = cell->style.background}};
    else if (sample.mark.shape != MARK_NONE)
        *cell = (struct cell){quarter_glyphs[half], {.foreground = ink, .background = other}};
    if (!shown->on_sheet || sample.mark.shape >= shown->mark.shape)
        *shown = sample;
}

bool scene_has_quadrants(const struct scene *scene)
{
    return has_quarters(&scene->theme) && scene->viewport.scale < QUADRANTS_BELOW &&
           mode_has_numbers(scene->mode);
}

void quadrants_refine(const struct mosaic *mosaic, int column, int row, struct cell *cell,
                      struct sample *shown)
{
    const struct scene *scene = mosaic->scene;
    struct sample samples[QUARTERS];
    int16_t inks[QUARTERS];
    for (int at = 0; at < QUARTERS; at++) {
        const struct sample *half = mosaic_at(mosaic, column, 2 * row + at / 2);
        if (!half->on_sheet || half->mark.role != ROLE_SHADE)
            return;
        /* The half block's own dot serves for one of its quarters. */
        samples[at] =
            at % 2 == 0
                ? *half
                : sample_of(scene, viewport_dot_in_row(&scene->viewport,
                                                       column + 1 - 2 * SPOT_NUDGE, half->dot.y));
        if (samples[at].mark.role != ROLE_SHADE)
            samples[at] = *half;
        inks[at] = mark_colour(&scene->theme, samples[at].mark, viewport_stride(&scene->viewport));
    }
    int gaps[QUARTERS][QUARTERS] = {{0}};
    for (int a = 0; a < QUARTERS; a++)
        for (int b = 0; b < a; b++)
            gaps[a][b] = gaps[b][a] = colour_difference(colour_rgb(inks[a]), colour_rgb(inks[b]));
    int least = INT_MAX;
    for (int fore = 1; fore < QUARTERS; fore++) {
        for (int back = 0; back < fore; back++) {
            int cost = 0;
            unsigned quarters = 0;
            for (int at = 0; at < QUARTERS; at++) {
                cost += min_int(gaps[at][fore], gaps[at][back]);
                quarters |= (unsigned)(gaps[at][fore] < gaps[at][back]) << at;
            }
            if (cost >= least)
                continue;
            least = cost;
            *cell = (struct cell){quarter_glyphs[quarters],
                                  {.foreground = inks[fore], .background = inks[back]}};
            *shown = samples[back];
        }
    }
}
