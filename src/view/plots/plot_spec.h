/* What a chart shows: a table of numbers, and panels that plot its columns against the first. */
#ifndef CHOMP3_VIEW_PLOTS_PLOT_SPEC_H
#define CHOMP3_VIEW_PLOTS_PLOT_SPEC_H

#include "view/plots/words.h"

enum { PLOT_MAX_PANELS = 3, PANEL_MAX_SERIES = 2 };

struct plot_series {
    enum role role;   /* ROLE_PAGE, which is 0, for no series */
    int key;          /* if not 0, it has only the lines with this number in column 1 */
    const char *name; /* for the legend of a panel with several */
};

enum panel_kind {
    PANEL_PLAIN,
    PANEL_EXTREMES, /* its legend gives the least and the greatest */
    PANEL_DISTANCE, /* it starts at 0, and its legend gives the greatest */
    PANEL_SHARE,    /* from 0 to 1 */
    PANEL_LANES,    /* a lane for each whole number that occurs; its legend counts them */
};

struct plot_panel {
    const char *name; /* of its upright axis; NULL for no panel */
    int column;
    enum panel_kind kind;
    struct plot_series series[PANEL_MAX_SERIES];
};

struct plot {
    const char *title, *subtitle; /* either may be empty */
    const char *x_name;
    int64_t first_x, last_x;
    const struct plot_panel *panels; /* PLOT_MAX_PANELS of them */
    /* Line after line, in order of column 0. NAN is no number. */
    const double *numbers;
    size_t line_count, column_count;
    struct trimmings trimmings;
};

/* What a series plots for a line of the table, or NAN. */
static inline double plot_value(const struct plot_panel *panel, const struct plot_series *series,
                                const double *line)
{
    return series->role == ROLE_PAGE || (series->key && line[1] != series->key)
               ? NAN
               : line[panel->column];
}

#endif
