#include "io/read/furniture.h"

#include "game/prose.h"

struct span furniture_unmark(struct span line, struct buffer *room)
{
    room->length = 0;
    prose_unmark(line, room);
    return room->failed ? span_of("") : span_of_buffer(room);
}

/* R's [1], [1,] or [,1] */
static bool skip_subscript(struct span *text)
{
    struct span rest = *text;
    if (!span_skip(&rest, "[") || span_is_empty(span_take_any(&rest, DIGITS ",")) ||
        !span_skip(&rest, "]"))
        return false;
    struct span inside = {text->start + 1, rest.start - 1};
    if (!span_skip(&inside, ",") && span_ends_with_any(inside, ","))
        inside.end--;
    *text = span_has(inside, ',') ? *text : rest;
    return !span_has(inside, ',');
}

static bool is_decoration(struct span word)
{
    struct span rest = word;
    return span_is_any(word, "i32 i64 u32 u64 f64 int32 int64 str varchar") ||
           (span_strip_pair(&rest, "<>") && !span_has_any(rest, DIGITS)) ||
           (span_skip(&rest, "[,") && skip_subscript(&word) && span_is_empty(word));
}

static bool is_furniture(struct span text)
{
    /* The lines below a frame of pandas. */
    struct span rest = text;
    if (span_skip(&rest, "name: "))
        while (span_has(rest, ','))
            span_take_until(&rest, ',');
    span_take_any(&rest, "[ " DIGITS);
    if (span_skip(&rest, "rows x ") || span_skip(&rest, "dtype: "))
        return span_ends_with_any(rest, "]") || !span_has(rest, ' ');
    if (span_is(text, "continued on next page"))
        return true;

    static const char rules[] = "-=+|&: \t";
    const bool is_long = span_length(text) > 2;
    for (span_take_any(&text, rules); !span_is_empty(text); span_take_any(&text, rules))
        if (!is_decoration(span_take_word(&text)))
            return false;
    return is_long;
}

bool furniture_could_head_part(struct span line)
{
    return span_strip_pair(&line, "[]") && skip_subscript(&line) && span_is_empty(line);
}

struct span furniture_strip(struct span line)
{
    struct span text = span_trim(line);
    if (span_is_empty(text) || is_furniture(text))
        return (struct span){text.end, text.end};
    if (span_skip(&text, "|")) {
        text.end -= span_ends_with_any(text, "|");
        return text;
    }
    struct span rest = text;
    if (span_skip(&rest, "out") && skip_subscript(&rest) &&
        !span_is_empty(span_take_any(&rest, "=:")))
        return rest;
    rest = text;
    if (skip_subscript(&rest) && span_skip(&rest, " ") &&
        span_starts_with_any(span_trim(rest), DIGITS "\""))
        return span_trim(rest);
    rest = text;
    const bool has_number = !span_is_empty(span_take_any(&rest, DIGITS));
    span_take_any(&rest, has_number ? ".):" : "-+");
    const bool is_label = rest.start > text.start && span_starts_with_any(rest, " \t");
    return is_label && span_starts_with_any(span_trim(rest), OPENERS) ? rest : line;
}
