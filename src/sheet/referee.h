/* The judge of all that can turn up in one game, and what it needs solved for that. */
#ifndef CHOMP3_SHEET_REFEREE_H
#define CHOMP3_SHEET_REFEREE_H

#include "game/situation.h"
#include "sheet/knowledge.h"

struct referee {
    const struct knowledge *knowledge;
    struct question outcomes;
    /* It knows the lengths of the plain bars of three rows, or three columns, up to this level. */
    int64_t length_level;
};

/* For a game from `start`. It takes on the lengths that are quick to solve, and that leave half of
 * the memory free beside the needs of `others`. */
struct referee referee_of(const struct knowledge *knowledge, const struct situation *start,
                          const struct agenda *others);

/* Adds what must be met before the two after it are called. Lengths are needed, not wished for, so
 * that the computer's moves never depend on how soon they are asked for. */
void referee_need(const struct referee *referee, struct agenda *agenda);

struct verdict referee_judge(const struct referee *referee, const struct situation *situation);

/* The moves that are left with best play, or VALUE_NONE. If it is known, so is that of every bite
 * but the poison. */
int64_t referee_length(const struct referee *referee, const struct situation *situation);

/* Whether a sheet takes little more solving than the game does. That of a bar with a long first row
 * over many short ones takes far more. */
bool referee_is_worth_a_sheet(const struct referee *referee, const struct subject *subject);

#endif
