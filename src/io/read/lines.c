#include "io/read/lines.h"

bool lines_next(struct lines *lines, struct span *text, bool at_end, struct line *line)
{
    if (lines->handed_out)
        buffer_clear(&lines->current);
    if (lines->after_cr && !span_is_empty(*text)) {
        span_skip(text, "\n");
        lines->after_cr = false;
    }

    const char *end = text->start;
    while (end < text->end && *end != '\n' && *end != '\r')
        end++;
    const size_t length = (size_t)(end - text->start);
    const size_t room = LINE_MAX_BYTES + 1 - lines->current.length;
    buffer_append(&lines->current, text->start, length < room ? length : room);

    const bool ends_here = end < text->end;
    text->start = end + ends_here;
    if (ends_here)
        lines->after_cr = *end == '\r';
    lines->handed_out = !lines->current.failed && (ends_here || (at_end && lines->current.length));
    if (lines->handed_out)
        *line = (struct line){++lines->count, span_of_buffer(&lines->current)};
    return lines->handed_out;
}
