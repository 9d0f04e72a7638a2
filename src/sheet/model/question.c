#include "sheet/model/question.h"

#include <stdio.h>

#include "base/integer.h"
#include "solver/rows/box_size.h"

/* How far a sheet's wish looks ahead: in level, and in the fourth of four rows. */
enum { LEVELS_AHEAD = 128, FOURTH_ROW_AHEAD = 16 };

/* Boxes of this many positions take about a second: one of four rows, and one of more. */
static const double CHEAP_FOUR_ROWS = 1e11, CHEAP_MANY_ROWS = 4e9;

struct question question_of_bar(const struct game *game, enum scope scope, const struct bar *bar)
{
    return (struct question){*game, QUANTITY_OUTCOME, scope, *bar};
}

struct question question_of_position(const struct game *game, struct position at)
{
    /* The rows are spelt out to spare a file of queries a copy of the bar for every line. */
    return (struct question){
        *game, QUANTITY_OUTCOME, SCOPE_POSITION, {3, {position_level(at), at.j + at.k, at.k}}};
}

struct question question_of_subject(const struct subject *subject)
{
    const bool is_level = subject->slice.kind == SLICE_LEVEL;
    struct bar bar = subject_bar(subject, is_level ? subject_top(subject) : (struct dot){0, 0});
    if (!is_level)
        bar.length[0] = bar.length[1] = EVERY_LEVEL;
    return (struct question){subject->game, subject->quantity, SCOPE_SHEET, bar};
}

struct question question_ahead_of_subject(const struct subject *subject)
{
    const struct question now = question_of_subject(subject);
    const double cheap = now.bar.rows <= 4 ? CHEAP_FOUR_ROWS : CHEAP_MANY_ROWS;
    struct subject further = *subject;
    struct question ahead = now;
    for (int64_t levels = LEVELS_AHEAD; levels > 0; levels /= 2) {
        further.slice.index = subject->slice.index + levels;
        ahead = question_of_subject(&further);
        if (question_has_three_rows(&now) ||
            box_positions(&ahead.bar) <= box_positions(&now.bar) + cheap / 4)
            break;
    }
    /* A box cannot grow sideways, so a wider one does again what is on the screen. */
    struct question wider = ahead;
    wider.bar.length[3] = min_i64(now.bar.length[3] + FOURTH_ROW_AHEAD, ahead.bar.length[2]);
    return now.bar.rows == 4 && box_positions(&wider.bar) <= cheap ? wider : ahead;
}

struct question question_of_fate(int64_t k)
{
    return (struct question){
        .quantity = QUANTITY_FATE, .scope = SCOPE_PLAY, .bar = {3, {EVERY_LEVEL, EVERY_LEVEL, k}}};
}

bool question_equal(const struct question *a, const struct question *b)
{
    return game_equal(&a->game, &b->game) && a->quantity == b->quantity && a->scope == b->scope &&
           bar_equal(&a->bar, &b->bar);
}

/* What makes three rows dearer than in the plain game, or NULL. */
static const char *burden_of(const struct question *question)
{
    if (question->quantity == QUANTITY_GRUNDY)
        return "Grundy values";
    if (question->quantity == QUANTITY_LENGTH)
        return "game lengths";
    if (game_has_unused_pass(&question->game))
        return question->game.declared ? "a pass and declarations" : "a pass";
    return question->game.declared ? "declarations" : NULL;
}

struct work_name question_name(const struct question *question)
{
    struct work_name name = {"this sheet"};
    if (!question_has_three_rows(question)) {
        if (question->scope != SCOPE_SHEET)
            snprintf(name.text, sizeof name.text, "%s", box_name(&question->bar).text);
        return name;
    }
    struct demand demand = question_demand(question);
    const char *burden = burden_of(question);
    if (!burden)
        return demand_name(demand);
    /* No pattern cuts the work short there, so even with a small k the level is what costs. */
    if (demand.level != EVERY_LEVEL)
        demand.k = demand.level;
    snprintf(name.text, sizeof name.text, "%.32s with %.24s", demand_name(demand).text, burden);
    return name;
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
