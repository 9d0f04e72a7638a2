#include "base/number.h"
#include "base/random.h"
#include "solver/answers/oracle.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

#define AT_FORMAT "at (%lld,%lld,%lld)"
#define AT(at) (long long)(at).i, (long long)(at).j, (long long)(at).k

struct oracle_answer {
    bool is_p;
    int64_t l;
    struct winning_moves moves;
};

static struct oracle_answer ask(struct position at)
{
    const struct verdict verdict = oracle_ask(solved_table(demand_of_position(at)), at);
    return (struct oracle_answer){verdict.is_p, verdict.l, verdict_moves(&verdict, at)};
}

static void assert_only_move(struct position at, enum move_type type, struct position to)
{
    const struct oracle_answer verdict = ask(at);
    ck_assert(!verdict.is_p);
    ck_assert_uint_eq(verdict.moves.count, 1);
    ck_assert_int_eq(verdict.moves.list[0].type, type);
    ck_assert(position_equal(verdict.moves.list[0].to, to));
}

static void check_against_rules(struct position at)
{
    static struct rules_moves expected;
    rules_winning_moves(at, &expected);
    const struct oracle_answer verdict = ask(at);
    require(verdict.is_p == rules_is_p(at) && verdict.l == rules_l(at) &&
                verdict.moves.count == expected.count,
            AT_FORMAT, AT(at));
    for (size_t move = 0; move < expected.count; move++)
        require(verdict.moves.list[move].type == expected.moves[move].type &&
                    position_equal(verdict.moves.list[move].to, expected.moves[move].to),
                AT_FORMAT, AT(at));
}

TEST(every_small_position_matches_the_rules)
{
    for (int64_t n = 0; n <= 100; n++)
        for (int64_t q = 0; q <= n; q++)
            for (int64_t r = 0; r <= q; r++)
                check_against_rules(position_of_rows(n, q, r));
}

/* Here the table is grown only until the row is settled, far short of the level. */
TEST(settled_rows_answer_beyond_the_solved_levels)
{
    for (int64_t k = 0; k <= 12; k++)
        for (int64_t j = 0; j <= 110 - k; j++)
            check_against_rules((struct position){110 - j - k, j, k});
}

TEST(known_answers)
{
    assert_only_move((struct position){0, 0, 20}, MOVE_5, (struct position){9, 0, 11});
    assert_only_move((struct position){0, 0, 142}, MOVE_4, (struct position){0, 42, 100});
    assert_only_move((struct position){75, NUMBER_MAX, 120}, MOVE_1,
                     (struct position){72, NUMBER_MAX, 120});
    assert_only_move((struct position){NUMBER_MAX, NUMBER_MAX, 3}, MOVE_3,
                     (struct position){0, 2, 3});
    ck_assert_int_lt(table_level(solved_table((struct demand){0, 0})), 1000);
}

enum { DIRECT_ROWS = 130, DIRECT_COLUMNS = 520, DIRECT_LEVELS = DIRECT_ROWS + DIRECT_COLUMNS + 1 };

/* f(q, r) is the least level that no bite of the two shorter rows rules out. Where a shorter q is
 * capped, it repeats the cap. */
static void solve_directly(int f[DIRECT_COLUMNS][DIRECT_ROWS])
{
    for (int r = 0; r < DIRECT_ROWS; r++) {
        for (int q = r; q < DIRECT_COLUMNS; q++) {
            bool used[DIRECT_LEVELS + 1] = {true};
            for (int shorter = 0; shorter < q; shorter++)
                used[f[shorter][min_int(shorter, r)]] = true;
            for (int lower = 0; lower < r; lower++)
                used[f[q][lower]] = true;
            int level = 1;
            while (used[level])
                level++;
            f[q][r] = q > r && f[q - 1][r] < q ? f[q - 1][r] : level;
        }
    }
}

/* Up to k = 130 every period divides 2, so a huge j is like a large one of the same parity. */
TEST(huge_positions_follow_rows_solved_directly)
{
    static int f[DIRECT_COLUMNS][DIRECT_ROWS];
    solve_directly(f);
    struct random random = {1};
    for (int k = 0; k < DIRECT_ROWS; k++) {
        for (int j = 370; j < 372; j++) {
            const int64_t far_j = j + 2 * random_between(&random, 1, NUMBER_MAX / 2 - j);
            const int p_i = f[j + k][k] - (j + k);
            for (int64_t i = 0; i <= k + 2; i++) {
                const struct position at = {i, far_j, k};
                const struct oracle_answer far = ask(at), near = ask((struct position){i, j, k});
                require(far.is_p == (i == p_i) && far.moves.count == near.moves.count &&
                            far.l == (p_i >= 0 && p_i <= i ? p_i + far_j + k : 0),
                        AT_FORMAT, AT(at));
                for (size_t move = 0; move < far.moves.count; move++) {
                    struct position to = near.moves.list[move].to;
                    to.j += near.moves.list[move].type == MOVE_3 ? 0 : far_j - j;
                    require(position_equal(far.moves.list[move].to, to), AT_FORMAT, AT(at));
                }
            }
            const struct position tall = {NUMBER_MAX, far_j, k};
            const struct oracle_answer verdict = ask(tall);
            require(verdict.moves.count == 1 &&
                        verdict.moves.list[0].type == (p_i < 0 ? MOVE_3 : MOVE_1),
                    AT_FORMAT, AT(tall));
        }
    }
}
