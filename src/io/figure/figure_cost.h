/* What drawing a figure will take, judged from its layout. The rates were measured. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_COST_H
#define CHOMP3_IO_FIGURE_FIGURE_COST_H

#include "io/figure/figure_layout.h"

/* The most memory at any one time, besides that of the page. */
double figure_bytes(const struct figure_layout *layout);

struct workload figure_workload(const struct figure_layout *layout, struct errand *errand);

#endif
