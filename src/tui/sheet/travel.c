#include "tui/sheet/travel.h"

#include <string.h>

#include "solver/answers/periodic.h"
#include "tui/explorer.h"

enum {
    /* Solved beyond the sheet, so that a step of up to 100 finds its level ready. */
    LOOKAHEAD = 128,
    /* Levels that take only a moment to solve. */
    CHEAP_LEVELS = 20000,
};

static const double PROGRESS_DELAY = 0.15;

static struct demand demand_ahead(struct slice slice)
{
    slice.index += LOOKAHEAD;
    return demand_of_slice(slice);
}

static void remember(struct travel *travel, struct view_spec view)
{
    if (travel->history_count == HISTORY_LENGTH)
        memmove(travel->history, travel->history + 1, --travel->history_count * sizeof view);
    travel->history[travel->history_count++] = view;
}

static void arrive(struct explorer *explorer, const struct trip *trip)
{
    struct camera *camera = &explorer->camera;
    if (trip->remembered)
        remember(&explorer->travel, camera_view(camera));

    if (trip->kind == TRIP_STEP) {
        camera_step(camera, trip->to.slice);
    } else if (trip->kind == TRIP_JUMP) {
        camera_jump(camera, trip->to.slice, trip->to.at);
    } else if (trip->kind == TRIP_CIRCLE) {
        camera_close_up(camera, trip->to.slice, trip->to.at);
        explorer->circled_k = trip->to.at.k;
    } else {
        camera_show(camera, &trip->to);
    }
}

static enum status depart(struct explorer *explorer, struct trip trip, struct cause *cause)
{
    const struct table *table = explorer->knowledge->table;
    const struct demand demand = demand_of_slice(trip.to.slice);
    const enum status status = table_admit(table, demand, cause);
    if (status != STATUS_OK)
        return status;

    struct trip *current = &explorer->travel.trip;
    if (trip.kind != TRIP_SEARCH && table_meets(table, demand)) {
        current->kind = TRIP_NONE;
        arrive(explorer, &trip);
        return STATUS_OK;
    }
    trip.progress_from =
        current->kind == TRIP_NONE ? explorer->now + PROGRESS_DELAY : current->progress_from;
    *current = trip;
    return STATUS_OK;
}

static void give_up(struct explorer *explorer, const struct cause *cause)
{
    explorer->travel.trip.kind = TRIP_NONE;
    explorer->animation.running = false;
    explorer_notify(explorer, "out of reach", "%s", cause->text);
}

static void depart_or_say_why(struct explorer *explorer, struct trip trip)
{
    struct cause cause;
    if (depart(explorer, trip, &cause) != STATUS_OK)
        give_up(explorer, &cause);
}

static struct trip trip_to(enum trip_kind kind, struct slice slice, struct position at)
{
    return (struct trip){.kind = kind, .to = {.slice = slice, .at = at}, .remembered = true};
}

struct slice travel_goal(const struct explorer *explorer)
{
    const struct trip *trip = &explorer->travel.trip;
    const bool has_goal = trip->kind != TRIP_NONE && trip->kind != TRIP_SEARCH;
    return has_goal ? trip->to.slice : explorer->camera.view.slice;
}

/* A step cannot carry the pointer to the other kind of slice, where a trip may be heading. */
static struct trip step_to(const struct explorer *explorer, struct slice slice)
{
    const bool same_kind = slice.kind == explorer->camera.view.slice.kind;
    return trip_to(same_kind ? TRIP_STEP : TRIP_JUMP, slice, view_spec_of(slice).at);
}

enum status travel_to_slice(struct explorer *explorer, int64_t index, struct cause *cause)
{
    struct trip trip = step_to(explorer, (struct slice){travel_goal(explorer).kind, index});
    /* The old pointer would mean little on a distant sheet, so the full bar is answered. */
    if (explorer->camera.auto_scale && !explorer->pinned)
        trip.kind = TRIP_JUMP;
    return depart(explorer, trip, cause);
}

void travel_step(struct explorer *explorer, int steps)
{
    struct slice slice = travel_goal(explorer);
    slice.index = max_i64(0, slice.index + steps);
    struct trip trip = step_to(explorer, slice);
    trip.remembered = explorer->travel.trip.kind != TRIP_NONE && explorer->travel.trip.remembered;
    depart_or_say_why(explorer, trip);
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

enum status travel_to_position(struct explorer *explorer, struct position at, struct cause *cause)
{
    const struct slice slice = travel_cheaper_slice(explorer->camera.view.slice.kind, at);
    return depart(explorer, trip_to(TRIP_JUMP, slice, at), cause);
}

void travel_to_view(struct explorer *explorer, const struct view_spec *view)
{
    depart_or_say_why(explorer, (struct trip){.kind = TRIP_VIEW, .to = *view});
}

void travel_start_at(struct explorer *explorer, const struct view_spec *view)
{
    travel_to_view(explorer, view);
    explorer->travel.trip.progress_from = explorer->now;
}

void travel_switch_slice(struct explorer *explorer, int unused)
{
    (void)unused;
    const struct view_spec *view = &explorer->camera.view;
    const enum slice_kind other = view->slice.kind == SLICE_LEVEL ? SLICE_K : SLICE_LEVEL;
    if (other == SLICE_K && !explorer->travel.has_seen_k_sheet)
        explorer_notify(explorer, "k sheet", "One k, j rightward, i upward. v goes back.");
    explorer->travel.has_seen_k_sheet = true;
    depart_or_say_why(explorer, trip_to(TRIP_JUMP, slice_through(other, view->at), view->at));
}

void travel_back(struct explorer *explorer, int unused)
{
    (void)unused;
    struct travel *travel = &explorer->travel;
    if (travel->history_count == 0)
        explorer_notify(explorer, "back", "There is no jump to go back from.");
    else
        travel_to_view(explorer, &travel->history[--travel->history_count]);
}

/* Looks among the rows settled so far, and failing that asks for more. */
static void search_on(struct explorer *explorer, struct trip search)
{
    const struct table *table = explorer->knowledge->table;
    const struct view_spec *shown = &explorer->camera.view;
    const bool has_all = table_meets(table, demand_of_slice(search.to.slice));
    const bool upward = search.search_step > 0;
    struct settled_row row;
    if ((upward || has_all) && periodic_row_next(table, search.to.at.k, search.search_step, &row)) {
        struct position at = periodic_row_start(&row);
        struct slice slice = slice_through(shown->slice.kind, at);
        if (slice.kind == SLICE_LEVEL && shown->slice.index > slice.index) {
            slice = shown->slice;
            const int64_t q = table_pick(table, slice.index, row.k);
            at = q == TABLE_NONE ? slice_position(slice, slice_dot(slice, at))
                                 : position_of_rows(slice.index, q, row.k);
        }
        depart_or_say_why(explorer, trip_to(TRIP_CIRCLE, slice, at));
    } else if (has_all && !upward) {
        explorer->travel.trip.kind = TRIP_NONE;
        explorer_notify(explorer, "periodic rows",
                        "None lies below this one; w goes up to the next.");
    } else {
        while (table_meets(table, demand_of_slice(search.to.slice)))
            search.to.slice.index += LOOKAHEAD;
        depart_or_say_why(explorer, search);
    }
}

void travel_to_periodic_row(struct explorer *explorer, int step)
{
    const struct position from = explorer->camera.view.at;
    struct trip search = trip_to(TRIP_SEARCH, slice_through(SLICE_K, from), from);
    search.search_step = step;
    search_on(explorer, search);
}

void travel_settle(struct explorer *explorer)
{
    const struct trip trip = explorer->travel.trip;
    if (trip.kind == TRIP_NONE)
        return;
    const struct cause *failed = explorer_failure(explorer, TASK_TABLE);
    const struct job job = travel_job(explorer);
    if (table_meets(explorer->knowledge->table, demand_of_slice(trip.to.slice))) {
        if (trip.kind == TRIP_SEARCH)
            search_on(explorer, trip);
        else
            depart_or_say_why(explorer, trip);
    } else if (failed && demand_equal(job.table, explorer->job.table)) {
        give_up(explorer, failed);
    }
    const struct trip *next = &explorer->travel.trip;
    if (next->kind != TRIP_NONE && explorer->now < next->progress_from)
        explorer_set_alarm(explorer, next->progress_from);
}

struct job travel_job(const struct explorer *explorer)
{
    const struct table *table = explorer->knowledge->table;
    const struct trip *trip = &explorer->travel.trip;
    const struct view_spec *shown = &explorer->camera.view;
    const struct slice slice = trip->kind == TRIP_NONE ? shown->slice : trip->to.slice;

    struct job job = {.table = demand_ahead(slice)};
    if (table_admit(table, job.table, NULL) != STATUS_OK)
        job.table = demand_of_slice(slice);
    struct settled_row row;
    if (trip->kind == TRIP_NONE && !table_row(table, shown->at.k, &row))
        job.fates = demand_ahead(slice_through(SLICE_K, shown->at));
    return job;
}
