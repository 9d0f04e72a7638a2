#include "support/rules.h"

#include "support/test.h"

static bool losing[RULES_MAX_LEVEL + 1][RULES_MAX_LEVEL + 1][RULES_MAX_LEVEL + 1];
static int64_t solved_level;

/* Eating the poison leaves the empty bar, which is not losing: the other player has won. */
static bool can_win(int64_t p, int64_t q, int64_t r)
{
    for (int64_t keep = p - 1; keep >= 0; keep--) {
        if (losing[keep][min_i64(q, keep)][min_i64(r, keep)] ||
            (keep < q && losing[p][keep][min_i64(r, keep)]) || (keep < r && losing[p][q][keep]))
            return true;
    }
    return false;
}

bool rules_is_p(struct position at)
{
    const int64_t level = position_level(at);
    require(level <= RULES_MAX_LEVEL, "level %lld is beyond the reference", (long long)level);
    while (solved_level < level) {
        const int64_t p = ++solved_level;
        for (int64_t q = 0; q <= p; q++)
            for (int64_t r = 0; r <= q; r++)
                losing[p][q][r] = !can_win(p, q, r);
    }
    return losing[level][at.j + at.k][at.k];
}

int64_t rules_l(struct position at)
{
    for (; at.i >= 0; at.i--)
        if (rules_is_p(at))
            return position_level(at);
    return 0;
}

void rules_winning_moves(struct position at, struct rules_moves *found)
{
    const int64_t i = at.i, j = at.j, k = at.k;
    const int64_t longest[] = {0, i, j, j, k, k, k};
    found->count = 0;
    found->wins = 0;
    for (enum move_type type = MOVE_1; type <= MOVE_6; type++) {
        for (int64_t l = 1; l <= longest[type]; l++) {
            const struct position to[] = {
                [MOVE_1] = {i - l, j, k},         [MOVE_2] = {i + l, j - l, k},
                [MOVE_3] = {0, j - l, k},         [MOVE_4] = {i, j + l, k - l},
                [MOVE_5] = {i + j + l, 0, k - l}, [MOVE_6] = {0, 0, k - l},
            };
            if (rules_is_p(to[type])) {
                found->moves[found->count++] = (struct move){type, to[type]};
                found->wins |= MOVE_BIT(type);
            }
        }
    }
}
