/* What a chart is, and how it gathers its numbers: a line at a time, which goes to the table or is
 * kept for the picture. */
#ifndef CHOMP3_CLI_CHARTS_CENSUS_H
#define CHOMP3_CLI_CHARTS_CENSUS_H

#include "cli/output/printer.h"
#include "sheet/knowledge.h"
#include "solver/sweep/sweep.h"
#include "view/plots/plot_spec.h"

struct census;

struct chart {
    const char *title;
    const char *variant_note; /* joins the subtitle in a variant; or NULL */
    bool is_by_k;             /* and not by level */
    const char *columns;      /* of its table; the first is the level or k */
    int whole_columns;        /* those that come first and have no decimals */
    struct plot_panel panels[PLOT_MAX_PANELS];
    size_t tally_bytes; /* for each level or k, in the census's `tallies` */
    /* Calls census_sweep() or census_solve(), and census_add() for each line. */
    enum status (*gather)(struct census *census, struct cause *cause);
};

#define CHART(name, summary) extern const struct chart name##_chart;
#include "cli/options/charts.def"
#undef CHART

struct census {
    const struct chart *chart;
    struct request *request;
    struct game game;
    struct level_range range; /* of levels, or of k */
    struct printer *printer;
    bool is_table;
    double page_bytes; /* what the picture will take */

    /* The rest starts as 0. */
    void *tallies; /* from 0 to the end of the range, all zero at first */
    int64_t next;  /* for the chart's own use */
    struct knowledge *knowledge;
    struct budget share;
    double *numbers;
    size_t line_count, line_room;
    enum status status; /* of keeping the lines */
    struct cause cause;
};

size_t chart_column_count(const struct chart *chart);

/* Refuses at once a census that would not fit beside a solver of that size, or takes its memory. */
enum status census_begin(struct census *census, double solver_bytes, struct cause *cause);

/* Begins, and sweeps the census's game. The recorder's context is the census. */
enum status census_sweep(struct census *census, struct demand demand,
                         struct sweep_recorder recorder, struct cause *cause);

/* Begins, and solves a quantity of all the full bars for census_value(). A sweep may follow. */
enum status census_solve(struct census *census, enum quantity quantity, struct cause *cause);
double census_value(const struct census *census, enum quantity quantity, int64_t level);

/* A number for each column, or NAN. Lines come in order, and are dropped if outside the range. */
void census_add(struct census *census, const double *line);

void census_free(struct census *census);

#endif
