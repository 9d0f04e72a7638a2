#include "view/cells/cell_axes.h"

#include <stdio.h>

#include "view/model/axis.h"

/* The least rows from one tick to the next; along the bottom, twice as many columns. */
enum { TICK_ROWS = 4 };

struct cell_axes {
    struct labels *labels;
    const struct viewport *viewport;
    struct rect body;
    struct dot_range range;
    struct style tick, name;
};

static int row_of(const struct viewport *viewport, int64_t y)
{
    const struct rect tile = viewport_tile(viewport, (struct dot){viewport->anchor.x, y});
    return tile.y + tile.height / 2;
}

static struct short_text joined(const char *left, const char *right)
{
    struct short_text both;
    snprintf(both.text, sizeof both.text, "%s %s", left, right);
    return both;
}

static bool write_in_gutter(const struct cell_axes *axes, int row, struct style style,
                            const char *text)
{
    return labels_write_if_clear(axes->labels, axes->body.x - 1 - text_columns(text), row, style,
                                 text);
}

static void write_gutter(const struct cell_axes *axes)
{
    const struct viewport *viewport = axes->viewport;
    write_in_gutter(axes, 0, axes->name, joined(slice_words(viewport->slice)->axes[1], "↑").text);
    const struct ticks ticks =
        ticks_within(axes->range.low.y, axes->range.high.y,
                     viewport->scale >= SCALE_TILES ? 1 : 2 * TICK_ROWS / viewport->scale);
    for (int64_t y = ticks.first; y <= ticks.last; y += ticks.step)
        if (row_of(viewport, y) < axes->body.height)
            write_in_gutter(axes, row_of(viewport, y), axes->tick, tick_label(y).text);
}

/* The left (`side` -1) or right edge of a triangle. */
static void write_edge(const struct cell_axes *axes, int side, const char *name)
{
    const int64_t n = axes->viewport->slice.index, low = axes->range.low.y,
                  high = axes->range.high.y;
    const int64_t a_row = (int64_t)ceil(2 / axes->viewport->scale);
    /* The left edge shows n - y. The corners are kept clear, as two axes meet at each. */
    const struct ticks ticks = ticks_within(max_i64(side < 0 ? n - high : low, a_row),
                                            min_i64(side < 0 ? n - low : high, n - a_row),
                                            2 * TICK_ROWS / axes->viewport->scale);
    /* Beside bare numbers, a tick would be taken for one more. */
    const struct scene *scene = &axes->labels->dots->scene;
    const bool has_ticks = !mode_has_numbers(scene->mode) || theme_has_patches(&scene->theme) ||
                           axes->viewport->scale < SCALE_TILES || axes->viewport->in_pixels;
    for (int64_t value = ticks.first; has_ticks && value <= ticks.last; value += ticks.step)
        labels_write_beside(axes->labels, side < 0 ? n - value : value, side, 1, axes->tick,
                            tick_label(value).text);

    /* The name goes half way up what is in sight, and outside the ticks if there is room. */
    const int gaps[] = {tick_columns(n) + 4, 1};
    for (size_t at = 0; at < COUNT_OF(gaps); at++)
        for (int64_t y = low + (high - low + 1) / 2; y <= high; y += a_row)
            if (labels_write_beside(axes->labels, y, side, gaps[at], axes->name, name))
                return;
}

/* The ticks are those of the lowest row of dots in sight. */
static void write_bottom(const struct cell_axes *axes)
{
    const struct viewport *viewport = axes->viewport;
    const struct rect body = axes->body;
    struct dot lowest;
    viewport_dot_at(viewport, (struct point){0, body.height - fmin(viewport->scale / 4, 0.5)},
                    &lowest);
    if (row_of(viewport, lowest.y) >= body.height)
        lowest.y = min_i64(lowest.y + 1, slice_last(viewport->slice));
    const struct rect tile = viewport_tile(viewport, lowest);
    const int under =
        viewport->in_pixels
            ? (int)ceil(fmin(viewport_locate(viewport, lowest).y + viewport->scale / 4 - SPOT_NUDGE,
                             body.height))
            : tile.y + tile.height + (viewport->scale >= SCALE_TILES);
    const int row = lowest.y == 0 ? min_int(under, body.height) : body.height;

    const struct short_text name = joined(slice_words(viewport->slice)->axes[0], "→");
    bool named =
        slice_is_triangle(viewport->slice)
            ? body.x > 0 && write_in_gutter(axes, row, axes->name, name.text)
            : labels_write_if_clear(axes->labels, viewport->columns - text_columns(name.text), row,
                                    axes->name, name.text);
    const int64_t high = viewport_dot_in_row(viewport, viewport->columns, lowest.y).x;
    const struct ticks ticks =
        ticks_within(viewport_dot_in_row(viewport, 0, lowest.y).x, high,
                     max_int(2 * TICK_ROWS, tick_columns(high) + 3) / viewport->scale);
    for (int64_t x = ticks.first; x <= ticks.last; x += ticks.step) {
        const struct short_text label = tick_label(x);
        const struct rect above = viewport_tile(viewport, (struct dot){x, lowest.y});
        const int middle = above.x + above.width / 2;
        if (middle >= body.x)
            labels_write_if_clear(axes->labels, middle - (text_columns(label.text) - 1) / 2, row,
                                  axes->tick, label.text);
    }
    /* Past the end of the row, or else before its start: between two ticks it would read as one. */
    const struct rect last = viewport_tile(viewport, (struct dot){high, lowest.y});
    const struct rect first = viewport_tile(viewport, (struct dot){0, lowest.y});
    const int width = text_columns(name.text);
    for (int x = min_int(last.x + last.width + 3, viewport->columns - width); x >= last.x && !named;
         x--)
        named = labels_write_if_clear(axes->labels, x, row, axes->name, name.text);
    for (int x = min_int(first.x - 1, viewport->columns) - width; x >= 0 && !named; x--)
        named = labels_write_if_clear(axes->labels, x, row, axes->name, name.text);
    /* With no space in it, it fits the last two columns, if need be in place of a tick. */
    struct short_text tight;
    snprintf(tight.text, sizeof tight.text, "%s→", slice_words(viewport->slice)->axes[0]);
    if (!named && body.x == 0)
        labels_write_over(axes->labels, viewport->columns - text_columns(tight.text), row,
                          axes->name, tight.text);
}

void cell_axes_write(struct labels *labels)
{
    const struct scene *scene = &labels->dots->scene;
    const struct slice slice = scene->viewport.slice;
    const struct cell_axes axes = {labels,
                                   &scene->viewport,
                                   labels->dots->body,
                                   viewport_range(&scene->viewport),
                                   .tick = theme_style(&scene->theme, ROLE_LABEL),
                                   .name = theme_strong(&scene->theme, ROLE_TEXT)};
    write_bottom(&axes);
    if (axes.body.x > 0)
        write_gutter(&axes);
    else if (slice_is_triangle(slice))
        write_edge(&axes, 1, joined("↖", slice_words(slice)->axes[1]).text);
    if (slice_is_triangle(slice))
        write_edge(&axes, -1, joined(slice_words(slice)->axes[2], "↙").text);
}

void cell_axes_draw_pointer(const struct dot_cells *dots, struct dot pointer, struct pane pane)
{
    const int row = row_of(&dots->scene.viewport, pointer.y);
    if (dots->body.x > 0 && row >= 1 && row < dots->body.height) {
        const struct short_text label = tick_label(pointer.y);
        const struct style style = theme_strong(&dots->scene.theme, ROLE_VALUE);
        pane_fill(pane, (struct rect){0, row, dots->body.x, 1}, ' ', style);
        pane_text(pane, dots->body.x - 1 - text_columns(label.text), row, style, label.text);
    }
}
