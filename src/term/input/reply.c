#include "term/input/reply.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/text.h"

enum { MAX_LENGTH = 255, MAX_PARAMETERS = 32 };
enum { ATTRIBUTE_SIXEL = 4, MODE_SYNCHRONIZED = 2026 };

/* Moves `text` past `prefix`, if it starts so. */
static bool skip(const char **text, const char *prefix)
{
    const bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    if (found)
        *text += strlen(prefix);
    return found;
}

/* Reads numbers between semicolons, and returns what follows them. */
static const char *read_parameters(const char *text, int parameters[MAX_PARAMETERS])
{
    for (int at = 0; *text == ';' || (*text >= '0' && *text <= '9'); text++) {
        if (*text == ';')
            at++;
        else if (at < MAX_PARAMETERS)
            parameters[at] = min_int(parameters[at] * 10 + (*text - '0'), REPLY_MAX_NUMBER);
    }
    return text;
}

static struct reply parse_private(const char *text)
{
    int number[MAX_PARAMETERS] = {0};
    const char *final = read_parameters(text, number);
    if (strcmp(final, "c") == 0) {
        struct reply reply = {.kind = REPLY_ATTRIBUTES};
        /* The first number is the model. */
        for (int at = 1; at < MAX_PARAMETERS; at++)
            reply.yes |= number[at] == ATTRIBUTE_SIXEL;
        return reply;
    }
    if (strcmp(final, "$y") == 0 && number[0] == MODE_SYNCHRONIZED)
        return (struct reply){REPLY_SYNCHRONIZED, .yes = number[1] == 1 || number[1] == 2};
    /* XTSMGRAPHICS gives the item, 0 for success, and the value. */
    if (strcmp(final, "S") == 0 && number[0] == 1 && number[1] == 0)
        return (struct reply){REPLY_SIXEL_COLOURS, .colours = number[2]};
    if (strcmp(final, "S") == 0 && number[0] == 2 && number[1] == 0)
        return (struct reply){REPLY_SIXEL_SIZE, .width = number[2], .height = number[3]};
    return (struct reply){0};
}

static struct reply parse_report(const char *text)
{
    int number[MAX_PARAMETERS] = {0};
    const char *final = read_parameters(text, number);
    if (strcmp(final, "R") == 0 && number[0] == 2 && number[1] > 0)
        return (struct reply){REPLY_CURSOR, .width = number[1] - 1};
    if (strcmp(final, "t") != 0 || (number[0] != 4 && number[0] != 6))
        return (struct reply){0};
    return (struct reply){number[0] == 4 ? REPLY_WINDOW_SIZE : REPLY_CELL_SIZE, .width = number[2],
                          .height = number[1]};
}

static struct reply parse_name(const char *text)
{
    struct reply reply = {.kind = REPLY_NAME};
    text_escape(reply.name, sizeof reply.name, text, strcspn(text, "\033\a"));
    return reply;
}

/* Red, green and blue, each of one to four hexadecimal digits and ended by a slash. */
static struct reply parse_background(const char *text)
{
    static const double luma_weights[] = {0.299, 0.587, 0.114};
    double luma = 0;
    for (size_t channel = 0; channel < COUNT_OF(luma_weights); channel++) {
        const size_t digits = strspn(text, "0123456789abcdefABCDEF");
        if (digits < 1 || digits > 4)
            return (struct reply){0};
        const double full = (double)((1U << 4 * digits) - 1);
        luma += luma_weights[channel] * (double)strtoul(text, NULL, 16) / full;
        text += digits;
        skip(&text, "/");
    }
    return (struct reply){REPLY_BACKGROUND, .yes = luma > 0.5};
}

struct reply reply_parse(const char *bytes, size_t length)
{
    char copy[MAX_LENGTH + 1] = "";
    if (length <= MAX_LENGTH)
        memcpy(copy, bytes, length);
    const char *text = copy;
    if (skip(&text, "\033[?"))
        return parse_private(text);
    if (skip(&text, "\033["))
        return parse_report(text);
    if (skip(&text, "\033P>|"))
        return parse_name(text);
    if (skip(&text, "\033]11;rgb:") || skip(&text, "\033]11;rgba:"))
        return parse_background(text);
    if (skip(&text, "\033_G"))
        return (struct reply){REPLY_KITTY, .yes = strstr(text, ";OK\033") != NULL};
    return (struct reply){0};
}
