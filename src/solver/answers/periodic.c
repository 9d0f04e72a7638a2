#include "solver/answers/periodic.h"

/* Rows settle in order of k, so the last one up to `k` can be found by halving. -1 if none. */
static int64_t last_settled_row(const struct table *table, int64_t k)
{
    int64_t settled = -1;
    while (settled < k) {
        const int64_t middle = k - (k - settled) / 2;
        if (table_meets(table, (struct demand){EVERY_LEVEL, middle}))
            settled = middle;
        else
            k = middle - 1;
    }
    return settled;
}

bool periodic_row_next(const struct table *table, int64_t k, int step, struct settled_row *row)
{
    k = step > 0 ? k + 1 : last_settled_row(table, k - 1);
    for (; k >= 0 && table_row(table, k, row); k += step)
        if (row->period > 1)
            return true;
    return false;
}
