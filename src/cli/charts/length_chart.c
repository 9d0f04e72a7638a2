/* How long the game lasts on the full bars, by the move that opens it. */
#include "cli/charts/census.h"

static void add_level(void *census, const struct level_summary *summary)
{
    const double move = summary->opening_count > 0 ? (double)summary->openings[0].type : NAN;
    census_add(census, (double[]){(double)summary->level, move,
                                  census_value(census, QUANTITY_LENGTH, summary->level)});
}

static enum status gather(struct census *census, struct cause *cause)
{
    const enum status status = census_solve(census, QUANTITY_LENGTH, cause);
    if (status != STATUS_OK)
        return status;
    const struct demand demand = demand_of_slice((struct slice){SLICE_LEVEL, census->range.to});
    return census_sweep(census, demand, (struct sweep_recorder){.level = add_level}, cause);
}

const struct chart length_chart = {
    .title = "Length of the game on 3 × n, by its first move",
    .columns = "level move length",
    .whole_columns = 3,
    .panels = {{"Moves",
                2,
                PANEL_PLAIN,
                {{ROLE_SHADE, MOVE_4, "move 4"}, {ROLE_ACCENT, MOVE_5, "move 5"}}}},
    .gather = gather,
};
