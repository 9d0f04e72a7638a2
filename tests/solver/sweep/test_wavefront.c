/* Every way of doing the work is held to the scalar rule, position by position. */
#include <string.h>

#include "solver/common/pipeline.h"
#include "solver/sweep/sweep.h"
#include "support/solved.h"
#include "support/test.h"

/* The kernel's source with AVX-512's lanes, for processors that have no AVX-512. */
#define KERNEL kernel_wide
#define KERNEL_NAME "wide"
#define KERNEL_LANES 8
#include "solver/sweep/kernel/kernel_body.h"

/* It ends inside a patch, a strip and a round. */
enum { LEVELS = 5003, MOST_KERNELS = 4 };

static struct budget budget = {.limit = UINT64_C(1) << 30};

/* The wide one and those of the build. NULL if there is no such kernel on this processor. */
static const struct kernel *kernel_at(int index)
{
    for (int at = 0; at < index; at++)
        if (!kernels[at])
            return NULL;
    const struct kernel *kernel = index == 0 ? &kernel_wide : kernels[index - 1];
    return kernel->runs_here() ? kernel : NULL;
}

static struct tuning tuning_of(const struct kernel *kernel, int threads)
{
    struct tuning tuning = tuning_default(1);
    tuning.kernel = kernel;
    tuning.threads = threads;
    tuning.insists_on_threads = true;
    return tuning;
}

/* In uneven steps, so that strips of many lengths occur. */
static struct table *table_of(const struct tuning *tuning)
{
    static const int64_t steps[] = {1, 777, 2000, 2033, 3500, 3563, LEVELS};
    struct table *table;
    require_ok(table_new_tuned(tuning, &budget, &table, NULL));
    for (size_t at = 0; at < COUNT_OF(steps); at++)
        require_ok(grow_table_to(table, (struct demand){steps[at], steps[at]}));
    return table;
}

/* Above these columns, a row only follows its pattern. */
static void require_same_positions(const struct table *table, const struct table *expected)
{
    for (int64_t r = 0; r <= LEVELS; r++)
        for (int64_t q = r; q <= min_i64(LEVELS, r * 3 / 2 + 50); q++)
            require(table_level_of(table, LEVELS, q, r) == table_level_of(expected, LEVELS, q, r),
                    "f(%d, %d)", (int)q, (int)r);
}

static void check_summary(void *context, const struct level_summary *summary)
{
    const struct table *expected = context;
    const struct position to = summary->openings[0].to;
    require(summary->opening_count == 1 &&
                table_pick(expected, summary->level, to.k) == to.j + to.k,
            "the opening of 3x%d", (int)summary->level);
    if (summary->level % 97 != 0)
        return;
    int64_t count = 0;
    for (int64_t r = 0; r <= summary->level; r++)
        count += table_pick(expected, summary->level, r) != TABLE_NONE;
    ck_assert_int_eq(summary->p_count, count);
}

/* With slots and without, since those are two builds of the kernel. */
static struct effort compare_with_scalar_rule(const struct tuning *tuning)
{
    const struct tuning scalar = tuning_of(NULL, 1);
    struct table *expected = table_of(&scalar), *table = table_of(tuning);
    require_same_positions(table, expected);

    const struct demand demand = {LEVELS, LEVELS};
    const struct sweep_recorder recorder = {.context = expected, .level = check_summary};
    struct sweep *sweep;
    require_ok(sweep_new_tuned(tuning, &budget, &recorder, &sweep, NULL));
    while (!sweep_meets(sweep, demand))
        require_ok(sweep_advance(sweep, demand, NULL));
    const struct effort effort = sweep_effort(sweep);
    sweep_free(sweep);
    table_free(table);
    table_free(expected);
    ck_assert_uint_eq(budget.used, 0);
    return effort;
}

static const int thread_counts[] = {1, 2, 3, PIPELINE_MAX_STAGES};

TEST_EACH(each_kernel_and_thread_count_agrees, MOST_KERNELS *COUNT_OF(thread_counts))
{
    const struct kernel *kernel = kernel_at(turn % MOST_KERNELS);
    if (!kernel)
        return;
    const struct tuning tuning = tuning_of(kernel, thread_counts[turn / MOST_KERNELS]);
    const struct effort effort = compare_with_scalar_rule(&tuning);
    ck_assert_int_gt(effort.kernel_picks, effort.picks / 3);
}

/* Windows that are too high leave holes behind; those that are too low miss picks. */
static const int bad_margins[] = {2, 20};

TEST_EACH(a_kernel_that_is_badly_aimed_falls_back, MOST_KERNELS *COUNT_OF(bad_margins))
{
    const struct kernel *kernel = kernel_at(turn % MOST_KERNELS);
    if (!kernel)
        return;
    struct tuning tuning = tuning_of(kernel, 2);
    tuning.window_margin = bad_margins[turn / MOST_KERNELS];
    const struct effort effort = compare_with_scalar_rule(&tuning);
    ck_assert_int_gt(effort.fallbacks, 20);
    ck_assert_int_gt(effort.kernel_picks, effort.picks / 50);
}

TEST(a_restart_leaves_the_table_as_it_was)
{
    struct tuning tuning = tuning_of(kernel_fastest(), 2);
    tuning.trace_depth = 0;
    ck_assert_int_gt(compare_with_scalar_rule(&tuning).restarts, 0);
}

/* Patches of the upper line with no riser in them, so that nothing is picked. */
static struct {
    _Alignas(CACHE_LINE) uint64_t words[KERNEL_MAX_LANES][2][PATCH_WORDS][BAND_SIZE];
    struct kernel_job jobs[KERNEL_MAX_LANES];
} idle;

static void make_idle_jobs(unsigned origin_bit)
{
    memset(&idle, 0, sizeof idle);
    for (int lane = 0; lane < KERNEL_MAX_LANES; lane++) {
        memset(idle.words[lane][RISERS], 0xFF, sizeof idle.words[lane][RISERS]);
        idle.jobs[lane].origin_bit = origin_bit;
        for (int word = 0; word < PATCH_WORDS; word++) {
            idle.jobs[lane].words[RISERS][word] = idle.words[lane][RISERS][word];
            idle.jobs[lane].words[FALLERS][word] = idle.words[lane][FALLERS][word];
        }
    }
}

/* Is the job in lane 1 refused, and left as it was, if a faller has used this column? */
static bool is_refused(const struct kernel *kernel, int member, int column)
{
    const unsigned origin_bit = (unsigned)(member + column) * 7 % WORD_BITS,
                   at = origin_bit + (unsigned)column;
    make_idle_jobs(origin_bit);
    idle.words[1][FALLERS][at / WORD_BITS][member] = UINT64_C(1) << at % WORD_BITS;
    uint64_t before[2][PATCH_WORDS][BAND_SIZE];
    memcpy(before, idle.words[1], sizeof before);
    const unsigned solved = kernel->solve(LINE_UPPER, idle.jobs, kernel->lanes, false);
    require((solved | 2) == (1U << kernel->lanes) - 1, "another lane is refused");
    return !(solved & 2) && memcmp(before, idle.words[1], sizeof before) == 0;
}

/* Real positions break this premise too seldom for a comparison to notice a missing check. */
TEST_EACH(the_kernel_refuses_a_faller_that_has_been_below_its_window, MOST_KERNELS)
{
    const struct kernel *kernel = kernel_at(turn);
    if (!kernel)
        return;
    const struct patch_shape shape = patch_shape(LINE_UPPER);
    for (int faller = 0; faller < shape.fallers; faller += 21) {
        const int first = patch_window(shape, 0, faller);
        for (int column = patch_window(shape, shape.risers - 1, faller); column <= first; column++)
            require(is_refused(kernel, faller, column) == (column < first), "faller %d, column %d",
                    faller, column);
    }
}
