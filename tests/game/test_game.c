#include <string.h>

#include "base/number.h"
#include "support/games/variant_rules.h"
#include "support/test.h"

static void require_refused(struct game game, struct declaration declaration, enum status status,
                            const char *reason)
{
    const struct game before = game;
    struct cause cause;
    ck_assert_int_eq(game_declare(&game, declaration, &cause), status);
    ck_assert_msg(strstr(cause.text, reason), "%s", cause.text);
    ck_assert(game_equal(&game, &before));
}

TEST(the_order_of_declarations_does_not_matter)
{
    for (int seed = 0; seed < 50; seed++) {
        const struct game game = random_variant(seed, 12);
        const struct declarations declared = game_declarations(&game);
        struct game reversed = {.pass = game.pass};
        for (size_t at = declared.count; at > 0; at--) {
            ck_assert(!game_equal(&reversed, &game));
            require_ok(game_declare(&reversed, declared.list[at - 1], NULL));
        }
        ck_assert(game_equal(&reversed, &game));
    }
}

TEST(declarations_are_listed_by_level_then_k_then_j)
{
    const struct position in_order[] = {
        {0, 0, 2}, {3, 0, 0}, {1, 2, 0}, {2, 0, 1}, {NUMBER_MAX, NUMBER_MAX, NUMBER_MAX}};
    struct game game = {0};
    for (size_t at = 0; at < COUNT_OF(in_order); at++)
        require_ok(game_declare(&game, (struct declaration){.at = in_order[at * 3 % 5]}, NULL));
    const struct declarations declared = game_declarations(&game);
    ck_assert_uint_eq(declared.count, COUNT_OF(in_order));
    for (size_t at = 0; at < declared.count; at++)
        ck_assert_ptr_eq(game_declaration_at(&game, in_order[at]), &declared.list[at]);
    ck_assert_ptr_null(game_declaration_at(&game, (struct position){2, 1, 0}));
    ck_assert_uint_eq(game_declarations_to(&game, 1).count, 0);
    ck_assert_uint_eq(game_declarations_to(&game, 3).count, 4);
}

TEST(a_copy_is_not_changed_and_taking_back_leads_to_it_again)
{
    const struct position at = {2, 1, 3};
    struct game game = {0};
    declare_rows(&game, false, 9, 9, 9);
    const struct game copy = game;
    declare_rows(&game, true, 6, 4, 3);
    declare_rows(&game, true, 6, 4, 3);
    ck_assert(game_declaration_at(&game, at)->is_p);
    ck_assert_ptr_null(game_declaration_at(&copy, at));
    for (int round = 0; round < 2; round++) {
        require_ok(game_undeclare(&game, at, NULL));
        ck_assert(game_equal(&game, &copy));
    }
    ck_assert(!game_is_plain(&game));
    require_ok(game_undeclare(&game, (struct position){0, 0, 9}, NULL));
    ck_assert(game_equal(&game, &(struct game){0}));
}

TEST(a_position_declared_p_and_one_declared_n_make_different_games)
{
    struct game p = {0}, n = {0};
    declare_rows(&p, true, 6, 4, 3);
    declare_rows(&n, false, 6, 4, 3);
    ck_assert(!game_equal(&p, &n));
}

TEST(the_pass_is_allowed_once_and_not_on_the_lone_poison)
{
    const struct game game = {.pass = PASS_UNUSED}, after = game_after_pass(&game);
    ck_assert(game_allows_pass(&game, (struct position){0, 1, 0}));
    ck_assert(!game_allows_pass(&game, (struct position){1, 0, 0}));
    ck_assert(!game_allows_pass(&game, (struct position){0, 0, 0}));
    ck_assert(!game_allows_pass(&after, (struct position){0, 1, 0}));
    ck_assert(!game_is_plain(&game) && game_is_plain(&after));
    ck_assert(!game_equal(&after, &game) && !game_equal(&after, &(struct game){0}));
}

TEST(contradictions_and_the_empty_bar_are_refused)
{
    struct game game = {0};
    declare_rows(&game, true, 6, 4, 3);
    require_refused(game, (struct declaration){{2, 1, 3}, false}, STATUS_INVALID,
                    "(2,1,3) cannot be declared both P and N");
    require_refused(game, (struct declaration){{0, 0, 0}, true}, STATUS_INVALID, "empty bar");
    require_refused(game, (struct declaration){{0, 0, 0}, false}, STATUS_INVALID, "empty bar");
}

TEST(one_declaration_too_many_is_refused)
{
    struct game game = {0};
    int64_t level = 1;
    for (; level <= GAME_MAX_DECLARED_P; level++)
        declare_rows(&game, true, level, 0, 0);
    require_refused(game, (struct declaration){{0, 1, 0}, true}, STATUS_LIMIT, "declared P");
    for (; level <= GAME_MAX_DECLARATIONS; level++)
        declare_rows(&game, false, level, 0, 0);
    require_refused(game, (struct declaration){{0, 1, 0}, false}, STATUS_LIMIT, "at most 256");
    declare_rows(&game, true, 1, 0, 0);
}
