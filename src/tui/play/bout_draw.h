/* The parts of a bout that play, the puzzles and the tour draw alike. */
#ifndef CHOMP3_TUI_PLAY_BOUT_DRAW_H
#define CHOMP3_TUI_PLAY_BOUT_DRAW_H

#include "tui/play/bout.h"
#include "tui/screen/screen.h"
#include "tui/widgets/board_draw.h"

struct board_look bout_look(const struct bout *bout);

/* Writes markup, or else why the last key was refused. Returns the rows that it took. */
int bout_draw_message(const struct bout *bout, const char *markup, struct canvas canvas);

/* What a message of so many rows at 80x24 may take in this window. */
int bout_message_rows(int rows, struct rect window);

/* While its needs are being solved, once that has taken a moment. */
void bout_draw_progress(const struct bout *bout, struct canvas screen, const struct layout *layout);

/* A window with no sheet: room for a few lines of talk, then the board, then its marks. */
struct rect stage_board_area(struct rect window);
struct rect stage_sheet_area(const struct screen *screen, const struct layout *layout);
void stage_draw(const struct bout *bout, const struct board_look *look, const char *markup,
                struct canvas screen, const struct layout *layout);

#endif
