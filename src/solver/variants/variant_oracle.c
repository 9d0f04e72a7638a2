#include "solver/variants/variant_oracle.h"

/* For a position that is not declared. */
static bool pass_wins(const struct variant_table *table, const struct game *game,
                      struct position at)
{
    const struct game after = game_after_pass(game);
    return game_allows_pass(game, at) &&
           variant_table_pick(table, &after, position_level(at), at.k) == at.j + at.k;
}

struct variant_outcome variant_oracle_outcome(const struct variant_table *table,
                                              const struct game *game, struct position at)
{
    const int64_t n = position_level(at);
    const struct deepest_cuts cuts = variant_table_cuts(table, game, n, at.j + at.k, at.k);
    const int64_t l = cuts.l == TABLE_NONE ? 0 : cuts.l;
    const struct declaration *declared = game_declaration_at(game, at);
    if (declared)
        return (struct variant_outcome){l, .is_p = declared->is_p};
    unsigned wins = pass_wins(table, game, at) ? MOVE_BIT(MOVE_PASS) : 0;
    for (enum move_type type = MOVE_1; type <= MOVE_6; type++)
        wins |= (unsigned)(cuts.length[type] != TABLE_NONE) << type;
    return (struct variant_outcome){l, wins, cuts.l == n};
}

static bool comes_before(struct square a, struct square b)
{
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

/* Keeps the bites in order, and each once. */
static void add_bite(struct verdict *verdict, struct square bite)
{
    size_t place = 0;
    while (place < verdict->bite_count && comes_before(verdict->bites[place], bite))
        place++;
    if (place < verdict->bite_count && square_equal(verdict->bites[place], bite))
        return;
    for (size_t at = verdict->bite_count++; at > place; at--)
        verdict->bites[at] = verdict->bites[at - 1];
    verdict->bites[place] = bite;
}

/* A bite cuts one row down, and the later rows with it. */
static void add_bite_if_any(struct verdict *verdict, struct position from, struct position to)
{
    const int64_t whole[] = {position_level(from), from.j + from.k, from.k};
    const int64_t left[] = {position_level(to), to.j + to.k, to.k};
    int row = 0;
    while (row < 2 && left[row] == whole[row])
        row++;
    bool is_bite = left[row] < whole[row];
    for (int later = row + 1; later < 3; later++)
        is_bite &= left[later] == min_i64(whole[later], left[row]);
    if (is_bite)
        add_bite(verdict, (struct square){row + 1, left[row] + 1});
}

struct verdict variant_oracle_ask(const struct variant_table *table, const struct game *game,
                                  struct position at)
{
    const struct variant_outcome outcome = variant_oracle_outcome(table, game, at);
    struct verdict verdict = {.is_p = outcome.is_p, .l = outcome.l};
    if (!outcome.wins)
        return verdict;
    if (outcome.wins & MOVE_BIT(MOVE_PASS))
        add_bite(&verdict, BITE_PASS);
    const struct deepest_cuts cuts =
        variant_table_cuts(table, game, position_level(at), at.j + at.k, at.k);
    for (enum move_type type = MOVE_1; type <= MOVE_6; type++) {
        const int row = move_square((struct move){.type = type}).row;
        if (cuts.length[type] != TABLE_NONE)
            add_bite(&verdict, (struct square){row, cuts.length[type] + 1});
    }
    const struct declarations declared = game_declarations(game);
    for (size_t index = 0; index < declared.count; index++)
        if (declared.list[index].is_p)
            add_bite_if_any(&verdict, at, declared.list[index].at);
    return verdict;
}
