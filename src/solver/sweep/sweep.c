/* Between rounds, the caller's thread reports the new levels and the rows that have settled.
 *
 * Levels and columns are 32 bits wide inside the sweep: it would need petabytes to outgrow that. */
#include "solver/sweep/sweep.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/integer.h"
#include "solver/sweep/level_round.h"

/* A block ends with the round that passes either of these. */
enum { BLOCK_LEVELS = 1024 };
static const double BLOCK_SECONDS = 0.01;

/* When a row takes longer to settle than expected, the sweep goes on by this many levels. */
enum { OVERTIME_LEVELS = 16 };

struct sweep {
    struct tuning tuning;
    struct sweep_recorder recorder;
    struct arena own_arena, *arena; /* with slots, it shares theirs */
    struct rows rows;
    struct crew crew;
    struct array listed;
    int64_t solved; /* the last level that the rows have met */
    /* What has been reported. After a restart, the rows take a while to catch up with it. */
    int64_t level, settled;
    int64_t picks, restarts; /* see struct effort */
};

/* A bit for each column that a row must remember; what each row and thread needs; the rest. */
static double live_bytes(double bytes_per_square, int64_t level)
{
    const double n = (double)level;
    return bytes_per_square * n * n + 150 * n + 1e6;
}

double sweep_bytes(int64_t level)
{
    return live_bytes(0.00174, level);
}

double sweep_bytes_unforgetting(int64_t level)
{
    return live_bytes(0.00316, level);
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
    tile_store_init(&made->crew.store, made->arena);
    rows_init(&made->rows, made->arena, tuning->trace_depth, 0);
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
    rows_free(&sweep->rows, &sweep->crew.store.pool);
    array_free(&sweep->listed, sweep->arena);
    crew_clear(&sweep->crew);
    tile_store_free(&sweep->crew.store);
    arena_free(&sweep->own_arena);
    free(sweep);
}

/* The round has listed its own picks, and left room before them. */
static void report_positions(struct sweep *sweep, const struct tally *tally, int64_t count)
{
    struct position *positions = sweep->listed.items;
    for (int64_t at = 0; at < tally->endless; at++)
        positions[at] = endless_position(&sweep->rows.endless, at, sweep->level);
    sweep->recorder.positions(sweep->recorder.context, positions, (size_t)count);
}

static void report_watched(const struct sweep *sweep, const struct tally *tally)
{
    const struct sweep_recorder *recorder = &sweep->recorder;
    const int64_t n = sweep->level, k = recorder->watched_k;
    const int64_t index =
        k < tally->first_row ? endless_find(&sweep->rows.endless, k) : NOT_ENDLESS;
    if (index != NOT_ENDLESS)
        recorder->watched(recorder->context, endless_position(&sweep->rows.endless, index, n));
    else if (tally->watched_column != NO_PICK)
        recorder->watched(recorder->context, position_of_rows(n, tally->watched_column, k));
}

static void report_level(struct sweep *sweep, const struct round *round, const struct tally *tally)
{
    const int64_t n = ++sweep->level, picks = tally->end_row - tally->first_row - tally->skipped;
    sweep->picks += picks;
    struct move openings[2];
    struct level_summary summary = {n, tally->endless + picks, openings, 0};
    if (tally->cap_row != NO_PICK)
        openings[summary.opening_count++] =
            (struct move){MOVE_4, position_of_rows(n, n, tally->cap_row)};
    if (tally->stop_row != NO_PICK)
        openings[summary.opening_count++] =
            (struct move){MOVE_5, position_of_rows(n, tally->stop_row, tally->stop_row)};
    if (sweep->recorder.level)
        sweep->recorder.level(sweep->recorder.context, &summary);
    if (round->listed)
        report_positions(sweep, tally, summary.p_count);
    if (sweep->recorder.watched)
        report_watched(sweep, tally);
}

static void report_rows(struct sweep *sweep, int64_t end)
{
    for (struct settled_row row; rows_take_news(&sweep->rows, end, &row);) {
        if (row.k < sweep->settled)
            continue;
        sweep->settled++;
        if (sweep->recorder.settled)
            sweep->recorder.settled(sweep->recorder.context, &row);
    }
}

/* In the order in which it happened: a row comes after the last level that picked in it. */
static void report_round(struct sweep *sweep, const struct round *round)
{
    const struct tally *tallies = sweep->crew.tallies.items;
    while (sweep->level < round->last_level) {
        const struct tally *tally = &tallies[sweep->level + 1 - round->first_level];
        report_rows(sweep, tally->first_row);
        report_level(sweep, round, tally);
    }
    report_rows(sweep, sweep->rows.settled);
}

/* Starts again from level 0, with a safer guess in place of one that has proved wrong. */
static void restart(struct sweep *sweep)
{
    struct rows *rows = &sweep->rows;
    const int64_t trace_depth =
        rows->setback == SETBACK_SHORT_TRACE ? 2 * rows->trace_depth + 1 : rows->trace_depth;
    const int64_t horizon = rows->setback == SETBACK_FORGOTTEN_COLUMN ? EVERY_LEVEL : rows->horizon;
    sweep->restarts += rows->setback != SETBACK_NONE;
    sweep->solved = 0;
    crew_clear(&sweep->crew);
    rows_free(rows, &sweep->crew.store.pool);
    rows_init(rows, sweep->arena, trace_depth, horizon);
}

void sweep_recover(struct sweep *sweep, int64_t level, int64_t settled)
{
    arena_forget_failure(sweep->arena);
    restart(sweep);
    sweep->level = level;
    sweep->settled = settled;
}

void sweep_foresee(struct sweep *sweep, struct demand demand)
{
    sweep->rows.horizon = max_i64(sweep->rows.horizon, demand_levels(demand));
}

/* False if out of memory. */
static bool plan_new_levels(struct sweep *sweep, struct demand demand, struct round *round)
{
    const struct sweep_recorder *recorder = &sweep->recorder;
    const int64_t next = sweep->level + 1;
    int64_t goal = min_i64(demand.level, max_i64(demand_levels(demand), next + OVERTIME_LEVELS));
    if (recorder->positions)
        goal = clamp_i64(recorder->positions_from - 1, next, goal);
    *round = round_plan(&sweep->tuning, &sweep->crew, sweep->level, goal, recorder->slots);
    round->watched_row = recorder->watched ? recorder->watched_k : NO_PICK;
    if (!recorder->positions || next < recorder->positions_from)
        return true;
    if (!array_reserve(&sweep->listed, sweep->arena, next + 1, sizeof(struct position)))
        return false;
    round->listed = (struct position *)sweep->listed.items + sweep->rows.endless.count;
    return true;
}

static void take_round(struct sweep *sweep, struct demand demand)
{
    struct round round;
    if (sweep->solved < sweep->level)
        round = round_plan(&sweep->tuning, &sweep->crew, sweep->solved, sweep->level, NULL);
    else if (!plan_new_levels(sweep, demand, &round))
        return;
    if (round_run(&round, &sweep->tuning, &sweep->rows, &sweep->crew)) {
        sweep->solved = round.last_level;
        report_round(sweep, &round);
    }
    if (sweep->rows.setback != SETBACK_NONE)
        restart(sweep);
}

enum status sweep_advance(struct sweep *sweep, struct demand demand, struct cause *cause)
{
    const double deadline = clock_seconds() + BLOCK_SECONDS;
    const int64_t enough = sweep->level + BLOCK_LEVELS;
    sweep_foresee(sweep, demand);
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
