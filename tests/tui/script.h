/* The explorer without a terminal or a thread: events go in, and the frame is read as text. */
#ifndef CHOMP3_TESTS_TUI_SCRIPT_H
#define CHOMP3_TESTS_TUI_SCRIPT_H

#include "support/test.h"
#include "tui/display.h"
#include "tui/update.h"

struct script_setup {
    enum opening_screen screen;
    struct view_options view;
    struct bar bar;
    int columns, rows;  /* 0 for 80 and 24 */
    uint64_t memory;    /* 0 for plenty */
    bool solver_paused; /* may be changed later */
};

struct script {
    struct script_setup setup;
    struct budget budget;
    struct knowledge *knowledge;
    struct explorer explorer;
    struct display display;
    struct effects effects; /* of the last event */
    double now;
    struct buffer text;
};

#define SCRIPT(...) script_start(&(struct script_setup){__VA_ARGS__})
struct script *script_start(const struct script_setup *setup);
void script_free(struct script *script);

/* Each of these then lets the solver finish, unless it is paused, and draws a frame. */
void script_event(struct script *script, struct event event);
void script_save_report(struct script *script, enum save_outcome outcome);
void script_key(struct script *script, struct span name);
void script_keys(struct script *script, const char *names); /* with spaces between */
void script_type(struct script *script, const char *text);  /* and press Enter */
void script_mouse(struct script *script, enum mouse_action action, int x, int y);
void script_click(struct script *script, int x, int y);
void script_resize(struct script *script, int columns, int rows);
void script_wait(struct script *script, double seconds);

struct event key_event(struct span name);

/* As one write to the terminal: no frame is drawn and nothing is solved until all are taken. */
void script_events_at_once(struct script *script, const struct event *events, size_t count);

/* The frame, a line for each row. */
const char *script_text(struct script *script);

/* The first cell of some text, which must be on the screen; and a click there. */
struct mouse script_find(struct script *script, const char *text);
void script_click_on(struct script *script, const char *text);

void script_hover(struct script *script, struct position at);

/* As assert_shows(), of formatted text. */
void script_require(struct script *script, const char *format, ...) PRINTF_LIKE(2, 3);

/* The cell of the screen in which a position of the present slice lies. */
struct mouse script_cell_of(const struct script *script, struct position at);

#define assert_shows(script, wanted) \
    require(strstr(script_text(script), wanted), "no \"%s\" in\n%s", wanted, script_text(script))
#define assert_lacks(script, unwanted) \
    require(!strstr(script_text(script), unwanted), "\"%s\" in\n%s", unwanted, script_text(script))
#define assert_points_at(script, ...)                                                             \
    require(                                                                                      \
        position_equal((script)->explorer.viewer.camera.view.at, (struct position){__VA_ARGS__}), \
        "the pointer is at %s", notation_position((script)->explorer.viewer.camera.view.at).text)

#endif
