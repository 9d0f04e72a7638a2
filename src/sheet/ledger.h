/* The inside of knowledge.h: the solutions that there are, the tasks that use them, and which give
 * way when memory is wanted. */
#ifndef CHOMP3_SHEET_LEDGER_H
#define CHOMP3_SHEET_LEDGER_H

#include <pthread.h>

#include "sheet/model/solution.h"

/* A question of the agenda. */
struct task {
    struct solution *solution; /* NULL if it was refused */
    uint64_t bytes;            /* that it has reserved */
    enum status status;
    struct cause cause;
    double start_share, start_time;
};

struct knowledge {
    const struct engine *const *engines;
    struct budget *budget;
    int threads;
    struct solution *newest; /* only the owner goes through this list */

    pthread_cond_t step_ended;
    /* Over all below. The owner, who alone changes the agenda, reads that freely. */
    pthread_mutex_t lock;
    struct agenda agenda;
    struct task tasks[AGENDA_MAX_QUESTIONS];
    uint64_t plan_count;
    const struct solution *busy; /* the one that is being advanced, outside the lock */
};

/* The newest with this reach, or NULL. `engine` may be NULL for any. */
struct solution *ledger_find(const struct knowledge *knowledge, const struct engine *engine,
                             const struct question *question, enum reach reach);

/* Takes it out of the list too. */
void ledger_free_solution(struct solution **link);

/* The rest are called with the lock held. */

/* The memory that would come free if only the first `count` tasks were left. */
uint64_t ledger_spare_bytes(const struct knowledge *knowledge, size_t count);

/* Frees the oldest solution that nothing uses. False if there is none. */
bool ledger_evict_one(struct knowledge *knowledge);

/* Refuses the tasks from `first` on, and takes back what they had reserved. */
void ledger_drop_tasks(struct knowledge *knowledge, size_t first);

/* Evicts only if that will be enough, and gives up the tasks from `first_spare` on only if it must.
 */
enum status ledger_reserve(struct knowledge *knowledge, struct budget *share, uint64_t bytes,
                           size_t first_spare, struct cause *cause);

#endif
