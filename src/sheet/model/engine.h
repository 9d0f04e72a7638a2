/* An engine is one way of knowing things. `state` is what it has solved so far.
 *
 * One thread advances a state while others read it. So reach() and the readers take no lock, and
 * what reach() has once called met stays so, and stays in place, until the state is freed. */
#ifndef CHOMP3_SHEET_MODEL_ENGINE_H
#define CHOMP3_SHEET_MODEL_ENGINE_H

#include "game/verdict.h"
#include "sheet/model/question.h"
#include "sheet/model/sheet_kind.h"
#include "solver/common/fate.h"
#include "solver/values/value_listing.h"

enum reach {
    REACH_NEVER,  /* solving has shown that this engine cannot answer after all */
    REACH_AFRESH, /* this state is of no help, though a new one may be */
    REACH_BY_GROWING,
    REACH_MET,
};

struct engine {
    /* Tells, at once, the most memory that it takes to answer from nothing; for SCOPE_SHEET that
     * includes one open sheet. STATUS_UNSUPPORTED if it answers no such question, and STATUS_LIMIT,
     * with the cause, past some limit other than memory. */
    enum status (*admit)(const struct question *question, double *bytes, struct cause *cause);

    /* Returns at once, with a state that reaches the question. `threads` is 0 for as many as help.
     */
    enum status (*open)(const struct question *question, struct budget *budget, int threads,
                        void **state, struct cause *cause);
    void (*free)(void *state);

    /* NULL unless its states cannot grow. Lets a state that has not yet been advanced take on more
     * than its question, within `most_bytes`, and returns the memory that it will take. `others`
     * are the engine's other states, and end with NULL. */
    double (*plan_ahead)(void *state, const struct question *question, const void *const *others,
                         double most_bytes);

    /* For any question at all, and quickly. */
    enum reach (*reach)(const void *state, const struct question *question);

    /* Works for a few hundredths of a second at most. After a failure it may be called again. */
    enum status (*advance)(void *state, const struct question *question, struct cause *cause);
    struct headway (*headway)(const void *state, const struct question *question);

    /* The readers. Each is NULL in an engine that admits no question that needs it. */
    struct verdict (*judge)(const void *state, const struct question *question);
    void (*fate)(const void *state, int64_t k, struct settled_row *row);
    const struct sheet_kind *(*sheet_kind)(const struct subject *subject);

    /* This reader may also be used while the question is reached by growing. It then gives
     * VALUE_NONE for what is not yet found, and headway's `reached` rises as more is. */
    value_reader *value;

    /* NULL if it makes no listings. They are of all that lies under an admitted bar, and need no
     * state. */
    double (*listing_bytes)(const struct question *question, const struct value_listing *listing);
    enum status (*list)(const struct question *question, const struct value_listing *listing,
                        struct budget *budget, int threads, struct cause *cause);
};

#endif
