#include "solver/round.h"

#include "base/integer.h"

/* Longer strips keep more lanes busy and fetch each row less often, but leave more to the general
 * rule at the ends of the lines. They grow to this many levels a lane, as the round gains room. */
enum { SHORTEST_STRIP = 128, LEVELS_PER_LANE = 64 };

struct round round_plan(const struct tuning *tuning, int64_t level, int64_t goal)
{
    const int64_t room = max_i64(rows_longest_round(level), tuning->least_round);
    const int64_t threads = min_i64(tuning->threads, 1 + level / tuning->levels_per_thread);
    int strip = SHORTEST_STRIP;
    while (tuning->kernel && strip < tuning->kernel->lanes * LEVELS_PER_LANE &&
           2 * threads * strip <= room)
        strip *= 2;
    const int64_t levels = min_i64(goal - level, min_i64(threads, room / strip) * strip);
    return (struct round){.first_level = level + 1,
                          .last_level = level + levels,
                          .strip_levels = strip,
                          .strip_count = (int)((levels + strip - 1) / strip)};
}

static struct wavefront *new_wavefront(const struct tuning *tuning, struct rows *rows)
{
    struct wavefront *wavefront = memory_keep(rows->pool->memory, sizeof *wavefront);
    if (wavefront) {
        wavefront->strip.rows = rows;
        wavefront->kernel = tuning->kernel;
        wavefront->window_margin = tuning->window_margin;
    }
    return wavefront;
}

static bool solve_strip(void *context, int index, struct leg *leg)
{
    const struct crew *crew = context;
    struct strip *strip = &crew->wavefronts[index]->strip;
    if (strip->slots)
        slots_touch(strip->slots, strip->first_level, strip_last_level(strip));
    const bool solved = wavefront_solve(crew->wavefronts[index], leg);
    strip_finish(strip);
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
    return relay_run(round->strip_count, solve_strip, crew);
}
