/* Keeping what is solved, and reading it. The rest of knowledge.h is in offer.c, planning.c,
 * working.c and listing.c. */
#include "sheet/knowledge.h"

#include <stdlib.h>

#include "sheet/engines/engines.h"
#include "sheet/ledger.h"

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

void knowledge_free(struct knowledge *knowledge)
{
    if (!knowledge)
        return;
    while (knowledge->newest)
        ledger_free_solution(&knowledge->newest);
    pthread_cond_destroy(&knowledge->step_ended);
    pthread_mutex_destroy(&knowledge->lock);
    free(knowledge);
}

struct budget *knowledge_budget(const struct knowledge *knowledge)
{
    return knowledge->budget;
}

bool knowledge_meets(const struct knowledge *knowledge, const struct question *question)
{
    return ledger_find(knowledge, NULL, question, REACH_MET) != NULL;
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
    const struct solution *solution = ledger_find(knowledge, NULL, question, REACH_MET);
    return solution->engine->judge(solution->state, question);
}

int64_t knowledge_value(const struct knowledge *knowledge, const struct question *question)
{
    const struct solution *solution = ledger_find(knowledge, NULL, question, REACH_MET);
    return solution ? solution->engine->value(solution->state, position_of_bar(&question->bar))
                    : VALUE_NONE;
}

bool knowledge_fate(const struct knowledge *knowledge, int64_t k, struct settled_row *row)
{
    const struct question question = question_of_fate(k);
    const struct solution *solution = ledger_find(knowledge, NULL, &question, REACH_MET);
    if (solution)
        solution->engine->fate(solution->state, k, row);
    return solution != NULL;
}

static struct solution *find_readable(const struct knowledge *knowledge,
                                      const struct question *question)
{
    struct solution *met = ledger_find(knowledge, NULL, question, REACH_MET);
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
