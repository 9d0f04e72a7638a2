/* The Grundy values of the full bars. */
#include "cli/charts/census.h"

/* The values are seen to keep near this multiple of the level. */
#define SLOPE 2.16

static enum status gather(struct census *census, struct cause *cause)
{
    const enum status status = census_solve(census, QUANTITY_GRUNDY, cause);
    for (int64_t n = census->range.from; status == STATUS_OK && n <= census->range.to; n++) {
        const double value = census_value(census, QUANTITY_GRUNDY, n);
        census_add(census, (double[]){(double)n, value, value - SLOPE * (double)n});
    }
    return status;
}

const struct chart grundy_chart = {
    .title = "Grundy values of the bars 3 × n",
    .columns = "level grundy offset",
    .whole_columns = 2,
    .panels = {{"Value g", 1, PANEL_PLAIN, {{.role = ROLE_SHADE}}},
               {"g − 2.16 n", 2, PANEL_EXTREMES, {{.role = ROLE_ACCENT}}}},
    .gather = gather,
};
