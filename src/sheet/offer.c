#include "sheet/offer.h"

#include <math.h>
#include <string.h>

#include "sheet/ledger.h"

enum status offer_cheapest(const struct knowledge *knowledge, const struct question *question,
                           struct offer *best, struct cause *cause)
{
    *best = (struct offer){NULL, INFINITY};
    enum status refusal = STATUS_UNSUPPORTED;
    for (const struct engine *const *engine = knowledge->engines; *engine; engine++) {
        double bytes = 0;
        const enum status status = (*engine)->admit(question, &bytes, cause);
        if (status != STATUS_OK && status != STATUS_UNSUPPORTED)
            refusal = status;
        if (status == STATUS_OK && bytes < best->bytes &&
            !ledger_find(knowledge, *engine, question, REACH_NEVER))
            *best = (struct offer){*engine, bytes};
    }
    if (best->engine)
        return STATUS_OK;
    if (refusal == STATUS_UNSUPPORTED)
        return failure(cause, STATUS_INVALID, "no solver answers that");
    return refusal;
}

/* Whether the state that is opened for one question would go on to answer another. Only the engine
 * can tell, and it takes no time to open a state that is never advanced. */
static bool can_share(const struct engine *engine, const struct question *first,
                      const struct question *later)
{
    struct budget unlimited = {.limit = UINT64_MAX};
    void *state = NULL;
    const bool shares = engine->open(first, &unlimited, 1, &state, NULL) == STATUS_OK &&
                        engine->reach(state, later) >= REACH_BY_GROWING;
    if (state)
        engine->free(state);
    return shares;
}

/* Needs that share a state take the memory of the largest. */
static double total_bytes(const struct agenda *agenda, const struct offer *offers)
{
    const struct question *questions = agenda->questions;
    double opened[AGENDA_MAX_QUESTIONS] = {0}; /* by the need for which each state is opened */
    double total = 0;
    for (size_t at = 0; at < agenda->needed; at++) {
        size_t host = 0;
        while (host < at && !(opened[host] > 0 && offers[host].engine == offers[at].engine &&
                              can_share(offers[at].engine, &questions[host], &questions[at])))
            host++;
        total += fmax(0, offers[at].bytes - opened[host]);
        opened[host] = fmax(opened[host], offers[at].bytes);
    }
    return total;
}

enum status knowledge_admit(const struct knowledge *knowledge, const struct agenda *agenda,
                            double other_bytes, const char *other_use, struct cause *cause)
{
    struct offer offers[AGENDA_MAX_QUESTIONS] = {0};
    size_t dearest = 0;
    for (size_t at = 0; at < agenda->needed; at++) {
        const enum status status =
            offer_cheapest(knowledge, &agenda->questions[at], &offers[at], cause);
        if (status != STATUS_OK)
            return status;
        dearest = offers[at].bytes > offers[dearest].bytes ? at : dearest;
    }
    const double total = total_bytes(agenda, offers);
    const struct work_name name = question_name(&agenda->questions[dearest]);
    /* The figure is of the whole, so that it is enough. The rest is named if it is to blame. */
    if (!other_use || (other_bytes < total && total > (double)knowledge->budget->limit))
        return budget_admit(knowledge->budget, total + other_bytes, name.text, cause);
    struct cause both;
    cause_set(&both, "%s %s %s", name.text, strstr(name.text, " with ") ? "and" : "with",
              other_use);
    return budget_admit(knowledge->budget, total + other_bytes, both.text, cause);
}

bool knowledge_could_fit(const struct knowledge *knowledge, const struct agenda *agenda)
{
    double others = (double)knowledge->budget->used;
    for (const struct solution *solution = knowledge->newest; solution; solution = solution->older)
        others -= (double)budget_held(&solution->share);
    return knowledge_admit(knowledge, agenda, others, "the rest", NULL) == STATUS_OK;
}
