/* How a change of the rules spreads: the share of a variant's P-positions that are N in the plain
 * game. Only those on the sloping lines are counted, which end at level 2k. */
#include "cli/charts/census.h"
#include "cli/output/levels.h"

struct spread_tally {
    int64_t positions, moved;
};

static void count(const struct census *census, const struct position *list, size_t length,
                  bool has_moved)
{
    struct spread_tally *tallies = census->tallies;
    for (const struct position *at = list; at < list + length; at++)
        if (position_level(*at) <= 2 * at->k)
            ++*(has_moved ? &tallies[at->k].moved : &tallies[at->k].positions);
}

static void count_positions(void *census, const struct position *list, size_t length)
{
    count(census, list, length, false);
}

static void count_moved(void *census, const struct position *list, size_t length)
{
    count(census, list, length, true);
}

static void add_finished(struct census *census, int64_t levels_counted)
{
    const struct spread_tally *tallies = census->tallies;
    for (; 2 * census->next <= levels_counted; census->next++) {
        const double all = (double)tallies[census->next].positions;
        const double moved = (double)tallies[census->next].moved;
        census_add(census,
                   (double[]){(double)census->next, all, moved, all > 0 ? moved / all : NAN});
    }
}

static void begin_level(void *census, const struct level_summary *summary)
{
    add_finished(census, summary->level - 1);
}

static enum status gather(struct census *census, struct cause *cause)
{
    if (game_is_plain(&census->game))
        return failure(cause, STATUS_INVALID,
                       "chart spread compares a variant with the plain game, so it needs --pass, "
                       "--declare-p or --declare-n, as in --declare-n rows:180,111,100");
    const struct variant_sweep_options options = {
        census->game,
        {2 * census->range.to, census->range.to},
        &census->request->budget,
        {.context = census, .level = begin_level, .positions = count_positions},
        count_moved};
    enum status status = census_begin(census, variant_sweep_bytes(&options), cause);
    if (status == STATUS_OK)
        status = levels_sweep_variant(census->request, &options, census->printer, cause);
    if (status == STATUS_OK)
        add_finished(census, options.demand.level);
    return status;
}

const struct chart spread_chart = {
    .title = "P-positions that are N in the plain game",
    .is_by_k = true,
    .columns = "k positions moved share",
    .whole_columns = 3,
    .panels = {{"Share of those up to level 2 k", 3, PANEL_SHARE, {{.role = ROLE_SHADE}}}},
    .tally_bytes = sizeof(struct spread_tally),
    .gather = gather,
};
