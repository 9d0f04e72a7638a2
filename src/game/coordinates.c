#include "game/coordinates.h"

#include <inttypes.h>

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

enum status coordinates_check_rows(const int64_t *lengths, int count, struct cause *cause)
{
    for (int row = 1; row < count; row++)
        if (lengths[row] > lengths[row - 1])
            return failure(cause, STATUS_INVALID,
                           "row lengths must not rise, but %" PRId64 " is followed by %" PRId64,
                           lengths[row - 1], lengths[row]);
    return STATUS_OK;
}

enum status coordinates_position(enum naming naming, const int64_t values[COORDINATE_COUNT],
                                 struct position *at, struct cause *cause)
{
    if (naming == NAMING_PQR) {
        *at = position_of_rows(values[0], values[1], values[2]);
        return coordinates_check_rows(values, COORDINATE_COUNT, cause);
    }
    *at = naming == NAMING_IJK ? (struct position){values[0], values[1], values[2]}
                               : (struct position){values[2], values[1], values[0]};
    return STATUS_OK;
}
