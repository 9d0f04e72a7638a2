#include "term/common/sgr.h"

#include <string.h>

enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_REVERSE = 7,
    SGR_FOREGROUND = 30,
    SGR_BACKGROUND = 40,
    /* What is added to either of those. */
    SGR_INDEXED = 8,
    SGR_DEFAULT = 9,
    SGR_BRIGHT = 60,
};

enum { BASIC_COLOURS = 8, MAX_SEQUENCE = 40 };

/* Terminfo puts this choice of character set into every reset. */
#define ASCII_SET "\033(B"

/* printf would take most of a frame's time. */
static char *put_number(char *at, int number)
{
    if (number >= 100)
        *at++ = (char)('0' + number / 100);
    if (number >= 10)
        *at++ = (char)('0' + number / 10 % 10);
    *at++ = (char)('0' + number % 10);
    *at++ = ';';
    return at;
}

static char *put_colour(char *at, int ground, int colour)
{
    if (colour < BASIC_COLOURS)
        return put_number(at, ground + (colour == COLOUR_DEFAULT ? SGR_DEFAULT : colour));
    return put_number(put_number(put_number(at, ground + SGR_INDEXED), 5), colour);
}

void sgr_change(const struct style *from, struct style to, struct buffer *out)
{
    if (from && style_equal(*from, to))
        return;
    char text[MAX_SEQUENCE] = "\033[", *at = text + 2;
    if (!from || from->bold > to.bold || from->reverse > to.reverse) {
        at = put_number(at, SGR_RESET);
        from = &plain_style;
    }
    if (to.bold > from->bold)
        at = put_number(at, SGR_BOLD);
    if (to.reverse > from->reverse)
        at = put_number(at, SGR_REVERSE);
    if (to.foreground != from->foreground)
        at = put_colour(at, SGR_FOREGROUND, to.foreground);
    if (to.background != from->background)
        at = put_colour(at, SGR_BACKGROUND, to.background);
    at[-1] = 'm';
    buffer_append(out, text, (size_t)(at - text));
}

/* Moves past the number and the byte after it, but not past the final "m". */
static int take_number(const char **text)
{
    int number = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        number = number * 10 + (**text - '0');
    *text += **text != 'm';
    return number;
}

static void apply_colour(int offset, const char **text, int16_t *colour)
{
    if (offset == SGR_INDEXED) {
        take_number(text);
        *colour = (int16_t)take_number(text);
    } else if (offset == SGR_DEFAULT) {
        *colour = COLOUR_DEFAULT;
    } else {
        *colour = (int16_t)(offset < SGR_BRIGHT ? offset : offset - SGR_BRIGHT + BASIC_COLOURS);
    }
}

static void apply(const char *parameters, struct style *style)
{
    do {
        const int code = take_number(&parameters);
        const int ground = code % SGR_BRIGHT / 10 * 10;
        if (code == SGR_RESET)
            *style = plain_style;
        else if (code == SGR_BOLD)
            style->bold = true;
        else if (code == SGR_REVERSE)
            style->reverse = true;
        else if (ground == SGR_FOREGROUND)
            apply_colour(code - ground, &parameters, &style->foreground);
        else if (ground == SGR_BACKGROUND)
            apply_colour(code - ground, &parameters, &style->background);
    } while (*parameters != 'm');
}

/* Of an escape sequence, a control or blank, or a run of glyphs. */
static size_t token_length(const char *text)
{
    size_t length = 1;
    if (text[0] == '\033') {
        const bool is_csi = text[1] == '[';
        for (length += is_csi; text[length] != '\0' && text[length] < (is_csi ? '@' : '0');)
            length++;
        return length + (text[length] != '\0');
    }
    while ((unsigned char)text[0] > ' ' && (unsigned char)text[length] > ' ')
        length++;
    return length;
}

static bool only_moves_cursor(const char *token, size_t length)
{
    const bool is_csi = token[0] == '\033' && token[1] == '[';
    return token[0] == '\r' || (is_csi && strchr("ABCDGHd", token[length - 1]));
}

void sgr_shorten(const struct buffer *in, struct buffer *out)
{
    struct style wanted = plain_style, current = plain_style;
    bool known = false, in_ascii_set = false;
    for (size_t at = 0, length; at < in->length; at += length) {
        const char *token = in->bytes + at;
        length = token_length(token);
        if (token[0] == '\033' && token[1] == '[' && token[length - 1] == 'm') {
            apply(token + 2, &wanted);
            continue;
        }
        if (length == strlen(ASCII_SET) && memcmp(token, ASCII_SET, length) == 0) {
            buffer_append(out, token, in_ascii_set ? 0 : length);
            in_ascii_set = true;
            continue;
        }
        /* Blanks, erasing and scrolling show the background alone. */
        const bool shows = !known || (unsigned char)token[0] > ' ' || wanted.reverse ||
                           current.reverse || wanted.background != current.background;
        if (shows && !only_moves_cursor(token, length)) {
            sgr_change(known ? &current : NULL, wanted, out);
            current = wanted;
            known = true;
        }
        buffer_append(out, token, length);
    }
    if (known)
        sgr_change(&current, wanted, out);
}
