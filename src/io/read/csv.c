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

static struct span take_plain(struct csv_row *cells)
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

static bool is_digits(struct span text)
{
    for (const char *at = text.start; at < text.end; at++)
        if (!ascii_is_digit(*at))
            return false;
    return !span_is_empty(text);
}

enum status csv_localise_number(struct span *cell, char delimiter, struct cause *cause)
{
    if (delimiter == ',' || delimiter == ' ')
        return STATUS_OK;
    if (number_check_mark(*cell, '.', cause) != STATUS_OK ||
        number_check_mark(*cell, ',', cause) != STATUS_OK)
        return STATUS_INVALID;

    struct span decimals = *cell;
    const struct span whole = span_take_until(&decimals, ',');
    const bool has_decimals = !span_is_empty(decimals);
    while (span_skip(&decimals, "0"))
        continue;
    if (has_decimals && span_is_empty(decimals) && is_digits(whole))
        *cell = whole;
    return STATUS_OK;
}
