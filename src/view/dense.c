#include "view/dense.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "view/lanes.h"

/* A grain is where a band of x crosses a band of y. */
struct grains {
    const struct plot *plot;
    struct painter *painter;
    struct lanes x, y;
    int64_t *kept_x, *kept_y;
    /* The band of y in hand, by band of x and by pixel. */
    struct grain {
        bool known;
        enum role role;
        int64_t shade;
        uint8_t ink;
    } * row;
    uint8_t *pixels;
};

/* `edge` is the offset of a side of the window. */
static struct lanes cut_into_bands(struct lanes bands, double edge)
{
    bands.start = (double)(bands.low - bands.anchor) - 0.5;
    /* Bands of several lanes are laid from the edge, so that they fill whole pixels. */
    if (bands.stride > 1)
        bands.start = edge + floor((bands.start - edge) / bands.stride) * bands.stride;
    bands.stride = fmax(bands.stride, 1);
    const double end = (double)(bands.high - bands.anchor) + 0.5;
    bands.count = max_int(1, (int)ceil((end - bands.start) / bands.stride));
    return bands;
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
    const struct dot end =
        slice_clamp(plot->projection.slice, (struct dot){grains->x.high, grains->kept_y[row]});
    for (int column = first; column <= last; column++) {
        const struct dot dot = {min_i64(grains->kept_x[column], end.x), end.y};
        struct facts facts;
        sheet_facts(plot->sheet, &dot, 1, &facts);
        const struct mark mark = mark_of_grain(plot, facts);
        /* Most grains are like the one above, and finding a colour takes longer than the facts. */
        struct grain *grain = &grains->row[column];
        if (!grain->known || grain->role != mark.role || grain->shade != mark.shade.value)
            *grain =
                (struct grain){true, mark.role, mark.shade.value,
                               painter_index(grains->painter, symbol_colour(&plot->pen, mark))};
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
        grains->pixels[x] = grains->row[band_at(&grains->x, start + x * step)].ink;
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
    const struct lanes x = {BANDS_OF_X, range.low.x, range.high.x, anchor.x,
                            .stride = grain / projection->across};
    const struct lanes y = {BANDS_OF_Y, range.low.y, range.high.y, anchor.y,
                            .stride = grain / projection->up};
    struct grains grains = {plot, painter, cut_into_bands(x, edge.x),
                            .y = cut_into_bands(y, edge.y)};
    grains.kept_x = calloc((size_t)grains.x.count, sizeof *grains.kept_x);
    grains.kept_y = calloc((size_t)grains.y.count, sizeof *grains.kept_y);
    grains.row = calloc((size_t)grains.x.count, sizeof *grains.row);
    grains.pixels = calloc((size_t)painter->image->width + 1, 1);
    const bool ready = grains.kept_x && grains.kept_y && grains.row && grains.pixels;
    if (ready) {
        lanes_choose(&grains.x, plot->sheet, grains.kept_x);
        lanes_choose(&grains.y, plot->sheet, grains.kept_y);
        paint_lines(&grains);
    }
    free(grains.kept_x);
    free(grains.kept_y);
    free(grains.row);
    free(grains.pixels);
    return ready ? STATUS_OK : STATUS_NO_MEMORY;
}
