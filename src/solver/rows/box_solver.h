/* What a solver of four or more rows supplies. It goes through a box, which is all that can be left
 * of a whole bar, in order of level: either into a table, or as a stream that keeps none. */
#ifndef CHOMP3_SOLVER_ROWS_BOX_SOLVER_H
#define CHOMP3_SOLVER_ROWS_BOX_SOLVER_H

#include "base/budget.h"
#include "game/verdict.h"
#include "solver/rows/rows_tuning.h"

/* Is told the first three rows of a P bar. */
typedef void top_rows_visitor(void *context, int64_t p, int64_t q, int64_t r);

struct level_span {
    int64_t first, last;
};

/* One thread advances a table, and any may read the levels that are solved. */
struct box_table_kind {
    double positions_per_second; /* roughly; it serves to compare amounts of work */

    /* The last level of a box that is opened for `level`, and is to grow later. */
    int64_t (*ceiling)(int64_t level);

    /* The most memory that it is seen to take for all the levels of a box. */
    double (*bytes)(const struct bar *whole);

    /* Takes memory only for the levels that it is asked to solve. Unless the table is left NULL,
     * free it after a failure too. The same goes for a stream. */
    enum status (*open)(const struct bar *whole, struct budget *budget,
                        const struct rows_tuning *tuning, void **table, struct cause *cause);
    void (*free)(void *table);

    /* One brief step toward a level that is not solved. After a failure it can only be read. */
    enum status (*advance)(void *table, int64_t level, struct cause *cause);
    int64_t (*solved_level)(const void *table);
    double (*share_done)(const void *table, int64_t level);

    bool (*is_p)(const void *table, const struct bar *bar);

    /* Visits the P bars of some levels that have the rows `below` under the third. */
    void (*visit)(const void *table, const struct bar *below, struct level_span levels,
                  top_rows_visitor *visit, void *context);
};

struct level_report {
    int64_t level;
    int64_t p_count;        /* of the bars whose first row is this long */
    struct verdict opening; /* of the full bar */
};

/* Both are called in order, on the thread that advances the stream. */
struct level_listener {
    void *context;
    void (*level)(void *context, const struct level_report *report);
    /* NULL if they are not wanted. Those of a level come before its report. */
    void (*position)(void *context, const struct bar *bar);
};

/* For the box of a full bar. */
struct box_stream_kind {
    double (*bytes)(const struct bar *whole, bool lists_positions);
    enum status (*open)(const struct bar *whole, const struct level_listener *listener,
                        struct budget *budget, const struct rows_tuning *tuning, void **stream,
                        struct cause *cause);
    void (*free)(void *stream);

    /* One brief step, while a level is still to be reported. A failure is final. */
    enum status (*advance)(void *stream, struct cause *cause);
    int64_t (*reported_level)(const void *stream);
    double (*share_done)(const void *stream);
};

#endif
