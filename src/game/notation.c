#include "game/notation.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "game/prose.h"

/* Named coordinates: i=5 j=3 k=2 */

/* A value runs up to the next name, so that it may have commas of its own. */
static struct span take_value(struct span *text)
{
    struct span value = {text->start, span_find(*text, '=')};
    if (value.end == text->end) {
        text->start = text->end;
        return value;
    }
    value = span_trim(value);
    while (!span_is_empty(value) && ascii_is_letter(value.end[-1]))
        value.end--;
    text->start = value.end;
    value = span_trim(value);
    if (!span_is_empty(value) && (value.end[-1] == ',' || value.end[-1] == ';'))
        value.end--;
    return value;
}

static enum status read_named(struct span text, struct numbers *numbers, struct cause *cause)
{
    *numbers = (struct numbers){.count = COORDINATE_COUNT, .values = {-1, -1, -1}};
    int64_t *values = numbers->values;
    for (bool is_first = true; span_has(text, '='); is_first = false) {
        const struct span name = span_trim(span_take_until(&text, '='));
        struct coordinate coordinate;
        if (!coordinates_find(name, &coordinate))
            return failure(cause, STATUS_INVALID,
                           "'%s' is not the name of a coordinate; use i j k, p q r or x y z",
                           span_excerpt(name).text);
        if (!is_first && numbers->naming != coordinate.naming)
            return failure(cause, STATUS_INVALID,
                           "the names are mixed; use one set of i j k, p q r or x y z");
        if (values[coordinate.index] >= 0)
            return failure(cause, STATUS_INVALID, "the name %c is repeated", *name.start);
        numbers->naming = coordinate.naming;
        const enum status status =
            number_parse_span(take_value(&text), &values[coordinate.index], cause);
        if (status != STATUS_OK)
            return status;
    }
    for (int index = 0; index < COORDINATE_COUNT; index++)
        if (values[index] < 0)
            return failure(cause, STATUS_INVALID, "%c is missing",
                           coordinates_letters(numbers->naming)[index]);
    return STATUS_OK;
}

/* Full bars: 3x20 */

static bool split_product(struct span text, struct span *left, struct span *right)
{
    if (!span_starts_with_any(text, DIGITS "-"))
        return false;
    for (const char *at = text.start; at < text.end; at++) {
        *left = (struct span){text.start, at};
        *right = (struct span){at, text.end};
        if (!ascii_is_digit(*at) &&
            (span_skip(right, "x") || span_skip(right, "×") || span_skip(right, "*")))
            return true;
    }
    return false;
}

static enum status read_full_bar(struct span left, struct span right, struct numbers *numbers,
                                 struct cause *cause)
{
    int64_t first;
    int64_t second;
    enum status status = number_parse_span(left, &first, cause);
    if (status == STATUS_OK)
        status = number_parse_span(right, &second, cause);
    if (status != STATUS_OK)
        return status;
    if (first == 0 || second == 0)
        return failure(cause, STATUS_INVALID, "a bar needs a square, so neither side can be 0");

    const bool turned =
        first > BAR_MAX_ROWS || (first > COORDINATE_COUNT && second <= COORDINATE_COUNT);
    const int64_t rows = turned ? second : first;
    if (rows > BAR_MAX_ROWS)
        return failure(cause, STATUS_LIMIT, "one side of a bar must be at most %d", BAR_MAX_ROWS);
    *numbers = (struct numbers){.naming = NAMING_PQR};
    while (numbers->count < rows)
        numbers->values[numbers->count++] = turned ? first : second;
    return STATUS_OK;
}

/* Lists of numbers: 5,3,2 */

/* One kind of separator divides a list, so that "1,500 2" is not taken for three numbers. */
static enum status read_list(struct span text, struct numbers *numbers, struct cause *cause)
{
    const int separator = span_has(text, ';') ? ';' : span_has(text, ',') ? ',' : ' ';
    enum status status = STATUS_OK;
    for (bool more = true; more && status == STATUS_OK;) {
        struct span item;
        if (separator == ' ') {
            item = span_take_word(&text);
            more = !span_is_empty(text);
        } else {
            item = span_take_until(&text, (char)separator);
            more = item.end < text.end;
        }
        const bool is_listed = separator != ';' && (more || numbers->count > 0);
        status = coordinates_append(numbers, item, is_listed, cause);
    }
    return status;
}

/* Telling the notations apart */

static struct span without_brackets(struct span text)
{
    text = span_trim(text);
    return span_strip_pair(&text, "()[]{}") ? span_trim(text) : text;
}

static bool skip_rows_prefix(struct span *text)
{
    struct span rest = *text;
    if (!span_skip(&rest, "rows"))
        return false;
    *text = span_trim(rest);
    if (!span_skip(text, ":"))
        span_skip(text, "=");
    return true;
}

enum status notation_read_plain(struct span text, struct numbers *numbers, struct cause *cause)
{
    coordinates_start(numbers, NAMING_IJK);
    if (!span_has_any(text, DIGITS))
        return failure(cause, STATUS_INVALID, "expected a position, such as " POSITION_EXAMPLES);
    text = without_brackets(text);
    if (skip_rows_prefix(&text)) {
        numbers->naming = NAMING_PQR;
        return read_list(without_brackets(text), numbers, cause);
    }
    if (span_has(text, '='))
        return read_named(text, numbers, cause);
    struct span left;
    struct span right;
    if (split_product(text, &left, &right))
        return read_full_bar(left, right, numbers, cause);
    numbers->is_bare = true;
    return read_list(text, numbers, cause);
}

/* Prose */

/* Brackets that are in the way, or missing, say more than the piece of text that is no number. */
static void blame_brackets(struct span text, struct cause *cause)
{
    int round = 0, square = 0, curly = 0, pairs = 0, numerals = 0;
    for (const char *at = text.start; at < text.end; at++) {
        round += (*at == '(') - (*at == ')');
        square += (*at == '[') - (*at == ']');
        curly += (*at == '{') - (*at == '}');
        pairs += ascii_is_any(*at, OPENERS);
        numerals += ascii_is_digit(*at) && (at == text.start || ascii_is_any(at[-1], " ,;(["));
    }
    const struct span inside = without_brackets(text);
    if (round || square || curly)
        cause_set(cause, "the brackets do not match");
    else if (pairs > 1 && span_starts_with_any(inside, OPENERS))
        cause_set(cause, "this is a list, where one position is wanted");
    else if (pairs > 0 && inside.start == text.start && !span_has_any(text, ":="))
        cause_set(cause, "there is other text beside the brackets");
    else if (numerals >= 2 * COORDINATE_COUNT && numerals <= BAR_MAX_ROWS && cause) {
        const struct cause why = *cause;
        cause_set(cause, "%s; if these are several positions, put each in brackets", why.text);
    }
}

static enum status read_prose(struct span text, enum bare_numbers bare, struct numbers *numbers,
                              struct cause *cause)
{
    struct sense sense = {0};
    struct span values = text;
    if (coordinates_read_sense(span_take_until(&values, '='), &sense))
        text = span_trim(values);
    const enum status status = notation_read_plain(text, numbers, cause);
    if (status != STATUS_OK && span_has_any(text, DIGITS))
        blame_brackets(text, cause);
    if (status != STATUS_OK || sense.kind == SENSE_UNSAID)
        return status;
    return coordinates_interpret(numbers, &sense, bare, cause);
}

enum status notation_read_numbers(struct span text, enum bare_numbers bare, struct numbers *numbers,
                                  struct cause *cause)
{
    if (notation_read_plain(text, numbers, NULL) == STATUS_OK)
        return STATUS_OK;
    struct buffer plain = {0};
    prose_unmark(text, &plain);
    enum status status = read_prose(prose_subject(&plain), bare, numbers, cause);
    if (plain.failed)
        status = failure_no_memory(cause);
    buffer_free(&plain);
    return status;
}

/* From numbers to what they mean */

enum status notation_make_reading(const struct numbers *numbers, struct reading *reading,
                                  struct cause *cause)
{
    const enum status status = coordinates_bar(numbers, &reading->bar, cause);
    if (status != STATUS_OK)
        return status;
    const struct position at = reading->at = position_of_bar(&reading->bar);
    const bool descends = at.i >= at.j && at.j >= at.k && at.j > 0;
    reading->could_be_rows = numbers->is_bare && numbers->naming == NAMING_IJK && descends;
    return STATUS_OK;
}

static enum status read_alone(const char *text, enum bare_numbers bare, struct numbers *numbers,
                              struct cause *cause)
{
    const enum status status = notation_read_numbers(span_of(text), bare, numbers, cause);
    return status == STATUS_OK ? coordinates_interpret(numbers, &(struct sense){0}, bare, cause)
                               : status;
}

enum status notation_read_position(const char *text, enum bare_numbers bare,
                                   struct reading *reading, struct cause *cause)
{
    struct numbers numbers;
    struct position at;
    enum status status = read_alone(text, bare, &numbers, cause);
    if (status == STATUS_OK)
        status = coordinates_position(&numbers, &at, cause);
    return status == STATUS_OK ? notation_make_reading(&numbers, reading, cause) : status;
}

enum status notation_read_named_bar(const char *text, enum bare_numbers bare, struct bar *bar,
                                    enum naming *naming, struct cause *cause)
{
    struct numbers numbers;
    const enum status status = read_alone(text, bare, &numbers, cause);
    if (status != STATUS_OK)
        return status;
    *naming = numbers.naming;
    return coordinates_bar(&numbers, bar, cause);
}

enum status notation_read_bar(const char *text, enum bare_numbers bare, struct bar *bar,
                              struct cause *cause)
{
    enum naming naming;
    return notation_read_named_bar(text, bare, bar, &naming, cause);
}

struct position_text notation_position(struct position at)
{
    struct position_text result;
    snprintf(result.text, sizeof result.text, "(%" PRId64 ",%" PRId64 ",%" PRId64 ")", at.i, at.j,
             at.k);
    return result;
}

struct rows_text notation_rows(const struct bar *bar)
{
    struct rows_text result = {"0"};
    size_t length = 0;
    for (int row = 0; row < bar_height(bar) && length < sizeof result.text; row++)
        length += (size_t)snprintf(result.text + length, sizeof result.text - length, "%s%" PRId64,
                                   row > 0 ? "," : "", bar->length[row]);
    return result;
}
