/* How a change of the rules spreads: the share of a variant's P-positions that are N in the plain
 * game. Only those on the sloping lines are counted, which end at level 2k. */
#include "cli/charts/survey.h"
#include "cli/output/levels.h"

struct spread_tally {
    int64_t positions, moved;
};

static void count(const struct survey *survey, const struct position *list, size_t length,
                  bool has_moved)
{
    struct spread_tally *tallies = survey->tallies;
    for (const struct position *at = list; at < list + length; at++)
        if (position_level(*at) <= 2 * at->k)
            ++*(has_moved ? &tallies[at->k].moved : &tallies[at->k].positions);
}

static void count_positions(void *survey, const struct position *list, size_t length)
{
    count(survey, list, length, false);
}

static void count_moved(void *survey, const struct position *list, size_t length)
{
    count(survey, list, length, true);
}

static void add_finished(struct survey *survey, int64_t levels_counted)
{
    const struct spread_tally *tallies = survey->tallies;
    for (; 2 * survey->next <= levels_counted; survey->next++) {
        const double all = (double)tallies[survey->next].positions;
        const double moved = (double)tallies[survey->next].moved;
        survey_add(survey, (double[]){(double)survey->next, all, moved, all ? moved / all : NAN});
    }
}

static void begin_level(void *survey, const struct level_summary *summary)
{
    add_finished(survey, summary->level - 1);
}

static enum status gather(struct survey *survey, struct cause *cause)
{
    if (game_is_plain(&survey->game))
        return failure(cause, STATUS_INVALID,
                       "chart spread compares a variant with the plain game, so it needs --pass, "
                       "--declare-p or --declare-n, as in --declare-n rows:180,111,100");
    const struct variant_sweep_options options = {
        survey->game,
        {2 * survey->range.to, survey->range.to},
        &survey->request->budget,
        {.context = survey, .level = begin_level, .positions = count_positions},
        count_moved};
    enum status status = survey_begin(survey, variant_sweep_bytes(&options), cause);
    if (status == STATUS_OK)
        status = levels_sweep_variant(survey->request, &options, survey->printer, cause);
    if (status == STATUS_OK)
        add_finished(survey, options.demand.level);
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
