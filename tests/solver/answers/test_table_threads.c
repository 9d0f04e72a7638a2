/* These are short, because they also run under ThreadSanitizer. */
#include <pthread.h>

#include "base/random.h"
#include "solver/sweep/sweep.h"
#include "support/solved.h"
#include "support/test.h"

enum { LEVELS = 6000, THREADS = 3 };

static const struct demand demand = {LEVELS, LEVELS};

static struct table *threaded_table(struct budget *budget)
{
    struct tuning tuning = tuning_default(1);
    tuning.threads = THREADS;
    tuning.insists_on_threads = true;
    struct table *table;
    require_ok(table_new_tuned(&tuning, budget, &table, NULL));
    return table;
}

/* Asks about a row whose holes later levels are filling, or one that has just settled. */
static void ask(const struct table *table, struct random *random)
{
    const struct table *expected = solved_table(demand);
    const int64_t level = table_level(table);
    const int64_t r = random_between(random, level * 2 / 5, level * 3 / 4);
    const int64_t n = table_meets(table, (struct demand){EVERY_LEVEL, r}) ? LEVELS : level;
    const int64_t q = random_between(random, r, r * 3 / 2);
    require(table_level_of(table, n, q, r) == table_level_of(expected, n, q, r) &&
                table_pick(table, n, r) == table_pick(expected, n, r) &&
                table_cap(table, n, r) == table_cap(expected, n, r),
            "(%d, %d, %d)", (int)n, (int)q, (int)r);
}

static void *solve(void *table)
{
    return grow_table_to(table, demand) == STATUS_OK ? table : NULL;
}

TEST(a_reader_sees_only_what_is_right_while_the_table_grows)
{
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct table *table = threaded_table(&budget);
    struct random random = {1};
    solved_table(demand);
    pthread_t writer;
    ck_assert_int_eq(pthread_create(&writer, NULL, solve, table), 0);
    do
        ask(table, &random);
    while (!table_meets(table, demand));
    void *result;
    pthread_join(writer, &result);
    ck_assert_ptr_nonnull(result);
    table_free(table);
}

TEST_EACH(threads_that_run_out_of_memory_leave_the_table_right, 8)
{
    struct budget budget = {.limit = 900000 + 250000 * (uint64_t)turn};
    struct table *table = threaded_table(&budget);
    struct random random = {2};
    enum status status = STATUS_OK;
    while (status == STATUS_OK && !table_meets(table, demand))
        status = table_grow(table, demand, NULL);
    ck_assert_int_eq(status, STATUS_LIMIT);
    for (int round = 0; round < 2000; round++)
        ask(table, &random);
    table_free(table);
    ck_assert_uint_eq(budget.used, 0);
}
