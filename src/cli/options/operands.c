#include "cli/options/operands.h"

#include "base/span.h"

/* A piece has at most one number, or else one name with its value. */
static bool is_piece(const char *word)
{
    static const char digits[] = "0123456789";
    const char *equals = strchr(word, '=');
    if (equals && !span_skip(&(struct span){word, equals}, "rows"))
        return !strchr(equals + 1, '=');
    const char *number = word + strcspn(word, digits);
    return !strpbrk(number + strspn(number, "0123456789_.eE+"), digits);
}

static bool opens_position(const char *word)
{
    struct span text = span_of(word);
    return span_skip(&text, "rows") || span_skip(&text, "(") || span_skip(&text, "[");
}

/* Where the operands end that the shell has made of a list, or else `first`. */
static int end_of_list(const struct arguments *arguments, int first)
{
    int depth = 0;
    for (int next = first; next < arguments->operand_count; next++) {
        for (const char *at = arguments->operands[next]; *at; at++)
            depth += ascii_is_any(*at, OPENERS) - ascii_is_any(*at, CLOSERS);
        if (depth <= 0)
            return next > first ? next + 1 : first;
    }
    return first;
}

int operands_join(const struct arguments *arguments, int first, struct buffer *text)
{
    char *const *words = arguments->operands;
    const int list_end = end_of_list(arguments, first);
    buffer_clear(text);
    buffer_printf(text, "%s", words[first]);
    int next = first + 1;
    for (; next < list_end || (next < arguments->operand_count && is_piece(words[first]) &&
                               is_piece(words[next]) && !opens_position(words[next]));
         next++)
        buffer_printf(text, " %s", words[next]);
    return next;
}

enum status operands_read_bar(const struct arguments *arguments, enum bare_numbers bare,
                              struct bar *bar, struct cause *cause)
{
    const char *command = command_info(arguments->command)->name;
    if (arguments->operand_count == 0)
        return failure(cause, STATUS_INVALID, "%s needs a position, such as " POSITION_EXAMPLES,
                       command);
    struct buffer text = {0};
    const int next = operands_join(arguments, 0, &text);
    struct cause why;
    enum status status = notation_read_bar(buffer_text(&text), bare, bar, &why);
    if (text.failed)
        status = failure_no_memory(cause);
    else if (next < arguments->operand_count)
        status = failure(cause, STATUS_INVALID, "%s takes one position, but '%s' follows it",
                         command, span_excerpt(span_of(arguments->operands[next])).text);
    else if (status != STATUS_OK)
        cause_set(cause, "'%s': %s", span_excerpt(span_of_buffer(&text)).text, why.text);
    buffer_free(&text);
    return status;
}
