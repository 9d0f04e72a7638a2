#include "support/solved.h"
#include "tui/play/puzzle_state.h"
#include "tui/script.h"

static const struct puzzle_screen *puzzles_of(const struct script *script)
{
    return (const struct puzzle_screen *)context_base(&script->explorer.context);
}

static struct script *start(void)
{
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = full_bar(3, 4));
    script_keys(script, "z");
    return script;
}

TEST(each_puzzle_is_solved_and_explained_and_then_a_new_set_is_dealt)
{
    struct script *script = start();
    for (int number = 0; number < PUZZLE_COUNT; number++) {
        ck_assert_int_eq(puzzles_of(script)->number, number);
        assert_shows(script, "Find a bite that wins.");
        script_keys(script, "Tab Enter");
        script_wait(script, 5);
        assert_shows(script, "Solved!");
        assert_shows(script, "● your answer");
        ck_assert(puzzles_of(script)->attempts[number].had_help);
        script_keys(script, "Enter");
    }
    assert_shows(script, "puzzle 1 of ");
    ck_assert(!puzzles_of(script)->attempts[0].is_solved);
    script_free(script);
}

TEST(a_puzzle_played_out_lasts_as_long_as_was_said)
{
    struct script *script = start();
    script_keys(script, "n n n n n Tab Enter o");
    const struct puzzle_screen *own = puzzles_of(script);
    while (own->bout.phase != BOUT_OVER)
        script_keys(script, "Tab Enter");
    assert_shows(script, "You win!");
    ck_assert_uint_eq(own->bout.match.turn_count, (size_t)own->puzzles[5].length);
    script_free(script);
}

TEST(a_mistake_is_told_and_taken_back)
{
    struct script *script = start();
    script_keys(script, "n n n n n n n n");
    script_type(script, "1 2");
    script_wait(script, 5);
    assert_shows(script, "A mistake:");
    script_keys(script, "Enter");
    assert_shows(script, "Find a bite that wins.");
    ck_assert(!puzzles_of(script)->attempts[8].is_solved);
    script_free(script);
}

TEST(a_stray_esc_loses_neither_the_puzzles_nor_the_game_under_them)
{
    struct script *script = SCRIPT(.screen = OPEN_PLAY, .bar = full_bar(3, 10));
    script_keys(script, "Tab Enter z n n Esc");
    assert_shows(script, "z goes on with them");
    assert_shows(script, "rows 10 5 5");
    script_keys(script, "z");
    assert_shows(script, "puzzle 3 of ");
    script_free(script);
}
