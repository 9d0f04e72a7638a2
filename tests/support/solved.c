#include "support/solved.h"

#include "support/test.h"

static struct budget budget = {.limit = UINT64_C(4) << 30};

const struct table *solved_table(struct demand demand)
{
    static struct table *table;
    struct cause cause;
    require(table || table_new(&budget, 1, &table, &cause) == STATUS_OK, "%s", cause.text);
    require(table_solve(table, demand, &cause) == STATUS_OK, "%s", cause.text);
    return table;
}

struct sheet *solved_sheet(struct slice slice)
{
    const struct table *table = solved_table(demand_of_slice(slice));
    struct sheet *sheet = NULL;
    struct cause cause;
    require(sheet_open(table, slice, &sheet, &cause) == STATUS_OK, "%s", cause.text);
    return sheet;
}

struct bar full_bar(int rows, int64_t length)
{
    struct bar bar = {.rows = rows};
    for (int row = 0; row < rows; row++)
        bar.length[row] = length;
    return bar;
}

struct small_bars *solved_small_bars(struct bar whole)
{
    struct small_bars *bars = NULL;
    struct cause cause;
    require(small_bars_new(&whole, &budget, &bars, &cause) == STATUS_OK, "%s", cause.text);
    while (!small_bars_advance(bars))
        continue;
    return bars;
}
