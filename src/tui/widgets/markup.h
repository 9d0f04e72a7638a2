/* A pane with a theme, on which the explorer writes styled text and clickable buttons.
 *
 * Markup is plain text with spans such as {a:f}, where a letter names the style:
 *   a  accent, for keys and winning moves      t  text          c  chocolate
 *   v  value                                   l  label         x  poison
 *   f  frame                                   h  hexagon       d  donut
 *   b  blue, for the computer's bites
 * The capital letter gives a patch of that colour. Users' own text never goes in as markup. */
#ifndef CHOMP3_TUI_WIDGETS_MARKUP_H
#define CHOMP3_TUI_WIDGETS_MARKUP_H

#include "gfx/pane.h"
#include "tui/keys/actions.h"
#include "view/model/theme.h"

enum { MAX_BUTTONS = 64 };

/* A button names an action that has a key too, so the mouse can do nothing that keys cannot. */
struct button {
    struct rect area; /* on the screen */
    enum action action;
    int argument;
};

struct buttons {
    struct button list[MAX_BUTTONS];
    size_t count;
    struct rect slider; /* the track of the scale slider, which alone takes a place as well */
};

/* The topmost button there, or NULL. */
const struct button *buttons_find(const struct buttons *buttons, int x, int y);

struct canvas {
    struct pane pane;
    const struct theme *theme;
    struct buttons *buttons;
};

struct canvas canvas_within(struct canvas canvas, struct rect area);

/* Writes markup, in the text colour outside spans, and returns the x after it. */
int canvas_write(struct canvas canvas, int x, int y, const char *format, ...) PRINTF_LIKE(4, 5);

/* The same for a button.  */
int canvas_button(struct canvas canvas, int x, int y, enum action action, int argument,
                  const char *format, ...) PRINTF_LIKE(6, 7);

void canvas_center(struct canvas canvas, int y, const char *markup);

enum { MAX_WORDINGS = 4, WORDING_BYTES = 256 };

/* One thing said in several wordings of markup, longest first. {0} is empty. */
struct phrase {
    char wordings[MAX_WORDINGS][WORDING_BYTES];
    size_t count;
};

void phrase_add(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes the first wording that fits from x; or else the last, with a mark where it is cut. */
void canvas_write_fitting(struct canvas canvas, int x, int y, const struct phrase *phrase);

int markup_columns(const char *markup);

enum text_kind { TEXT_PLAIN, TEXT_MARKUP };

/* Fills lines of the canvas's width from row y, breaking at spaces and at '\n'. Returns the y after
 * the last. */
int canvas_wrap(struct canvas canvas, int y, enum text_kind kind, enum role role, const char *text);

/* The rows that canvas_wrap() would take. */
int wrapped_rows(int width, enum text_kind kind, const char *text);

/* The columns of a box that are not inside it. */
enum { BOX_MARGINS = 4 };

/* Clears and frames `area`, and returns its inside less a margin. `title` may be NULL. */
struct canvas canvas_box(struct canvas canvas, struct rect area, const char *title);

/* Sets an action's key and what it does into the bottom line of a box, and returns the x after
 * them. */
int canvas_box_button(struct canvas box, int x, enum action action, const char *label);

#endif
