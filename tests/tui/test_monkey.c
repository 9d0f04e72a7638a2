/* Seeded random keys, mouse reports and resizes. The sanitizers watch, and so do some invariants.
 */
#include "base/random.h"
#include "base/text.h"
#include "support/solved.h"
#include "tui/script.h"

enum { SEEDS = 16, EVENTS = 700 };

static void press_bound_key(struct script *script, struct random *random)
{
    const struct screen *top = script->explorer.context.screens[script->explorer.context.depth - 1];
    int group_count = 1;
    while (top->kind->groups[group_count] != GROUP_NONE)
        group_count++;
    const struct binding_group group =
        binding_group(top->kind->groups[random_below(random, group_count)]);
    script_key(script, binding_key(&group.bindings[random_below(random, (int)group.count)], 0));
}

static void change_terminal(struct script *script, struct random *random)
{
    static const int colours[] = {16, 256};
    const bool small = random_below(random, 3) == 0;
    const bool pixels = random_below(random, 6) == 0;
    const struct traits traits = {
        .columns = (int)random_between(random, 1, small ? 40 : 130),
        .rows = (int)random_between(random, 1, small ? 14 : 45),
        .depth = (enum colour_depth)random_below(random, 3),
        .utf8 = random_below(random, 4) > 0,
        .light_background = random_below(random, 2),
        .graphics = pixels ? GRAPHICS_KITTY : GRAPHICS_NONE,
        .cell_width = (int)random_between(random, 2, 5),
        .cell_height = (int)random_between(random, 4, 9),
        .picture_colours = colours[random_below(random, 2)],
        .why_no_graphics = "none today",
    };
    script_event(script, (struct event){.kind = EVENT_TRAITS, .traits = traits});
}

static void act(struct script *script, struct random *random)
{
    static const char *const texts[] = {"0",
                                        "1",
                                        "142",
                                        "1e18",
                                        "2 3",
                                        "3x0",
                                        "0,0,0",
                                        "1e18,1e18,5",
                                        "漢\xff",
                                        "5,1e18,0",
                                        "a.svg",
                                        "4x7",
                                        "rows:9,5,4,3,3",
                                        "20x3"};
    const struct traits *traits = &script->explorer.context.traits;
    const int kind = random_below(random, 100);
    if (kind < 55) {
        press_bound_key(script, random);
    } else if (kind < 80) {
        script_mouse(script, (enum mouse_action)random_below(random, MOUSE_WHEEL_DOWN + 1),
                     (int)random_between(random, -1, traits->columns),
                     (int)random_between(random, -1, traits->rows));
    } else if (kind < 86) {
        script_keys(script, "Esc");
    } else if (kind < 92) {
        script_keys(script, random_below(random, 2) ? "g" : "/");
        const char *text = texts[random_below(random, COUNT_OF(texts))];
        script_event(script, (struct event){.kind = EVENT_PASTE, .pasted = text});
        script_keys(script, "Enter");
    } else if (kind < 95) {
        change_terminal(script, random);
    } else {
        script->setup.solver_paused = random_below(random, 3) == 0;
        script_wait(script, 0.3);
    }
    if (script->effects.start_save)
        script_save_report(script, (enum save_outcome)random_below(random, SAVE_UNDER_WAY + 1));
    else if (script->explorer.saver.is_saving && random_below(random, 4) == 0)
        script_save_report(script,
                           (enum save_outcome)random_between(random, SAVE_DONE, SAVE_FAILED));
}

/* The view that y prints has no options that contradict each other. */
static void check_command(const struct camera *camera)
{
    const struct view_spec view = camera_view(camera);
    const struct subject subject = view_spec_subject(&view);
    require_ok(game_check_fit(&subject.game, subject.quantity, subject.below.rows > 0, NULL));
    require(subject.below.rows == 0 || subject.slice.kind == SLICE_LEVEL,
            "a k sheet has rows below");
    require(number_range_is_empty(view.values) || mode_has_numbers(view.mode), "a stale highlight");
}

static void check(const struct script *script)
{
    const struct explorer *explorer = &script->explorer;
    const struct view_spec *view = &explorer->viewer.camera.view;
    require(explorer->context.depth >= 1 && explorer->context.depth <= MAX_SCREENS,
            "the stack is broken");
    require(view->at.i >= 0 && view->at.j >= 0 && view->at.k >= 0 &&
                slice_equal(slice_through(view->slice.kind, view->at), view->slice),
            "the pointer %s is off the sheet", notation_position(view->at).text);
    require(slice_equal(explorer->viewer.camera.viewport.slice, view->slice), "the viewport lags");
    const struct subject subject = view_spec_subject(view);
    require(sheet_can_open(script->knowledge, &subject), "an unsolved sheet is shown");
    require(mode_suits(view->mode, &subject), "mode %s makes no sense",
            mode_info(view->mode)->name);
    require(script->setup.solver_paused || travel_is_solved(&explorer->viewer.travel, view),
            "values are missing, and nothing is solving them");
    check_command(&explorer->viewer.camera);
    require(script->setup.solver_paused || explorer->viewer.travel.trip.kind == TRIP_NONE,
            "a trip waits for a solver that has finished");

    const struct grid *grid = &script->display.grid;
    const bool ascii = viewer_theme(&explorer->viewer).ascii && !script->display.picture;
    for (int at = 0; at < grid->width * grid->height; at++) {
        const uint32_t glyph = grid->cells[at].glyph;
        require(glyph == GLYPH_COVERED || (text_is_printable(glyph) && (!ascii || glyph < 0x80)),
                "glyph %x cannot be shown", glyph);
    }
}

TEST_EACH(any_sequence_of_events_keeps_the_explorer_sound, SEEDS)
{
    struct random random = {(uint64_t)turn};
    static const struct view_options views[] = {
        {0}, {.mode = "grundy"}, {.level = "30", .below = "4,2"}, {.game.pass = true}};
    const enum opening_screen screen = (enum opening_screen)(turn % 3);
    struct script *script =
        SCRIPT(.screen = screen, .view = views[screen == OPEN_SHEET ? turn / 3 % 4 : 0],
               .bar = full_bar(2 + turn % 5, 9), .memory = 8 << 20);
    for (int event = 0; event < EVENTS; event++) {
        act(script, &random);
        check(script);
    }
    script_free(script);
}
