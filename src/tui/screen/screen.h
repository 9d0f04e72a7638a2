/* The explorer is a stack of screens. The top one takes the input, and Esc closes it. Each keeps
 * its state to itself, in a struct that begins with a struct screen, and acts on the context. */
#ifndef CHOMP3_TUI_SCREEN_SCREEN_H
#define CHOMP3_TUI_SCREEN_SCREEN_H

#include "sheet/opponent.h"
#include "term/common/event.h"
#include "tui/widgets/layout.h"
#include "tui/widgets/markup.h"
#include "view/model/scene.h"

struct screen {
    const struct screen_kind *kind;
    struct context *context;
};

enum { SCREEN_MAX_GROUPS = 10 };

/* One screen of each can be left and come back to. */
enum kept_slot { KEPT_GAME, KEPT_PUZZLES, KEPT_TOUR, KEPT_SLOTS };

/* Any function but `draw` and `act` may be NULL. */
struct screen_kind {
    size_t size; /* of its own struct */

    /* The first group that binds a key wins. GROUP_ALWAYS goes without saying. */
    enum group groups[SCREEN_MAX_GROUPS];

    /* The rows that its panel wants when folded. A popup, which lies over another screen, has 0. */
    int folded_rows;

    enum kept_slot slot;

    /* The part of the window that shows the sheet, if not all of it. */
    struct rect (*sheet_area)(const struct screen *screen, const struct layout *layout);

    /* Changes what is drawn over the sheet. */
    void (*highlight)(const struct screen *screen, struct highlights *highlights);

    /* It changes nothing, so keys act the same whether or not frames come between them. */
    void (*draw)(const struct screen *screen, struct canvas canvas, const struct layout *layout);

    void (*act)(struct screen *screen, enum action action, int argument);

    /* Input that no key binding or button takes. */
    void (*type)(struct screen *screen, const char *typed);
    void (*paste)(struct screen *screen, const char *text);
    void (*mouse)(struct screen *screen, struct mouse mouse);

    /* What it needs solved, apart from the sheet. It is closed if that cannot be done. */
    void (*need)(const struct screen *screen, struct agenda *agenda);

    /* These two run after every event and tick, also under a popup. The first is for whatever waits
     * on the solver or the clock, and the second for scrolling. */
    void (*settle)(struct screen *screen);
    void (*lay_out)(struct screen *screen, const struct layout *layout);

    /* On Esc: closes a part of the screen, in place of the whole. False if none is open. */
    bool (*back)(struct screen *screen);

    /* On Esc, once it is off the stack; the bottom screen stays on. */
    void (*cancel)(struct screen *screen);
    void (*free)(struct screen *screen);
};

/* What the program's main loop is to do. */
struct effects {
    const char *copy; /* good until the next update */
    bool start_save, cancel_save;
    bool set_mouse, repaint, suspend, quit;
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

enum { MAX_SCREENS = 4 };

/* A shorter wait shows no progress, which would only flicker. */
#define PROGRESS_DELAY_SECONDS 0.15

struct context {
    struct knowledge *knowledge;
    struct traits traits;
    double now;
    double alarm; /* when the next tick is due; INFINITY if none is */
    struct effects effects;
    struct notice notice;
    struct grip grip;
    bool has_had_key;
    struct screen *screens[MAX_SCREENS];
    size_t depth;
    struct screen *kept[KEPT_SLOTS]; /* off the stack, for the user to come back to; or NULL */
    struct play_settings play;
    bool awaits_needs; /* of the base screen */
    double needs_progress_from;
};

/* Returns the new top screen, all zeros but for its struct screen; or NULL, after saying why. */
void *screen_open(struct context *context, const struct screen_kind *kind);

/* These free it, wherever it is on the stack. */
void screen_close(struct screen *screen);
void screen_cancel(struct screen *screen);

/* While it is being cancelled: spares it, and closes the one that was kept in its slot before. */
void screen_keep(struct screen *screen);

/* As screen_open(), for the screen that was kept. */
void *screen_reopen(struct context *context, enum kept_slot slot);

static inline struct screen *context_top(const struct context *context)
{
    return context->screens[context->depth - 1];
}

/* The screen that fills the terminal. Only popups lie over it. */
struct screen *context_base(const struct context *context);

struct layout context_layout(const struct context *context);
struct rect context_sheet_area(const struct context *context);

/* `title` must be a constant. */
void context_notify(struct context *context, const char *title, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* While settling: asks for a tick by that time, if it is still to come. */
void context_set_alarm(struct context *context, double time);

#endif
