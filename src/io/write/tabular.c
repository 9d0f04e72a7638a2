#include "io/write/tabular.h"

#include "base/integer.h"

static void put(struct tabular *table, const char *text)
{
    buffer_append(table->out, text, strlen(text));
}

/* Several times quicker than printf(), which shows in a table of 10^9 lines. */
static void put_integer(struct tabular *table, int64_t value)
{
    char digits[24];
    char *first = digits + sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do
        *--first = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (value < 0)
        *--first = '-';
    buffer_append(table->out, first, (size_t)(digits + sizeof digits - first));
}

static void begin_cell(struct tabular *table)
{
    const char *name = table->next;
    while (*table->next != ' ' && *table->next != '\0')
        table->next++;
    if (table->format == TABULAR_JSONL) {
        put(table, name == table->columns ? "{\"" : "\"");
        buffer_append(table->out, name, (size_t)(table->next - name));
        put(table, "\":");
    }
}

static void end_cell(struct tabular *table)
{
    const bool ends_row = *table->next == '\0';
    table->next = ends_row ? table->columns : table->next + 1;
    if (ends_row)
        put(table, table->format == TABULAR_JSONL ? "}\n" : "\n");
    else
        buffer_append(table->out, table->format == TABULAR_TSV ? "\t" : ",", 1);
}

struct tabular tabular_begin(struct buffer *out, enum tabular_format format, const char *columns)
{
    struct tabular table = {out, format, columns, columns};
    if (format == TABULAR_JSONL)
        return table;
    do {
        const char *name = table.next;
        begin_cell(&table);
        buffer_append(out, name, (size_t)(table.next - name));
        end_cell(&table);
    } while (table.next != columns);
    return table;
}

void tabular_integer(struct tabular *table, int64_t value)
{
    begin_cell(table);
    put_integer(table, value);
    end_cell(table);
}

void tabular_real(struct tabular *table, double value)
{
    begin_cell(table);
    buffer_printf(table->out, "%.6f", value);
    end_cell(table);
}

void tabular_word(struct tabular *table, const char *word)
{
    const char *quote = table->format == TABULAR_JSONL ? "\"" : "";
    begin_cell(table);
    put(table, quote);
    put(table, word);
    put(table, quote);
    end_cell(table);
}

/* `side` is 0 before a list, and 1 after it. */
static void put_list_mark(struct tabular *table, size_t count, int side)
{
    if (table->format == TABULAR_JSONL)
        put(table, side ? "]" : "[");
    else if (table->format == TABULAR_CSV && count > 1)
        put(table, "\"");
}

void tabular_list(struct tabular *table, const int32_t *values, size_t count)
{
    begin_cell(table);
    put_list_mark(table, count, 0);
    for (size_t at = 0; at < count; at++) {
        put(table, at > 0 ? "," : "");
        put_integer(table, values[at]);
    }
    put_list_mark(table, count, 1);
    end_cell(table);
}

void tabular_rows(struct tabular *table, const struct bar *bar)
{
    const size_t count = (size_t)max_int(bar_height(bar), 1);
    begin_cell(table);
    put_list_mark(table, count, 0);
    for (size_t at = 0; at < count; at++) {
        put(table, at > 0 ? "," : "");
        put_integer(table, bar->length[at]);
    }
    put_list_mark(table, count, 1);
    end_cell(table);
}

void tabular_none(struct tabular *table)
{
    begin_cell(table);
    put(table, table->format == TABULAR_JSONL ? "null" : "NA");
    end_cell(table);
}
