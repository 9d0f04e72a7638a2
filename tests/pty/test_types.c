/* Terminals of all types, and with few means. */
#include <stdio.h>
#include <stdlib.h>

#include "gfx/colour.h"
#include "support/command.h"
#include "support/explorer_screen.h"
#include "support/rules.h"
#include "support/test.h"
#include "support/values/value_rules.h"
#include "term/common/built_in_type.h"

/* Of curses, whose header would make macros of common words. */
extern const char *const boolnames[], *const numnames[], *const strnames[];

/* After an update, and it quits both. */
static void require_same_screens(struct terminal *a, struct terminal *b)
{
    struct terminal *const both[] = {a, b};
    for (size_t at = 0; at < COUNT_OF(both); at++) {
        await_sheet(both[at]);
        terminal_keys(both[at], "> r Down");
        terminal_await(both[at], "redblue");
        terminal_settle(both[at]);
    }
    for (int y = 0; y < a->emulator.rows; y++)
        for (int x = 0; x < a->emulator.columns; x++)
            terminal_require(a, cells_look_alike(terminal_cell(a, x, y), terminal_cell(b, x, y)),
                             "cell %d, %d differs", x, y);
    terminal_quit(a);
    terminal_quit(b);
}

static const char *const rich_types[] = {
    "TERM=xterm-256color", "TERM=tmux-256color", "TERM=xterm-kitty", "TERM=xterm-ghostty",
    "TERM=foot",           "TERM=xterm-direct",  "TERM=unheard-of"};

TEST_EACH(any_type_known_or_not_gets_colours_keys_and_the_mouse, COUNT_OF(rich_types))
{
    struct terminal *terminal = TERMINAL(.environment = {rich_types[turn]});
    const struct place title = terminal_find(terminal, "level 10");
    ck_assert_int_ge(terminal_cell(terminal, title.x, title.y).style.foreground, 16);
    point_at(terminal, (struct position){5, 3, 2});
    terminal_keys(terminal, "Right");
    await_readout(terminal, (struct position){6, 2, 2});
    terminal_quit(terminal);
}

/* A test cannot hide this machine's descriptions, so it names the stand-in outright. */
TEST(the_built_in_type_shows_all_that_xterm_does)
{
    /* Curses never frees its trial reading of such a description. */
    setenv("LSAN_OPTIONS", "detect_leaks=0", true);
    built_in_type_offer((struct capability_names){boolnames, numnames, strnames});
    struct terminal *terminal =
        TERMINAL(.arguments = {"--diagnose"}, .environment = {"TERM=" BUILT_IN_TYPE}, .rows = 40);
    terminal_await(terminal, "description         " BUILT_IN_TYPE);
    terminal_free(terminal);
    require_same_screens(TERMINAL(.environment = {"TERM=" BUILT_IN_TYPE}), TERMINAL(0));
}

TEST(where_glyphs_take_two_cells_the_screen_is_in_ascii)
{
    require_same_screens(TERMINAL(.model.wide_glyphs = true), TERMINAL(.arguments = {"--ascii"}));
}

TEST(a_utf8_locale_that_the_server_lacks_is_as_good_as_any)
{
    require_same_screens(TERMINAL(.environment = {"LC_ALL", "LC_CTYPE", "LANG=xx_YY.UTF-8"}),
                         TERMINAL(0));
}

static const char *const useless_types[] = {"TERM=dumb", "TERM=", "TERM"};

TEST_EACH(a_terminal_without_a_screen_is_pointed_to_the_commands, COUNT_OF(useless_types))
{
    struct terminal *terminal = TERMINAL(.environment = {useless_types[turn]}, .columns = 200);
    ck_assert_int_eq(terminal_await_exit(terminal), 1);
    terminal_await(terminal, "chomp3 query");
    require_restored(terminal);
    terminal_free(terminal);
}

TEST(a_script_without_a_terminal_is_pointed_to_the_commands)
{
    command_require_failure(RUN("--level", "20"), 1, "chomp3 query");
}

enum { LEVEL = 10 };

static const struct means {
    const char *variable;
    bool light, ascii;
    int colours;
} means[] = {
    {"LC_ALL=C", .ascii = true, .colours = 256},
    {"TERM=xterm", .colours = 8},
    {"TERM=xterm", .light = true, .colours = 8},
    {"NO_COLOR=1", .colours = 0},
    {"TERM=vt100", .colours = 0},
    {NULL, .light = true, .colours = 256},
    {NULL, .colours = 256},
};

/* Themes such as Solarized change the first 16 colours, and the default ones, but no others. */
static void require_within(struct terminal *terminal, const struct means *limit)
{
    for (int y = 0; y < terminal->emulator.rows; y++) {
        for (int x = 0; x < terminal->emulator.columns; x++) {
            const struct cell cell = terminal_cell(terminal, x, y);
            const int ink = cell.style.foreground, paper = cell.style.background;
            bool fits =
                max_int(ink, paper) < limit->colours && (!limit->ascii || cell.glyph < 0x80);
            if (limit->colours == 256)
                fits = fits && paper >= 16 && (cell.glyph == ' ' || ink >= 16);
            if (cell.glyph > ' ' && cell.glyph < 0x80)
                fits = fits && (ink != paper || ink == COLOUR_DEFAULT);
            terminal_require(terminal, fits, "cell %d, %d is U+%04X in %d on %d", x, y, cell.glyph,
                             ink, paper);
        }
    }
}

/* What a mode must tell apart, by the rules alone: 0 for an unmarked dot. */
static int class_of(enum mode mode, struct position at)
{
    static struct rules_moves found;
    if (rules_is_p(at))
        return 1;
    rules_winning_moves(at, &found);
    const unsigned red = MOVE_BIT(1) | MOVE_BIT(3), marked = found.wins & mode_moves(mode);
    if (mode == MODE_REDBLUE)
        return 2 + !!(marked & red) + 2 * !!(marked & ~red);
    return (mode == MODE_BASIC || mode == MODE_LINES ? rules_l(at) > 0 : marked != 0) ? 2 : 0;
}

static struct cell cell_of(struct terminal *terminal, struct position at)
{
    const struct place place = place_of(terminal, at);
    return terminal_cell(terminal, place.x, place.y);
}

static void require_classes_differ(struct terminal *terminal, enum mode mode)
{
    struct cell cells[(LEVEL + 1) * (LEVEL + 1)];
    int classes[COUNT_OF(cells)], count = 0;
    for (int k = 0; k <= LEVEL; k++) {
        for (int i = 0; i + k <= LEVEL; i++, count++) {
            const struct position at = {i, LEVEL - i - k, k};
            cells[count] = cell_of(terminal, at);
            classes[count] = class_of(mode, at);
            /* Guides and trails mark dots of any class, so there only P must stand out. */
            if (mode == MODE_LINES || mode == MODE_TRAIL)
                classes[count] = classes[count] == 1;
            for (int other = 0; other < count; other++)
                terminal_require(terminal,
                                 classes[other] == classes[count] ||
                                     !cell_equal(cells[other], cells[count]),
                                 "in %s, (%d,%d,%d) looks like a dot of another kind",
                                 mode_info(mode)->name, i, LEVEL - i - k, k);
        }
    }
}

/* A tile has three cells, and the dot's place is the middle one. */
static void require_numbers(struct terminal *terminal, enum quantity quantity)
{
    for (int k = LEVEL; k >= 0; k--) {
        for (int i = 0; i + k <= LEVEL; i++) {
            const struct position at = {i, LEVEL - i - k, k};
            const struct place place = place_of(terminal, at);
            int number = 0;
            for (int x = place.x - 1; x <= place.x + 1; x++) {
                const uint32_t glyph = terminal_cell(terminal, x, place.y).glyph;
                number = glyph == ' ' ? number : 10 * number + (int)glyph - '0';
            }
            require_value(quantity, at, number);
        }
    }
}

static void require_visible_pointer(struct terminal *terminal)
{
    const struct position at = {5, 3, 2};
    const struct place place = place_of(terminal, at);
    uint32_t before[5];
    for (int x = 0; x < 5; x++)
        before[x] = terminal_cell(terminal, place.x - 2 + x, place.y).glyph;
    point_at(terminal, at);
    terminal_settle(terminal);
    int changed = 0;
    for (int x = 0; x < 5; x++)
        changed += before[x] != terminal_cell(terminal, place.x - 2 + x, place.y).glyph;
    terminal_require(terminal, changed > 0, "the pointer does not show");
}

TEST_EACH(every_mode_is_readable_and_the_pointer_visible_with_any_means, COUNT_OF(means))
{
    struct terminal *terminal =
        TERMINAL(.environment = {means[turn].variable}, .model.light = means[turn].light);
    await_sheet(terminal);
    terminal_settle(terminal);
    if (means[turn].colours == 256) {
        const struct rgb page = colour_rgb(terminal_cell(terminal, 1, 2).style.background);
        ck_assert((page.green > 128) == means[turn].light);
    }
    for (enum mode mode = MODE_COUNT; mode-- > 0;) {
        if (!mode_suits(mode, &(struct subject){0}))
            continue;
        terminal_keys(terminal, mode_info(mode)->key);
        char title[32];
        snprintf(title, sizeof title, " %s ", mode_info(mode)->name);
        terminal_until(terminal,
                       terminal_shows(terminal, title) && terminal_find(terminal, title).y == 0);
        terminal_await_gone(terminal, "still solving");
        require_within(terminal, &means[turn]);
        if (mode_has_numbers(mode))
            require_numbers(terminal, mode_info(mode)->quantity);
        else
            require_classes_differ(terminal, mode);
    }
    require_visible_pointer(terminal);
    terminal_quit(terminal);
}
