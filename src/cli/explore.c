/* The three commands that open the explorer: chomp3 itself, tour and play. */
#include "cli/request.h"
#include "tui/tui.h"

static const char default_bar[] = "3x10";

static enum status open_explorer(struct request *request, struct tui_options options,
                                 struct cause *cause)
{
    options.graphics = request_option(request, OPTION_GRAPHICS);
    options.mouse = !request_has(request, OPTION_NO_MOUSE);
    options.budget = &request->budget;
    options.threads = request->threads;
    const enum status status = request_view(request, &options.view, cause);
    return status == STATUS_OK ? tui_run(&options, cause) : status;
}

enum status explore_run(struct request *request, struct cause *cause)
{
    return open_explorer(request, (struct tui_options){.screen = OPEN_SHEET}, cause);
}

enum status tour_run(struct request *request, struct cause *cause)
{
    return open_explorer(request, (struct tui_options){.screen = OPEN_TOUR}, cause);
}

/* All the operands are one position, which the shell may have split. */
static enum status read_bar(const struct request *request, struct bar *bar, struct cause *cause)
{
    struct buffer words = {0};
    for (int at = 0; at < request->arguments.operand_count; at++)
        buffer_printf(&words, "%s%s", at > 0 ? " " : "", request->arguments.operands[at]);
    const char *text = request->arguments.operand_count > 0 ? buffer_text(&words) : default_bar;
    struct cause why;
    enum status status = notation_read_bar(text, request_bare_numbers(request), bar, &why);
    if (words.failed)
        status = failure_no_memory(cause);
    else if (status != STATUS_OK)
        cause_set(cause, "'%s': %s", span_excerpt(span_of(text)).text, why.text);
    buffer_free(&words);
    return status;
}

enum status play_run(struct request *request, struct cause *cause)
{
    struct tui_options options = {.screen = OPEN_PLAY};
    const enum status status = read_bar(request, &options.bar, cause);
    return status == STATUS_OK ? open_explorer(request, options, cause) : status;
}
