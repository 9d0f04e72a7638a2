#include <string.h>

#include "solver/sweep/sweep.h"
#include "support/published.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

#define HUGE_LEVEL INT64_C(3000000000000000000)

static struct budget ample = {.limit = UINT64_C(1) << 30};

static struct demand up_to(int64_t level)
{
    return (struct demand){level, level};
}

static struct demand rows_to(int64_t k)
{
    return (struct demand){EVERY_LEVEL, k};
}

static void compare_row_with_rules(const struct table *table, int64_t n, int64_t r)
{
    int64_t pick = TABLE_NONE, cap = TABLE_NONE;
    for (int64_t q = r; q <= n; q++) {
        const struct position at = position_of_rows(n, q, r);
        require(table_level_of(table, n, q, r) == (rules_l(at) ? rules_l(at) : TABLE_NONE),
                "f(%d, %d) at level %d", (int)q, (int)r, (int)n);
        if (rules_is_p(at))
            pick = q;
        if (rules_is_p(position_of_rows(q, q, r)))
            cap = q;
    }
    require(table_pick(table, n, r) == pick, "pick of row %d at level %d", (int)r, (int)n);
    int64_t stop = TABLE_NONE;
    for (int64_t s = 0; s < r; s++)
        if (rules_is_p(position_of_rows(n, s, s)))
            stop = s;
    require(table_stop(table, n, r) == stop, "stop of level %d below row %d", (int)n, (int)r);
    require(table_cap(table, n, r) == cap, "cap of row %d at level %d", (int)r, (int)n);
}

/* Grown a level at a time, its rows settle as early as they can; grown at once, late. */
TEST(the_table_agrees_with_the_rules)
{
    enum { LEVELS = 120 };
    const struct table *at_once = solved_table(up_to(LEVELS));
    struct table *stepwise;
    require_ok(table_new(&ample, 1, &stepwise, NULL));
    for (int64_t n = 0; n <= LEVELS; n++) {
        require_ok(grow_table_to(stepwise, up_to(n)));
        ck_assert_int_eq(table_level(stepwise), n);
        for (int64_t r = 0; r <= n; r++) {
            compare_row_with_rules(stepwise, n, r);
            compare_row_with_rules(at_once, n, r);
        }
    }
    table_free(stepwise);
    ck_assert_uint_eq(ample.used, 0);
}

TEST_EACH(the_table_agrees_with_brouwer, 2)
{
    const struct published *data =
        published_read(turn ? "brouwer-r120.tsv" : "brouwer-f-table.tsv", 3);
    for (size_t at = 0; at < data->count; at++) {
        const int64_t q = data->lines[at][0], r = data->lines[at][1], p = data->lines[at][2];
        const struct table *table = solved_table(rows_to(r));
        ck_assert_int_eq(table_level_of(table, HUGE_LEVEL, q, r), p < q ? TABLE_NONE : p);
        if (p <= q)
            ck_assert_int_eq(table_cap(table, HUGE_LEVEL, r), p);
    }
}

TEST(a_settled_row_answers_at_any_level)
{
    const struct table *table = solved_table(rows_to(120));
    ck_assert_int_lt(table_level(table), 400);
    const int64_t q = HUGE_LEVEL - 72;
    ck_assert_int_eq(table_level_of(table, HUGE_LEVEL, q, 120), HUGE_LEVEL);
    ck_assert_int_eq(table_level_of(table, HUGE_LEVEL - 1, q, 120), TABLE_NONE);
    ck_assert_int_eq(table_level_of(table, HUGE_LEVEL, q + 1, 120), HUGE_LEVEL - 1);
    ck_assert_int_eq(table_level_of(table, HUGE_LEVEL, HUGE_LEVEL, 120), TABLE_NONE);
    ck_assert_int_eq(table_pick(table, HUGE_LEVEL, 120), q);
    ck_assert_int_eq(table_pick(table, HUGE_LEVEL - 1, 120), q + 1);
    ck_assert_int_eq(table_pick(table, HUGE_LEVEL, 3), TABLE_NONE);
    ck_assert_int_eq(table_cap(table, HUGE_LEVEL, 3), 5);
    ck_assert_int_eq(table_cap(table, HUGE_LEVEL, 120), TABLE_NONE);
}

static void require_owners(const struct table *table, int64_t n, int64_t r)
{
    for (int64_t row = 0; row < r; row++) {
        const int64_t q = table_pick(table, n, row);
        require(q == TABLE_NONE || (table_owner(table, n, q, r) == row &&
                                    table_owner(table, n, q, row) == TABLE_NONE),
                "the pick of row %d", (int)row);
    }
}

TEST(every_pick_is_found_from_its_column)
{
    enum { LEVELS = 5000 };
    const struct table *table = solved_table(up_to(LEVELS));
    for (int64_t n = 1; n <= LEVELS; n += n < 300 ? 1 : 127)
        require_owners(table, n, n);
    require_owners(table, LEVELS + 1, 2400);
    require_owners(table, HUGE_LEVEL, 2400);
    ck_assert_int_eq(table_owner(table, HUGE_LEVEL, 2400, 2400), TABLE_NONE);
}

static void require_same_row(const struct table *table, const struct table *expected, int64_t n,
                             int64_t r)
{
    for (int64_t at = r; at <= n; at++) {
        require(table_level_of(table, n, at, r) == table_level_of(expected, n, at, r), "f(%d, %d)",
                (int)at, (int)r);
        require(table_pick(table, at, r) == table_pick(expected, at, r),
                "pick of row %d at level %d", (int)r, (int)at);
    }
    require(table_cap(table, n, r) == table_cap(expected, n, r), "cap of row %d", (int)r);
}

/* Row 402 still has holes below from_j when it settles, at level 804. */
TEST(a_row_is_whole_from_the_moment_that_it_settles)
{
    enum { LEVELS = 1000, ROWS = 430 };
    const struct table *expected = solved_table(up_to(LEVELS));
    struct table *table;
    require_ok(table_new(&ample, 1, &table, NULL));
    for (int64_t k = 0; k <= ROWS; k++) {
        while (!table_meets(table, rows_to(k)))
            require_ok(table_grow(table, up_to(table_level(table) + 1), NULL));
        require_same_row(table, expected, LEVELS, k);
    }
    table_free(table);
}

TEST(picks_that_fit_no_slot_are_kept_too)
{
    enum { LEVELS = 400 };
    struct tuning tuning = tuning_default(1);
    tuning.slot_reach = 1;
    struct table *tables[2];
    require_ok(table_new(&ample, 1, &tables[0], NULL));
    require_ok(grow_table_to(tables[0], up_to(LEVELS)));
    const uint64_t without_escapes = ample.used;
    require_ok(table_new_tuned(&tuning, &ample, &tables[1], NULL));
    require_ok(grow_table_to(tables[1], up_to(LEVELS)));
    ck_assert_uint_gt(ample.used - without_escapes, without_escapes + 100000);
    for (int64_t r = 0; r <= LEVELS; r++)
        require_same_row(tables[1], tables[0], LEVELS, r);
    require_owners(tables[1], LEVELS, LEVELS);
    table_free(tables[0]);
    table_free(tables[1]);
}

/* Each limit makes some other allocation the one that fails. */
TEST(a_table_that_reaches_its_budget_keeps_what_it_has_and_grows_again)
{
    int64_t furthest = 0;
    for (uint64_t limit = 0; limit < 900000; limit += 9973) {
        struct budget budget = {.limit = limit};
        struct table *table;
        struct cause cause;
        require_ok(table_new(&budget, 1, &table, NULL));
        while (table_grow(table, up_to(EVERY_LEVEL), NULL) == STATUS_OK)
            continue;
        const int64_t level = table_level(table);
        while (table_grow(table, up_to(EVERY_LEVEL), &cause) == STATUS_OK)
            continue;
        ck_assert_ptr_nonnull(strstr(cause.text, "--memory"));
        ck_assert_int_ge(table_level(table), level);
        for (int64_t r = 0; r <= level; r += 17)
            require_same_row(table, solved_table(up_to(level)), level, r);

        budget.limit = ample.limit;
        const int64_t higher = level + 300;
        require_ok(grow_table_to(table, up_to(higher)));
        for (int64_t r = 0; r <= higher; r += 7)
            require_same_row(table, solved_table(up_to(higher)), higher, r);
        table_free(table);
        ck_assert_uint_eq(budget.used, 0);
        furthest = max_i64(furthest, level);
    }
    ck_assert_int_gt(furthest, 500);
}

TEST_EACH(whatever_is_admitted_fits, 4)
{
    struct budget budget = {.limit = UINT64_C(2) << 20 << turn};
    struct table *table;
    require_ok(table_new(&budget, 0, &table, NULL));
    int64_t level = 0;
    while (table_has_room(table, up_to(level + 10)))
        level += 10;
    ck_assert_int_gt(level, 1000);
    require_ok(grow_table_to(table, up_to(level)));
    /* The figure is honest too: it is not far above what is needed. */
    ck_assert_uint_gt(budget.used, budget.limit - (UINT64_C(3) << 19) - budget.limit / 10);
    table_free(table);
}

TEST(a_table_for_rows_has_their_fates_in_less_memory)
{
    enum { ROWS = 3000 };
    struct budget budget = {.limit = UINT64_C(3) << 20};
    struct table *whole, *for_rows;
    require_ok(table_new(&budget, 1, &whole, NULL));
    ck_assert(!table_has_room(whole, rows_to(ROWS)));
    require_ok(table_new_without_picks(&budget, 1, &for_rows, NULL));
    require_ok(grow_table_to(for_rows, rows_to(ROWS)));
    for (int64_t k = 0; k <= ROWS; k++) {
        struct settled_row row, expected;
        require(table_row(for_rows, k, &row) && table_row(solved_table(rows_to(k)), k, &expected) &&
                    row.from_j == expected.from_j && row.period == expected.period &&
                    (row.period == 0 || row.pattern[0] == expected.pattern[0]),
                "row %d", (int)k);
    }
    table_free(whole);
    table_free(for_rows);
}
