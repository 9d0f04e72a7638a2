#include <inttypes.h>
#include <stdio.h>

#include "base/random.h"
#include "support/rules.h"
#include "support/solved.h"
#include "tui/play/play_state.h"
#include "tui/script.h"

static const struct play *play_of(const struct script *script)
{
    return (const struct play *)context_base(&script->explorer.context);
}

static struct script *start(int rows, int64_t length)
{
    return SCRIPT(.screen = OPEN_PLAY, .bar = full_bar(rows, length));
}

static void point_at_square(struct script *script, enum mouse_action action, struct square square)
{
    const struct board *board = &play_of(script)->bout.board;
    script_mouse(script, action, board->area.x + (int)(square.column - 1) * board->pitch.columns,
                 board->area.y + board->area.height - 1 - (square.row - 1) * board->pitch.rows);
}

TEST(a_bite_is_previewed_and_the_reply_shown_before_it_vanishes)
{
    struct script *script = start(3, 10);
    point_at_square(script, MOUSE_HOVER, (struct square){2, 8});
    assert_shows(script, "leaves rows 10 7 7");
    assert_points_at(script, 0, 0, 10);
    point_at_square(script, MOUSE_PRESS, (struct square){2, 8});
    assert_shows(script, "The computer eats row 2, square 6");
    assert_points_at(script, 3, 0, 7);
    script_wait(script, 2);
    assert_shows(script, "Your turn");
    assert_points_at(script, 5, 0, 5);
    script_keys(script, "Tab");
    assert_shows(script, "No move wins");
    script_keys(script, "u");
    assert_points_at(script, 0, 0, 10);
    script_free(script);
}

TEST(a_square_that_is_gone_or_mistyped_changes_nothing)
{
    static const struct {
        const char *typed, *cause;
    } mistakes[] = {
        {"2 6", "that square is gone"},
        {"4,1", "there is no row 4"},
        {"0 1", "count from 1"},
        {"2", "give a row and a square"},
        {"1 2 3", "give a row and a square"},
        {"1 x", "'x'"},
    };
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = {3, {10, 10, 10}});
    script_type(script, "2 8");
    script_keys(script, "Enter");
    point_at_square(script, MOUSE_PRESS, (struct square){3, 9});
    assert_shows(script, "that square is gone: row 3 ends at square 5");
    for (size_t at = 0; at < COUNT_OF(mistakes); at++) {
        script_keys(script, "g");
        script_type(script, mistakes[at].typed);
        assert_shows(script, mistakes[at].cause);
        script_keys(script, "Esc");
        ck_assert_uint_eq(play_of(script)->bout.match.turn_count, 2);
    }
    script_keys(script, "/");
    script_type(script, "Row 1, square 7");
    assert_points_at(script, 1, 0, 5);
    script_free(script);
}

TEST_EACH(following_the_hints_wins, 3)
{
    const struct bar bars[] = {full_bar(3, 10), full_bar(4, 7), full_bar(3, 60)};
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = bars[turn]);
    while (play_of(script)->bout.phase != BOUT_OVER) {
        script_keys(script, "Tab");
        assert_shows(script, "This bite wins");
        script_keys(script, "Enter");
        script_wait(script, 2);
    }
    assert_shows(script, "You win!");
    script_keys(script, "Enter");
    ck_assert_int_eq(play_of(script)->bout.match.now.bar.length[2], bars[turn].length[2]);
    script_free(script);
}

TEST_EACH(the_computer_that_starts_beats_any_play, 10)
{
    struct random random = {(uint64_t)turn};
    struct script *script = start(3 + turn % 2, 5 + turn);
    const struct match *match = &play_of(script)->bout.match;
    script_keys(script, "o Enter");
    while (play_of(script)->bout.phase != BOUT_OVER) {
        struct position at;
        require(!bar_to_position(&match->now.bar, &at) || rules_is_p(at),
                "the computer let a win go");
        const struct square square = {1 + random_below(&random, 4), random_between(&random, 1, 15)};
        char typed[32];
        snprintf(typed, sizeof typed, "%d %" PRId64, square.row, square.column);
        if (bar_has(&match->now.bar, square))
            script_type(script, typed);
        script_wait(script, 2);
    }
    assert_shows(script, "You lose.");
    assert_shows(script, "On this bar, go first");
    script_free(script);
}

TEST(the_ending_names_the_bite_that_would_have_won)
{
    struct script *script = start(3, 4);
    script_type(script, "1 2");
    script_wait(script, 2);
    assert_shows(script, "You lose.");
    assert_shows(script, "Row 2, square 3 would have won at turn 1");
    script_keys(script, "Tab");
    assert_shows(script, "rows 4 4 4");
    assert_shows(script, "This bite wins");
    script_type(script, "3 4");
    script_keys(script, "Enter u");
    assert_shows(script, "eat row 3, square 4");
    script_free(script);
}

/* Each time, the keys that it names lead to a bar that can be won. */
TEST_EACH(the_hint_on_a_lost_bar_gives_advice_that_works, 4)
{
    static const struct {
        struct bar bar;
        const char *keys, *advice, *remedy;
    } cases[] = {
        {{3, {9, 9, 9}}, "Enter Enter", "One did at turn 1.", "u"},
        {{3, {4, 2, 2}}, "Left", "To win, go second: o.", "o Enter"},
        {{3, {10, 5, 5}}, "Enter Enter", "and o then goes second.", "r o Enter"},
        {{3, {9, 9, 9}}, "o Enter", "so that you go first.", "r"},
    };
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = cases[turn].bar);
    script_keys(script, cases[turn].keys);
    script_keys(script, "Tab");
    assert_shows(script, cases[turn].advice);
    assert_lacks(script, "( ) wins");
    script_keys(script, cases[turn].remedy);
    script_keys(script, "Tab");
    assert_shows(script, "This bite wins");
    script_free(script);
}

TEST(the_ring_is_explained_only_while_it_is_on_the_sheet)
{
    struct script *script = start(3, 10);
    script_keys(script, "Tab");
    assert_shows(script, "( ) wins");
    script_free(script);
    script = SCRIPT(.screen = OPEN_PLAY, .bar = {3, {10, 2, 2}});
    script_keys(script, "Tab");
    assert_shows(script, "eat row 1, square 5");
    assert_lacks(script, "( ) wins");
    script_free(script);
}

TEST(a_loser_is_offered_an_easier_opponent_and_a_winner_the_puzzles)
{
    struct script *script = start(2, 2);
    script_type(script, "1 1");
    assert_shows(script, "c picks an easier opponent.");
    script_keys(script, "c");
    assert_shows(script, "The computer slips at one turn in three.");
    script_keys(script, "Enter Tab Enter Tab Enter");
    assert_shows(script, "You win!");
    assert_shows(script, "z deals puzzles.");
    script_free(script);
}

TEST(a_long_bar_scrolls_and_is_also_shown_abridged)
{
    struct script *script = start(3, 142);
    assert_shows(script, "⋯");
    assert_shows(script, "‹");
    script_keys(script, "Home");
    assert_lacks(script, "‹");
    assert_shows(script, "›");
    script_keys(script, "Tab");
    assert_shows(script, "eat row 3, square 101");
    script_free(script);
}

TEST(any_position_that_the_solver_reaches_can_be_played)
{
    const struct position far = {75, INT64_C(1000000000000000000), 120};
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = bar_of_position(far));
    script_keys(script, "o Enter");
    assert_points_at(script, 72, far.j, 120);
    script_free(script);
}

TEST(enter_plays_from_the_pointer_and_esc_comes_back_to_it)
{
    struct script *script = SCRIPT(.view = {.at = "2,4,4", .mode = "redblue"});
    script_keys(script, "Enter");
    assert_shows(script, "rows 10 8 4");
    ck_assert_int_eq(script->explorer.viewer.camera.viewport.rows,
                     context_sheet_area(&script->explorer.context).height);
    script_type(script, "1 3");
    script_keys(script, "Esc");
    assert_shows(script, "level 10 ─ redblue");
    assert_points_at(script, 2, 4, 4);
    script_free(script);
}

TEST(a_game_that_was_left_goes_on_from_wherever_the_pointer_is)
{
    struct script *script = start(4, 7);
    script_type(script, "4 3");
    script_keys(script, "Esc");
    assert_shows(script, "Your game is kept: u goes on with it.");
    script_keys(script, "> Enter Esc");
    assert_lacks(script, "is kept");
    script_keys(script, "u");
    script_wait(script, 2);
    assert_shows(script, "Your turn");
    ck_assert_uint_eq(play_of(script)->bout.match.turn_count, 2);
    script_keys(script, "u");
    assert_shows(script, "rows 7 7 7 7");
    script_keys(script, "Esc u");
    assert_shows(script, "level 17 ");
    assert_shows(script, "You have left no game.");
    script_free(script);
}

TEST(enter_goes_on_with_a_game_on_the_same_bar_but_not_once_it_is_over)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "Enter Tab Enter Enter");
    const struct position reached = position_of_bar(&play_of(script)->bout.match.now.bar);
    script_keys(script, "Esc");
    assert_points_at(script, 0, 0, 10);
    script_keys(script, "Enter");
    assert_points_at(script, reached.i, reached.j, reached.k);
    script_type(script, "1 1");
    script_keys(script, "Esc Enter");
    assert_shows(script, "rows 10 10 10");
    script_free(script);
}

TEST(each_square_is_eaten_by_the_move_that_names_it)
{
    const struct position at = {3, 4, 3};
    const struct bar bar = bar_of_position(at);
    const char *const types[] = {"6663333111", "5552222", "444"};
    for (int row = 1; row <= 3; row++) {
        for (struct square square = {row, 1}; bar_has(&bar, square); square.column++) {
            const struct move move = move_of_square(at, square);
            ck_assert_int_eq('0' + move.type, types[row - 1][square.column - 1]);
            ck_assert(square_equal(move_square(move), square));
        }
    }
}

static const struct match *match_of(const struct script *script)
{
    return &play_of(script)->bout.match;
}

/* The marks of one kind on the board. */
static int count_on_board(const struct script *script, uint32_t glyph)
{
    const struct rect area = play_of(script)->bout.board.area;
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += grid_cell(&script->display.grid, x, y)->glyph == glyph;
    return count;
}

TEST(the_last_bite_of_the_computer_stays_marked)
{
    struct script *script = start(3, 10);
    script_type(script, "2 8");
    script_wait(script, 5);
    script_keys(script, "Left Down");
    ck_assert_int_eq(count_on_board(script, U'○'), 4); /* rows 10 7 7 became 10 5 5 */
    assert_shows(script, "○ computer's last bite");
    script_keys(script, "u");
    ck_assert_int_eq(count_on_board(script, U'○'), 0);
    script_free(script);
}

TEST(the_sheet_follows_a_game_of_more_rows)
{
    struct script *script = start(5, 7);
    const struct camera *camera = &script->explorer.viewer.camera;
    assert_shows(script, "level 7, rows 4–5 = 7,7");
    while (!match_is_over(match_of(script))) {
        const struct bar pointed = camera_bar(camera);
        ck_assert(bar_equal(&pointed, &match_of(script)->now.bar));
        ck_assert_int_gt(context_sheet_area(&script->explorer.context).height, 0);
        script_keys(script, "Enter");
    }
    script_free(script);
}

TEST(a_bar_whose_sheet_is_far_dearer_is_played_without_one)
{
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = {7, {900, 9, 9, 9, 9, 9, 9}});
    assert_shows(script, "Your turn");
    ck_assert_int_eq(context_sheet_area(&script->explorer.context).height, 0);
    script_type(script, "1 9");
    assert_shows(script, "level 8, rows 4–7 = 8,8,8,8");
    script_free(script);
}

TEST(enter_plays_the_game_and_the_rows_of_the_sheet)
{
    struct script *script = SCRIPT(.view = {.level = "9", .below = "3"});
    script_keys(script, "Enter");
    assert_shows(script, "rows 9 9 9 3");
    script_free(script);
    script = SCRIPT(.view = {.game = {.pass = true}});
    script_keys(script, "Enter");
    assert_shows(script, "play 3 × 10, with a pass");
    script_free(script);
}

TEST(the_pass_is_taken_once_and_comes_back_with_undo)
{
    struct script *script =
        SCRIPT(.screen = OPEN_PLAY, .bar = {3, {4, 2, 2}}, .view = {.game = {.pass = true}});
    script_keys(script, "p");
    assert_shows(script, "pass used");
    ck_assert(match_of(script)->turns[0].left_p); /* rows 4 2 2 is P in the plain game */
    script_wait(script, 2);
    script_keys(script, "p");
    assert_shows(script, "the pass has been used");
    script_keys(script, "u");
    assert_shows(script, "with a pass");
    script_free(script);

    script = start(3, 4);
    script_keys(script, "p");
    assert_shows(script, "this game has no pass");
    script_free(script);
}

TEST(the_computer_passes_where_only_that_wins)
{
    struct script *script =
        SCRIPT(.screen = OPEN_PLAY, .bar = {2, {2, 1}}, .view = {.game = {.pass = true}});
    script_keys(script, "Tab");
    assert_shows(script, "Only a pass wins");
    script_keys(script, "o");
    assert_shows(script, "The computer passes");
    script_wait(script, 2);
    assert_shows(script, "Your opponent passed");
    script_free(script);
}

TEST_EACH(a_declared_position_ends_the_game, 2)
{
    const struct declaration_text declared = {"rows:5,3,3", turn == 0};
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = full_bar(3, 5),
                                   .view = {.game = {.declarations = &declared, 1}});
    assert_shows(script, declared.is_p ? "rows 5 3 3 and you win" : "rows 5 3 3 and you lose");
    script_keys(script, "Left Down");
    assert_shows(script, "This bite ends the game");
    script_keys(script, "Enter");
    assert_shows(script, declared.is_p ? "You win!" : "You lose.");
    assert_shows(script, declared.is_p ? "This bar is declared P" : "This bar is declared N");
    script_free(script);
}

TEST(two_humans_take_turns_and_undo_one_at_a_time)
{
    struct script *script = start(3, 4);
    script_click_on(script, "human");
    assert_shows(script, "Player 1's turn");
    script_type(script, "1 2");
    script_wait(script, 5);
    assert_shows(script, "Player 2's turn");
    script_type(script, "2 1");
    assert_shows(script, "Player 2 wins!");
    script_keys(script, "u");
    assert_shows(script, "Player 2's turn");
    script_keys(script, "c");
    assert_shows(script, "The computer eats row 2, square 1");
    script_free(script);
}

/* The computer's bites, against a user who always takes the same way. */
static int64_t casual_game(uint64_t seed)
{
    struct script *script = start(3, 10);
    script->explorer.context.play.seed = seed;
    script_keys(script, "c");
    while (!match_is_over(match_of(script)))
        script_keys(script, "Enter");
    int64_t digest = 0;
    for (size_t at = 0; at < match_of(script)->turn_count; at++) {
        const struct square move = match_of(script)->turns[at].move;
        digest = (digest * 41 + move.column * 3 + move.row) % 1000000007;
    }
    script_free(script);
    return digest;
}

TEST(a_seed_repeats_the_casual_opponent)
{
    ck_assert_int_eq(casual_game(1), casual_game(1));
    ck_assert_int_ne(casual_game(1), casual_game(2));
}

TEST(a_review_shows_each_mistake_and_the_bite_that_would_have_won)
{
    struct script *script = start(3, 4);
    script_keys(script, "v");
    assert_shows(script, "once it is over");
    script_keys(script, "c c");
    static const char *const bites[] = {"3 4", "3 1", "2 4", "1 2", "2 1"};
    for (size_t at = 0; at < COUNT_OF(bites); at++)
        script_type(script, bites[at]);
    assert_shows(script, "2 mistakes");
    script_keys(script, "v");
    assert_shows(script, "Turn 1: player 1 bit at ●, a mistake.");
    assert_shows(script, "✓ Row 2, square 3 would have won.");
    ck_assert_int_eq(count_on_board(script, U'✓'), 1);
    script_keys(script, "n");
    assert_shows(script, "Turn 2: player 2 bit at ○, a mistake.");
    assert_points_at(script, 0, 1, 3);
    script_keys(script, "Right");
    assert_shows(script, "It left two rows that differ by one.");
    script_keys(script, "Esc");
    assert_shows(script, "Player 1 wins!");
    script_keys(script, "Esc u v . . .");
    assert_shows(script, "The bar was already lost");
    script_keys(script, "End");
    assert_shows(script, "Player 1 wins!");
    script_keys(script, "N Enter");
    assert_shows(script, "Player 2's turn");
    ck_assert_uint_eq(match_of(script)->turn_count, 1);
    script_free(script);
}

TEST(keys_typed_while_the_lengths_are_solved_are_not_lost)
{
    struct script *script = SCRIPT(0);
    const struct event keys[] = {key_event(span_of("Enter")), key_event(span_of("Tab")),
                                 key_event(span_of("Enter"))};
    script_events_at_once(script, keys, COUNT_OF(keys));
    assert_shows(script, "rows 10 5 5");
    script_free(script);
}

TEST(a_wide_window_has_a_large_board)
{
    struct script *script =
        SCRIPT(.screen = OPEN_PLAY, .bar = full_bar(3, 10), .columns = 200, .rows = 55);
    ck_assert_int_ge(play_of(script)->bout.board.area.width, 120);
    script_free(script);
}

/* Esc is not among them: it cancels a wait, so it is never held back. */
static struct event random_key(struct random *random)
{
    static const char *const keys[] = {"Enter", "Enter", "Enter", "Enter", "Enter", "Tab",
                                       "Tab",   "Left",  "Down",  "Home",  "u",     "p",
                                       "c",     "v",     "n",     "N",     "o",     "r"};
    return key_event(span_of(keys[random_below(random, COUNT_OF(keys))]));
}

TEST_EACH(keys_do_the_same_together_as_one_by_one_in_any_game, 6)
{
    enum { KEYS = 120 };
    const struct declaration_text declared = {"rows:4,2,2", false};
    const struct game_options games[] = {{0}, {.pass = true}, {true, &declared, 1}};
    const struct script_setup setup = {.screen = OPEN_PLAY,
                                       .bar = full_bar(turn < 3 ? 3 : turn + 1, 6),
                                       .view = {.game = games[turn < 3 ? turn : 0]}};
    struct script *typist = script_start(&setup), *burst = script_start(&setup);
    struct random random = {(uint64_t)turn};
    struct event events[KEYS];
    for (int at = 0; at < KEYS; at++) {
        events[at] =
            turn % 3 == 0 && at == KEYS / 2 ? key_event(span_of("z")) : random_key(&random);
        script_event(typist, events[at]);
    }
    script_events_at_once(burst, events, KEYS);
    require(strcmp(script_text(typist), script_text(burst)) == 0, "at once:\n%s",
            script_text(burst));
    script_free(typist);
    script_free(burst);
}
