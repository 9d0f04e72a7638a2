#include "io/read/csv.h"

#include "base/number.h"

/* Within quotes, two quotes stand for one. */
static const char *closing_quote(struct span text)
{
    const char *quote = span_find(text, '"');
    while (text.end - quote >= 2 && quote[1] == '"')
        quote = span_find((struct span){quote + 2, text.end}, '"');
    return quote;
}

/* The end of the brackets that open before the next delimiter, if there are any. */
static const char *past_brackets(struct span text, char delimiter)
{
    const char *end = text.start;
    int depth = 0;
    for (const char *at = text.start; at < text.end && (depth > 0 || *at != delimiter); at++) {
        depth += ascii_is_any(*at, OPENERS) - ascii_is_any(*at, CLOSERS);
        end = depth == 0 && ascii_is_any(*at, CLOSERS) ? at : end;
    }
    return end;
}

static struct span take_plain(struct csv_row *cells)
{
    const char *start = cells->rest.start;
    if (cells->keeps_brackets)
        cells->rest.start = past_brackets(cells->rest, cells->delimiter);
    const bool is_word = cells->delimiter == ' ';
    const char *end =
        (is_word ? span_take_word(&cells->rest) : span_take_until(&cells->rest, cells->delimiter))
            .end;
    cells->ended = is_word ? span_is_empty(cells->rest) : end == cells->rest.end;
    return span_trim((struct span){start, end});
}

bool csv_next(struct csv_row *cells, struct span *cell)
{
    if (cells->ended)
        return false;
    if (cells->delimiter == ' ')
        cells->rest = span_trim(cells->rest);
    while (span_skip(&cells->rest, " "))
        continue;
    if (!span_skip(&cells->rest, "\"")) {
        *cell = take_plain(cells);
        return true;
    }

    const char *quote = closing_quote(cells->rest);
    *cell = span_trim((struct span){cells->rest.start, quote});
    if (quote == cells->rest.end) {
        cells->quoting = QUOTING_OPEN;
    } else {
        cells->rest.start = quote + 1;
        if (!span_is_empty(take_plain(cells)))
            cells->quoting = QUOTING_STRAY;
    }
    cells->ended |= cells->quoting != QUOTING_SOUND;
    return cells->quoting == QUOTING_SOUND;
}

enum quoting csv_quoting(struct span row, char delimiter)
{
    struct csv_row cells = {.rest = row, .delimiter = delimiter, .ended = !span_has(row, '"')};
    struct span cell;
    while (csv_next(&cells, &cell))
        continue;
    return cells.quoting;
}

enum status csv_localise_number(struct span *cell, char delimiter, struct cause *cause)
{
    if (delimiter == ',' || delimiter == ' ')
        return STATUS_OK;
    if (number_check_mark(*cell, '.', cause) != STATUS_OK ||
        number_check_mark(*cell, ',', cause) != STATUS_OK)
        return STATUS_INVALID;

    struct span rest = *cell;
    const struct span whole = span_take_any(&rest, DIGITS);
    if (!span_is_empty(whole) && span_skip(&rest, ",") &&
        !span_is_empty(span_take_any(&rest, "0")) && span_is_empty(rest))
        *cell = whole;
    return STATUS_OK;
}
