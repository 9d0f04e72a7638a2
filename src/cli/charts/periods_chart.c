/* Each k whose period is above 1. */
#include "cli/charts/census.h"

static void add_fate(void *census, const struct settled_row *fate)
{
    if (fate->period > 1)
        census_add(census, (double[]){(double)fate->k, fate->period});
}

static enum status gather(struct census *census, struct cause *cause)
{
    if (!game_is_plain(&census->game))
        return failure(cause, STATUS_INVALID,
                       "periods are proved only in the plain game: leave out --pass, --declare-p "
                       "and --declare-n");
    return census_sweep(census, (struct demand){EVERY_LEVEL, census->range.to},
                        (struct sweep_recorder){.settled = add_fate}, cause);
}

const struct chart periods_chart = {
    .title = "Each k whose period is above 1",
    .is_by_k = true,
    .columns = "k period",
    .whole_columns = 2,
    .panels = {{"Period", 1, PANEL_LANES, {{.role = ROLE_SHADE}}}},
    .gather = gather,
};
