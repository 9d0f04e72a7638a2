#include "view/cells/axes.h"

#include <math.h>

#include "view/model/ticks.h"

/* The least rows from one tick to the next; along the bottom, twice as many columns. */
enum { TICK_ROWS = 4 };

struct axes {
    const struct plate *plate;
    const struct viewport *viewport;
    struct labels *labels;
    struct dot_range range;
    struct style tick, name;
    bool triangle;
};

static int row_of(const struct viewport *viewport, int64_t y)
{
    const struct rect tile = viewport_tile(viewport, (struct dot){viewport->anchor.x, y});
    return tile.y + tile.height / 2;
}

static int64_t row_step(const struct axes *axes)
{
    return tick_step(2 * TICK_ROWS / axes->viewport->scale);
}

static bool write_at(const struct axes *axes, int x, int y, struct style style, const char *text)
{
    return labels_write_if_clear(axes->labels, axes->plate, x, y, style, text);
}

static int gutter_x(const struct plate *plate, const char *text)
{
    return plate->body.x - 1 - text_columns(text);
}

static void write_gutter(const struct axes *axes)
{
    const struct viewport *viewport = axes->viewport;
    const char *name = axes->triangle ? "k ↑" : "i ↑";
    write_at(axes, gutter_x(axes->plate, name), 0, axes->name, name);
    const int64_t step = viewport->scale >= SCALE_TILES ? 1 : row_step(axes);
    for (int64_t y = tick_first(axes->range.low.y, step); y <= axes->range.high.y; y += step) {
        const struct short_text label = tick_label(y);
        const int row = row_of(viewport, y);
        if (row < axes->plate->body.height)
            write_at(axes, gutter_x(axes->plate, label.text), row, axes->tick, label.text);
    }
}

/* Beside row k of the triangle, on the left (`side` -1) or the right. */
static bool write_beside(const struct axes *axes, int64_t k, int side, int gap, struct style style,
                         const char *text)
{
    const struct dot end = {side < 0 ? 0 : axes->viewport->slice.index - k, k};
    return labels_write_beside(axes->labels, axes->plate, end, side, gap, style, text);
}

/* Half way up what is in sight, and outside the ticks if there is room. */
static void write_edge_name(const struct axes *axes, int side, const char *name)
{
    const int64_t low = axes->range.low.y;
    const int64_t high = axes->range.high.y;
    const int64_t step = (int64_t)ceil(2 / axes->viewport->scale);
    const int gaps[] = {tick_columns(axes->viewport->slice.index) + 4, 1};
    for (size_t at = 0; at < COUNT_OF(gaps); at++)
        for (int64_t k = low + (high - low + 1) / 2; k <= high; k += step)
            if (write_beside(axes, k, side, gaps[at], axes->name, name))
                return;
}

static void write_edge(const struct axes *axes, int side)
{
    const int64_t n = axes->viewport->slice.index;
    const int64_t step = row_step(axes);
    /* On the left edge j is n - k. The corners are kept clear, as two axes meet at each. */
    const int64_t clear = (int64_t)ceil(2 / axes->viewport->scale);
    const int64_t low = max_i64(side < 0 ? n - axes->range.high.y : axes->range.low.y, clear);
    const int64_t high = min_i64(side < 0 ? n - axes->range.low.y : axes->range.high.y, n - clear);
    for (int64_t value = tick_first(low, step); value <= high; value += step)
        write_beside(axes, side < 0 ? n - value : value, side, 1, axes->tick,
                     tick_label(value).text);
    write_edge_name(axes, side, side < 0 ? "j ↙" : "↖ k");
}

/* The ticks are those of the lowest row of dots in sight. */
static void write_bottom(const struct axes *axes)
{
    const struct viewport *viewport = axes->viewport;
    const struct rect body = axes->plate->body;
    struct dot lowest;
    viewport_dot_at(viewport, (struct spot){0, body.height - fmin(viewport->scale / 4, 0.5)},
                    &lowest);
    if (row_of(viewport, lowest.y) >= body.height)
        lowest.y = slice_clamp(viewport->slice, (struct dot){0, lowest.y + 1}).y;
    const struct rect tile = viewport_tile(viewport, lowest);
    /* In pixels, a dot reaches into the gap under its tile. */
    const int under = tile.y + tile.height + (viewport->scale >= SCALE_TILES);
    const int row = lowest.y == 0 ? min_int(under, body.height) : body.height;

    const char *name = axes->triangle ? "i →" : "j →";
    const int64_t low = viewport_dot_in_row(viewport, 0, lowest.y).x;
    const int64_t high = viewport_dot_in_row(viewport, viewport->columns, lowest.y).x;
    const int64_t step =
        tick_step(max_int(2 * TICK_ROWS, tick_columns(high) + 3) / viewport->scale);
    bool named = body.x > 0 && axes->triangle &&
                 write_at(axes, gutter_x(axes->plate, name), row, axes->name, name);
    if (!axes->triangle)
        named = write_at(axes, viewport->columns - text_columns(name), row, axes->name, name);
    for (int64_t x = tick_first(low, step); x <= high; x += step) {
        const struct short_text label = tick_label(x);
        const struct rect above = viewport_tile(viewport, (struct dot){x, lowest.y});
        const int middle = above.x + above.width / 2;
        if (middle >= body.x)
            write_at(axes, middle - (text_columns(label.text) - 1) / 2, row, axes->tick,
                     label.text);
    }
    /* Past the end of the row, or else in the last gap between ticks. */
    const struct rect last = viewport_tile(viewport, (struct dot){high, lowest.y});
    for (int x = min_int(last.x + last.width + 3, viewport->columns); x >= 0 && !named; x--)
        named = write_at(axes, x, row, axes->name, name);
}

void axes_write(const struct plate *plate, struct labels *labels)
{
    const struct scene *scene = &plate->scene;
    const struct axes axes = {plate,
                              &scene->viewport,
                              labels,
                              viewport_range(&scene->viewport),
                              theme_style(&scene->theme, ROLE_LABEL),
                              theme_strong(&scene->theme, ROLE_TEXT),
                              scene->viewport.slice.kind == SLICE_LEVEL};
    write_bottom(&axes);
    if (plate->body.x > 0)
        write_gutter(&axes);
    else if (axes.triangle)
        write_edge(&axes, 1);
    if (axes.triangle)
        write_edge(&axes, -1);
}

void axes_draw_pointer(const struct plate *plate, struct dot pointer, struct pane pane)
{
    const struct scene *scene = &plate->scene;
    const int row = row_of(&scene->viewport, pointer.y);
    if (plate->body.x == 0 || row < 1 || row >= plate->body.height)
        return;
    const struct style style = theme_strong(&scene->theme, ROLE_VALUE);
    const struct short_text label = tick_label(pointer.y);
    pane_fill(pane, (struct rect){0, row, plate->body.x, 1}, ' ', style);
    pane_text(pane, gutter_x(plate, label.text), row, style, label.text);
}
