/* What is known of the pointed dot. */
#ifndef CHOMP3_TUI_SHEET_ANSWER_H
#define CHOMP3_TUI_SHEET_ANSWER_H

#include "sheet/sheet.h"

struct answer {
    struct position at; /* on its sheet, so to the right of any rows below */
    struct bar bar;
    struct verdict verdict; /* its bites are in the order of their types of move */
    bool is_declared, is_changed, is_unknown;
    size_t selected_move;
};

void answer_read(struct answer *answer, struct sheet *sheet, struct dot dot);

/* What one of its winning moves leaves. */
struct bar answer_bar_after(const struct answer *answer, size_t move);

/* The Grundy value or the length of a bar, or VALUE_NONE if that has not been solved. */
int64_t answer_number(const struct knowledge *knowledge, const struct game *game,
                      enum quantity quantity, const struct bar *bar);

#endif
