#include "game/coordinates.h"

#include <inttypes.h>

#include "base/number.h"

const char *coordinates_letters(enum naming naming)
{
    static const char *const letters[NAMING_COUNT] = {"ijk", "pqr", "xyz"};
    return letters[naming];
}

bool coordinates_find(struct span name, struct coordinate *coordinate)
{
    if (span_length(name) != 1)
        return false;
    for (enum naming naming = 0; naming < NAMING_COUNT; naming++) {
        for (int index = 0; index < COORDINATE_COUNT; index++) {
            if (coordinates_letters(naming)[index] == ascii_lower(*name.start)) {
                *coordinate = (struct coordinate){naming, index};
                return true;
            }
        }
    }
    return false;
}

enum status coordinates_append(struct numbers *numbers, struct span text, bool is_listed,
                               struct cause *cause)
{
    if (numbers->count == BAR_MAX_ROWS)
        return failure(cause, STATUS_LIMIT, "there are more than %d numbers", BAR_MAX_ROWS);
    int64_t *value = &numbers->values[numbers->count++];
    return is_listed ? number_parse_listed(text, value, cause)
                     : number_parse_span(text, value, cause);
}

/* Names that stand apart from their numbers */

bool coordinates_are_whole(const struct coordinate names[COORDINATE_COUNT])
{
    unsigned seen = 0;
    for (int at = 0; at < COORDINATE_COUNT; at++)
        if (names[at].naming == names[0].naming)
            seen |= 1U << names[at].index;
    return seen == (1U << COORDINATE_COUNT) - 1;
}

bool coordinates_are_in_order(const struct coordinate names[COORDINATE_COUNT], enum naming naming)
{
    for (int at = 0; at < COORDINATE_COUNT; at++)
        if (names[at].naming != naming || names[at].index != at)
            return false;
    return true;
}

bool coordinates_is_symbol(struct span word)
{
    const struct span name = span_take_name(&word);
    return span_is_empty(word) && !span_is_empty(name) && ascii_is_letter(*name.start) &&
           (span_length(name) == 1 || ascii_is_digit(name.end[-1]));
}

bool coordinates_read_sense(struct span text, struct sense *sense)
{
    static const char between[] = OPENERS CLOSERS ",; \t\n\"'";
    struct sense found = {0};
    int count = 0, ours = 0;
    struct span last = span_of("");
    for (span_take_any(&text, between); !span_is_empty(text); span_take_any(&text, between)) {
        const struct span word = span_take_name(&text);
        if (!coordinates_is_symbol(word) || span_same(word, last))
            return false;
        ours += coordinates_find(word, &found.names[count++ % COORDINATE_COUNT]);
        last = word;
    }
    if (count < COORDINATE_COUNT)
        return false;
    const bool is_whole =
        count == COORDINATE_COUNT && ours == count && coordinates_are_whole(found.names);
    found.kind = is_whole ? SENSE_NAMED : ours > 1 ? SENSE_FAULTY : SENSE_UNKNOWN;
    *sense = found;
    return true;
}

static enum status apply_names(struct numbers *numbers, const struct coordinate *names,
                               struct cause *cause)
{
    numbers->naming = names[0].naming;
    if (numbers->count != COORDINATE_COUNT)
        return failure(cause, STATUS_INVALID, "there are 3 names, but %d number%s", numbers->count,
                       numbers->count == 1 ? "" : "s");
    const struct numbers written = *numbers;
    for (int at = 0; at < COORDINATE_COUNT; at++)
        numbers->values[names[at].index] = written.values[at];
    return STATUS_OK;
}

enum status coordinates_interpret(struct numbers *numbers, const struct sense *sense,
                                  enum bare_numbers bare, struct cause *cause)
{
    if (!numbers->is_bare)
        return STATUS_OK;
    numbers->is_bare = sense->kind == SENSE_UNSAID;
    numbers->naming = bare == BARE_ROWS || sense->kind == SENSE_ROWS ? NAMING_PQR : NAMING_IJK;
    if (sense->kind == SENSE_FAULTY)
        return failure(cause, STATUS_INVALID, "the names are not just i j k, p q r or x y z");
    if (sense->kind == SENSE_UNKNOWN && bare != BARE_ROWS)
        return failure(cause, STATUS_INVALID,
                       "such names stand for row lengths in some papers and for numbers of columns "
                       "in others; name them p,q,r or i,j,k, or give --rows");
    /* Whoever asks for row lengths may leave out the zeros, under p q r too. */
    if (sense->kind != SENSE_NAMED ||
        (bare == BARE_ROWS && coordinates_are_in_order(sense->names, NAMING_PQR)))
        return STATUS_OK;
    return apply_names(numbers, sense->names, cause);
}

/* From numbers to a bar */

static enum status bar_of_lengths(const struct numbers *numbers, struct bar *bar,
                                  struct cause *cause)
{
    const int64_t *lengths = numbers->values;
    *bar = (struct bar){1, {lengths[0]}};
    for (int row = 1; row < numbers->count; row++) {
        if (lengths[row] > lengths[row - 1])
            return failure(cause, STATUS_INVALID,
                           "row lengths must not rise, but %" PRId64 " is followed by %" PRId64,
                           lengths[row - 1], lengths[row]);
        bar->length[row] = lengths[row];
        bar->rows += lengths[row] > 0;
    }
    return STATUS_OK;
}

enum status coordinates_bar(const struct numbers *numbers, struct bar *bar, struct cause *cause)
{
    if (numbers->naming == NAMING_PQR)
        return bar_of_lengths(numbers, bar, cause);
    if (numbers->count != COORDINATE_COUNT)
        return failure(cause, STATUS_INVALID,
                       "i,j,k takes 3 numbers, not %d; write " POSITION_EXAMPLES, numbers->count);
    const int64_t *values = numbers->values;
    const bool is_ijk = numbers->naming == NAMING_IJK;
    const struct position at = {values[is_ijk ? 0 : 2], values[1], values[is_ijk ? 2 : 0]};
    /* Not by bar_of_position(), to spare a file of queries a copy of the bar for every line. */
    *bar = (struct bar){3, {position_level(at), at.j + at.k, at.k}};
    return STATUS_OK;
}

enum status coordinates_position(const struct numbers *numbers, struct position *at,
                                 struct cause *cause)
{
    struct bar bar;
    const enum status status = coordinates_bar(numbers, &bar, cause);
    if (status != STATUS_OK || bar_to_position(&bar, at))
        return status;
    return failure(cause, STATUS_INVALID, "this takes a position of three rows at most");
}
