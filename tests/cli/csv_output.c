#include "cli/csv_output.h"

#include <stdlib.h>

#include "support/test.h"

struct csv_output csv_output_of(const char *words)
{
    struct buffer all = {0};
    buffer_printf(&all, "%s --format=csv", words);
    const struct command *run = command_run_words(buffer_text(&all));
    buffer_free(&all);
    command_require(run, 0, NULL);
    struct csv_output table = {.rest = span_of_buffer(&run->output)};
    table.header = span_take_until(&table.rest, '\n');
    return table;
}

bool csv_output_next(struct csv_output *table)
{
    if (span_is_empty(table->rest))
        return false;
    table->line = span_take_until(&table->rest, '\n');
    table->line_count++;
    return true;
}

int64_t csv_output_number(const struct csv_output *table, const char *column)
{
    struct span names = table->header, cells = table->line;
    while (!span_same(span_take_until(&names, ','), span_of(column))) {
        require(!span_is_empty(names), "no column is named %s", column);
        span_take_until(&cells, ',');
    }
    const struct span cell = span_take_until(&cells, ',');
    if (span_starts_with_any(cell, DIGITS))
        return strtoll(cell.start, NULL, 10);
    require(span_is_any(cell, "na p n"), "%s is '%s'", column, span_excerpt(cell).text);
    return span_is(cell, "na") ? -1 : span_is(cell, "p");
}

struct position csv_output_position(const struct csv_output *table)
{
    return (struct position){csv_output_number(table, "i"), csv_output_number(table, "j"),
                             csv_output_number(table, "k")};
}

int csv_output_count(const char *words)
{
    struct csv_output table = csv_output_of(words);
    while (csv_output_next(&table))
        continue;
    return table.line_count;
}
