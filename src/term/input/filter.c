#include "term/input/filter.h"

#include <string.h>

#include "term/input/sequence.h"

enum { CTRL_C = 3 };

static const char paste_start[] = "\033[200~", paste_end[] = "\033[201~";
enum { BRACKET_LENGTH = sizeof paste_start - 1 };

static size_t held_length(const struct filter *filter)
{
    return filter->end - filter->start;
}

size_t filter_room(const struct filter *filter)
{
    return FILTER_CAPACITY - held_length(filter);
}

static bool is_all_ctrl_c(const char *bytes, size_t length)
{
    while (length > 0 && bytes[length - 1] == CTRL_C)
        length--;
    return length == 0;
}

void filter_push(struct filter *filter, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    /* Ctrl+C that comes by itself was typed, and gets the user out of a paste whose end is lost. */
    if (filter->pasting && is_all_ctrl_c(bytes, length)) {
        filter->pasting = false;
        filter->start = filter->end;
    }
    const size_t kept = held_length(filter);
    memmove(filter->held, filter->held + filter->start, kept);
    memcpy(filter->held + kept, bytes, length);
    filter->start = 0;
    filter->end = kept + length;
    filter->timed_out = false;
}

static bool end_paste(struct filter *filter, struct piece *piece)
{
    filter->pasting = false;
    filter->paste[filter->paste_length] = '\0';
    *piece = (struct piece){PIECE_PASTE, filter->paste, filter->paste_length};
    return true;
}

static bool next_paste(struct filter *filter, struct piece *piece)
{
    /* Until a time-out, the last bytes may be the start of the closing bracket. */
    for (; held_length(filter) >= (filter->timed_out ? 1 : BRACKET_LENGTH); filter->start++) {
        const char *next = filter->held + filter->start;
        if (filter->timed_out && is_all_ctrl_c(next, held_length(filter)))
            break;
        if (!filter->timed_out && memcmp(next, paste_end, BRACKET_LENGTH) == 0) {
            filter->start += BRACKET_LENGTH;
            return end_paste(filter, piece);
        }
        if (*next != '\0' && filter->paste_length < FILTER_MAX_PASTE)
            filter->paste[filter->paste_length++] = *next;
    }
    return filter->timed_out && end_paste(filter, piece);
}

/* What the held bytes start with, given that a time-out ends all waiting. */
static struct sequence next_sequence(const struct filter *filter)
{
    const char *bytes = filter->held + filter->start;
    const size_t length = held_length(filter);
    const struct sequence escape = {SEQUENCE_KEY, 1};
    const struct sequence found = sequence_scan(bytes, length);
    if (filter->late_escape && length > 2 && !sequence_is_common(bytes))
        return escape;
    if (found.kind != SEQUENCE_UNFINISHED || !filter->timed_out)
        return found;
    const bool typed = bytes[0] == ESCAPE && (length <= 2 || filter->late_escape);
    return typed ? escape : (struct sequence){SEQUENCE_BROKEN, length};
}

bool filter_next(struct filter *filter, struct piece *piece)
{
    while (!filter->pasting) {
        if (held_length(filter) == (filter->late_escape ? 1 : 0))
            return false;
        const char *bytes = filter->held + filter->start;
        const struct sequence found = next_sequence(filter);
        if (found.kind == SEQUENCE_UNFINISHED)
            return false;

        const bool is_escape = found.length == 1 && bytes[0] == ESCAPE;
        const bool repeated = is_escape && filter->late_escape;
        filter->late_escape = is_escape && held_length(filter) == 1;
        if (!filter->late_escape)
            filter->start += found.length;

        if (found.length == BRACKET_LENGTH && memcmp(bytes, paste_start, BRACKET_LENGTH) == 0) {
            filter->pasting = true;
            filter->paste_length = 0;
        } else if (found.kind != SEQUENCE_BROKEN && !repeated) {
            const bool is_key = found.kind == SEQUENCE_KEY && found.length <= FILTER_MAX_KEY;
            *piece = (struct piece){is_key ? PIECE_KEY : PIECE_REPLY, bytes, found.length};
            return true;
        }
    }
    return next_paste(filter, piece);
}

enum suspense filter_suspense(const struct filter *filter)
{
    const size_t length = held_length(filter);
    if (filter->pasting)
        return SUSPENSE_PASTE;
    if (length == (filter->late_escape ? 1 : 0))
        return SUSPENSE_NONE;
    const size_t key_length = filter->late_escape ? 2 : 1;
    const bool may_be_key = filter->held[filter->start] == ESCAPE && length == key_length;
    return may_be_key ? SUSPENSE_KEY : SUSPENSE_SEQUENCE;
}

void filter_time_out(struct filter *filter)
{
    filter->timed_out = true;
}
