/* Where the ticks of an axis go, and what they say. */
#ifndef CHOMP3_VIEW_MODEL_TICKS_H
#define CHOMP3_VIEW_MODEL_TICKS_H

#include "base/format.h"

enum { TICK_MAX_COLUMNS = 7 };

/* The least of 1, 2, 5, 10, 20, 50 ... 10^18 that is at least `least` dots. */
int64_t tick_step(double least);

/* The first multiple of `step` from `low` on. */
int64_t tick_first(int64_t low, int64_t step);

/* "2500". What would pass TICK_MAX_COLUMNS becomes "25e16" or, if not round, "…999950". */
struct short_text tick_label(int64_t value);

/* The most columns that a label from 0 to `high` takes. */
int tick_columns(int64_t high);

#endif
