#include "term/input/sequence.h"

#include <string.h>

enum { BELL = 007, OLD_MOUSE_LENGTH = 6, KEY_MAX_SEMICOLONS = 2, RXVT_MAX_FINAL = 4 };

static const struct sequence unfinished = {SEQUENCE_UNFINISHED, 0};
static const struct sequence escape_key = {SEQUENCE_KEY, 1};

static bool is_among(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

static bool is_within(char byte, unsigned low, unsigned high)
{
    return (unsigned char)byte >= low && (unsigned char)byte <= high;
}

static struct sequence key_of_length(size_t needed, size_t length)
{
    return length < needed ? unfinished : (struct sequence){SEQUENCE_KEY, needed};
}

static struct sequence scan_character(const char *bytes, size_t length)
{
    if (is_within(bytes[0], 0, 0x7F))
        return key_of_length(1, length);
    if (!is_within(bytes[0], 0xC2, 0xF4))
        return (struct sequence){SEQUENCE_BROKEN, 1};
    const unsigned char lead = (unsigned char)bytes[0];
    const size_t needed = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (size_t at = 1; at < needed && at < length; at++)
        if (!is_within(bytes[at], 0x80, 0xBF))
            return (struct sequence){SEQUENCE_BROKEN, at};
    return key_of_length(needed, length);
}

/* Keys have up to three plain numbers. libtermkey may crash on anything else. */
static bool is_key_control(const char *bytes, size_t final)
{
    const bool is_mouse = bytes[1] == '[' && bytes[2] == '<' && is_among(bytes[final], "Mm");
    int semicolons = 0;
    for (size_t at = is_mouse ? 3 : 2; at < final; at++) {
        if (!is_among(bytes[at], "0123456789;"))
            return false;
        semicolons += bytes[at] == ';';
    }
    /* The cursor is asked for on the second row, since on the first its report looks like F3. */
    const bool is_report = bytes[final] == 't' || (bytes[final] == 'R' && bytes[2] != '1');
    return semicolons <= KEY_MAX_SEMICOLONS && !(bytes[1] == '[' && is_report);
}

/* After CSI or SS3: parameters, and a final byte. */
static struct sequence scan_control(const char *bytes, size_t length)
{
    for (size_t at = 2; at < length; at++) {
        /* rxvt ends its shifted keys with a dollar, which is otherwise no final byte. */
        const bool rxvt_final = bytes[at] == '$' && at <= RXVT_MAX_FINAL && bytes[2] != '?';
        if (is_within(bytes[at], '@', '~') || rxvt_final)
            return (struct sequence){is_key_control(bytes, at) ? SEQUENCE_KEY : SEQUENCE_REPLY,
                                     at + 1};
        if (!is_within(bytes[at], ' ', '?'))
            return at == 2 ? escape_key : (struct sequence){SEQUENCE_BROKEN, at};
    }
    return unfinished;
}

/* After OSC, APC or DCS: text up to ST or BEL. Any other control cuts it short. */
static struct sequence scan_string(const char *bytes, size_t length)
{
    for (size_t at = 2; at < length; at++) {
        if (bytes[at] == BELL)
            return (struct sequence){SEQUENCE_REPLY, at + 1};
        if (bytes[at] == ESCAPE && at + 1 == length)
            return unfinished;
        if (bytes[at] == ESCAPE && bytes[at + 1] == '\\')
            return (struct sequence){SEQUENCE_REPLY, at + 2};
        if (is_within(bytes[at], 0, ' ' - 1))
            return (struct sequence){SEQUENCE_BROKEN, at};
    }
    return unfinished;
}

static struct sequence scan_escape(const char *bytes, size_t length)
{
    if (length > 1 && !is_among(bytes[1], "[O]_P"))
        return escape_key;
    if (length < 3)
        return unfinished;
    if (bytes[1] == '[' && bytes[2] == 'M')
        return key_of_length(OLD_MOUSE_LENGTH, length);
    if (bytes[1] == '[' && bytes[2] == '[') /* F1 to F5 on the Linux console */
        return key_of_length(4, length);
    if (is_among(bytes[1], "[O"))
        return scan_control(bytes, length);
    return sequence_is_common(bytes) ? scan_string(bytes, length) : escape_key;
}

struct sequence sequence_scan(const char *bytes, size_t length)
{
    if (bytes[0] != ESCAPE)
        return scan_character(bytes, length);
    if (length < SEQUENCE_MAX_LENGTH)
        return scan_escape(bytes, length);
    const struct sequence found = scan_escape(bytes, SEQUENCE_MAX_LENGTH);
    if (found.kind == SEQUENCE_UNFINISHED)
        return (struct sequence){SEQUENCE_BROKEN, SEQUENCE_MAX_LENGTH};
    return found;
}

bool sequence_is_common(const char *bytes)
{
    switch (bytes[1]) {
    case '[':
        return is_among(bytes[2], "0123456789<?>ABCDFHMZ");
    case 'O':
        return is_among(bytes[2], "ABCDFHMPQRS");
    case ']':
        return is_among(bytes[2], "0123456789");
    case '_':
        return bytes[2] == 'G';
    case 'P':
        return is_among(bytes[2], "01>!");
    default:
        return false;
    }
}
