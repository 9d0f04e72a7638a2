/* Going from sheet to sheet. */
#include "base/format.h"
#include "support/published.h"
#include "support/rules.h"
#include "tui/script.h"

static bool has_sheet(const struct script *script, enum slice_kind kind, int64_t index)
{
    const struct question question = question_of_subject(&(struct subject){.slice = {kind, index}});
    return knowledge_meets(script->knowledge, &question);
}

TEST(the_pointer_rides_the_apex_as_the_level_steps)
{
    struct script *script = SCRIPT(0);
    assert_shows(script, "level 10 ─ basic");
    script_keys(script, "] > > > PgUp . . , ) (");
    assert_shows(script, "level 142 ");
    assert_points_at(script, 0, 0, 142);
    assert_shows(script, "move 4 → (0,42,100)");
    assert_shows(script, "eat row 3, square 101");
    script_keys(script, "[ [ <");
    assert_shows(script, "level 0 ");
    assert_shows(script, "the game is over");
    script_free(script);
}

TEST(without_auto_scale_the_pointed_dot_holds_still)
{
    struct script *script = SCRIPT(.view = {.at = "30,52,60"});
    script_keys(script, "+ + + +");
    const struct mouse before = script_cell_of(script, (struct position){30, 52, 60});
    script_keys(script, ". > ]");
    assert_points_at(script, 30, 163, 60);
    const struct mouse after = script_cell_of(script, (struct position){30, 163, 60});
    ck_assert_int_eq(after.x, before.x);
    ck_assert_int_eq(after.y, before.y);
    script_keys(script, "[ [");
    assert_points_at(script, 0, 0, 53);
    script_free(script);
}

TEST(prompts_go_to_a_level_or_a_position_and_backspace_returns)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "g");
    script_type(script, "1,000");
    assert_points_at(script, 0, 0, 1000);
    script_keys(script, "/");
    script_type(script, "rows:20,11,11");
    assert_points_at(script, 9, 0, 11);
    assert_shows(script, "player to move loses");
    script_keys(script, "Backspace");
    assert_points_at(script, 0, 0, 1000);
    script_keys(script, "Backspace");
    assert_points_at(script, 0, 0, 10);
    script_keys(script, "Backspace");
    assert_shows(script, "no jump to go back from");
    script_free(script);
}

TEST(a_position_of_any_size_is_shown_on_its_k_sheet)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "/");
    script_type(script, "75,1e18,120");
    assert_shows(script, "k 120 ─ basic");
    assert_shows(script, "200%");
    assert_shows(script, "move 1 → (72,1e18,120)");
    script_keys(script, "f");
    assert_points_at(script, 72, INT64_C(1000000000000000000), 120);
    script_keys(script, "v");
    assert_shows(script, "out of reach");
    assert_shows(script, "k 120 ─ basic");
    script_free(script);
}

TEST(switching_slices_keeps_the_pointed_position)
{
    struct script *script = SCRIPT(.view = {.at = "17,62,63"});
    script_keys(script, "v");
    assert_shows(script, "k 63 ─ basic");
    assert_points_at(script, 17, 62, 63);
    script_keys(script, ". v");
    assert_shows(script, "level 143 ");
    assert_points_at(script, 17, 62, 64);
    script_free(script);
}

TEST(w_visits_the_periodic_k_in_order)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "w");
    assert_shows(script, "level 242 ");
    assert_shows(script, "200%");
    assert_points_at(script, 72, 50, 120);
    assert_shows(script, "k 120 is endless, period 2");
    assert_shows(script, "i = 72 70 from j = 50");
    script_keys(script, "w w");
    assert_shows(script, "k 402 is endless, period 4");
    assert_shows(script, "236 237 237 234");

    /* The level is never lowered, and the pointer finds the row's P dot there. */
    const int64_t level = script->explorer.viewer.camera.view.slice.index;
    script_keys(script, "W W");
    ck_assert_int_eq(script->explorer.viewer.camera.view.slice.index, level);
    ck_assert_int_eq(script->explorer.viewer.camera.view.at.k, 120);
    assert_shows(script, "player to move loses");
    script_keys(script, "W");
    assert_shows(script, "None lies below");
    script_free(script);
}

TEST(the_panel_tells_the_fate_of_a_k_that_the_table_has_not_settled)
{
    struct script *script = SCRIPT(.view = {.level = "402"});
    ck_assert(!has_sheet(script, SLICE_K, 402));
    assert_shows(script, "k 402 is endless, period 4");
    script_keys(script, "/");
    script_type(script, "3x3");
    assert_shows(script, "k = 3: 3 P over all levels");
    script_resize(script, 120, 40);
    assert_shows(script, "so it is finished, at j = 2");
    script_free(script);
}

TEST(the_panel_counts_the_p_positions_of_a_finished_k)
{
    enum { FAR = 80 };
    struct script *script = SCRIPT(.columns = 120);
    for (int64_t k = 1; k <= 20; k++) {
        int count = 0;
        for (int64_t j = 0; j + k <= FAR; j++)
            for (int64_t i = 0; i + j + k <= FAR; i++)
                count += rules_is_p((struct position){i, j, k});
        script_keys(script, "g");
        script_type(script, format_count(k).text);
        if (!strstr(script_text(script), "endless"))
            script_require(script, " %d P over all levels", count);
    }
    script_free(script);
}

TEST(keys_stay_live_while_a_level_is_solved_and_esc_cancels)
{
    struct script *script = SCRIPT(.solver_paused = true);
    script_keys(script, "g");
    script_type(script, "5000");
    assert_lacks(script, "solving");
    script_wait(script, 1);
    assert_shows(script, "solving to level 5,000");
    script_keys(script, "r ] Down");
    assert_shows(script, "level 10 ─ redblue");
    assert_shows(script, "solving to level 5,100");
    ck_assert_int_eq(script->explorer.viewer.camera.view.at.k, 9);

    script_keys(script, "Esc");
    assert_lacks(script, "solving");
    script->setup.solver_paused = false;
    script_wait(script, 1);
    assert_shows(script, "level 10 ");
    ck_assert(!has_sheet(script, SLICE_LEVEL, 1000));
    script_free(script);
}

TEST(a_level_past_the_memory_is_refused_at_once)
{
    struct script *script = SCRIPT(.memory = 16 << 20, .solver_paused = true);
    script_keys(script, "g");
    script_type(script, "1e6");
    assert_shows(script, "level 1,000,000 needs");
    assert_shows(script, "16M");
    script_keys(script, "Esc");
    assert_points_at(script, 0, 0, 10);
    script_free(script);
}

TEST(running_out_of_memory_leaves_the_solved_levels_usable_and_is_not_for_ever)
{
    struct script *script = SCRIPT(.view = {.level = "142"}, .memory = 64 << 20);
    const uint64_t rest = script->budget.limit - script->budget.used;
    require_ok(budget_take(&script->budget, rest, NULL));
    script_keys(script, "g");
    script_type(script, "15000");
    assert_shows(script, "reached --memory 64M");
    script_keys(script, "Esc [ < < , ,");
    assert_shows(script, "move 5 → (9,0,11)");
    budget_give_back(&script->budget, rest);
    script_keys(script, "g");
    script_type(script, "15000");
    assert_points_at(script, 0, 0, 15000);
    script_free(script);
}

TEST(animation_runs_at_its_speed_and_pauses)
{
    struct script *script = SCRIPT(0);
    const int64_t *level = &script->explorer.viewer.camera.view.slice.index;
    script_keys(script, "Space");
    script_wait(script, 2.05);
    ck_assert_int_eq(*level, 21);
    script_keys(script, "} } } }");
    assert_shows(script, "100/s");
    script_wait(script, 1);
    ck_assert(*level >= 117 && *level <= 125);
    script_keys(script, "Space");
    const int64_t paused_at = *level;
    script_wait(script, 5);
    ck_assert_int_eq(*level, paused_at);
    ck_assert_double_infinite(script->explorer.context.alarm);
    script_free(script);
}

TEST(w_visits_the_published_rows_both_ways)
{
    const struct published *rows = published_read("A147983.tsv", 2);
    struct script *script = SCRIPT(0);
    const int64_t *k = &script->explorer.viewer.camera.view.at.k;
    size_t count = 0;
    for (; rows->lines[count][1] <= 1000; count++) {
        script_keys(script, "w");
        ck_assert_int_eq(*k, rows->lines[count][1]);
    }
    ck_assert_int_gt(*k, 900);
    while (--count > 0) {
        script_keys(script, "W");
        ck_assert_int_eq(*k, rows->lines[count - 1][1]);
    }
    script_free(script);
}

static int64_t last_that_opens(uint64_t memory, enum slice_kind kind)
{
    struct budget budget = {.limit = memory};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    struct view_spec view = view_spec_of((struct slice){kind, 0});
    struct agenda agenda;
    do {
        view.slice.index++;
        agenda = travel_least_agenda(&view);
    } while (knowledge_admit(knowledge, &agenda, 0, NULL, NULL) == STATUS_OK);
    knowledge_free(knowledge);
    return view.slice.index - 1;
}

/* The start has used the spare memory on the pointed row's fate and on the levels ahead. */
TEST_EACH(whatever_opens_directly_is_reached_by_keys, 6)
{
    const uint64_t memory = UINT64_C(2) << 20 << turn / 2;
    const enum slice_kind kind = turn % 2 ? SLICE_K : SLICE_LEVEL;
    const int64_t last = last_that_opens(memory, kind);
    const struct short_text start = format_count(last * 6 / 7);
    struct script *script = SCRIPT(.view = {.level = kind == SLICE_LEVEL ? start.text : NULL,
                                            .k = kind == SLICE_K ? start.text : NULL},
                                   .memory = memory);
    script_keys(script, "9 g");
    script_type(script, format_count(last).text);
    assert_points_at(script, 0, 0, last);
    assert_shows(script, "eat row");
    script_keys(script, "]");
    assert_shows(script, "out of reach");
    script_keys(script, "Backspace");
    assert_points_at(script, 0, 0, last * 6 / 7);
    script_free(script);
}

TEST(pixels_give_way_to_a_sheet_that_needs_their_memory)
{
    enum { MEMORY = 8 << 20 };
    struct script *script = SCRIPT(.columns = 200, .rows = 50, .memory = MEMORY);
    struct event event = {.kind = EVENT_TRAITS, .traits = script->explorer.context.traits};
    event.traits.graphics = GRAPHICS_KITTY;
    event.traits.cell_width = 10;
    event.traits.cell_height = 20;
    event.traits.picture_colours = 256;
    script_event(script, event);
    ck_assert_ptr_nonnull(script->display.picture);
    script_keys(script, "g");
    script_type(script, format_count(last_that_opens(MEMORY, SLICE_LEVEL)).text);
    ck_assert_ptr_null(script->display.picture);
    assert_shows(script, "no room for them");
    assert_points_at(script, 0, 0, last_that_opens(MEMORY, SLICE_LEVEL));
    script_free(script);
}
