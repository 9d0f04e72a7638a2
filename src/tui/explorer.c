#include "tui/explorer.h"

#include <math.h>

#include "tui/play/play.h"
#include "tui/sheet_screen.h"
#include "tui/tour/tour.h"

/* A few milliseconds' work, which is better done at once than shown as progress. */
enum { AT_ONCE_LEVELS = 1500, AT_ONCE_FOUR_ROW_LEVELS = 200, AT_ONCE_NUMBER_LEVELS = 60 };

static bool is_quick(const struct question *question)
{
    if (!question_has_three_rows(question))
        return bar_height(&question->bar) == 4 &&
               question->bar.length[0] <= AT_ONCE_FOUR_ROW_LEVELS;
    return demand_levels(question_demand(question)) <=
           (question->quantity == QUANTITY_OUTCOME ? AT_ONCE_LEVELS : AT_ONCE_NUMBER_LEVELS);
}

enum status explorer_prepare(struct knowledge *knowledge, const struct tui_options *options,
                             struct cause *cause)
{
    struct view_spec view = options->view;
    if (options->screen == OPEN_PLAY && bar_height(&options->bar) <= 3)
        view = travel_view_of_bar(&view.game, SLICE_LEVEL, &options->bar);
    struct agenda agenda = travel_least_agenda(&view);
    size_t quick = 1;
    while (quick < agenda.count && is_quick(&agenda.questions[quick]))
        quick++;
    if (options->screen == OPEN_PLAY)
        agenda_need(&agenda, question_of_bar(&view.game, SCOPE_PLAY, &options->bar));
    const enum status status = knowledge_admit(knowledge, &agenda, 0, NULL, cause);
    agenda.count = agenda.needed = quick;
    return status == STATUS_OK ? knowledge_solve(knowledge, &agenda, NULL, NULL, cause) : status;
}

bool explorer_start(struct explorer *explorer, struct knowledge *knowledge,
                    const struct tui_options *options, struct traits traits, double now)
{
    struct context *context = &explorer->context;
    struct viewer *viewer = &explorer->viewer;
    *explorer = (struct explorer){
        .context = {knowledge, traits, now, .alarm = INFINITY, .grip = {GRIP_NONE, -1, -1}},
        .saver = {.context = context, .camera = &viewer->camera},
        .mouse_on = options->mouse,
    };
    context->play = options->play;
    const bool greets =
        options->screen == OPEN_SHEET && slice_equal(options->view.slice, view_spec_first().slice);
    if (!sheet_screen_open(context, viewer, &explorer->saver, greets))
        return false;
    viewer_start(viewer, context, &options->view);
    if (options->screen == OPEN_PLAY)
        play_start(viewer, &options->bar);
    else if (options->screen == OPEN_TOUR)
        tour_open(viewer);
    explorer_settle(explorer);
    return true;
}

void explorer_free(struct explorer *explorer)
{
    while (explorer->context.depth > 0)
        screen_close(context_top(&explorer->context));
    for (size_t slot = 0; slot < KEPT_SLOTS; slot++)
        if (explorer->context.kept[slot])
            screen_close(explorer->context.kept[slot]);
    viewer_free(&explorer->viewer);
    saver_free(&explorer->saver);
    typeahead_free(&explorer->typeahead);
}

static struct agenda needs_of_base(const struct context *context)
{
    const struct screen *base = context_base(context);
    struct agenda needs = {0};
    if (base->kind->need)
        base->kind->need(base, &needs);
    return needs;
}

/* Keys wait for a screen's needs as they do for a trip. */
static void note_wait(struct context *context)
{
    const struct agenda needs = needs_of_base(context);
    if (!context->awaits_needs)
        context->needs_progress_from = context->now + PROGRESS_DELAY_SECONDS;
    context->awaits_needs = !knowledge_meets_needs(context->knowledge, &needs);
    if (context->awaits_needs)
        context_set_alarm(context, context->needs_progress_from);
}

/* A screen whose needs cannot be met is closed, with its popups. */
static void plan(struct explorer *explorer)
{
    struct context *context = &explorer->context;
    const struct agenda needs = needs_of_base(context);
    if (viewer_settle(&explorer->viewer, &needs) ||
        knowledge_meets_needs(context->knowledge, &needs))
        return;
    while (context->depth > 1)
        screen_cancel(context_top(context));
    viewer_settle(&explorer->viewer, &(struct agenda){0});
}

static void settle_base(struct context *context)
{
    struct screen *base = context_base(context);
    if (base->kind->settle)
        base->kind->settle(base);
}

void explorer_settle(struct explorer *explorer)
{
    struct context *context = &explorer->context;
    struct viewer *viewer = &explorer->viewer;
    context->alarm = INFINITY;
    travel_arrive_if_solved(&viewer->travel);
    settle_base(context);
    animation_settle(&viewer->animation, &viewer->travel);
    plan(explorer);
    note_wait(context);
    settle_base(context);
    saver_settle(&explorer->saver);

    const struct layout layout = context_layout(context);
    for (size_t at = 0; at < context->depth && layout.kind != LAYOUT_TINY; at++)
        if (context->screens[at]->kind->lay_out)
            context->screens[at]->kind->lay_out(context->screens[at], &layout);
}
