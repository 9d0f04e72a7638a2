#include "base/format.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

struct short_text format_count(int64_t count)
{
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRId64, count);
    const int first_digit = count < 0;
    struct short_text result = {{0}};
    char *out = result.text;
    for (int at = 0; at < length; at++) {
        if (at > first_digit && (length - at) % 3 == 0)
            *out++ = ',';
        *out++ = digits[at];
    }
    return result;
}

struct short_text format_size(uint64_t bytes)
{
    const char *unit = "KMGTPE";
    double amount = (double)bytes / 1024;
    for (; amount >= 1024; unit++)
        amount /= 1024;
    const double rounded = amount < 10 ? ceil(amount * 10) / 10 : ceil(amount);
    struct short_text result;
    snprintf(result.text, sizeof result.text, "%g%c", rounded, *unit);
    return result;
}

struct short_text format_duration(double seconds)
{
    struct short_text result;
    if (seconds < 100)
        snprintf(result.text, sizeof result.text, "%.0f s", ceil(seconds));
    else if (seconds < 100 * 60)
        snprintf(result.text, sizeof result.text, "%.0f min", seconds / 60);
    else
        snprintf(result.text, sizeof result.text, "%.1f h", seconds / 3600);
    return result;
}
