/* The explorer's state. Updating it does no I/O but returns effects, so that tests can script it
 * without a terminal. */
#ifndef CHOMP3_TUI_EXPLORER_H
#define CHOMP3_TUI_EXPLORER_H

#include "tui/play/play.h"
#include "tui/popups/help.h"
#include "tui/popups/menu.h"
#include "tui/popups/prompt.h"
#include "tui/popups/save.h"
#include "tui/screen/screen.h"
#include "tui/sheet/animation.h"
#include "tui/sheet/camera.h"
#include "tui/sheet/render_cache.h"
#include "tui/sheet/travel.h"
#include "tui/tour/tour.h"
#include "tui/tui.h"
#include "tui/widgets/board.h"
#include "tui/work.h"

/* What the caller is to do. The pointers are good until the next update. */
struct effects {
    const struct job *solve;
    const struct save_request *save; /* answer with save_report() */
    const char *copy;
    bool set_mouse; /* to explorer->mouse_on */
    bool repaint, suspend, quit;
};

/* A message that stays until the next key or click. */
struct notice {
    const char *title; /* NULL while there is none */
    char text[600];
};

/* The left button, from press to release. */
struct grip {
    enum { GRIP_NONE, GRIP_CLICK, GRIP_DRAG, GRIP_SLIDER } kind;
    int x, y; /* where the mouse last was, with or without the button */
};

/* What the oracle last said of the pointed dot. */
struct answer {
    bool known;
    struct position at;
    struct verdict verdict;
    size_t selected_move;
};

enum { MAX_SCREENS = 4, NO_ROW = -1 };

struct explorer {
    const struct knowledge *knowledge;
    struct job job;   /* as last asked for */
    struct work work; /* as last reported */

    struct traits traits;
    double now;
    double alarm; /* when explorer_tick() is due; INFINITY if it is not */
    struct effects effects;

    const struct screen *screens[MAX_SCREENS];
    size_t depth;
    struct notice notice;
    struct buttons buttons; /* as last drawn */
    struct grip grip;
    bool mouse_on, pixels_on, greeting;

    struct camera camera;
    struct stage stage;
    enum mode last_mode;
    bool pinned;
    int64_t circled_k; /* or NO_ROW */
    struct answer answer;
    struct travel travel;
    struct animation animation;

    /* Each screen is on the stack once at most. */
    struct prompt prompt;
    struct menu menu;
    struct help help;
    struct save save;
    struct board board;
    struct play play;
    struct tour tour;
};

/* Solves what the first frame needs, and refuses a view or a bar beyond the limits. It must come
 * before any other thread works on `knowledge`. */
enum status explorer_prepare(const struct knowledge *knowledge, const struct tui_options *options,
                             struct cause *cause);

void explorer_init(struct explorer *explorer, const struct knowledge *knowledge,
                   const struct tui_options *options, struct traits traits, double now);
void explorer_free(struct explorer *explorer);

struct effects explorer_update(struct explorer *explorer, const struct event *event, double now);

/* At the start, when the alarm is due, and with news from the solver; `work` may be NULL. */
struct effects explorer_tick(struct explorer *explorer, const struct work *work, double now);

/* For screens and actions */

void explorer_push(struct explorer *explorer, const struct screen *screen);
void explorer_pop(struct explorer *explorer);

/* The topmost screen that is no popup, and its place on the stack. */
size_t explorer_base(const struct explorer *explorer);

struct layout explorer_layout(const struct explorer *explorer);
struct rect explorer_sheet_area(const struct explorer *explorer);
struct theme explorer_theme(const struct explorer *explorer);
bool explorer_shows_pixels(const struct explorer *explorer);

/* The scene that the camera shows, without its sheet. */
struct scene explorer_scene(const struct explorer *explorer);

/* `title` must be a constant. */
void explorer_notify(struct explorer *explorer, const char *title, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* From a `settle` function: asks for a tick by that time. */
void explorer_set_alarm(struct explorer *explorer, double time);

/* Why a task of the present job has failed, or NULL. */
const struct cause *explorer_failure(const struct explorer *explorer, enum task task);

void explorer_escape(struct explorer *explorer, int unused);
void explorer_toggle_mouse(struct explorer *explorer, int unused);
void explorer_repaint(struct explorer *explorer, int unused);
void explorer_suspend(struct explorer *explorer, int unused);
void explorer_quit(struct explorer *explorer, int unused);

#endif
