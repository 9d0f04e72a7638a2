#include "view/plots/plot.h"

#include "gfx/cell_easel.h"
#include "gfx/colour.h"
#include "view/plots/panel_heading.h"
#include "view/plots/scatter.h"

/* In ems. */
#define LEAST_WIDTH 15.0
#define LEAST_PANEL_HEIGHT 3.0
#define HEADING_HEIGHT 2.0
#define HEADING_LINE 1.2 /* the size of text that its words have room for */
#define END_ROOM 0.5     /* between the upright axis and the first point */
#define LARGEST_DOT 0.2
#define SMALLEST_DOT 0.07
#define EXTREME_RING 0.33

int plot_panel_count(const struct plot *plot)
{
    int count = 0;
    while (count < PLOT_MAX_PANELS && plot->panels[count].name)
        count++;
    return count;
}

static double heading_height(const struct drawing *drawing, const struct plot *plot)
{
    if (plot->trimmings.no_axes)
        return 0;
    return easel_has_cells(drawing->easel) ? CELL_HEIGHT : HEADING_HEIGHT * drawing->em;
}

/* In cells, the level axis has a line of its own. */
static double foot_height(const struct drawing *drawing, const struct plot *plot)
{
    if (plot->trimmings.no_axes)
        return 0;
    return axis_height(drawing) + (easel_has_cells(drawing->easel) ? CELL_HEIGHT / 2 : 0);
}

struct point plot_least_size(const struct drawing *drawing, const struct plot *plot, double width)
{
    struct point least = {plot->trimmings.no_axes ? 2 * drawing->em : LEAST_WIDTH * drawing->em,
                          foot_height(drawing, plot)};
    for (int at = 0; at < plot_panel_count(plot); at++) {
        if (!plot->trimmings.no_axes)
            least.x = fmax(least.x, panel_heading_width(drawing, plot, &plot->panels[at]));
        least.y += heading_height(drawing, plot) + LEAST_PANEL_HEIGHT * drawing->em;
    }
    if (!plot->trimmings.no_title)
        least.y += words_title_size(drawing, plot->title, plot->subtitle, fmax(width, least.x)).y;
    return least;
}

double plot_most_marks(const struct drawing *drawing, const struct plot *plot, struct box room)
{
    return fmin(plot_panel_count(plot) * (double)(plot->last_x - plot->first_x + 1),
                scatter_most_marks(box_area(room), SMALLEST_DOT * drawing->em));
}

static bool counts_lanes(const struct plot *plot, const struct panel_scale *scale)
{
    return scale->lane_count > 0 && !plot->trimmings.no_legend;
}

/* Leaves room for the labels at either side, and runs through the middles of cells. */
static struct axis level_axis(const struct drawing *drawing, const struct plot *plot,
                              const struct panel_scale *scales, struct box room)
{
    const double em = drawing->em;
    double left = 0, right = 0;
    for (int at = 0; at < plot_panel_count(plot) && !plot->trimmings.no_axes; at++) {
        left = fmax(left, axis_labels_width(drawing, &scales[at].axis));
        right =
            fmax(right, drawing_text_width(drawing, tick_label(plot->last_x).text, SMALL_TEXT) / 2);
        if (counts_lanes(plot, &scales[at]))
            right = fmax(right, em + drawing_text_width(
                                         drawing, format_count(scales[at].count).text, SMALL_TEXT));
    }
    struct axis axis = {plot->x_name,
                        {room.left + left, room.bottom},
                        {room.right - right, room.bottom},
                        .outward = {0, 1},
                        .count = plot->last_x + 1};
    if (easel_has_cells(drawing->easel)) {
        axis.from = (struct point){floor(axis.from.x) + 0.5, room.bottom + CELL_HEIGHT / 2};
        axis.to = (struct point){floor(axis.to.x) - 0.1, axis.from.y};
    }
    const double first = plot->first_x > 1 ? (double)plot->first_x : 0;
    const double span = fmax((double)plot->last_x - first, 1);
    const double margin = span * END_ROOM * em / (axis.to.x - axis.from.x - 2 * END_ROOM * em);
    axis.start = first - margin;
    axis.end = first + span + margin;
    return axis;
}

/* Many points are small. A second series is hollow wherever that shows, for want of colour. */
static struct shape mark_of(const struct drawing *drawing, const struct plot_panel *panel,
                            int series, double count, double width)
{
    const double em = drawing->em;
    struct shape mark = {.kind = SHAPE_DISC,
                         .radius =
                             em * fmax(SMALLEST_DOT, fmin(0.6 / pow(count, 0.25), LARGEST_DOT)),
                         .thickness = 1.5 * THIN_LINE * em,
                         .ink = theme_ink(&drawing->theme, panel->series[series].role)};
    bool is_sparse = count * LARGEST_DOT * em <= width;
    if (easel_has_cells(drawing->easel)) {
        is_sparse = count <= width / 2 || panel->kind == PANEL_LANES ||
                    (panel->series[1].name && !drawing->theme.depth);
        mark.radius = is_sparse ? 0 : CELL_SPECK;
    }
    if (series > 0 && is_sparse)
        mark.kind = SHAPE_RING;
    return mark;
}

static void draw_points(const struct plot *plot, const struct plot_panel *panel,
                        const struct plot_series *series, const struct panel_scale *scale,
                        const struct axis *across, struct scatter *scatter)
{
    const double pitch = (across->to.x - across->from.x) / (across->end - across->start);
    for (size_t at = 0; at < plot->line_count; at++) {
        const double *line = plot->numbers + at * plot->column_count;
        const double value = plot_value(panel, series, line);
        if (!isnan(value))
            scatter_add(scatter, (struct point){across->from.x + (line[0] - across->start) * pitch,
                                                panel_scale_locate(scale, value)});
    }
    scatter_flush(scatter);
}

static void draw_axes(struct drawing *drawing, const struct panel_scale *scale, struct box area)
{
    const struct stroke stroke = drawing_stroke(drawing, ROLE_LABEL);
    const struct axis *axis = &scale->axis;
    if (!easel_has_cells(drawing->easel)) {
        struct stroke faint = stroke;
        faint.ink.rgb = colour_mix(stroke.ink.rgb, theme_rgb(&drawing->theme, ROLE_PAGE), 0.8);
        const struct ticks ticks = axis_ticks(drawing, axis);
        for (int64_t tick = ticks.first; tick <= ticks.last && scale->count; tick += ticks.step) {
            const struct point place = axis_locate(axis, (double)tick / pow(10, axis->decimals));
            easel_line(drawing->easel, place, (struct point){area.right, place.y}, faint);
        }
        easel_box(drawing->easel, area, stroke);
    } else {
        easel_line(drawing->easel, axis->to, (struct point){area.left, area.bottom - CELL_SPECK},
                   stroke);
    }
    if (scale->count > 0)
        axis_draw(drawing, axis);
    else
        easel_text_centred(drawing->easel, "none in this range",
                           drawing_lettering(drawing, SMALL_TEXT, ROLE_LABEL), box_centre(area));
}

static void ring_extreme(const struct drawing *drawing, const struct panel_scale *scale,
                         const struct axis *across, struct point extreme)
{
    const struct point centre = {axis_locate(across, extreme.x).x,
                                 panel_scale_locate(scale, extreme.y)};
    easel_dot(drawing->easel, (struct shape){SHAPE_RING, centre, EXTREME_RING * drawing->em,
                                             THIN_LINE * drawing->em,
                                             .ink = theme_ink(&drawing->theme, ROLE_VALUE)});
}

/* What the legend speaks of: the extremes, or the size of each lane. */
static void draw_notes(const struct drawing *drawing, const struct plot_panel *panel,
                       const struct panel_scale *scale, const struct axis *across, double right)
{
    for (int lane = 0; lane < scale->lane_count; lane++) {
        const struct short_text size = format_count(scale->lane_sizes[lane]);
        easel_text(drawing->easel, size.text, drawing_lettering(drawing, SMALL_TEXT, ROLE_TEXT),
                   (struct point){right - drawing_text_width(drawing, size.text, SMALL_TEXT),
                                  axis_locate(&scale->axis, lane).y});
    }
    if (easel_has_cells(drawing->easel) || scale->count == 0)
        return;
    if (panel->kind == PANEL_EXTREMES)
        ring_extreme(drawing, scale, across, scale->least);
    if (panel->kind == PANEL_EXTREMES || panel->kind == PANEL_DISTANCE)
        ring_extreme(drawing, scale, across, scale->greatest);
}

/* A heading ends with its panel, unless it is longer or stands over the sizes of lanes. */
static struct box heading_box(const struct drawing *drawing, const struct plot *plot,
                              const struct plot_panel *panel, const struct panel_scale *scale,
                              const struct axis *across, struct box room)
{
    const bool is_wide = easel_has_cells(drawing->easel) || counts_lanes(plot, scale) ||
                         panel_heading_width(drawing, plot, panel) > across->to.x - room.left;
    const double bottom = scale->axis.to.y;
    return (struct box){room.left, bottom - words_pitch(drawing, HEADING_LINE),
                        is_wide ? room.right : across->to.x, bottom};
}

static void draw_panel(struct drawing *drawing, const struct plot *plot,
                       const struct plot_panel *panel, struct panel_scale *scale,
                       const struct axis *across, bool says_where, struct box room)
{
    const struct box area = {across->from.x, scale->axis.to.y, across->to.x, scale->axis.from.y};
    scale->axis.from.x = scale->axis.to.x = area.left;
    struct shape marks[PANEL_MAX_SERIES];
    for (int at = 0; at < PANEL_MAX_SERIES; at++)
        marks[at] = mark_of(drawing, panel, at, fmax((double)scale->count, 1), box_width(area));
    if (!plot->trimmings.no_axes) {
        draw_axes(drawing, scale, area);
        panel_heading_draw(drawing, plot, panel, scale, marks, says_where,
                           heading_box(drawing, plot, panel, scale, across, room));
    }
    for (int at = 0; at < PANEL_MAX_SERIES; at++)
        draw_points(plot, panel, &panel->series[at], scale, across,
                    &(struct scatter){drawing->easel, marks[at], area, .count = scale->count});
    if (!plot->trimmings.no_legend)
        draw_notes(drawing, panel, scale, across, room.right);
}

void plot_draw(struct drawing *drawing, const struct plot *plot, struct box room)
{
    if (!plot->trimmings.no_title)
        words_draw_title(drawing, plot->title, plot->subtitle, &room);
    const bool has_cells = easel_has_cells(drawing->easel);
    const int count = plot_panel_count(plot);
    double pitch = (box_height(room) - foot_height(drawing, plot)) / count;
    if (has_cells)
        pitch = CELL_HEIGHT * floor(pitch / CELL_HEIGHT);
    room.bottom = room.top + count * pitch;

    struct panel_scale scales[PLOT_MAX_PANELS];
    for (int at = 0; at < count; at++)
        panel_scale_find(drawing, plot, &plot->panels[at],
                         room.top + at * pitch + heading_height(drawing, plot),
                         room.top + (at + 1) * pitch, &scales[at]);
    const struct axis across = level_axis(drawing, plot, scales, room);
    bool says_where = true;
    for (int at = 0; at < count; at++) {
        const struct plot_panel *panel = &plot->panels[at];
        const struct box line = heading_box(drawing, plot, panel, &scales[at], &across, room);
        says_where &=
            panel_heading_can_say_where(drawing, plot, panel, &scales[at], box_width(line));
    }
    for (int at = 0; at < count; at++)
        draw_panel(drawing, plot, &plot->panels[at], &scales[at], &across, says_where, room);
    if (plot->trimmings.no_axes)
        return;
    if (has_cells) {
        const struct stroke stroke = drawing_stroke(drawing, ROLE_LABEL);
        easel_line(drawing->easel, (struct point){across.from.x, room.bottom}, across.from, stroke);
        easel_line(drawing->easel, across.from, across.to, stroke);
    }
    axis_draw(drawing, &across);
}
