#include "io/figure/figure_axes.h"

#include "view/model/axis.h"

/* In the order of slice_words(). */
enum { AXIS_X, AXIS_Y, AXIS_THIRD, MAX_AXES };

static double offset_along(const struct projection *projection, int which, struct point point)
{
    const struct offset offset = projection_offset_at(projection, point);
    return (double[]){offset.x, offset.y, -offset.x - offset.y}[which];
}

static struct axis axis_of(const struct projection *projection, int which, struct point from,
                           struct point to, struct point outward)
{
    const struct slice slice = projection->slice;
    const struct dot anchor = projection->anchor;
    const int64_t bases[] = {anchor.x, anchor.y, slice.index - anchor.x - anchor.y};
    return (struct axis){slice_words(slice)->axes[which],
                         from,
                         to,
                         outward,
                         offset_along(projection, which, from),
                         offset_along(projection, which, to),
                         .arrow = true,
                         .base = bases[which],
                         .count = slice_last(slice) + 1};
}

static size_t find_axes(const struct figure_layout *layout, struct axis axes[MAX_AXES])
{
    const struct projection *projection = &layout->plot.projection;
    const struct box box = projection->window;
    const struct point bottom_left = {box.left, box.bottom}, bottom_right = {box.right, box.bottom};
    const struct point top_left = {box.left, box.top};
    if (!slice_is_triangle(projection->slice)) {
        axes[0] = axis_of(projection, AXIS_X, bottom_left, bottom_right, (struct point){0, 1});
        axes[1] = axis_of(projection, AXIS_Y, bottom_left, top_left, (struct point){-1, 0});
        return 2;
    }
    const struct point top = {layout->framed ? box.right : box_centre(box).x, box.top};
    axes[0] = axis_of(projection, AXIS_X, bottom_left, bottom_right, (struct point){-0.5, SINE_60});
    axes[1] = axis_of(projection, AXIS_Y, bottom_right, top, (struct point){1, 0});
    axes[2] = axis_of(projection, AXIS_THIRD, top, layout->framed ? top_left : bottom_left,
                      (struct point){-0.5, -SINE_60});
    return 3;
}

void figure_draw_grid(const struct figure_layout *layout)
{
    const struct box window = layout->plot.projection.window;
    struct axis axes[MAX_AXES];
    size_t count = find_axes(layout, axes);
    /* From frame to frame j moves, and its lines would flicker. */
    if (layout->figure->series && !layout->figure->series->are_panels)
        count = AXIS_THIRD;
    struct stroke stroke = drawing_stroke(&layout->drawing, ROLE_UNMARKED);
    stroke.width *= 0.7;
    for (const struct axis *axis = axes; axis < axes + count; axis++) {
        const struct ticks ticks = axis_ticks(&layout->drawing, axis);
        for (int64_t value = ticks.first; value <= ticks.last; value += ticks.step) {
            const struct point place = axis_locate(axis, (double)(value - axis->base));
            /* A triangle's lines end on its next side, and a frame cuts them off. */
            const double length = layout->framed ? 2 * (box_width(window) + box_height(window))
                                                 : point_distance(place, axis->to);
            easel_line(layout->drawing.easel, place, point_along(place, axis->outward, -length),
                       stroke);
        }
    }
}

/* It is cut off a little outside the window. */
static void draw_outline(const struct figure_layout *layout)
{
    const struct projection *projection = &layout->plot.projection;
    const struct box limit = box_grown(projection->window, layout->drawing.em);
    const struct dot apex = {0, slice_last(projection->slice)};
    const double base = projection_locate(projection, (struct dot){0, 0}).y + layout->padding;
    const double top = projection_locate(projection, apex).y - 2 * layout->padding;
    const bool triangle = slice_is_triangle(projection->slice);
    const double heights[] = {fmin(base, limit.bottom),
                              triangle ? fmax(top, limit.top) : limit.top};
    /* A side that is further out than this cannot slant into the window. */
    const struct box far = box_grown(limit, box_height(limit));
    const double widening = layout->padding / (triangle ? SINE_60 : 1) - projection->across / 2;
    struct point corners[4];
    for (size_t at = 0; at < COUNT_OF(heights); at++) {
        const struct stretch stretch = projection_stretch(projection, heights[at]);
        corners[at] = (struct point){fmax(stretch.left - widening, far.left), heights[at]};
        corners[3 - at] = (struct point){fmin(stretch.right + widening, far.right), heights[at]};
    }
    easel_polygon(layout->drawing.easel, corners, COUNT_OF(corners),
                  drawing_stroke(&layout->drawing, ROLE_FRAME));
}

static void draw_triangle(const struct figure_layout *layout)
{
    const struct box box = layout->plot.projection.window;
    const struct point corners[] = {
        {box.left, box.bottom}, {box.right, box.bottom}, {box_centre(box).x, box.top}};
    easel_polygon(layout->drawing.easel, corners, COUNT_OF(corners),
                  drawing_stroke(&layout->drawing, ROLE_LABEL));
}

/* Round the dots of a cropped triangle: a parallelogram, whose foot the base may cut off. */
static void draw_crop(const struct figure_layout *layout)
{
    const struct projection *projection = &layout->plot.projection;
    const struct position_bounds bounds = focus_bounds(&layout->plot.focus, projection->slice);
    const double margin = layout->padding / projection->up;
    const double wide = (double)(bounds.high.i - bounds.low.i) + margin;
    const double deep = (double)(bounds.high.j - bounds.low.j) + margin;
    const double side = (double)(bounds.high.k - bounds.low.k), base = side + margin;
    /* As i and j, from the dot at the top. */
    const struct point steps[] = {{-margin, -margin},
                                  {wide, -margin},
                                  {wide, fmin(deep, base - wide)},
                                  {fmin(wide, base - deep), deep},
                                  {-margin, deep}};
    struct point corners[COUNT_OF(steps)];
    for (size_t at = 0; at < COUNT_OF(steps); at++)
        corners[at] = projection_place(
            projection, (struct offset){steps[at].x, side - steps[at].x - steps[at].y});
    easel_polygon(layout->drawing.easel, corners, COUNT_OF(corners),
                  drawing_stroke(&layout->drawing, ROLE_LABEL));
}

void figure_draw_axes(struct figure_layout *layout)
{
    struct drawing *drawing = &layout->drawing;
    const struct box window = layout->plot.projection.window;
    if (layout->framed) {
        easel_clip(drawing->easel, &window);
        draw_outline(layout);
        easel_clip(drawing->easel, NULL);
        easel_box(drawing->easel, window, drawing_stroke(drawing, ROLE_LABEL));
    } else {
        draw_triangle(layout);
        if (focus_crops(&layout->plot.focus))
            draw_crop(layout);
    }
    struct axis axes[MAX_AXES];
    const size_t count = find_axes(layout, axes);
    for (size_t at = 0; at < count; at++)
        axis_draw(drawing, &axes[at]);
}
