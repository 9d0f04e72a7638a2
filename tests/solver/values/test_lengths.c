/* Game lengths, held to the rules and to the main solver. */

#include "support/solved.h"
#include "support/test.h"
#include "support/values/solved_values.h"
#include "support/values/value_rules.h"

static const struct bar_box boxes[] = {
    {130, 130, 130}, {120, 120, 40}, {500, 40, 5}, {300, 100, 0}};

TEST_EACH(every_position_follows_the_rules, COUNT_OF(boxes))
{
    const struct bar_box box = boxes[turn];
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct length_table *table = solved_length_table(box.p, box.r, &budget);
    for (int r = box.r; r >= 0; r--) {
        for (int q = box.q; q >= r; q--) {
            for (int p = box.p; p >= q; p--) {
                const struct position at = position_of_rows(p, q, r);
                require_value(QUANTITY_LENGTH, at, length_table_length(table, at));
            }
        }
    }
    ck_assert_int_eq(length_table_length(table, (struct position){box.p + 1, 0, 0}), VALUE_NONE);
    length_table_free(table);
    ck_assert_uint_eq(budget.used, 0);
}

/* The search passes over whole blocks only on levels that the reference cannot reach. */
static int64_t longest_option(const struct length_table *table, int p, int q, int r)
{
    int64_t longest = 0;
    for (int keep = 0; keep < p; keep++) {
        const struct position options[] = {
            position_of_rows(keep, min_int(q, keep), min_int(r, keep)),
            position_of_rows(p, keep, min_int(r, keep)), position_of_rows(p, q, keep)};
        for (int row = 0; row < 1 + (keep < q) + (keep < r); row++)
            longest = max_i64(longest, length_table_length(table, options[row]));
    }
    return longest;
}

TEST(far_out_p_is_even_and_one_more_than_its_longest_option)
{
    enum { LEVEL = 2522 };
    static const int64_t bars[][2] = {{8, 15}, {20, 39}, {142, 319}, {1000, 2015}, {LEVEL, 5697}};
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct length_table *table = solved_length_table(LEVEL, LENGTH_MAX_LEVEL, &budget);
    for (size_t at = 0; at < COUNT_OF(bars); at++)
        ck_assert_int_eq(length_table_length(table, (struct position){0, 0, bars[at][0]}),
                         bars[at][1]);

    const struct table *outcomes = solved_table((struct demand){LEVEL, LEVEL});
    for (int p = 1000; p <= 1001; p++) {
        for (int r = 0; r <= p; r++) {
            for (int q = r; q <= p; q++) {
                const int64_t length = length_table_length(table, position_of_rows(p, q, r));
                const bool is_p = table_pick(outcomes, p, r) == q;
                require(is_p ? length == longest_option(table, p, q, r) + 1 && length % 2 == 0
                             : length % 2 == 1,
                        "at rows %d, %d, %d", p, q, r);
            }
        }
    }
    length_table_free(table);
}

static const struct bar_box sizes[] = {{0, 0, 0},
                                       {30, 30, LENGTH_MAX_LEVEL},
                                       {1200, 1200, LENGTH_MAX_LEVEL},
                                       {LENGTH_MAX_LEVEL, LENGTH_MAX_LEVEL, 16}};

TEST_EACH(the_memory_that_it_asks_for_is_enough_and_not_much_more, COUNT_OF(sizes))
{
    const struct bar_box size = sizes[turn];
    const uint64_t asked = (uint64_t)length_table_bytes(size.p, size.r);
    for (uint64_t limit = asked; limit <= 100 * asked; limit *= 100) {
        struct budget budget = {.limit = limit};
        struct length_table *table = solved_length_table(size.p, size.r, &budget);
        ck_assert_uint_le(budget.used, asked);
        ck_assert_uint_ge(budget.used, asked / 3 * 2);
        length_table_free(table);
    }
}

TEST(a_table_that_ran_out_of_memory_goes_on_once_there_is_more)
{
    struct budget budget = {.limit = (uint64_t)length_table_bytes(100, LENGTH_MAX_LEVEL)};
    struct length_table *table = solved_length_table(100, LENGTH_MAX_LEVEL, &budget);
    enum status status = STATUS_OK;
    while (status == STATUS_OK)
        status = length_table_grow(table, 1000, NULL);
    ck_assert_int_eq(status, STATUS_LIMIT);
    budget.limit *= 100;
    while (length_table_level(table) < 1000)
        require_ok(length_table_grow(table, 1000, NULL));
    ck_assert_int_eq(length_table_length(table, (struct position){0, 0, 1000}), 2015);
    length_table_free(table);
}
