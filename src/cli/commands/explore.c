/* The three commands that open the explorer: chomp3 itself, tour and play. */
#include "cli/commands/commands.h"
#include "cli/options/operands.h"
#include "cli/options/request.h"
#include "io/write/output.h"
#include "tui/tui.h"

static const char default_bar[] = "3x10";

static enum status diagnose(const struct tui_options *options, struct cause *cause)
{
    struct buffer report = {0};
    struct output *output;
    enum status status = tui_diagnose(options, &report, cause);
    if (status == STATUS_OK)
        status = output_open(NULL, &output, cause);
    if (status == STATUS_OK)
        status =
            output_close(output, output_write(output, report.bytes, report.length, cause), cause);
    buffer_free(&report);
    return status;
}

static enum status open_explorer(struct request *request, struct tui_options options,
                                 struct cause *cause)
{
    options.graphics = request_option(request, OPTION_GRAPHICS);
    options.cell_size = request_option(request, OPTION_CELL_SIZE);
    options.mouse = !request_has(request, OPTION_NO_MOUSE);
    options.budget = &request->budget;
    options.threads = request->threads;
    const enum status status = request_view(request, &options.view, cause);
    if (status != STATUS_OK)
        return status;
    return request_has(request, OPTION_DIAGNOSE) ? diagnose(&options, cause)
                                                 : tui_run(&options, cause);
}

enum status explore_run(struct request *request, struct cause *cause)
{
    return open_explorer(request, (struct tui_options){.screen = OPEN_SHEET}, cause);
}

enum status tour_run(struct request *request, struct cause *cause)
{
    return open_explorer(request, (struct tui_options){.screen = OPEN_TOUR}, cause);
}

static enum status read_bar(const struct request *request, struct bar *bar, struct cause *cause)
{
    const struct arguments *arguments = &request->arguments;
    if (arguments->operand_count == 0)
        return notation_read_bar(default_bar, BARE_IJK, bar, cause);

    struct buffer text = {0};
    const int next = operands_join(arguments, 0, &text);
    struct cause why;
    enum status status =
        notation_read_bar(buffer_text(&text), request_bare_numbers(request), bar, &why);
    if (text.failed)
        status = failure_no_memory(cause);
    else if (next < arguments->operand_count)
        status = failure(cause, STATUS_INVALID, "play takes one position, but '%s' follows it",
                         span_excerpt(span_of(arguments->operands[next])).text);
    else if (status != STATUS_OK)
        cause_set(cause, "'%s': %s", span_excerpt(span_of_buffer(&text)).text, why.text);
    buffer_free(&text);
    return status;
}

enum status play_run(struct request *request, struct cause *cause)
{
    struct tui_options options = {.screen = OPEN_PLAY};
    const enum status status = read_bar(request, &options.bar, cause);
    return status == STATUS_OK ? open_explorer(request, options, cause) : status;
}
