/* The solving that the explorer asks for, done a short step at a time. */
#ifndef CHOMP3_TUI_WORK_H
#define CHOMP3_TUI_WORK_H

#include "solver/answers/table.h"
#include "solver/bars/small_bars.h"

/* All that is solved. One thread works on it while the explorer reads. */
struct knowledge {
    struct table *table;
    /* Row k settles near level 2k, so a table that told the fate of every row on a sheet would be
     * four times the size. This one keeps the fates alone. */
    struct table *fates;
    struct small_bars *bars; /* NULL unless a bar of more than three rows is played */
};

/* `bar` may be NULL; with more than three rows, it is refused at once if it is too large. */
enum status knowledge_open(struct knowledge *knowledge, struct budget *budget, int threads,
                           const struct bar *bar, struct cause *cause);
void knowledge_free(struct knowledge *knowledge);

/* False until the row is settled. */
bool knowledge_row(const struct knowledge *knowledge, int64_t k, struct settled_row *row);

/* In order of urgency. */
enum task { TASK_BARS, TASK_TABLE, TASK_FATES, TASK_COUNT };

struct job {
    bool bars;
    struct demand table, fates;
};

bool job_equal(const struct job *a, const struct job *b);

/* How a job stands. {0} is a job that asks for nothing. */
struct work {
    struct job job;
    enum task task; /* the one under way; TASK_COUNT once nothing is left */
    bool bars_ready;
    struct progress progress;
    bool failed[TASK_COUNT];
    struct cause causes[TASK_COUNT];
    /* The level and the time at which the task began. */
    int64_t start_level;
    double start_time;
};

void work_assign(struct work *work, const struct knowledge *knowledge, const struct job *job);

/* Takes one step of `work->task`, which must not be TASK_COUNT. */
void work_step(struct work *work, const struct knowledge *knowledge);

#endif
