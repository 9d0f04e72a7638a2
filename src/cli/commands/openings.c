/* chomp3 openings: the winning first moves on the full bars. */
#include "cli/commands/commands.h"
#include "cli/output/solving.h"

struct openings {
    struct printer printer;
    struct level_range levels;
};

static void print_level(void *context, const struct level_summary *summary)
{
    struct openings *openings = context;
    if (summary->level < openings->levels.from)
        return;
    const struct position full_bar = {0, 0, summary->level};
    for (size_t at = 0; at < summary->opening_count; at++) {
        tabular_integer(&openings->printer.table, summary->level);
        tabular_integer(&openings->printer.table, summary->openings[at].type);
        printer_position(&openings->printer, summary->openings[at].to);
        printer_extras(&openings->printer, (struct topic){full_bar, &summary->openings[at].to});
    }
}

enum status openings_run(struct request *request, struct cause *cause)
{
    struct openings openings;
    enum status status = request_levels(request, &openings.levels, cause);
    if (status == STATUS_OK)
        status = printer_open_table(&openings.printer, request, "level move to_i to_j to_k", cause);
    if (status != STATUS_OK)
        return status;

    const struct demand demand = demand_of_slice((struct slice){SLICE_LEVEL, openings.levels.to});
    const struct sweep_recorder recorder = {.context = &openings, .level = print_level};
    status = print_sweep(request, demand, recorder, &openings.printer, cause);
    return printer_close(&openings.printer, status, cause);
}
