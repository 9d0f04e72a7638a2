#include <string.h>

#include "support/test.h"
#include "term/input/keys.h"

static const char *const types[] = {"xterm-256color", "tmux-256color", "linux", "no-such-type"};

static const struct {
    const char *bytes, *name;
    uint32_t character;
} presses[] = {
    {"a", "a", 'a'},
    {"A", "A", 'A'},
    {"×", "×", 0xD7},
    {" ", "Space", ' '},
    {"\r", "Enter", 0},
    {"\n", "Enter", 0},
    {"\t", "Tab", 0},
    {"\033[Z", "Shift+Tab", 0},
    {"\033", "Esc", 0},
    {"\177", "Backspace", 0},
    {"\b", "Backspace", 0},
    {"\003", "Ctrl+C", 0},
    {"\032", "Ctrl+Z", 0},
    {"\033[A", "Up", 0},
    {"\033OA", "Up", 0},
    {"\033[1;2D", "Shift+Left", 0},
    {"\033[1;8C", "Ctrl+Alt+Shift+Right", 0},
    {"\033[H", "Home", 0},
    {"\033[1~", "Home", 0},
    {"\033[4~", "End", 0},
    {"\033[3~", "Delete", 0},
    {"\033[5~", "PgUp", 0},
    {"\033OP", "F1", 0},
    {"\033[24~", "F12", 0},
};

TEST_EACH(keys_have_the_same_names_on_every_terminal, COUNT_OF(types))
{
    struct keys *keys = keys_new(types[turn]);
    for (size_t at = 0; at < COUNT_OF(presses); at++) {
        struct event event;
        require(keys_decode(keys, presses[at].bytes, strlen(presses[at].bytes), &event) &&
                    event.kind == EVENT_KEY,
                "%s is no key", presses[at].name);
        ck_assert_str_eq(event.key.name, presses[at].name);
        ck_assert_uint_eq(event.key.character, presses[at].character);
    }
    keys_free(keys);
}

static const struct {
    const char *bytes;
    struct mouse mouse;
} reports[] = {
    {"\033[<35;500;200M", {MOUSE_HOVER, 499, 199}},
    {"\033[<0;1;1M", {MOUSE_PRESS, 0, 0}},
    {"\033[<32;224;2M", {MOUSE_DRAG, 223, 1}},
    {"\033[<0;3;4m", {MOUSE_RELEASE, 2, 3}},
    {"\033[<64;3;4M", {MOUSE_WHEEL_UP, 2, 3}},
    {"\033[<81;3;4M", {MOUSE_WHEEL_DOWN, 2, 3}},
    {"\033[M #$", {MOUSE_PRESS, 2, 3}},
    {"\033[M##$", {MOUSE_RELEASE, 2, 3}},
    {"\033[MC\xe0$", {MOUSE_HOVER, 191, 3}},
};

TEST_EACH(mouse_reports_give_the_action_and_the_cell, COUNT_OF(types))
{
    struct keys *keys = keys_new(types[turn]);
    for (size_t at = 0; at < COUNT_OF(reports); at++) {
        struct event event;
        require(keys_decode(keys, reports[at].bytes, strlen(reports[at].bytes), &event) &&
                    event.kind == EVENT_MOUSE,
                "report %zu is not of the mouse", at);
        ck_assert_int_eq(event.mouse.action, reports[at].mouse.action);
        ck_assert_int_eq(event.mouse.x, reports[at].mouse.x);
        ck_assert_int_eq(event.mouse.y, reports[at].mouse.y);
    }
    keys_free(keys);
}

static const char *const nonsense[] = {
    "\033[I",       "\033[99~",      "\033Oz",       "\033[27;5X", "\033[<2;3;4M",
    "\033[<2;3;4m", "\033[<66;3;4M", "\033[<0;0;0M", "\xc2\x9b",   "\033[99999999999u",
};

TEST_EACH(what_means_nothing_gives_no_event_and_spoils_no_key, COUNT_OF(nonsense))
{
    struct keys *keys = keys_new("xterm-256color");
    struct event event;
    ck_assert(!keys_decode(keys, nonsense[turn], strlen(nonsense[turn]), &event));
    ck_assert(keys_decode(keys, "q", 1, &event));
    ck_assert_str_eq(event.key.name, "q");
    keys_free(keys);
}
