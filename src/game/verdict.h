/* Who wins a bar, and by which bites. */
#ifndef CHOMP3_GAME_VERDICT_H
#define CHOMP3_GAME_VERDICT_H

#include <stddef.h>

#include "game/bar.h"

/* Two winning bites in one row would leave two P-positions a move apart. Only declarations can
 * bring that about, and game.h limits them to suit. */
enum { VERDICT_MAX_BITES = BAR_MAX_ROWS };

/* The empty bar is N and has no bites. */
struct verdict {
    bool is_p;
    int64_t l; /* L, or 0 if there is none */
    size_t bite_count;
    struct square bites[VERDICT_MAX_BITES]; /* by row, then by square */
};

struct winning_moves {
    size_t count;
    struct move list[VERDICT_MAX_BITES]; /* in order of type */
};

/* The bites of a position's verdict, as moves. */
struct winning_moves verdict_moves(const struct verdict *verdict, struct position at);

#endif
