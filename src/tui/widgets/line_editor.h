/* A line of text being typed. */
#ifndef CHOMP3_TUI_WIDGETS_LINE_EDITOR_H
#define CHOMP3_TUI_WIDGETS_LINE_EDITOR_H

#include "gfx/pane.h"
#include "tui/keys/actions.h"

enum { LINE_CAPACITY = 512 };

/* {0} is empty. The text is printable UTF-8, and `cursor` is a byte offset between characters. */
struct edited_line {
    char text[LINE_CAPACITY];
    size_t cursor;
};

void line_edit(struct edited_line *line, enum line_edit edit);

/* Inserts all of `text` or none. Tabs become spaces, and line ends at the end are dropped. */
enum status line_insert(struct edited_line *line, const char *text, struct cause *cause);

/* On the pane's first row, scrolled so that the cursor shows. */
void line_draw(const struct edited_line *line, struct pane pane, struct style style);

#endif
