#include "view/shapes/tone.h"

#include <math.h>
#include <stdlib.h>

#include "base/integer.h"
#include "gfx/colour.h"

/* A mean is taken over a Fibonacci lattice of dots, bunched so that their weight falls off evenly
 * to nothing at REACH dots each way. That meets every row and column in proportion, and so leaves
 * only a trace of the stripes. */
enum { TAPS = 89, TAP_TURN = 55, REACH = 10 };

enum { MEMO_SIZE = 4096 };

struct tone {
    const struct plot *plot;
    double spacing;
    int columns, rows;
    struct rgb page;
    struct dot taps[TAPS];
    /* Finding a mark's colour takes longer than finding the mark. */
    struct memo {
        struct mark mark;
        struct rgb colour;
    } memo[MEMO_SIZE];
    struct rgb means[]; /* row by row from the top */
};

/* The inverse of the distribution that rises and falls in straight lines. */
static int64_t bunched(int rank)
{
    const double share = (rank + 0.5) / TAPS;
    return llround(REACH * (share < 0.5 ? sqrt(2 * share) - 1 : 1 - sqrt(2 - 2 * share)));
}

static struct rgb colour_of(struct tone *tone, struct mark mark)
{
    /* No mark has ROLE_PAGE, so an empty slot matches none. */
    struct memo *memo = &tone->memo[((uint64_t)mark.shade.value + mark.role) % MEMO_SIZE];
    if (memo->mark.role != mark.role || memo->mark.shade.value != mark.shade.value)
        *memo = (struct memo){mark, symbol_colour(&tone->plot->pen, mark)};
    return memo->colour;
}

static struct rgb mean_at(struct tone *tone, struct point point)
{
    const struct projection *projection = &tone->plot->projection;
    const struct dot middle = projection_nearest(projection, point);
    int red = TAPS / 2, green = TAPS / 2, blue = TAPS / 2;
    for (const struct dot *tap = tone->taps; tap < tone->taps + TAPS; tap++) {
        const struct dot dot =
            slice_clamp(projection->slice, (struct dot){middle.x + tap->x, middle.y + tap->y});
        const struct rgb colour = colour_of(tone, plot_mark_under(tone->plot, dot));
        red += colour.red;
        green += colour.green;
        blue += colour.blue;
    }
    return (struct rgb){(uint8_t)(red / TAPS), (uint8_t)(green / TAPS), (uint8_t)(blue / TAPS)};
}

static void survey_row(struct tone *tone, int row)
{
    const struct projection *projection = &tone->plot->projection;
    struct point point = {0, projection->window.top + row * tone->spacing};
    const struct stretch sheet = projection_stretch(projection, point.y);
    const double slack = 2 * tone->spacing;
    for (int column = 0; column < tone->columns; column++) {
        point.x = projection->window.left + column * tone->spacing;
        const bool near = point.x >= sheet.left - slack && point.x <= sheet.right + slack;
        tone->means[row * tone->columns + column] = near ? mean_at(tone, point) : tone->page;
    }
}

struct tone *tone_new(const struct plot *plot, double spacing)
{
    const int columns = (int)(box_width(plot->projection.window) / spacing) + 2;
    const int rows = (int)(box_height(plot->projection.window) / spacing) + 2;
    struct tone *tone =
        calloc(1, sizeof *tone + (size_t)columns * (size_t)rows * sizeof(struct rgb));
    if (!tone)
        return NULL;
    tone->plot = plot;
    tone->spacing = spacing;
    tone->columns = columns;
    tone->rows = rows;
    tone->page = theme_rgb(&plot->pen.theme, ROLE_PAGE);
    for (int tap = 0; tap < TAPS; tap++)
        tone->taps[tap] = (struct dot){bunched(tap * TAP_TURN % TAPS), bunched(tap)};
    for (int row = 0; row < rows; row++)
        survey_row(tone, row);
    return tone;
}

void tone_free(struct tone *tone)
{
    free(tone);
}

struct rgb tone_at(const struct tone *tone, struct point point, double size)
{
    const struct projection *projection = &tone->plot->projection;
    const struct stretch sheet = projection_stretch(projection, point.y);
    const double base = projection_locate(projection, (struct dot){0, 0}).y + projection->up / 2;
    const double depth = fmin(fmin(point.x - sheet.left, sheet.right - point.x), base - point.y);
    if (depth <= -size / 2)
        return tone->page;

    const double x = fmax(point.x - projection->window.left, 0) / tone->spacing;
    const double y = fmax(point.y - projection->window.top, 0) / tone->spacing;
    const int column = min_int((int)x, tone->columns - 2), row = min_int((int)y, tone->rows - 2);
    const struct rgb *above = &tone->means[row * tone->columns + column];
    const struct rgb *below = above + tone->columns;
    const double right = fmin(x - column, 1), down = fmin(y - row, 1);
    const struct rgb colour = colour_mix(colour_mix(above[0], above[1], right),
                                         colour_mix(below[0], below[1], right), down);
    return depth >= size / 2 ? colour : colour_mix(tone->page, colour, 0.5 + depth / size);
}
