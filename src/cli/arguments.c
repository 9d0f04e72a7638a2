#include "cli/arguments.h"

#include "base/buffer.h"
#include "cli/suggestion.h"
#include "game/notation.h"

struct word_list {
    char **next, **end;
};

static bool spells(struct span text, const char *word)
{
    return span_length(text) == strlen(word) && strncmp(text.start, word, strlen(word)) == 0;
}

/* "-1,2,3" is an operand, which will be refused for what it is. */
static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !ascii_is_digit(word[1]);
}

static enum status unknown_option(const char *word, struct cause *cause)
{
    const struct span typed = {word, word + strcspn(word, "=")};
    struct suggestion suggestion = {.typed = {word + strspn(word, "-"), typed.end}};
    for (enum option option = 0; option < OPTION_COUNT; option++)
        suggestion_offer(&suggestion, option_info(option)->name);
    if (suggestion.best)
        return failure(cause, STATUS_INVALID, "unknown option '%s'; did you mean --%s?",
                       span_excerpt(typed).text, suggestion.best);
    return failure(cause, STATUS_INVALID, "unknown option '%s'; see 'chomp3 --help'",
                   span_excerpt(typed).text);
}

/* `attached` is the value in --name=value or -xvalue, or else NULL. */
static bool find_option(const char *word, enum option *option, const char **attached)
{
    const bool is_long = word[1] == '-';
    const struct span name = is_long ? (struct span){word + 2, word + strcspn(word, "=")}
                                     : (struct span){word + 1, word + 2};
    *attached = *name.end == '\0' ? NULL : name.end + is_long;
    for (*option = 0; *option < OPTION_COUNT; ++*option)
        if (spells(name, is_long ? option_info(*option)->name : option_info(*option)->letter))
            return true;
    return false;
}

static enum status read_option(const char *word, struct word_list *words,
                               struct arguments *arguments, struct cause *cause)
{
    enum option option;
    const char *value;
    if (!find_option(word, &option, &value))
        return unknown_option(word, cause);
    const struct option_info *info = option_info(option);
    if (*info->value == '\0') {
        if (value)
            return failure(cause, STATUS_INVALID, "--%s takes no value", info->name);
        value = "";
    } else {
        if (!value && words->next < words->end && !is_option(*words->next))
            value = *words->next++;
        if (!value || *value == '\0')
            return failure(cause, STATUS_INVALID, "%s needs a value: --%s %s",
                           span_excerpt(span_of(word)).text, info->name, info->value);
    }
    if (arguments->options[option])
        return failure(cause, STATUS_INVALID, "--%s is given twice", info->name);
    arguments->options[option] = value;
    return STATUS_OK;
}

static enum status read_command(const char *word, enum command *found, struct cause *cause)
{
    struct suggestion suggestion = {.typed = span_of(word)};
    for (enum command command = COMMAND_EXPLORE + 1; command < COMMAND_COUNT; command++) {
        if (strcmp(word, command_info(command)->name) == 0) {
            *found = command;
            return STATUS_OK;
        }
        suggestion_offer(&suggestion, command_info(command)->name);
    }
    const struct excerpt typed = span_excerpt(span_of(word));
    struct reading reading;
    if (suggestion.best)
        return failure(cause, STATUS_INVALID, "unknown command '%s'; did you mean '%s'?",
                       typed.text, suggestion.best);
    if (notation_read_position(word, BARE_IJK, &reading, NULL) == STATUS_OK)
        return failure(cause, STATUS_INVALID,
                       "'%s' is a position, not a command; put query, play or --at before it",
                       typed.text);
    return failure(cause, STATUS_INVALID, "unknown command '%s'; see 'chomp3 --help'", typed.text);
}

static const char *title(enum command command)
{
    return command == COMMAND_EXPLORE ? "the explorer" : command_info(command)->name;
}

static enum status misplaced_option(enum command command, enum option option, struct cause *cause)
{
    struct buffer takers = {0};
    for (enum command taker = 0; taker < COMMAND_COUNT; taker++)
        if (command_takes(taker, option))
            buffer_printf(&takers, "%s%s", takers.length > 0 ? ", " : "", title(taker));
    cause_set(cause, "--%s does not apply to %s; it is for %s", option_info(option)->name,
              title(command), buffer_text(&takers));
    buffer_free(&takers);
    return STATUS_INVALID;
}

static enum status check_fit(const struct arguments *arguments, struct cause *cause)
{
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (arguments->options[option] && !command_takes(arguments->command, option))
            return misplaced_option(arguments->command, option, cause);
    const struct command_info *info = command_info(arguments->command);
    if (arguments->operand_count > 0 && !command_takes_positions(arguments->command))
        return failure(cause, STATUS_INVALID,
                       "%s takes only options, not '%s'; see 'chomp3 %s --help'", info->name,
                       span_excerpt(span_of(arguments->operands[0])).text, info->name);
    return STATUS_OK;
}

enum status arguments_read(char **words, int count, struct arguments *arguments,
                           struct cause *cause)
{
    *arguments = (struct arguments){.command = COMMAND_EXPLORE, .operands = words};
    struct word_list list = {words, words + count};
    bool options_ended = false;
    enum status first_fault = STATUS_OK;
    while (list.next < list.end) {
        char *word = *list.next++;
        struct cause *first_cause = first_fault == STATUS_OK ? cause : NULL;
        enum status status = STATUS_OK;
        if (!options_ended && strcmp(word, "--") == 0)
            options_ended = true;
        else if (!options_ended && is_option(word))
            status = read_option(word, &list, arguments, first_cause);
        else if (arguments->command == COMMAND_EXPLORE)
            status = read_command(word, &arguments->command, first_cause);
        else
            arguments->operands[arguments->operand_count++] = word;
        if (first_fault == STATUS_OK)
            first_fault = status;
    }
    return first_fault == STATUS_OK ? check_fit(arguments, cause) : first_fault;
}
