#include "support/values/solved_values.h"

#include "sheet/engines/engines.h"
#include "support/test.h"

struct grundy_table *solved_grundy_table(struct grundy_window window,
                                         const struct grundy_tuning *tuning, struct budget *budget)
{
    struct grundy_table *table = grundy_table_new(window, tuning, budget);
    struct cause cause;
    require(table, "out of memory");
    while (grundy_table_level(table) < window.box.p)
        require(grundy_table_advance(table, &cause) == STATUS_OK, "%s", cause.text);
    return table;
}

struct length_table *solved_length_table(int level, int last_row, struct budget *budget)
{
    struct length_table *table = NULL;
    struct cause cause;
    require(length_table_new(last_row, budget, &table, &cause) == STATUS_OK, "%s", cause.text);
    while (length_table_level(table) < level)
        require(length_table_grow(table, level, &cause) == STATUS_OK, "%s", cause.text);
    return table;
}

static int opened;

static enum status count_and_open(const struct question *question, struct budget *budget,
                                  int threads, void **state, struct cause *cause)
{
    opened++;
    const struct engine *engine =
        question->quantity == QUANTITY_GRUNDY ? &grundy_engine : &length_engine;
    return engine->open(question, budget, threads, state, cause);
}

struct knowledge *counting_knowledge(struct budget *budget)
{
    static struct engine grundy, length;
    static const struct engine *const engines[] = {&table_engine, &grundy, &length, NULL};
    grundy = grundy_engine;
    length = length_engine;
    grundy.open = length.open = count_and_open;
    return knowledge_of_engines(engines, budget, 0);
}

int tables_opened(void)
{
    return opened;
}

struct question value_question(enum quantity quantity, enum scope scope, struct position at)
{
    return (struct question){.quantity = quantity, .scope = scope, .bar = bar_of_position(at)};
}

int64_t asked_value(struct knowledge *knowledge, enum quantity quantity, struct position at)
{
    const struct agenda agenda = {1, 1, {value_question(quantity, SCOPE_POSITION, at)}};
    struct cause cause;
    if (!knowledge_meets_needs(knowledge, &agenda))
        require(knowledge_solve(knowledge, &agenda, NULL, NULL, &cause) == STATUS_OK, "%s",
                cause.text);
    return knowledge_value(knowledge, agenda.questions);
}
