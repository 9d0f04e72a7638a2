#include "solver/sweep/sweep.h"
#include "support/published.h"
#include "support/solved.h"
#include "support/test.h"

static struct settled_row row_of(int64_t k)
{
    struct settled_row row;
    require(table_row(solved_table((struct demand){EVERY_LEVEL, k}), k, &row), "row %d", (int)k);
    return row;
}

/* Rows solved directly, one after another, with nothing settled. */
enum { ROWS = 430, COLUMNS = 760, LEVELS = COLUMNS + 2 * ROWS, NO_I = -1 };

static void solve_next_row(int r, int i_of[COLUMNS])
{
    static bool in_column[COLUMNS][LEVELS], ended[LEVELS] = {true};
    bool in_row[LEVELS] = {0}, capped = false;
    for (int q = r; q < COLUMNS; q++) {
        i_of[q] = NO_I;
        if (capped)
            continue;
        int n = q;
        while (ended[n] || in_row[n] || in_column[q][n])
            n++;
        in_row[n] = in_column[q][n] = true;
        ended[n] = q == r;
        capped = n == q;
        i_of[q] = n - q;
    }
}

static int least_period(const int *values, int count)
{
    for (int period = 1;; period++) {
        int at = period;
        while (at < count && values[at] == values[at - period])
            at++;
        if (at >= count)
            return period;
    }
}

TEST(fates_are_those_of_rows_solved_directly)
{
    enum { TAIL = 100 };
    for (int r = 0; r < ROWS; r++) {
        int i_of[COLUMNS];
        solve_next_row(r, i_of);
        const int period = least_period(i_of + COLUMNS - TAIL, TAIL);
        int from = COLUMNS - TAIL;
        while (from > r && i_of[from - 1] == i_of[from - 1 + period])
            from--;

        const struct settled_row row = row_of(r);
        ck_assert_int_eq(row.k, r);
        ck_assert_int_eq(row.from_j, from - r);
        ck_assert_int_eq(row.period, i_of[from] == NO_I ? 0 : period);
        for (int step = 0; step < row.period; step++)
            ck_assert_int_eq(row.pattern[step], i_of[from + step]);
    }
}

TEST(row_402_has_period_4)
{
    const struct settled_row row = row_of(402);
    ck_assert_int_eq(row.period, 4);
    ck_assert_int_eq(row.from_j, 169);
    const int32_t pattern[] = {236, 237, 237, 234};
    for (int step = 0; step < 4; step++)
        ck_assert_int_eq(row.pattern[step], pattern[step]);
}

static int64_t next_row(int64_t after, int32_t least_period, int32_t greatest_period)
{
    int64_t k = after + 1;
    while (row_of(k).period < least_period || row_of(k).period > greatest_period)
        k++;
    return k;
}

TEST(finished_rows_are_A029902)
{
    const struct published *data = published_read("A029902.tsv", 2);
    int64_t k = -1;
    for (size_t at = 0; at < data->count; at++) {
        k = next_row(k, 0, 0);
        ck_assert_int_eq(k, data->lines[at][1]);
    }
}

TEST(rows_of_period_1_are_A029903_to_5)
{
    const struct published *data = published_read("A029903-5.tsv", 4);
    int64_t k = -1;
    for (size_t at = 0; at < data->count; at++) {
        k = next_row(k, 1, 1);
        ck_assert_int_eq(row_of(k).pattern[0], data->lines[at][1]);
        ck_assert_int_eq(k + row_of(k).from_j, data->lines[at][2]);
        ck_assert_int_eq(k, data->lines[at][3]);
    }
}

TEST(rows_of_greater_period_are_A147983)
{
    const struct published *data = published_read("A147983.tsv", 2);
    int64_t k = -1;
    for (size_t at = 0; at < data->count; at++) {
        k = next_row(k, 2, INT32_MAX);
        ck_assert_int_eq(k, data->lines[at][1]);
    }
}

static void check_next_row(void *context, const struct settled_row *row)
{
    int64_t *next = context;
    const struct settled_row expected = row_of((*next)++);
    require(row->k == expected.k && row->period == expected.period &&
                row->from_j == expected.from_j,
            "row %d", (int)expected.k);
}

TEST(a_trace_that_is_too_short_is_made_again)
{
    const struct demand demand = {EVERY_LEVEL, 2000};
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct tuning tuning = tuning_default(1);
    tuning.trace_depth = 0;
    int64_t next = 0;
    const struct sweep_recorder recorder = {.context = &next, .settled = check_next_row};
    struct sweep *sweep;
    require_ok(sweep_new_tuned(&tuning, &budget, &recorder, &sweep, NULL));
    for (int64_t level = 0; !sweep_meets(sweep, demand); level = sweep_level(sweep)) {
        require_ok(sweep_advance(sweep, demand, NULL));
        ck_assert_int_ge(sweep_level(sweep), level);
    }
    ck_assert_int_gt(next, demand.k);
    ck_assert_int_ge(sweep_effort(sweep).restarts, 1);
    sweep_free(sweep);
    ck_assert_uint_eq(budget.used, 0);
}
