#include "solver/sweep/level_round.h"

#include "base/clock.h"
#include "base/integer.h"

/* Longer strips keep more lanes busy and fetch each row less often, but leave more to the general
 * rule at the ends of the lines. They grow to this many levels a lane, as the round gains room. */
enum { SHORTEST_STRIP = 128, LEVELS_PER_LANE = STRIP_MAX_LEVELS / KERNEL_MAX_LANES };

struct round round_plan(const struct tuning *tuning, const struct crew *crew, int64_t level,
                        int64_t goal)
{
    int64_t threads = tuning->threads;
    int strip = SHORTEST_STRIP;
    if (!tuning->insists_on_threads) {
        const int64_t room = rows_longest_round(level);
        threads = crew->pace.alone ? 1 : min_i64(threads, room / strip);
        const int longest = tuning->kernel ? tuning->kernel->lanes * LEVELS_PER_LANE : 0;
        while (strip < longest && 2 * threads * strip <= room)
            strip *= 2;
    }
    const int64_t levels = min_i64(goal - level, threads * strip);
    return (struct round){.first_level = level + 1,
                          .last_level = level + levels,
                          .strip_levels = strip,
                          .strip_count = (int)((levels + strip - 1) / strip)};
}

static struct wavefront *new_wavefront(const struct tuning *tuning, struct rows *rows)
{
    struct wavefront *wavefront = arena_keep(rows->pool->arena, sizeof *wavefront);
    if (wavefront) {
        wavefront->strip.rows = rows;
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

static bool solve_strip(void *context, int index, struct stage *stage)
{
    struct crew *crew = context;
    struct strip *strip = &crew->wavefronts[index]->strip;
    const double start = thread_seconds();
    if (strip->slots)
        slots_touch(strip->slots, strip->first_level, strip_last_level(strip));
    const bool solved = wavefront_solve(crew->wavefronts[index], stage);
    strip_finish(strip);
    crew->cpu_seconds[index] = thread_seconds() - start;
    return solved;
}

static bool solve_strips(struct crew *crew, int count)
{
    const double start = clock_seconds();
    const bool solved = pipeline_run(count, solve_strip, crew);
    double cpu_seconds = 0;
    for (int at = 0; at < count; at++)
        cpu_seconds += crew->cpu_seconds[at];
    /* A round that is too short for threads says nothing about them. */
    if (count > 1 || crew->pace.alone)
        pace_note(&crew->pace, clock_seconds() - start, cpu_seconds);
    return solved;
}

bool round_run(const struct round *round, const struct tuning *tuning, struct rows *rows,
               struct crew *crew)
{
    if (!rows_reserve(rows, round->last_level) ||
        (round->slots && !slots_reserve(round->slots, round->last_level)))
        return false;
    for (int at = 0; at < round->strip_count; at++) {
        if (!crew->wavefronts[at])
            crew->wavefronts[at] = new_wavefront(tuning, rows);
        if (!crew->wavefronts[at])
            return false;
        struct strip *strip = &crew->wavefronts[at]->strip;
        strip->slots = round->slots;
        strip->listed = round->listed;
        const int64_t first = round->first_level + (int64_t)at * round->strip_levels;
        strip_start(strip, first, (int)min_i64(round->strip_levels, round->last_level + 1 - first));
    }
    return solve_strips(crew, round->strip_count);
}
