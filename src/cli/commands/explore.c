/* The three commands that open the explorer: chomp3 itself, tour and play. */
#include <string.h>

#include "base/clock.h"
#include "cli/commands/commands.h"
#include "cli/options/operands.h"
#include "cli/options/request.h"
#include "io/write/output.h"
#include "tui/tui.h"

enum { DEFAULT_LENGTH = 10 };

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
    int64_t seed = (int64_t)(clock_seconds() * 1e6);
    enum status status = request_number(request, OPTION_SEED, &seed, cause);
    options.play.seed = (uint64_t)seed;
    if (status == STATUS_OK)
        status = request_view(request, &options.view, cause);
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

static enum status read_opponent(const char *name, enum opponent *opponent, struct cause *cause)
{
    for (*opponent = 0; *opponent < OPPONENT_COUNT; ++*opponent)
        if (strcmp(name, opponent_name(*opponent)) == 0)
            return STATUS_OK;
    return failure(cause, STATUS_INVALID, "--opponent is perfect, casual or human, not '%s'",
                   span_excerpt(span_of(name)).text);
}

static enum status check_puzzles(const struct request *request, const struct game *game,
                                 struct cause *cause)
{
    if (request->arguments.operand_count > 0)
        return failure(cause, STATUS_INVALID,
                       "--puzzles deals its own bars, and takes no position");
    if (request_has(request, OPTION_OPPONENT))
        return failure(cause, STATUS_INVALID,
                       "puzzles are set by the perfect opponent, so --opponent does not apply");
    if (!game_is_plain(game))
        return failure(cause, STATUS_INVALID,
                       "puzzles are ranked by game length, which is solved for plain Chomp alone");
    return STATUS_OK;
}

static enum status read_game(const struct request *request, struct tui_options *options,
                             struct cause *cause)
{
    struct view_spec view;
    enum status status = request_view(request, &view, cause);
    if (status != STATUS_OK)
        return status;
    if (options->play.starts_with_puzzles)
        return check_puzzles(request, &view.game, cause);
    if (request_has(request, OPTION_OPPONENT))
        status =
            read_opponent(request_option(request, OPTION_OPPONENT), &options->play.opponent, cause);
    if (status == STATUS_OK && request->arguments.operand_count > 0)
        status = operands_read_bar(&request->arguments, request_bare_numbers(request),
                                   &options->bar, cause);
    if (status != STATUS_OK)
        return status;
    const struct subject like = view_spec_subject(&view);
    const struct subject subject = subject_through(&like, &options->bar);
    return mode_check(view.mode, &subject, cause);
}

enum status play_run(struct request *request, struct cause *cause)
{
    struct tui_options options = {.screen = OPEN_PLAY, .bar = bar_full(3, DEFAULT_LENGTH)};
    options.play.starts_with_puzzles = request_has(request, OPTION_PUZZLES);
    const enum status status = read_game(request, &options, cause);
    return status == STATUS_OK ? open_explorer(request, options, cause) : status;
}
