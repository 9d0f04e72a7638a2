#include "cli/options/arguments.h"

#include "base/buffer.h"
#include "cli/options/suggestion.h"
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

static bool find_command(const char *word, enum command *found)
{
    for (enum command command = COMMAND_EXPLORE + 1; command < COMMAND_COUNT; command++) {
        if (strcmp(word, command_info(command)->name) == 0) {
            *found = command;
            return true;
        }
    }
    return false;
}

static bool is_position(const char *word)
{
    struct bar bar;
    return notation_read_bar(word, BARE_IJK, &bar, NULL) == STATUS_OK;
}

/* As the shell does to --at 5 3 2. */
static bool is_split_position(const struct option_info *info, const char *value,
                              const struct word_list *rest)
{
    enum command command;
    return strcmp(info->value, "POSITION") == 0 && !is_position(value) && rest->next < rest->end &&
           !is_option(*rest->next) && !find_command(*rest->next, &command);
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
        if (is_split_position(info, value, words))
            return failure(cause, STATUS_INVALID,
                           "--%s takes one word, but '%s' follows; quote the position, as in "
                           "--%s '5 3 2'",
                           info->name, span_excerpt(span_of(*words->next)).text, info->name);
    }
    if (option == OPTION_DECLARE_P || option == OPTION_DECLARE_N) {
        if (arguments->declaration_count == GAME_MAX_DECLARATIONS)
            return failure(cause, STATUS_LIMIT, "at most %d positions can be declared",
                           GAME_MAX_DECLARATIONS);
        arguments->declarations[arguments->declaration_count++] =
            (struct declaration_text){value, option == OPTION_DECLARE_P};
    } else if (arguments->options[option]) {
        return failure(cause, STATUS_INVALID, "--%s is given twice", info->name);
    }
    arguments->options[option] = value;
    return STATUS_OK;
}

static enum status read_command(const char *word, enum command *found, struct cause *cause)
{
    if (find_command(word, found))
        return STATUS_OK;
    struct suggestion suggestion = {.typed = span_of(word)};
    for (enum command command = COMMAND_EXPLORE + 1; command < COMMAND_COUNT; command++)
        suggestion_offer(&suggestion, command_info(command)->name);
    const struct excerpt typed = span_excerpt(span_of(word));
    if (suggestion.best)
        return failure(cause, STATUS_INVALID, "unknown command '%s'; did you mean '%s'?",
                       typed.text, suggestion.best);
    if (is_position(word))
        return failure(cause, STATUS_INVALID,
                       "'%s' is a position, not a command; put query, play or --at before it",
                       typed.text);
    return failure(cause, STATUS_INVALID, "unknown command '%s'; see 'chomp3 --help'", typed.text);
}

static const char *title(enum command command)
{
    return command == COMMAND_EXPLORE ? "the explorer" : command_info(command)->name;
}

static bool takes_level_or_k(enum option option)
{
    const char *value = option_info(option)->value;
    return strcmp(value, "N") == 0 || strcmp(value, "K") == 0;
}

/* The name of the option that the command's synopsis starts with, if that is absent; or NULL. */
static const char *missing_option(const struct arguments *arguments)
{
    struct span synopsis = span_of(command_info(arguments->command)->operands);
    if (!span_skip(&synopsis, "--"))
        return NULL;
    const struct span name = span_take_word(&synopsis);
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (spells(name, option_info(option)->name) && !arguments->options[option])
            return option_info(option)->name;
    return NULL;
}

static enum status misplaced_option(const struct arguments *arguments, enum option option,
                                    struct cause *cause)
{
    const enum command command = arguments->command;
    const char *meant = takes_level_or_k(option) ? missing_option(arguments) : NULL;
    if (meant)
        return failure(cause, STATUS_INVALID, "--%s does not apply to %s; did you mean --%s?",
                       option_info(option)->name, title(command), meant);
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
            return misplaced_option(arguments, option, cause);
    const struct command_info *info = command_info(arguments->command);
    if (arguments->operand_count > 0 && !command_takes_operands(arguments->command))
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
