/* The level sweep, which finds every P-position. It is synchronous and resumable: each call solves
 * a block of levels. Vector code and threads stay inside. */
#ifndef CHOMP3_SOLVER_SWEEP_SWEEP_H
#define CHOMP3_SOLVER_SWEEP_SWEEP_H

#include <stddef.h>

#include "base/budget.h"
#include "solver/common/demand.h"
#include "solver/common/fate.h"
#include "solver/sweep/tuning.h"

struct slots;

struct level_summary {
    int64_t level;
    int64_t p_count;
    /* The winning first moves on the full bar, in order of type. Sheiner's theorem says that there
     * is one; the sweep reports what it finds. */
    const struct move *openings;
    size_t opening_count;
};

/* What the caller wants recorded; leave the rest NULL. The functions are called on the caller's
 * thread, in order of level or of k, and what they are given lasts until they return. */
struct sweep_recorder {
    void *context;
    void (*level)(void *context, const struct level_summary *summary);
    /* Every P-position of one level, by k, for the levels from `positions_from` on. */
    void (*positions)(void *context, const struct position *positions, size_t count);
    int64_t positions_from;
    /* The P-positions of one k, from level 1 on, at far less cost than those of every k. */
    void (*watched)(void *context, struct position at);
    int64_t watched_k;
    /* Once for each row. */
    void (*settled)(void *context, const struct settled_row *row);
    /* Where the table wants the picks written. */
    struct slots *slots;
};

struct sweep_options {
    struct budget *budget;
    int threads; /* 0: as many as help */
    struct sweep_recorder recorder;
};

struct sweep;

/* The most memory that the live state takes on the way to a level: if that is the last, and if the
 * sweep foresees every level. */
double sweep_bytes(int64_t level);
double sweep_bytes_unforgetting(int64_t level);

/* Refuses at once a demand whose live state would not fit the budget. */
enum status sweep_admit(const struct budget *budget, struct demand demand, struct cause *cause);

enum status sweep_new(const struct sweep_options *options, struct sweep **sweep,
                      struct cause *cause);
enum status sweep_new_tuned(const struct tuning *tuning, struct budget *budget,
                            const struct sweep_recorder *recorder, struct sweep **sweep,
                            struct cause *cause);
void sweep_free(struct sweep *sweep);

/* Solves one block, which takes a few hundredths of a second at most and never passes
 * `demand.level`. After a failure, all that was recorded still holds. */
enum status sweep_advance(struct sweep *sweep, struct demand demand, struct cause *cause);

/* A sweep forgets what it would need only to go beyond the furthest demand that it knows of, which
 * saves nearly half the memory. To go well beyond after all, it must start again from level 0. So
 * tell it early of any demand that is to follow a lesser one. */
void sweep_foresee(struct sweep *sweep, struct demand demand);

/* Goes on after a failure, from a recorder that holds the levels up to `level` and the rows below
 * `settled`. The live state was left in the middle of a round, so it is first solved again. */
void sweep_recover(struct sweep *sweep, int64_t level, int64_t settled);

/* The last level solved. */
int64_t sweep_level(const struct sweep *sweep);
bool sweep_meets(const struct sweep *sweep, struct demand demand);

/* How the work has been done so far. */
struct effort {
    int64_t picks;        /* in rows that were not settled */
    int64_t kernel_picks; /* of those, made by the kernel */
    int64_t fallbacks;    /* patches that the kernel tried and gave up */
    int64_t restarts;     /* after a setback */
};

struct effort sweep_effort(const struct sweep *sweep);

#endif
