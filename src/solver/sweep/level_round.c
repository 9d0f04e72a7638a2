#include "solver/sweep/level_round.h"

#include "base/clock.h"
#include "base/integer.h"
#include "solver/sweep/settle.h"

enum {
    /* Longer strips keep more lanes busy and fetch each row less often, but leave more to the
     * scalar rule where the lines meet. So they grow with the level, up to so many for each lane.
     */
    LEAST_STRIP = 128,
    STRIP_FRACTION = 64,
    LEVELS_PER_LANE = STRIP_MAX_LEVELS / KERNEL_MAX_LANES,
    /* A thread needs rows enough to keep clear of the others. */
    LEVELS_PER_THREAD = 8192,
    /* Threads wait at the end of a round, so a round is long: its levels times the first of them
     * come to this for each thread, which takes about a tenth of a second. */
    ROUND_WORK = 2000000000,
    /* A table's picks take three times as long, and the explorer waits for its rounds. */
    RECORDING_ROUND_WORK = ROUND_WORK / 15,
    /* A round that fails is lost, so it adds at most this fraction to the levels. */
    ROUND_FRACTION = 4,
};

void crew_clear(struct crew *crew)
{
    for (int at = 0; at < PIPELINE_MAX_STAGES && crew->wavefronts[at]; at++) {
        stencil_free(&crew->wavefronts[at]->strip.stencil, crew->store.arena);
        tile_pool_drain(&crew->wavefronts[at]->strip.pool);
    }
    array_free(&crew->tallies, crew->store.arena);
}

struct round round_plan(const struct tuning *tuning, const struct crew *crew, int64_t level,
                        int64_t goal, struct slots *slots)
{
    int64_t threads = tuning->threads;
    if (!tuning->insists_on_threads)
        threads = crew->pace.alone ? 1 : min_i64(threads, 1 + level / LEVELS_PER_THREAD);
    const int64_t lanes = tuning->kernel ? tuning->kernel->lanes : 2;
    int64_t strip = min_i64(lanes * LEVELS_PER_LANE, LEAST_STRIP + level / STRIP_FRACTION) /
                    BAND_SIZE * BAND_SIZE;
    const int64_t work = slots ? RECORDING_ROUND_WORK : ROUND_WORK;
    const int64_t share = min_i64(work / (level + 1), level / ROUND_FRACTION / threads);
    const int64_t turns = clamp_i64(share / strip, 1, PIPELINE_MAX_TURNS / threads);
    return (struct round){.first_level = level + 1,
                          .last_level = min_i64(goal, level + threads * turns * strip),
                          .strip_levels = (int)strip,
                          .threads = (int)threads,
                          .slots = slots,
                          .watched_row = NO_PICK};
}

static struct wavefront *new_wavefront(const struct tuning *tuning, struct rows *rows,
                                       struct tile_store *store)
{
    struct wavefront *wavefront = arena_keep(rows->arena, sizeof *wavefront);
    if (wavefront) {
        wavefront->strip.rows = rows;
        wavefront->strip.pool.store = store;
        wavefront->kernel = tuning->kernel;
        wavefront->window_margin = tuning->window_margin;
    }
    return wavefront;
}

static double thread_seconds(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

struct running_round {
    const struct round *round;
    struct crew *crew;
    double cpu_seconds[PIPELINE_MAX_STAGES];
};

static bool solve_strip(void *context, int index, struct stage *stage)
{
    struct running_round *running = context;
    const struct round *round = running->round;
    struct wavefront *wavefront = running->crew->wavefronts[index % round->threads];
    struct strip *strip = &wavefront->strip;
    const int64_t earlier = (int64_t)index * round->strip_levels;
    const int64_t first = round->first_level + earlier;
    const int64_t last = min_i64(first + round->strip_levels - 1, round->last_level);
    const double start = thread_seconds();

    strip->tallies = (struct tally *)running->crew->tallies.items + earlier;
    strip->slots = round->slots;
    strip->listed = round->listed;
    strip->watched_row = round->watched_row;
    if (strip->slots)
        slots_touch(strip->slots, first, last);
    /* The strip before settles none from here on, so the threads settle rows in turn. */
    if (!stage_await(stage, settling_end(first - 1)))
        return false;
    strip_start(strip, first, (int)(last + 1 - first));
    const bool solved = wavefront_solve(wavefront, stage);
    strip_finish(strip);
    running->cpu_seconds[index % round->threads] += thread_seconds() - start;
    return solved;
}

static bool solve_strips(const struct round *round, struct crew *crew)
{
    const int count = (int)((round->last_level - round->first_level) / round->strip_levels + 1);
    struct running_round running = {.round = round, .crew = crew};
    const double start = clock_seconds();
    const bool solved = pipeline_run_in_turns(count, round->threads, solve_strip, &running);
    double cpu_seconds = 0;
    for (int at = 0; at < round->threads; at++)
        cpu_seconds += running.cpu_seconds[at];
    /* A round that is too short for threads says nothing about them. */
    if (min_int(count, round->threads) > 1 || crew->pace.alone)
        pace_note(&crew->pace, clock_seconds() - start, cpu_seconds);
    return solved;
}

bool round_run(const struct round *round, const struct tuning *tuning, struct rows *rows,
               struct crew *crew)
{
    const int64_t last = round->last_level;
    if (!rows_reserve(rows, last) || (round->slots && !slots_reserve(round->slots, last)) ||
        !array_reserve(&crew->tallies, rows->arena, last + 1 - round->first_level,
                       sizeof(struct tally)))
        return false;
    for (int at = 0; at < round->threads; at++) {
        if (!crew->wavefronts[at])
            crew->wavefronts[at] = new_wavefront(tuning, rows, &crew->store);
        if (!crew->wavefronts[at])
            return false;
    }
    return solve_strips(round, crew) &&
           settle_rows(rows, &crew->store.pool, last, settling_end(last) - 1);
}
