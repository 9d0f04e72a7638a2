#include "io/read/lines.h"

bool lines_next(struct lines *lines, struct span *text, bool at_end, struct line *line)
{
    if (lines->handed_out)
        buffer_clear(&lines->current);
    if (lines->after_cr && !span_is_empty(*text)) {
        span_skip(text, "\n");
        lines->after_cr = false;
    }

    const size_t room = LINE_MAX_BYTES + 1 - lines->current.length;
    const char *limit = span_length(*text) < room ? text->end : text->start + room;
    const char *end = text->start;
    while (end < limit && *end != '\n' && *end != '\r')
        end++;
    buffer_append(&lines->current, text->start, (size_t)(end - text->start));

    const bool ends_here = end<limit, is_full = lines->current.length> LINE_MAX_BYTES;
    const bool is_last = at_end && (lines->current.length > 0 || lines->goes_on);
    text->start = end + ends_here;
    lines->after_cr |= ends_here && *end == '\r';
    lines->handed_out = !lines->current.failed && (ends_here || is_full || is_last);
    if (lines->handed_out) {
        lines->count += !lines->goes_on;
        *line =
            (struct line){lines->count, span_of_buffer(&lines->current), is_full, lines->goes_on};
        lines->goes_on = is_full;
    }
    return lines->handed_out;
}
