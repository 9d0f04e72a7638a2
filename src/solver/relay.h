/* The sweep's threads. They run a relay through the rows: each has a leg, which may work only on
 * rows that the leg before it has left. */
#ifndef CHOMP3_SOLVER_RELAY_H
#define CHOMP3_SOLVER_RELAY_H

#include <stdbool.h>
#include <stdint.h>

enum { RELAY_MAX_LEGS = 8 };

struct leg;

typedef bool relay_work(void *context, int index, struct leg *leg);

/* Runs `count` legs, the first on this thread, and returns whether all succeeded. Legs that cannot
 * have a thread of their own run on this one too. */
bool relay_run(int count, relay_work *work, void *context);

/* Sleeps until the legs before have left every row below `row`. False if one of them failed. */
bool leg_await(struct leg *leg, int64_t row);

/* Says that this leg has left every row below `row`. */
void leg_leave(struct leg *leg, int64_t row);

/* How many threads can run at once. */
int relay_core_count(void);

#endif
