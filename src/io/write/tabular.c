#include "io/write/tabular.h"

#include "base/integer.h"

static void put(struct tabular *table, const char *text)
{
    buffer_append(table->out, text, strlen(text));
}

enum { MOST_DIGITS = 24 };

/* Writes the number so that it ends at `first`, and returns its start. This is several times
 * quicker than printf(), which shows in a table of 10^9 lines. */
static char *spell_before(char *first, int64_t value)
{
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do
        *--first = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (value < 0)
        *--first = '-';
    return first;
}

static void put_integer(struct tabular *table, int64_t value)
{
    char digits[MOST_DIGITS];
    const char *first = spell_before(digits + MOST_DIGITS, value);
    buffer_append(table->out, first, (size_t)(digits + MOST_DIGITS - first));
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

enum { MOST_ENDING = 2 };

/* Goes on to the next cell. Writes what divides them at `text`, and returns the end of that. */
static char *pass_cell(struct tabular *table, char *text)
{
    const bool ends_row = *table->next == '\0';
    table->next = ends_row ? table->columns : table->next + 1;
    if (ends_row && table->format == TABULAR_JSONL)
        *text++ = '}';
    *text++ = (char)(ends_row ? '\n' : table->format == TABULAR_TSV ? '\t' : ',');
    return text;
}

static void end_cell(struct tabular *table)
{
    char ending[MOST_ENDING];
    buffer_append(table->out, ending, (size_t)(pass_cell(table, ending) - ending));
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
    char cell[MOST_DIGITS + MOST_ENDING];
    const char *first = spell_before(cell + MOST_DIGITS, value);
    buffer_append(table->out, first, (size_t)(pass_cell(table, cell + MOST_DIGITS) - first));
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
