#include "view/model/viewport.h"

#include "view/model/axis.h"

/* Beside a fitted triangle, for the pointer's brackets and the lowest ticks. */
enum { SIDE_MARGIN = 3 };

/* In pixels: the greatest scale, and the rows kept free for the pointer above the top dot. */
#define LARGEST_PIXEL_SCALE 16.0
#define ROOM_OVER_DOTS 0.2
#define ROOM_OVER_SPECKS 0.7

/* In cells, beyond any window. An anchor so far off is replaced by a nearer one. */
#define FAR_AWAY 100000.0

struct point viewport_locate(const struct viewport *viewport, struct dot dot)
{
    const struct projection projection = viewport_projection(viewport);
    return projection_locate(&projection, dot);
}

static int cell_of(double place)
{
    return (int)floor(fmax(-FAR_AWAY, fmin(place + SPOT_NUDGE, FAR_AWAY)));
}

struct rect viewport_tile(const struct viewport *viewport, struct dot dot)
{
    const struct point spot = viewport_locate(viewport, dot);
    const int width = max_int((int)viewport->scale - 1, 1);
    const int height = max_int((int)viewport->scale / 2 - 1, 1);
    return (struct rect){cell_of(spot.x) - width / 2, cell_of(spot.y) - height / 2, width, height};
}

int64_t viewport_stride(const struct viewport *viewport)
{
    return (int64_t)ceil((1 - SPOT_NUDGE) / viewport->scale);
}

bool viewport_dot_at(const struct viewport *viewport, struct point spot, struct dot *dot)
{
    const struct projection projection = viewport_projection(viewport);
    const int64_t y = projection_y_at(&projection, spot.y);
    const int64_t row = clamp_i64(y, 0, slice_last(viewport->slice));
    const struct dot nearest = {projection_x_at(&projection, spot.x, row), y};
    *dot = slice_clamp(viewport->slice, nearest);
    return dot_equal(*dot, nearest);
}

struct dot viewport_dot_in_row(const struct viewport *viewport, double x, int64_t y)
{
    const struct projection projection = viewport_projection(viewport);
    return slice_clamp(viewport->slice, (struct dot){projection_x_at(&projection, x, y), y});
}

struct dot_range viewport_range(const struct viewport *viewport)
{
    const struct projection projection = viewport_projection(viewport);
    const int64_t last = slice_last(viewport->slice);
    const int64_t bottom = clamp_i64(projection_y_at(&projection, viewport->rows), 0, last);
    const int64_t top = clamp_i64(projection_y_at(&projection, 0), 0, last);
    const struct dot left = {projection_x_at(&projection, 0, top), bottom};
    return (struct dot_range){slice_clamp(viewport->slice, left),
                              {viewport_dot_in_row(viewport, viewport->columns, bottom).x, top}};
}

/* Room for the greatest tick, or for the name of the axis, and a space. */
static int gutter_columns(int64_t top)
{
    return max_int(tick_columns(top), 3) + 1;
}

/* The ticks of k stand beside the right edge, as long as most of that is in sight. */
static bool needs_gutter(const struct viewport *viewport, struct dot_range range)
{
    if (!slice_is_triangle(viewport->slice))
        return true;
    const int64_t k = range.low.y + (range.high.y - range.low.y + 1) / 2;
    const struct point edge = viewport_locate(viewport, slice_row_end(viewport->slice, k, 1));
    return edge.x + viewport->scale / 2 + tick_columns(k) + 1 > viewport->columns;
}

struct rect viewport_body(const struct viewport *viewport)
{
    const struct dot_range range = viewport_range(viewport);
    int gutter = needs_gutter(viewport, range) ? gutter_columns(range.high.y) : 0;
    /* In a tiny window the sheet comes before its axes. */
    if (3 * gutter > viewport->columns)
        gutter = 0;
    return (struct rect){gutter, 0, viewport->columns - gutter, max_int(viewport->rows - 1, 1)};
}

bool viewport_equal(const struct viewport *a, const struct viewport *b)
{
    return slice_equal(a->slice, b->slice) && a->columns == b->columns && a->rows == b->rows &&
           a->scale == b->scale && a->in_pixels == b->in_pixels &&
           dot_equal(a->anchor, b->anchor) && a->anchor_spot.x == b->anchor_spot.x &&
           a->anchor_spot.y == b->anchor_spot.y;
}

static void put_dot(struct viewport *viewport, struct dot dot, struct point spot)
{
    if (viewport->scale >= SCALE_GLYPHS && !viewport->in_pixels)
        spot = (struct point){floor(spot.x) + 0.5, floor(spot.y) + 0.5};
    viewport->anchor = dot;
    viewport->anchor_spot = spot;
}

/* The middle of a cell, so that a dot put there is found there again. */
static struct point middle(const struct viewport *viewport)
{
    return (struct point){floor(viewport->columns / 2.0) + 0.5,
                          floor(max_int(viewport->rows - 1, 0) / 2.0) + 0.5};
}

static struct dot middle_dot(const struct viewport *viewport)
{
    struct dot dot;
    viewport_dot_at(viewport, middle(viewport), &dot);
    return dot;
}

/* The ladder: 400%, 200%, 100%, 50%, and from there two rungs to a halving. */

enum { RUNG_HALF_BLOCKS = 3 };

static double rung_scale(int rung)
{
    if (rung <= RUNG_HALF_BLOCKS)
        return SCALE_LARGE_TILES / (1 << rung);
    return exp2((RUNG_HALF_BLOCKS - rung) / 2.0);
}

/* Between two whole numbers for a scale between two rungs. */
static double rung_of(double scale)
{
    const double rung = RUNG_HALF_BLOCKS - log2(scale) * (scale < 1 ? 2 : 1);
    return fabs(rung - round(rung)) < 1e-6 ? round(rung) : rung;
}

/* The columns beside a fitted sheet. A tall window shows more of a k sheet, and so longer ticks. */
static int fitted_margins(const struct viewport *viewport)
{
    if (slice_is_triangle(viewport->slice))
        return 2 * SIDE_MARGIN;
    const double heights = 2 + 4.0 * viewport->rows / max_int(viewport->columns, 1);
    return gutter_columns(whole_dots(heights * (double)slice_extent(viewport->slice) + 0.5)) + 2;
}

static double fitted_scale(const struct viewport *viewport)
{
    const int64_t extent = slice_extent(viewport->slice);
    const double columns = max_int(viewport->columns - fitted_margins(viewport), 1);
    const double rows = max_int(viewport->rows - 1, 1);
    const double dots = (double)extent + 1;
    if (viewport->in_pixels) {
        /* Where each dot can have a cell, it keeps it, or the mouse could not reach them all. */
        if (fmin(columns, 2 * rows) >= SCALE_GLYPHS * dots)
            return fmax(SCALE_GLYPHS, fmin(fmin(columns, 2 * (rows - ROOM_OVER_DOTS)) / dots,
                                           LARGEST_PIXEL_SCALE));
        return fmin(columns, 2 * (rows - ROOM_OVER_SPECKS)) / dots;
    }
    for (int rung = 0; rung < RUNG_HALF_BLOCKS; rung++) {
        /* The gap after the last tile needs no room. */
        const double scale = rung_scale(rung);
        if (dots * scale - 1 <= columns && dots * scale / 2 - (scale > SCALE_GLYPHS) <= rows)
            return scale;
    }
    return fmin(columns, 2 * rows) / dots;
}

static int last_rung(const struct viewport *viewport)
{
    return max_int((int)floor(rung_of(fitted_scale(viewport))) + 1, 1);
}

static void fit(struct viewport *viewport)
{
    const double scale = viewport->scale = fitted_scale(viewport);
    const int64_t extent = slice_extent(viewport->slice);
    const double rows = max_int(viewport->rows - 1, 1);
    if (!slice_is_triangle(viewport->slice)) {
        const double clearance = scale >= SCALE_LARGE_TILES ? 1.5 : fmin(scale / 4, 0.5);
        put_dot(viewport, (struct dot){0, 0}, (struct point){0, rows - clearance});
        if (viewport->in_pixels)
            viewport->anchor_spot.y = rows - fmax(scale / 4, fmin(rows / 2, ROOM_OVER_DOTS));
        viewport->anchor_spot.x =
            viewport_body(viewport).x + (scale >= SCALE_GLYPHS ? scale / 2 + 0.5 : 1 + scale / 2);
        return;
    }
    const double height = (double)extent * scale / 2;
    struct point apex = {floor(viewport->columns / 2.0), (rows - height) / 2};
    /* Half blocks start at the top of a cell, which makes the tip sharp. */
    if (scale < SCALE_GLYPHS)
        apex.y = floor(apex.y - scale / 4 + 1e-6) + scale / 4;
    put_dot(viewport, (struct dot){0, extent}, apex);
    if (viewport->in_pixels) {
        const double spare = rows - height - scale / 2;
        viewport->anchor_spot.y = fmax(spare / 2, fmin(spare, ROOM_OVER_SPECKS)) + scale / 4;
    }
}

static int64_t span_at(const struct viewport *viewport, double scale)
{
    return max_i64((int64_t)fmin(viewport->columns / scale + 1e-6, (double)NUMBER_MAX), 1);
}

/* The greatest scale that shows so many dots. A rung or the fitted scale is taken instead if it
 * shows the same number. */
static double scale_of_span(const struct viewport *viewport, int64_t span)
{
    const double fitted = fitted_scale(viewport);
    if (viewport->in_pixels && span_at(viewport, fitted) == span)
        return fitted;
    const double exact =
        fmin((double)max_int(viewport->columns, 1) / (double)span, SCALE_LARGE_TILES);
    const double rung = rung_scale((int)ceil(rung_of(exact)));
    if (exact >= SCALE_GLYPHS || span_at(viewport, rung) == span)
        return rung;
    return span_at(viewport, fitted) == span ? fitted : exact;
}

struct viewport viewport_for(const struct view_spec *spec, int columns, int rows, bool in_pixels)
{
    struct viewport viewport = {
        .slice = spec->slice, .columns = columns, .rows = rows, .in_pixels = in_pixels};
    if (spec->span == 0) {
        fit(&viewport);
    } else {
        viewport.scale = scale_of_span(&viewport, spec->span);
        put_dot(&viewport, slice_dot(spec->slice, spec->center), middle(&viewport));
    }
    return viewport;
}

void viewport_describe(const struct viewport *viewport, struct view_spec *spec)
{
    spec->span = span_at(viewport, viewport->scale);
    spec->center = slice_position(viewport->slice, middle_dot(viewport));
}

/* The whole cells by which `at` must move to lie from `low` to `high`. If those are less than a
 * cell apart, it goes to the cell between them. */
static double shift_into(double at, double low, double high)
{
    if (high - low < 1) {
        low = floor((low + high) / 2);
        high = low + 1;
    }
    if (at < low)
        return ceil(low - at);
    return at >= high ? -floor(at - high) - 1 : 0;
}

/* What brings a spot into the body, with room for a tile and the pointer's brackets. */
static struct point shift_into_body(const struct viewport *viewport, struct point spot)
{
    const struct rect body = viewport_body(viewport);
    const double beside = fmax(floor(fmin(viewport->scale, SCALE_LARGE_TILES) / 2), 1);
    const double above = viewport->scale >= SCALE_LARGE_TILES;
    return (struct point){shift_into(spot.x, body.x + beside, body.x + body.width - beside),
                          shift_into(spot.y, above, body.height - above)};
}

static double shift_length(struct point shift)
{
    return fabs(shift.x) + 2 * fabs(shift.y);
}

bool viewport_follow(struct viewport *viewport, struct dot dot)
{
    bool moved = false;
    /* The first move may bring up the gutter, or widen it. */
    for (int attempt = 0; attempt < 2; attempt++) {
        const struct point spot = viewport_locate(viewport, dot);
        const struct point shift = shift_into_body(viewport, spot);
        if (shift_length(shift) == 0)
            break;
        /* A step scrolls the view; a jump centres it. */
        const bool jump = fabs(shift.x) > fmax(viewport->columns / 4.0, 2 * viewport->scale) ||
                          fabs(shift.y) > fmax(viewport->rows / 4.0, viewport->scale);
        put_dot(viewport, dot,
                jump ? middle(viewport) : (struct point){spot.x + shift.x, spot.y + shift.y});
        moved = true;
    }
    return moved;
}

/* If no dot is in sight, moves the picture just enough to show one. */
static void keep_in_sight(struct viewport *viewport)
{
    struct dot best = viewport->anchor;
    struct point least = shift_into_body(viewport, viewport->anchor_spot);
    for (int row = 0; row < viewport->rows && shift_length(least) > 0; row++) {
        struct dot dot;
        viewport_dot_at(viewport, (struct point){middle(viewport).x, row + 0.5}, &dot);
        const struct point shift = shift_into_body(viewport, viewport_locate(viewport, dot));
        if (shift_length(shift) < shift_length(least)) {
            best = dot;
            least = shift;
        }
    }
    const struct point spot = viewport_locate(viewport, best);
    if (shift_length(least) > 0 || shift_length(viewport->anchor_spot) > FAR_AWAY)
        put_dot(viewport, best, (struct point){spot.x + least.x, spot.y + least.y});
}

void viewport_resize(struct viewport *viewport, int columns, int rows)
{
    const struct point before = middle(viewport);
    viewport->columns = columns;
    viewport->rows = rows;
    const struct point after = middle(viewport);
    viewport_pan(viewport, (int)(after.x - before.x), (int)(after.y - before.y));
}

void viewport_pan(struct viewport *viewport, int columns, int rows)
{
    viewport->anchor_spot.x += columns;
    viewport->anchor_spot.y += rows;
    keep_in_sight(viewport);
}

void viewport_hold(struct viewport *viewport, struct slice slice, struct dot dot, struct point spot)
{
    viewport->slice = slice;
    /* A spot far outside the window is no longer exact. */
    put_dot(viewport, dot, shift_length(spot) > FAR_AWAY ? middle(viewport) : spot);
    keep_in_sight(viewport);
}

static void zoom_to_rung(struct viewport *viewport, int rung, struct dot about)
{
    const struct point spot = viewport_locate(viewport, about);
    viewport->scale = rung_scale(rung);
    viewport_hold(viewport, viewport->slice, about, spot);
}

bool viewport_zoom(struct viewport *viewport, int step, struct dot about)
{
    const double now = rung_of(viewport->scale);
    const int rung = step > 0 ? (int)ceil(now) - 1 : max_int((int)floor(now) + 1, 0);
    if (step > 0 ? rung < 0 : rung > last_rung(viewport))
        return false;
    zoom_to_rung(viewport, rung, about);
    return true;
}

double viewport_ladder_place(const struct viewport *viewport)
{
    return fmax(0, fmin(1, 1 - rung_of(viewport->scale) / last_rung(viewport)));
}

void viewport_zoom_to_place(struct viewport *viewport, double place, struct dot about)
{
    const int last = last_rung(viewport);
    zoom_to_rung(viewport, clamp_int((int)lround((1 - place) * last), 0, last), about);
}
