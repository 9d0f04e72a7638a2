/* What is said of a bout, as markup. */
#ifndef CHOMP3_TUI_PLAY_COMMENTARY_H
#define CHOMP3_TUI_PLAY_COMMENTARY_H

#include "tui/play/bout.h"

/* "you", "computer", or "player 1" and "player 2". */
const char *commentary_name(const struct bout *bout, enum player player);

struct move_words {
    char text[64];
};

/* "row 2, square 6" or "a pass", with a capital if it starts a sentence. */
struct move_words commentary_move(struct square move, bool is_first);

/* A lost bar as a person would know it again, such as "two equal arms"; or else "a lost bar". */
const char *commentary_shape(const struct bout *bout, const struct situation *lost);

/* Whose turn it is, the hint, or the mistake. A coached bout also says why a bite was right. */
void commentary_status(const struct bout *bout, struct buffer *out);

/* Of a game that is over: who has won, as a patch; and how it ended and where it was lost. */
const char *commentary_result(const struct bout *bout);
void commentary_ending(const struct bout *bout, struct buffer *out);

#endif
