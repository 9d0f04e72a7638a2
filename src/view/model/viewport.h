/* Which part of a slice a window of cells shows, and at what scale. A spot is a place in the
 * window, in columns and rows. A cell is taken to be twice as tall as it is wide. */
#ifndef CHOMP3_VIEW_MODEL_VIEWPORT_H
#define CHOMP3_VIEW_MODEL_VIEWPORT_H

#include "gfx/rect.h"
#include "view/model/projection.h"
#include "view/model/view_spec.h"

/* A dot on the line between two cells belongs to the later one, whatever the rounding. */
#define SPOT_NUDGE 1e-6

/* Plain data, which may be copied. The window includes the room for the axes. */
struct viewport {
    struct slice slice;
    int columns, rows;
    double scale;      /* columns from a dot to its neighbour: 2 is 100% */
    struct dot anchor; /* as in struct projection */
    struct point anchor_spot;
    bool in_pixels; /* dots may then be of any size, so a fitted sheet fills the window */
};

/* As `spec` asks: fitted to the window, or at its span and centre. */
struct viewport viewport_for(const struct view_spec *spec, int columns, int rows, bool in_pixels);

static inline struct viewport viewport_of(const struct view_spec *spec, int columns, int rows)
{
    return viewport_for(spec, columns, rows, false);
}

/* Sets the span and centre with which viewport_of() gives this view back, to the nearest dot. */
void viewport_describe(const struct viewport *viewport, struct view_spec *spec);

bool viewport_equal(const struct viewport *a, const struct viewport *b);

/* In columns and rows. */
static inline struct projection viewport_projection(const struct viewport *viewport)
{
    return (struct projection){viewport->slice,       viewport->anchor,
                               viewport->anchor_spot, viewport->scale,
                               viewport->scale / 2,   {0, 0, viewport->columns, viewport->rows}};
}

/* The middle of a dot, which may be far outside the window. */
struct point viewport_locate(const struct viewport *viewport, struct dot dot);

/* The cells that a dot takes: its tile, or the one cell that holds its middle. */
struct rect viewport_tile(const struct viewport *viewport, struct dot dot);

/* The dots from one column to the next, rounded up. */
int64_t viewport_stride(const struct viewport *viewport);

/* The nearest dot of the slice. False if the spot is off the sheet, though `dot` is still set. */
bool viewport_dot_at(const struct viewport *viewport, struct point spot, struct dot *dot);

/* The dot of row `y` that is nearest to a place across the window. */
struct dot viewport_dot_in_row(const struct viewport *viewport, double x, int64_t y);

/* Holds every dot in the window, and few others. */
struct dot_range viewport_range(const struct viewport *viewport);

/* The window less the bottom row, and less the left gutter where an axis needs one. */
struct rect viewport_body(const struct viewport *viewport);

/* Each change below keeps some of the sheet in the window. */

/* Keeps the scale, and the dot in the middle. */
void viewport_resize(struct viewport *viewport, int columns, int rows);

/* Moves the picture right and down. */
void viewport_pan(struct viewport *viewport, int columns, int rows);

/* Keeps the scale, and shows `slice` with `dot` at `spot`, or as near as whole cells allow. */
void viewport_hold(struct viewport *viewport, struct slice slice, struct dot dot,
                   struct point spot);

/* Pans if need be, so that the dot is clear of the edges and the axes. True if it moved. */
bool viewport_follow(struct viewport *viewport, struct dot dot);

/* The zoom ladder runs from the whole sheet, or a little less, up to 400%. */

#define SCALE_LARGE_TILES 8.0 /* 400% */
#define SCALE_TILES 4.0       /* 200% */
#define SCALE_GLYPHS 2.0      /* 100%: from here up, every dot is in the middle of a cell */

/* One rung in (`step` +1) or out (-1), while `about` keeps its place. False at the end. */
bool viewport_zoom(struct viewport *viewport, int step, struct dot about);

/* Where the scale is on the ladder, from 0 to 1, and going to the rung nearest such a place. */
double viewport_ladder_place(const struct viewport *viewport);
void viewport_zoom_to_place(struct viewport *viewport, double place, struct dot about);

#endif
