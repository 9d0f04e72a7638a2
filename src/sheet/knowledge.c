#include "sheet/knowledge.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/clock.h"
#include "sheet/engines/engines.h"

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
    pthread_mutex_t
        lock; /* over all below; the owner, who alone changes the agenda, reads that freely */
    struct agenda agenda;
    struct task tasks[AGENDA_MAX_QUESTIONS];
    uint64_t plan_count;
    const struct solution *busy; /* the one that is being advanced, outside the lock */
};

struct knowledge *knowledge_of_engines(const struct engine *const *engines, struct budget *budget,
                                       int threads)
{
    struct knowledge *knowledge = malloc(sizeof *knowledge);
    if (knowledge)
        *knowledge =
            (struct knowledge){engines, budget, threads, .step_ended = PTHREAD_COND_INITIALIZER,
                               .lock = PTHREAD_MUTEX_INITIALIZER};
    return knowledge;
}

struct knowledge *knowledge_new(struct budget *budget, int threads)
{
    static const struct engine *const engines[] = {
#define ENGINE(name) &(name),
#include "sheet/engines/engines.def"
#undef ENGINE
        NULL};
    return knowledge_of_engines(engines, budget, threads);
}

/* Takes it out of the list too. */
static void free_solution(struct solution **link)
{
    struct solution *solution = *link;
    *link = solution->older;
    if (solution->state)
        solution->engine->free(solution->state);
    budget_reserve(&solution->share, 0, NULL);
    free(solution);
}

void knowledge_free(struct knowledge *knowledge)
{
    if (!knowledge)
        return;
    while (knowledge->newest)
        free_solution(&knowledge->newest);
    pthread_cond_destroy(&knowledge->step_ended);
    pthread_mutex_destroy(&knowledge->lock);
    free(knowledge);
}

struct budget *knowledge_budget(const struct knowledge *knowledge)
{
    return knowledge->budget;
}

/* Reading */

static enum reach reach_of(const struct solution *solution, const struct question *question)
{
    return solution->engine->reach(solution->state, question);
}

/* `engine` may be NULL for any. */
static struct solution *find(const struct knowledge *knowledge, const struct engine *engine,
                             const struct question *question, enum reach reach)
{
    for (struct solution *solution = knowledge->newest; solution; solution = solution->older)
        if ((!engine || solution->engine == engine) && reach_of(solution, question) == reach)
            return solution;
    return NULL;
}

bool knowledge_meets(const struct knowledge *knowledge, const struct question *question)
{
    return find(knowledge, NULL, question, REACH_MET) != NULL;
}

bool knowledge_meets_needs(const struct knowledge *knowledge, const struct agenda *agenda)
{
    for (size_t at = 0; at < agenda->needed; at++)
        if (!knowledge_meets(knowledge, &agenda->questions[at]))
            return false;
    return true;
}

struct verdict knowledge_judge(const struct knowledge *knowledge, const struct question *question)
{
    const struct solution *solution = find(knowledge, NULL, question, REACH_MET);
    return solution->engine->judge(solution->state, question);
}

int64_t knowledge_value(const struct knowledge *knowledge, const struct question *question)
{
    const struct solution *solution = find(knowledge, NULL, question, REACH_MET);
    return solution ? solution->engine->value(solution->state, position_of_bar(&question->bar))
                    : VALUE_NONE;
}

bool knowledge_fate(const struct knowledge *knowledge, int64_t k, struct settled_row *row)
{
    const struct question question = question_of_fate(k);
    const struct solution *solution = find(knowledge, NULL, &question, REACH_MET);
    if (solution)
        solution->engine->fate(solution->state, k, row);
    return solution != NULL;
}

static struct solution *find_readable(const struct knowledge *knowledge,
                                      const struct question *question)
{
    struct solution *met = find(knowledge, NULL, question, REACH_MET);
    for (size_t at = 0; !met && at < knowledge->agenda.count; at++) {
        struct solution *solution = knowledge->tasks[at].solution;
        if (solution && solution->engine->value &&
            question_equal(question, &knowledge->agenda.questions[at]))
            return solution;
    }
    return met;
}

bool knowledge_can_hold(const struct knowledge *knowledge, const struct question *question)
{
    return find_readable(knowledge, question) != NULL;
}

struct solution *knowledge_hold(struct knowledge *knowledge, const struct question *question)
{
    struct solution *solution = find_readable(knowledge, question);
    solution->holders++;
    return solution;
}

void knowledge_release(struct solution *solution)
{
    solution->holders--;
}

/* Admitting */

struct offer {
    const struct engine *engine;
    double bytes;
};

static enum status cheapest_offer(const struct knowledge *knowledge,
                                  const struct question *question, struct offer *best,
                                  struct cause *cause)
{
    *best = (struct offer){NULL, INFINITY};
    enum status refusal = STATUS_UNSUPPORTED;
    for (const struct engine *const *engine = knowledge->engines; *engine; engine++) {
        double bytes = 0;
        const enum status status = (*engine)->admit(question, &bytes, cause);
        if (status != STATUS_OK && status != STATUS_UNSUPPORTED)
            refusal = status;
        if (status == STATUS_OK && bytes < best->bytes &&
            !find(knowledge, *engine, question, REACH_NEVER))
            *best = (struct offer){*engine, bytes};
    }
    if (best->engine)
        return STATUS_OK;
    if (refusal == STATUS_UNSUPPORTED)
        return failure(cause, STATUS_INVALID, "no solver answers that");
    return refusal;
}

enum status knowledge_admit(const struct knowledge *knowledge, const struct agenda *agenda,
                            double other_bytes, const char *other_use, struct cause *cause)
{
    struct offer offers[AGENDA_MAX_QUESTIONS];
    double total = 0;
    size_t dearest = 0;
    for (size_t at = 0; at < agenda->needed; at++) {
        const enum status status =
            cheapest_offer(knowledge, &agenda->questions[at], &offers[at], cause);
        if (status != STATUS_OK)
            return status;
        /* One engine answers all its questions in the memory of the largest. */
        double counted = 0;
        for (size_t before = 0; before < at; before++)
            if (offers[before].engine == offers[at].engine)
                counted = fmax(counted, offers[before].bytes);
        total += fmax(0, offers[at].bytes - counted);
        dearest = offers[at].bytes > offers[dearest].bytes ? at : dearest;
    }
    const struct work_name name = question_name(&agenda->questions[dearest]);
    const enum status status = budget_admit(knowledge->budget, total, name.text, cause);
    if (status != STATUS_OK || !other_use)
        return status;
    struct cause both;
    cause_set(&both, "%s with %s", name.text, other_use);
    return budget_admit(knowledge->budget, total + other_bytes, both.text, cause);
}

bool knowledge_could_fit(const struct knowledge *knowledge, const struct agenda *agenda)
{
    double others = (double)knowledge->budget->used;
    for (const struct solution *solution = knowledge->newest; solution; solution = solution->older)
        others -= (double)budget_held(&solution->share);
    return knowledge_admit(knowledge, agenda, others, "the rest", NULL) == STATUS_OK;
}

/* Making room. All from here on runs with the lock held. */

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

/* The memory that would come free if only the first `count` tasks were left. */
static uint64_t spare_bytes(const struct knowledge *knowledge, size_t count)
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

/* Frees the oldest solution that nothing uses. False if there is none. */
static bool evict_one(struct knowledge *knowledge)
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
    free_solution(oldest);
    return true;
}

/* Refuses the tasks from `first` on, and takes back what they had reserved. */
static void drop_tasks(struct knowledge *knowledge, size_t first)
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

/* Evicts only if that will be enough, and gives up the tasks from `first_spare` on only if it must.
 */
static enum status reserve(struct knowledge *knowledge, struct budget *share, uint64_t bytes,
                           size_t first_spare, struct cause *cause)
{
    const bool can_fit =
        bytes <= share->used + budget_room(share) + spare_bytes(knowledge, first_spare);
    bool has_dropped = first_spare == AGENDA_MAX_QUESTIONS;
    for (;;) {
        const enum status status = budget_reserve(share, bytes, cause);
        if (status == STATUS_OK || !can_fit)
            return status;
        if (evict_one(knowledge))
            continue;
        if (has_dropped)
            return status;
        drop_tasks(knowledge, first_spare);
        has_dropped = true;
    }
}

enum status knowledge_reserve(struct knowledge *knowledge, struct budget *share, uint64_t bytes,
                              struct cause *cause)
{
    pthread_mutex_lock(&knowledge->lock);
    const enum status status = reserve(knowledge, share, bytes, knowledge->agenda.needed, cause);
    pthread_mutex_unlock(&knowledge->lock);
    return status;
}

bool knowledge_shed(struct knowledge *knowledge)
{
    pthread_mutex_lock(&knowledge->lock);
    const bool had_spare = spare_bytes(knowledge, knowledge->agenda.needed) > 0;
    drop_tasks(knowledge, knowledge->agenda.needed);
    while (evict_one(knowledge))
        continue;
    pthread_mutex_unlock(&knowledge->lock);
    return had_spare;
}

/* Planning */

static enum status open_solution(struct knowledge *knowledge, struct offer offer,
                                 const struct question *question, struct task *task)
{
    struct solution *made = malloc(sizeof *made);
    if (!made)
        return failure_no_memory(&task->cause);
    *made = (struct solution){offer.engine, .share.whole = knowledge->budget};
    enum status status =
        reserve(knowledge, &made->share, (uint64_t)offer.bytes, AGENDA_MAX_QUESTIONS, &task->cause);
    if (status == STATUS_OK)
        status = offer.engine->open(question, &made->share, knowledge->threads, &made->state,
                                    &task->cause);
    made->older = knowledge->newest;
    knowledge->newest = made;
    if (status == STATUS_OK)
        task->solution = made;
    else
        free_solution(&knowledge->newest);
    return status;
}

/* An open sheet may be waiting for this solution, and no other will make it whole. */
static struct solution *find_awaited(const struct knowledge *knowledge,
                                     const struct question *question)
{
    for (struct solution *solution = knowledge->newest; solution; solution = solution->older)
        if (question->scope == SCOPE_SHEET && solution->holders > 0 &&
            reach_of(solution, question) == REACH_BY_GROWING)
            return solution;
    return NULL;
}

static enum status assign(struct knowledge *knowledge, const struct question *question,
                          struct task *task)
{
    struct offer offer;
    enum status status = cheapest_offer(knowledge, question, &offer, &task->cause);
    if (status == STATUS_OK)
        status = budget_admit(knowledge->budget, offer.bytes, question_name(question).text,
                              &task->cause);
    if (status != STATUS_OK)
        return status;
    /* The other thread may meet the question between these looks. */
    struct solution *solution = find_awaited(knowledge, question);
    solution = solution ? solution : find(knowledge, offer.engine, question, REACH_BY_GROWING);
    task->solution = solution = solution ? solution : find(knowledge, NULL, question, REACH_MET);
    offer.bytes = fmax(offer.bytes, solution ? solution->planned_bytes : 0);
    if (!solution)
        status = open_solution(knowledge, offer, question, task);
    else if (offer.bytes > (double)solution->share.reserved)
        status = reserve(knowledge, &solution->share, (uint64_t)offer.bytes, AGENDA_MAX_QUESTIONS,
                         &task->cause);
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
            knowledge->tasks[at].solution = find(knowledge, NULL, &questions[at], REACH_MET);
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
                         (double)spare_bytes(knowledge, AGENDA_MAX_QUESTIONS);
    solution->is_begun = true;
    solution->planned_bytes = solution->engine->plan_ahead(
        solution->state, &knowledge->agenda.questions[at], others, (double)task->bytes + spare / 2);
    task->bytes = (uint64_t)solution->planned_bytes;
    reserve(knowledge, &solution->share, task->bytes, AGENDA_MAX_QUESTIONS, NULL);
}

static bool is_planned(const struct knowledge *knowledge, const struct agenda *agenda)
{
    for (size_t at = 0; at < knowledge->agenda.count; at++) {
        const struct solution *solution = knowledge->tasks[at].solution;
        if (solution && reach_of(solution, &knowledge->agenda.questions[at]) < REACH_BY_GROWING)
            return false;
    }
    return agenda_equal(agenda, &knowledge->agenda);
}

static enum status plan(struct knowledge *knowledge, const struct agenda *agenda,
                        struct cause *cause)
{
    drop_tasks(knowledge, 0);
    knowledge->agenda = *agenda;
    const struct task *refused = assign_all(knowledge, 0, agenda->needed);
    /* A need may be met by a solution so much larger than it that the others do not fit beside. */
    if (refused && knowledge_could_fit(knowledge, agenda)) {
        drop_tasks(knowledge, 0);
        while (evict_one(knowledge))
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
    drop_tasks(knowledge, 0);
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

/* Working */

static bool is_open(const struct task *task, const struct question *question)
{
    return task->status == STATUS_OK && reach_of(task->solution, question) == REACH_BY_GROWING;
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

/* Listing */

static enum status listing_offer(const struct knowledge *knowledge, const struct question *question,
                                 const struct value_listing *listing, struct offer *offer,
                                 struct cause *cause)
{
    const enum status status = cheapest_offer(knowledge, question, offer, cause);
    if (status != STATUS_OK)
        return status;
    if (!offer->engine->list)
        return failure(cause, STATUS_INVALID, "no solver lists that");
    offer->bytes = offer->engine->listing_bytes(question, listing);
    return budget_admit(knowledge->budget, offer->bytes, question_name(question).text, cause);
}

enum status knowledge_listing_bytes(const struct knowledge *knowledge,
                                    const struct question *question,
                                    const struct value_listing *listing, double *bytes,
                                    struct cause *cause)
{
    struct offer offer;
    const enum status status = listing_offer(knowledge, question, listing, &offer, cause);
    *bytes = offer.bytes;
    return status;
}

enum status knowledge_list(struct knowledge *knowledge, const struct question *question,
                           const struct value_listing *listing, struct cause *cause)
{
    struct offer offer;
    struct budget share = {.whole = knowledge->budget};
    enum status status = listing_offer(knowledge, question, listing, &offer, cause);
    if (status == STATUS_OK)
        status = knowledge_reserve(knowledge, &share, (uint64_t)offer.bytes, cause);
    if (status == STATUS_OK)
        status = offer.engine->list(question, listing, &share, knowledge->threads, cause);
    budget_reserve(&share, 0, NULL);
    return status;
}
