/* chomp3 periods: what becomes of each k. */
#include "cli/commands/commands.h"
#include "cli/output/solving.h"

struct periods {
    struct printer printer;
    int64_t first_k, last_k;
    bool all;
};

static void print_row(void *context, const struct settled_row *row)
{
    struct periods *periods = context;
    if (row->k < periods->first_k || row->k > periods->last_k ||
        (row->period <= 1 && !periods->all))
        return;
    struct tabular *table = &periods->printer.table;
    tabular_integer(table, row->k);
    tabular_integer(table, row->period);
    tabular_integer(table, row->from_j);
    if (row->period > 0)
        tabular_list(table, row->pattern, (size_t)row->period);
    else
        tabular_none(table);
}

static enum status read_range(const struct request *request, struct periods *periods,
                              struct cause *cause)
{
    static const struct clash clashes[] = {
        {OPTION_K, OPTION_TO_K, "it names one k, and that all up to some k"},
        {OPTION_K, OPTION_ALL, "it lists its k whatever the period"},
    };
    const bool is_one = request_has(request, OPTION_K);
    enum status status = request_check_clashes(request, clashes, COUNT_OF(clashes), cause);
    if (status == STATUS_OK)
        status = request_needed_number(request, is_one ? OPTION_K : OPTION_TO_K, &periods->last_k,
                                       cause);
    periods->first_k = is_one ? periods->last_k : 0;
    periods->all = is_one || request_has(request, OPTION_ALL);
    return status;
}

enum status periods_run(struct request *request, struct cause *cause)
{
    struct periods periods = {0};
    enum status status = read_range(request, &periods, cause);
    if (status == STATUS_OK)
        status = printer_open_table(&periods.printer, request, "k period from_j pattern", cause);
    if (status != STATUS_OK)
        return status;

    const struct demand demand = {EVERY_LEVEL, periods.last_k};
    const struct sweep_recorder recorder = {.context = &periods, .settled = print_row};
    status = print_sweep(request, demand, recorder, &periods.printer, cause);
    return printer_close(&periods.printer, status, cause);
}
