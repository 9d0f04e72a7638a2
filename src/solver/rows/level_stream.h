/* Goes through all the bars of at most `height` rows, level by level and without a table. */
#ifndef CHOMP3_SOLVER_ROWS_LEVEL_STREAM_H
#define CHOMP3_SOLVER_ROWS_LEVEL_STREAM_H

#include "base/progress.h"
#include "solver/rows/box_solver.h"

struct level_stream;

struct level_request {
    int height;         /* from 4 to BAR_MAX_ROWS */
    int64_t last_level; /* levels count from 1, so 0 asks for nothing */
    struct level_listener listener;
};

/* Tells, at once, the most memory that the stream is seen to take. */
enum status level_stream_admit(const struct level_request *request, double *bytes,
                               struct cause *cause);

/* Returns at once. It refuses, with the figure, a stream that would not fit the budget. `threads`
 * is 0 for as many as help. */
enum status level_stream_new(const struct level_request *request, struct budget *budget,
                             int threads, struct level_stream **made, struct cause *cause);
void level_stream_free(struct level_stream *stream);

bool level_stream_is_done(const struct level_stream *stream);

/* Works for a few hundredths of a second, and tells the listener what it finds. After a failure the
 * stream can only be freed. */
enum status level_stream_advance(struct level_stream *stream, struct cause *cause);
struct headway level_stream_headway(const struct level_stream *stream);

#endif
