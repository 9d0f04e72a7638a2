#include "game/square_notation.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "base/span.h"

static const char expected[] = "give a row and a square, such as 2 6";

/* Takes a number, with the word that may come before it and the comma that may follow. */
static enum status take_number(struct span *text, const char *word, int64_t *number,
                               struct cause *cause)
{
    span_skip(text, word);
    *text = span_trim(*text);
    const size_t length = strcspn(text->start, " ,");
    char digits[64];
    if (length == 0 || length >= sizeof digits)
        return failure(cause, STATUS_INVALID, "%s", expected);
    snprintf(digits, sizeof digits, "%.*s", (int)length, text->start);

    *text = span_trim(span_of(text->start + length));
    span_skip(text, ",");
    *text = span_trim(*text);
    return number_parse(digits, number, cause);
}

enum status square_read(const char *text, struct square *square, struct cause *cause)
{
    struct span rest = span_trim(span_of(text));
    int64_t row, column;
    enum status status = take_number(&rest, "row", &row, cause);
    if (status == STATUS_OK)
        status = take_number(&rest, "square", &column, cause);
    if (status != STATUS_OK)
        return status;
    if (!span_is_empty(rest))
        return failure(cause, STATUS_INVALID, "%s", expected);
    if (row > BAR_MAX_ROWS)
        return failure(cause, STATUS_INVALID, "there is no row %" PRId64 "; the row comes first",
                       row);
    *square = (struct square){(int)row, column};
    return STATUS_OK;
}

enum status square_check(const struct bar *bar, struct square square, struct cause *cause)
{
    if (square.row < 1 || square.column < 1)
        return failure(cause, STATUS_INVALID, "rows and squares count from 1");
    if (square.row > bar->rows)
        return failure(cause, STATUS_INVALID, "there is no row %d; the row comes first",
                       square.row);
    const int64_t length = bar->length[square.row - 1];
    if (length == 0)
        return failure(cause, STATUS_INVALID, "row %d is gone", square.row);
    if (square.column > length)
        return failure(cause, STATUS_INVALID, "that square is gone: row %d ends at square %" PRId64,
                       square.row, length);
    return STATUS_OK;
}
