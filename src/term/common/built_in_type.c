#include "term/common/built_in_type.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "term/common/base64.h"

static const char *const common_flags[] = {"am", "xenl", "msgr"};

static const struct {
    const char *name;
    int value;
} common_numbers[] = {{"cols", 80}, {"lines", 24}, {"colors", 256}, {"pairs", INT16_MAX}};

static const struct {
    const char *name, *value;
} common_strings[] = {
    {"clear", "\033[H\033[2J"},
    {"el", "\033[K"},
    {"cup", "\033[%i%p1%d;%p2%dH"},
    {"cuf", "\033[%p1%dC"},
    {"cr", "\r"},
    {"csr", "\033[%i%p1%d;%p2%dr"},
    {"smam", "\033[?7h"},
    {"rmam", "\033[?7l"},
    {"civis", "\033[?25l"},
    {"cnorm", "\033[?25h"},
    {"smcup", "\033[?1049h"},
    {"rmcup", "\033[?1049l"},
    {"bold", "\033[1m"},
    {"rev", "\033[7m"},
    {"sgr0", "\033[m"},
    {"op", "\033[39;49m"},
    {"setaf", "\033[38;5;%p1%dm"},
    {"setab", "\033[48;5;%p1%dm"},
};

/* The compiled form has a place for each capability, in the order of curses' lists of names. These
 * counts reach past all those above. */
enum { MAGIC = 0432, FLAGS = 15, NUMBERS = 15, STRINGS = 361, ABSENT = -1 };

static void append_short(struct buffer *out, int value)
{
    buffer_append(out, (uint8_t[]){(uint8_t)value, (uint8_t)((unsigned)value >> 8)}, 2);
}

static bool has_flag(const char *name)
{
    for (size_t at = 0; at < COUNT_OF(common_flags); at++)
        if (strcmp(name, common_flags[at]) == 0)
            return true;
    return false;
}

static int number_called(const char *name)
{
    for (size_t at = 0; at < COUNT_OF(common_numbers); at++)
        if (strcmp(name, common_numbers[at].name) == 0)
            return common_numbers[at].value;
    return ABSENT;
}

/* Appends the string to the table, and returns where it starts. */
static int add_string_called(const char *name, struct buffer *table)
{
    const int start = (int)table->length;
    for (size_t at = 0; at < COUNT_OF(common_strings); at++) {
        if (strcmp(name, common_strings[at].name) == 0) {
            buffer_append(table, common_strings[at].value, strlen(common_strings[at].value) + 1);
            return start;
        }
    }
    return ABSENT;
}

/* In the format of term(5). */
static void compile(struct capability_names names, struct buffer *entry)
{
    _Static_assert((sizeof BUILT_IN_TYPE + FLAGS) % 2 == 0, "numbers start at an even byte");
    struct buffer offsets = {0}, table = {0};
    for (int at = 0; at < STRINGS; at++)
        append_short(&offsets, add_string_called(names.strings[at], &table));
    const int header[] = {MAGIC, sizeof BUILT_IN_TYPE, FLAGS, NUMBERS, STRINGS, (int)table.length};
    for (size_t at = 0; at < COUNT_OF(header); at++)
        append_short(entry, header[at]);
    buffer_append(entry, BUILT_IN_TYPE, sizeof BUILT_IN_TYPE);
    for (int at = 0; at < FLAGS; at++)
        buffer_append(entry, &(uint8_t){has_flag(names.flags[at])}, 1);
    for (int at = 0; at < NUMBERS; at++)
        append_short(entry, number_called(names.numbers[at]));
    buffer_append(entry, offsets.bytes, offsets.length);
    buffer_append(entry, table.bytes, table.length);
    buffer_free(&offsets);
    buffer_free(&table);
}

/* Since 6.1, ncurses takes a whole description in place of a folder's name. */
void built_in_type_offer(struct capability_names names)
{
    struct buffer entry = {0}, value = {0};
    compile(names, &entry);
    buffer_printf(&value, "b64:");
    base64_append(&value, entry.bytes, entry.length);
    setenv("TERMINFO", buffer_text(&value), true);
    buffer_free(&entry);
    buffer_free(&value);
}
