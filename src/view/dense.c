/* The lattice is cut into bands of x and bands of y, and a grain is where two of them cross. What
 * needs care is which dot of the grain to show. Taking its middle would give moire, as a sheet is
 * full of stripes that almost repeat.
 *
 * On a level sheet the stripes are the rows and diagonals that hold a P dot. So each band keeps one
 * lane, with or without a P dot, and the error in their share is carried on to the next band. On a
 * k sheet stripes run three ways, and a dot is taken at random. */
#include "view/dense.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"

/* The lanes from `low` to `high` along one axis, in bands of `stride` lanes. */
struct bands {
    int64_t anchor, low, high;
    double start; /* the offset from the anchor at which band 0 begins */
    double stride;
    int count;
    int64_t *kept; /* by band */
};

static struct bands bands_of(int64_t anchor, int64_t low, int64_t high, double stride, double edge)
{
    struct bands bands = {anchor,          low, high, (double)(low - anchor) - 0.5,
                          fmax(stride, 1), 0,   NULL};
    /* Bands of many lanes are laid from the edge of the window, so as to fill whole pixels. */
    if (stride > 1)
        bands.start = edge + floor((bands.start - edge) / stride) * stride;
    bands.count =
        max_int(1, (int)ceil(((double)(high - anchor) + 0.5 - bands.start) / bands.stride));
    bands.kept = malloc((size_t)bands.count * sizeof *bands.kept);
    return bands;
}

static int band_at(const struct bands *bands, double offset)
{
    const double band = (offset - bands->start) / bands->stride;
    return band < 0 ? 0 : band < bands->count ? (int)band : bands->count - 1;
}

/* The lane at `place`, which counts bands. */
static int64_t lane_at(const struct bands *bands, double place)
{
    const int64_t lane = bands->anchor + (int64_t)ceil(bands->start + place * bands->stride);
    return clamp_i64(lane, bands->low, bands->high);
}

/* Which lanes of a level sheet hold a P dot. */
struct holders {
    bool *x, *y;
};

static void note_p_dot(void *context, struct dot dot)
{
    const struct holders *holders = context;
    holders->x[dot.x] = holders->y[dot.y] = true;
}

/* There must be such a lane from `first` to `last`. */
static int64_t middlemost(const bool *holds, bool wanted, int64_t first, int64_t last)
{
    const int64_t middle = (first + last) / 2;
    for (int64_t away = 0;; away++) {
        if (holds[max_i64(middle - away, first)] == wanted)
            return max_i64(middle - away, first);
        if (holds[min_i64(middle + away, last)] == wanted)
            return min_i64(middle + away, last);
    }
}

static void keep_lanes(struct bands *bands, const bool *holds)
{
    double owed = 0.99; /* so that the first band shows a P dot if it can */
    for (int band = 0; band < bands->count; band++) {
        const int64_t first = lane_at(bands, band);
        const int64_t last =
            max_i64(first, band == bands->count - 1 ? bands->high : lane_at(bands, band + 1) - 1);
        int64_t holding = 0;
        for (int64_t lane = first; lane <= last; lane++)
            holding += holds[lane];
        owed += (double)holding / (double)(last - first + 1);
        const bool wanted = holding > last - first || (holding > 0 && owed >= 1);
        owed -= wanted;
        bands->kept[band] = middlemost(holds, wanted, first, last);
    }
}

struct grains {
    const struct plot *plot;
    struct painter *painter;
    struct bands x, y;
    /* One band of y, by band of x. */
    struct dot *dots;
    struct facts *facts;
    uint8_t *inks;
    uint8_t *pixels; /* the same, by pixel */
};

static bool keep_level_lanes(struct grains *grains)
{
    const int64_t level = grains->plot->projection.slice.index;
    bool *holds = calloc(2 * ((size_t)level + 1), sizeof *holds);
    if (!holds)
        return false;
    struct holders holders = {holds, holds + level + 1};
    sheet_visit(grains->plot->sheet, FEATURE_P, (struct dot_range){{0, 0}, {level, level}},
                note_p_dot, &holders);
    keep_lanes(&grains->x, holders.x);
    keep_lanes(&grains->y, holders.y);
    free(holds);
    return true;
}

/* From 0 up to 1, and always the same for the same seed. */
static double scatter(uint32_t seed)
{
    seed = (seed ^ seed >> 16) * UINT32_C(0x45D9F3B);
    seed = (seed ^ seed >> 16) * UINT32_C(0x45D9F3B);
    return (seed ^ seed >> 16) / 0x1p32;
}

static struct dot dot_of_grain(const struct grains *grains, int column, int row)
{
    const struct slice slice = grains->plot->projection.slice;
    if (slice.kind == SLICE_LEVEL) {
        const int64_t y = grains->y.kept[row];
        return (struct dot){min_i64(grains->x.kept[column], slice.index - y), y};
    }
    const double x = scatter((uint32_t)column) * (1 - 1 / grains->x.stride);
    const double y = scatter((uint32_t)column << 16 ^ (uint32_t)row) * (1 - 1 / grains->y.stride);
    return (struct dot){lane_at(&grains->x, column + x), lane_at(&grains->y, row + y)};
}

/* A dot of a thin set would be lost or too large by chance, so a grain shows what lies under it. */
static struct mark mark_of_grain(const struct plot *plot, struct facts facts)
{
    facts.is_p = facts.hexagon = facts.donut = false;
    facts.trail_age = 0;
    return mode_mark(plot->mode, plot->projection.slice, &facts);
}

static void look_at_grains(struct grains *grains, int row, int first, int last)
{
    const struct plot *plot = grains->plot;
    for (int column = first; column <= last; column++)
        grains->dots[column] = dot_of_grain(grains, column, row);
    sheet_facts(plot->sheet, grains->dots + first, (size_t)(last - first) + 1,
                grains->facts + first);
    for (int column = first; column <= last; column++) {
        const struct mark mark = mark_of_grain(plot, grains->facts[column]);
        grains->inks[column] = painter_index(grains->painter, symbol_colour(&plot->pen, mark));
    }
}

/* Fills `pixels` wherever the band may show. */
static void prepare_band(struct grains *grains, int row)
{
    const struct projection *projection = &grains->plot->projection;
    const struct box window = projection->window;
    const double up = grains->y.start + (row + 0.5) * grains->y.stride;
    const double height = projection_place(projection, (struct offset){0, up}).y;
    const double start = projection_offset_at(projection, (struct point){0.5, height}).x;
    const struct stretch sheet = projection_stretch(projection, height);
    const double slack = grains->y.stride * projection->up + 1;
    const int left = (int)fmin(fmax(sheet.left - slack, window.left), window.right - 1);
    const int right = (int)fmax(fmin(sheet.right + slack, window.right - 1), left);
    const double step = 1 / projection->across;
    look_at_grains(grains, row, band_at(&grains->x, start + left * step),
                   band_at(&grains->x, start + right * step));
    for (int x = left; x <= right; x++)
        grains->pixels[x] = grains->inks[band_at(&grains->x, start + x * step)];
}

/* Copies the part of the band that is on the sheet, with smooth ends. */
static void paint_line(const struct grains *grains, int y)
{
    const struct projection *projection = &grains->plot->projection;
    const struct stretch sheet = projection_stretch(projection, y + 0.5);
    const double left = fmax(sheet.left, projection->window.left);
    const double right = fmin(sheet.right, projection->window.right);
    if (left >= right)
        return;
    uint8_t *line = image_row(grains->painter->image, y);
    const int first = (int)left, last = (int)ceil(right) - 1;
    if (last > first + 1)
        memcpy(line + first + 1, grains->pixels + first + 1, (size_t)(last - first - 1));
    painter_cover(grains->painter, &line[first], grains->pixels[first], first + 1 - left);
    painter_cover(grains->painter, &line[last], grains->pixels[last], right - last);
}

static void paint_lines(struct grains *grains)
{
    const struct projection *projection = &grains->plot->projection;
    const double bottom = projection_offset_of(projection, (struct dot){0, 0}).y - 0.5;
    int prepared = -1;
    for (int y = (int)projection->window.top; y < (int)projection->window.bottom; y++) {
        const double up = projection_offset_at(projection, (struct point){0, y + 0.5}).y;
        if (up < bottom)
            break;
        const int row = band_at(&grains->y, up);
        if (up > grains->y.start + grains->y.count * grains->y.stride)
            continue;
        if (row != prepared)
            prepare_band(grains, row);
        prepared = row;
        paint_line(grains, y);
    }
}

enum status dense_paint(const struct plot *plot, int grain, struct painter *painter)
{
    const struct projection *projection = &plot->projection;
    const struct dot_range range = projection_range(projection);
    if (range.low.x > range.high.x || range.low.y > range.high.y)
        return STATUS_OK;
    const struct dot anchor = projection->anchor;
    const struct offset edge = projection_offset_at(
        projection, (struct point){projection->window.left, projection->window.bottom});
    struct grains grains = {
        .plot = plot,
        .painter = painter,
        .x = bands_of(anchor.x, range.low.x, range.high.x, grain / projection->across, edge.x),
        .y = bands_of(anchor.y, range.low.y, range.high.y, grain / projection->up, edge.y),
    };
    grains.dots = malloc((size_t)grains.x.count * sizeof *grains.dots);
    grains.facts = malloc((size_t)grains.x.count * sizeof *grains.facts);
    grains.inks = calloc((size_t)grains.x.count, 1);
    grains.pixels = calloc((size_t)painter->image->width + 1, 1);
    const bool ready = grains.x.kept && grains.y.kept && grains.dots && grains.facts &&
                       grains.inks && grains.pixels &&
                       (projection->slice.kind == SLICE_K || keep_level_lanes(&grains));
    if (ready)
        paint_lines(&grains);
    free(grains.x.kept);
    free(grains.y.kept);
    free(grains.dots);
    free(grains.facts);
    free(grains.inks);
    free(grains.pixels);
    return ready ? STATUS_OK : STATUS_NO_MEMORY;
}
