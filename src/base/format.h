/* Numbers as people read them. */
#ifndef CHOMP3_BASE_FORMAT_H
#define CHOMP3_BASE_FORMAT_H

#include <stdint.h>

/* Returned by value, so that `format_count(n).text` can be an argument of printf. */
struct short_text {
    char text[32];
};

/* "10,296" */
struct short_text format_count(int64_t count);

/* Exact, for narrow places: plain digits, but "1e18" or "1e18+120" where that is much shorter. */
struct short_text format_brief(int64_t number);

/* "512M", "1.2G": rounded up, and in the form that --memory reads. */
struct short_text format_size(uint64_t bytes);

/* "8 s", "3 min", "2.5 h" */
struct short_text format_duration(double seconds);

#endif
