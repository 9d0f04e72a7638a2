/* Going from sheet to sheet. A trip waits for the solver while the old sheet stays live. */
#ifndef CHOMP3_TUI_SHEET_TRAVEL_H
#define CHOMP3_TUI_SHEET_TRAVEL_H

#include "tui/screen/screen.h"
#include "tui/sheet/camera.h"
#include "tui/sheet/render_cache.h"

enum trip_kind {
    TRIP_NONE,
    TRIP_STEP,   /* to a slice, carrying the pointer */
    TRIP_JUMP,   /* to a slice and a position */
    TRIP_VIEW,   /* to a slice, position, span and centre */
    TRIP_SEARCH, /* for a periodic row beyond to.slice, which is a k */
    TRIP_CIRCLE, /* to a close-up of a periodic row, at the P dot of to.at's k */
};

struct trip {
    enum trip_kind kind;
    struct view_spec to;
    int search_step;
    bool remembered; /* Backspace comes back from it */
    double progress_from;
};

enum { HISTORY_LENGTH = 256 };

/* Start one with the first three set. */
struct travel {
    struct context *context;
    struct camera *camera;
    struct render_cache *cache;
    struct trip trip;
    struct view_spec history[HISTORY_LENGTH];
    size_t history_count;
    bool has_seen_k_sheet; /* the first is explained */
};

/* What the explorer cannot do without: its first sheet, which it falls back on, and this one. */
struct agenda travel_least_agenda(const struct view_spec *view);

/* These two refuse at once what --memory cannot hold. */

/* To a slice of the kind now shown. */
enum status travel_to_slice(struct travel *travel, int64_t index, struct cause *cause);

/* Jumps on the cheaper slice, and remembers the way back. */
enum status travel_to_position(struct travel *travel, struct position at, struct cause *cause);

/* The others tell the user so, and return false. */
bool travel_step(struct travel *travel, int steps);
void travel_switch_slice(struct travel *travel);
void travel_back(struct travel *travel);
void travel_to_periodic_row(struct travel *travel, int step);
void travel_to_view(struct travel *travel, const struct view_spec *view);

/* The same for the view that the explorer opens with, whose progress shows at once. */
void travel_start_at(struct travel *travel, const struct view_spec *view);

/* The same if it needs no solving; otherwise the camera stays where it is. */
void travel_return_to(struct travel *travel, const struct view_spec *view);

static inline bool travel_is_under_way(const struct travel *travel)
{
    return travel->trip.kind != TRIP_NONE;
}

void travel_cancel(struct travel *travel);

/* The slice of this kind through a position, unless the other kind is far cheaper to solve. */
struct slice travel_cheaper_slice(enum slice_kind kind, struct position at);

/* The slice being travelled to, or else the one shown. */
struct slice travel_goal(const struct travel *travel);

/* Of the trip under way. */
struct progress travel_progress(const struct travel *travel);

/* Whether there is no memory to settle the pointed row. */
bool travel_fate_is_refused(const struct travel *travel);

/* Arrives, if the solver has got far enough. */
void travel_arrive_if_solved(struct travel *travel);

/* Sets the solver to work on `needs`, the trip, and what the next keys may want. False, once the
 * user has been told, if it has given up the first two. */
bool travel_plan(struct travel *travel, const struct agenda *needs);

#endif
