#include "solver/variants/variant_sweep.h"

#include <stdlib.h>

#include "base/clock.h"
#include "solver/variants/variant_rows.h"

struct variant_sweep {
    struct variant_sweep_options options;
    struct arena arena;
    struct variant_rows *rows, *plain_rows; /* the plain ones only for `moved` */
    struct array listed;
    /* The moves to the full bars that are P. All but the least of those are declared. */
    size_t full_bar_count;
    struct move to_full_bars[GAME_MAX_DECLARED_P + 1];
};

static const struct game plain = {0};

/* A level has one pick in each row at most. */
static int64_t most_positions(struct demand demand)
{
    return min_i64(demand.level, demand.k) + 1 + GAME_MAX_DECLARED_P;
}

double variant_sweep_bytes(const struct variant_sweep_options *options)
{
    return variant_rows_bytes(&options->game, options->demand) +
           (options->moved ? variant_rows_bytes(&plain, options->demand) : 0) +
           ARRAY_GROWTH * (double)most_positions(options->demand) * sizeof(struct position);
}

enum status variant_sweep_new(const struct variant_sweep_options *options,
                              struct variant_sweep **sweep, struct cause *cause)
{
    *sweep = NULL;
    const struct demand demand = options->demand;
    const double bytes = variant_sweep_bytes(options);
    if (demand.level > VARIANT_MAX_LEVEL)
        return variant_refuse(demand, bytes, "level", VARIANT_MAX_LEVEL, cause);
    const struct work_name name = demand_name((struct demand){demand.level, demand.level});
    enum status status = budget_admit(options->budget, bytes, name.text, cause);
    if (status != STATUS_OK)
        return status;

    struct variant_sweep *made = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    made->options = *options;
    arena_init(&made->arena, options->budget);
    made->rows = variant_rows_new(&options->game, demand.k, &made->arena);
    if (options->moved)
        made->plain_rows = variant_rows_new(&plain, demand.k, &made->arena);
    status = arena_status(&made->arena, cause);
    if (status == STATUS_OK)
        *sweep = made;
    else
        variant_sweep_free(made);
    return status;
}

void variant_sweep_free(struct variant_sweep *sweep)
{
    if (!sweep)
        return;
    variant_rows_free(sweep->rows);
    variant_rows_free(sweep->plain_rows);
    array_free(&sweep->listed, &sweep->arena);
    arena_free(&sweep->arena);
    free(sweep);
}

/* The winning moves from the full bar of the last level, which is not declared. */
static size_t find_openings(const struct variant_sweep *sweep, struct move *openings)
{
    const struct variant_rows *rows = sweep->rows;
    const int32_t n = rows->level;
    const struct p_position *end = rows->found + rows->found_count;
    size_t count = 0;
    if (rows->after_pass && variant_rows_full_bar_is_p(rows->after_pass))
        openings[count++] = (struct move){MOVE_PASS, {0, 0, n}};
    for (const struct p_position *p = rows->found; p < end; p++)
        if (p->q == n && p->r < n)
            openings[count++] = (struct move){MOVE_4, position_of_rows(n, n, p->r)};
    for (const struct p_position *p = rows->found; p < end; p++)
        if (p->q == p->r && p->r < n)
            openings[count++] = (struct move){MOVE_5, position_of_rows(n, p->r, p->r)};
    for (size_t at = 0; at < sweep->full_bar_count; at++)
        openings[count++] = sweep->to_full_bars[at];
    return count;
}

static void report_level(struct variant_sweep *sweep)
{
    const struct position full_bar = {0, 0, sweep->rows->level};
    struct move openings[VERDICT_MAX_BITES];
    const bool is_declared = game_declaration_at(&sweep->options.game, full_bar) != NULL;
    const struct level_summary summary = {full_bar.k, (int64_t)sweep->rows->found_count, openings,
                                          is_declared ? 0 : find_openings(sweep, openings)};
    sweep->options.recorder.level(sweep->options.recorder.context, &summary);
    if (variant_rows_full_bar_is_p(sweep->rows))
        sweep->to_full_bars[sweep->full_bar_count++] = (struct move){MOVE_6, full_bar};
}

/* Lists the level's P-positions, without those that `other` has too, if that is not NULL. */
static size_t list_positions(struct variant_sweep *sweep, const struct variant_rows *other)
{
    const struct variant_rows *rows = sweep->rows;
    struct position *listed = sweep->listed.items;
    size_t count = 0;
    for (const struct p_position *p = rows->found; p < rows->found + rows->found_count; p++)
        if (!other || !variant_rows_picked(other, *p))
            listed[count++] = position_of_rows(rows->level, p->q, p->r);
    return count;
}

/* False if out of memory. */
static bool take_level(struct variant_sweep *sweep)
{
    const struct variant_sweep_options *options = &sweep->options;
    const struct sweep_recorder *recorder = &options->recorder;
    const int32_t n = sweep->rows->level + 1;
    const int64_t room = most_positions((struct demand){n, options->demand.k});
    /* After a failure the plain rows may be there already. */
    const bool plain_is_behind = sweep->plain_rows && sweep->plain_rows->level < n;
    if (!array_reserve(&sweep->listed, &sweep->arena, room, sizeof(struct position)) ||
        (plain_is_behind && !variant_rows_step(sweep->plain_rows)) ||
        !variant_rows_step(sweep->rows))
        return false;
    if (recorder->level)
        report_level(sweep);
    if (recorder->positions && n >= recorder->positions_from)
        recorder->positions(recorder->context, sweep->listed.items, list_positions(sweep, NULL));
    if (options->moved && n >= recorder->positions_from)
        options->moved(recorder->context, sweep->listed.items,
                       list_positions(sweep, sweep->plain_rows));
    return true;
}

enum status variant_sweep_advance(struct variant_sweep *sweep, int64_t level, struct cause *cause)
{
    const double deadline = clock_seconds() + VARIANT_BLOCK_SECONDS;
    arena_forget_failure(&sweep->arena);
    level = min_i64(level, sweep->options.demand.level);
    while (sweep->rows->level < level && take_level(sweep) && clock_seconds() < deadline)
        continue;
    return arena_status(&sweep->arena, cause);
}

int64_t variant_sweep_level(const struct variant_sweep *sweep)
{
    return sweep->rows->level;
}
