#include "game/notation.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/integer.h"
#include "base/number.h"
#include "game/coordinates.h"

#define EXAMPLES "5,3,2 (i,j,k), rows:10,5,2 or 3x20"

enum { POSITION_ROWS = 3 };

/* What a text says, before it is known whether a bar of more rows will do. */
struct parsed {
    struct bar bar;
    bool is_triple;
};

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

static enum status read_named(struct span text, struct bar *bar, struct cause *cause)
{
    int64_t values[COORDINATE_COUNT] = {-1, -1, -1};
    enum naming naming = NAMING_IJK;
    for (bool is_first = true; span_has(text, '='); is_first = false) {
        const struct span name = span_trim(span_take_until(&text, '='));
        struct coordinate coordinate;
        if (!coordinates_find(name, &coordinate))
            return failure(cause, STATUS_INVALID,
                           "'%s' is not the name of a coordinate; use i j k, p q r or x y z",
                           span_excerpt(name).text);
        if (!is_first && naming != coordinate.naming)
            return failure(cause, STATUS_INVALID,
                           "the names are mixed; use one set of i j k, p q r or x y z");
        if (values[coordinate.index] >= 0)
            return failure(cause, STATUS_INVALID, "the name %c is repeated", *name.start);
        naming = coordinate.naming;
        const enum status status =
            number_parse_span(take_value(&text), &values[coordinate.index], cause);
        if (status != STATUS_OK)
            return status;
    }
    for (int index = 0; index < COORDINATE_COUNT; index++)
        if (values[index] < 0)
            return failure(cause, STATUS_INVALID, "%c is missing",
                           coordinates_letters(naming)[index]);

    struct position at;
    const enum status status = coordinates_position(naming, values, &at, cause);
    *bar = bar_of_position(at);
    return status;
}

/* Full bars: 3x20 */

static bool split_product(struct span text, struct span *left, struct span *right)
{
    if (!ascii_is_digit(*text.start) && *text.start != '-')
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

static enum status too_many_rows(int max_rows, struct cause *cause)
{
    if (max_rows == POSITION_ROWS)
        return failure(cause, STATUS_INVALID,
                       "a position has at most 3 rows; only 'chomp3 play' takes more");
    return failure(cause, STATUS_LIMIT, "a bar has at most %d rows", max_rows);
}

static enum status read_full_bar(struct span left, struct span right, int max_rows, struct bar *bar,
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

    const bool turned = first > max_rows || (first > POSITION_ROWS && second <= POSITION_ROWS);
    const int64_t rows = turned ? second : first;
    if (rows > max_rows)
        return too_many_rows(max_rows, cause);
    *bar = (struct bar){.rows = (int)rows};
    for (int row = 0; row < rows; row++)
        bar->length[row] = turned ? first : second;
    return STATUS_OK;
}

/* Lists of numbers: 5,3,2 */

/* One kind of separator divides a list, so that "1,500 2" is not taken for three numbers. */
static enum status read_numbers(struct span text, int64_t numbers[BAR_MAX_ROWS], int *count,
                                struct cause *cause)
{
    const int separator = span_has(text, ';') ? ';' : span_has(text, ',') ? ',' : ' ';
    bool more = true;
    for (*count = 0; more; ++*count) {
        struct span item;
        if (separator == ' ') {
            item = span_take_word(&text);
            more = !span_is_empty(text);
        } else {
            item = span_take_until(&text, (char)separator);
            more = item.end < text.end;
        }
        if (*count == BAR_MAX_ROWS)
            return failure(cause, STATUS_LIMIT, "there are more than %d numbers", BAR_MAX_ROWS);
        const bool is_listed = separator != ';' && (more || *count > 0);
        const enum status status = is_listed ? number_parse_listed(item, &numbers[*count], cause)
                                             : number_parse_span(item, &numbers[*count], cause);
        if (status != STATUS_OK)
            return status;
    }
    return STATUS_OK;
}

static enum status read_row_lengths(struct span text, int max_rows, struct bar *bar,
                                    struct cause *cause)
{
    *bar = (struct bar){0};
    enum status status = read_numbers(text, bar->length, &bar->rows, cause);
    if (status == STATUS_OK)
        status = coordinates_check_rows(bar->length, bar->rows, cause);
    if (status != STATUS_OK)
        return status;
    while (bar->rows > 1 && bar->length[bar->rows - 1] == 0)
        bar->rows--;
    return bar->rows > max_rows ? too_many_rows(max_rows, cause) : STATUS_OK;
}

static enum status read_triple(struct span text, struct parsed *parsed, struct cause *cause)
{
    int64_t numbers[BAR_MAX_ROWS];
    int count;
    const enum status status = read_numbers(text, numbers, &count, cause);
    if (status != STATUS_OK)
        return status;
    if (count != COORDINATE_COUNT)
        return failure(cause, STATUS_INVALID, "i,j,k takes 3 numbers, not %d; write " EXAMPLES,
                       count);
    parsed->bar = bar_of_position((struct position){numbers[0], numbers[1], numbers[2]});
    parsed->is_triple = true;
    return STATUS_OK;
}

/* Telling the notations apart */

static struct span without_brackets(struct span text)
{
    static const char *const pairs[] = {"()", "[]", "{}"};
    text = span_trim(text);
    for (size_t at = 0; at < COUNT_OF(pairs) && span_length(text) >= 2; at++)
        if (*text.start == pairs[at][0] && text.end[-1] == pairs[at][1])
            return span_trim((struct span){text.start + 1, text.end - 1});
    return text;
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

static bool has_digit(struct span text)
{
    for (const char *at = text.start; at < text.end; at++)
        if (ascii_is_digit(*at))
            return true;
    return false;
}

static enum status parse(struct span text, enum bare_numbers bare, int max_rows,
                         struct parsed *parsed, struct cause *cause)
{
    parsed->is_triple = false;
    if (!has_digit(text))
        return failure(cause, STATUS_INVALID, "expected a position, such as " EXAMPLES);
    text = without_brackets(text);
    if (skip_rows_prefix(&text))
        return read_row_lengths(without_brackets(text), max_rows, &parsed->bar, cause);
    if (span_has(text, '='))
        return read_named(text, &parsed->bar, cause);
    struct span left;
    struct span right;
    if (split_product(text, &left, &right))
        return read_full_bar(left, right, max_rows, &parsed->bar, cause);
    if (bare == BARE_ROWS)
        return read_row_lengths(text, max_rows, &parsed->bar, cause);
    return read_triple(text, parsed, cause);
}

enum status notation_read_span(struct span text, enum bare_numbers bare, struct reading *reading,
                               struct cause *cause)
{
    struct parsed parsed;
    const enum status status = parse(text, bare, POSITION_ROWS, &parsed, cause);
    if (status != STATUS_OK)
        return status;
    struct position at;
    bar_to_position(&parsed.bar, &at);
    const bool descends = at.i >= at.j && at.j >= at.k && at.j > 0;
    *reading = (struct reading){at, parsed.is_triple, parsed.is_triple && descends};
    return STATUS_OK;
}

enum status notation_read_position(const char *text, enum bare_numbers bare,
                                   struct reading *reading, struct cause *cause)
{
    return notation_read_span(span_of(text), bare, reading, cause);
}

enum status notation_read_bar(const char *text, enum bare_numbers bare, struct bar *bar,
                              struct cause *cause)
{
    struct parsed parsed;
    const enum status status = parse(span_of(text), bare, BAR_MAX_ROWS, &parsed, cause);
    if (status == STATUS_OK)
        *bar = parsed.bar;
    return status;
}

struct position_text notation_position(struct position at)
{
    struct position_text result;
    snprintf(result.text, sizeof result.text, "(%" PRId64 ",%" PRId64 ",%" PRId64 ")", at.i, at.j,
             at.k);
    return result;
}
