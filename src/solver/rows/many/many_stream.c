/* Reports the levels of a shadow sweep, and keeps none of its P-positions. */
#include "solver/rows/many/many_rows.h"

#include <stdlib.h>

#include "base/clock.h"
#include "solver/rows/many/shadow_sweep.h"

struct many_stream {
    struct shadow_sweep *sweep;
    struct level_listener listener;
    double step_seconds;
    struct level_report report; /* of the level under way */

    /* The bites of the full bar, by row and then square, leave bars of rising rank. This is the
     * next that the sweep will come to. */
    struct square bite;
    int64_t bite_rank;
};

static double stream_bytes(const struct bar *whole, bool lists_positions)
{
    (void)lists_positions;
    return shadow_sweep_bytes(whole);
}

static void watch_bite(struct many_stream *stream, struct square bite)
{
    const struct bar_ranks *ranks = shadow_sweep_ranks(stream->sweep);
    const struct bar full = bar_full(ranks->whole.rows, stream->report.level);
    stream->bite = bite.column > stream->report.level ? (struct square){bite.row + 1, 1} : bite;
    const struct bar left = bar_after_bite(&full, stream->bite);
    stream->bite_rank = stream->bite.row > full.rows ? INT64_MAX : bar_rank(ranks, &left);
}

/* A bite in row 1 of a full bar leaves a full bar, and that is never P. */
static void begin_level(struct many_stream *stream, int64_t level)
{
    stream->report = (struct level_report){.level = level};
    watch_bite(stream, (struct square){2, 1});
}

static enum status open_stream(const struct bar *whole, const struct level_listener *listener,
                               struct budget *budget, const struct rows_tuning *tuning,
                               void **opened, struct cause *cause)
{
    struct many_stream *stream = *opened = calloc(1, sizeof *stream);
    if (!stream)
        return failure_no_memory(cause);
    stream->listener = *listener;
    stream->step_seconds = tuning->step_seconds;
    const enum status status = shadow_sweep_new(whole, budget, tuning, &stream->sweep, cause);
    if (status == STATUS_OK)
        begin_level(stream, 1);
    return status;
}

static void free_stream(void *stream)
{
    shadow_sweep_free(((struct many_stream *)stream)->sweep);
    free(stream);
}

static void take_position(struct many_stream *stream, int64_t rank)
{
    struct verdict *opening = &stream->report.opening;
    stream->report.p_count++;
    while (stream->bite_rank < rank)
        watch_bite(stream, (struct square){stream->bite.row, stream->bite.column + 1});
    if (stream->bite_rank == rank)
        opening->bites[opening->bite_count++] = stream->bite;
    if (stream->listener.position) {
        const struct bar bar = bar_of_rank(shadow_sweep_ranks(stream->sweep), rank);
        stream->listener.position(stream->listener.context, &bar);
    }
}

static enum status advance(void *state, struct cause *cause)
{
    struct many_stream *stream = state;
    const int64_t last_level = shadow_sweep_ranks(stream->sweep)->whole.length[0];
    const double deadline = clock_seconds() + stream->step_seconds;
    do {
        struct found_ranks found;
        const enum status status = shadow_sweep_step(stream->sweep, last_level, &found, cause);
        if (status != STATUS_OK)
            return status;
        for (size_t at = 0; at < found.count; at++)
            take_position(stream, found.start + found.offsets[at]);
        if (shadow_sweep_level(stream->sweep) == stream->report.level) {
            stream->listener.level(stream->listener.context, &stream->report);
            if (stream->report.level == last_level)
                break;
            begin_level(stream, stream->report.level + 1);
        }
    } while (clock_seconds() < deadline);
    return STATUS_OK;
}

static int64_t reported_level(const void *stream)
{
    return shadow_sweep_level(((const struct many_stream *)stream)->sweep);
}

static double share_done(const void *state)
{
    const struct shadow_sweep *sweep = ((const struct many_stream *)state)->sweep;
    return (double)shadow_sweep_rank(sweep) / (double)shadow_sweep_ranks(sweep)->count;
}

const struct box_stream_kind many_row_stream = {
    .bytes = stream_bytes,
    .open = open_stream,
    .free = free_stream,
    .advance = advance,
    .reported_level = reported_level,
    .share_done = share_done,
};
