/* Advancing the engines through an agenda, a short step at a time. */
#include "base/clock.h"
#include "sheet/knowledge.h"
#include "sheet/ledger.h"

static bool is_open(const struct task *task, const struct question *question)
{
    return task->status == STATUS_OK &&
           solution_reach(task->solution, question) == REACH_BY_GROWING;
}

static enum step step(struct knowledge *knowledge)
{
    size_t at = 0;
    while (at < knowledge->agenda.count &&
           !is_open(&knowledge->tasks[at], &knowledge->agenda.questions[at]))
        at++;
    if (at == knowledge->agenda.count)
        return STEP_IDLE;
    struct task *task = &knowledge->tasks[at];
    const struct question question = knowledge->agenda.questions[at];
    const struct solution *solution = knowledge->busy = task->solution;
    const uint64_t plan_count = knowledge->plan_count;
    task->solution->is_begun = true;
    if (task->start_time == 0) {
        task->start_share = solution->engine->headway(solution->state, &question).share;
        task->start_time = clock_seconds();
    }

    pthread_mutex_unlock(&knowledge->lock);
    struct cause cause;
    const enum status status = solution->engine->advance(solution->state, &question, &cause);
    pthread_mutex_lock(&knowledge->lock);
    knowledge->busy = NULL;
    pthread_cond_broadcast(&knowledge->step_ended);

    /* The step may well have met a question of the new agenda. */
    if (knowledge->plan_count != plan_count)
        return STEP_LAST;
    if (status != STATUS_OK)
        task->status = failure(&task->cause, status, "%s", cause.text);
    if (!is_open(task, &question))
        return STEP_LAST;
    return at < knowledge->agenda.needed ? STEP_NEEDED : STEP_WISHED;
}

enum step knowledge_step(struct knowledge *knowledge)
{
    pthread_mutex_lock(&knowledge->lock);
    /* Another thread's step counts as one's own. */
    const bool is_busy = knowledge->busy != NULL;
    if (is_busy)
        pthread_cond_wait(&knowledge->step_ended, &knowledge->lock);
    const enum step taken = is_busy ? STEP_LAST : step(knowledge);
    pthread_mutex_unlock(&knowledge->lock);
    return taken;
}

struct solving_state knowledge_state(struct knowledge *knowledge, const struct question *question)
{
    struct solving_state state = {.progress = PROGRESS_NONE};
    pthread_mutex_lock(&knowledge->lock);
    for (size_t at = 0; at < knowledge->agenda.count; at++) {
        const struct task *task = &knowledge->tasks[at];
        if (!question_equal(question, &knowledge->agenda.questions[at]))
            continue;
        state.status = task->status;
        state.cause = task->cause;
        if (task->status == STATUS_OK && task->start_time > 0) {
            state.headway = task->solution->engine->headway(task->solution->state, question);
            state.progress = progress_since(task->start_share, state.headway.share,
                                            clock_seconds() - task->start_time);
        }
        break;
    }
    pthread_mutex_unlock(&knowledge->lock);
    return state;
}

enum status knowledge_solve(struct knowledge *knowledge, const struct agenda *agenda,
                            solving_watcher *watch, void *context, struct cause *cause)
{
    /* An empty plan first, so that what has failed before is tried again. */
    knowledge_plan(knowledge, &(struct agenda){0}, NULL);
    for (;;) {
        const enum status status = knowledge_plan(knowledge, agenda, cause);
        size_t at = 0;
        while (at < agenda->needed && knowledge_meets(knowledge, &agenda->questions[at]))
            at++;
        if (status != STATUS_OK || at == agenda->needed)
            return status;
        knowledge_step(knowledge);
        const struct solving_state state = knowledge_state(knowledge, &agenda->questions[at]);
        if (state.status != STATUS_OK)
            return failure(cause, state.status, "%s", state.cause.text);
        if (watch)
            watch(context, &state);
    }
}
