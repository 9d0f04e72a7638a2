#include "io/read/column_comment.h"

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
    return ascii_is_letter(byte) || ascii_is_any(byte, DIGITS "_+-'");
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

/* The "= 120" of "k = 120", which speaks of a position and not of a column. */
static bool starts_with_value(struct span text)
{
    return span_skip(&text, "=") && span_starts_with_any(span_trim(text), DIGITS);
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
    struct span rest = text;
    struct mentions found = {
        .is_labelled = span_is_any(take_word(&rest), "columns cols fields format header")};
    if (found.is_labelled)
        text = rest;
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
        if (span_is_any(word, "sorted ordered"))
            break;
    }
    return found;
}

static enum sense_kind judge(const struct mentions *found)
{
    if (found->leading >= COORDINATE_COUNT && coordinates_are_whole(found->names) &&
        (found->is_labelled || (!found->has_prose && found->count == COORDINATE_COUNT)))
        return SENSE_NAMED;
    for (int at = 0; at + COORDINATE_COUNT <= found->count; at++)
        if (coordinates_are_whole(found->names + at))
            return coordinates_are_in_order(found->names + at, NAMING_IJK) ? SENSE_UNSAID
                                                                           : SENSE_UNKNOWN;
    /* As in "Columns: q, r, f(q,r)". */
    return found->is_labelled && found->count > 1 ? SENSE_UNKNOWN : SENSE_UNSAID;
}

struct sense column_comment_read(struct span comment)
{
    const struct mentions found = find_mentions(comment);
    struct sense sense = {.kind = judge(&found)};
    memcpy(sense.names, found.names, sizeof sense.names);
    return sense;
}
