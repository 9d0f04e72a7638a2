/* Figures about the levels 1 to some N, each beside the value that the lines of P-positions
 * predict for large N. They are gathered as a sweep streams, in N / 2 bytes.
 *
 * positions_per_n2         The P-positions of those levels, divided by N^2.
 * openings_move4_share     The share of their winning first moves that are move 4.
 * endless_share            The share of endless rows among the rows k <= N / 2.
 * period_2_rows, ...       How many of those rows have this least period: a figure for period 2,
 *                          and for each greater one that occurs.
 * move4_offset_min, _max   The range of n - sqrt 2 k over the openings to (0, j, k) at level n.
 * move5_offset_min, _max   The range of n - (1 + 1 / sqrt 2) k over the openings to (i, 0, k). In
 *                          Brouwer's terms that is f(q, q) - a q.
 * hexagons_beside_p_share  Among the hexagons of level N with k < N / 2, the share that differ from
 *                          a P-position by 1 in i alone or in k alone.
 * move4_offset_min_level   and so on: the first level at which each of the four extremes occurs.
 * shallow_line_slope, steep_line_slope
 *                          Of i against j, by least squares, over the P-positions of the sheet
 *                          k = N / 2 that lie before the lines meet, and nearest to that line.
 * shallow_line_density, steep_line_density
 *                          That line's share of those positions, of which each j has one.
 */
#ifndef CHOMP3_SOLVER_ANSWERS_STATISTICS_H
#define CHOMP3_SOLVER_ANSWERS_STATISTICS_H

#include "solver/sweep/sweep.h"

struct statistic {
    char name[32];
    bool is_count; /* a whole number */
    /* A share of nothing, or the range of nothing, is not measured. */
    bool has_measured, has_predicted;
    double measured, predicted;
};

typedef void statistic_visitor(void *context, const struct statistic *statistic);

/* How far an opening by move 4 or 5 lies from its line, as above. */
double opening_offset(struct move opening);

struct statistics;

/* For the levels up to `level`. */
enum status statistics_new(int64_t level, struct statistics **statistics, struct cause *cause);
void statistics_free(struct statistics *statistics);

/* Give the recorder to a new sweep, and advance that until it meets statistics_demand(), which is
 * all but the last few levels of the work. */
struct sweep_recorder statistics_recorder(struct statistics *statistics);
struct demand statistics_demand(int64_t level);

/* Then this advances the sweep past level N + 1, and until the rows up to N / 2 are settled. */
enum status statistics_finish(const struct statistics *statistics, struct sweep *sweep,
                              struct cause *cause);

/* Visits the figures in the order above. It fails, before any visit, if memory ran out while they
 * were gathered. */
enum status statistics_report(const struct statistics *statistics, statistic_visitor *visit,
                              void *context, struct cause *cause);

#endif
