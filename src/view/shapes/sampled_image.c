#include "view/shapes/sampled_image.h"

#include <stdlib.h>
#include <string.h>

#include "view/model/thinning.h"

/* The bands along one axis that cover the window, and the line that each shows. */
struct ruler {
    struct bands bands;
    int count;
    int64_t *lines; /* NULL if out of memory */
};

/* A grain is where a band of x crosses a band of y. */
struct grains {
    const struct dot_plot *plot;
    struct painter *painter;
    struct ruler x, y;
    /* The current band of y, by band of x and by pixel. */
    struct grain {
        bool known;
        enum role role;
        int64_t shade;
        uint8_t ink;
    } * row;
    uint8_t *pixels;
};

/* The window runs from the offset `low` to `high`. */
static struct ruler lay_ruler(const struct dot_plot *plot, struct bands bands, double low,
                              double high)
{
    /* Bands of several lines are laid from the edge, so that they fill whole pixels. */
    bands.anchor_place = bands.pitch < 1 ? -low * bands.pitch : ceil(-low) + 0.5;
    bands.pitch = fmin(bands.pitch, 1);
    struct ruler ruler = {bands, (int)(bands.anchor_place + high * bands.pitch) + 1, NULL};
    ruler.lines = malloc((size_t)ruler.count * sizeof *ruler.lines);
    if (!ruler.lines)
        return ruler;
    bands_choose(&bands, plot->sheet, 0, ruler.count, ruler.lines);
    /* A band just off the sheet may still show in a pixel at its edge. */
    for (int band = 0; band < ruler.count; band++)
        if (ruler.lines[band] == BAND_EMPTY)
            ruler.lines[band] = band > 0 ? ruler.lines[band - 1] : 0;
    return ruler;
}

static int band_at(const struct ruler *ruler, double offset)
{
    const double band = ruler->bands.anchor_place + offset * ruler->bands.pitch;
    return band < 0 ? 0 : band < ruler->count ? (int)band : ruler->count - 1;
}

static void look_at_grains(struct grains *grains, int row, int first, int last)
{
    const struct dot_plot *plot = grains->plot;
    const struct dot end = slice_row_end(plot->projection.slice, grains->y.lines[row], 1);
    for (int column = first; column <= last; column++) {
        const struct dot dot = {min_i64(grains->x.lines[column], end.x), end.y};
        const struct mark mark = dot_plot_mark_under(plot, dot);
        /* Most grains are like the one above, and finding a colour takes longer than the facts. */
        struct grain *grain = &grains->row[column];
        if (!grain->known || grain->role != mark.role || grain->shade != mark.shade.value)
            *grain =
                (struct grain){true, mark.role, mark.shade.value,
                               painter_index(grains->painter, symbol_colour(&plot->symbols, mark))};
    }
}

/* Fills `pixels` wherever the band may show. */
static void prepare_band(struct grains *grains, int row)
{
    const struct projection *projection = &grains->plot->projection;
    const struct box window = projection->window;
    const double up = (row + 0.5 - grains->y.bands.anchor_place) / grains->y.bands.pitch;
    const double height = projection_place(projection, (struct offset){0, up}).y;
    const double start = projection_offset_at(projection, (struct point){0.5, height}).x;
    const struct stretch sheet = projection_stretch(projection, height);
    const double slack = projection->up / grains->y.bands.pitch + 1;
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
    const double bottom = -(double)projection->anchor.y - 0.5;
    int prepared = -1;
    for (int y = (int)projection->window.top; y < (int)projection->window.bottom; y++) {
        const double up = projection_offset_at(projection, (struct point){0, y + 0.5}).y;
        if (up < bottom ||
            !workload_report(grains->plot->workload, WORK_FACTS, y / projection->window.bottom))
            break;
        const int row = band_at(&grains->y, up);
        if (row != prepared)
            prepare_band(grains, row);
        prepared = row;
        paint_line(grains, y);
    }
}

enum status sampled_image_paint(const struct dot_plot *plot, int grain, struct painter *painter)
{
    const struct projection *projection = &plot->projection;
    const struct box window = projection->window;
    const struct offset top_left =
        projection_offset_at(projection, (struct point){window.left, window.top});
    const struct offset bottom_right =
        projection_offset_at(projection, (struct point){window.right, window.bottom});
    const struct bands x = {.anchor = projection->anchor.x, .pitch = projection->across / grain};
    const struct bands y = {true, .anchor = projection->anchor.y, .pitch = projection->up / grain};
    struct grains grains = {plot, painter, lay_ruler(plot, x, top_left.x, bottom_right.x),
                            .y = lay_ruler(plot, y, bottom_right.y, top_left.y)};
    grains.row = calloc((size_t)grains.x.count, sizeof *grains.row);
    grains.pixels = calloc((size_t)painter->image->width + 1, 1);
    const bool ready = grains.x.lines && grains.y.lines && grains.row && grains.pixels;
    if (ready && box_area(window) > 0)
        paint_lines(&grains);
    free(grains.x.lines);
    free(grains.y.lines);
    free(grains.row);
    free(grains.pixels);
    return ready ? STATUS_OK : STATUS_NO_MEMORY;
}
