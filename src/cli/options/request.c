#include "cli/options/request.h"

#include "base/format.h"
#include "base/machine.h"
#include "base/number.h"

enum { MAX_THREADS = 1024 };

#define MIN_MEMORY (UINT64_C(1) << 10)

static enum status blame(enum option option, enum status status, const struct cause *why,
                         struct cause *cause)
{
    return failure(cause, status, "--%s: %s", option_info(option)->name, why->text);
}

enum status request_number(const struct request *request, enum option option, int64_t *number,
                           struct cause *cause)
{
    if (!request_has(request, option))
        return STATUS_OK;
    struct cause why;
    const enum status status = number_parse(request_option(request, option), number, &why);
    return status == STATUS_OK ? status : blame(option, status, &why, cause);
}

enum status request_range(const struct request *request, enum option option,
                          struct number_range *range, struct cause *cause)
{
    if (!request_has(request, option))
        return STATUS_OK;
    struct cause why;
    const enum status status =
        number_parse_range(span_of(request_option(request, option)), range, &why);
    return status == STATUS_OK ? status : blame(option, status, &why, cause);
}

enum status request_needed_number(const struct request *request, enum option option,
                                  int64_t *number, struct cause *cause)
{
    const enum command command = request->arguments.command;
    const struct option_info info = option_info_for(command, option);
    if (!request_has(request, option))
        return failure(cause, STATUS_INVALID, "%s needs --%s %s: %s", command_info(command)->name,
                       info.name, info.value, info.summary);
    return request_number(request, option, number, cause);
}

enum status request_levels(const struct request *request, struct level_range *levels,
                           struct cause *cause)
{
    *levels = (struct level_range){.from = 1};
    enum status status = request_needed_number(request, OPTION_TO, &levels->to, cause);
    if (status == STATUS_OK)
        status = request_number(request, OPTION_FROM, &levels->from, cause);
    if (status == STATUS_OK && request_has(request, OPTION_FROM) && levels->from > levels->to)
        return failure(cause, STATUS_INVALID, "--from %s is past --to %s",
                       format_count(levels->from).text, format_count(levels->to).text);
    return status;
}

enum status request_extras(const struct request *request, struct extras *extras,
                           struct cause *cause)
{
    if (!request_has(request, OPTION_WITH))
        return STATUS_OK;
    struct cause why;
    const enum status status = extras_read(request_option(request, OPTION_WITH), extras, &why);
    return status == STATUS_OK ? status : blame(OPTION_WITH, status, &why, cause);
}

enum status request_height(const struct request *request, int *height, struct cause *cause)
{
    int64_t rows = 3;
    const enum status status = request_number(request, OPTION_HEIGHT, &rows, cause);
    if (status == STATUS_OK && (rows < 1 || rows > BAR_MAX_ROWS))
        return failure(cause, STATUS_INVALID, "--height goes from 1 to %d rows", BAR_MAX_ROWS);
    *height = (int)rows;
    return status;
}

enum status request_check_clashes(const struct request *request, const struct clash *clashes,
                                  size_t count, struct cause *cause)
{
    for (const struct clash *clash = clashes; clash < clashes + count; clash++)
        if (request_has(request, clash->one) && request_has(request, clash->other))
            return failure(cause, STATUS_INVALID, "--%s does not go with --%s: %s",
                           option_info(clash->one)->name, option_info(clash->other)->name,
                           clash->why);
    return STATUS_OK;
}

static enum status read_memory(struct request *request, struct cause *cause)
{
    const uint64_t allowed = machine_memory();
    request->budget.limit = allowed / 2;
    if (!request_has(request, OPTION_MEMORY))
        return STATUS_OK;

    uint64_t asked;
    struct cause why;
    enum status status = number_parse_size(request_option(request, OPTION_MEMORY), &asked, &why);
    if (status == STATUS_OK && asked < MIN_MEMORY)
        status = failure(&why, STATUS_INVALID, "that is under 1K; give a unit, as in 512M or 4G");
    if (status != STATUS_OK)
        return blame(OPTION_MEMORY, status, &why, cause);

    /* Past this, the system would kill us before the budget could refuse anything. */
    const uint64_t ceiling = allowed - allowed / 8;
    request->budget.is_capped = asked > ceiling;
    request->budget.limit = request->budget.is_capped ? ceiling : asked;
    return STATUS_OK;
}

enum status request_read_resources(struct request *request, struct cause *cause)
{
    int64_t threads = 0;
    const enum status status = request_number(request, OPTION_THREADS, &threads, cause);
    if (status != STATUS_OK)
        return status;
    if (request_has(request, OPTION_THREADS) && (threads < 1 || threads > MAX_THREADS))
        return failure(cause, STATUS_INVALID, "--threads goes from 1 to %d", MAX_THREADS);
    request->threads = (int)threads;
    return read_memory(request, cause);
}

static struct game_options game_options_of(const struct request *request)
{
    return (struct game_options){request_has(request, OPTION_PASS), request->arguments.declarations,
                                 request->arguments.declaration_count};
}

enum status request_game(const struct request *request, struct game *game, struct cause *cause)
{
    const struct game_options options = game_options_of(request);
    return game_read(&options, request_bare_numbers(request), game, cause);
}

enum status request_listed_game(const struct request *request, struct game *game,
                                struct cause *cause)
{
    if (request_has(request, OPTION_ROWS) && request->arguments.declaration_count == 0)
        return failure(cause, STATUS_INVALID,
                       "--rows says how to read a declared position, and there is none%s",
                       command_takes(request->arguments.command, OPTION_WITH)
                           ? "; for row lengths in the table, give --with rows"
                           : "");
    return request_game(request, game, cause);
}

struct view_options request_view_options(const struct request *request)
{
    return (struct view_options){
        .level = request_option(request, OPTION_LEVEL),
        .k = request_option(request, OPTION_K),
        .at = request_option(request, OPTION_AT),
        .mode = request_option(request, OPTION_MODE),
        .span = request_option(request, OPTION_SPAN),
        .center = request_option(request, OPTION_CENTER),
        .palette = request_option(request, OPTION_PALETTE),
        .background = request_option(request, OPTION_BACKGROUND),
        .below = request_option(request, OPTION_BELOW),
        .value = request_option(request, OPTION_VALUE),
        .i = request_option(request, OPTION_I),
        .j = request_option(request, OPTION_J),
        .game = game_options_of(request),
        .annotate = request_has(request, OPTION_ANNOTATE),
        .ascii = request_has(request, OPTION_ASCII),
        .bare = request_bare_numbers(request),
    };
}

enum status request_view(const struct request *request, struct view_spec *view, struct cause *cause)
{
    const struct view_options options = request_view_options(request);
    return view_spec_read(&options, view, cause);
}
