/* The solver alone: each kernel and thread count beside the scalar rule, then the table and the
 * settling of rows. Memory is the most that was counted against the budget. */
#include <stdio.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/machine.h"
#include "bench/bench.h"
#include "solver/sweep/kernel/kernel.h"
#include "solver/sweep/sweep.h"
#include "support/solved.h"
#include "support/test.h"

enum { LAST_SCALAR_LEVEL = 100000 };

struct result {
    double seconds;
    uint64_t bytes;
    struct effort effort;
};

/* A sweep recycles its memory rather than free it, so a look after each block finds the peak. */
static struct result run_sweep(const struct tuning *tuning, struct demand demand,
                               const struct sweep_recorder *recorder)
{
    struct budget budget = {.limit = UINT64_MAX};
    struct result result = {0};
    const double start = clock_seconds();
    struct sweep *sweep;
    require_ok(sweep_new_tuned(tuning, &budget, recorder, &sweep, NULL));
    while (!sweep_meets(sweep, demand)) {
        require(sweep_advance(sweep, demand, NULL) == STATUS_OK, "out of memory");
        result.bytes = budget.used > result.bytes ? budget.used : result.bytes;
    }
    result.seconds = clock_seconds() - start;
    result.effort = sweep_effort(sweep);
    sweep_free(sweep);
    return result;
}

static void keep_opening(void *context, const struct level_summary *summary)
{
    *(struct position *)context = summary->openings[0].to;
}

static const struct depth {
    int64_t level;
    struct position opening;
} depths[] = {
    {10000, {4143, 0, 5857}},
    {100000, {0, 29290, 70710}},
    {300000, {0, 87868, 212132}},
};

static void stream(const struct depth *depth, const struct kernel *kernel, int threads,
                   const char *target)
{
    struct tuning tuning = tuning_default(threads);
    tuning.kernel = kernel;
    struct position opening = {0};
    const struct result result =
        run_sweep(&tuning, (struct demand){depth->level, depth->level},
                  &(struct sweep_recorder){.context = &opening, .level = keep_opening});
    require(position_equal(opening, depth->opening), "the opening of 3x%d is wrong",
            (int)depth->level);
    const double picks = (double)result.effort.picks;
    printf("| %9s | %-12s | %7d | %7.3f | %9.2f | %7.1f | %8.2f%% | %s\n",
           format_count(depth->level).text, kernel ? kernel->name : "scalar rule", threads,
           result.seconds, result.seconds * 1e9 / picks, (double)result.bytes / 1e6,
           100 * (double)result.effort.kernel_picks / picks, target);
}

static void print_stream_header(void)
{
    printf(
        "|  to level | kernel       | threads | seconds | ns a pick |      MB | by kernel | "
        "target\n"
        "|----------:|:-------------|--------:|--------:|----------:|--------:|----------:|:--\n");
}

/* 1, 2, 4 and so on, and then all that help; 0 after that. */
static int next_thread_count(int threads)
{
    const int most = tuning_default(0).threads;
    return threads < most ? min_int(2 * threads, most) : 0;
}

static void stream_every_way(const struct depth *depth)
{
    const char *target = depth->level == 100000 ? "1 s, 30 MB" : "";
    if (depth->level <= LAST_SCALAR_LEVEL)
        stream(depth, NULL, 1, "");
    for (const struct kernel *const *kernel = kernels; *kernel; kernel++)
        for (int threads = 1; threads && (*kernel)->runs_here();
             threads = next_thread_count(threads))
            stream(depth, *kernel, threads, target);
}

static void print_task(const char *task, int threads, double seconds, uint64_t bytes,
                       const char *target)
{
    printf("| %-28s | %7d | %7.3f | %7.1f | %s\n", task, threads, seconds, (double)bytes / 1e6,
           target);
}

static void fill_table(int threads)
{
    enum { LEVEL = 100000 };
    struct budget budget = {.limit = UINT64_MAX};
    struct table *table;
    double start = clock_seconds();
    require_ok(table_new(&budget, threads, &table, NULL));
    require_ok(grow_table_to(table, (struct demand){LEVEL, LEVEL}));
    print_task("table to level 100,000", threads, clock_seconds() - start, budget.used,
               "2 s, 1200 MB");

    start = clock_seconds();
    int64_t last_row = 0;
    for (int64_t r = 0; r <= LEVEL; r++)
        if (table_pick(table, LEVEL, r) != TABLE_NONE)
            last_row = r;
    print_task("  then every pick of a level", 1, clock_seconds() - start, budget.used, "0.01 s");
    ck_assert_int_ge(last_row, 70710);
    table_free(table);
}

static void settle(int64_t k, int threads)
{
    const struct tuning tuning = tuning_default(threads);
    const struct result result =
        run_sweep(&tuning, (struct demand){EVERY_LEVEL, k}, &(struct sweep_recorder){0});
    char task[64];
    snprintf(task, sizeof task, "rows settled to k = %s", format_count(k).text);
    print_task(task, threads, result.seconds, result.bytes, "1 s");
}

BENCH(solver)
{
    print_stream_header();
    for (size_t at = 0; at < COUNT_OF(depths); at++)
        stream_every_way(&depths[at]);

    printf("\n| task                         | threads | seconds |      MB | target\n"
           "|:-----------------------------|--------:|--------:|--------:|:--\n");
    for (int threads = 1; threads; threads = next_thread_count(threads)) {
        fill_table(threads);
        settle(10000, threads);
        settle(50000, threads);
    }
}

BENCH(million)
{
    static const struct depth million = {1000000, {414214, 0, 585786}};
    if (sweep_bytes(million.level) > (double)machine_memory() / 2) {
        printf("Left out: it would take more than half of this machine's memory.\n");
        return;
    }
    print_stream_header();
    stream(&million, kernel_fastest(), tuning_default(0).threads, "10 s, 2000 MB");
}
