/* Which game is played. An engine answers only for the games that it knows. */
#ifndef CHOMP3_GAME_GAME_H
#define CHOMP3_GAME_GAME_H

#include <stdbool.h>

enum rules { RULES_PLAIN };

/* {0} is plain Chomp. */
struct game {
    enum rules rules;
};

static inline bool game_equal(const struct game *a, const struct game *b)
{
    return a->rules == b->rules;
}

static inline bool game_is_plain(const struct game *game)
{
    return game->rules == RULES_PLAIN;
}

#endif
