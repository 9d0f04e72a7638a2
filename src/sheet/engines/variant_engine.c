/* The engine for three rows with a pass or with declared positions. A state is the table of one
 * game, which holds the same game after the pass too. */
#include "sheet/engines/engines.h"

#include <stdlib.h>

#include "sheet/engines/variant_sheet.h"
#include "solver/variants/variant_oracle.h"

struct variant_state {
    struct variant_tables tables;
    struct game game;
    int64_t last_row;
};

/* A table can gain levels but not rows. So it has all rows, unless the level is this many times
 * the rows that are asked for, which are rounded up to a power of two. */
enum { LEAST_ROWS = 64, LEVELS_PER_ROW = 16 };

static bool is_three_row_outcome(const struct question *question)
{
    return question->quantity == QUANTITY_OUTCOME && question_has_three_rows(question);
}

static struct slice slice_of(const struct question *question)
{
    const struct demand demand = question_demand(question);
    return (struct slice){demand.level == EVERY_LEVEL ? SLICE_K : SLICE_LEVEL,
                          demand.level == EVERY_LEVEL ? demand.k : demand.level};
}

static struct demand demand_of(const struct question *question)
{
    return question->scope == SCOPE_SHEET ? variant_sheet_demand(slice_of(question))
                                          : question_demand(question);
}

static int64_t last_row_for(struct demand demand)
{
    for (int64_t rows = LEAST_ROWS; rows <= VARIANT_TABLE_MAX_K; rows *= 2)
        if (demand.k <= rows && demand.level > LEVELS_PER_ROW * rows)
            return rows;
    return VARIANT_TABLE_MAX_K;
}

static enum status admit(const struct question *question, double *bytes, struct cause *cause)
{
    if (game_is_plain(&question->game))
        return STATUS_UNSUPPORTED;
    if (!is_three_row_outcome(question))
        return failure(cause, STATUS_INVALID, "with a pass or a declared position, %s",
                       question_has_three_rows(question) ? "only who wins, and how, is solved"
                                                         : "a bar has three rows at most");
    const struct demand demand = demand_of(question);
    const struct demand held = {demand.level, max_i64(demand.k, last_row_for(demand))};
    const enum status status = variant_table_admit(&question->game, held, bytes, cause);
    if (question->scope == SCOPE_SHEET)
        *bytes += table_bytes(demand, true) + variant_sheet_bytes(slice_of(question));
    return status;
}

static void free_state(void *opaque)
{
    struct variant_state *state = opaque;
    variant_table_free(state->tables.variant);
    table_free(state->tables.plain);
    free(state);
}

static enum status open_state(const struct question *question, struct budget *budget, int threads,
                              void **opened, struct cause *cause)
{
    struct variant_state *state = *opened = malloc(sizeof *state);
    if (!state)
        return failure_no_memory(cause);
    *state = (struct variant_state){.game = question->game,
                                    .last_row = last_row_for(demand_of(question))};
    enum status status =
        variant_table_new(&state->game, state->last_row, budget, &state->tables.variant, cause);
    if (status == STATUS_OK)
        status = table_new(budget, threads, &state->tables.plain, cause);
    if (status != STATUS_OK) {
        free_state(state);
        *opened = NULL;
    }
    return status;
}

static bool holds_level(const struct variant_state *state, struct demand demand)
{
    return demand.level <= variant_table_level(state->tables.variant);
}

static enum reach reach(const void *opaque, const struct question *question)
{
    const struct variant_state *state = opaque;
    const struct game *game = &question->game;
    const bool is_sheet = question->scope == SCOPE_SHEET;
    /* The plain game's own sheets know more: every j of a k. */
    if (game->declared != state->game.declared || !is_three_row_outcome(question) ||
        game_has_unused_pass(game) > game_has_unused_pass(&state->game) ||
        (is_sheet && game_is_plain(game)))
        return REACH_AFRESH;
    const struct demand demand = demand_of(question);
    if (demand.k > state->last_row)
        return REACH_AFRESH;
    if (holds_level(state, demand) && (!is_sheet || table_meets(state->tables.plain, demand)))
        return REACH_MET;
    /* It grows only where that takes no more memory than admit() has told. */
    const bool is_lean = game_has_unused_pass(game) == game_has_unused_pass(&state->game) &&
                         state->last_row <= last_row_for(demand);
    return is_lean ? REACH_BY_GROWING : REACH_AFRESH;
}

static enum status advance(void *opaque, const struct question *question, struct cause *cause)
{
    struct variant_state *state = opaque;
    const struct demand demand = demand_of(question);
    if (question->scope == SCOPE_SHEET && !table_meets(state->tables.plain, demand))
        return table_grow(state->tables.plain, demand, cause);
    return variant_table_grow(state->tables.variant, demand.level, cause);
}

static struct headway headway(const void *opaque, const struct question *question)
{
    const struct variant_state *state = opaque;
    const int64_t goal = demand_of(question).level;
    const int64_t reached = variant_table_level(state->tables.variant);
    return state->last_row < goal / 2 ? headway_steady("level", reached, goal)
                                      : demand_headway((struct demand){goal, goal}, reached);
}

/* A dot beyond what a k sheet knows may be asked about too, and has an empty verdict. */
static struct verdict judge(const void *opaque, const struct question *question)
{
    const struct variant_state *state = opaque;
    if (!holds_level(state, question_demand(question)))
        return (struct verdict){0};
    return variant_oracle_ask(state->tables.variant, &question->game,
                              position_of_bar(&question->bar));
}

static const struct sheet_kind *sheet_kind(const struct subject *subject)
{
    (void)subject;
    return &variant_sheet_kind;
}

const struct engine variant_engine = {
    .admit = admit,
    .open = open_state,
    .free = free_state,
    .reach = reach,
    .advance = advance,
    .headway = headway,
    .judge = judge,
    .sheet_kind = sheet_kind,
};
