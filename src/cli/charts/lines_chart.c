/* How far the P-positions of each k stray from Friedman and Landsberg's three lines. */
#include "cli/charts/census.h"
#include "cli/output/solving.h"
#include "game/guides.h"

struct lines_tally {
    int64_t last_level; /* the last that can have anything new; 0 until that is known */
    double greatest[GUIDE_LINE_COUNT];
    bool is_met[GUIDE_LINE_COUNT];
};

/* No period is proved in a variant, so its k is followed to the far corner of its sheet. */
static int64_t last_level(const struct census *census, int64_t k)
{
    const struct lines_tally *tallies = census->tallies;
    if (!game_is_plain(&census->game))
        return k + 2 * slice_extent((struct slice){SLICE_K, k});
    return tallies[k].last_level ? tallies[k].last_level : EVERY_LEVEL;
}

/* An endless k repeats itself after one whole period on the flat line. */
static void note_fate(void *context, const struct settled_row *fate)
{
    struct census *census = context;
    if (fate->k > census->range.to)
        return;
    int64_t i = 0, j = fate->from_j;
    for (int32_t at = 0; at < fate->period; at++)
        i = max_i64(i, fate->pattern[at]);
    if (fate->period > 0)
        j = max_i64(j, (int64_t)guide_lines_meet((double)fate->k) + 2) + fate->period;
    ((struct lines_tally *)census->tallies)[fate->k].last_level = i + j + fate->k;
}

static void measure(void *context, const struct position *list, size_t length)
{
    const struct census *census = context;
    struct lines_tally *tallies = census->tallies;
    for (const struct position *at = list; at < list + length && at->k <= census->range.to; at++) {
        if (at->k < census->next || position_level(*at) > last_level(census, at->k))
            continue;
        const enum guide_line line = guide_nearest_line(*at);
        const double off = fabs((double)at->i - guide_line_i(line, (double)at->j, (double)at->k));
        struct lines_tally *tally = &tallies[at->k];
        if (off > tally->greatest[line])
            tally->greatest[line] = off;
        tally->is_met[line] = true;
    }
}

static void add_finished(struct census *census, int64_t levels_measured)
{
    const struct lines_tally *tallies = census->tallies;
    for (; census->next <= census->range.to && last_level(census, census->next) <= levels_measured;
         census->next++) {
        const struct lines_tally *tally = &tallies[census->next];
        double line[1 + GUIDE_LINE_COUNT] = {(double)census->next};
        for (int at = 0; at < GUIDE_LINE_COUNT; at++)
            line[1 + at] = tally->is_met[at] ? tally->greatest[at] : NAN;
        census_add(census, line);
    }
}

static void begin_level(void *census, const struct level_summary *summary)
{
    add_finished(census, summary->level - 1);
}

/* Until every k is settled, and then for the few levels that their periods still need. */
static enum status sweep_plain(struct census *census, struct sweep_recorder recorder,
                               struct cause *cause)
{
    const struct demand fates = {EVERY_LEVEL, census->range.to};
    struct sweep *sweep = NULL;
    enum status status = census_begin(census, sweep_bytes(demand_levels(fates)), cause);
    if (status == STATUS_OK)
        status = start_sweep(census->request, fates, recorder, &sweep, cause);
    if (status == STATUS_OK)
        status = run_sweep(sweep, fates, census->printer, cause);
    int64_t level = 0;
    for (int64_t k = census->next; status == STATUS_OK && k <= census->range.to; k++)
        level = max_i64(level, last_level(census, k));
    if (status == STATUS_OK)
        status = run_sweep(sweep, (struct demand){level, level}, census->printer, cause);
    sweep_free(sweep);
    return status;
}

static enum status gather(struct census *census, struct cause *cause)
{
    const int64_t last = census->range.to;
    census->next = census->range.from;
    const struct sweep_recorder recorder = {.context = census,
                                            .level = begin_level,
                                            .positions = measure,
                                            .positions_from = census->range.from,
                                            .settled = note_fate};
    const enum status status =
        game_is_plain(&census->game)
            ? sweep_plain(census, recorder, cause)
            : census_sweep(census, (struct demand){last_level(census, last), last}, recorder,
                           cause);
    if (status == STATUS_OK)
        add_finished(census, EVERY_LEVEL);
    return status;
}

const struct chart lines_chart = {
    .title = "P-positions: greatest distance in i from the three lines",
    .variant_note = "each k as far as its sheet goes",
    .is_by_k = true,
    .columns = "k shallow steep flat",
    .whole_columns = 1,
    .panels = {{"Shallow: i = k/√2 − (1 − 1/√2) j", 1, PANEL_DISTANCE, {{.role = ROLE_SHADE}}},
               {"Steep: i = k/√2 − (1 + 1/√2) j", 2, PANEL_DISTANCE, {{.role = ROLE_ACCENT}}},
               {"Flat: i = (2 − √2) k", 3, PANEL_DISTANCE, {{.role = ROLE_BOTH}}}},
    .tally_bytes = sizeof(struct lines_tally),
    .gather = gather,
};
