/* chomp3 stats: measured figures beside those that the lines of P-positions predict. */
#include "cli/commands/commands.h"
#include "cli/output/solving.h"
#include "solver/answers/statistics.h"

static void print_figure(struct tabular *table, bool is_known, bool is_count, double value)
{
    if (!is_known)
        tabular_none(table);
    else if (is_count)
        tabular_integer(table, (int64_t)value);
    else
        tabular_real(table, value);
}

static void print_statistic(void *context, const struct statistic *statistic)
{
    struct tabular *table = context;
    tabular_word(table, statistic->name);
    print_figure(table, statistic->has_measured, statistic->is_count, statistic->measured);
    print_figure(table, statistic->has_predicted, statistic->is_count, statistic->predicted);
}

static enum status gather(struct request *request, int64_t level, struct printer *printer,
                          struct cause *cause)
{
    const struct demand demand = statistics_demand(level);
    struct statistics *statistics = NULL;
    struct sweep *sweep = NULL;
    /* First of all, as the statistics themselves grow with the level. */
    enum status status = sweep_admit(&request->budget, demand, cause);
    if (status == STATUS_OK)
        status = statistics_new(level, &statistics, cause);
    if (status == STATUS_OK)
        status = start_sweep(request, demand, statistics_recorder(statistics), &sweep, cause);
    if (status == STATUS_OK)
        status = run_sweep(sweep, demand, printer, cause);
    if (status == STATUS_OK)
        status = statistics_finish(statistics, sweep, cause);
    if (status == STATUS_OK)
        status = statistics_report(statistics, print_statistic, &printer->table, cause);
    sweep_free(sweep);
    statistics_free(statistics);
    return status;
}

enum status stats_run(struct request *request, struct cause *cause)
{
    int64_t level;
    struct printer printer;
    enum status status = request_needed_number(request, OPTION_TO, &level, cause);
    if (status == STATUS_OK)
        status = printer_open_table(&printer, request, "name measured predicted", cause);
    if (status != STATUS_OK)
        return status;
    return printer_close(&printer, gather(request, level, &printer, cause), cause);
}
