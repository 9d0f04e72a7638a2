/* How far the P-positions of each k stray from Friedman and Landsberg's three lines. */
#include "cli/charts/survey.h"
#include "cli/output/solving.h"
#include "game/guides.h"

struct lines_tally {
    int64_t last_level; /* the last that can have anything new; 0 until that is known */
    double greatest[GUIDE_LINE_COUNT];
    bool is_met[GUIDE_LINE_COUNT];
};

/* No period is proved in a variant, so its k is followed to the far corner of its sheet. */
static int64_t last_level(const struct survey *survey, int64_t k)
{
    const struct lines_tally *tallies = survey->tallies;
    if (!game_is_plain(&survey->game))
        return k + 2 * slice_last((struct slice){SLICE_K, k});
    return tallies[k].last_level ? tallies[k].last_level : EVERY_LEVEL;
}

/* An endless k repeats itself after one whole period on the flat line. */
static void note_fate(void *context, const struct settled_row *fate)
{
    struct survey *survey = context;
    if (fate->k > survey->range.to)
        return;
    int64_t i = 0, j = fate->from_j;
    for (int32_t at = 0; at < fate->period; at++)
        i = max_i64(i, fate->pattern[at]);
    if (fate->period > 0)
        j = max_i64(j, guide_donut_j(fate->k) + 2) + fate->period;
    ((struct lines_tally *)survey->tallies)[fate->k].last_level = i + j + fate->k;
}

static void measure(void *context, const struct position *list, size_t length)
{
    const struct survey *survey = context;
    struct lines_tally *tallies = survey->tallies;
    for (const struct position *at = list; at < list + length && at->k <= survey->range.to; at++) {
        if (at->k < survey->next || position_level(*at) > last_level(survey, at->k))
            continue;
        const enum guide_line line = guide_nearest_line(*at);
        const double off = fabs((double)at->i - guide_line_i(line, (double)at->j, (double)at->k));
        struct lines_tally *tally = &tallies[at->k];
        if (off > tally->greatest[line])
            tally->greatest[line] = off;
        tally->is_met[line] = true;
    }
}

static void add_finished(struct survey *survey, int64_t levels_measured)
{
    const struct lines_tally *tallies = survey->tallies;
    for (; survey->next <= survey->range.to && last_level(survey, survey->next) <= levels_measured;
         survey->next++) {
        const struct lines_tally *tally = &tallies[survey->next];
        double line[1 + GUIDE_LINE_COUNT] = {(double)survey->next};
        for (int at = 0; at < GUIDE_LINE_COUNT; at++)
            line[1 + at] = tally->is_met[at] ? tally->greatest[at] : NAN;
        survey_add(survey, line);
    }
}

static void begin_level(void *survey, const struct level_summary *summary)
{
    add_finished(survey, summary->level - 1);
}

/* Until every k is settled, and then for the few levels that their periods still need. */
static enum status sweep_plain(struct survey *survey, struct sweep_recorder recorder,
                               struct cause *cause)
{
    const struct demand fates = {EVERY_LEVEL, survey->range.to};
    struct sweep *sweep = NULL;
    enum status status = survey_begin(survey, sweep_bytes(demand_levels(fates)), cause);
    if (status == STATUS_OK)
        status = start_sweep(survey->request, fates, recorder, &sweep, cause);
    if (status == STATUS_OK)
        status = run_sweep(sweep, fates, survey->printer, cause);
    int64_t level = 0;
    for (int64_t k = survey->next; status == STATUS_OK && k <= survey->range.to; k++)
        level = max_i64(level, last_level(survey, k));
    if (status == STATUS_OK)
        status = run_sweep(sweep, (struct demand){level, level}, survey->printer, cause);
    sweep_free(sweep);
    return status;
}

static enum status gather(struct survey *survey, struct cause *cause)
{
    const int64_t last = survey->range.to;
    survey->next = survey->range.from;
    const struct sweep_recorder recorder = {.context = survey,
                                            .level = begin_level,
                                            .positions = measure,
                                            .positions_from = survey->range.from,
                                            .settled = note_fate};
    const enum status status =
        game_is_plain(&survey->game)
            ? sweep_plain(survey, recorder, cause)
            : survey_sweep(survey, (struct demand){last_level(survey, last), last}, recorder, cause);
    if (status == STATUS_OK)
        add_finished(survey, EVERY_LEVEL);
    return status;
}

const struct chart lines_chart = {
    .title = "P-positions: greatest distance in i from the three lines",
    .variant_note = "each k as far as its sheet goes",
    .is_by_k = true,
    .columns = "k lower upper flat",
    .whole_columns = 1,
    .panels = {{"i = k/√2 − (1 − 1/√2) j", 1, PANEL_DISTANCE, {{.role = ROLE_SHADE}}},
               {"i = k/√2 − (1 + 1/√2) j", 2, PANEL_DISTANCE, {{.role = ROLE_ACCENT}}},
               {"i = (2 − √2) k", 3, PANEL_DISTANCE, {{.role = ROLE_BOTH}}}},
    .tally_bytes = sizeof(struct lines_tally),
    .gather = gather,
};
