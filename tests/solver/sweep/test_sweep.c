#include <string.h>

#include "solver/sweep/sweep.h"
#include "support/published.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

enum { MOST_LEVELS = 100100, MOST_PERIOD = 9, COUNTED_ROWS = 50000, WATCHED_LEVELS = 5000 };

static struct {
    int64_t level;
    int plain_level;
    int64_t p_count[MOST_LEVELS + 1]; /* up to each level */
    struct move opening[MOST_LEVELS + 1];
    int64_t rows_of_period[MOST_PERIOD + 1];
} seen;

static void see_level(void *context, const struct level_summary *summary)
{
    (void)context;
    const int64_t level = ++seen.level;
    require(summary->level == level && summary->opening_count == 1, "level %d", (int)level);
    seen.p_count[level] = seen.p_count[level - 1] + summary->p_count;
    seen.opening[level] = summary->openings[0];
}

static void see_row(void *context, const struct settled_row *row)
{
    (void)context;
    require(row->period <= MOST_PERIOD, "row %d", (int)row->k);
    seen.rows_of_period[row->period] += row->k <= COUNTED_ROWS;
}

/* With no more memory than is needed to be admitted. */
static void run(struct demand demand, struct sweep_recorder recorder)
{
    struct budget budget = {.limit = (uint64_t)sweep_bytes(demand_levels(demand))};
    require_ok(sweep_admit(&budget, demand, NULL));
    recorder.level = see_level;
    recorder.settled = see_row;
    struct sweep *sweep;
    require_ok(sweep_new(&(struct sweep_options){&budget, 0, recorder}, &sweep, NULL));
    while (!sweep_meets(sweep, demand))
        require_ok(sweep_advance(sweep, demand, NULL));
    ck_assert_int_eq(sweep_level(sweep), seen.level);
    sweep_free(sweep);
    ck_assert_uint_eq(budget.used, 0);
}

static void run_to(int64_t level)
{
    run((struct demand){level, level}, (struct sweep_recorder){0});
    ck_assert_int_eq(seen.level, level);
}

static void require_opening(int64_t level, enum move_type type, struct position to)
{
    require(seen.opening[level].type == type && position_equal(seen.opening[level].to, to),
            "the opening of 3x%d", (int)level);
}

TEST(openings_are_those_of_the_rules)
{
    enum { LEVELS = 100 };
    run_to(LEVELS);
    for (int64_t level = 1; level <= LEVELS; level++) {
        struct rules_moves found;
        rules_winning_moves((struct position){0, 0, level}, &found);
        ck_assert_uint_eq(found.count, 1);
        require_opening(level, found.moves[0].type, found.moves[0].to);
    }
}

TEST(counts_are_A029899)
{
    const struct published *data = published_read("A029899.tsv", 2);
    run_to((int64_t)data->count);
    for (size_t at = 0; at < data->count; at++)
        ck_assert_int_eq(seen.p_count[data->lines[at][0]], data->lines[at][1]);
}

TEST(openings_are_A029900_and_A029901)
{
    run_to(200);
    const struct published *data = published_read("A029900.tsv", 2);
    for (size_t at = 0; at < data->count; at++) {
        const int64_t q = data->lines[at][0], p = data->lines[at][1];
        require_opening(p, MOVE_5, position_of_rows(p, q, q));
    }
    data = published_read("A029901.tsv", 2);
    int64_t level = 0;
    for (size_t at = 0; at < data->count; at++) {
        while (seen.opening[++level].type != MOVE_4)
            continue;
        ck_assert_int_eq(level, data->lines[at][1]);
    }
}

TEST(known_figures_hold_to_level_100000)
{
    run((struct demand){EVERY_LEVEL, COUNTED_ROWS}, (struct sweep_recorder){0});
    ck_assert_int_eq(seen.p_count[200], 7108);
    ck_assert_int_eq(seen.p_count[1500], 387852);
    ck_assert_int_eq(seen.p_count[5000], 4295529);
    require_opening(20, MOVE_5, (struct position){9, 0, 11});
    require_opening(142, MOVE_4, (struct position){0, 42, 100});
    require_opening(100000, MOVE_4, (struct position){0, 29290, 70710});
    const int64_t expected[] = {[2] = 675, [3] = 29, [4] = 212, [6] = 1, [8] = 3, [9] = 4};
    for (int period = 2; period <= MOST_PERIOD; period++)
        ck_assert_int_eq(seen.rows_of_period[period], expected[period]);
}

enum { PLAIN_LEVELS = 1000 };

/* The next level by the rule itself, on a matrix, with nothing settled. Returns its count. */
static size_t plain_level(int n, struct position *positions)
{
    static bool in_row[PLAIN_LEVELS + 1][PLAIN_LEVELS + 2];
    static int lowest[PLAIN_LEVELS + 1], cap[PLAIN_LEVELS + 1];
    bool in_level[PLAIN_LEVELS + 1] = {0};
    size_t count = 0;
    for (int r = 0; r <= n; r++) {
        for (lowest[r] = max_int(lowest[r], r); in_row[r][lowest[r]];)
            lowest[r]++;
        const int last = cap[r] ? cap[r] : n;
        int q = lowest[r];
        while (q <= last && (in_row[r][q] || in_level[q]))
            q++;
        if (q > last)
            continue;
        in_row[r][q] = in_level[q] = true;
        positions[count++] = position_of_rows(n, q, r);
        if (q == n)
            cap[r] = n;
        if (q == r)
            break;
    }
    return count;
}

static void check_positions(void *context, const struct position *positions, size_t count)
{
    int64_t *next = context;
    ck_assert_int_eq((*next)++, seen.level);
    static struct position expected[PLAIN_LEVELS + 1];
    size_t expected_count = 0;
    while (seen.plain_level < seen.level)
        expected_count = plain_level(++seen.plain_level, expected);
    ck_assert_uint_eq(count, expected_count);
    for (size_t at = 0; at < count; at++)
        require(position_equal(positions[at], expected[at]), "row %d of level %d",
                (int)expected[at].k, (int)seen.level);
}

TEST_EACH(positions_are_listed_by_k_from_any_level, 3)
{
    const int64_t from = (int64_t[]){0, 2, 951}[turn];
    int64_t next = max_i64(1, from);
    run((struct demand){PLAIN_LEVELS, PLAIN_LEVELS},
        (struct sweep_recorder){
            .context = &next, .positions = check_positions, .positions_from = from});
    ck_assert_int_eq(next, PLAIN_LEVELS + 1);
}

struct watch {
    int64_t k, count;
    struct position seen[WATCHED_LEVELS + 1]; /* by level */
};

static void keep_watched(void *context, struct position at)
{
    struct watch *watch = context;
    require(at.k == watch->k && position_level(at) == seen.level, "at level %d", (int)seen.level);
    watch->seen[seen.level] = at;
    watch->count++;
}

/* Finished and endless rows, some of which the kernel would have had, and one out of reach. */
static const int64_t watched_rows[] = {0, 1, 402, 1983, 1984, 2047, 2800, 3500, 9000};

TEST(a_watched_row_has_the_picks_of_the_table)
{
    const struct demand demand = {WATCHED_LEVELS, WATCHED_LEVELS};
    const struct table *table = solved_table(demand);
    for (size_t at = 0; at < COUNT_OF(watched_rows); at++) {
        static struct watch watch;
        const int64_t k = watched_rows[at];
        watch = (struct watch){.k = k};
        seen.level = 0;
        run(demand,
            (struct sweep_recorder){.context = &watch, .watched = keep_watched, .watched_k = k});
        for (int64_t n = 1; n <= WATCHED_LEVELS; n++) {
            const int64_t q = table_pick(table, n, k);
            watch.count -= q != TABLE_NONE;
            require(q == TABLE_NONE || position_equal(watch.seen[n], position_of_rows(n, q, k)),
                    "row %d at level %d", (int)k, (int)n);
        }
        ck_assert_int_eq(watch.count, 0);
    }
}

/* A sweep that was told of the further level must not start again. */
TEST_EACH(a_sweep_can_go_beyond_what_it_foresaw, 2)
{
    const struct demand near = {20000, 20000}, far = {26000, 26000};
    const bool foresees = turn == 1;
    struct budget budget = {.limit = (uint64_t)sweep_bytes_unforgetting(far.level)};
    struct sweep *sweep;
    require_ok(sweep_new(&(struct sweep_options){&budget, 0, {.level = see_level}}, &sweep, NULL));
    if (foresees)
        sweep_foresee(sweep, far);
    while (!sweep_meets(sweep, far))
        require_ok(sweep_advance(sweep, sweep_meets(sweep, near) ? far : near, NULL));
    ck_assert_int_eq(sweep_effort(sweep).restarts, !foresees);
    sweep_free(sweep);

    const int64_t p_count = seen.p_count[far.level];
    const struct move opening = seen.opening[far.level];
    seen.level = 0;
    run_to(far.level);
    ck_assert_int_eq(seen.p_count[far.level], p_count);
    require_opening(far.level, opening.type, opening.to);
}

TEST(a_sweep_too_large_is_refused_at_once)
{
    const struct budget budget = {.limit = UINT64_C(1) << 30};
    struct cause cause;
    ck_assert_int_eq(sweep_admit(&budget, (struct demand){1000000, 1000000}, &cause), STATUS_LIMIT);
    ck_assert_ptr_nonnull(strstr(cause.text, "level 1,000,000 needs about 1."));
    ck_assert_int_eq(sweep_admit(&budget, (struct demand){EVERY_LEVEL, INT64_MAX}, &cause),
                     STATUS_LIMIT);
    ck_assert_ptr_nonnull(strstr(cause.text, "needs over"));
}

static struct progress progress_of(struct demand demand, int64_t start, int64_t reached,
                                   double seconds)
{
    return progress_since(demand_headway(demand, start).share,
                          demand_headway(demand, reached).share, seconds);
}

TEST(progress_takes_the_work_to_be_quadratic)
{
    const struct demand demand = {1000, 1000};
    ck_assert_double_eq_tol(progress_of(demand, 0, 500, 1).share_done, 0.25, 1e-9);
    ck_assert_double_eq_tol(progress_of(demand, 0, 500, 1).seconds_left, 3, 1e-9);
    ck_assert_double_eq_tol(progress_of(demand, 600, 800, 7).seconds_left, 9, 1e-9);
    ck_assert_double_lt(progress_of(demand, 0, 500, 0.01).seconds_left, 0);
    ck_assert_double_lt(progress_of(demand, 500, 500, 1).seconds_left, 0);
    ck_assert_double_eq(progress_of(demand, 0, 1200, 1).share_done, 1);
}
