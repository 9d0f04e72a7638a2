#include "game/game.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "game/notation.h"

struct declaration_set {
    const struct declaration_set *older;
    size_t count;
    struct declaration list[];
};

/* Every set that has been made. Copies of a game are not tracked, so none is ever freed; but each
 * takes a few kilobytes at most, and only a user's declaration makes one. */
static const struct declaration_set *newest_set;
static pthread_mutex_t sets_lock = PTHREAD_MUTEX_INITIALIZER;

struct declarations game_declarations(const struct game *game)
{
    static const struct declaration none[1];
    const struct declaration_set *set = game->declared;
    return set ? (struct declarations){set->list, set->count} : (struct declarations){none, 0};
}

struct declarations game_declarations_to(const struct game *game, int64_t level)
{
    struct declarations declared = game_declarations(game);
    while (declared.count > 0 && position_level(declared.list[declared.count - 1].at) > level)
        declared.count--;
    return declared;
}

static bool comes_before(struct position a, struct position b)
{
    if (position_level(a) != position_level(b))
        return position_level(a) < position_level(b);
    return a.k != b.k ? a.k < b.k : a.j < b.j;
}

/* Where the position stands in the list, or would stand. */
static size_t place_of(struct declarations declared, struct position at)
{
    size_t low = 0, high = declared.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (comes_before(declared.list[middle].at, at))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct declaration *game_declaration_at(const struct game *game, struct position at)
{
    const struct declarations declared = game_declarations(game);
    const size_t place = place_of(declared, at);
    const bool is_there = place < declared.count && position_equal(declared.list[place].at, at);
    return is_there ? &declared.list[place] : NULL;
}

static bool set_is(const struct declaration_set *set, struct declarations wanted)
{
    bool equal = set->count == wanted.count;
    for (size_t at = 0; equal && at < set->count; at++)
        equal = position_equal(set->list[at].at, wanted.list[at].at) &&
                set->list[at].is_p == wanted.list[at].is_p;
    return equal;
}

/* With the lock held. NULL if out of memory. */
static const struct declaration_set *find_or_make_set(struct declarations wanted)
{
    for (const struct declaration_set *set = newest_set; set; set = set->older)
        if (set_is(set, wanted))
            return set;
    const size_t bytes = wanted.count * sizeof *wanted.list;
    struct declaration_set *made = malloc(sizeof *made + bytes);
    if (!made)
        return NULL;
    *made = (struct declaration_set){newest_set, wanted.count};
    memcpy(made->list, wanted.list, bytes);
    return newest_set = made;
}

/* Gives the game its other declarations, and in place of this position's `added`, or none. */
static enum status replace(struct game *game, struct position at, const struct declaration *added,
                           struct cause *cause)
{
    const struct declarations old = game_declarations(game);
    struct declaration list[GAME_MAX_DECLARATIONS];
    size_t count = place_of(old, at), rest = count + (game_declaration_at(game, at) != NULL);
    memcpy(list, old.list, count * sizeof *list);
    if (added)
        list[count++] = *added;
    while (rest < old.count)
        list[count++] = old.list[rest++];

    pthread_mutex_lock(&sets_lock);
    const struct declaration_set *set =
        count > 0 ? find_or_make_set((struct declarations){list, count}) : NULL;
    pthread_mutex_unlock(&sets_lock);
    if (count > 0 && !set)
        return failure_no_memory(cause);
    game->declared = set;
    return STATUS_OK;
}

static size_t count_p(struct declarations declared)
{
    size_t count = 0;
    for (size_t at = 0; at < declared.count; at++)
        count += declared.list[at].is_p;
    return count;
}

enum status game_declare(struct game *game, struct declaration declaration, struct cause *cause)
{
    if (position_level(declaration.at) == 0)
        return failure(cause, STATUS_INVALID,
                       "the empty bar cannot be declared: the game is over before it is reached");
    const struct declaration *earlier = game_declaration_at(game, declaration.at);
    if (earlier && earlier->is_p != declaration.is_p)
        return failure(cause, STATUS_INVALID, "%s cannot be declared both P and N",
                       notation_position(declaration.at).text);
    if (earlier)
        return STATUS_OK;
    const struct declarations declared = game_declarations(game);
    if (declared.count == GAME_MAX_DECLARATIONS)
        return failure(cause, STATUS_LIMIT, "at most %d positions can be declared",
                       GAME_MAX_DECLARATIONS);
    if (declaration.is_p && count_p(declared) == GAME_MAX_DECLARED_P)
        return failure(cause, STATUS_LIMIT, "at most %d positions can be declared P",
                       GAME_MAX_DECLARED_P);
    return replace(game, declaration.at, &declaration, cause);
}

enum status game_undeclare(struct game *game, struct position at, struct cause *cause)
{
    return replace(game, at, NULL, cause);
}
