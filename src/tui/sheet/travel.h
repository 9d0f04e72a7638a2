/* Going from sheet to sheet. A trip waits for the solver while the old sheet stays live. */
#ifndef CHOMP3_TUI_SHEET_TRAVEL_H
#define CHOMP3_TUI_SHEET_TRAVEL_H

#include "tui/work.h"
#include "view/model/view_spec.h"

struct explorer;

enum trip_kind {
    TRIP_NONE,
    TRIP_STEP,   /* to a slice, carrying the pointer */
    TRIP_JUMP,   /* to a slice and a position */
    TRIP_VIEW,   /* to a slice, position, span and centre */
    TRIP_SEARCH, /* for a periodic row beyond to.slice, which is a k */
    TRIP_CIRCLE, /* to a close-up of a periodic row */
};

struct trip {
    enum trip_kind kind;
    struct view_spec to;
    int search_step;
    bool remembered;      /* Backspace comes back from it */
    double progress_from; /* a short wait shows no progress, which would only flicker */
};

enum { HISTORY_LENGTH = 256 };

struct travel {
    struct trip trip;
    struct view_spec history[HISTORY_LENGTH];
    size_t history_count;
    bool has_seen_k_sheet; /* the first is explained */
};

/* These refuse at once what --memory cannot hold. */

/* To a slice of the kind now shown. */
enum status travel_to_slice(struct explorer *explorer, int64_t index, struct cause *cause);

/* Jumps on the cheaper slice, and remembers the way back. */
enum status travel_to_position(struct explorer *explorer, struct position at, struct cause *cause);

/* Shows the place of a view, or tells the user why not. */
void travel_to_view(struct explorer *explorer, const struct view_spec *view);

/* The same for the view that the explorer opens with, whose progress shows at once. */
void travel_start_at(struct explorer *explorer, const struct view_spec *view);

/* The slice of this kind through a position, unless the other kind is far cheaper to solve. */
struct slice travel_cheaper_slice(enum slice_kind kind, struct position at);

/* The slice being travelled to, or else the one shown. */
struct slice travel_goal(const struct explorer *explorer);

/* Arrives, if the solver has got far enough. */
void travel_settle(struct explorer *explorer);

/* What the trip and the pointer need solved. */
struct job travel_job(const struct explorer *explorer);

void travel_step(struct explorer *explorer, int steps);
void travel_switch_slice(struct explorer *explorer, int unused);
void travel_back(struct explorer *explorer, int unused);
void travel_to_periodic_row(struct explorer *explorer, int step);

#endif
