/* Going from sheet to sheet, in any game. A trip waits for the solver while the old sheet stays
 * live; itinerary.h sets the solver to work on it. */
#ifndef CHOMP3_TUI_SHEET_TRAVEL_H
#define CHOMP3_TUI_SHEET_TRAVEL_H

#include "tui/screen/screen.h"
#include "tui/sheet/camera.h"
#include "tui/sheet/render_cache.h"

enum trip_kind {
    TRIP_NONE,
    TRIP_STEP,   /* to a subject, carrying the pointer */
    TRIP_JUMP,   /* to a subject and a position */
    TRIP_VIEW,   /* to a subject, position, span and centre */
    TRIP_SEARCH, /* for a k with a period beyond to.slice, which is a k */
    TRIP_CIRCLE, /* to a close-up of such a k, at the P dot of to.at's k */
};

struct trip {
    enum trip_kind kind;
    struct view_spec to;
    int search_step;
    bool remembered; /* Backspace comes back from it */
    bool sets_mode;  /* to.mode is chosen on arrival; otherwise the camera's choice holds */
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
    bool is_filling;       /* the sheet on the screen has values still to come */
    double filling_from;
};

/* What the explorer cannot do without: its first sheet, which it falls back on, and this one. */
struct agenda travel_least_agenda(const struct view_spec *view);

/* The whole sheet that has a bar of any height, with the pointer on it. It is of this kind unless
 * the bar has no such sheet, or the other kind is far cheaper to solve. */
struct view_spec travel_view_of_bar(const struct game *game, enum slice_kind kind,
                                    const struct bar *bar);

/* These refuse at once what no engine solves, and what --memory cannot hold. */

enum status travel_depart(struct travel *travel, struct trip trip, struct cause *cause);

/* To another level, which is the whole first row, or to another k. */
enum status travel_to_slice(struct travel *travel, int64_t index, struct cause *cause);

/* Jumps to travel_view_of_bar(), and remembers the way back. */
enum status travel_to_bar(struct travel *travel, const struct game *game, const struct bar *bar,
                          struct cause *cause);

/* Whether the mode makes sense where the explorer is heading, and would fit there. */
enum status travel_check_mode(const struct travel *travel, enum mode mode, struct cause *cause);

/* The others tell the user so, and return false. */
bool travel_depart_or_say_why(struct travel *travel, struct trip trip);
bool travel_step(struct travel *travel, int steps);
bool travel_to_view(struct travel *travel, const struct view_spec *view);
void travel_back(struct travel *travel);
void travel_to_periodic_k(struct travel *travel, int step);

/* The same for the view that the explorer opens with, whose progress shows at once. */
void travel_start_at(struct travel *travel, const struct view_spec *view);

/* The same if its outcomes need no solving; otherwise the camera stays where it is. */
void travel_return_to(struct travel *travel, const struct view_spec *view);

static inline bool travel_is_under_way(const struct travel *travel)
{
    return travel->trip.kind != TRIP_NONE;
}

void travel_cancel(struct travel *travel);

/* Cancels it, and tells the user. */
void travel_give_up(struct travel *travel, const struct cause *cause);

/* Adds the view on the screen to those that Backspace goes back through. */
void travel_remember(struct travel *travel);

/* The slice of this kind through a position, unless the other kind is far cheaper to solve. */
struct slice travel_cheaper_slice(enum slice_kind kind, struct position at);

/* The view being travelled to, in the mode that it will have; or else the one shown. */
struct view_spec travel_goal(const struct travel *travel);

/* Whether its sheet is solved, with its values; and whether at least its outcomes are. */
bool travel_is_solved(const struct travel *travel, const struct view_spec *view);
bool travel_has_outcomes(const struct travel *travel, const struct view_spec *view);

/* Of the trip under way, or else of the values that the sheet on the screen waits for. */
struct progress travel_progress(const struct travel *travel);
struct wait_title {
    char text[80];
};
struct wait_title travel_wait_title(const struct travel *travel);

/* A trip to a sheet of values that has waited long enough to show its progress does not wait for
 * them all: they appear as they are found. */
bool travel_may_arrive(const struct travel *travel);
void travel_arrive_if_solved(struct travel *travel);

#endif
