/* A stretch of someone else's text. It need not end in a NUL. */
#ifndef CHOMP3_BASE_SPAN_H
#define CHOMP3_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/buffer.h"

struct span {
    const char *start, *end;
};

#define DIGITS "0123456789"
#define OPENERS "([{"
#define CLOSERS ")]}"

static inline bool ascii_is_any(char byte, const char *bytes)
{
    for (; *bytes; bytes++)
        if (*bytes == byte)
            return true;
    return false;
}

static inline struct span span_of(const char *text)
{
    return (struct span){text, text + strlen(text)};
}

static inline struct span span_of_buffer(const struct buffer *buffer)
{
    return (struct span){buffer_text(buffer), buffer_text(buffer) + buffer->length};
}

static inline size_t span_length(struct span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(struct span span)
{
    return span.start == span.end;
}

/* The first `byte`, or the end. */
static inline const char *span_find(struct span span, char byte)
{
    const char *found = memchr(span.start, byte, span_length(span));
    return found ? found : span.end;
}

static inline bool span_has(struct span span, char byte)
{
    return span_find(span, byte) != span.end;
}

static inline bool span_starts_with_any(struct span span, const char *bytes)
{
    return !span_is_empty(span) && ascii_is_any(*span.start, bytes);
}

static inline bool span_ends_with_any(struct span span, const char *bytes)
{
    return !span_is_empty(span) && ascii_is_any(span.end[-1], bytes);
}

/* Takes what stands before the first `separator`, and drops that too. */
static inline struct span span_take_until(struct span *span, char separator)
{
    const struct span taken = {span->start, span_find(*span, separator)};
    span->start = taken.end + (taken.end < span->end);
    return taken;
}

/* Unlike <ctype.h>, these three ignore the locale. */
static inline bool ascii_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline char ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static inline bool ascii_is_letter(char byte)
{
    return ascii_lower(byte) >= 'a' && ascii_lower(byte) <= 'z';
}

/* Drops `prefix`, which is in lower case, if the span starts with it in any case. */
bool span_skip(struct span *span, const char *prefix);

/* Whether the span is this lower-case word, in any case. */
bool span_is(struct span span, const char *word);

/* The same for a list of words with a space between them. */
bool span_is_any(struct span span, const char *words);

/* Whether they are the same but for case. */
bool span_same(struct span a, struct span b);

/* The first of any of these bytes, or the end. */
const char *span_find_any(struct span span, const char *bytes);

static inline bool span_has_any(struct span span, const char *bytes)
{
    return span_find_any(span, bytes) != span.end;
}

/* Takes the run of these bytes that the span starts with. */
struct span span_take_any(struct span *span, const char *bytes);

/* Takes the run of letters, digits and underscores that it starts with. */
struct span span_take_name(struct span *span);

/* Drops the first byte and the last, if they are one of `pairs`, such as "()[]". */
bool span_strip_pair(struct span *span, const char *pairs);

/* Blanks are ASCII white space, and the other spaces that come with pasted text. */
struct span span_trim(struct span span);

/* Takes what stands before the first blank, and trims the rest. */
struct span span_take_word(struct span *span);

/* Returned by value, so that `span_excerpt(span).text` can be an argument of printf. */
struct excerpt {
    char text[64];
};

/* Safe to print, and short enough to leave room for the rest of a message. */
struct excerpt span_excerpt(struct span span);

#endif
