#include "io/read/column_comment.h"

#include <inttypes.h>

#include "base/integer.h"

enum { MAX_NAMES = 16 };

/* The coordinates that a comment names, in order. */
struct mentions {
    struct coordinate names[MAX_NAMES];
    int count;
    bool is_labelled; /* as by "Columns:" */
    int leading;      /* how many of the names come before any other word */
    bool has_prose;
};

/* "P-position" and "q+r" are words, not names. */
static bool is_in_word(char byte)
{
    return ascii_is_letter(byte) || ascii_is_digit(byte) || (byte && strchr("_+-'", byte));
}

/* Empty at the end. */
static struct span take_word(struct span *text)
{
    while (!span_is_empty(*text) && !ascii_is_letter(*text->start) && !ascii_is_digit(*text->start))
        text->start++;
    const char *start = text->start;
    while (!span_is_empty(*text) && is_in_word(*text->start))
        text->start++;
    const struct span word = {start, text->start};
    *text = span_trim(*text);
    return word;
}

static bool skip_label(struct span *text)
{
    static const char *const labels[] = {"columns", "cols", "fields", "format", "header"};
    struct span rest = *text;
    const struct span word = take_word(&rest);
    for (size_t at = 0; at < COUNT_OF(labels); at++) {
        if (span_is(word, labels[at])) {
            *text = rest;
            return true;
        }
    }
    return false;
}

/* The "= 120" of "k = 120", which speaks of a position and not of a column. */
static bool starts_with_value(struct span text)
{
    if (!span_skip(&text, "="))
        return false;
    text = span_trim(text);
    return !span_is_empty(text) && ascii_is_digit(*text.start);
}

static void skip_gloss(struct span *text)
{
    if (span_skip(text, "("))
        span_take_until(text, ')');
    else if (span_skip(text, "["))
        span_take_until(text, ']');
}

static struct mentions find_mentions(struct span text)
{
    struct mentions found = {.is_labelled = skip_label(&text)};
    while (found.count < MAX_NAMES) {
        const struct span word = take_word(&text);
        if (span_is_empty(word))
            break;
        if (coordinates_find(word, &found.names[found.count]) && !starts_with_value(text)) {
            found.count++;
            found.leading += !found.has_prose;
            skip_gloss(&text);
        } else if (!span_is(word, "and")) {
            found.has_prose = true;
        }
        /* "Sorted by k, j, i" gives the order of the lines. */
        if (span_is(word, "sorted") || span_is(word, "ordered"))
            break;
    }
    return found;
}

static bool is_whole_set(const struct coordinate names[COORDINATE_COUNT])
{
    unsigned seen = 0;
    for (int at = 0; at < COORDINATE_COUNT; at++)
        if (names[at].naming == names[0].naming)
            seen |= 1U << names[at].index;
    return seen == (1U << COORDINATE_COUNT) - 1;
}

static bool is_in_order(const struct coordinate names[COORDINATE_COUNT], enum naming naming)
{
    for (int at = 0; at < COORDINATE_COUNT; at++)
        if (names[at].naming != naming || names[at].index != at)
            return false;
    return true;
}

static enum column_comment_kind judge(const struct mentions *found, enum bare_numbers bare)
{
    if (found->leading >= COORDINATE_COUNT && is_whole_set(found->names) &&
        (found->is_labelled || (!found->has_prose && found->count == COORDINATE_COUNT)))
        return COLUMN_COMMENT_CLEAR;
    /* Whoever asks for row lengths has answered the question. */
    if (bare == BARE_ROWS)
        return COLUMN_COMMENT_NONE;
    for (int at = 0; at + COORDINATE_COUNT <= found->count; at++)
        if (is_whole_set(found->names + at))
            return is_in_order(found->names + at, NAMING_IJK) ? COLUMN_COMMENT_NONE
                                                              : COLUMN_COMMENT_UNCLEAR;
    /* As in "Columns: q, r, f(q,r)". */
    return found->is_labelled && found->count > 1 ? COLUMN_COMMENT_UNCLEAR : COLUMN_COMMENT_NONE;
}

struct column_comment column_comment_read(struct line comment, enum bare_numbers bare)
{
    const struct mentions found = find_mentions(comment.text);
    struct column_comment column_comment = {.kind = judge(&found, bare), .line = comment.number};
    memcpy(column_comment.columns, found.names, sizeof column_comment.columns);
    return column_comment;
}

enum bare_numbers column_comment_bare_numbers(const struct column_comment *column_comment,
                                              enum bare_numbers bare)
{
    const bool reorders = column_comment->kind == COLUMN_COMMENT_CLEAR &&
                          !is_in_order(column_comment->columns, NAMING_PQR);
    return reorders ? BARE_IJK : bare;
}

enum status column_comment_apply(const struct column_comment *column_comment,
                                 struct reading *reading, struct cause *cause)
{
    if (column_comment->kind == COLUMN_COMMENT_NONE || !reading->is_triple)
        return STATUS_OK;
    if (column_comment->kind == COLUMN_COMMENT_UNCLEAR)
        return failure(cause, STATUS_INVALID,
                       "the comment in line %" PRId64 " suggests that these are not i,j,k; "
                       "put a header such as i,j,k or p,q,r above them",
                       column_comment->line);

    const int64_t written[] = {reading->at.i, reading->at.j, reading->at.k};
    int64_t values[COORDINATE_COUNT] = {0};
    for (int column = 0; column < COORDINATE_COUNT; column++)
        values[column_comment->columns[column].index] = written[column];
    *reading = (struct reading){0};
    struct cause why;
    if (coordinates_position(column_comment->columns[0].naming, values, &reading->at, &why) ==
        STATUS_OK)
        return STATUS_OK;
    return failure(cause, STATUS_INVALID, "by the comment in line %" PRId64 ", %s",
                   column_comment->line, why.text);
}
