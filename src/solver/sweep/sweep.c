/* Between rounds, the caller's thread reports the new levels, settles rows and gives back memory.
 *
 * Levels and columns are 32 bits wide inside the sweep: it would need petabytes to outgrow that. */
#include "solver/sweep/sweep.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/integer.h"
#include "solver/sweep/level_round.h"
#include "solver/sweep/settle.h"

/* A block ends with the round that passes either of these. */
enum { BLOCK_LEVELS = 1024 };
static const double BLOCK_SECONDS = 0.01;

/* When a row takes longer to settle than expected, the sweep goes on by this many levels. */
enum { OVERTIME_LEVELS = 16 };

struct sweep {
    struct tuning tuning;
    struct sweep_recorder recorder;
    struct arena own_arena, *arena; /* with slots, it shares theirs */
    struct tile_pool pool;
    struct rows rows;
    struct crew crew;
    struct array listed, proof;
    /* What has been reported. After a restart, the rows take a while to catch up with it. */
    int64_t level, settled;
    int64_t picks, restarts; /* see struct effort */
};

double sweep_bytes(int64_t level)
{
    /* A bit for each column between the lines; what each row and each thread needs; the rest. */
    const double n = (double)level;
    return 0.00316 * n * n + 200 * n + 1e6;
}

enum status sweep_admit(const struct budget *budget, struct demand demand, struct cause *cause)
{
    return budget_admit(budget, sweep_bytes(demand_levels(demand)), demand_name(demand).text,
                        cause);
}

enum status sweep_new_tuned(const struct tuning *tuning, struct budget *budget,
                            const struct sweep_recorder *recorder, struct sweep **sweep,
                            struct cause *cause)
{
    struct sweep *made = *sweep = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    made->tuning = *tuning;
    made->recorder = *recorder;
    arena_init(&made->own_arena, budget);
    made->arena = recorder->slots ? recorder->slots->arena : &made->own_arena;
    tile_pool_init(&made->pool, made->arena);
    rows_init(&made->rows, &made->pool, tuning->trace_depth);
    return STATUS_OK;
}

enum status sweep_new(const struct sweep_options *options, struct sweep **sweep,
                      struct cause *cause)
{
    const struct tuning tuning = tuning_default(options->threads);
    return sweep_new_tuned(&tuning, options->budget, &options->recorder, sweep, cause);
}

void sweep_free(struct sweep *sweep)
{
    if (!sweep)
        return;
    rows_free(&sweep->rows);
    array_free(&sweep->listed, sweep->arena);
    array_free(&sweep->proof, sweep->arena);
    tile_pool_free(&sweep->pool);
    arena_free(&sweep->own_arena);
    free(sweep);
}

/* The round has listed its own picks, and left room before them. */
static void report_positions(struct sweep *sweep, int64_t count)
{
    struct position *positions = sweep->listed.items;
    for (int64_t at = 0; at < sweep->rows.endless.count; at++)
        positions[at] = endless_position(&sweep->rows.endless, at, sweep->level);
    sweep->recorder.positions(sweep->recorder.context, positions, (size_t)count);
}

static void report_strip(struct sweep *sweep, const struct strip *strip)
{
    for (int at = 0; at < strip->level_count; at++) {
        const struct tally *tally = &strip->tallies[at];
        const int64_t picks = tally->end_row - sweep->rows.settled - tally->skipped;
        sweep->picks += picks;
        sweep->level++;
        const struct level_summary summary = {sweep->level, sweep->rows.endless.count + picks,
                                              tally->openings, tally->opening_count};
        if (sweep->recorder.level)
            sweep->recorder.level(sweep->recorder.context, &summary);
        if (strip->listed)
            report_positions(sweep, summary.p_count);
    }
}

/* Starts again from level 0. */
static void restart(struct sweep *sweep, int64_t trace_depth)
{
    rows_free(&sweep->rows);
    rows_init(&sweep->rows, &sweep->pool, trace_depth);
}

void sweep_recover(struct sweep *sweep, int64_t level, int64_t settled)
{
    arena_forget_failure(sweep->arena);
    restart(sweep, sweep->rows.trace_depth);
    sweep->level = level;
    sweep->settled = settled;
}

static void settle_rows(struct sweep *sweep)
{
    for (;;) {
        struct settled_row row;
        const enum proof proof = settle_prove(&sweep->rows, &sweep->proof, &row);
        if (proof == PROOF_TRACE_TOO_SHORT) {
            restart(sweep, 2 * sweep->rows.trace_depth + 1);
            sweep->restarts++;
        }
        if (proof != PROOF_FOUND || !rows_settle(&sweep->rows, &row))
            return;
        if (row.k < sweep->settled)
            continue;
        sweep->settled++;
        if (sweep->recorder.settled)
            sweep->recorder.settled(sweep->recorder.context, &row);
    }
}

/* False if out of memory. */
static bool plan_new_levels(struct sweep *sweep, struct demand demand, struct round *round)
{
    const struct sweep_recorder *recorder = &sweep->recorder;
    const int64_t next = sweep->level + 1;
    int64_t goal = min_i64(demand.level, max_i64(demand_levels(demand), next + OVERTIME_LEVELS));
    if (recorder->positions)
        goal = clamp_i64(recorder->positions_from - 1, next, goal);
    *round = round_plan(&sweep->tuning, &sweep->crew, sweep->level, goal);
    round->slots = recorder->slots;
    if (!recorder->positions || next < recorder->positions_from)
        return true;
    if (!array_reserve(&sweep->listed, sweep->arena, next + 1, sizeof(struct position)))
        return false;
    round->listed = (struct position *)sweep->listed.items + sweep->rows.endless.count;
    return true;
}

static void take_round(struct sweep *sweep, struct demand demand)
{
    const bool is_new = sweep->rows.level == sweep->level;
    struct round round;
    if (!is_new)
        round = round_plan(&sweep->tuning, &sweep->crew, sweep->rows.level, sweep->level);
    else if (!plan_new_levels(sweep, demand, &round))
        return;
    if (!round_run(&round, &sweep->tuning, &sweep->rows, &sweep->crew))
        return;
    for (int at = 0; is_new && at < round.strip_count; at++)
        report_strip(sweep, &sweep->crew.wavefronts[at]->strip);
    sweep->rows.level = round.last_level;
    rows_release_solid(&sweep->rows);
    settle_rows(sweep);
}

enum status sweep_advance(struct sweep *sweep, struct demand demand, struct cause *cause)
{
    const double deadline = clock_seconds() + BLOCK_SECONDS;
    const int64_t enough = sweep->level + BLOCK_LEVELS;
    while (!sweep_meets(sweep, demand) && arena_status(sweep->arena, NULL) == STATUS_OK) {
        take_round(sweep, demand);
        if (sweep->level >= enough || clock_seconds() >= deadline)
            break;
    }
    return arena_status(sweep->arena, cause);
}

int64_t sweep_level(const struct sweep *sweep)
{
    return sweep->level;
}

bool sweep_meets(const struct sweep *sweep, struct demand demand)
{
    return demand.level <= sweep->level || demand.k < sweep->settled;
}

struct effort sweep_effort(const struct sweep *sweep)
{
    struct effort effort = {.picks = sweep->picks, .restarts = sweep->restarts};
    for (int at = 0; at < PIPELINE_MAX_STAGES && sweep->crew.wavefronts[at]; at++) {
        effort.kernel_picks += sweep->crew.wavefronts[at]->kernel_picks;
        effort.fallbacks += sweep->crew.wavefronts[at]->fallbacks;
    }
    return effort;
}
