#include "base/number.h"
#include "solver/answers/periodic.h"
#include "support/published.h"
#include "support/solved.h"
#include "support/test.h"

TEST(stepping_visits_the_published_rows_both_ways)
{
    const struct table *table = solved_table((struct demand){EVERY_LEVEL, 1000});
    const struct published *rows = published_read("A147983.tsv", 2);
    struct settled_row row;
    int64_t previous = -1;
    for (size_t at = 0; rows->lines[at][1] <= 1000; at++) {
        const int64_t k = rows->lines[at][1];
        ck_assert(periodic_row_next(table, previous, +1, &row));
        ck_assert_int_eq(row.k, k);
        ck_assert_int_eq(periodic_row_next(table, k, -1, &row) ? row.k : -1, previous);
        previous = k;
    }
    ck_assert_int_gt(previous, 900);
}

TEST(only_settled_rows_are_found)
{
    const struct table *table = solved_table((struct demand){200, 200});
    struct settled_row row;
    ck_assert(!periodic_row_next(table, 0, +1, &row));
    table = solved_table((struct demand){300, 300});
    ck_assert(!periodic_row_next(table, 120, +1, &row));
    ck_assert(periodic_row_next(table, NUMBER_MAX, -1, &row));
    ck_assert(position_equal(periodic_row_start(&row), (struct position){72, 50, 120}));
}
