/* Grundy values and game lengths, on the sheet and in the panel. */
#include <inttypes.h>
#include <stdlib.h>

#include "support/rules.h"
#include "support/values/value_rules.h"
#include "tui/script.h"

static void require_numbers(struct script *script, struct position at)
{
    const int64_t length = rules_value(QUANTITY_LENGTH, at);
    script_require(script, "ends in %" PRId64 " move%s, Grundy value %" PRId64 " ", length,
                   length == 1 ? "" : "s", rules_value(QUANTITY_GRUNDY, at));
}

/* Each move's ending is told between it and the next move. */
static void require_endings(struct script *script, struct position at)
{
    struct rules_moves found;
    rules_winning_moves(at, &found);
    for (size_t move = 0; move < found.count && found.count > 1; move++) {
        const struct position to = found.moves[move].to;
        const char *line = strstr(script_text(script), notation_position(to).text);
        require(line && strstr(line, "ends in "), "no ending in\n%s", script_text(script));
        ck_assert_int_eq(strtol(strstr(line, "ends in ") + strlen("ends in "), NULL, 10),
                         1 + rules_value(QUANTITY_LENGTH, to));
    }
}

TEST(the_panel_tells_the_numbers_of_every_dot_unasked)
{
    enum { LEVEL = 18 };
    struct script *script = SCRIPT(.view = {.level = "18"}, .columns = 120, .rows = 30);
    for (int64_t k = LEVEL; k >= 0; k--) {
        for (int64_t i = 0; i + k <= LEVEL; i++) {
            const struct position at = {i, LEVEL - i - k, k};
            script_hover(script, at);
            require_numbers(script, at);
            require_endings(script, at);
        }
    }
    script_keys(script, "v");
    require_numbers(script, (struct position){LEVEL, 0, 0});
    script_free(script);
}

TEST(numbers_that_would_take_long_are_not_solved_unasked)
{
    struct script *script = SCRIPT(.view = {.level = "3000"});
    assert_lacks(script, "Grundy");
    assert_lacks(script, "ends in");
    script_free(script);
}

static void solve_until_known(struct script *script, struct dot dot)
{
    while (sheet_facts_at(viewer_sheet(&script->explorer.viewer), dot).value == VALUE_NONE)
        ck_assert_int_ne(knowledge_step(script->knowledge), STEP_IDLE);
    script_wait(script, 1);
}

TEST(low_values_show_first_while_keys_stay_live_and_esc_gives_up)
{
    struct script *script = SCRIPT(.view = {.level = "600"}, .solver_paused = true);
    script_keys(script, "r G");
    assert_shows(script, "level 600 ─ grundy");
    solve_until_known(script, (struct dot){1, 0});
    assert_shows(script, "Grundy values to level 600");
    assert_lacks(script, "Grundy value 1");
    script_keys(script, "n");
    assert_shows(script, "Grundy value 0 ");
    script_keys(script, "Esc");
    assert_shows(script, "level 600 ─ redblue");
    assert_lacks(script, "Grundy values");
    script_free(script);
}

TEST(a_trip_is_not_held_up_by_the_values_of_the_sheet_that_it_leaves)
{
    struct script *script = SCRIPT(.view = {.level = "1200"}, .solver_paused = true);
    script_keys(script, "G");
    script_wait(script, 1);
    script_keys(script, "g");
    script_type(script, "20");
    script_wait(script, 0);
    assert_shows(script, "level 20 ─ grundy");
    script_free(script);
}

TEST(steps_within_solved_levels_need_no_solver)
{
    struct script *script = SCRIPT(.view = {.level = "70", .mode = "grundy"});
    script->setup.solver_paused = true;
    script_keys(script, "< < . Space");
    script_wait(script, 2.05);
    assert_shows(script, "level 62 ─ grundy");
    ck_assert(!script->explorer.viewer.travel.is_filling);
    script_free(script);
}

TEST(values_past_the_memory_are_refused_at_once_and_tab_skips_them)
{
    struct script *script = SCRIPT(.view = {.level = "1400"}, .memory = 8 << 20);
    script_keys(script, "G");
    assert_shows(script, "level 1,400 with Grundy values");
    assert_shows(script, "level 1400 ─ basic");
    script_keys(script, "t Tab");
    assert_shows(script, "level 1400 ─ redblue");
    script_keys(script, "g");
    script_type(script, "50");
    script_keys(script, "G g");
    script_type(script, "1400");
    assert_shows(script, "level 1,400 with Grundy values");
    script_free(script);
}

TEST(a_key_highlights_the_pointed_value_and_y_carries_it)
{
    struct script *script = SCRIPT(.view = {.level = "5"});
    script_keys(script, "*");
    assert_shows(script, "modes with numbers");
    script_keys(script, "G * y");
    ck_assert_str_eq(script->effects.copy, "chomp3 --level 5 --mode grundy --value 11");
    script_keys(script, "* y");
    ck_assert_str_eq(script->effects.copy, "chomp3 --level 5 --mode grundy");
    script_keys(script, "* D y");
    ck_assert_str_eq(script->effects.copy, "chomp3 --level 5 --mode length");
    script_keys(script, "] *");
    const struct number_range lit = script->explorer.viewer.camera.view.values;
    ck_assert(lit.end - lit.first > 1);
    script_require(script, "ends in %" PRId64, (lit.first + lit.end) / 2);
    script_keys(script, "Esc");
    ck_assert(number_range_is_empty(script->explorer.viewer.camera.view.values));
    script_free(script);
}
