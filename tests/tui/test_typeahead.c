/* Keys that arrive together, as they do over SSH, do what they would one by one. */

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "tui/script.h"

enum { SEEDS = 60, MAX_EVENTS = 120, MAX_KEY_WORDS = 40 };

struct keys {
    struct event events[MAX_EVENTS];
    size_t count;
    struct buffer names;
};

static void add(struct keys *keys, struct script *typist, struct event event)
{
    keys->events[keys->count++] = event;
    buffer_printf(&keys->names, "%s ", event.kind == EVENT_KEY ? event.key.name : "(mouse)");
    script_event(typist, event);
}

static void add_keys(struct keys *keys, struct script *typist, struct span names)
{
    while (!span_is_empty(names))
        add(keys, typist, key_event(span_take_word(&names)));
}

/* That line of the panel gives a Grundy value if it happens to have been solved on the way. */
static bool tells_numbers(const struct script *script, int cell)
{
    enum { NUMBERS_ROW = 3 };
    const struct context *context = &script->explorer.context;
    const struct rect panel = context_layout(context).panel;
    const int width = script->display.grid.width;
    return context_base(context) == context->screens[0] && cell % width >= panel.x &&
           cell / width == panel.y + NUMBERS_ROW;
}

/* Ends by sending them at once to another explorer, which must then look the same. */
static void compare(struct keys *keys, struct script *typist)
{
    struct script *burst = script_start(&typist->setup);
    script_events_at_once(burst, keys->events, keys->count);
    const struct grid *a = &typist->display.grid, *b = &burst->display.grid;
    for (int at = 0; at < a->width * a->height; at++)
        require(cell_equal(a->cells[at], b->cells[at]) || tells_numbers(typist, at), "%s\n%s",
                buffer_text(&keys->names), script_text(burst));
    ck_assert(viewport_equal(&typist->explorer.viewer.camera.viewport,
                             &burst->explorer.viewer.camera.viewport));
    ck_assert_uint_eq(typist->explorer.viewer.travel.history_count,
                      burst->explorer.viewer.travel.history_count);
    buffer_free(&keys->names);
    script_free(burst);
    script_free(typist);
}

static const struct {
    const char *level, *keys, *shown;
} known[] = {
    {"10", "? Space", "PgUp back"},
    {"200", "Enter PgUp", "square 189"},
    {"200", "v + L n", "player to move loses"},
    {"10", "g 9 0 0 Enter n n f", "level 900"},
    {"10", "/ 2 , 4 , 4 Enter F l h f", "level 10"},
    {"100", "G n * . * Down *", "level 101 ─ grundy"},
    {"200", "n ! ] C n ! y", "--declare-n"},
    {"60", "e z z z B n Up f Z", "row 4 = 2"},
    {"30", "P G n f 0 D", "─ length"},
};

TEST_EACH(known_bursts_end_as_typed, COUNT_OF(known))
{
    static struct keys keys;
    struct script *typist = SCRIPT(.view = {.level = known[turn].level});
    add_keys(&keys, typist, span_of(known[turn].keys));
    assert_shows(typist, known[turn].shown);
    compare(&keys, typist);
}

static void add_random(struct keys *keys, struct script *typist, struct random *random)
{
    static const char *const phrases[] = {"g 3 4 0 Enter", "/ 9 , 0 , 2 9 0 Enter", "2 , 3 Enter",
                                          "/ 4 x 9 Enter", "0 G Down *"};
    const enum group *groups = context_top(&typist->explorer.context)->kind->groups;
    int group_count = 1;
    while (groups[group_count] != GROUP_NONE)
        group_count++;
    const struct binding_group group = binding_group(groups[random_below(random, group_count)]);
    const struct binding *binding = &group.bindings[random_below(random, (int)group.count)];
    const int kind = random_below(random, 20);
    if (kind == 0) {
        add_keys(keys, typist, span_of(phrases[random_below(random, COUNT_OF(phrases))]));
    } else if (kind < 3) {
        const struct mouse press = {MOUSE_PRESS, random_below(random, 80),
                                    kind == 1 ? 23 : random_below(random, 24)};
        add(keys, typist, (struct event){EVENT_MOUSE, .mouse = press});
        add(keys, typist, (struct event){EVENT_MOUSE, .mouse = {MOUSE_RELEASE, press.x, press.y}});
    } else {
        add_keys(keys, typist, binding_key(binding, 0));
    }
}

TEST_EACH(any_burst_ends_as_typed, SEEDS)
{
    static struct keys keys;
    static const char *const levels[] = {"10", "60", "200"};
    struct random random = {(uint64_t)turn};
    struct script *typist = SCRIPT(.view = {.level = levels[turn % 3]});
    /* An animation goes by the clock, and so not by the keys alone. */
    while (keys.count < MAX_KEY_WORDS) {
        add_random(&keys, typist, &random);
        if (typist->explorer.viewer.animation.running)
            add_keys(&keys, typist, span_of("Space"));
    }
    compare(&keys, typist);
}

TEST(a_later_key_does_not_wait_behind_those_typed_ahead)
{
    struct script *script = SCRIPT(.solver_paused = true);
    script_keys(script, "g 5 0 0 0 Enter Down");
    assert_points_at(script, 0, 0, 10);
    script_wait(script, 1);
    script_keys(script, "Down");
    ck_assert_int_eq(script->explorer.viewer.camera.view.at.k, 8);
    script_free(script);
}

TEST(ctrl_c_and_q_do_not_wait_for_the_solver)
{
    struct script *script = SCRIPT(.solver_paused = true);
    script_keys(script, "g 5 0 0 0 Enter q");
    ck_assert(script->effects.quit);
    script_keys(script, "n n Ctrl+C");
    ck_assert(script->effects.quit);
    script_free(script);
}
