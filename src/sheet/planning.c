/* Giving each question of an agenda a solution, and its memory. */
#include <math.h>
#include <stdlib.h>

#include "sheet/ledger.h"
#include "sheet/offer.h"

enum status knowledge_reserve(struct knowledge *knowledge, struct budget *share, uint64_t bytes,
                              struct cause *cause)
{
    pthread_mutex_lock(&knowledge->lock);
    const enum status status =
        ledger_reserve(knowledge, share, bytes, knowledge->agenda.needed, cause);
    pthread_mutex_unlock(&knowledge->lock);
    return status;
}

bool knowledge_shed(struct knowledge *knowledge)
{
    pthread_mutex_lock(&knowledge->lock);
    const bool had_spare = ledger_spare_bytes(knowledge, knowledge->agenda.needed) > 0;
    ledger_drop_tasks(knowledge, knowledge->agenda.needed);
    while (ledger_evict_one(knowledge))
        continue;
    pthread_mutex_unlock(&knowledge->lock);
    return had_spare;
}

/* All that plan() calls runs with the lock held. */

static enum status open_solution(struct knowledge *knowledge, struct offer offer,
                                 const struct question *question, struct task *task)
{
    struct solution *made = malloc(sizeof *made);
    if (!made)
        return failure_no_memory(&task->cause);
    *made = (struct solution){offer.engine, .share.whole = knowledge->budget};
    enum status status = ledger_reserve(knowledge, &made->share, (uint64_t)offer.bytes,
                                        AGENDA_MAX_QUESTIONS, &task->cause);
    if (status == STATUS_OK)
        status = offer.engine->open(question, &made->share, knowledge->threads, &made->state,
                                    &task->cause);
    made->older = knowledge->newest;
    knowledge->newest = made;
    if (status == STATUS_OK)
        task->solution = made;
    else
        ledger_free_solution(&knowledge->newest);
    return status;
}

/* An open sheet may be waiting for this solution, and no other will make it whole. */
static struct solution *find_awaited(const struct knowledge *knowledge,
                                     const struct question *question)
{
    for (struct solution *solution = knowledge->newest; solution; solution = solution->older)
        if (question->scope == SCOPE_SHEET && solution->holders > 0 &&
            solution_reach(solution, question) == REACH_BY_GROWING)
            return solution;
    return NULL;
}

static enum status assign(struct knowledge *knowledge, const struct question *question,
                          struct task *task)
{
    struct offer offer;
    enum status status = offer_cheapest(knowledge, question, &offer, &task->cause);
    if (status == STATUS_OK)
        status = budget_admit(knowledge->budget, offer.bytes, question_name(question).text,
                              &task->cause);
    if (status != STATUS_OK)
        return status;
    /* The other thread may meet the question between these looks. */
    struct solution *solution = find_awaited(knowledge, question);
    solution =
        solution ? solution : ledger_find(knowledge, offer.engine, question, REACH_BY_GROWING);
    task->solution = solution =
        solution ? solution : ledger_find(knowledge, NULL, question, REACH_MET);
    offer.bytes = fmax(offer.bytes, solution ? solution->planned_bytes : 0);
    if (!solution)
        status = open_solution(knowledge, offer, question, task);
    else if (offer.bytes > (double)solution->share.reserved)
        status = ledger_reserve(knowledge, &solution->share, (uint64_t)offer.bytes,
                                AGENDA_MAX_QUESTIONS, &task->cause);
    if (status == STATUS_OK)
        task->bytes = (uint64_t)offer.bytes;
    else
        task->solution = NULL;
    return status;
}

/* Gives the tasks from `first` to `end` their solutions. What is met is claimed first, so that it
 * is not evicted for the others. Returns the first that is refused, or NULL. */
static const struct task *assign_all(struct knowledge *knowledge, size_t first, size_t end)
{
    const struct question *questions = knowledge->agenda.questions;
    const struct task *refused = NULL;
    for (size_t at = first; at < end; at++)
        if (!find_awaited(knowledge, &questions[at]))
            knowledge->tasks[at].solution = ledger_find(knowledge, NULL, &questions[at], REACH_MET);
    for (size_t at = first; at < end; at++) {
        struct task *task = &knowledge->tasks[at];
        task->status = task->solution ? STATUS_OK : assign(knowledge, &questions[at], task);
        if (task->status != STATUS_OK && !refused)
            refused = task;
    }
    return refused;
}

/* Offers a new solution that cannot grow half of the memory that no task needs. */
static void plan_ahead(struct knowledge *knowledge, size_t at)
{
    enum { MOST_OTHERS = 64 };
    struct task *task = &knowledge->tasks[at];
    struct solution *solution = task->solution;
    if (!solution || !solution->engine->plan_ahead || solution->is_begun)
        return;
    const void *others[MOST_OTHERS + 1] = {0};
    size_t count = 0;
    for (const struct solution *other = knowledge->newest; other; other = other->older)
        if (other != solution && other->engine == solution->engine && count < MOST_OTHERS)
            others[count++] = other->state;
    const double spare = (double)budget_room(knowledge->budget) +
                         (double)ledger_spare_bytes(knowledge, AGENDA_MAX_QUESTIONS);
    solution->is_begun = true;
    solution->planned_bytes = solution->engine->plan_ahead(
        solution->state, &knowledge->agenda.questions[at], others, (double)task->bytes + spare / 2);
    task->bytes = (uint64_t)solution->planned_bytes;
    ledger_reserve(knowledge, &solution->share, task->bytes, AGENDA_MAX_QUESTIONS, NULL);
}

static bool is_planned(const struct knowledge *knowledge, const struct agenda *agenda)
{
    for (size_t at = 0; at < knowledge->agenda.count; at++) {
        const struct solution *solution = knowledge->tasks[at].solution;
        if (solution &&
            solution_reach(solution, &knowledge->agenda.questions[at]) < REACH_BY_GROWING)
            return false;
    }
    return agenda_equal(agenda, &knowledge->agenda);
}

static enum status plan(struct knowledge *knowledge, const struct agenda *agenda,
                        struct cause *cause)
{
    ledger_drop_tasks(knowledge, 0);
    knowledge->agenda = *agenda;
    const struct task *refused = assign_all(knowledge, 0, agenda->needed);
    /* A need may be met by a solution so much larger than it that the others do not fit beside. */
    if (refused && knowledge_could_fit(knowledge, agenda)) {
        ledger_drop_tasks(knowledge, 0);
        while (ledger_evict_one(knowledge))
            continue;
        refused = assign_all(knowledge, 0, agenda->needed);
    }
    if (!refused) {
        for (size_t at = 0; at < agenda->needed; at++)
            plan_ahead(knowledge, at);
        assign_all(knowledge, agenda->needed, agenda->count);
        for (size_t at = agenda->needed; at < agenda->count; at++)
            plan_ahead(knowledge, at);
        return STATUS_OK;
    }
    const enum status status = failure(cause, refused->status, "%s", refused->cause.text);
    ledger_drop_tasks(knowledge, 0);
    knowledge->agenda.count = knowledge->agenda.needed = 0;
    return status;
}

enum status knowledge_plan(struct knowledge *knowledge, const struct agenda *agenda,
                           struct cause *cause)
{
    pthread_mutex_lock(&knowledge->lock);
    const enum status status =
        is_planned(knowledge, agenda) ? STATUS_OK : plan(knowledge, agenda, cause);
    pthread_mutex_unlock(&knowledge->lock);
    return status;
}
