#include "solver/answers/statistics.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/integer.h"
#include "game/guides.h"

struct extreme {
    double offset;
    int64_t level;
};

/* The openings by one type of move. */
struct opening_offsets {
    int64_t count;
    struct extreme least, greatest;
};

/* A line through some P-positions of one k. Sums of deviations lose no digits, as plain sums would.
 */
struct line_fit {
    int64_t count;
    double mean_j, mean_i, sum_jj, sum_ji;
};

struct statistics {
    int64_t level;
    int64_t p_count;
    struct opening_offsets move_4, move_5;
    struct line_fit sloping[GUIDE_FLAT];

    int64_t row_count, endless_count;
    int64_t *rows_by_period;
    int32_t greatest_period;
    bool out_of_memory;

    /* By k < level / 2: the hexagon of that row has a P-position beside it. */
    bool *beside_p;
};

static int64_t hexagon_row_count(int64_t level)
{
    return (level + 1) / 2;
}

enum status statistics_new(int64_t level, struct statistics **statistics, struct cause *cause)
{
    struct statistics *made = calloc(1, sizeof *made);
    if (made) {
        made->level = level;
        made->greatest_period = 2;
        made->rows_by_period = calloc((size_t)made->greatest_period + 1, sizeof(int64_t));
        made->beside_p = calloc((size_t)hexagon_row_count(level) + 1, sizeof(bool));
    }
    if (!made || !made->rows_by_period || !made->beside_p) {
        statistics_free(made);
        *statistics = NULL;
        return failure_no_memory(cause);
    }
    *statistics = made;
    return STATUS_OK;
}

void statistics_free(struct statistics *statistics)
{
    if (!statistics)
        return;
    free(statistics->rows_by_period);
    free(statistics->beside_p);
    free(statistics);
}

double opening_offset(struct move opening)
{
    const double slope = opening.type == MOVE_4 ? M_SQRT2 : 1 + M_SQRT1_2;
    return (double)position_level(opening.to) - slope * (double)opening.to.k;
}

static void count_opening(struct opening_offsets *openings, struct move opening)
{
    const struct extreme here = {opening_offset(opening), position_level(opening.to)};
    if (openings->count == 0 || here.offset < openings->least.offset)
        openings->least = here;
    if (openings->count == 0 || here.offset > openings->greatest.offset)
        openings->greatest = here;
    openings->count++;
}

static void record_level(void *context, const struct level_summary *summary)
{
    struct statistics *statistics = context;
    if (summary->level > statistics->level)
        return;
    statistics->p_count += summary->p_count;
    for (size_t at = 0; at < summary->opening_count; at++) {
        const struct move opening = summary->openings[at];
        count_opening(opening.type == MOVE_4 ? &statistics->move_4 : &statistics->move_5, opening);
    }
}

static void note_if_hexagon(struct statistics *statistics, struct position at)
{
    if (at.i >= 0 && at.k >= 0 && at.k < hexagon_row_count(statistics->level) &&
        guide_is_hexagon(at))
        statistics->beside_p[at.k] = true;
}

/* The P-positions beside the hexagons lie one level below them and one above. */
static void record_positions(void *context, const struct position *positions, size_t count)
{
    struct statistics *statistics = context;
    for (size_t at = 0; at < count; at++) {
        const struct position p = positions[at];
        const int64_t step = statistics->level - position_level(p);
        if (step != 1 && step != -1)
            return;
        note_if_hexagon(statistics, (struct position){p.i + step, p.j, p.k});
        note_if_hexagon(statistics, (struct position){p.i, p.j, p.k + step});
    }
}

static void record_on_line(void *context, struct position at)
{
    struct statistics *statistics = context;
    const double i = (double)at.i, j = (double)at.j;
    if (position_level(at) > statistics->level || j > guide_lines_meet((double)at.k))
        return;
    struct line_fit *fit =
        &statistics->sloping[guide_nearest_line(at) == GUIDE_STEEP ? GUIDE_STEEP : GUIDE_SHALLOW];
    const double step_j = j - fit->mean_j, count = (double)++fit->count;
    fit->mean_j += step_j / count;
    fit->mean_i += (i - fit->mean_i) / count;
    fit->sum_jj += step_j * (j - fit->mean_j);
    fit->sum_ji += step_j * (i - fit->mean_i);
}

static bool make_room_for_period(struct statistics *statistics, int32_t period)
{
    if (period <= statistics->greatest_period)
        return true;
    int64_t *counts = realloc(statistics->rows_by_period, ((size_t)period + 1) * sizeof *counts);
    if (!counts)
        return false;
    statistics->rows_by_period = counts;
    while (statistics->greatest_period < period)
        counts[++statistics->greatest_period] = 0;
    return true;
}

static void record_row(void *context, const struct settled_row *row)
{
    struct statistics *statistics = context;
    if (row->k > statistics->level / 2)
        return;
    statistics->row_count++;
    statistics->endless_count += row->period > 0;
    if (make_room_for_period(statistics, row->period))
        statistics->rows_by_period[row->period]++;
    else
        statistics->out_of_memory = true;
}

struct sweep_recorder statistics_recorder(struct statistics *statistics)
{
    return (struct sweep_recorder){
        .context = statistics,
        .level = record_level,
        .positions = record_positions,
        .positions_from = max_i64(statistics->level - 1, 1),
        .settled = record_row,
        .watched = record_on_line,
        .watched_k = statistics->level / 2,
    };
}

struct demand statistics_demand(int64_t level)
{
    return (struct demand){level, level};
}

enum status statistics_finish(const struct statistics *statistics, struct sweep *sweep,
                              struct cause *cause)
{
    const struct demand rest[] = {statistics_demand(statistics->level + 1),
                                  {EVERY_LEVEL, statistics->level / 2}};
    enum status status = STATUS_OK;
    for (size_t at = 0; at < COUNT_OF(rest); at++)
        while (status == STATUS_OK && !sweep_meets(sweep, rest[at]))
            status = sweep_advance(sweep, rest[at], cause);
    return status;
}

struct report {
    statistic_visitor *visit;
    void *context;
};

/* NAN stands for no value. */
static void report_figure(struct report report, const char *name, double measured, double predicted)
{
    struct statistic figure = {.has_measured = !isnan(measured),
                               .has_predicted = !isnan(predicted),
                               .measured = measured,
                               .predicted = predicted};
    snprintf(figure.name, sizeof figure.name, "%s", name);
    report.visit(report.context, &figure);
}

static double share(int64_t part, int64_t whole)
{
    return whole == 0 ? NAN : (double)part / (double)whole;
}

static void report_periods(struct report report, const struct statistics *statistics)
{
    for (int32_t period = 2; period <= statistics->greatest_period; period++) {
        const int64_t count = statistics->rows_by_period[period];
        struct statistic figure = {
            .is_count = true, .has_measured = true, .measured = (double)count};
        snprintf(figure.name, sizeof figure.name, "period_%d_rows", (int)period);
        if (period == 2 || count > 0)
            report.visit(report.context, &figure);
    }
}

static void report_offsets(struct report report, const char *min_name, const char *max_name,
                           const struct opening_offsets *openings)
{
    report_figure(report, min_name, openings->count > 0 ? openings->least.offset : NAN, NAN);
    report_figure(report, max_name, openings->count > 0 ? openings->greatest.offset : NAN, NAN);
}

static void report_extreme_level(struct report report, const char *name,
                                 const struct opening_offsets *openings, struct extreme extreme)
{
    struct statistic figure = {
        .is_count = true, .has_measured = openings->count > 0, .measured = (double)extreme.level};
    snprintf(figure.name, sizeof figure.name, "%s", name);
    report.visit(report.context, &figure);
}

static void report_lines(struct report report, const struct line_fit fits[GUIDE_FLAT])
{
    char name[sizeof(struct statistic){0}.name];
    for (enum guide_line line = 0; line < GUIDE_FLAT; line++) {
        const struct line_fit *fit = &fits[line];
        snprintf(name, sizeof name, "%s_line_slope", guide_line_name(line));
        report_figure(report, name, fit->count > 1 ? fit->sum_ji / fit->sum_jj : NAN,
                      guide_line_slope(line));
    }
    const int64_t count = fits[GUIDE_SHALLOW].count + fits[GUIDE_STEEP].count;
    for (enum guide_line line = 0; line < GUIDE_FLAT; line++) {
        snprintf(name, sizeof name, "%s_line_density", guide_line_name(line));
        report_figure(report, name, share(fits[line].count, count),
                      line == GUIDE_SHALLOW ? M_SQRT1_2 : 1 - M_SQRT1_2);
    }
}

static double share_of_hexagons_beside_p(const struct statistics *statistics)
{
    int64_t hexagons = 0, beside_p = 0;
    for (int64_t k = 0; k < hexagon_row_count(statistics->level); k++) {
        hexagons += guide_hexagon_i(k) != GUIDE_NONE;
        beside_p += statistics->beside_p[k];
    }
    return share(beside_p, hexagons);
}

enum status statistics_report(const struct statistics *statistics, statistic_visitor *visit,
                              void *context, struct cause *cause)
{
    if (statistics->out_of_memory)
        return failure_no_memory(cause);
    const struct report report = {visit, context};
    const struct opening_offsets *move_4 = &statistics->move_4, *move_5 = &statistics->move_5;
    report_figure(report, "positions_per_n2",
                  share(statistics->p_count, statistics->level * statistics->level),
                  3 - 2 * M_SQRT2);
    report_figure(report, "openings_move4_share",
                  share(move_4->count, move_4->count + move_5->count), M_SQRT2 - 1);
    report_figure(report, "endless_share", share(statistics->endless_count, statistics->row_count),
                  M_SQRT2 - 1);
    report_periods(report, statistics);
    report_offsets(report, "move4_offset_min", "move4_offset_max", move_4);
    report_offsets(report, "move5_offset_min", "move5_offset_max", move_5);
    report_figure(report, "hexagons_beside_p_share", share_of_hexagons_beside_p(statistics), NAN);
    report_extreme_level(report, "move4_offset_min_level", move_4, move_4->least);
    report_extreme_level(report, "move4_offset_max_level", move_4, move_4->greatest);
    report_extreme_level(report, "move5_offset_min_level", move_5, move_5->least);
    report_extreme_level(report, "move5_offset_max_level", move_5, move_5->greatest);
    report_lines(report, statistics->sloping);
    return STATUS_OK;
}
