/* The engine for bars of more than three rows. */
#include "sheet/engines/engines.h"

#include "solver/bars/small_bars.h"

static bool answers(const struct question *question)
{
    return game_is_plain(&question->game) && question->quantity == QUANTITY_OUTCOME &&
           question->scope != SCOPE_SHEET;
}

static enum status admit(const struct question *question, double *bytes, struct cause *cause)
{
    if (!answers(question) || question_has_three_rows(question))
        return STATUS_UNSUPPORTED;
    return small_bars_admit(&question->bar, bytes, cause);
}

static enum status open_bars(const struct question *question, struct budget *budget, int threads,
                             void **state, struct cause *cause)
{
    (void)threads;
    struct small_bars *bars;
    const enum status status = small_bars_new(&question->bar, budget, &bars, cause);
    *state = bars;
    return status;
}

static void free_bars(void *bars)
{
    small_bars_free(bars);
}

static enum reach reach(const void *bars, const struct question *question)
{
    if (!answers(question) || !bar_holds(small_bars_whole(bars), &question->bar))
        return REACH_AFRESH;
    return small_bars_headway(bars).share == 1 ? REACH_MET : REACH_BY_GROWING;
}

static enum status advance(void *bars, const struct question *question, struct cause *cause)
{
    (void)question;
    (void)cause;
    small_bars_advance(bars);
    return STATUS_OK;
}

static struct headway headway(const void *bars, const struct question *question)
{
    (void)question;
    return small_bars_headway(bars);
}

static struct verdict judge(const void *bars, const struct question *question)
{
    struct verdict verdict = {.is_p = small_bars_is_p(bars, &question->bar)};
    verdict.bite_count = small_bars_winning_squares(bars, &question->bar, verdict.bites);
    return verdict;
}

const struct engine small_bars_engine = {
    .admit = admit,
    .open = open_bars,
    .free = free_bars,
    .reach = reach,
    .advance = advance,
    .headway = headway,
    .judge = judge,
};
