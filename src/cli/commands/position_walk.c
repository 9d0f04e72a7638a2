#include "cli/commands/position_walk.h"

#include <stdlib.h>

#include "cli/output/levels.h"
#include "cli/output/solving.h"

enum { LEVELS_BETWEEN_GLANCES = 1 << 16 };

struct walker {
    const struct position_walk *walk;
    int64_t first, last; /* levels */
    int64_t k;           /* or EVERY_K */
    struct buffer sorted;

    /* What becomes of that k, once it is known. */
    struct settled_row row;
    struct buffer pattern;
};

static int64_t only_k(const struct selection *selection)
{
    return selection->height < WALK_MAX_HEIGHT ? 0 : selection->k;
}

/* The bar under which all the positions lie. */
static struct bar selection_bar(const struct selection *selection)
{
    struct bar bar = bar_full(selection->height, selection->levels.to);
    if (selection->k != EVERY_K)
        bar.length[2] = min_i64(bar.length[2], selection->k);
    return bar;
}

/* Visits the position if it is one of those asked for. False once writing has failed. */
static bool offer(void *context, struct position at, int64_t grundy)
{
    const struct walker *walker = context;
    const struct position_walk *walk = walker->walk;
    if (position_level(at) >= walker->first && (walker->k == EVERY_K || at.k == walker->k) &&
        (walk->selection.height > 1 || at.j == 0))
        walk->visit(walk->context, at, grundy);
    return printer_spill(walk->printer);
}

/* Whole levels */

static int compare_rows(const void *one, const void *other)
{
    const struct position *a = one, *b = other;
    const int64_t difference = a->i != b->i ? b->i - a->i : a->k - b->k;
    return (difference > 0) - (difference < 0);
}

static void offer_level(void *context, const struct position *positions, size_t count)
{
    struct walker *walker = context;
    if (walker->walk->is_by_rows && count > 0) {
        walker->sorted.length = 0;
        buffer_append(&walker->sorted, positions, count * sizeof *positions);
        walker->walk->printer->text.failed |= walker->sorted.failed;
        if (walker->sorted.failed)
            return;
        qsort(walker->sorted.bytes, count, sizeof *positions, compare_rows);
        positions = (const void *)walker->sorted.bytes;
    }
    for (size_t at = 0; at < count && offer(walker, positions[at], 0); at++)
        continue;
}

/* One k of the plain game */

static void offer_watched(void *walker, struct position at)
{
    offer(walker, at, 0);
}

static void keep_row(void *context, const struct settled_row *row)
{
    struct walker *walker = context;
    if (row->k != walker->k)
        return;
    buffer_append(&walker->pattern, row->pattern, (size_t)row->period * sizeof *row->pattern);
    walker->row = *row;
    walker->row.pattern = (const void *)walker->pattern.bytes;
}

/* Past the end of the sweep, an endless k needs only its pattern, so any level is in reach. */
static void offer_pattern(struct walker *walker, int64_t first)
{
    const struct settled_row *row = &walker->row;
    struct meter *meter = &walker->walk->printer->meter;
    meter_start(meter);
    for (int64_t level = first; level <= walker->last; level++) {
        for (int32_t phase = 0; phase < row->period; phase++) {
            const int64_t i = row->pattern[phase];
            const int64_t j = level - i - row->k;
            if (j >= row->from_j && (j - row->from_j) % row->period == phase &&
                !offer(walker, (struct position){i, j, row->k}, 0))
                return;
        }
        if (level % LEVELS_BETWEEN_GLANCES == 0)
            meter_show(meter, headway_steady("line", level - first, walker->last - first + 1));
    }
}

/* How many positions the pattern has under this level. */
static int64_t pattern_count(const struct settled_row *row, int64_t level)
{
    int64_t count = 0;
    for (int32_t phase = 0; phase < row->period; phase++) {
        const int64_t first = row->pattern[phase] + row->from_j + phase + row->k;
        count += level > first ? (level - first - 1) / row->period + 1 : 0;
    }
    return count;
}

/* A k can be settled before the sweep has come to its last positions with j < from_j. Those have an
 * i of the pattern, so by this level they are all past. */
static int64_t seam_of(const struct settled_row *row)
{
    int64_t greatest_i = 0;
    for (int32_t phase = 0; phase < row->period; phase++)
        greatest_i = max_i64(greatest_i, row->pattern[phase]);
    return greatest_i + row->from_j + row->k;
}

static enum status finish_endless_row(struct walker *walker, struct sweep *sweep,
                                      struct cause *cause)
{
    if (walker->pattern.failed)
        return failure_no_memory(cause);
    const int64_t seam = min_i64(walker->last, seam_of(&walker->row));
    enum status status = STATUS_OK;
    if (walker->first <= seam)
        status = run_sweep(sweep, (struct demand){seam, seam}, walker->walk->printer, cause);
    /* In a bar of one row j is 0, and the pattern has no j but `from_j` that could be. */
    if (walker->walk->selection.height == 1)
        walker->last = min_i64(walker->last, position_level(row_pattern_start(&walker->row)));
    if (status != STATUS_OK)
        return status;
    const struct position_walk *walk = walker->walk;
    int64_t first = max_i64(walker->first, sweep_level(sweep) + 1);
    if (walk->pass_over && walk->selection.height > 1 && first < walk->first_visited) {
        walk->pass_over(walk->context, pattern_count(&walker->row, walk->first_visited) -
                                           pattern_count(&walker->row, first));
        first = walk->first_visited;
    }
    offer_pattern(walker, first);
    return STATUS_OK;
}

static enum status follow_k(struct request *request, struct walker *walker, struct demand demand,
                            struct cause *cause)
{
    const struct sweep_recorder recorder = {
        .context = walker, .settled = keep_row, .watched = offer_watched, .watched_k = walker->k};
    struct sweep *sweep;
    enum status status = start_sweep(request, demand, recorder, &sweep, cause);
    if (status == STATUS_OK)
        status = run_sweep(sweep, demand, walker->walk->printer, cause);
    if (status == STATUS_OK && walker->row.period > 0)
        status = finish_endless_row(walker, sweep, cause);
    sweep_free(sweep);
    return status;
}

/* Grundy values */

static bool show_headway(void *context, struct headway headway)
{
    struct printer *printer = ((struct walker *)context)->walk->printer;
    const bool can_write = printer_flush(printer, NULL) == STATUS_OK;
    meter_show(&printer->meter, headway);
    return can_write;
}

static enum status walk_values(struct walker *walker, struct knowledge *knowledge,
                               struct question question, const struct agenda *agenda,
                               struct cause *cause)
{
    const struct number_range values = walker->walk->selection.values;
    const struct value_listing listing = {values.first, values.end - 1, walker, offer,
                                          show_headway};
    question.quantity = QUANTITY_GRUNDY;
    double bytes;
    enum status status = knowledge_listing_bytes(knowledge, &question, &listing, &bytes, cause);
    if (status == STATUS_OK)
        status = solve_for_table(knowledge, agenda, bytes, walker->walk->printer, cause);
    meter_start(&walker->walk->printer->meter);
    return status == STATUS_OK ? knowledge_list(knowledge, &question, &listing, cause) : status;
}

static enum status walk_with(struct request *request, struct walker *walker,
                             struct knowledge *knowledge, struct cause *cause)
{
    const struct selection *selection = &walker->walk->selection;
    struct printer *printer = walker->walk->printer;
    const struct bar whole = selection_bar(selection);
    struct question question = question_of_bar(&selection->game, SCOPE_PLAY, &whole);
    /* The Grundy values come with the positions: that of a P-position is 0. */
    struct agenda agenda = {0};
    question.quantity = QUANTITY_LENGTH;
    if (extras_has(&printer->extras, EXTRA_LENGTH))
        agenda_need(&agenda, question);
    if (!number_range_is_empty(selection->values))
        return walk_values(walker, knowledge, question, &agenda, cause);

    const struct demand demand = question_demand(&question);
    const enum status status =
        solve_for_table(knowledge, &agenda, sweep_bytes(demand_levels(demand)), printer, cause);
    if (status != STATUS_OK)
        return status;
    if (walker->k != EVERY_K && game_is_plain(&selection->game))
        return follow_k(request, walker, demand, cause);
    const struct sweep_recorder recorder = {
        .context = walker, .positions = offer_level, .positions_from = walker->first};
    return levels_sweep(request, &selection->game, demand, recorder, printer, cause);
}

enum status walk_run(struct request *request, const struct position_walk *walk, struct cause *cause)
{
    const struct level_range levels = walk->selection.levels;
    const int64_t k = only_k(&walk->selection);
    struct walker walker = {walk, max_i64(levels.from, k), levels.to, .k = k};
    if (walker.first > walker.last)
        return STATUS_OK;
    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    if (!knowledge)
        return failure_no_memory(cause);
    const enum status status = walk_with(request, &walker, knowledge, cause);
    knowledge_free(knowledge);
    buffer_free(&walker.sorted);
    buffer_free(&walker.pattern);
    return status;
}
