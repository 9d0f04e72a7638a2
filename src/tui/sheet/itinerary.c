#include "tui/sheet/itinerary.h"

enum {
    /* Fates are wished for this many k at a time, so that the agenda seldom changes. */
    FATE_STRIDE = 128,
    /* The panel's numbers take about a tenth of a second up to these levels. */
    QUICK_GRUNDY_LEVEL = 511,
    QUICK_LENGTH_LEVEL = 1500,
};

static struct question fate_wish(const struct travel *travel)
{
    return question_of_fate((travel->camera->view.at.k / FATE_STRIDE + 1) * FATE_STRIDE);
}

bool itinerary_fate_is_refused(const struct travel *travel)
{
    const struct question question = fate_wish(travel);
    return knowledge_state(travel->context->knowledge, &question).status != STATUS_OK;
}

static void wish(struct agenda *agenda, struct question question)
{
    if (agenda->count < AGENDA_MAX_QUESTIONS)
        agenda_wish(agenda, question);
}

/* For every dot at once, so that the pointer never waits. */
static void wish_for_numbers(struct agenda *agenda, struct subject subject)
{
    const struct slice slice = subject.slice;
    const int64_t level =
        slice_is_triangle(slice) ? slice.index : slice.index + 2 * slice_extent(slice);
    const enum quantity shown = subject.quantity;
    subject.quantity = QUANTITY_LENGTH;
    if (shown != subject.quantity && level <= QUICK_LENGTH_LEVEL)
        wish(agenda, question_of_subject(&subject));
    subject.quantity = QUANTITY_GRUNDY;
    if (shown != subject.quantity && level <= QUICK_GRUNDY_LEVEL)
        wish(agenda, question_of_subject(&subject));
}

/* The quick ones come first. */
static void add_wishes(const struct travel *travel, struct agenda *agenda)
{
    const struct view_spec *shown = &travel->camera->view;
    const struct subject subject = view_spec_subject(shown);
    struct subject outcomes = subject;
    outcomes.quantity = QUANTITY_OUTCOME;
    wish(agenda, question_ahead_of_subject(&outcomes));
    if (!camera_shows_plain_three_rows(travel->camera))
        return;
    if (context_base(travel->context) == travel->context->screens[0])
        wish_for_numbers(agenda, subject);
    const struct question fate = question_of_fate(shown->at.k);
    if (!knowledge_meets(travel->context->knowledge, &fate))
        wish(agenda, fate_wish(travel));
    if (subject.quantity != QUANTITY_OUTCOME)
        wish(agenda, question_ahead_of_subject(&subject));
}

/* A search is for outcomes, on sheets that are never shown. */
static struct view_spec trip_view(const struct travel *travel)
{
    struct view_spec view = travel_goal(travel);
    if (travel->trip.kind == TRIP_SEARCH)
        view = view_spec_of(travel->trip.to.slice);
    return view;
}

/* The trip comes before the sheet on the screen, whose values may take long. */
static struct agenda agenda_with(const struct travel *travel, const struct agenda *screens)
{
    struct agenda agenda = *screens;
    agenda.count = agenda.needed;
    if (travel_is_under_way(travel)) {
        const struct view_spec to = trip_view(travel);
        const struct subject goal = view_spec_subject(&to);
        agenda_need_sheet(&agenda, &goal);
    }
    const struct subject shown = view_spec_subject(&travel->camera->view);
    agenda_need_sheet(&agenda, &shown);
    for (size_t at = screens->needed; at < screens->count; at++)
        wish(&agenda, screens->questions[at]);
    if (!travel_is_under_way(travel))
        add_wishes(travel, &agenda);
    return agenda;
}

static enum status plan(struct travel *travel, const struct agenda *screens, struct cause *cause)
{
    struct knowledge *knowledge = travel->context->knowledge;
    const struct agenda agenda = agenda_with(travel, screens);
    enum status status = knowledge_plan(knowledge, &agenda, cause);
    if (status != STATUS_OK) {
        render_cache_clear(travel->cache);
        status = knowledge_plan(knowledge, &agenda, cause);
    }
    return status;
}

/* Where the sheet on the screen and the next do not fit together, the trip goes on from the first
 * sheet, just as if the explorer had been opened with it. */
static void fall_back(struct travel *travel)
{
    const struct view_spec first = view_spec_first();
    if (!travel_is_under_way(travel))
        travel->trip = (struct trip){TRIP_VIEW, camera_view(travel->camera),
                                     .progress_from = travel->context->now};
    if (travel->trip.remembered)
        travel_remember(travel);
    travel->trip.remembered = false;
    if (travel->trip.kind == TRIP_STEP)
        travel->trip.kind = TRIP_JUMP;
    render_cache_clear(travel->cache);
    camera_stand_in(travel->camera, &first);
    const struct subject subject = view_spec_subject(&travel->camera->view);
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &subject);
    knowledge_solve(travel->context->knowledge, &agenda, NULL, NULL, NULL);
}

static enum status first_failure(struct travel *travel, const struct agenda *screens,
                                 struct cause *cause)
{
    const struct agenda agenda = agenda_with(travel, screens);
    for (size_t at = 0; at < agenda.needed; at++) {
        const struct solving_state state =
            knowledge_state(travel->context->knowledge, &agenda.questions[at]);
        if (state.status != STATUS_OK)
            return failure(cause, state.status, "%s", state.cause.text);
    }
    return STATUS_OK;
}

static void set_alarms(struct travel *travel)
{
    struct context *context = travel->context;
    const bool is_filling = !travel_is_solved(travel, &travel->camera->view);
    if (is_filling && !travel->is_filling)
        travel->filling_from = context->now;
    travel->is_filling = is_filling;
    /* The solver may have got there meanwhile, on an earlier plan, and then brings no news. */
    if (travel_may_arrive(travel))
        context->alarm = context->now;
    else if (travel_is_under_way(travel))
        context_set_alarm(context, travel->trip.progress_from);
    else if (is_filling)
        context_set_alarm(context, travel->filling_from + PROGRESS_DELAY_SECONDS);
}

bool itinerary_plan(struct travel *travel, const struct agenda *screens)
{
    struct camera *camera = travel->camera;
    struct cause cause;
    enum status status = plan(travel, screens, &cause);
    const struct view_spec to = trip_view(travel);
    const struct agenda least = travel_least_agenda(&to);
    const bool is_crowded = status != STATUS_OK && travel_is_under_way(travel) &&
                            knowledge_could_fit(travel->context->knowledge, &least);
    if (is_crowded || !travel_has_outcomes(travel, &camera->view)) {
        fall_back(travel);
        status = plan(travel, screens, &cause);
    }
    if (status == STATUS_OK)
        status = first_failure(travel, screens, &cause);
    if (status != STATUS_OK) {
        travel_give_up(travel, &cause);
        if (!travel_is_solved(travel, &camera->view))
            camera_drop_numbers(camera);
        plan(travel, &(struct agenda){0}, NULL);
    }
    set_alarms(travel);
    return status == STATUS_OK;
}
