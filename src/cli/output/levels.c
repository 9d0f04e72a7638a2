#include "cli/output/levels.h"

#include "cli/output/solving.h"
#include "sheet/model/question.h"

static enum status sweep_plain(struct request *request, struct demand demand,
                               struct sweep_recorder recorder, struct printer *printer,
                               struct cause *cause)
{
    struct sweep *sweep;
    enum status status = start_sweep(request, demand, recorder, &sweep, cause);
    /* Levels that are listed take far longer than those before them, so each has its estimate. */
    if (status == STATUS_OK && recorder.positions) {
        const struct demand unlisted = {min_i64(recorder.positions_from - 1, demand.level),
                                        demand.k};
        printer->meter.listing_follows = true;
        status = run_sweep(sweep, unlisted, printer, cause);
        printer->meter.listing_follows = false;
    }
    if (status == STATUS_OK)
        status = run_sweep(sweep, demand, printer, cause);
    sweep_free(sweep);
    return status;
}

/* With few rows, every level takes the same time. */
static struct headway variant_headway(struct demand demand, int64_t reached)
{
    return demand.k < demand.level / 2
               ? headway_steady("level", reached, demand.level)
               : demand_headway((struct demand){demand.level, demand.level}, reached);
}

enum status levels_sweep_variant(struct request *request,
                                 const struct variant_sweep_options *options,
                                 struct printer *printer, struct cause *cause)
{
    const struct demand demand = options->demand;
    const struct bar whole = {3, {demand.level, demand.level, min_i64(demand.k, demand.level)}};
    const struct question question = question_of_bar(&options->game, SCOPE_PLAY, &whole);
    struct variant_sweep *sweep = NULL;
    enum status status = budget_admit(&request->budget, variant_sweep_bytes(options),
                                      question_name(&question).text, cause);
    if (status == STATUS_OK)
        status = variant_sweep_new(options, &sweep, cause);
    meter_start(&printer->meter);
    while (status == STATUS_OK && variant_sweep_level(sweep) < demand.level) {
        status = variant_sweep_advance(sweep, demand.level, cause);
        status =
            send_on(printer, status, variant_headway(demand, variant_sweep_level(sweep)), cause);
    }
    variant_sweep_free(sweep);
    return status;
}

enum status levels_sweep(struct request *request, const struct game *game, struct demand demand,
                         struct sweep_recorder recorder, struct printer *printer,
                         struct cause *cause)
{
    if (game_is_plain(game))
        return sweep_plain(request, demand, recorder, printer, cause);
    const struct variant_sweep_options options = {*game, demand, &request->budget, recorder, NULL};
    return levels_sweep_variant(request, &options, printer, cause);
}

enum status levels_stream(struct request *request, const struct level_request *levels,
                          struct printer *printer, struct cause *cause)
{
    struct level_stream *stream;
    enum status status =
        level_stream_new(levels, &request->budget, request->threads, &stream, cause);
    meter_start(&printer->meter);
    while (status == STATUS_OK && !level_stream_is_done(stream)) {
        status = level_stream_advance(stream, cause);
        const struct headway headway =
            status == STATUS_OK ? level_stream_headway(stream) : (struct headway){0};
        status = send_on(printer, status, headway, cause);
    }
    level_stream_free(stream);
    return status;
}
