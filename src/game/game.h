/* Which game is played: plain Chomp, or a variant with a pass or with declared positions. An engine
 * answers only for the games that it knows. */
#ifndef CHOMP3_GAME_GAME_H
#define CHOMP3_GAME_GAME_H

#include "base/status.h"
#include "game/verdict.h"

/* Either player may pass, once in the game, but not with only the poison left. */
enum pass_state { PASS_NONE, PASS_UNUSED, PASS_USED };

/* The position is P, or N, whatever its moves, before a pass and after it. Play ends there. */
struct declaration {
    struct position at;
    bool is_p;
};

enum {
    GAME_MAX_DECLARATIONS = 256,
    /* A verdict has room for a bite to each, for one more in each row, and for the pass. */
    GAME_MAX_DECLARED_P = VERDICT_MAX_BITES - 4,
};

/* A value: copy it freely, on any thread, and never free it. {0} is plain Chomp. */
struct game {
    enum pass_state pass;
    /* Equal sets are one object, which never changes. NULL is the empty set. */
    const struct declaration_set *declared;
};

static inline bool game_equal(const struct game *a, const struct game *b)
{
    return a->pass == b->pass && a->declared == b->declared;
}

static inline bool game_has_unused_pass(const struct game *game)
{
    return game->pass == PASS_UNUSED;
}

/* Whether every outcome is the plain game's, as it is again once the pass has been used. */
static inline bool game_is_plain(const struct game *game)
{
    return !game_has_unused_pass(game) && !game->declared;
}

static inline bool game_allows_pass(const struct game *game, struct position at)
{
    return game_has_unused_pass(game) && (at.i > 1 || at.j > 0 || at.k > 0);
}

static inline struct game game_after_pass(const struct game *game)
{
    return (struct game){PASS_USED, game->declared};
}

/* Refuses the empty bar, a position that is declared the opposite, and one too many. To repeat a
 * declaration changes nothing, and nor does a failure. */
enum status game_declare(struct game *game, struct declaration declaration, struct cause *cause);

/* Takes back the position's declaration, if it has one. It fails only for want of memory. */
enum status game_undeclare(struct game *game, struct position at, struct cause *cause);

/* NULL if the position is not declared. It points into game_declarations(). */
const struct declaration *game_declaration_at(const struct game *game, struct position at);

/* In order of level, then of k, then of j. They last as long as the program. */
struct declarations {
    const struct declaration *list;
    size_t count;
};

struct declarations game_declarations(const struct game *game);

/* Only those up to a level. */
struct declarations game_declarations_to(const struct game *game, int64_t level);

#endif
