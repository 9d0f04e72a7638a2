/* Moving the pointer and the view over one sheet, by keys and by mouse. */
#ifndef CHOMP3_TUI_SHEET_POINTER_H
#define CHOMP3_TUI_SHEET_POINTER_H

#include "tui/explorer.h"

/* Hover points, a click pins, a drag pans and the wheel zooms. */
void pointer_mouse(struct explorer *explorer, struct mouse mouse);

/* Asks the oracle only if the pointer has moved. */
const struct answer *pointer_answer(struct explorer *explorer);

/* The winning moves that stay on the sheet, and the P dot of a periodic row. */
struct highlights pointer_highlights(struct explorer *explorer);

void pointer_move(struct explorer *explorer, int direction);
void pointer_pan(struct explorer *explorer, int direction);
void pointer_zoom(struct explorer *explorer, int step);
void pointer_toggle_auto_scale(struct explorer *explorer, int unused);
void pointer_to_full_bar(struct explorer *explorer, int unused);
void pointer_to_p_dot(struct explorer *explorer, int step);
void pointer_select_move(struct explorer *explorer, int unused);
void pointer_follow_move(struct explorer *explorer, int unused);

#endif
