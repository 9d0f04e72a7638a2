/* chomp3 positions: the P-positions, of every row or of one. */
#include <stdlib.h>

#include "base/integer.h"
#include "cli/commands/commands.h"
#include "cli/output/solving.h"

enum { EVERY_ROW = -1, LEVELS_BETWEEN_GLANCES = 1 << 16 };

struct listing {
    struct printer printer;
    struct level_range levels;
    int64_t k; /* or EVERY_ROW */

    /* What becomes of row k, once that is known. */
    struct settled_row row;
    struct buffer pattern;
};

static bool print_position(struct listing *listing, struct position at)
{
    tabular_integer(&listing->printer.table, position_level(at));
    printer_position(&listing->printer, at);
    printer_extras(&listing->printer, (struct topic){.at = at});
    return printer_spill(&listing->printer);
}

static void print_level(void *context, const struct position *positions, size_t count)
{
    for (size_t at = 0; at < count && print_position(context, positions[at]); at++)
        continue;
}

static int compare_k(const void *k, const void *position)
{
    const int64_t difference = *(const int64_t *)k - ((const struct position *)position)->k;
    return (difference > 0) - (difference < 0);
}

static void print_from_row(void *context, const struct position *positions, size_t count)
{
    struct listing *listing = context;
    const struct position *at = bsearch(&listing->k, positions, count, sizeof *at, compare_k);
    if (at)
        print_position(listing, *at);
}

static void keep_row(void *context, const struct settled_row *row)
{
    struct listing *listing = context;
    if (row->k != listing->k)
        return;
    buffer_append(&listing->pattern, row->pattern, (size_t)row->period * sizeof *row->pattern);
    listing->row = *row;
    listing->row.pattern = (const void *)listing->pattern.bytes;
}

/* Past the end of the sweep, an endless row needs only its pattern, so any level is in reach. */
static void print_pattern(struct listing *listing, int64_t first)
{
    const struct settled_row *row = &listing->row;
    const int64_t last = listing->levels.to;
    meter_start(&listing->printer.meter);
    for (int64_t level = first; level <= last; level++) {
        for (int32_t phase = 0; phase < row->period; phase++) {
            const int64_t i = row->pattern[phase];
            const int64_t j = level - i - row->k;
            if (j >= row->from_j && (j - row->from_j) % row->period == phase &&
                !print_position(listing, (struct position){i, j, row->k}))
                return;
        }
        if (level % LEVELS_BETWEEN_GLANCES == 0)
            meter_show(&listing->printer.meter,
                       headway_steady("line", level - first, last - first + 1));
    }
}

/* A row can be settled before it has made its last picks off the pattern. Those have j < from_j,
 * and like every P-position i <= k + 1, so the sweep goes on until it is past them all. */
static enum status finish_endless_row(struct listing *listing, struct sweep *sweep, int64_t first,
                                      struct cause *cause)
{
    if (listing->pattern.failed)
        return failure_no_memory(cause);
    const int64_t seam = min_i64(listing->levels.to, 2 * listing->k + listing->row.from_j);
    enum status status = STATUS_OK;
    if (first <= seam)
        status = run_sweep(sweep, (struct demand){seam, seam}, &listing->printer, cause);
    if (status == STATUS_OK)
        print_pattern(listing, max_i64(first, sweep_level(sweep) + 1));
    return status;
}

static enum status list(struct request *request, struct listing *listing, struct cause *cause)
{
    const bool one_row = listing->k != EVERY_ROW;
    const struct demand demand = {listing->levels.to, one_row ? listing->k : listing->levels.to};
    const int64_t first = max_i64(listing->levels.from, listing->k);
    if (first > demand.level)
        return STATUS_OK;
    const struct sweep_recorder recorder = {.context = listing,
                                            .positions = one_row ? print_from_row : print_level,
                                            .positions_from = first,
                                            .settled = keep_row};
    struct sweep *sweep;
    enum status status = start_sweep(request, demand, recorder, &sweep, cause);
    /* Levels that are listed take far longer than those before them, so each has its estimate. */
    listing->printer.meter.listing_follows = true;
    if (status == STATUS_OK)
        status = run_sweep(sweep, (struct demand){first - 1, demand.k}, &listing->printer, cause);
    listing->printer.meter.listing_follows = false;
    if (status == STATUS_OK)
        status = run_sweep(sweep, demand, &listing->printer, cause);
    if (status == STATUS_OK && listing->row.period > 0)
        status = finish_endless_row(listing, sweep, first, cause);
    sweep_free(sweep);
    return status;
}

enum status positions_run(struct request *request, struct cause *cause)
{
    struct listing listing = {.k = EVERY_ROW};
    enum status status = request_levels(request, &listing.levels, cause);
    if (status == STATUS_OK)
        status = request_number(request, OPTION_K, &listing.k, cause);
    if (status == STATUS_OK)
        status = printer_open_table(&listing.printer, request, "level i j k", cause);
    if (status != STATUS_OK)
        return status;
    status = list(request, &listing, cause);
    buffer_free(&listing.pattern);
    return printer_close(&listing.printer, status, cause);
}
