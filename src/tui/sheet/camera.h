/* What the explorer looks at: the view, its viewport and the pointer, and how they move together.
 * It is plain data, and never asks the solver. */
#ifndef CHOMP3_TUI_SHEET_CAMERA_H
#define CHOMP3_TUI_SHEET_CAMERA_H

#include "view/model/viewport.h"

enum { NO_ROW = -1 };

/* Only the functions below change it. */
struct camera {
    struct view_spec view; /* its span and centre are unused: see camera_view() */
    struct viewport viewport;
    bool auto_scale;
    enum mode chosen_mode; /* the view has it, unless it makes no sense on this sheet */
    enum mode last_mode;
    bool pinned;       /* the mouse does not move the pointer */
    int64_t circled_k; /* the periodic k that was last gone to, or NO_ROW */
};

/* With the mode and the colours of `view`. It has yet to be sized and shown a place. */
struct camera camera_of(const struct view_spec *view);

/* The view as it stands, with which camera_show() comes back here. */
struct view_spec camera_view(const struct camera *camera);

struct dot camera_pointer(const struct camera *camera);

/* The whole of the pointed bar, with any rows under the third. */
struct bar camera_bar(const struct camera *camera);

/* Periods, guides and numbers are known for that game alone. */
bool camera_shows_plain_three_rows(const struct camera *camera);

/* Takes the subject, pointer, span and centre of `place`, and keeps the mode and the colours. A
 * pointer that auto scale would leave out of sight gets a close-up. */
void camera_show(struct camera *camera, const struct view_spec *place);

/* The same for a sheet that only fills in for another, and so is not worth solving numbers for. */
void camera_stand_in(struct camera *camera, const struct view_spec *place);

/* Takes the game and the rows below of `place`. Go to its slice next, and then settle the mode. */
void camera_enter(struct camera *camera, const struct view_spec *place);
void camera_settle_mode(struct camera *camera);

/* The chosen mode, or the basic one if that makes no sense at the place. */
enum mode camera_mode_for(enum mode chosen, const struct view_spec *place);

/* A window of no size changes nothing. */
void camera_resize(struct camera *camera, int columns, int rows);
void camera_set_pixels(struct camera *camera, bool in_pixels);
void camera_set_auto_scale(struct camera *camera, bool on);

/* To another slice of the same kind. The pointer keeps its dot, and without auto scale its place on
 * the screen; with auto scale, a pointer on the apex stays there. */
void camera_step(struct camera *camera, struct slice slice);

/* Moves the pointer alone. The view never follows the mouse, or the sheet would slide from under
 * it. */
void camera_point(struct camera *camera, struct dot dot);
void camera_pin(struct camera *camera, bool pinned);
void camera_circle(struct camera *camera, int64_t k);

/* Moves the pointer within the slice, and pans no more than it must. */
void camera_move_pointer(struct camera *camera, struct dot dot);

/* Points at a position of any slice, and centres it if it would be out of sight. */
void camera_jump(struct camera *camera, struct slice slice, struct position at);

/* The same, zoomed in to tiles. */
void camera_close_up(struct camera *camera, struct slice slice, struct position at);

/* These end auto scale if they change anything. */
void camera_pan(struct camera *camera, int columns, int rows);
void camera_zoom(struct camera *camera, int step);
void camera_zoom_to_place(struct camera *camera, double place);

/* `last` is the mode to go back to, for comparing. */
void camera_set_mode(struct camera *camera, enum mode mode, enum mode last);

/* From a mode with numbers to one that needs no more solving. */
void camera_drop_numbers(struct camera *camera);
void camera_highlight(struct camera *camera, struct number_range values);
void camera_set_annotations(struct camera *camera, bool on);
void camera_next_palette(struct camera *camera);

#endif
