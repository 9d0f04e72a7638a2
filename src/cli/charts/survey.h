/* What a chart is, and how it gathers its numbers: a line at a time, which goes to the table or is
 * kept for the picture. */
#ifndef CHOMP3_CLI_CHARTS_SURVEY_H
#define CHOMP3_CLI_CHARTS_SURVEY_H

#include "cli/output/printer.h"
#include "sheet/knowledge.h"
#include "solver/sweep/sweep.h"
#include "view/plots/plot_spec.h"

struct survey;

struct chart {
    const char *title;
    const char *variant_note; /* joins the subtitle in a variant; or NULL */
    bool is_by_k;             /* and not by level */
    const char *columns;      /* of its table; the first is the level or k */
    int whole_columns;        /* those that come first and have no decimals */
    struct plot_panel panels[PLOT_MAX_PANELS];
    size_t tally_bytes; /* for each level or k, in the survey's `tallies` */
    /* Calls survey_sweep() or survey_solve(), and survey_add() for each line. */
    enum status (*gather)(struct survey *survey, struct cause *cause);
};

#define CHART(name, summary) extern const struct chart name##_chart;
#include "cli/options/charts.def"
#undef CHART

struct survey {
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

/* Refuses at once a survey that would not fit beside a solver of that size, or takes its memory. */
enum status survey_begin(struct survey *survey, double solver_bytes, struct cause *cause);

/* Begins, and sweeps the survey's game. The recorder's context is the survey. */
enum status survey_sweep(struct survey *survey, struct demand demand,
                         struct sweep_recorder recorder, struct cause *cause);

/* Begins, and solves a quantity of all the full bars for survey_value(). A sweep may follow. */
enum status survey_solve(struct survey *survey, enum quantity quantity, struct cause *cause);
double survey_value(const struct survey *survey, enum quantity quantity, int64_t level);

/* A number for each column, or NAN. Lines come in order, and are dropped if outside the range. */
void survey_add(struct survey *survey, const double *line);

void survey_free(struct survey *survey);

#endif
