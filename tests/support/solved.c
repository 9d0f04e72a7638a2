#include "support/solved.h"

#include "support/test.h"

static struct budget budget = {.limit = UINT64_C(4) << 30};

enum status grow_table_to(struct table *table, struct demand demand)
{
    enum status status = STATUS_OK;
    while (status == STATUS_OK && !table_meets(table, demand))
        status = table_grow(table, demand, NULL);
    return status;
}

const struct table *solved_table(struct demand demand)
{
    static struct table *table;
    struct cause cause;
    require(table || table_new(&budget, 1, &table, &cause) == STATUS_OK, "%s", cause.text);
    require(grow_table_to(table, demand) == STATUS_OK, "the table cannot grow");
    return table;
}

static struct knowledge *solve(const struct agenda *agenda)
{
    static struct knowledge *knowledge;
    if (!knowledge)
        knowledge = knowledge_new(&budget, 1);
    struct cause cause;
    require(knowledge_solve(knowledge, agenda, NULL, NULL, &cause) == STATUS_OK, "%s", cause.text);
    return knowledge;
}

struct knowledge *solved_knowledge(struct question question)
{
    return solve(&(struct agenda){1, 1, {question}});
}

struct sheet *solved_subject(const struct subject *subject)
{
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, subject);
    struct sheet *sheet = NULL;
    struct cause cause;
    require(sheet_open(solve(&agenda), subject, &sheet, &cause) == STATUS_OK, "%s", cause.text);
    return sheet;
}

struct sheet *solved_sheet(struct slice slice)
{
    return solved_subject(&(struct subject){.slice = slice});
}

struct bar full_bar(int rows, int64_t length)
{
    struct bar bar = {.rows = rows};
    for (int row = 0; row < rows; row++)
        bar.length[row] = length;
    return bar;
}

struct small_bars *solved_small_bars(struct bar whole)
{
    struct small_bars *bars = NULL;
    struct cause cause;
    require(small_bars_new(&whole, &budget, &bars, &cause) == STATUS_OK, "%s", cause.text);
    while (!small_bars_advance(bars))
        continue;
    return bars;
}
