#include "base/format.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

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

struct short_text format_brief(int64_t number)
{
    enum { LEAST_EXPONENT = 6, LEAST_SAVING = 4 };
    struct short_text best;
    int to_beat = snprintf(best.text, sizeof best.text, "%" PRId64, number) - LEAST_SAVING + 1;
    int64_t unit = 1;
    for (int exponent = 1; unit <= number / 10; exponent++) {
        unit *= 10;
        const int64_t over = number % unit;
        const int64_t rest = over > unit / 2 ? over - unit : over;
        int64_t leading = number / unit + (rest < 0);
        int zeros = exponent;
        for (; leading % 10 == 0; leading /= 10)
            zeros++;
        char text[64];
        int length = snprintf(text, sizeof text, "%" PRId64 "e%d", leading, zeros);
        if (rest != 0)
            length += snprintf(text + length, sizeof text - (size_t)length, "%+" PRId64, rest);
        if (exponent > LEAST_EXPONENT && length < to_beat) {
            memcpy(best.text, text, (size_t)length + 1);
            to_beat = length;
        }
    }
    return best;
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
