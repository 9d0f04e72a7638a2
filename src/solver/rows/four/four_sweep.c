#include "solver/rows/four/four_sweep.h"

#include <math.h>

#include "base/clock.h"
#include "base/integer.h"
#include "solver/common/pipeline.h"
#include "solver/common/stable_array.h"
#include "solver/rows/box_size.h"
#include "solver/rows/four/pass.h"

enum {
    MAX_LANES = 2,
    /* With fewer groups, or before this pass, a second thread would mostly wait. */
    LEAST_SHARED_GROUPS = 3,
    FIRST_SHARED_PASS = 3,
};

/* What one thread works on. Between steps it stays where it is. */
struct lane {
    _Alignas(CACHE_LINE) struct four_pass pass;
    bool has_pass, has_group;
    int group;
};

struct four_sweep {
    struct lane lanes[MAX_LANES];
    struct bar whole;
    struct page_recorder recorder;
    struct rows_tuning tuning;
    struct chunk_pool pool;
    struct stable_array groups;
    _Atomic int next_pass;

    /* Of the step under way. */
    int64_t goal_level;
    double deadline;

    _Atomic int64_t level;
    _Atomic double positions_done;
};

static int64_t last_level_of_pass(int64_t pass)
{
    return (pass + 1) * PASS_LEVELS - 1;
}

static int group_count(const struct bar *whole, int64_t pass)
{
    return (int)(min_i64(whole->length[3], last_level_of_pass(pass)) / GROUP_SLABS + 1);
}

static int useful_lanes(const struct bar *whole, int64_t pass)
{
    return pass >= FIRST_SHARED_PASS && group_count(whole, pass) >= LEAST_SHARED_GROUPS ? MAX_LANES
                                                                                        : 1;
}

/* Estimates. The figures are fitted, with a margin, to boxes of many shapes up to 4x5000. */

/* A pass is solved whole, unless the box ends within it. */
static struct bar to_end_of_pass(const struct bar *whole)
{
    struct bar rounded = *whole;
    for (int row = 0; row < whole->rows && whole->length[row] == whole->length[0]; row++)
        rounded.length[row] = last_level_of_pass(whole->length[0] / PASS_LEVELS);
    return rounded;
}

double four_pages_bytes(const struct bar *whole, int64_t first_level)
{
    const struct bar all = to_end_of_pass(whole), before = bar_cut(&all, first_level);
    /* As s grows, the picks of a row spread out, and more of them take two bytes. */
    const double per_position = 1.4 + fmin(0.9, (double)all.length[3] / 10000);
    const double passes = (double)(all.length[0] - first_level) / PASS_LEVELS + 1;
    const double index_of_a_group = (double)(all.length[2] + 1) * GROUP_SLABS * sizeof(uint32_t);
    return per_position * (box_p_positions(&all) - box_p_positions(&before)) +
           20 * box_positions_from(&all, 2) + passes * (index_of_a_group + 4 * CACHE_LINE);
}

double four_sweep_bytes(const struct bar *whole)
{
    const struct bar all = to_end_of_pass(whole);
    const int64_t last_pass = all.length[0] / PASS_LEVELS;
    const double r = (double)all.length[2], slabs = fmin((double)all.length[3] + 1, GROUP_SLABS);
    const double live_rows = box_positions_from(&all, 2) * (16 + r / 105);
    const double chunks = (group_count(&all, last_pass) + 2.0) * sizeof(struct row_chunk);
    const double lane = pass_bytes(&all) + 100 * r * slabs + (128 << 10);
    return live_rows + chunks + useful_lanes(&all, last_pass) * lane;
}

/* Setting up */

struct four_sweep *four_sweep_new(const struct bar *whole, const struct page_recorder *recorder,
                                  const struct rows_tuning *tuning)
{
    struct four_sweep *sweep = arena_keep(recorder->arena, sizeof *sweep);
    if (!sweep)
        return NULL;
    sweep->whole = *whole;
    sweep->recorder = *recorder;
    sweep->tuning = *tuning;
    sweep->pool = (struct chunk_pool){recorder->arena, PTHREAD_MUTEX_INITIALIZER, NULL};
    sweep->groups.item_size = sizeof(struct slab_group);
    for (int lane = 0; lane < MAX_LANES; lane++)
        pass_init(&sweep->lanes[lane].pass, &sweep->whole, &sweep->pool, tuning->uses_avx2,
                  recorder->wants_only_openings);
    return sweep;
}

void four_sweep_free(struct four_sweep *sweep)
{
    if (!sweep)
        return;
    for (int lane = 0; lane < MAX_LANES; lane++)
        pass_free(&sweep->lanes[lane].pass);
    pthread_mutex_destroy(&sweep->pool.lock);
}

int four_sweep_group_count(const struct four_sweep *sweep, int64_t pass)
{
    return group_count(&sweep->whole, pass);
}

/* Working. A lane never waits: if the pass ahead is in its way, it leaves the step. */

static bool is_ready(const struct four_sweep *sweep, int pass, int group)
{
    const struct slab_group *slabs = stable_array_at(&sweep->groups, group);
    return group * GROUP_SLABS >= pass * PASS_LEVELS || slabs->last_pass == pass;
}

static bool claim_pass(struct four_sweep *sweep, int *pass)
{
    *pass = sweep->next_pass;
    return *pass <= sweep->goal_level / PASS_LEVELS && is_ready(sweep, *pass, 0) &&
           atomic_compare_exchange_strong(&sweep->next_pass, pass, *pass + 1);
}

static bool leave_group(struct four_sweep *sweep, struct lane *lane)
{
    struct four_pass *pass = &lane->pass;
    if (!sweep->recorder.record(sweep->recorder.context, pass->index, lane->group,
                                draft_finish(&pass->draft), pass->level_counts))
        return false;
    pass->group->last_pass = pass->index + 1;
    lane->has_group = false;
    lane->has_pass = ++lane->group < group_count(&sweep->whole, pass->index);
    return true;
}

static bool run_lane(void *context, int index, struct stage *stage)
{
    (void)stage;
    struct four_sweep *sweep = context;
    struct lane *lane = &sweep->lanes[index];
    do {
        if (!lane->has_pass) {
            int pass;
            if (!claim_pass(sweep, &pass))
                return true;
            if (!pass_begin(&lane->pass, pass, sweep->goal_level))
                return false;
            lane->has_pass = true;
            lane->group = 0;
        }
        if (!lane->has_group) {
            if (!is_ready(sweep, lane->pass.index, lane->group))
                return true;
            pass_take_group(&lane->pass, stable_array_at(&sweep->groups, lane->group),
                            lane->group * GROUP_SLABS);
            lane->has_group = true;
        }
        const enum pass_result result = pass_sweep(&lane->pass);
        if (result == PASS_FAILED || (result == PASS_GROUP_DONE && !leave_group(sweep, lane)))
            return false;
    } while (clock_seconds() < sweep->deadline);
    return true;
}

/* Those up to the end of a pass, which may be -1, whose s is at most `last_s`. */
static double positions_through(const struct four_sweep *sweep, int64_t pass, int64_t last_s)
{
    if (pass < 0 || last_s < 0)
        return 0;
    struct bar part = bar_cut(&sweep->whole, last_level_of_pass(pass));
    part.length[3] = min_i64(part.length[3], last_s);
    return box_positions(&part);
}

static void publish(struct four_sweep *sweep)
{
    int passes_done = sweep->next_pass;
    double positions_begun = 0;
    for (const struct lane *lane = sweep->lanes; lane < sweep->lanes + MAX_LANES; lane++) {
        if (!lane->has_pass)
            continue;
        const int pass = lane->pass.index, last_s = lane->group * GROUP_SLABS - 1;
        passes_done = min_int(passes_done, pass);
        positions_begun +=
            positions_through(sweep, pass, last_s) - positions_through(sweep, pass - 1, last_s);
    }
    sweep->positions_done = positions_through(sweep, passes_done - 1, INT64_MAX) + positions_begun;
    sweep->level = clamp_i64(last_level_of_pass(passes_done - 1), 0, sweep->whole.length[0]);
}

enum status four_sweep_advance(struct four_sweep *sweep, int64_t level, struct cause *cause)
{
    const int64_t last_pass = level / PASS_LEVELS;
    const int lanes =
        sweep->lanes[1].has_pass
            ? MAX_LANES
            : min_int(sweep->tuning.threads,
                      useful_lanes(&sweep->whole, min_i64(sweep->next_pass, last_pass)));
    sweep->goal_level = level;
    sweep->deadline = clock_seconds() + sweep->tuning.step_seconds;
    struct arena *arena = sweep->recorder.arena;
    if (stable_array_reserve(&sweep->groups, arena, group_count(&sweep->whole, last_pass)) &&
        pipeline_run(lanes, run_lane, sweep))
        publish(sweep);

    enum status status = arena_status(arena, cause);
    for (int lane = 0; lane < MAX_LANES && status == STATUS_OK; lane++)
        status = arena_status(&sweep->lanes[lane].pass.arena, cause);
    return status;
}

int64_t four_sweep_level(const struct four_sweep *sweep)
{
    return sweep->level;
}

double four_sweep_share(const struct four_sweep *sweep, int64_t level)
{
    if (sweep->level >= level)
        return 1;
    return fmin(sweep->positions_done / positions_through(sweep, level / PASS_LEVELS, INT64_MAX),
                1);
}
