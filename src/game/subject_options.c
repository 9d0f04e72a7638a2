#include "game/subject_options.h"

#include <inttypes.h>

static const char *declaring_option(bool is_p)
{
    return is_p ? "--declare-p" : "--declare-n";
}

enum status game_read(const struct game_options *options, enum bare_numbers bare, struct game *game,
                      struct cause *cause)
{
    *game = (struct game){.pass = options->pass ? PASS_UNUSED : PASS_NONE};
    for (size_t at = 0; at < options->declaration_count; at++) {
        const struct declaration_text text = options->declarations[at];
        struct declaration declaration = {.is_p = text.is_p};
        struct bar bar;
        struct cause why;
        enum status status = notation_read_bar(text.position, bare, &bar, &why);
        if (status == STATUS_OK && !bar_to_position(&bar, &declaration.at))
            status = failure(&why, STATUS_INVALID, "variant games have three rows at most");
        if (status == STATUS_OK)
            status = game_declare(game, declaration, &why);
        if (status != STATUS_OK)
            return failure(cause, status, "%s: %s", declaring_option(text.is_p), why.text);
    }
    return STATUS_OK;
}

void position_print(const char *option, struct position at, struct buffer *out)
{
    buffer_printf(out, " %s %" PRId64 ",%" PRId64 ",%" PRId64, option, at.i, at.j, at.k);
}

void game_print(const struct game *game, struct buffer *out)
{
    if (game_has_unused_pass(game))
        buffer_printf(out, " --pass");
    const struct declarations declared = game_declarations(game);
    for (size_t at = 0; at < declared.count; at++)
        position_print(declaring_option(declared.list[at].is_p), declared.list[at].at, out);
}

void game_in_words(const struct game *game, struct buffer *out)
{
    const struct declarations declared = game_declarations(game);
    buffer_printf(out, "Chomp%s", game_has_unused_pass(game) ? " with a pass" : "");
    for (size_t at = 0; at < declared.count; at++) {
        const char *lead = game_has_unused_pass(game) ? ", and with" : " with";
        if (at > 0)
            lead = at + 1 < declared.count ? "," : " and";
        buffer_printf(out, "%s %s declared %c", lead, notation_position(declared.list[at].at).text,
                      declared.list[at].is_p ? 'P' : 'N');
    }
}

static enum status read_lengths(struct span text, struct bar *below, struct cause *cause)
{
    int64_t above = NUMBER_MAX;
    for (bool has_more = true; has_more;) {
        has_more = memchr(text.start, ',', span_length(text)) != NULL;
        int64_t length;
        const enum status status =
            number_parse_span(span_trim(span_take_until(&text, ',')), &length, cause);
        if (status != STATUS_OK)
            return status;
        if (length > above)
            return failure(cause, STATUS_INVALID,
                           "a row of %" PRId64 " cannot lie under one of %" PRId64, length, above);
        if (length > 0 && below->rows == SUBJECT_MAX_ROWS_BELOW)
            return failure(cause, STATUS_LIMIT, "a bar has at most %d rows", BAR_MAX_ROWS);
        if (length > 0)
            below->length[below->rows++] = length;
        above = length;
    }
    return STATUS_OK;
}

enum status below_read(const char *text, struct bar *below, struct cause *cause)
{
    *below = (struct bar){0};
    struct cause why;
    const enum status status = read_lengths(span_of(text), below, &why);
    return status == STATUS_OK ? status : failure(cause, status, "--below: %s", why.text);
}

void below_print(const struct bar *below, struct buffer *out)
{
    for (int row = 0; row < bar_height(below); row++)
        buffer_printf(out, "%s%" PRId64, row == 0 ? " --below " : ",", below->length[row]);
}

enum status game_check_fit(const struct game *game, enum quantity quantity, bool has_more_rows,
                           struct cause *cause)
{
    const bool is_value = quantity == QUANTITY_GRUNDY || quantity == QUANTITY_LENGTH;
    const char *values = quantity == QUANTITY_GRUNDY ? "Grundy values" : "game lengths";
    if (is_value && has_more_rows)
        return failure(cause, STATUS_INVALID, "%s are solved for three rows at most", values);
    if (game_is_plain(game))
        return STATUS_OK;
    if (has_more_rows)
        return failure(cause, STATUS_INVALID, "%s is solved for three rows at most",
                       game->declared ? "a game with declared positions" : "Chomp with a pass");
    if (is_value && game->declared)
        return failure(cause, STATUS_INVALID,
                       "a declared position has an outcome alone, so such a game has no %s",
                       values);
    if (is_value)
        return failure(cause, STATUS_INVALID, "%s are not solved for Chomp with a pass", values);
    return STATUS_OK;
}
