/* --pass, --declare-p and --declare-n */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/csv_output.h"
#include "support/games/variant_rules.h"
#include "support/rules.h"
#include "support/test.h"

enum { LEVEL = 12, GAME_COUNT = 3 };

struct variant {
    struct game game;
    const char *options;
    struct variant_rules *rules;
};

/* Among the declared are a full bar, the poison, and two of one q and r. */
static struct variant variant_of(int turn)
{
    struct variant variant = {.game.pass = turn == 1 ? PASS_NONE : PASS_UNUSED,
                              .options = "--pass"};
    if (turn == 1) {
        variant.options =
            "--rows --declare-p=3,3,3 --declare-p=9,2,1 --declare-n=4,2,2 --declare-p=5,5,5";
        declare_rows(&variant.game, true, 3, 3, 3);
        declare_rows(&variant.game, true, 9, 2, 1);
        declare_rows(&variant.game, false, 4, 2, 2);
        declare_rows(&variant.game, true, 5, 5, 5);
    } else if (turn == 2) {
        variant.options = "--pass --declare-n=1,0,0 --declare-p=28,1,1";
        declare_rows(&variant.game, false, 1, 0, 0);
        declare_rows(&variant.game, true, 30, 2, 1);
    }
    variant.rules = variant_rules_solve(&variant.game, 4 * (int64_t)LEVEL);
    return variant;
}

static struct csv_output table_of(const struct variant *variant, const char *words)
{
    char all[200];
    snprintf(all, sizeof all, "%s %s", words, variant->options);
    return csv_output_of(all);
}

static bool is_p(const struct variant *variant, struct position at)
{
    return variant_rules_is_p(variant->rules, &variant->game, at);
}

static struct verdict verdict_at(const struct variant *variant, struct position at)
{
    return variant_rules_verdict(variant->rules, &variant->game, at);
}

static void require_positions(const struct variant *variant, const char *words, int only_k)
{
    struct csv_output table = table_of(variant, words);
    for (int level = 1; level <= LEVEL; level++)
        for (int k = 0; k <= level; k++)
            for (int j = 0; j + k <= level && (only_k < 0 || k == only_k); j++)
                if (is_p(variant, (struct position){level - j - k, j, k}))
                    ck_assert(csv_output_next(&table) &&
                              position_equal(csv_output_position(&table),
                                             (struct position){level - j - k, j, k}));
    ck_assert(!csv_output_next(&table));
}

TEST_EACH(positions_and_their_counts_are_those_of_the_rules, GAME_COUNT)
{
    const struct variant variant = variant_of(turn);
    require_positions(&variant, "positions --to 12", -1);
    require_positions(&variant, "positions --to 12 --k 1", 1);
    struct csv_output table = table_of(&variant, "positions --to 12 --count");
    for (int level = 1, total = 0; level <= LEVEL; level++) {
        for (int q = 0; q <= level; q++)
            for (int r = 0; r <= q; r++)
                total += is_p(&variant, position_of_rows(level, q, r));
        ck_assert(csv_output_next(&table) && csv_output_number(&table, "total") == total);
    }
    free(variant.rules);
}

TEST_EACH(the_grid_has_the_least_p_of_the_rules, GAME_COUNT)
{
    const struct variant variant = variant_of(turn);
    struct csv_output table = table_of(&variant, "positions --grid --to 7");
    for (int q = 0; csv_output_next(&table); q++) {
        for (int r = 0; r <= q; r++) {
            int least = -1;
            for (int p = 4 * LEVEL; p >= q; p--)
                least = is_p(&variant, position_of_rows(p, q, r)) ? p : least;
            char column[16];
            snprintf(column, sizeof column, "r%d", r);
            ck_assert_int_eq(csv_output_number(&table, column), least);
        }
    }
    ck_assert_int_eq(table.line_count, 8);
    free(variant.rules);
}

TEST_EACH(the_openings_of_each_height_are_those_of_the_rules, 3 * GAME_COUNT)
{
    const struct variant variant = variant_of(turn / 3);
    const int height = turn % 3 + 1;
    char words[64];
    snprintf(words, sizeof words, "openings --to 12 --height %d", height);
    struct csv_output table = table_of(&variant, words);
    for (int level = 1; level <= LEVEL; level++) {
        const struct bar bar = bar_full(height, level);
        const struct verdict verdict = verdict_at(&variant, position_of_bar(&bar));
        for (size_t at = 0; at < verdict.bite_count; at++)
            ck_assert(csv_output_next(&table) && csv_output_number(&table, "level") == level &&
                      csv_output_number(&table, "row") == verdict.bites[at].row &&
                      csv_output_number(&table, "square") == verdict.bites[at].column);
    }
    ck_assert(!csv_output_next(&table));
    free(variant.rules);
}

static void require_moves(struct csv_output *table, struct position at,
                          const struct verdict *verdict)
{
    const struct winning_moves moves = verdict_moves(verdict, at);
    for (const struct move *move = moves.list; move < moves.list + moves.count; move++)
        ck_assert(csv_output_next(table) && csv_output_number(table, "move") == move->type &&
                  csv_output_number(table, "to_j") == move->to.j &&
                  csv_output_number(table, "to_k") == move->to.k);
}

TEST_EACH(openings_and_answers_have_every_winning_move, GAME_COUNT)
{
    const struct variant variant = variant_of(turn);
    struct csv_output table = table_of(&variant, "openings --to 12");
    for (struct position full = {0, 0, 1}; full.k <= LEVEL; full.k++) {
        const struct verdict verdict = verdict_at(&variant, full);
        require_moves(&table, full, &verdict);
    }
    ck_assert(!csv_output_next(&table));

    static const struct position asked[] = {{0, 0, 8}, {3, 0, 3}};
    table = table_of(&variant, "query 3x8 rows:6,3,3");
    for (size_t at = 0; at < COUNT_OF(asked); at++) {
        const struct verdict verdict = verdict_at(&variant, asked[at]);
        require_moves(&table, asked[at], &verdict);
        if (verdict.bite_count == 0)
            ck_assert(csv_output_next(&table) && csv_output_number(&table, "move") == -1);
    }
    ck_assert(!csv_output_next(&table));
    free(variant.rules);
}

TEST_EACH(a_sheet_is_that_of_the_rules, 2 * GAME_COUNT)
{
    const struct variant variant = variant_of(turn / 2);
    struct csv_output table = table_of(&variant, turn % 2 ? "sheet --k 1" : "sheet --level 12");
    int marked = 0;
    while (csv_output_next(&table)) {
        const struct position at = csv_output_position(&table);
        const struct verdict verdict = verdict_at(&variant, at);
        unsigned wins = 0;
        for (size_t bite = 0; bite < verdict.bite_count; bite++)
            wins |= MOVE_BIT(variant_rules_move(at, verdict.bites[bite]).type);
        require(csv_output_number(&table, "outcome") == verdict.is_p &&
                    csv_output_number(&table, "win6") == (wins >> MOVE_6 & 1) &&
                    csv_output_number(&table, "win_pass") == (wins >> MOVE_PASS & 1) &&
                    csv_output_number(&table, "changed") == (verdict.is_p != rules_is_p(at)),
                "at '%s'", span_excerpt(table.line).text);
        marked += verdict.is_p || rules_is_p(at);
    }
    ck_assert_int_eq(table.line_count, turn % 2 ? 22 * 22 : 91);
    table = table_of(&variant,
                     turn % 2 ? "sheet --k 1 --mode changed" : "sheet --level 12 --mode changed");
    while (csv_output_next(&table))
        marked--;
    ck_assert_int_eq(marked, 0);
    free(variant.rules);
}

TEST(the_sentences_name_the_game_and_are_true_of_it)
{
    command_require(
        command_run_words(
            "query --pass --declare-n 2,0,2 --declare-p 3x2 3x4 2,0,2 3x2 rows:2,1 1,0,0"),
        0,
        "The game is Chomp with a pass, and with (0,0,2) declared P and (2,0,2) declared N.\n"
        "(0,0,4), rows 4,4,4, is N: the player to move wins, in just one way.\n"
        "  Eat square 3 of row 1 (move 6) to leave (0,0,2), rows 2,2,2, which is declared P.\n"
        "(2,0,2), rows 4,2,2, is declared N: the player to move wins there and then.\n"
        "(0,0,2), rows 2,2,2, is declared P: the player to move loses there and then.\n"
        "(1,1,0), rows 2,1,0, is N: the player to move wins, in just one way.\n"
        "  Pass (move 0) to leave the same bar, with the pass used.\n"
        "(1,0,0), rows 1,0,0, is P: the player to move must eat the poison, and loses.\n");
    command_require(command_run_words("query --pass --bites rows:2,1"), 0,
                    "rows\toutcome\trow\tsquare\tto_rows\n2,1\tN\t0\t0\t2,1\n");
}
