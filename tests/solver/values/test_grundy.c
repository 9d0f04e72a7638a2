/* Grundy values: every kernel and thread count, held to the rules and to published figures. */

#include "base/random.h"
#include "solver/common/pipeline.h"
#include "solver/values/grundy_listing.h"
#include "support/published.h"
#include "support/solved.h"
#include "support/test.h"
#include "support/values/solved_values.h"
#include "support/values/value_rules.h"

/* The kernel's source with AVX-512's lanes, for processors that have no AVX-512. Its vectors
 * pass only between functions that are inlined. */
#pragma GCC diagnostic ignored "-Wpsabi"
#define KERNEL wide_band_kernel
#define KERNEL_NAME "wide"
#define KERNEL_LANES 16
#include "solver/values/band_strip.h"

enum { MOST_KERNELS = 4 };

static struct budget budget = {.limit = UINT64_C(1) << 30};

/* The wide one and then those of the build that run here, round and round. Turns are as short as
 * can be, so that the bands tread on each other's heels. */
static struct grundy_tuning tuning_at(int index, int threads)
{
    const struct band_kernel *usable[MOST_KERNELS] = {&wide_band_kernel};
    int count = 1;
    for (const struct band_kernel *const *kernel = band_kernels; *kernel; kernel++)
        if ((*kernel)->runs_here())
            usable[count++] = *kernel;
    struct grundy_tuning tuning = grundy_tuning_default(1);
    tuning.kernel = usable[index % count];
    tuning.threads = threads;
    tuning.turn_tiles = 1;
    return tuning;
}

/* With exactly the memory that it asks for. */
static void check_window(struct grundy_window window, const struct grundy_tuning *tuning)
{
    struct budget own = {.limit = (uint64_t)grundy_table_bytes(window, tuning)};
    struct grundy_table *table = solved_grundy_table(window, tuning, &own);
    const struct bar_box box = window.box;
    for (int r = box.r; r >= 0; r--) {
        for (int q = box.q; q >= r; q--) {
            for (int p = box.p; p >= q; p--) {
                const struct position at = position_of_rows(p, q, r);
                if (p == r || (p >= window.first_level && r >= window.first_row))
                    require_value(QUANTITY_GRUNDY, at, grundy_table_value(table, at));
            }
        }
    }
    require(own.used <= grundy_table_kept_bytes(window), "it keeps more than it said");
    grundy_table_free(table);
    require(own.used == 0, "it has not given its memory back");
}

/* Large enough for edge tiles to be skipped, which must still begin their lines. */
TEST(every_position_follows_the_rules_with_each_kernel_and_thread_count)
{
    static const int thread_counts[] = {1, 2, 3, PIPELINE_MAX_STAGES};
    for (int kernel = 0; kernel < MOST_KERNELS; kernel++) {
        for (size_t at = 0; at < COUNT_OF(thread_counts); at++) {
            const struct grundy_tuning tuning = tuning_at(kernel, thread_counts[at]);
            check_window((struct grundy_window){.box = {130, 130, 130}}, &tuning);
        }
    }
}

TEST(so_do_boxes_and_windows_of_any_shape)
{
    struct random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        const bool is_thin = trial % 10 == 0;
        struct bar_box box = {.p = random_below(&random, is_thin ? 600 : 70)};
        box.q = random_below(&random, min_int(box.p, is_thin ? 12 : 70) + 1);
        box.r = random_below(&random, box.q + 1);
        const int first_level = random_below(&random, box.p / WINDOW_STEP + 1) * WINDOW_STEP;
        const int first_row = random_below(&random, box.r / WINDOW_STEP + 1) * WINDOW_STEP;
        const struct grundy_tuning tuning = tuning_at(random_below(&random, 12), 1 + trial % 3);
        check_window((struct grundy_window){box, first_level, first_row}, &tuning);
    }
}

/* With 16 lanes, j = 0 crosses two tiles. This is about the least box in which it matters that the
 * second, when skipped, begins its rows from what the first has left. */
TEST(the_wide_kernel_agrees_where_it_skips_half_an_edge)
{
    const struct grundy_window window = {{524, 280, 207}, 512, 0};
    const struct grundy_tuning wide = tuning_at(0, 2), narrow = tuning_at(1, 2);
    struct grundy_table *a = solved_grundy_table(window, &wide, &budget),
                        *b = solved_grundy_table(window, &narrow, &budget);
    for (int r = 0; r <= window.box.r; r++) {
        for (int q = r; q <= window.box.q; q++) {
            const struct position at = position_of_rows(window.box.p, q, r);
            require(grundy_table_value(a, at) == grundy_table_value(b, at), "at q = %d, r = %d", q,
                    r);
        }
    }
    grundy_table_free(a);
    grundy_table_free(b);
}

TEST(full_bars_are_as_published_and_0_is_p)
{
    enum { LEVEL = 1000 };
    const struct grundy_tuning tuning = grundy_tuning_default(0);
    struct grundy_table *table = solved_grundy_table(
        (struct grundy_window){{LEVEL, LEVEL, LEVEL}, LEVEL / WINDOW_STEP * WINDOW_STEP, 0},
        &tuning, &budget);
    const struct published *bars = published_read("A069001.tsv", 2);
    for (size_t at = 0; at < bars->count; at++)
        ck_assert_int_eq(grundy_table_value(table, (struct position){0, 0, bars->lines[at][0]}),
                         bars->lines[at][1]);
    ck_assert_int_eq(grundy_table_value(table, (struct position){0, 0, 142}), 307);
    ck_assert_int_eq(grundy_table_value(table, (struct position){0, 0, LEVEL}), 2159);

    const struct table *outcomes = solved_table((struct demand){LEVEL, LEVEL});
    for (int r = 0; r <= LEVEL; r++)
        for (int q = r; q <= LEVEL; q++)
            require((grundy_table_value(table, position_of_rows(LEVEL, q, r)) == 0) ==
                        (table_pick(outcomes, LEVEL, r) == q),
                    "at q = %d, r = %d", q, r);
    grundy_table_free(table);
}

TEST(low_values_come_first_and_headway_counts_them)
{
    enum { LEVEL = 60 };
    struct grundy_tuning tuning = tuning_at(1, 1);
    tuning.round_seconds = 0;
    struct grundy_table *table =
        grundy_table_new((struct grundy_window){.box = {LEVEL, LEVEL, LEVEL}}, &tuning, &budget);
    int rounds = 0;
    for (; grundy_table_level(table) < LEVEL; rounds++) {
        require(grundy_table_advance(table, NULL) == STATUS_OK, "out of memory");
        int64_t known = 0, highest_known = 0, lowest_unknown = INT64_MAX;
        for (int p = LEVEL; p > 0; p--) {
            for (int dot = (p + 1) * (p + 1) - 1; dot >= 0; dot--) {
                const struct position at = position_of_rows(p, dot / (p + 1), dot % (p + 1));
                if (at.j < 0)
                    continue;
                const int64_t value = rules_value(QUANTITY_GRUNDY, at);
                if (grundy_table_value(table, at) == value) {
                    known++;
                    highest_known = max_i64(highest_known, value);
                } else {
                    require(grundy_table_value(table, at) == VALUE_NONE &&
                                p > grundy_table_level(table),
                            "on level %d", p);
                    lowest_unknown = min_i64(lowest_unknown, value);
                }
            }
        }
        require(highest_known / BAND_VALUES <= lowest_unknown / BAND_VALUES, "out of order");
        require(grundy_table_headway(table).reached == known, "in round %d", rounds);
    }
    ck_assert_int_gt(rounds, 20);
    ck_assert_double_eq(grundy_table_headway(table).share, 1);
    grundy_table_free(table);
}

TEST(a_table_that_was_short_of_memory_goes_on_once_there_is_some)
{
    const struct grundy_window window = {.box = {50, 50, 50}};
    const struct grundy_tuning tuning = grundy_tuning_default(1);
    struct budget own = {.limit = 1000};
    struct grundy_table *table = grundy_table_new(window, &tuning, &own);
    ck_assert_int_eq(grundy_table_advance(table, NULL), STATUS_LIMIT);
    own.limit = (uint64_t)grundy_table_kept_bytes(window);
    ck_assert_int_eq(grundy_table_advance(table, NULL), STATUS_LIMIT);
    ck_assert_int_eq(grundy_table_value(table, (struct position){0, 0, 5}), VALUE_NONE);
    own.limit = (uint64_t)grundy_table_bytes(window, &tuning);
    while (grundy_table_level(table) < window.box.p)
        require_ok(grundy_table_advance(table, NULL));
    ck_assert_int_eq(grundy_table_value(table, (struct position){0, 0, 5}), 11);
    grundy_table_free(table);
}

/* Goes through a box in the order of a listing. */
struct expected_list {
    struct bar_box box;
    int64_t low, high;
    int p, q, r;
    double share;
};

static bool next_expected(struct expected_list *list)
{
    for (;;) {
        if (--list->q < list->r) {
            if (++list->r > min_int(list->p, list->box.r)) {
                list->p++;
                list->r = 0;
            }
            list->q = min_int(list->p, list->box.q);
        }
        if (list->p > list->box.p)
            return false;
        const int64_t value =
            rules_value(QUANTITY_GRUNDY, position_of_rows(list->p, list->q, list->r));
        if (value >= list->low && value <= list->high)
            return true;
    }
}

static bool check_listed(void *context, struct position at, int64_t value)
{
    struct expected_list *list = context;
    require(next_expected(list) && position_equal(at, position_of_rows(list->p, list->q, list->r)),
            "expected rows %d, %d, %d", list->p, list->q, list->r);
    require_value(QUANTITY_GRUNDY, at, value);
    return true;
}

static bool check_headway(void *context, struct headway headway)
{
    struct expected_list *list = context;
    require(headway.share >= list->share && headway.share <= 1, "the share is %g", headway.share);
    list->share = headway.share;
    return true;
}

TEST(a_listing_has_just_the_values_asked_for_in_order)
{
    static const int64_t ranges[][2] = {{0, 0},    {0, 31},    {31, 32},       {64, 64},
                                        {20, 130}, {150, 999}, {0, INT64_MAX}, {70000, 80000}};
    static const struct bar_box boxes[] = {{90, 90, 90}, {300, 20, 7}, {1, 1, 1}, {0, 0, 0}};
    for (size_t trial = 0; trial < COUNT_OF(ranges) * COUNT_OF(boxes); trial++) {
        const int64_t *range = ranges[trial % COUNT_OF(ranges)];
        struct expected_list list = {boxes[trial / COUNT_OF(ranges)], range[0], range[1], .p = 0};
        const struct value_listing listing = {range[0], range[1], &list, check_listed,
                                              check_headway};
        struct grundy_tuning tuning = tuning_at((int)trial / 2, 1 + (int)trial % 3);
        tuning.round_seconds *= (double)(trial % 5 > 1);
        struct budget own = {.limit = (uint64_t)grundy_listing_bytes(list.box, &listing, &tuning)};
        require_ok(grundy_list(list.box, &listing, &tuning, &own, NULL));
        ck_assert(!next_expected(&list));
        ck_assert(list.share == 1 || list.box.p == 0);
        ck_assert_uint_eq(own.used, 0);
    }
}
