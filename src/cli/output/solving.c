#include "cli/output/solving.h"

#include "base/integer.h"

/* The step ahead is this part of the levels solved, and short enough that nobody waits for it. */
enum { AHEAD_DIVISOR = 8, AHEAD_MAX_LEVELS = 1024 };

enum status solve_table(struct table *table, struct demand demand, struct meter *meter,
                        struct cause *cause)
{
    enum status status = table_admit(table, demand, cause);
    const int64_t start = table_level(table);
    meter_start(meter);
    while (status == STATUS_OK && !table_meets(table, demand)) {
        status = table_grow(table, demand, cause);
        meter_show_sweep(meter, demand, start, table_level(table));
    }
    meter_erase(meter);
    return status;
}

enum status solve_table_ahead(struct table *table, struct demand demand, struct meter *meter,
                              struct cause *cause)
{
    const int64_t solved = table_level(table);
    const int64_t level = solved + min_i64(solved / AHEAD_DIVISOR, AHEAD_MAX_LEVELS);
    const struct demand ahead = {level, level};
    /* If this fails short of the demand, the next call says why. */
    if (demand_levels(demand) < level)
        solve_table(table, ahead, meter, NULL);
    return solve_table(table, demand, meter, cause);
}

enum status start_sweep(struct request *request, struct demand demand,
                        struct sweep_recorder recorder, struct sweep **sweep, struct cause *cause)
{
    *sweep = NULL;
    const struct sweep_options options = {&request->budget, request->threads, recorder};
    const enum status status = sweep_admit(&request->budget, demand, cause);
    return status == STATUS_OK ? sweep_new(&options, sweep, cause) : status;
}

enum status run_sweep(struct sweep *sweep, struct demand demand, struct printer *printer,
                      struct cause *cause)
{
    enum status status = STATUS_OK;
    const int64_t start = sweep_level(sweep);
    meter_start(&printer->meter);
    while (status == STATUS_OK && !sweep_meets(sweep, demand)) {
        status = sweep_advance(sweep, demand, cause);
        const enum status writing = printer_flush(printer, cause);
        if (writing != STATUS_OK)
            return writing;
        meter_show_sweep(&printer->meter, demand, start, sweep_level(sweep));
    }
    return status;
}

enum status print_sweep(struct request *request, struct demand demand,
                        struct sweep_recorder recorder, struct printer *printer,
                        struct cause *cause)
{
    struct sweep *sweep;
    enum status status = start_sweep(request, demand, recorder, &sweep, cause);
    if (status == STATUS_OK)
        status = run_sweep(sweep, demand, printer, cause);
    sweep_free(sweep);
    return status;
}
