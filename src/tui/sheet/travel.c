#include "tui/sheet/travel.h"

#include <string.h>

enum {
    /* Solved beyond the sheet, so that a step of up to 100 finds its level ready. */
    LOOKAHEAD = 128,
    /* Levels that take only a moment to solve. */
    CHEAP_LEVELS = 20000,
};

/* A place is shown in the camera's mode, whatever its own. */
static struct subject subject_at(const struct travel *travel, struct view_spec place)
{
    place.mode = travel->camera->view.mode;
    return view_spec_subject(&place);
}

static bool is_solved(const struct travel *travel, const struct view_spec *place)
{
    const struct subject subject = subject_at(travel, *place);
    struct agenda needs = {0};
    agenda_need_sheet(&needs, &subject);
    return knowledge_meets_needs(travel->context->knowledge, &needs);
}

struct agenda travel_least_agenda(const struct view_spec *view)
{
    const struct view_spec first = view_spec_first();
    const struct subject fallback = view_spec_subject(&first), subject = view_spec_subject(view);
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &fallback);
    agenda_need_sheet(&agenda, &subject);
    return agenda;
}

static void remember_view(struct travel *travel)
{
    if (travel->history_count == HISTORY_LENGTH)
        memmove(travel->history, travel->history + 1,
                --travel->history_count * sizeof *travel->history);
    travel->history[travel->history_count++] = camera_view(travel->camera);
}

/* On a level above that of the pattern's start, the row's P dot has hopped on. */
static struct position periodic_dot(struct travel *travel, const struct view_spec *to)
{
    const struct subject subject = subject_at(travel, *to);
    struct dot dot = slice_dot(to->slice, to->at);
    struct sheet *sheet = render_cache_sheet(travel->cache, &subject);
    if (sheet && to->slice.kind == SLICE_LEVEL)
        sheet_lane_p_dot(sheet, dot.y, &dot);
    return slice_position(to->slice, dot);
}

static void arrive(struct travel *travel, const struct trip *trip)
{
    struct camera *camera = travel->camera;
    const struct rect area = context_sheet_area(travel->context);
    camera_resize(camera, area.width, area.height);
    if (trip->remembered)
        remember_view(travel);
    if (trip->kind == TRIP_STEP) {
        camera_step(camera, trip->to.slice);
    } else if (trip->kind == TRIP_JUMP) {
        camera_jump(camera, trip->to.slice, trip->to.at);
    } else if (trip->kind == TRIP_CIRCLE) {
        camera_close_up(camera, trip->to.slice, periodic_dot(travel, &trip->to));
        camera_circle(camera, trip->to.at.k);
    } else {
        camera_show(camera, &trip->to);
    }
}

static enum status depart(struct travel *travel, struct trip trip, struct cause *cause)
{
    if (trip.kind != TRIP_SEARCH && is_solved(travel, &trip.to)) {
        travel_cancel(travel);
        arrive(travel, &trip);
        return STATUS_OK;
    }
    trip.to.mode = travel->camera->view.mode;
    const struct agenda least = travel_least_agenda(&trip.to);
    const double frames = (double)render_cache_bytes(&travel->camera->viewport, NULL);
    const enum status status =
        knowledge_admit(travel->context->knowledge, &least, frames, "a screen this large", cause);
    if (status != STATUS_OK)
        return status;
    trip.progress_from = travel_is_under_way(travel)
                             ? travel->trip.progress_from
                             : travel->context->now + PROGRESS_DELAY_SECONDS;
    travel->trip = trip;
    return STATUS_OK;
}

void travel_cancel(struct travel *travel)
{
    travel->trip.kind = TRIP_NONE;
}

static void give_up(struct travel *travel, const struct cause *cause)
{
    travel_cancel(travel);
    context_notify(travel->context, "out of reach", "%s", cause->text);
}

static bool depart_or_say_why(struct travel *travel, struct trip trip)
{
    struct cause cause;
    const bool has_departed = depart(travel, trip, &cause) == STATUS_OK;
    if (!has_departed)
        give_up(travel, &cause);
    return has_departed;
}

/* Within the game that is shown. */
static struct trip trip_to(const struct travel *travel, enum trip_kind kind, struct slice slice,
                           struct position at)
{
    return (struct trip){
        kind, {.game = travel->camera->view.game, .slice = slice, .at = at}, .remembered = true};
}

struct slice travel_goal(const struct travel *travel)
{
    const bool has_goal = travel_is_under_way(travel) && travel->trip.kind != TRIP_SEARCH;
    return has_goal ? travel->trip.to.slice : travel->camera->view.slice;
}

/* A step cannot carry the pointer to the other kind of slice, where a trip may be heading. */
static struct trip step_to(const struct travel *travel, struct slice slice)
{
    const bool same_kind = slice.kind == travel->camera->view.slice.kind;
    return trip_to(travel, same_kind ? TRIP_STEP : TRIP_JUMP, slice, view_spec_of(slice).at);
}

enum status travel_to_slice(struct travel *travel, int64_t index, struct cause *cause)
{
    struct trip trip = step_to(travel, (struct slice){travel_goal(travel).kind, index});
    /* The old pointer would mean little on a distant sheet, so the full bar is answered. */
    if (travel->camera->auto_scale && !travel->camera->pinned)
        trip.kind = TRIP_JUMP;
    return depart(travel, trip, cause);
}

bool travel_step(struct travel *travel, int steps)
{
    struct slice slice = travel_goal(travel);
    slice.index = max_i64(0, slice.index + steps);
    struct trip trip = step_to(travel, slice);
    trip.remembered = travel_is_under_way(travel) && travel->trip.remembered;
    return depart_or_say_why(travel, trip);
}

struct slice travel_cheaper_slice(enum slice_kind kind, struct position at)
{
    const struct slice wanted = slice_through(kind, at);
    const struct slice by_k = slice_through(SLICE_K, at);
    const int64_t levels = demand_levels(demand_of_slice(wanted));
    const bool by_k_is_cheaper =
        levels / 10 > max_i64(demand_levels(demand_of_slice(by_k)), CHEAP_LEVELS);
    return by_k_is_cheaper ? by_k : wanted;
}

enum status travel_to_position(struct travel *travel, struct position at, struct cause *cause)
{
    const struct slice slice = travel_cheaper_slice(travel->camera->view.slice.kind, at);
    return depart(travel, trip_to(travel, TRIP_JUMP, slice, at), cause);
}

void travel_to_view(struct travel *travel, const struct view_spec *view)
{
    depart_or_say_why(travel, (struct trip){.kind = TRIP_VIEW, .to = *view});
}

void travel_start_at(struct travel *travel, const struct view_spec *view)
{
    travel_to_view(travel, view);
    travel->trip.progress_from = travel->context->now;
}

void travel_return_to(struct travel *travel, const struct view_spec *view)
{
    travel_cancel(travel);
    if (is_solved(travel, view))
        travel_to_view(travel, view);
}

void travel_switch_slice(struct travel *travel)
{
    const struct view_spec *view = &travel->camera->view;
    const enum slice_kind other = view->slice.kind == SLICE_LEVEL ? SLICE_K : SLICE_LEVEL;
    if (other == SLICE_K && !travel->has_seen_k_sheet)
        context_notify(travel->context, "k sheet", "One k, j rightward, i upward. v goes back.");
    travel->has_seen_k_sheet = true;
    depart_or_say_why(travel, trip_to(travel, TRIP_JUMP, slice_through(other, view->at), view->at));
}

void travel_back(struct travel *travel)
{
    if (travel->history_count == 0)
        context_notify(travel->context, "back", "There is no jump to go back from.");
    else
        travel_to_view(travel, &travel->history[--travel->history_count]);
}

/* Looks among the rows settled so far, and failing that asks for more. */
static void search_on(struct travel *travel, struct trip search)
{
    const struct slice shown = travel->camera->view.slice;
    struct settled_row row = {0};
    int64_t k = search.to.at.k + search.search_step;
    while (k >= 0 && knowledge_fate(travel->context->knowledge, k, &row) && row.period <= 1)
        k += search.search_step;
    if (row.period > 1) {
        const struct position start = row_pattern_start(&row);
        struct slice slice = slice_through(shown.kind, start);
        slice.index = shown.kind == SLICE_LEVEL ? max_i64(slice.index, shown.index) : slice.index;
        depart_or_say_why(travel, trip_to(travel, TRIP_CIRCLE, slice, start));
    } else if (k < 0) {
        travel_cancel(travel);
        context_notify(travel->context, "periodic rows",
                       "None lies below this one; w goes up to the next.");
    } else {
        while (search.to.slice.index < k)
            search.to.slice.index += LOOKAHEAD;
        depart_or_say_why(travel, search);
    }
}

void travel_to_periodic_row(struct travel *travel, int step)
{
    const struct position from = travel->camera->view.at;
    struct trip search = trip_to(travel, TRIP_SEARCH, slice_through(SLICE_K, from), from);
    search.search_step = step;
    search_on(travel, search);
}

void travel_arrive_if_solved(struct travel *travel)
{
    const struct trip trip = travel->trip;
    if (trip.kind == TRIP_SEARCH && is_solved(travel, &trip.to))
        search_on(travel, trip);
    else if (trip.kind != TRIP_NONE && is_solved(travel, &trip.to))
        depart_or_say_why(travel, trip);
}

struct progress travel_progress(const struct travel *travel)
{
    const struct subject subject = subject_at(travel, travel->trip.to);
    const struct question question = question_of_subject(&subject);
    return knowledge_state(travel->context->knowledge, &question).progress;
}

/* Of the pointed row and some above it, so that the agenda seldom changes as the pointer moves. */
static struct question fate_wish(const struct travel *travel)
{
    return question_of_fate((travel->camera->view.at.k / LOOKAHEAD + 1) * LOOKAHEAD);
}

bool travel_fate_is_refused(const struct travel *travel)
{
    const struct question question = fate_wish(travel);
    return knowledge_state(travel->context->knowledge, &question).status != STATUS_OK;
}

static struct agenda agenda_with(const struct travel *travel, struct agenda agenda)
{
    const struct view_spec *shown = &travel->camera->view;
    struct subject subject = view_spec_subject(shown);
    agenda_need_sheet(&agenda, &subject);
    if (travel_is_under_way(travel)) {
        subject = subject_at(travel, travel->trip.to);
        agenda_need_sheet(&agenda, &subject);
        return agenda;
    }
    subject.slice.index += LOOKAHEAD;
    agenda_wish(&agenda, question_of_subject(&subject));
    const struct question fate = question_of_fate(shown->at.k);
    if (!knowledge_meets(travel->context->knowledge, &fate))
        agenda_wish(&agenda, fate_wish(travel));
    return agenda;
}

static enum status plan(struct travel *travel, const struct agenda *needs, struct cause *cause)
{
    struct knowledge *knowledge = travel->context->knowledge;
    const struct agenda agenda = agenda_with(travel, *needs);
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
    if (travel->trip.remembered)
        remember_view(travel);
    travel->trip.remembered = false;
    if (travel->trip.kind == TRIP_STEP)
        travel->trip.kind = TRIP_JUMP;
    render_cache_clear(travel->cache);
    camera_show(travel->camera, &first);
    const struct subject subject = view_spec_subject(&travel->camera->view);
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &subject);
    knowledge_solve(travel->context->knowledge, &agenda, NULL, NULL, NULL);
}

bool travel_plan(struct travel *travel, const struct agenda *needs)
{
    struct cause cause;
    enum status status = plan(travel, needs, &cause);
    const struct agenda least = travel_least_agenda(&travel->trip.to);
    const bool is_crowded = status != STATUS_OK && travel_is_under_way(travel) &&
                            knowledge_could_fit(travel->context->knowledge, &least);
    if (is_crowded || !is_solved(travel, &travel->camera->view)) {
        fall_back(travel);
        status = plan(travel, needs, &cause);
    }
    const struct agenda agenda = agenda_with(travel, *needs);
    for (size_t at = 0; at < agenda.needed && status == STATUS_OK; at++) {
        const struct solving_state state =
            knowledge_state(travel->context->knowledge, &agenda.questions[at]);
        status = state.status;
        cause = state.cause;
    }
    if (status != STATUS_OK) {
        give_up(travel, &cause);
        plan(travel, &(struct agenda){0}, NULL);
    }
    /* The solver may have got there meanwhile, on an earlier plan, and then has no news to bring.
     */
    if (travel_is_under_way(travel) && is_solved(travel, &travel->trip.to))
        travel->context->alarm = travel->context->now;
    else if (travel_is_under_way(travel))
        context_set_alarm(travel->context, travel->trip.progress_from);
    return status == STATUS_OK;
}
