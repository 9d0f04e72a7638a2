/* What the libFuzzer targets share. */
#ifndef CHOMP3_TESTS_FUZZ_FUZZ_H
#define CHOMP3_TESTS_FUZZ_FUZZ_H

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "game/position.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert(), it cannot be compiled away. */
#define insist(condition) ((condition) ? (void)0 : abort())

static inline bool is_printable_line(const char *text)
{
    uint32_t character = 0;
    for (size_t at = 0, length = strlen(text); at < length;) {
        at += utf8_decode(text + at, length - at, &character);
        if (!text_is_printable(character))
            return false;
    }
    return character != 0;
}

static inline bool is_within_limits(struct position at)
{
    return at.i >= 0 && at.j >= 0 && at.k >= 0 && at.i <= NUMBER_MAX && at.j <= NUMBER_MAX &&
           at.k <= NUMBER_MAX;
}

#endif
