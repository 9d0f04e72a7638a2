#include "io/cells.h"

/* Within quotes, two quotes stand for one. */
static const char *closing_quote(struct span text)
{
    const char *quote = span_find(text, '"');
    while (text.end - quote >= 2 && quote[1] == '"')
        quote = span_find((struct span){quote + 2, text.end}, '"');
    return quote;
}

static struct span take_plain(struct cells *cells)
{
    if (cells->delimiter == ' ') {
        const struct span word = span_take_word(&cells->rest);
        cells->ended = span_is_empty(cells->rest);
        return word;
    }
    const struct span cell = span_take_until(&cells->rest, cells->delimiter);
    cells->ended = cell.end == cells->rest.end;
    return span_trim(cell);
}

bool cells_next(struct cells *cells, struct span *cell)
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

enum quoting cells_quoting(struct span row, char delimiter)
{
    struct cells cells = {.rest = row, .delimiter = delimiter, .ended = !span_has(row, '"')};
    struct span cell;
    while (cells_next(&cells, &cell))
        continue;
    return cells.quoting;
}

enum status cells_localise_number(struct span *cell, char delimiter, struct cause *cause)
{
    if (delimiter == ',' || delimiter == ' ')
        return STATUS_OK;
    struct span decimals = *cell;
    const struct span whole = span_take_until(&decimals, ',');
    if (span_is(decimals, "0") || span_is(decimals, "00"))
        *cell = whole;

    struct span group = *cell;
    const struct span thousands = span_take_until(&group, '.');
    const size_t digits = span_length(thousands);
    if (span_is(group, "000") && digits >= 1 && digits <= 3 && *thousands.start != '0')
        return failure(
            cause, STATUS_INVALID, "'%s' could mean %s or %s000; save numbers without separators",
            span_excerpt(*cell).text, span_excerpt(thousands).text, span_excerpt(thousands).text);
    return STATUS_OK;
}
