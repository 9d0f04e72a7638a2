#include "cli/options/help.h"

#include "base/integer.h"
#include "base/span.h"
#include "io/write/extras.h"
#include "io/write/output.h"
#include "view/model/mode.h"

enum { LINE_WIDTH = 79, COMMAND_COLUMN = 14, OPTION_COLUMN = 27, EXAMPLE_COLUMN = 44 };

static const char about[] =
    "Three-row Chomp, solved exactly. A position is P if the player to move loses,\n"
    "and N if that player wins.\n";

static const char notations[] =
    "\nPositions:\n"
    "  5,3,2  or  5 3 2         i,j,k: the numbers of columns of height 1, 2 and 3\n"
    "  rows:10,5,2              the same position by its row lengths\n"
    "  i=5 j=3 k=2              by name; also p q r (row lengths) and x y z (k j i)\n"
    "  3x20  or  3 by 20        a full bar\n"
    "  4x7  or  rows:9,5,4,3    a bar of more rows\n"
    "  Numbers may be written 100000, 100_000 or 1e5, and go up to 1e18.\n";

static const char closing[] =
    "\n'chomp3 COMMAND --help' has the options of a command, and ? in the explorer has\n"
    "its keys. Exit status: 0, 2 for bad usage or input, 1 for any other failure.\n";

static const struct example {
    enum command command;
    const char *arguments, *purpose;
} examples[] = {
#define EXAMPLE(command, arguments, purpose) {COMMAND_##command, arguments, purpose},
#include "cli/options/examples.def"
#undef EXAMPLE
};

static int current_column(const struct buffer *out)
{
    size_t start = out->length;
    while (start > 0 && out->bytes[start - 1] != '\n')
        start--;
    return (int)(out->length - start);
}

/* Goes on from the current place, in lines that start at `column`. */
static void put_words(struct buffer *out, int column, struct span text)
{
    while (!span_is_empty(text)) {
        const struct span word = span_take_word(&text);
        const int length = (int)span_length(word);
        if (current_column(out) + 1 + length > LINE_WIDTH)
            buffer_printf(out, "\n");
        buffer_printf(out, "%*s%.*s", max_int(1, column - current_column(out)), "", length,
                      word.start);
    }
}

/* Starts the right-hand column, on the next line if the left-hand one leaves no gap. */
static void put_description(struct buffer *out, int column, const char *text)
{
    if (current_column(out) + 2 > column)
        buffer_printf(out, "\n");
    put_words(out, column, span_of(text));
}

static void list_choices(enum command command, enum option option, struct buffer *list)
{
    for (enum mode mode = 0; option == OPTION_MODE && mode < MODE_COUNT; mode++)
        buffer_printf(list, "%s%s", mode ? ", " : ": ", mode_info(mode)->name);
    for (enum palette palette = 0; option == OPTION_PALETTE && palette < PALETTE_COUNT; palette++)
        buffer_printf(list, "%s%s", palette ? ", " : ": ", palette_name(palette));
    for (enum extra extra = 0; option == OPTION_WITH && extra < EXTRA_COUNT; extra++)
        buffer_printf(list, "%s%s", extra ? ", " : ": ", extra_name(extra));
    struct span formats = span_of(option == OPTION_FORMAT ? command_info(command)->formats : "");
    for (const char *joint = ": "; !span_is_empty(formats); joint = ", ")
        buffer_printf(list, "%s%s", joint, span_excerpt(span_take_until(&formats, '|')).text);
}

static void put_options(struct buffer *out, enum command command)
{
    buffer_printf(out, "\nOptions%s:\n", command == COMMAND_EXPLORE ? " of the explorer" : "");
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        const struct option_info info = option_info_for(command, option);
        if (!command_takes(command, option))
            continue;
        buffer_printf(out, *info.letter ? "  -%s, " : "  %s", info.letter);
        buffer_printf(out, "--%s%s%s", info.name, *info.value ? " " : "", info.value);

        struct buffer description = {0};
        buffer_printf(&description, "%s", info.summary);
        list_choices(command, option, &description);
        put_description(out, OPTION_COLUMN, buffer_text(&description));
        buffer_printf(out, "\n");
        out->failed |= description.failed;
        buffer_free(&description);
    }
}

static void put_examples(struct buffer *out, enum command command)
{
    buffer_printf(out, "\nExamples:\n");
    for (size_t at = 0; at < COUNT_OF(examples); at++) {
        const bool is_first = at == 0 || examples[at - 1].command != examples[at].command;
        if (command == COMMAND_EXPLORE ? is_first : examples[at].command == command) {
            buffer_printf(out, "  chomp3 %s", examples[at].arguments);
            put_description(out, EXAMPLE_COLUMN, examples[at].purpose);
            buffer_printf(out, "\n");
        }
    }
}

static void put_general_opening(struct buffer *out)
{
    buffer_printf(out, "Usage: chomp3 [COMMAND] [OPTION]...\n\n%s\nCommands:\n", about);
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const struct command_info *info = command_info(command);
        buffer_printf(out, "  %s", *info->name ? info->name : "(none)");
        put_description(out, COMMAND_COLUMN, info->summary);
        buffer_printf(out, "\n");
    }
}

static void put_charts(struct buffer *out)
{
    static const struct {
        const char *name, *summary;
    } charts[] = {
#define CHART(name, summary) {#name, summary},
#include "cli/options/charts.def"
#undef CHART
    };
    buffer_printf(out, "\nCharts:\n");
    for (size_t at = 0; at < COUNT_OF(charts); at++) {
        buffer_printf(out, "  %s", charts[at].name);
        put_description(out, COMMAND_COLUMN, charts[at].summary);
        buffer_printf(out, "\n");
    }
}

static void put_command_opening(struct buffer *out, const struct command_info *info)
{
    struct span forms = span_of(info->operands);
    const char *lead = "Usage:";
    do {
        const struct span form = span_take_until(&forms, '|');
        buffer_printf(out, "%6s chomp3 %s %s%s[OPTION]...\n", lead, info->name,
                      span_excerpt(form).text, span_is_empty(form) ? "" : " ");
        lead = "or:";
    } while (!span_is_empty(forms));
    buffer_printf(out, "\n%c%s.\n", info->summary[0] - 'a' + 'A', info->summary + 1);
}

/* Frees the text. */
static enum status show(struct buffer *text, struct cause *cause)
{
    struct output *output;
    enum status status = output_open(NULL, &output, cause);
    if (status == STATUS_OK) {
        status = output_write(output, text->bytes, text->length, cause);
        status = output_close(output, status, cause);
    }
    if (text->failed)
        status = failure_no_memory(cause);
    buffer_free(text);
    return status;
}

enum status help_show(enum command command, struct cause *cause)
{
    struct buffer text = {0};
    if (command == COMMAND_EXPLORE)
        put_general_opening(&text);
    else
        put_command_opening(&text, command_info(command));
    if (command == COMMAND_CHART)
        put_charts(&text);
    /* Not for the commands whose only positions are the declared ones. */
    if (command_takes(command, OPTION_ROWS) && !command_takes(command, OPTION_TO))
        buffer_printf(&text, "%s", notations);
    put_options(&text, command);
    put_examples(&text, command);
    if (command == COMMAND_EXPLORE)
        buffer_printf(&text, "%s", closing);
    return show(&text, cause);
}

enum status help_show_version(struct cause *cause)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s\n", PACKAGE_STRING);
    return show(&text, cause);
}
