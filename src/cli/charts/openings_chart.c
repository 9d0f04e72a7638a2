/* How far the winning first moves lie from their two lines. */
#include "cli/charts/census.h"
#include "solver/answers/statistics.h"

static void add_level(void *census, const struct level_summary *summary)
{
    for (size_t at = 0; at < summary->opening_count; at++) {
        const struct move move = summary->openings[at];
        const bool has_line = move.type == MOVE_4 || move.type == MOVE_5;
        census_add(census, (double[]){(double)summary->level, move.type, (double)move.to.k,
                                      has_line ? opening_offset(move) : NAN});
    }
}

static enum status gather(struct census *census, struct cause *cause)
{
    const struct demand demand = demand_of_slice((struct slice){SLICE_LEVEL, census->range.to});
    return census_sweep(census, demand, (struct sweep_recorder){.level = add_level}, cause);
}

const struct chart openings_chart = {
    .title = "Winning first moves on 3 × n: distance from their lines",
    .variant_note = "other moves are left out",
    .columns = "level move k offset",
    .whole_columns = 3,
    .panels = {{"Move 4: n − k √2", 3, PANEL_EXTREMES, {{ROLE_SHADE, .key = MOVE_4}}},
               {"Move 5: n − (1 + 1/√2) k", 3, PANEL_EXTREMES, {{ROLE_ACCENT, .key = MOVE_5}}}},
    .gather = gather,
};
