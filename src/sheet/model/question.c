#include "sheet/model/question.h"

struct question question_of_bar(const struct game *game, enum scope scope, const struct bar *bar)
{
    return (struct question){*game, QUANTITY_OUTCOME, scope, *bar};
}

struct question question_of_position(const struct game *game, struct position at)
{
    return (struct question){*game, QUANTITY_OUTCOME, SCOPE_POSITION, bar_of_position(at)};
}

struct question question_of_subject(const struct subject *subject)
{
    const struct demand demand = demand_of_slice(subject->slice);
    return (struct question){
        subject->game, subject->quantity, SCOPE_SHEET, {3, {demand.level, demand.level, demand.k}}};
}

struct question question_of_fate(int64_t k)
{
    return (struct question){
        .quantity = QUANTITY_FATE, .scope = SCOPE_PLAY, .bar = {3, {EVERY_LEVEL, EVERY_LEVEL, k}}};
}

bool question_equal(const struct question *a, const struct question *b)
{
    return game_equal(&a->game, &b->game) && a->quantity == b->quantity && a->scope == b->scope &&
           bar_holds(&a->bar, &b->bar) && bar_holds(&b->bar, &a->bar);
}

struct work_name question_name(const struct question *question)
{
    return question_has_three_rows(question) ? demand_name(question_demand(question))
                                             : (struct work_name){"this bar"};
}

void agenda_need(struct agenda *agenda, struct question question)
{
    agenda_wish(agenda, question);
    agenda->needed = agenda->count;
}

void agenda_wish(struct agenda *agenda, struct question question)
{
    agenda->questions[agenda->count++] = question;
}

void agenda_need_sheet(struct agenda *agenda, const struct subject *subject)
{
    struct question outcomes = question_of_subject(subject);
    outcomes.quantity = QUANTITY_OUTCOME;
    agenda_need(agenda, outcomes);
    if (subject->quantity != QUANTITY_OUTCOME)
        agenda_need(agenda, question_of_subject(subject));
}

bool agenda_equal(const struct agenda *a, const struct agenda *b)
{
    bool equal = a->count == b->count && a->needed == b->needed;
    for (size_t at = 0; equal && at < a->count; at++)
        equal = question_equal(&a->questions[at], &b->questions[at]);
    return equal;
}
