/* chomp3 positions --count. The total is of all the levels from 1, wherever the table begins. */
#include "cli/commands/position_tables.h"
#include "cli/output/levels.h"

struct position_counts {
    struct printer printer;
    int64_t first_level;  /* that is printed */
    int64_t level, count; /* the one that is being counted */
    int64_t total;        /* with that count */
};

/* Prints the levels before this one that have not been printed yet. */
static void go_on_to(struct position_counts *counts, int64_t level)
{
    while (counts->level < level && printer_spill(&counts->printer)) {
        if (counts->level >= counts->first_level) {
            tabular_integer(&counts->printer.table, counts->level);
            tabular_integer(&counts->printer.table, counts->count);
            tabular_integer(&counts->printer.table, counts->total);
        }
        counts->level = clamp_i64(counts->first_level, counts->level + 1, level);
        counts->count = 0;
    }
}

static void count_position(void *context, struct position at, int64_t grundy)
{
    struct position_counts *counts = context;
    (void)grundy;
    go_on_to(counts, position_level(at));
    counts->count++;
    counts->total++;
}

static void count_passed(void *counts, int64_t count)
{
    ((struct position_counts *)counts)->total += count;
}

static void count_level(struct position_counts *counts, int64_t level, int64_t count)
{
    counts->count = count;
    counts->total += count;
    go_on_to(counts, level + 1);
}

static void count_summary(void *counts, const struct level_summary *summary)
{
    count_level(counts, summary->level, summary->p_count);
}

static void count_report(void *counts, const struct level_report *report)
{
    count_level(counts, report->level, report->p_count);
}

static enum status count_all(struct request *request, const struct selection *selection,
                             struct position_counts *counts, struct cause *cause)
{
    const int64_t last = selection->levels.to;
    if (selection->height > WALK_MAX_HEIGHT) {
        const struct level_request levels = {
            selection->height, last, {counts, .level = count_report}};
        return levels_stream(request, &levels, &counts->printer, cause);
    }
    if (selection->height == WALK_MAX_HEIGHT && selection->k == EVERY_K &&
        number_range_is_empty(selection->values)) {
        const struct sweep_recorder recorder = {.context = counts, .level = count_summary};
        return levels_sweep(request, &selection->game, (struct demand){last, last}, recorder,
                            &counts->printer, cause);
    }
    struct position_walk walk = {*selection,       false,        count_position,     counts,
                                 &counts->printer, count_passed, counts->first_level};
    walk.selection.levels.from = 1;
    const enum status status = walk_run(request, &walk, cause);
    if (status == STATUS_OK)
        go_on_to(counts, last + 1);
    return status;
}

enum status position_counts_write(struct request *request, const struct selection *selection,
                                  const struct destination *destination, struct cause *cause)
{
    struct position_counts counts = {.first_level = selection->levels.from, .level = 1};
    const enum status status =
        printer_open(&counts.printer, destination, "level count total", cause);
    if (status != STATUS_OK)
        return status;
    return printer_close(&counts.printer, count_all(request, selection, &counts, cause), cause);
}
