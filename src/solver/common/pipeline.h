/* The sweep's threads. They run a pipeline through the rows: each has a stage, which may work only
 * on rows that the stage before it has left. */
#ifndef CHOMP3_SOLVER_COMMON_PIPELINE_H
#define CHOMP3_SOLVER_COMMON_PIPELINE_H

#include <stdbool.h>
#include <stdint.h>

enum { PIPELINE_MAX_STAGES = 8, PIPELINE_MAX_TURNS = 64 };

struct stage;

typedef bool pipeline_work(void *context, int index, struct stage *stage);

/* Runs `count` stages, the first on this thread, and returns whether all succeeded. Stages that
 * cannot have a thread of their own run on this one too. */
bool pipeline_run(int count, pipeline_work *work, void *context);

/* Runs up to PIPELINE_MAX_TURNS stages on fewer threads, each of which takes the next stage when it
 * is free. So stage `index` starts only when stage `index - threads` is over. */
bool pipeline_run_in_turns(int count, int threads, pipeline_work *work, void *context);

/* Sleeps until the stages before have left every row below `row`. False if one of them failed. */
bool stage_await(struct stage *stage, int64_t row);

/* Says that this stage has left every row below `row`. */
void stage_leave(struct stage *stage, int64_t row);

/* How many threads can run at once. */
int pipeline_core_count(void);

#endif
