#include "cli/output/solving.h"

static void show_state(void *meter, const struct solving_state *state)
{
    meter_show(meter, state->headway);
}

enum status solve_agenda(struct knowledge *knowledge, const struct agenda *agenda,
                         struct meter *meter, struct cause *cause)
{
    meter_start(meter);
    const enum status status = knowledge_solve(knowledge, agenda, show_state, meter, cause);
    meter_erase(meter);
    return status;
}

enum status solve_for_table(struct knowledge *knowledge, const struct agenda *agenda,
                            double stream_bytes, struct printer *printer, struct cause *cause)
{
    if (!knowledge)
        return failure_no_memory(cause);
    printer->extras.knowledge = knowledge;
    if (agenda->needed == 0)
        return STATUS_OK;
    enum status status = knowledge_admit(knowledge, agenda, stream_bytes,
                                         stream_bytes > 0 ? "the listing" : NULL, cause);
    printer->meter.listing_follows = true;
    if (status == STATUS_OK)
        status = solve_agenda(knowledge, agenda, &printer->meter, cause);
    printer->meter.listing_follows = false;
    return status;
}

enum status start_sweep(struct request *request, struct demand demand,
                        struct sweep_recorder recorder, struct sweep **sweep, struct cause *cause)
{
    *sweep = NULL;
    const struct sweep_options options = {&request->budget, request->threads, recorder};
    enum status status = sweep_admit(&request->budget, demand, cause);
    if (status == STATUS_OK)
        status = sweep_new(&options, sweep, cause);
    if (status == STATUS_OK)
        sweep_foresee(*sweep, demand);
    return status;
}

enum status send_on(struct printer *printer, enum status status, struct headway headway,
                    struct cause *cause)
{
    const enum status writing = printer_flush(printer, cause);
    if (writing != STATUS_OK)
        return writing;
    meter_show(&printer->meter, headway);
    return status;
}

enum status run_sweep(struct sweep *sweep, struct demand demand, struct printer *printer,
                      struct cause *cause)
{
    enum status status = STATUS_OK;

    meter_start(&printer->meter);
    while (status == STATUS_OK && !sweep_meets(sweep, demand)) {
        status = sweep_advance(sweep, demand, cause);
        status = send_on(printer, status, demand_headway(demand, sweep_level(sweep)), cause);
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
