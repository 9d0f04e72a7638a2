/* The sheet that the explorer shows, with all that moves it. The screens that show a sheet share
 * it. */
#ifndef CHOMP3_TUI_SHEET_VIEWER_H
#define CHOMP3_TUI_SHEET_VIEWER_H

#include "tui/sheet/animation.h"
#include "tui/sheet/answer.h"

/* It must not be moved once it is started. */
struct viewer {
    struct context *context;
    struct camera camera;
    struct render_cache cache;
    struct travel travel;
    struct animation animation;
    double rests_from; /* when a pointer that the mouse has moved counts as still */

    /* The rest is for viewer.c alone. */
    bool wants_pixels;
    enum { ROOM_FOR_PIXELS, ROOM_FOR_GLYPHS, ROOM_FOR_NOTHING } room;
    bool has_answer;
    struct subject answered; /* the sheet that the answer is from */
    struct answer answer;
};

/* The knowledge must meet the sheet of view_spec_first(), which shows until that of `view` does. */
void viewer_start(struct viewer *viewer, struct context *context, const struct view_spec *view);
void viewer_free(struct viewer *viewer);

/* Cancels the trip and stops the animation. */
void viewer_halt(struct viewer *viewer);

/* After every event and tick. It returns what itinerary_plan() does. */
bool viewer_settle(struct viewer *viewer, const struct agenda *needs);

struct theme viewer_theme(const struct viewer *viewer);

/* Each of these is NULL, or has no sheet, if memory is short. */
struct sheet *viewer_sheet(struct viewer *viewer);
struct scene viewer_scene(struct viewer *viewer);
const struct cell_picture *viewer_layer(struct viewer *viewer);
const struct answer *viewer_answer(struct viewer *viewer);

/* Also NULL in glyphs. */
const struct picture *viewer_picture(struct viewer *viewer, const struct highlights *highlights);
bool viewer_shows_pixels(const struct viewer *viewer);
void viewer_toggle_pixels(struct viewer *viewer);

/* There must be a winning move. */
void viewer_select_next_move(struct viewer *viewer);

#endif
