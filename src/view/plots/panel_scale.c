#include "view/plots/panel_scale.h"

#include <string.h>

#include "gfx/cell_easel.h"

/* In ems: the least from tick to tick and from lane to lane, and what is kept free at either end.
 */
#define TICK_PITCH 1.7
#define LANE_PITCH 1.0
#define END_ROOM 0.5

#define LANE_END 0.4 /* in lanes, beyond the outermost */
#define LEAST_RANGE 0.05

/* In cells: how much more of the axis a longer step must use, and the cost of a tick on each line.
 */
#define WORTH_FEWER_TICKS 1.3
#define CROWDING 1.35

enum { MOST_TICKS = 7, MOST_DECIMALS = 3 };

/* Of the first lane that is not below the value. */
static int lane_of(const struct panel_scale *scale, double value)
{
    int lane = 0;
    while (lane < scale->lane_count && (double)scale->lanes[lane] < value)
        lane++;
    return lane;
}

/* False if there are too many. */
static bool count_in_lane(struct panel_scale *scale, double value)
{
    const int lane = lane_of(scale, value);
    if (lane == scale->lane_count || (double)scale->lanes[lane] != value) {
        if (scale->lane_count == PANEL_MAX_LANES)
            return false;
        const size_t bytes = (size_t)(scale->lane_count++ - lane) * sizeof(int64_t);
        memmove(scale->lanes + lane + 1, scale->lanes + lane, bytes);
        memmove(scale->lane_sizes + lane + 1, scale->lane_sizes + lane, bytes);
        scale->lanes[lane] = (int64_t)value;
        scale->lane_sizes[lane] = 0;
    }
    scale->lane_sizes[lane]++;
    return true;
}

/* Returns whether all its values are whole. */
static bool survey(const struct plot *plot, const struct plot_panel *panel,
                   struct panel_scale *scale)
{
    bool has_lanes = panel->kind == PANEL_LANES, is_whole = true;
    for (size_t at = 0; at < plot->line_count; at++) {
        const double *line = plot->numbers + at * plot->column_count;
        for (int series = 0; series < PANEL_MAX_SERIES; series++) {
            const struct point point = {line[0], plot_value(panel, &panel->series[series], line)};
            if (isnan(point.y))
                continue;
            if (scale->count == 0 || point.y < scale->least.y)
                scale->least = point;
            if (scale->count == 0 || point.y > scale->greatest.y)
                scale->greatest = point;
            scale->count++;
            is_whole = is_whole && point.y == floor(point.y);
            has_lanes = has_lanes && count_in_lane(scale, point.y);
        }
    }
    if (!has_lanes)
        scale->lane_count = 0;
    return is_whole && panel->kind != PANEL_SHARE;
}

/* Sets the first round step that is `least` or more, with its decimals, and returns it as a value.
 */
static double choose_step(struct axis *axis, double least, bool is_whole)
{
    axis->decimals = is_whole ? 0 : MOST_DECIMALS;
    axis->step = ticks_within(0, 0, least * pow(10, axis->decimals)).step;
    for (; axis->decimals > 0 && axis->step % 10 == 0; axis->decimals--)
        axis->step /= 10;
    return (double)axis->step / pow(10, axis->decimals);
}

/* Each line stands for a whole part of the step, and 0 is in the middle of one. */
static void fit_to_lines(struct axis *axis, double low, double high, double step, double lines)
{
    for (int to_a_step = (int)(step * lines / (high - low));; to_a_step--) {
        const double line = to_a_step > 0 ? step / to_a_step : step * (2 - to_a_step);
        const double first = floor(low / line + 0.5);
        const double spare = lines - (floor(high / line + 0.5) - first + 1);
        if (spare < 0)
            continue;
        axis->start = (first - 0.5 - (low == 0 ? 0 : floor(spare / 2))) * line;
        axis->end = axis->start + lines * line;
        return;
    }
}

/* Sets the ends of an axis that is `ems` long. */
static void fit(struct axis *axis, double low, double high, double step, double ems, bool has_cells)
{
    const double margin = (high - low) * END_ROOM / (ems - 2 * END_ROOM);
    axis->start = low - margin;
    axis->end = high + margin;
    if (has_cells)
        fit_to_lines(axis, low, high, step, ems);
}

/* Of the steps that have room, takes the shortest, unless it wastes much of the axis. One
 * tick alone would give no scale. */
static void choose_scale(struct axis *axis, double low, double high, bool is_whole, double ems,
                         bool has_cells)
{
    enum { STEPS_TRIED = 3 };
    const double pitches = fmin(has_cells ? ems - 1 : ems / TICK_PITCH, MOST_TICKS);
    double least = (high - low) / pitches, best = INFINITY;
    for (int tried = 0; tried < (has_cells ? STEPS_TRIED : 1); tried++) {
        struct axis trial = *axis;
        const double step = choose_step(&trial, least, is_whole);
        fit(&trial, low, high, step, ems, has_cells);
        if (floor(trial.end / step) - ceil(trial.start / step) < 1) {
            const double first = fmin(round(low / step), ceil(high / step) - 1) * step;
            fit(&trial, fmin(low, first), fmax(high, first + step), step, ems, has_cells);
        }
        const double range = trial.end - trial.start;
        const double cost = step * ems / range < 1.5 ? range * CROWDING : range;
        if (cost * WORTH_FEWER_TICKS < best) {
            best = cost;
            *axis = trial;
        }
        least = 1.5 * step;
    }
}

void panel_scale_find(const struct drawing *drawing, const struct plot *plot,
                      const struct plot_panel *panel, double top, double bottom,
                      struct panel_scale *scale)
{
    *scale = (struct panel_scale){.axis = {NULL, {0, bottom}, {0, top}, .outward = {-1, 0}}};
    struct axis *axis = &scale->axis;
    const bool is_whole = survey(plot, panel, scale);
    const bool has_cells = easel_has_cells(drawing->easel);
    const double ems = (bottom - top) / drawing->em;
    if (scale->lane_count * LANE_PITCH > ems)
        scale->lane_count = 0;
    if (scale->lane_count > 0) {
        axis->labels = scale->lanes;
        axis->count = scale->lane_count;
        axis->step = 1;
        fit(axis, -LANE_END, scale->lane_count - 1 + LANE_END, 1, ems, has_cells);
        return;
    }
    double low = panel->kind == PANEL_SHARE || panel->kind == PANEL_DISTANCE ? 0 : scale->least.y;
    double high = panel->kind == PANEL_SHARE ? 1 : scale->greatest.y;
    if (high - low < LEAST_RANGE) {
        low = floor(low);
        high = fmax(ceil(high), low + 1);
    }
    choose_scale(axis, low, high, is_whole, ems, has_cells);
}

double panel_scale_locate(const struct panel_scale *scale, double value)
{
    const struct axis *axis = &scale->axis;
    const double place = scale->lane_count ? lane_of(scale, value) : value;
    return axis->from.y +
           (axis->to.y - axis->from.y) * (place - axis->start) / (axis->end - axis->start);
}
