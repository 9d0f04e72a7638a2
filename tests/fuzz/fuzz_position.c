/* Whatever is typed, a refusal is safe to print, and what is accepted is within the limits, agrees
 * with the other ways of reading it, and can be written out and read back. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "fuzz/fuzz.h"
#include "game/notation.h"

static void check_number(const char *text)
{
    int64_t number;
    uint64_t bytes;
    struct cause cause = {""};
    const bool is_size = number_parse_size(text, &bytes, &cause) == STATUS_OK;
    insist(is_size ? bytes > 0 : is_printable_line(cause.text));
    if (number_parse(text, &number, &cause) != STATUS_OK) {
        insist(is_printable_line(cause.text));
        return;
    }
    insist(number >= 0 && number <= NUMBER_MAX);
    insist(!is_size || bytes == (uint64_t)number);
    /* Where the C library reads all of it too, both must have the same number in mind. */
    char *end;
    const double rounded = strtod(text, &end);
    insist(*end != '\0' || rounded == (double)number);
}

static void check_bar(const struct bar *bar)
{
    insist(bar->rows >= 1 && bar->rows <= BAR_MAX_ROWS);
    for (int row = 0; row < BAR_MAX_ROWS; row++) {
        insist(bar->length[row] >= 0 && (row < bar->rows || bar->length[row] == 0));
        insist(row == 0 || bar->length[row] <= bar->length[row - 1]);
    }
}

static void check_position(const char *text, enum bare_numbers bare)
{
    struct reading reading;
    struct bar bar;
    struct position at;
    struct cause cause = {""};
    const bool is_bar = notation_read_bar(text, bare, &bar, NULL) == STATUS_OK;
    if (is_bar)
        check_bar(&bar);
    const bool fits = is_bar && bar_to_position(&bar, &at);
    if (notation_read_position(text, bare, &reading, &cause) != STATUS_OK) {
        insist(!fits && is_printable_line(cause.text));
        return;
    }
    insist(fits && position_equal(at, reading.at) && is_within_limits(at));

    struct reading again;
    if (reading.could_be_rows)
        insist(notation_read_position(text, BARE_ROWS, &again, NULL) == STATUS_OK &&
               !position_equal(again.at, at));
    const struct position_text written = notation_position(at);
    insist(notation_read_position(written.text, BARE_IJK, &again, NULL) == STATUS_OK &&
           position_equal(again.at, at));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    insist(text);
    check_number(text);
    check_position(text, BARE_IJK);
    check_position(text, BARE_ROWS);
    free(text);
    return 0;
}
