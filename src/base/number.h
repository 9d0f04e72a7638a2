/* Reading numbers exactly, never through floating point. */
#ifndef CHOMP3_BASE_NUMBER_H
#define CHOMP3_BASE_NUMBER_H

#include <stdint.h>

#include "base/span.h"
#include "base/status.h"

#define NUMBER_MAX INT64_C(1000000000000000000)

/* A whole number from 0 to NUMBER_MAX that stands alone: 100000, 100_000, 1e5 or 100,000.
 * It refuses 1.000, which to much of the world is a thousand. */
enum status number_parse(const char *text, int64_t *number, struct cause *cause);
enum status number_parse_span(struct span text, int64_t *number, struct cause *cause);

/* The same in a list such as programs write, where a point is a decimal point: 1.000 is 1. */
enum status number_parse_listed(struct span text, int64_t *number, struct cause *cause);

/* Refuses a number that is whole whether `mark` divides its thousands or starts its decimals. */
enum status number_check_mark(struct span text, char mark, struct cause *cause);

/* The numbers from `first` to just before `end`. {0} has none. */
struct number_range {
    int64_t first, end;
};

static inline bool number_range_is_empty(struct number_range range)
{
    return range.first >= range.end;
}

static inline bool number_range_has(struct number_range range, int64_t number)
{
    return number >= range.first && number < range.end;
}

/* "5..9", with both ends included, or one number. */
enum status number_parse_range(struct span text, struct number_range *range, struct cause *cause);

/* A size in bytes: 512M, 4G, 1.5G. */
enum status number_parse_size(const char *text, uint64_t *bytes, struct cause *cause);

#endif
