#include "view/model/ticks.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/integer.h"
#include "base/number.h"

int64_t tick_step(double least)
{
    static const int64_t multiples[] = {1, 2, 5};
    for (int64_t power = 1; power < NUMBER_MAX; power *= 10)
        for (size_t at = 0; at < COUNT_OF(multiples); at++)
            if ((double)(multiples[at] * power) >= least)
                return multiples[at] * power;
    return NUMBER_MAX;
}

int64_t tick_first(int64_t low, int64_t step)
{
    return low + floor_mod(-low, step);
}

struct short_text tick_label(int64_t value)
{
    struct short_text label;
    if (snprintf(label.text, sizeof label.text, "%" PRId64, value) <= TICK_MAX_COLUMNS)
        return label;
    int64_t digits = value;
    int zeros = 0;
    for (; digits % 10 == 0; digits /= 10)
        zeros++;
    if (snprintf(label.text, sizeof label.text, "%" PRId64 "e%d", digits, zeros) > TICK_MAX_COLUMNS)
        snprintf(label.text, sizeof label.text, "…%06" PRId64, value % 1000000);
    return label;
}

int tick_columns(int64_t high)
{
    int columns = 1;
    for (; high >= 10 && columns < TICK_MAX_COLUMNS; high /= 10)
        columns++;
    return columns;
}
