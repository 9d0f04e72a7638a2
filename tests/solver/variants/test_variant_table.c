#include <stdlib.h>

#include "base/number.h"
#include "solver/variants/variant_oracle.h"
#include "support/games/variant_rules.h"
#include "support/test.h"

static struct budget unlimited = {.limit = UINT64_MAX};

static struct variant_table *empty_table(const struct game *game, int64_t k, struct budget *budget)
{
    struct variant_table *table = NULL;
    require(variant_table_new(game, k, budget, &table, NULL) == STATUS_OK, "out of memory");
    return table;
}

static enum status grow_to(struct variant_table *table, int64_t level)
{
    enum status status = STATUS_OK;
    while (status == STATUS_OK && variant_table_level(table) < level)
        status = variant_table_grow(table, level, NULL);
    return status;
}

/* Also holds the table to its estimate. */
static struct variant_table *solved(const struct game *game, int64_t level, int64_t k)
{
    const uint64_t before = unlimited.used;
    struct variant_table *table = empty_table(game, k, &unlimited);
    double bytes;
    require(grow_to(table, level) == STATUS_OK &&
                variant_table_admit(game, (struct demand){level, k}, &bytes, NULL) == STATUS_OK &&
                (double)(unlimited.used - before) <= bytes,
            "the table to level %d takes more than it was admitted with", (int)level);
    return table;
}

static void check_level(const struct variant_table *table, const struct variant_rules *rules,
                        const struct game *game, int64_t n)
{
    for (int64_t q = 0; q <= n; q++) {
        for (int64_t r = 0; r <= q; r++) {
            const struct position at = position_of_rows(n, q, r);
            const struct verdict found = variant_oracle_ask(table, game, at),
                                 expected = variant_rules_verdict(rules, game, at);
            require_same_verdict(&found, &expected, at);
        }
    }
}

static void check_against_rules(struct game game, int64_t level)
{
    const struct game after = game_after_pass(&game);
    struct variant_rules *rules = variant_rules_solve(&game, level);
    struct variant_table *table = solved(&game, level, level);
    for (int64_t n = 0; n <= level; n++) {
        check_level(table, rules, &game, n);
        if (game_has_unused_pass(&game))
            check_level(table, rules, &after, n);
    }
    variant_table_free(table);
    free(rules);
}

TEST(every_verdict_of_random_variants_matches_the_rules)
{
    for (int seed = 0; seed < 200; seed++)
        check_against_rules(random_variant(seed, 4 + seed % 20), 26);
    for (int seed = 0; seed < 4; seed++)
        check_against_rules(random_variant(seed, 70), 75);
    check_against_rules((struct game){.pass = PASS_UNUSED}, 75);
}

TEST_EACH(so_it_does_with_as_many_declarations_as_there_can_be, 4)
{
    struct game game = {.pass = turn % 2 ? PASS_UNUSED : PASS_NONE};
    struct random random = {(uint64_t)turn};
    for (int count = 0; count < GAME_MAX_DECLARATIONS;) {
        const int64_t p = random_between(&random, 1, 20), q = random_between(&random, 0, p),
                      r = random_between(&random, 0, q);
        if (!game_declaration_at(&game, position_of_rows(p, q, r)))
            declare_rows(&game, count++ < GAME_MAX_DECLARED_P, p, q, r);
    }
    check_against_rules(game, 40);
}

TEST(a_declared_p_counts_beyond_a_cap_and_a_stop)
{
    /* Rows 2,2,1 cap k = 1, and rows 3,1,1 end level 3. */
    struct game game = {0};
    declare_rows(&game, true, 9, 7, 1);
    declare_rows(&game, true, 3, 3, 2);
    check_against_rules(game, 20);
    struct variant_table *table = solved(&game, 20, 20);
    ck_assert(variant_oracle_outcome(table, &game, position_of_rows(9, 7, 2)).wins &
              MOVE_BIT(MOVE_4));
    ck_assert(variant_oracle_outcome(table, &game, position_of_rows(4, 4, 2)).wins &
              MOVE_BIT(MOVE_3));
    variant_table_free(table);
}

TEST(a_verdict_lists_a_bite_to_every_declared_p)
{
    struct game game = {0};
    for (int64_t c = 1; c <= GAME_MAX_DECLARED_P; c++)
        declare_rows(&game, true, c, c, c);
    const struct position at = {0, 0, GAME_MAX_DECLARED_P + 1};
    struct variant_table *table = solved(&game, at.k, at.k);
    const struct verdict verdict = variant_oracle_ask(table, &game, at);
    ck_assert_uint_ge(verdict.bite_count, GAME_MAX_DECLARED_P);
    for (int64_t c = 1; c <= GAME_MAX_DECLARED_P; c++)
        ck_assert(square_equal(verdict.bites[c - 1], (struct square){1, c + 1}));
    variant_table_free(table);
}

static bool is_p(const struct variant_table *table, const struct game *game, const struct bar *bar)
{
    return variant_oracle_outcome(table, game, position_of_bar(bar)).is_p;
}

/* Beyond the reference, a verdict must still follow from those of the position's moves. */
static void check_by_its_moves(const struct variant_table *table, const struct game *game,
                               struct position at)
{
    const struct verdict found = variant_oracle_ask(table, game, at);
    const struct game after = game_after_pass(game);
    const struct bar bar = bar_of_position(at);
    struct verdict expected = {0};
    if (game_allows_pass(game, at) && is_p(table, &after, &bar))
        expected.bites[expected.bite_count++] = BITE_PASS;
    for (struct square bite = {1, 1}; bite.row <= 3; bite.row++) {
        for (bite.column = 1; bar_has(&bar, bite); bite.column++) {
            const struct bar left = bar_after_bite(&bar, bite);
            if (!is_p(table, game, &left))
                continue;
            expected.bites[expected.bite_count++] = bite;
            if (!expected.l && left.length[1] == bar.length[1] && left.length[2] == at.k)
                expected.l = left.length[0];
        }
    }
    expected.is_p = expected.bite_count == 0;
    expected.l = expected.is_p ? position_level(at) : expected.l;
    require_same_verdict(&found, &expected, at);
}

/* A P-position if the row has one, for those are rare, and else any position. */
static struct position random_position(const struct variant_table *table, const struct game *game,
                                       struct random *random, int64_t n)
{
    const int64_t r = random_between(random, 0, n), pick = variant_table_pick(table, game, n, r);
    const int64_t q = pick == TABLE_NONE ? random_between(random, r, n) : pick;
    return position_of_rows(n, clamp_i64(q + random_between(random, -1, 1), r, n), r);
}

static struct game perturbed_game(enum pass_state pass)
{
    struct game game = {.pass = pass};
    declare_rows(&game, false, 180, 111, 100);
    declare_rows(&game, true, 177, 111, 100);
    return game;
}

TEST_EACH(high_levels_follow_from_their_moves, 2)
{
    const struct game game = perturbed_game(turn ? PASS_UNUSED : PASS_NONE);
    struct variant_table *table = solved(&game, 2000, 2000);
    struct random random = {3};
    for (int round = 0; round < 500; round++) {
        const int64_t n = random_between(&random, 200, 2000);
        check_by_its_moves(table, &game, random_position(table, &game, &random, n));
    }
    variant_table_free(table);
}

TEST(a_declared_i_may_be_too_large_for_an_entry)
{
    /* Row 1 has its cap at column 2, and so no other P-position in column 5. */
    enum { FAR = 70000 };
    struct game game = {0};
    declare_rows(&game, false, 40, 30, 2);
    declare_rows(&game, true, FAR, 5, 1);
    struct variant_table *table = solved(&game, FAR + 1, 3);
    ck_assert_int_eq(variant_table_level_of(table, &game, FAR + 1, 5, 1), FAR);
    ck_assert_int_eq(variant_table_level_of(table, &game, FAR - 1, 5, 1), TABLE_NONE);
    ck_assert_int_eq(variant_table_pick(table, &game, FAR, 1), 5);
    check_by_its_moves(table, &game, position_of_rows(FAR + 1, 5, 1));
    check_by_its_moves(table, &game, position_of_rows(FAR, 6, 1));
    check_by_its_moves(table, &game, position_of_rows(FAR, 5, 3));
    check_by_its_moves(table, &game, position_of_rows(FAR, FAR - 2, 2));
    variant_table_free(table);
}

TEST(declarations_can_push_a_pick_far_out)
{
    struct game game = {.pass = PASS_UNUSED};
    for (int64_t level = 1; level <= GAME_MAX_DECLARATIONS; level++)
        declare_rows(&game, false, level, 0, 0);
    struct variant_table *table = solved(&game, 600, 600);
    struct random random = {4};
    for (int round = 0; round < 300; round++) {
        const int64_t n = random_between(&random, GAME_MAX_DECLARATIONS + 1, 600);
        check_by_its_moves(table, &game, random_position(table, &game, &random, n));
    }
    variant_table_free(table);
}

TEST(a_far_declaration_adds_nothing_to_the_estimate)
{
    struct game game = perturbed_game(PASS_NONE);
    double near, far;
    require_ok(variant_table_admit(&game, (struct demand){500, 500}, &near, NULL));
    declare_rows(&game, true, NUMBER_MAX, 5, 3);
    require_ok(variant_table_admit(&game, (struct demand){500, 500}, &far, NULL));
    ck_assert_double_eq(near, far);
}

static void compare_somewhere(const struct variant_table *table,
                              const struct variant_table *expected, const struct game *game,
                              struct random *random)
{
    const struct position at = random_position(expected, game, random, variant_table_level(table));
    const struct verdict found = variant_oracle_ask(table, game, at),
                         right = variant_oracle_ask(expected, game, at);
    require_same_verdict(&found, &right, at);
}

enum { GROWN_LEVEL = 1200 };

TEST(it_stays_right_and_goes_on_after_running_out_of_memory)
{
    const struct game game = perturbed_game(PASS_UNUSED);
    struct budget budget = {.limit = UINT64_MAX};
    struct variant_table *expected = solved(&game, GROWN_LEVEL, GROWN_LEVEL);
    struct variant_table *table = empty_table(&game, GROWN_LEVEL, &budget);
    struct random random = {5};
    int failures = 0;
    for (budget.limit = budget.used; grow_to(table, GROWN_LEVEL) != STATUS_OK; failures++) {
        for (int round = 0; round < 20; round++)
            compare_somewhere(table, expected, &game, &random);
        budget.limit += 1500;
    }
    ck_assert_int_ge(failures, 1000);
    variant_table_free(table);
    variant_table_free(expected);
    ck_assert_uint_eq(budget.used, 0);
}
