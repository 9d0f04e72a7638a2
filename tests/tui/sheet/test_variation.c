/* Sheets of other games: rows under the third, declared positions and the pass. */
#include <inttypes.h>
#include <stdlib.h>

#include "support/games/rows.h"
#include "support/games/variant_rules.h"
#include "tui/panel/readout.h"
#include "tui/script.h"

static struct bar pointed_bar(const struct script *script)
{
    return camera_bar(&script->explorer.viewer.camera);
}

static int count_of(struct script *script, const char *text)
{
    int count = 0;
    for (const char *at = script_text(script); (at = strstr(at, text)); at++)
        count++;
    return count;
}

static void require_outcome_and_bites(struct script *script, const struct verdict *verdict)
{
    assert_shows(script, verdict->is_p ? "player to move loses" : "player to move wins");
    for (size_t at = 0; at < verdict->bite_count; at++) {
        const struct square bite = verdict->bites[at];
        if (square_is_pass(bite))
            assert_shows(script, "eat nothing");
        else
            script_require(script, "eat row %d, square %" PRId64 " ", bite.row, bite.column);
    }
    ck_assert_int_eq(count_of(script, "eat "), (int)verdict->bite_count);
}

TEST(every_dot_over_rows_below_tells_its_bites_and_each_leads_to_a_p_and_back)
{
    enum { SIDE = 6 };
    const struct bar whole = {5, {9, 9, 9, 3, 2}};
    struct budget budget = {.limit = 1 << 20};
    struct small_bars *rules;
    require_ok(small_bars_new(&whole, &budget, &rules, NULL));
    while (!small_bars_advance(rules))
        continue;
    struct script *script =
        SCRIPT(.view = {.level = "9", .below = "3,2"}, .columns = 120, .rows = 32);
    for (int64_t k = 0; k <= SIDE; k++) {
        for (int64_t i = 0; i + k <= SIDE; i++) {
            script_hover(script, (struct position){i, SIDE - i - k, k});
            const struct bar bar = {5, {9, 9 - i, k + 3, 3, 2}};
            const struct verdict verdict = verdict_by_rules(rules, &bar);
            script_require(script, "rows %s ", readout_rows(&bar).text);
            require_outcome_and_bites(script, &verdict);
            for (size_t move = 0; move < verdict.bite_count; move++) {
                for (size_t skipped = 0; skipped < move; skipped++)
                    script_keys(script, "F");
                script_keys(script, "f");
                const struct bar left = pointed_bar(script);
                ck_assert(small_bars_is_p(rules, &left) && bar_holds(&bar, &left));
                script_keys(script, "Backspace");
                script_require(script, "rows %s ", readout_rows(&bar).text);
            }
        }
    }
    small_bars_free(rules);
    script_free(script);
}

TEST(the_prompt_goes_to_a_bar_of_any_height)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "/");
    script_type(script, "4x7");
    assert_shows(script, "level 7 ─ basic ─ row 4 = 7");
    const struct verdict opening = published_opening(4, 7);
    require_outcome_and_bites(script, &opening);
    script_keys(script, "/");
    script_type(script, "1,2,3");
    assert_shows(script, "rows 13 12 10 7");
    script_keys(script, "g");
    script_type(script, "6");
    assert_shows(script, "shorter than the fourth, of 7");
    script_keys(script, "Ctrl+U");
    script_type(script, "20");
    assert_shows(script, "rows 20 20 20 7");
    script_keys(script, "/");
    script_type(script, "4x1e6");
    assert_shows(script, "has over 4e18 positions");
    script_keys(script, "Ctrl+U");
    script_type(script, "rows:9,5,4,3");
    assert_shows(script, "eat row 4, square 1 ◆  ");
    assert_lacks(script, "one bite wins");
    script_keys(script, "/");
    script_type(script, "3x20");
    assert_shows(script, "move 5 → (9,0,11)");
    script_free(script);
}

TEST(the_fourth_row_steps_under_the_pointed_bar_and_one_colour_is_explained)
{
    struct script *script = SCRIPT(.view = {.at = "rows:30,20,2"});
    script_keys(script, "Z");
    assert_shows(script, "There is none yet");
    script_keys(script, "z");
    assert_shows(script, "rows 30 20 2 1");
    assert_shows(script, "one bite wins most dots");
    assert_shows(script, "row 1, square 3 → P 2 2 2 1");
    assert_shows(script, "0 goes back");
    script_keys(script, "z z y");
    ck_assert_str_eq(script->effects.copy, "chomp3 --level 30 --below 3 --at 10,17,0");
    script_keys(script, "s");
    assert_shows(script, "chomp3-level30-below3-basic.png");
    script_keys(script, "Esc 0");
    assert_shows(script, "rows 30 20 3  ");
    script_free(script);
}

TEST(what_makes_no_sense_over_rows_below_says_so_and_tab_skips_it)
{
    static const struct {
        const char *key, *reason;
    } refusals[] = {{"v", "level sheets alone"}, {"w", "Periods are proved"},
                    {"e", "three rows"},         {"G", "Grundy values are solved for three"},
                    {"!", "declared positions"}, {"P", "with a pass is solved"}};
    struct script *script = SCRIPT(.view = {.level = "20", .mode = "lines"});
    script_keys(script, "z");
    assert_shows(script, "mode basic for now");
    for (size_t at = 0; at < COUNT_OF(refusals); at++) {
        script_keys(script, refusals[at].key);
        assert_shows(script, refusals[at].reason);
        assert_shows(script, "level 20 ─ basic ─ row 4 = 1");
    }
    script_keys(script, "Z");
    assert_shows(script, "level 20 ─ lines");
    script_keys(script, "z Tab Tab Tab");
    assert_shows(script, "level 20 ─ redblue");
    script_keys(script, "m Up Enter");
    assert_shows(script, "game lengths are solved");
    assert_shows(script, "level 20 ─ redblue");
    script_free(script);
}

TEST(a_declaration_is_made_shown_carried_and_taken_back)
{
    struct script *script = SCRIPT(.view = {.at = "9,0,11", .mode = "redblue"});
    script_keys(script, "!");
    assert_shows(script, "level 20 ─ changed ─ (9,0,11) declared N");
    assert_shows(script, "none: declared N, play ends");
    assert_shows(script, "P in the plain game");
    assert_shows(script, "0 goes back");
    script_keys(script, "y");
    ck_assert_str_eq(script->effects.copy,
                     "chomp3 --level 20 --declare-n 9,0,11 --at 9,0,11 --mode changed");
    script_keys(script, "s Enter");
    ck_assert(game_equal(&script->explorer.saver.request.figure.view.game,
                         &script->explorer.viewer.camera.view.game));
    script_keys(script, "G");
    assert_shows(script, "a declared position has an");
    script_keys(script, "w");
    assert_shows(script, "Periods are proved");
    script_keys(script, "!");
    assert_shows(script, "level 20 ─ redblue ──");
    script_keys(script, "! Left ! P");
    assert_shows(script, "2 declared, with a pass");
    script_keys(script, "0");
    assert_shows(script, "level 20 ─ redblue ──");
    script_keys(script, "Backspace");
    assert_shows(script, "2 declared, with a pass");
    script_keys(script, "0 G !");
    assert_shows(script, "a declared position has an");
    script_keys(script, "b [ !");
    assert_shows(script, "empty bar cannot be declared");
    script_free(script);
}

TEST_EACH(the_panel_follows_the_rules_of_any_variant, 4)
{
    enum { LEVEL = 12 };
    const struct game game = random_variant(turn, LEVEL);
    struct variant_rules *rules = variant_rules_solve(&game, LEVEL);
    struct script *script = SCRIPT(.columns = 120, .rows = 70);
    const struct bar top = bar_full(3, LEVEL);
    require_ok(travel_to_bar(&script->explorer.viewer.travel, &game, &top, NULL));
    script_wait(script, 0);
    for (int64_t k = 0; k <= LEVEL; k++) {
        int p_count = 0;
        for (int64_t i = 0; i + k <= LEVEL; i++) {
            const struct position at = {i, LEVEL - i - k, k};
            const struct verdict verdict = variant_rules_verdict(rules, &game, at);
            script_hover(script, at);
            require_outcome_and_bites(script, &verdict);
            assert_lacks(script, "endless");
            assert_lacks(script, "all levels");
            p_count += verdict.is_p;
        }
        ck_assert_int_eq(count_of(script, "P dots have k"), p_count > 1);
    }
    free(rules);
    script_free(script);
}

TEST(a_winning_pass_is_followed_into_the_game_without_one)
{
    struct script *script = SCRIPT(.view = {.at = "9,0,11"});
    script_keys(script, "P");
    assert_shows(script, "with a pass");
    assert_shows(script, "▸ pass");
    script_keys(script, "f");
    assert_shows(script, "pass used");
    assert_shows(script, "player to move loses");
    script_keys(script, "Backspace v");
    script_resize(script, 30, 12);
    assert_shows(script, "k 11 ─ with a pass");
    script_free(script);
}

TEST(more_winning_moves_than_lines_scroll_with_the_selection)
{
    enum { DECLARED = 9 };
    struct game game = {0};
    for (int64_t p = 30; p < 30 + DECLARED; p++)
        declare_rows(&game, true, p, 5, 5);
    struct script *script = SCRIPT(0);
    require_ok(
        travel_to_bar(&script->explorer.viewer.travel, &game, &(struct bar){3, {40, 5, 5}}, NULL));
    script_wait(script, 0);
    const struct verdict verdict = viewer_answer(&script->explorer.viewer)->verdict;
    ck_assert_uint_ge(verdict.bite_count, DECLARED);
    assert_shows(script, " more ");
    for (size_t move = 0; move < verdict.bite_count; move++) {
        script_require(script, "▸ move 1 → (%" PRId64 ",0,5)", verdict.bites[move].column - 6);
        script_keys(script, "F");
    }
    script_free(script);
}
