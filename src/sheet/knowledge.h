/* All that is solved, by any engine, within one budget.
 *
 * One thread owns it: that one plans, reads and frees. Any thread may call knowledge_step(). What
 * neither the agenda nor an open sheet needs is kept until its memory is wanted for something else.
 */
#ifndef CHOMP3_SHEET_KNOWLEDGE_H
#define CHOMP3_SHEET_KNOWLEDGE_H

#include "base/budget.h"
#include "sheet/model/solution.h"

struct knowledge;

/* `threads` is 0 for as many as help. NULL if out of memory. */
struct knowledge *knowledge_new(struct budget *budget, int threads);

/* The same with other engines than those of engines.def. The list ends with NULL. */
struct knowledge *knowledge_of_engines(const struct engine *const *engines, struct budget *budget,
                                       int threads);
void knowledge_free(struct knowledge *knowledge);

struct budget *knowledge_budget(const struct knowledge *knowledge);

/* Refuses, with the figure, needs that would not fit the budget even with nothing else in it but
 * `other_bytes` for `other_use`. That is a phrase such as "this figure", or NULL. */
enum status knowledge_admit(const struct knowledge *knowledge, const struct agenda *agenda,
                            double other_bytes, const char *other_use, struct cause *cause);

/* Whether they would fit now, if all that is solved were given up. */
bool knowledge_could_fit(const struct knowledge *knowledge, const struct agenda *agenda);

/* Replaces the agenda, and reserves its memory. Asking for less is how work is cancelled. After a
 * failure the agenda is empty; if it could fit, closing the open sheets will make the room. */
enum status knowledge_plan(struct knowledge *knowledge, const struct agenda *agenda,
                           struct cause *cause);

/* As budget_reserve(), but what is not needed gives way. */
enum status knowledge_reserve(struct knowledge *knowledge, struct budget *share, uint64_t bytes,
                              struct cause *cause);

enum step {
    STEP_IDLE, /* there was nothing to do */
    STEP_WISHED,
    STEP_NEEDED,
    STEP_LAST, /* its question is now met, or has failed */
};

/* Works briefly on the most urgent question that is open. */
enum step knowledge_step(struct knowledge *knowledge);

struct solving_state {
    enum status status; /* once it has failed, it is not tried again until the agenda changes */
    struct cause cause;
    struct headway headway;
    struct progress progress;
};

/* For a question that is not on the agenda, that is no failure and no progress. */
struct solving_state knowledge_state(struct knowledge *knowledge, const struct question *question);

typedef void solving_watcher(void *context, const struct solving_state *state);

/* Plans, and works on this thread until the needs are met. `watch` may be NULL. */
enum status knowledge_solve(struct knowledge *knowledge, const struct agenda *agenda,
                            solving_watcher *watch, void *context, struct cause *cause);

bool knowledge_meets(const struct knowledge *knowledge, const struct question *question);
bool knowledge_meets_needs(const struct knowledge *knowledge, const struct agenda *agenda);

/* The question must be met. So it is while the agenda needs it, or SCOPE_PLAY of a larger bar. */
struct verdict knowledge_judge(const struct knowledge *knowledge, const struct question *question);

/* The Grundy value or the length that a question of SCOPE_POSITION asks for. VALUE_NONE for the
 * empty bar, and until the question is met. */
int64_t knowledge_value(const struct knowledge *knowledge, const struct question *question);

/* A listing is of the question's quantity, for all that lies under its bar. The first tells its
 * memory, for knowledge_admit(). The second works on this thread until it ends or is stopped, and
 * can fail only before the first position. */
enum status knowledge_listing_bytes(const struct knowledge *knowledge,
                                    const struct question *question,
                                    const struct value_listing *listing, double *bytes,
                                    struct cause *cause);
enum status knowledge_list(struct knowledge *knowledge, const struct question *question,
                           const struct value_listing *listing, struct cause *cause);

/* False until the row is settled. Its pattern is good until the next plan or reservation. */
bool knowledge_fate(const struct knowledge *knowledge, int64_t k, struct settled_row *row);

/* For sheets. Whether the question is met, or is one of values that are being solved for the
 * agenda. Only then may it be held. */
bool knowledge_can_hold(const struct knowledge *knowledge, const struct question *question);
struct solution *knowledge_hold(struct knowledge *knowledge, const struct question *question);
void knowledge_release(struct solution *solution);

/* Gives up all that is not needed. False if there was nothing. */
bool knowledge_shed(struct knowledge *knowledge);

#endif
