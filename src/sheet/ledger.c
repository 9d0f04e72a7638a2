#include "sheet/ledger.h"

#include <stdlib.h>

struct solution *ledger_find(const struct knowledge *knowledge, const struct engine *engine,
                             const struct question *question, enum reach reach)
{
    for (struct solution *solution = knowledge->newest; solution; solution = solution->older)
        if ((!engine || solution->engine == engine) && solution_reach(solution, question) == reach)
            return solution;
    return NULL;
}

void ledger_free_solution(struct solution **link)
{
    struct solution *solution = *link;
    *link = solution->older;
    if (solution->state)
        solution->engine->free(solution->state);
    budget_reserve(&solution->share, 0, NULL);
    free(solution);
}

/* The most that any of the first `count` tasks has reserved for it. False if none uses it. */
static bool is_used(const struct knowledge *knowledge, const struct solution *solution,
                    size_t count, uint64_t *bytes)
{
    bool used = solution->holders > 0;
    *bytes = 0;
    for (const struct task *task = knowledge->tasks; task < knowledge->tasks + count; task++) {
        used |= task->solution == solution;
        if (task->solution == solution && task->bytes > *bytes)
            *bytes = task->bytes;
    }
    return used;
}

uint64_t ledger_spare_bytes(const struct knowledge *knowledge, size_t count)
{
    uint64_t spare = 0, kept;
    for (const struct solution *solution = knowledge->newest; solution;
         solution = solution->older) {
        const uint64_t used = solution->share.used, held = budget_held(&solution->share);
        kept = is_used(knowledge, solution, count, &kept) ? (kept > used ? kept : used) : 0;
        spare += held > kept ? held - kept : 0;
    }
    return spare;
}

bool ledger_evict_one(struct knowledge *knowledge)
{
    struct solution **oldest = NULL;
    uint64_t bytes;
    for (struct solution **link = &knowledge->newest; *link; link = &(*link)->older)
        if (!is_used(knowledge, *link, AGENDA_MAX_QUESTIONS, &bytes))
            oldest = link;
    if (!oldest)
        return false;
    while (knowledge->busy == *oldest)
        pthread_cond_wait(&knowledge->step_ended, &knowledge->lock);
    ledger_free_solution(oldest);
    return true;
}

void ledger_drop_tasks(struct knowledge *knowledge, size_t first)
{
    for (struct task *task = knowledge->tasks + first;
         task < knowledge->tasks + AGENDA_MAX_QUESTIONS; task++)
        *task = (struct task){.status = STATUS_LIMIT, .cause = {"there is no memory to spare"}};
    for (struct solution *solution = knowledge->newest; solution; solution = solution->older) {
        uint64_t bytes;
        is_used(knowledge, solution, first, &bytes);
        budget_reserve(&solution->share, bytes, NULL);
    }
    knowledge->plan_count++;
}

enum status ledger_reserve(struct knowledge *knowledge, struct budget *share, uint64_t bytes,
                           size_t first_spare, struct cause *cause)
{
    const bool can_fit =
        bytes <= share->used + budget_room(share) + ledger_spare_bytes(knowledge, first_spare);
    bool has_dropped = first_spare == AGENDA_MAX_QUESTIONS;
    for (;;) {
        const enum status status = budget_reserve(share, bytes, cause);
        if (status == STATUS_OK || !can_fit)
            return status;
        if (ledger_evict_one(knowledge))
            continue;
        if (has_dropped)
            return status;
        ledger_drop_tasks(knowledge, first_spare);
        has_dropped = true;
    }
}
