#include "view/plots/scatter.h"

#include "gfx/cell_easel.h"

/* In radii. Columns are narrow enough to leave no white between them, and bins low enough that the
 * discs of neighbours touch. */
#define COLUMN_WIDTH 1.6
#define BIN_HEIGHT 1.5

/* Among fewer points, thinning would show. */
enum { MOST_UNTHINNED = 8000 };

/* A file holds discs more cheaply than lines. */
enum { SHORTEST_LINE = 5 };

static void draw_mark(const struct scatter *scatter, struct point centre)
{
    struct shape mark = scatter->mark;
    mark.centre = centre;
    easel_dot(scatter->easel, mark);
}

static void draw_run(const struct scatter *scatter, const struct scatter_bin *first,
                     const struct scatter_bin *last)
{
    if (last - first + 1 >= SHORTEST_LINE) {
        const double x = (scatter->column_start + scatter->latest_x) / 2;
        easel_line(scatter->easel, (struct point){x, first->highest.y},
                   (struct point){x, last->lowest.y},
                   (struct stroke){scatter->mark.ink, .width = 2 * scatter->mark.radius});
        return;
    }
    for (const struct scatter_bin *bin = first; bin < last; bin++)
        draw_mark(scatter, bin->highest);
    if (last == &scatter->bins[scatter->first_bin] && last->highest.y < last->lowest.y)
        draw_mark(scatter, last->highest);
    draw_mark(scatter, last->lowest);
}

double scatter_most_marks(double area, double radius)
{
    return fmax(MOST_UNTHINNED, area / (COLUMN_WIDTH * BIN_HEIGHT * radius * radius));
}

void scatter_flush(struct scatter *scatter)
{
    struct scatter_bin *bins = scatter->bins;
    for (int at = scatter->first_bin, first = at; at < scatter->end_bin; at++) {
        if (!bins[at].is_used)
            first = at + 1;
        else if (at + 1 == scatter->end_bin || !bins[at + 1].is_used)
            draw_run(scatter, &bins[first], &bins[at]);
        bins[at].is_used = false;
    }
    scatter->first_bin = scatter->end_bin = 0;
}

void scatter_add(struct scatter *scatter, struct point point)
{
    /* Cells merge their own dots. */
    if (easel_has_cells(scatter->easel) || scatter->count <= MOST_UNTHINNED) {
        draw_mark(scatter, point);
        return;
    }
    const double radius = scatter->mark.radius;
    const double height = fmax(BIN_HEIGHT * radius, box_height(scatter->area) / SCATTER_BINS);
    const int at = clamp_int((int)((point.y - scatter->area.top) / height), 0, SCATTER_BINS - 1);
    if (scatter->end_bin == 0 || point.x >= scatter->column_start + COLUMN_WIDTH * radius) {
        scatter_flush(scatter);
        scatter->column_start = point.x;
        scatter->first_bin = at;
    }
    scatter->latest_x = point.x;
    scatter->first_bin = min_int(scatter->first_bin, at);
    scatter->end_bin = max_int(scatter->end_bin, at + 1);
    struct scatter_bin *bin = &scatter->bins[at];
    if (!bin->is_used)
        *bin = (struct scatter_bin){true, point, point};
    else if (point.y < bin->highest.y)
        bin->highest = point;
    else if (point.y > bin->lowest.y)
        bin->lowest = point;
}
