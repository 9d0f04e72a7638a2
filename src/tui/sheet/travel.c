#include "tui/sheet/travel.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/format.h"

enum {
    /* A search for a period asks for this many more k at a time. */
    SEARCH_STRIDE = 128,
    /* Levels that take only a moment to solve. */
    CHEAP_LEVELS = 20000,
};

/* Where the trip leads, in the mode that it will be shown in. */
static struct view_spec destination(const struct travel *travel, const struct trip *trip)
{
    struct view_spec to = trip->to;
    to.mode = camera_mode_for(trip->sets_mode ? to.mode : travel->camera->chosen_mode, &to);
    if (trip->kind == TRIP_SEARCH)
        to.mode = MODE_BASIC;
    return to;
}

struct view_spec travel_goal(const struct travel *travel)
{
    const bool has_goal = travel_is_under_way(travel) && travel->trip.kind != TRIP_SEARCH;
    return has_goal ? destination(travel, &travel->trip) : travel->camera->view;
}

bool travel_is_solved(const struct travel *travel, const struct view_spec *view)
{
    const struct subject subject = view_spec_subject(view);
    struct agenda needs = {0};
    agenda_need_sheet(&needs, &subject);
    return knowledge_meets_needs(travel->context->knowledge, &needs);
}

static struct subject outcomes_of(const struct view_spec *view)
{
    struct subject subject = view_spec_subject(view);
    subject.quantity = QUANTITY_OUTCOME;
    return subject;
}

bool travel_has_outcomes(const struct travel *travel, const struct view_spec *view)
{
    const struct subject subject = outcomes_of(view);
    return sheet_can_open(travel->context->knowledge, &subject);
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

static enum status admit(const struct travel *travel, const struct view_spec *view,
                         struct cause *cause)
{
    const enum status status = game_check_fit(&view->game, mode_info(view->mode)->quantity,
                                              bar_height(&view->below) > 0, cause);
    if (status != STATUS_OK || travel_is_solved(travel, view))
        return status;
    const struct agenda least = travel_least_agenda(view);
    const double frames = (double)render_cache_bytes(&travel->camera->viewport, NULL);
    return knowledge_admit(travel->context->knowledge, &least, frames, "a screen this large",
                           cause);
}

enum status travel_check_mode(const struct travel *travel, enum mode mode, struct cause *cause)
{
    struct view_spec view = travel_goal(travel);
    view.mode = mode;
    const struct subject subject = view_spec_subject(&view);
    const enum status status = mode_check(mode, &subject, cause);
    return status == STATUS_OK && mode_has_numbers(mode) ? admit(travel, &view, cause) : status;
}

void travel_remember(struct travel *travel)
{
    if (travel->history_count == HISTORY_LENGTH)
        memmove(travel->history, travel->history + 1,
                --travel->history_count * sizeof *travel->history);
    travel->history[travel->history_count++] = camera_view(travel->camera);
}

/* On a level above that of the pattern's start, the P dot of its k has hopped on. */
static struct position periodic_dot(struct travel *travel, const struct view_spec *to)
{
    const struct subject subject = outcomes_of(to);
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
        travel_remember(travel);
    if (trip->sets_mode && trip->to.mode != camera->chosen_mode)
        camera_set_mode(camera, trip->to.mode, camera->view.mode);
    camera_enter(camera, &trip->to);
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
    camera_settle_mode(camera);
    travel_cancel(travel);
}

enum status travel_depart(struct travel *travel, struct trip trip, struct cause *cause)
{
    const struct view_spec to = destination(travel, &trip);
    const enum status status = admit(travel, &to, cause);
    if (status != STATUS_OK)
        return status;
    if (trip.kind != TRIP_SEARCH && travel_is_solved(travel, &to)) {
        arrive(travel, &trip);
        return STATUS_OK;
    }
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

void travel_give_up(struct travel *travel, const struct cause *cause)
{
    travel_cancel(travel);
    context_notify(travel->context, "out of reach", "%s", cause->text);
}

bool travel_depart_or_say_why(struct travel *travel, struct trip trip)
{
    struct cause cause;
    const bool has_departed = travel_depart(travel, trip, &cause) == STATUS_OK;
    if (!has_departed)
        travel_give_up(travel, &cause);
    return has_departed;
}

/* Within the game that the explorer is heading for, and over the same rows. */
static struct trip trip_to(const struct travel *travel, enum trip_kind kind, struct slice slice,
                           struct position at)
{
    struct trip trip = {kind, travel_goal(travel), .remembered = true,
                        .sets_mode = travel_is_under_way(travel) && travel->trip.sets_mode};
    trip.to.slice = slice;
    trip.to.at = at;
    return trip;
}

/* A step cannot carry the pointer to the other kind of slice, where a trip may be heading. */
static struct trip step_to(const struct travel *travel, struct slice slice)
{
    const bool same_kind = slice.kind == travel->camera->view.slice.kind;
    return trip_to(travel, same_kind ? TRIP_STEP : TRIP_JUMP, slice, view_spec_of(slice).at);
}

enum status travel_to_slice(struct travel *travel, int64_t index, struct cause *cause)
{
    const struct view_spec goal = travel_goal(travel);
    const int64_t fourth_row = goal.below.length[0];
    if (index < fourth_row)
        return failure(cause, STATUS_INVALID,
                       "the level is the first row, so it cannot be shorter than the fourth, of "
                       "%" PRId64,
                       fourth_row);
    struct trip trip = step_to(travel, (struct slice){goal.slice.kind, index - fourth_row});
    /* The old pointer would mean little on a distant sheet, so the full bar is answered. */
    if (travel->camera->auto_scale && !travel->camera->pinned)
        trip.kind = TRIP_JUMP;
    return travel_depart(travel, trip, cause);
}

bool travel_step(struct travel *travel, int steps)
{
    struct slice slice = travel_goal(travel).slice;
    slice.index = max_i64(0, slice.index + steps);
    struct trip trip = step_to(travel, slice);
    trip.remembered = travel_is_under_way(travel) && travel->trip.remembered;
    return travel_depart_or_say_why(travel, trip);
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

/* A variant's k sheet is known only so far out. */
static enum slice_kind kind_that_has(const struct game *game, enum slice_kind kind,
                                     struct position at)
{
    if (game_is_plain(game))
        return travel_cheaper_slice(kind, at).kind;
    return max_i64(at.i, at.j) <= slice_extent(slice_through(SLICE_K, at)) ? kind : SLICE_LEVEL;
}

struct view_spec travel_view_of_bar(const struct game *game, enum slice_kind kind,
                                    const struct bar *bar)
{
    const struct subject like = {*game,
                                 .slice.kind = kind_that_has(game, kind, position_of_bar(bar))};
    const struct subject subject = subject_through(&like, bar);
    struct view_spec view = view_spec_of(subject.slice);
    struct dot dot = {0};
    view_spec_set_subject(&view, &subject);
    subject_dot(&subject, bar, &dot);
    view.center = view.at = slice_position(subject.slice, dot);
    return view;
}

enum status travel_to_bar(struct travel *travel, const struct game *game, const struct bar *bar,
                          struct cause *cause)
{
    const struct view_spec to = travel_view_of_bar(game, travel->camera->view.slice.kind, bar);
    return travel_depart(travel, (struct trip){TRIP_JUMP, to, .remembered = true}, cause);
}

bool travel_to_view(struct travel *travel, const struct view_spec *view)
{
    return travel_depart_or_say_why(travel, (struct trip){.kind = TRIP_VIEW, .to = *view});
}

void travel_start_at(struct travel *travel, const struct view_spec *view)
{
    travel_to_view(travel, view);
    travel->trip.progress_from = travel->context->now;
}

void travel_return_to(struct travel *travel, const struct view_spec *view)
{
    travel_cancel(travel);
    if (travel_has_outcomes(travel, view))
        travel_to_view(travel, view);
}

void travel_back(struct travel *travel)
{
    if (travel->history_count == 0)
        context_notify(travel->context, "back", "There is no jump to go back from.");
    else
        travel_to_view(travel, &travel->history[--travel->history_count]);
}

/* Looks among the k settled so far, and failing that asks for more. */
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
        travel_depart_or_say_why(travel, trip_to(travel, TRIP_CIRCLE, slice, start));
    } else if (k < 0) {
        travel_cancel(travel);
        context_notify(travel->context, "periodic k",
                       "None lies below this one; w goes up to the next.");
    } else {
        while (search.to.slice.index < k)
            search.to.slice.index += SEARCH_STRIDE;
        travel_depart_or_say_why(travel, search);
    }
}

void travel_to_periodic_k(struct travel *travel, int step)
{
    const struct position from = travel->camera->view.at;
    struct trip search = trip_to(travel, TRIP_SEARCH, slice_through(SLICE_K, from), from);
    search.search_step = step;
    search_on(travel, search);
}

bool travel_may_arrive(const struct travel *travel)
{
    if (!travel_is_under_way(travel))
        return false;
    const struct view_spec to = destination(travel, &travel->trip);
    const struct subject subject = view_spec_subject(&to);
    const bool has_waited =
        travel->is_filling || travel->context->now >= travel->trip.progress_from;
    return travel_is_solved(travel, &to) ||
           (has_waited && sheet_can_open(travel->context->knowledge, &subject));
}

void travel_arrive_if_solved(struct travel *travel)
{
    const struct trip trip = travel->trip;
    if (!travel_may_arrive(travel))
        return;
    if (trip.kind == TRIP_SEARCH)
        search_on(travel, trip);
    else
        arrive(travel, &trip);
}

/* The part of a sheet that the solver is at: its outcomes, and then its values. */
static struct subject awaited(const struct travel *travel)
{
    const struct view_spec view =
        travel_is_under_way(travel) ? destination(travel, &travel->trip) : travel->camera->view;
    return travel_has_outcomes(travel, &view) ? view_spec_subject(&view) : outcomes_of(&view);
}

struct progress travel_progress(const struct travel *travel)
{
    const struct subject subject = awaited(travel);
    const struct question question = question_of_subject(&subject);
    return knowledge_state(travel->context->knowledge, &question).progress;
}

struct wait_title travel_wait_title(const struct travel *travel)
{
    const struct subject subject = awaited(travel);
    struct wait_title title;
    snprintf(title.text, sizeof title.text, "%s to %s %s",
             subject.quantity == QUANTITY_GRUNDY   ? "Grundy values"
             : subject.quantity == QUANTITY_LENGTH ? "game lengths"
                                                   : "solving",
             slice_name(subject.slice.kind), format_count(subject_level(&subject)).text);
    return title;
}
