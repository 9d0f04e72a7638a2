#include "io/read/list.h"

#include "base/integer.h"
#include "game/notation.h"
#include "io/read/fields.h"

#define QUOTED(number) #number
#define IN_WORDS(number) QUOTED(number)

/* Members that describe a list, as NumPy and pandas print them. */
static const char asides[] = "dtype shape index schema";

static struct nest *innermost(struct list *list)
{
    return &list->nests[list->depth];
}

static struct span last_member(const struct list *list)
{
    const struct span text = span_of_buffer(&list->text);
    return (struct span){text.start + list->member, text.end};
}

static void clear_text(struct list *list)
{
    list->text.length = list->member = 0;
    list->has_name = list->has_inner = false;
    list->inner = 0;
}

/* The text has been read up to the current line. */
static void hand_out(struct list *list, struct span text, const char *fault)
{
    const struct span item = span_trim(text);
    int64_t line = list->line;
    for (const char *at = item.start; at < text.end; at++)
        line -= *at == '\n';
    list->item_line = max_i64(list->item_line, line);
    if (list->text.length > LINE_MAX_BYTES)
        fault = "one position cannot be longer than 64 KiB";
    list->item_count++;
    list->gave_bare_list |= !list->has_name;
    list->visit(list->context, &(struct list_item){list->item_line, item, fault, list->has_name,
                                                   innermost(list)->sense, list->first_line});
}

static void give_up(struct list *list, const char *fault)
{
    hand_out(list, span_of_buffer(&list->text), fault);
    list->depth = 0;
    list->again.length = 0;
    clear_text(list);
}

/* What stands among groups */

static struct span without_and(struct span text)
{
    struct span rest = span_trim(text);
    return span_is_any(span_take_word(&rest), "and or is") ? rest : text;
}

static void take_stray(struct list *list, struct span text)
{
    const char *end = text.end;
    struct span value = text = span_trim(without_and(text)), name;
    const bool is_named = fields_take_name(&value, &name);
    /* With no name, it is the value of the group before it: {(4,2,2): 0}. */
    const bool is_aside = is_named && (innermost(list)->is_searched || span_is_any(name, asides) ||
                                       (span_is_empty(name) && list->depth > 0));
    if (span_ends_with_any(value, "."))
        value.end--;
    span_strip_pair(&value, "\"\"''");
    if (is_aside || span_is_empty(value) || span_is_any(value, "p n true false"))
        return;
    struct numbers numbers;
    const bool is_loose =
        (is_named && span_is_empty(name)) ||
        (!span_starts_with_any(text, "\"'") &&
         notation_read_numbers(text, BARE_IJK, &numbers, NULL) == STATUS_OK && numbers.is_bare);
    hand_out(list, (struct span){text.start, end},
             is_loose ? "this is outside the brackets of a position" : NULL);
}

/* Whether the first member is a position by itself, as in [3x4, 3x5] or ["4,2,2", "7,7,4"]. */
static bool lists_positions(const struct list *list)
{
    const struct span text = span_trim(span_of_buffer(&list->text));
    struct numbers numbers;
    return list->member == 0 && !list->has_name && span_has_any(text, "\"'xXb×") &&
           notation_read_numbers(text, BARE_ROWS, &numbers, NULL) == STATUS_OK &&
           (numbers.count > 1 || !numbers.is_bare);
}

/* Groups */

/* What may stand before a bracket: a name and its sign, then the name of a function or a type. */
static bool read_label(struct span label, struct span *name, struct span *call)
{
    label = without_and(label);
    *name = span_of("");
    const bool is_attached = !span_ends_with_any(label, " \t");
    fields_take_name(&label, name);
    *call = label = span_trim(label);
    while (!span_is_empty(span_take_name(&label)) && span_skip(&label, "."))
        continue;
    return span_is_empty(*call) ||
           (span_is_empty(label) && is_attached && ascii_is_letter(*call->start));
}

bool list_starts(struct span line)
{
    const struct span label = {line.start, span_find_any(line, OPENERS)};
    struct span name, call, rest = span_trim(line);
    return span_skip(&rest, "<|") ||
           (label.end < line.end && !span_has(label, ',') && read_label(label, &name, &call));
}

/* False if the bracket is only text: in an object, in an aside, or round a number. */
static bool open_group(struct list *list, char closer)
{
    struct nest *outer = innermost(list);
    struct span name, call;
    const bool is_label = read_label(last_member(list), &name, &call);
    const bool takes_names =
        list->depth > 0 ? outer->is_searched : !span_is_empty(name) || outer->sense.kind;
    if ((list->has_name && (!takes_names || span_is_any(name, asides))) ||
        (span_skip(&call, "np.") && !span_is(call, "array")))
        return false;
    if (list->depth == LIST_MAX_DEPTH) {
        give_up(list, "brackets go at most " IN_WORDS(LIST_MAX_DEPTH) " deep");
        list->skips_line = true;
        return true;
    }

    const struct span text = span_of_buffer(&list->text);
    if (!is_label || list->member > 0)
        take_stray(list,
                   is_label ? (struct span){text.start, text.start + list->member - 1} : text);
    outer->has_groups = true;
    struct nest nest = {closer, list->line, outer->sense, .items_before = list->item_count};
    struct coordinate coordinate;
    nest.is_column = coordinates_find(name, &coordinate) && *name.start >= 'a';
    fields_name_whole(name, &nest.sense);
    list->nests[++list->depth] = nest;
    clear_text(list);
    return true;
}

static void take_leaf(struct list *list)
{
    const struct nest *nest = innermost(list);
    struct nest *outer = &list->nests[list->depth - 1];
    struct span text = span_trim(span_of_buffer(&list->text));
    /* Python writes (5,). */
    if (span_length(text) > 1 && span_ends_with_any(text, ","))
        text.end--;
    struct object object;
    const bool is_aside =
        outer->is_searched && (list->has_name ? !fields_split_object(text, OBJECT_ANY, &object)
                                              : !span_has_any(text, DIGITS));
    if (coordinates_read_sense(text, &outer->sense) || is_aside ||
        (span_is_empty(text) && list->depth == 1))
        return;
    /* As a partition, () is the empty bar. */
    if (span_is_empty(text) && nest->closer == ')')
        text = span_of("rows:0");
    hand_out(list, text,
             nest->is_column && !list->has_name
                 ? "this could be one coordinate of several positions; list them one by one"
                 : NULL);
}

/* Whether the text is an object that has groups, and is no position. It is then read again. */
static bool search_object(struct list *list, char next)
{
    struct nest *nest = innermost(list);
    struct object object;
    if (nest->has_groups || !list->has_name || !list->has_inner ||
        fields_split_object(span_of_buffer(&list->text), OBJECT_ANY, &object))
        return false;
    buffer_append(&list->again, &next, 1);
    for (size_t at = list->text.length; at > 0; at--)
        buffer_append(&list->again, &list->text.bytes[at - 1], 1);
    nest->has_groups = nest->is_searched = true;
    list->gave_bare_list = false;
    list->line = nest->line;
    list->quote = list->last = 0;
    list->is_escaped = false;
    clear_text(list);
    return true;
}

static void end_member(struct list *list)
{
    struct nest *nest = innermost(list);
    take_stray(list, span_of_buffer(&list->text));
    if (nest->is_searched && list->gave_bare_list) {
        list->has_rival_members |= nest->has_given;
        nest->has_given = true;
        list->gave_bare_list = false;
    }
    clear_text(list);
}

static void close_group(struct list *list, char closer)
{
    const struct nest *nest = innermost(list);
    if (search_object(list, closer))
        return;
    if (closer != nest->closer)
        hand_out(list, span_of_buffer(&list->text), "the brackets do not match");
    else if (nest->has_groups)
        end_member(list);
    else
        take_leaf(list);
    if (nest->is_searched && list->item_count == nest->items_before && !nest[-1].is_searched)
        hand_out(list, span_of("{...}"),
                 "the object has no position; name its members i j k, p q r or position");
    list->depth--;
    clear_text(list);
}

/* Bytes */

static void keep(struct list *list, char byte)
{
    if (list->text.length <= LINE_MAX_BYTES)
        buffer_append(&list->text, &byte, 1);
}

/* False if the byte is to be kept as text. */
static bool take_sign(struct list *list, char byte)
{
    const char before =
        (char)(list->text.length > 0 ? list->text.bytes[list->text.length - 1] : ' ');
    /* Mathematica's <| and |> are brackets. */
    const bool opens = ascii_is_any(byte, OPENERS) || (byte == '|' && before == '<');
    const bool closes = ascii_is_any(byte, CLOSERS) || (byte == '>' && list->last == '|');
    if (opens) {
        static const char pairs[] = "()[]{}|>";
        list->text.length -= byte == '|';
        if (list->inner == 0 && open_group(list, strchr(pairs, byte)[1]))
            return true;
        list->text.length += byte == '|';
        list->has_inner = true;
        list->inner++;
    } else if (closes && list->inner > 0) {
        list->inner--;
    } else if (closes && list->depth > 0) {
        list->text.length -= byte == '>' && before == '|';
        close_group(list, byte);
        return true;
    } else if (byte == '"' || (byte == '\'' && !ascii_is_letter(before))) {
        list->quote = byte;
    } else if (byte == '#') {
        return list->skips_line = true;
    } else if (list->inner == 0 && ascii_is_any(byte, list->depth > 0 ? ",;&" : ",;&|\n")) {
        struct nest *nest = innermost(list);
        nest->has_groups = nest->has_groups || lists_positions(list);
        if (nest->has_groups)
            end_member(list);
        else
            keep(list, byte);
        list->member = list->text.length;
        return true;
    } else if (list->inner == 0) {
        list->has_name |= byte == ':' || byte == '=' || (byte == '>' && before == '-') ||
                          (byte == '-' && before == '<');
    }
    return false;
}

static void take_byte(struct list *list, char byte)
{
    if (list->text.length == LINE_MAX_BYTES && !list->skips_line && search_object(list, byte))
        return;
    bool is_taken = list->skips_line && byte != '\n';
    if (list->quote && byte != '\n') {
        if (byte == list->quote && !list->is_escaped)
            list->quote = 0;
        list->is_escaped = byte == '\\' && !list->is_escaped;
    } else if (!is_taken && !ascii_is_digit(byte) && byte != ' ') {
        is_taken = take_sign(list, byte);
    }
    if (!is_taken)
        keep(list, byte);
    if (!list->skips_line && !ascii_is_any(byte, " \t\n"))
        list->last = byte;
    if (byte == '\n')
        list->skips_line = list->is_escaped = false;
}

static void take_with_replay(struct list *list, char byte, int64_t line)
{
    take_byte(list, byte);
    while (list->again.length > 0) {
        const char next = list->again.bytes[--list->again.length];
        take_byte(list, next);
        list->line = min_i64(list->line + (next == '\n'), line);
    }
    list->line = line;
}

/* Lines */

static bool expects_more(const struct list *list)
{
    return ascii_is_any(list->last, OPENERS ",;:=>|&");
}

bool list_goes_on(const struct list *list, struct span line)
{
    /* After a line of JSON Lines that was cut short. */
    if (list->has_name && list->inner == 0 && span_starts_with_any(line, "{"))
        return false;
    line = span_trim(line);
    return expects_more(list) || span_is_empty(line) ||
           span_starts_with_any(line, OPENERS CLOSERS ",.#|");
}

void list_feed(struct list *list, struct line line)
{
    if (list->depth == 0 && !line.is_sequel) {
        list->nests[0] = (struct nest){.has_groups = true, .items_before = list->item_count};
        list->first_line = list->item_line = line.number;
        list->excused_depth = 0;
    }
    list->line = line.number;
    for (const char *at = line.text.start; at < line.text.end; at++)
        take_with_replay(list, *at, line.number);
    if (line.goes_on)
        return;
    /* "(5,3,2" is one bad line, and need not wait for the next to be called so. */
    const bool is_broken = list->quote || (list->depth == 1 && line.number == list->first_line &&
                                           !innermost(list)->has_groups && !expects_more(list));
    list->quote = 0;
    if (is_broken || (list->depth == 0 && list->inner > 0))
        give_up(list, "a bracket or a quote is not closed");
    take_with_replay(list, '\n', line.number);
    if (list->depth == 0 && list->nests[0].sense.kind &&
        list->item_count == list->nests[0].items_before)
        hand_out(list, line.text, "these names have no numbers");
}

void list_excuse(struct list *list)
{
    list->excused_depth = list->depth;
    list->last = 0;
    clear_text(list);
}

void list_end(struct list *list)
{
    if (list->depth > list->excused_depth)
        give_up(list, "the list ends here, but a bracket is not closed");
    list->depth = 0;
    clear_text(list);
}

void list_free(struct list *list)
{
    buffer_free(&list->text);
    buffer_free(&list->again);
}
