#include "solver/rows/level_stream.h"

#include <stdlib.h>

#include "solver/rows/box_size.h"
#include "solver/rows/four/four_rows.h"
#include "solver/rows/many/many_rows.h"

struct level_stream {
    const struct box_stream_kind *kind;
    void *state;
    int64_t last_level;
};

static const struct box_stream_kind *kind_for(const struct bar *whole)
{
    return four_rows_take(whole) ? &four_row_stream : &many_row_stream;
}

enum status level_stream_admit(const struct level_request *request, double *bytes,
                               struct cause *cause)
{
    const struct bar whole = bar_full(request->height, request->last_level);
    const enum status status = box_check_size(&whole, cause);
    if (status == STATUS_OK)
        *bytes = kind_for(&whole)->bytes(&whole, request->listener.position != NULL);
    return status;
}

enum status level_stream_new(const struct level_request *request, struct budget *budget,
                             int threads, struct level_stream **made, struct cause *cause)
{
    *made = NULL;
    const struct bar whole = bar_full(request->height, request->last_level);
    double bytes;
    enum status status = level_stream_admit(request, &bytes, cause);
    if (status == STATUS_OK)
        status = budget_admit(budget, bytes, box_name(&whole).text, cause);
    if (status != STATUS_OK)
        return status;
    struct level_stream *stream = malloc(sizeof *stream);
    if (!stream)
        return failure_no_memory(cause);
    *stream = (struct level_stream){kind_for(&whole), NULL, request->last_level};
    const struct rows_tuning tuning = rows_tuning_default(threads);
    status = stream->kind->open(&whole, &request->listener, budget, &tuning, &stream->state, cause);
    if (status == STATUS_OK)
        *made = stream;
    else
        level_stream_free(stream);
    return status;
}

void level_stream_free(struct level_stream *stream)
{
    if (stream && stream->state)
        stream->kind->free(stream->state);
    free(stream);
}

bool level_stream_is_done(const struct level_stream *stream)
{
    return stream->kind->reported_level(stream->state) == stream->last_level;
}

enum status level_stream_advance(struct level_stream *stream, struct cause *cause)
{
    return level_stream_is_done(stream) ? STATUS_OK : stream->kind->advance(stream->state, cause);
}

struct headway level_stream_headway(const struct level_stream *stream)
{
    return (struct headway){
        "level", stream->kind->reported_level(stream->state), stream->last_level,
        level_stream_is_done(stream) ? 1 : stream->kind->share_done(stream->state)};
}
