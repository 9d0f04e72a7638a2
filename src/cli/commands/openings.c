/* chomp3 openings: the winning first moves on the full bars. */
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/output/levels.h"
#include "cli/output/solving.h"

enum { USUAL_HEIGHT = 3 };

struct openings {
    struct printer printer;
    struct game game;
    struct level_range levels;
    int height;
    bool by_bites; /* and not by the moves of three rows */
};

static void print_moves(void *context, const struct level_summary *summary)
{
    struct openings *openings = context;
    if (summary->level < openings->levels.from)
        return;
    const struct position full_bar = {0, 0, summary->level};
    for (size_t at = 0; at < summary->opening_count; at++) {
        const struct move *move = &summary->openings[at];
        tabular_integer(&openings->printer.table, summary->level);
        tabular_integer(&openings->printer.table, move->type);
        printer_position(&openings->printer, move->to);
        printer_extras(&openings->printer, (struct topic){full_bar, .to = &move->to});
    }
}

static void print_bites(struct openings *openings, int64_t level, const struct verdict *verdict)
{
    const struct bar full_bar = bar_full(openings->height, level);
    for (size_t at = 0; at < verdict->bite_count && level >= openings->levels.from; at++) {
        tabular_integer(&openings->printer.table, openings->height);
        tabular_integer(&openings->printer.table, level);
        printer_square(&openings->printer, verdict->bites[at]);
        printer_extras(&openings->printer, (struct topic){.at = position_of_bar(&full_bar)});
    }
}

static int compare_squares(const void *one, const void *other)
{
    const struct square *a = one, *b = other;
    return a->row != b->row ? a->row - b->row : (a->column > b->column) - (a->column < b->column);
}

static void print_moves_as_bites(void *openings, const struct level_summary *summary)
{
    struct verdict verdict = {.bite_count = summary->opening_count};
    for (size_t at = 0; at < summary->opening_count; at++)
        verdict.bites[at] = move_square(summary->openings[at]);
    qsort(verdict.bites, verdict.bite_count, sizeof *verdict.bites, compare_squares);
    print_bites(openings, summary->level, &verdict);
}

static void print_report(void *openings, const struct level_report *report)
{
    print_bites(openings, report->level, &report->opening);
}

/* Bars of one or two rows are positions with k = 0, which cost next to nothing. */
static void print_judged(struct openings *openings, const struct knowledge *knowledge)
{
    const struct level_range levels = openings->levels;
    meter_start(&openings->printer.meter);
    for (int64_t level = max_i64(levels.from, 1);
         level <= levels.to && printer_spill(&openings->printer); level++) {
        const struct bar bar = bar_full(openings->height, level);
        const struct question question = question_of_bar(&openings->game, SCOPE_POSITION, &bar);
        const struct verdict verdict = knowledge_judge(knowledge, &question);
        print_bites(openings, level, &verdict);
        meter_show(&openings->printer.meter,
                   headway_steady("line", level - levels.from, levels.to - levels.from + 1));
    }
}

static enum status list_few_rows(struct request *request, struct openings *openings,
                                 struct knowledge *knowledge, struct cause *cause)
{
    const bool is_swept = openings->height == USUAL_HEIGHT;
    const struct bar last = bar_full(openings->height, openings->levels.to);
    /* Whatever tells the value of a full bar of three rows tells those of the smaller ones too. */
    const struct question question =
        question_of_bar(&openings->game, is_swept ? SCOPE_POSITION : SCOPE_PLAY, &last);
    struct agenda agenda = {0};
    if (!is_swept)
        agenda_need(&agenda, question);
    extras_need(&openings->printer.extras, &question, &agenda);
    const enum status status =
        solve_for_table(knowledge, &agenda, is_swept ? sweep_bytes(openings->levels.to) : 0,
                        &openings->printer, cause);
    if (status != STATUS_OK)
        return status;
    if (!is_swept) {
        print_judged(openings, knowledge);
        return STATUS_OK;
    }
    const struct sweep_recorder recorder = {
        .context = openings, .level = openings->by_bites ? print_moves_as_bites : print_moves};
    return levels_sweep(request, &openings->game, question_demand(&question), recorder,
                        &openings->printer, cause);
}

static enum status list(struct request *request, struct openings *openings, struct cause *cause)
{
    if (openings->height > USUAL_HEIGHT) {
        const struct level_request levels = {
            openings->height, openings->levels.to, {openings, .level = print_report}};
        return levels_stream(request, &levels, &openings->printer, cause);
    }
    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    const enum status status = list_few_rows(request, openings, knowledge, cause);
    knowledge_free(knowledge);
    return status;
}

enum status openings_run(struct request *request, struct cause *cause)
{
    struct openings openings = {.by_bites = request_has(request, OPTION_HEIGHT)};
    struct destination destination;
    enum status status = request_levels(request, &openings.levels, cause);
    if (status == STATUS_OK)
        status = request_height(request, &openings.height, cause);
    if (status == STATUS_OK)
        status = request_listed_game(request, &openings.game, cause);
    if (status == STATUS_OK)
        status = destination_read(request, &destination, cause);
    if (status == STATUS_OK)
        status = extras_check_fit(&destination.extras, &openings.game,
                                  openings.height > USUAL_HEIGHT, cause);
    if (status == STATUS_OK)
        status = printer_open(
            &openings.printer, &destination,
            openings.by_bites ? "height level row square" : "level move to_i to_j to_k", cause);
    if (status != STATUS_OK)
        return status;
    return printer_close(&openings.printer, list(request, &openings, cause), cause);
}
