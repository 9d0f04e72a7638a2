/* The pointer, the mouse and the panel, on one sheet. */
#include <inttypes.h>
#include <stdio.h>

#include "support/rules.h"
#include "tui/script.h"
#include "tui/sheet/pointer.h"

static void assert_panel_follows_the_rules(struct script *script, struct position at)
{
    char wanted[128];
    snprintf(wanted, sizeof wanted, "i %" PRId64 "  j %" PRId64 "  k %" PRId64 " ", at.i, at.j,
             at.k);
    assert_shows(script, wanted);
    assert_shows(script, rules_is_p(at) ? "player to move loses" : "player to move wins");
    if (rules_l(at))
        script_require(script, " L %" PRId64 " ", rules_l(at));
    else
        require(!strstr(script_text(script), " L ") ||
                    strstr(script_text(script), " L ") > strstr(script_text(script), "legend"),
                "an L is told in\n%s", script_text(script));

    struct rules_moves found;
    rules_winning_moves(at, &found);
    for (enum move_type type = MOVE_1; type <= MOVE_6; type++) {
        snprintf(wanted, sizeof wanted, "move %d →", type);
        if (!(found.wins & MOVE_BIT(type)))
            assert_lacks(script, wanted);
    }
    for (size_t move = 0; move < found.count; move++) {
        snprintf(wanted, sizeof wanted, "move %d → %s", found.moves[move].type,
                 notation_position(found.moves[move].to).text);
        assert_shows(script, wanted);
    }
}

TEST(hovering_any_dot_of_level_20_reads_out_what_the_rules_say)
{
    struct script *script = SCRIPT(.view = {.level = "20"});
    for (int64_t k = 0; k <= 20; k++) {
        for (int64_t i = 0; i + k <= 20; i++) {
            script_hover(script, (struct position){i, 20 - i - k, k});
            assert_panel_follows_the_rules(script, (struct position){i, 20 - i - k, k});
        }
    }
    script_free(script);
}

TEST(n_visits_every_p_dot_and_capital_n_goes_back)
{
    struct script *script = SCRIPT(.view = {.level = "142"});
    const struct position *at = &script->explorer.viewer.camera.view.at;
    script_keys(script, "n");
    assert_points_at(script, 1, 141, 0);
    for (int count = 1; count < 60; count++) {
        const int64_t last_k = at->k;
        script_keys(script, "n");
        require(at->k > last_k && rules_is_p(*at), "n went to %s", notation_position(*at).text);
    }
    assert_points_at(script, 0, 42, 100);
    script_keys(script, "n N");
    assert_points_at(script, 0, 42, 100);
    ck_assert(script->explorer.viewer.camera.auto_scale);
    script_free(script);
}

TEST(f_follows_the_selected_move_to_another_level)
{
    struct script *script = SCRIPT(.view = {.at = "2,4,4"});
    assert_shows(script, "▸ move 2");
    script_keys(script, "F");
    assert_shows(script, "▸ move 3");
    assert_shows(script, "row 1 square 8, level 7");
    assert_shows(script, "eat row 2, square 7");
    assert_shows(script, "eat row 3, square 3");
    script_keys(script, "f");
    assert_shows(script, "level 7 ");
    assert_points_at(script, 0, 3, 4);
    script_keys(script, "f");
    assert_shows(script, "every bite loses.");
    script_keys(script, "Backspace");
    assert_points_at(script, 2, 4, 4);
    script_free(script);
}

TEST(a_hexagon_names_the_p_position_next_to_it)
{
    struct script *script = SCRIPT(.view = {.at = "3,12,5"});
    assert_shows(script, "next to P (4,12,5)");
    script_keys(script, "Left");
    assert_lacks(script, "next to P");
    script_free(script);
}

TEST(a_click_pins_until_esc_or_a_second_click)
{
    struct script *script = SCRIPT(0);
    const struct mouse cell = script_cell_of(script, (struct position){2, 4, 4});
    for (int way = 0; way < 2; way++) {
        script_click(script, cell.x, cell.y);
        script_hover(script, (struct position){5, 0, 5});
        assert_points_at(script, 2, 4, 4);
        assert_shows(script, "pinned");
        if (way == 0)
            script_keys(script, "Esc");
        else
            script_click(script, cell.x, cell.y);
        script_hover(script, (struct position){5, 0, 5});
        assert_points_at(script, 5, 0, 5);
    }
    script_free(script);
}

TEST(the_wheel_zooms_about_the_pointer_and_a_drag_pans)
{
    const struct position at = {6, 8, 6};
    struct script *script = SCRIPT(.view = {.level = "20"});
    const struct mouse cell = script_cell_of(script, at);
    script_mouse(script, MOUSE_WHEEL_UP, cell.x, cell.y);
    assert_shows(script, "200%");
    assert_lacks(script, "auto✓");
    ck_assert_int_eq(script_cell_of(script, at).x, cell.x);
    ck_assert_int_eq(script_cell_of(script, at).y, cell.y);

    script_mouse(script, MOUSE_PRESS, 20, 10);
    script_mouse(script, MOUSE_DRAG, 23, 9);
    script_mouse(script, MOUSE_DRAG, 27, 7);
    script_mouse(script, MOUSE_RELEASE, 27, 7);
    ck_assert_int_eq(script_cell_of(script, at).x, cell.x + 7);
    ck_assert_int_eq(script_cell_of(script, at).y, cell.y - 3);
    assert_lacks(script, "pinned");
    script_keys(script, "a");
    assert_shows(script, "auto✓");
    assert_lacks(script, "%");
    script_free(script);
}

TEST(in_pixels_the_arrows_of_a_hover_wait_until_the_mouse_rests)
{
    struct script *script = SCRIPT(0);
    struct viewer *viewer = &script->explorer.viewer;
    const struct traits traits = {80, 24, COLOURS_256, .graphics = GRAPHICS_KITTY, 8, 16, 256};
    script_event(script, (struct event){EVENT_TRAITS, .traits = traits});
    script_hover(script, (struct position){2, 4, 4});
    ck_assert(pointer_highlights(viewer).is_moving);
    ck_assert_double_eq(script->explorer.context.alarm, script->now + HOVER_REST_SECONDS);
    script_wait(script, HOVER_REST_SECONDS);
    script_hover(script, (struct position){2, 4, 4});
    ck_assert(!pointer_highlights(viewer).is_moving);
    script_free(script);
}

TEST(the_view_follows_the_arrows)
{
    struct script *script = SCRIPT(.view = {.at = "0,0,100", .span = "10"});
    for (int step = 0; step < 100; step++) {
        script_keys(script, "Down");
        const struct mouse cell = script_cell_of(script, script->explorer.viewer.camera.view.at);
        ck_assert(rect_contains(context_sheet_area(&script->explorer.context), cell.x, cell.y));
    }
    assert_points_at(script, 50, 50, 0);
    script_free(script);
}

TEST(every_control_can_be_clicked)
{
    static const struct {
        const char *control, *result;
    } clicks[] = {
        {"+100", "level 110 "},
        {"+10 ", "level 120 "},
        {"+1 ", "level 121 "},
        {"−10 ", "level 111 "},
        {"−1 ", "level 110 "},
        {"−100", "level 10 "},
        {"colour", "basic, cycle"},
        {"auto✓", "auto  "},
        {"auto ", "auto✓"},
        {"mode▾", "Enter keep"},
        {"how each dot", "─ redblue"},
        {"▶ run", "level 11 "},
        {"■ 5/s", "▶ run"},
        {"? help", "Pointer and scale"},
        {"Esc close", "level 11 "},
    };
    struct script *script = SCRIPT(0);
    for (size_t at = 0; at < COUNT_OF(clicks); at++) {
        script_click_on(script, clicks[at].control);
        assert_shows(script, clicks[at].result);
    }
    const struct rect slider = display_buttons(&script->explorer).slider;
    script_mouse(script, MOUSE_PRESS, slider.x, slider.y);
    script_mouse(script, MOUSE_DRAG, slider.x + slider.width + 5, slider.y - 3);
    assert_shows(script, "400%");
    script_free(script);
}
