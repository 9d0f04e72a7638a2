#include "support/games/variant_rules.h"

#include <stdlib.h>

#include "game/notation.h"
#include "support/rules.h"
#include "support/test.h"

enum { LOSING = 1, DECLARED = 2 };

struct variant_rules {
    int64_t side;
    uint8_t marks[]; /* by whether one may still pass, and the three row lengths */
};

static int64_t place_of(const struct variant_rules *rules, bool may_pass, int64_t p, int64_t q,
                        int64_t r)
{
    return ((may_pass * rules->side + p) * rules->side + q) * rules->side + r;
}

static bool is_losing(const struct variant_rules *rules, bool may_pass, int64_t p, int64_t q,
                      int64_t r)
{
    return rules->marks[place_of(rules, may_pass, p, q, r)] & LOSING;
}

/* Lists up to `most` winning bites, and returns their number. */
static size_t find_bites(const struct variant_rules *rules, bool may_pass, int64_t p, int64_t q,
                         int64_t r, struct square *bites, size_t most)
{
    size_t count = 0;
    if (may_pass && p + q > 1 && is_losing(rules, false, p, q, r))
        bites[count++] = (struct square){0, 0};
    for (int64_t keep = 0; keep < p && count < most; keep++)
        if (is_losing(rules, may_pass, keep, min_i64(q, keep), min_i64(r, keep)))
            bites[count++] = (struct square){1, keep + 1};
    for (int64_t keep = 0; keep < q && count < most; keep++)
        if (is_losing(rules, may_pass, p, keep, min_i64(r, keep)))
            bites[count++] = (struct square){2, keep + 1};
    for (int64_t keep = 0; keep < r && count < most; keep++)
        if (is_losing(rules, may_pass, p, q, keep))
            bites[count++] = (struct square){3, keep + 1};
    return count;
}

static void solve(struct variant_rules *rules, const struct game *game, bool may_pass)
{
    const struct declarations declared = game_declarations(game);
    for (size_t index = 0; index < declared.count; index++) {
        const struct position at = declared.list[index].at;
        if (position_level(at) < rules->side)
            rules->marks[place_of(rules, may_pass, position_level(at), at.j + at.k, at.k)] =
                declared.list[index].is_p ? DECLARED | LOSING : DECLARED;
    }
    struct square bite;
    for (int64_t p = 1; p < rules->side; p++) {
        for (int64_t q = 0; q <= p; q++) {
            for (int64_t r = 0; r <= q; r++) {
                uint8_t *mark = &rules->marks[place_of(rules, may_pass, p, q, r)];
                if (!*mark && find_bites(rules, may_pass, p, q, r, &bite, 1) == 0)
                    *mark = LOSING;
            }
        }
    }
}

struct variant_rules *variant_rules_solve(const struct game *game, int64_t level)
{
    const int64_t side = level + 1;
    struct variant_rules *rules = calloc(1, sizeof *rules + (size_t)(2 * side * side * side));
    require(rules, "out of memory");
    rules->side = side;
    solve(rules, game, false);
    if (game->pass == PASS_UNUSED)
        solve(rules, game, true);
    return rules;
}

bool variant_rules_is_p(const struct variant_rules *rules, const struct game *game,
                        struct position at)
{
    require(position_level(at) < rules->side, "%s is beyond the reference",
            notation_position(at).text);
    return is_losing(rules, game->pass == PASS_UNUSED, position_level(at), at.j + at.k, at.k);
}

struct verdict variant_rules_verdict(const struct variant_rules *rules, const struct game *game,
                                     struct position at)
{
    const bool may_pass = game->pass == PASS_UNUSED;
    const int64_t p = position_level(at), q = at.j + at.k, r = at.k;
    struct verdict verdict = {.is_p = variant_rules_is_p(rules, game, at)};
    for (int64_t l = p; l >= q; l--)
        if (is_losing(rules, may_pass, l, q, r))
            verdict.l = l;
    if (rules->marks[place_of(rules, may_pass, p, q, r)] & DECLARED)
        return verdict;
    struct square bites[3 * RULES_MAX_LEVEL];
    verdict.bite_count = find_bites(rules, may_pass, p, q, r, bites, COUNT_OF(bites));
    require(verdict.bite_count <= VERDICT_MAX_BITES, "a verdict cannot hold %s's bites",
            notation_position(at).text);
    for (size_t index = 0; index < verdict.bite_count; index++)
        verdict.bites[index] = bites[index];
    return verdict;
}

struct move variant_rules_move(struct position from, struct square bite)
{
    return bite.row == 0 ? (struct move){MOVE_PASS, from} : move_of_square(from, bite);
}

void require_same_verdict(const struct verdict *found, const struct verdict *expected,
                          struct position at)
{
    bool same = found->is_p == expected->is_p && found->l == expected->l &&
                found->bite_count == expected->bite_count;
    for (size_t index = 0; same && index < found->bite_count; index++)
        same = square_equal(found->bites[index], expected->bites[index]);
    require(same, "the verdict on %s is wrong", notation_position(at).text);
}

void declare_rows(struct game *game, bool is_p, int64_t p, int64_t q, int64_t r)
{
    struct cause cause;
    const struct declaration declaration = {position_of_rows(p, q, r), is_p};
    require(game_declare(game, declaration, &cause) == STATUS_OK, "%s", cause.text);
}

/* From 0 to `most`, and often one of those two. */
static int64_t random_length(struct random *random, int64_t most)
{
    const int kind = random_below(random, 8);
    return kind == 0 ? 0 : kind <= 2 ? most : random_between(random, 0, most);
}

static struct position random_position(struct random *random, struct position last, int64_t level)
{
    const int64_t p = random_between(random, 1, random_below(random, 8) ? level : 3);
    const int64_t q = random_length(random, p);
    struct position at = position_of_rows(p, q, random_length(random, q));
    const int kind = random_below(random, 8);
    const int64_t last_p = position_level(last), last_q = last.j + last.k;
    if (kind == 0)
        at = position_of_rows(random_between(random, max_i64(last_q, 1), level), last_q, last.k);
    if (kind == 1)
        at = position_of_rows(last_p, random_between(random, last.k, last_p), last.k);
    if (kind == 2)
        at = position_of_rows(last_p, last_q, random_between(random, 0, last_q));
    /* To declare an N-position N would seldom change anything. */
    while (kind >= 6 && position_level(at) > 1 && at.i > 0 && !rules_is_p(at))
        at.i--;
    return at;
}

struct game random_variant(int seed, int64_t level)
{
    struct random random = {(uint64_t)seed};
    struct game game = {.pass = seed % 2 ? PASS_UNUSED : PASS_NONE};
    struct position at = {1, 0, 0};
    for (int left = 1 + random_below(&random, seed % 3 ? 4 : 12); left > 0; left--) {
        at = random_position(&random, at, level);
        const bool is_p = rules_is_p(at) == (random_below(&random, 6) == 0);
        if (!game_declaration_at(&game, at))
            declare_rows(&game, is_p, position_level(at), at.j + at.k, at.k);
    }
    return game;
}
