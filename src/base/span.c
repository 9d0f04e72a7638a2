#include "base/span.h"

#include <stdint.h>

#include "base/text.h"

bool span_skip(struct span *span, const char *prefix)
{
    const char *at = span->start;
    for (; *prefix; prefix++, at++)
        if (at == span->end || ascii_lower(*at) != *prefix)
            return false;
    span->start = at;
    return true;
}

bool span_is(struct span span, const char *word)
{
    return span_skip(&span, word) && span_is_empty(span);
}

bool span_same(struct span a, struct span b)
{
    if (span_length(a) != span_length(b))
        return false;
    for (; !span_is_empty(a); a.start++, b.start++)
        if (ascii_lower(*a.start) != ascii_lower(*b.start))
            return false;
    return true;
}

bool span_is_any(struct span span, const char *words)
{
    while (*words && !span_is_empty(span)) {
        const char *at = span.start;
        for (; at<span.end && * words> ' ' && ascii_lower(*at) == *words; at++)
            words++;
        if (at == span.end && *words <= ' ')
            return true;
        while (*words && *words++ != ' ')
            continue;
    }
    return false;
}

const char *span_find_any(struct span span, const char *bytes)
{
    while (!span_is_empty(span) && !ascii_is_any(*span.start, bytes))
        span.start++;
    return span.start;
}

struct span span_take_any(struct span *span, const char *bytes)
{
    const char *start = span->start;
    while (span_starts_with_any(*span, bytes))
        span->start++;
    return (struct span){start, span->start};
}

struct span span_take_name(struct span *span)
{
    const char *start = span->start;
    while (!span_is_empty(*span) &&
           (ascii_is_letter(*span->start) || ascii_is_any(*span->start, DIGITS "_")))
        span->start++;
    return (struct span){start, span->start};
}

bool span_strip_pair(struct span *span, const char *pairs)
{
    for (; *pairs && span_length(*span) >= 2; pairs += 2) {
        if (*span->start == pairs[0] && span->end[-1] == pairs[1]) {
            *span = (struct span){span->start + 1, span->end - 1};
            return true;
        }
    }
    return false;
}

static bool is_blank(uint32_t character)
{
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    const bool no_break = character == 0xA0 || character == 0x202F || character == 0xFEFF;
    return no_break || (character >= 0x2000 && character <= 0x200B) || character == 0x3000;
}

/* The size of the blank that starts at `at`, or 0. */
static size_t blank_size(const char *at, const char *end)
{
    uint32_t character = (uint8_t)*at;
    const size_t size = character < 0x80 ? 1 : utf8_decode(at, (size_t)(end - at), &character);
    return is_blank(character) ? size : 0;
}

/* The size of the blank that ends the span, or 0. */
static size_t last_blank_size(struct span span)
{
    const char *last = span.end - 1;
    while (last > span.start && utf8_is_continuation(*last))
        last--;
    const size_t size = blank_size(last, span.end);
    return last + size == span.end ? size : 0;
}

struct span span_trim(struct span span)
{
    /* Most text has nothing to take off. */
    if (span_is_empty(span) || ((signed char)*span.start > ' ' && (signed char)span.end[-1] > ' '))
        return span;
    for (size_t size = 1; size > 0 && !span_is_empty(span); span.start += size)
        size = blank_size(span.start, span.end);
    for (size_t size = 1; size > 0 && !span_is_empty(span); span.end -= size)
        size = last_blank_size(span);
    return span;
}

struct span span_take_word(struct span *span)
{
    struct span word = {span->start, span->start};
    while (word.end < span->end && blank_size(word.end, span->end) == 0)
        word.end++;
    *span = span_trim((struct span){word.end, span->end});
    return word;
}

struct excerpt span_excerpt(struct span span)
{
    struct excerpt excerpt;
    text_escape(excerpt.text, sizeof excerpt.text, span.start, span_length(span));
    return excerpt;
}
