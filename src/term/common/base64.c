#include "term/common/base64.h"

#include <stdint.h>

void base64_append(struct buffer *out, const char *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t start = 0; start < length; start += 3) {
        const size_t count = length - start < 3 ? length - start : 3;
        uint32_t bits = 0;
        for (size_t at = 0; at < count; at++)
            bits |= (uint32_t)(unsigned char)bytes[start + at] << (16 - 8 * at);
        char group[] = "====";
        for (size_t at = 0; at <= count; at++)
            group[at] = digits[bits >> (18 - 6 * at) & 63];
        buffer_append(out, group, 4);
    }
}
