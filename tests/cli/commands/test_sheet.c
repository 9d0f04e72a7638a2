#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/guides.h"
#include "support/command.h"
#include "support/rules.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"

static const char level_10[] = "          ·\n"
                               "         · ·\n"
                               "        · · ·\n"
                               "       · · · ·\n"
                               "      · ● · · ·\n"
                               "     · · · · ● ◉\n"
                               "    · · · ● ◉ ● ●\n"
                               "   · · · · · ● ● ●\n"
                               "  · · ◉ ● ● ● ● ● ●\n"
                               " · · · · · · · · ● ●\n"
                               "· ◉ ● ● ● ● ● ● ● ● ●\n";

TEST(text_is_the_same_in_any_locale_unless_ascii_is_asked_for)
{
    command_require(RUN_WITH(.arguments = {"sheet", "--level", "10"}, .environment = {"LC_ALL=C"}),
                    0, level_10);
    const struct command *run = RUN("sheet", "--level", "10", "--ascii");
    command_require(run, 0, NULL);
    size_t characters = 0;
    for (const char *at = level_10; *at; at++)
        characters += (*at & 0xC0) != 0x80;
    ck_assert_uint_eq(run->output.length, characters);
}

TEST(text_shows_the_position_of_at)
{
    command_require(RUN("sheet", "--at", "3x1"), 0, "[·]\n· ◉\n");
}

TEST(an_ending_that_promises_nothing_keeps_the_default_format)
{
    static const char *const names[] = {"a.txt", "a.dat", "a.out", "a", "a.10", "json"};
    scratch_enter();
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        command_require(RUN("sheet", "--level", "10", "-o", names[at]), 0, "");
        ck_assert_str_eq(buffer_text(scratch_read(names[at])), level_10);
    }
    command_require(RUN("sheet", "--level", "1", "--format", "jsonl", "-o", "a.json"), 0, "");
}

TEST_EACH(text_is_coloured_on_a_terminal_that_allows_it, 3)
{
    const char *setting = (const char *[]){"NO_COLOR", "NO_COLOR=1", "LC_ALL=C"}[turn];
    struct terminal *terminal =
        TERMINAL(.arguments = {"sheet", "--level", "10"}, .environment = {"NO_COLOR", setting});
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    const struct cell shaded = terminal_cell(terminal, 4, 10);
    ck_assert_int_eq(shaded.style.foreground == COLOUR_DEFAULT, turn == 1);
    ck_assert_int_eq(shaded.glyph < 0x80, turn == 2);
    terminal_free(terminal);
}

enum filter { EVERY_DOT, P_DOTS, WON_BY_4_OR_5, TRAIL };

static bool is_on_trail(struct position at, bool by_level)
{
    if (by_level)
        return rules_l(at) > 0 && rules_l(at) >= position_level(at) - 20;
    for (int age = 1; age <= 20 && age <= at.k; age++)
        if (rules_is_p((struct position){at.i, at.j, at.k - age}))
            return true;
    return false;
}

static void expect_dot(struct buffer *table, struct position at, enum filter filter, bool by_level)
{
    static struct rules_moves winning;
    rules_winning_moves(at, &winning);
    const bool marked[] = {
        [EVERY_DOT] = true,
        [P_DOTS] = false,
        [WON_BY_4_OR_5] = winning.wins & (MOVE_BIT(MOVE_4) | MOVE_BIT(MOVE_5)),
        [TRAIL] = is_on_trail(at, by_level),
    };
    if (!rules_is_p(at) && !marked[filter])
        return;
    buffer_printf(table, "%" PRId64 ",%" PRId64 ",%" PRId64 ",%s,", at.i, at.j, at.k,
                  rules_is_p(at) ? "P" : "N");
    if (rules_l(at) > 0)
        buffer_printf(table, "%" PRId64, rules_l(at));
    else
        buffer_printf(table, "NA");
    for (int type = MOVE_1; type <= MOVE_5; type++)
        buffer_printf(table, ",%d", (winning.wins & MOVE_BIT(type)) != 0);
    buffer_printf(table, ",%d,%d\n", guide_is_hexagon(at), guide_is_donut(at));
}

TEST_EACH(tables_list_the_facts_of_the_rules_by_k_j_and_i, 8)
{
    static const char *const modes[] = {NULL, "--mode=p", "--mode=move45", "--mode=trail"};
    const enum filter filter = (enum filter)(turn / 2);
    const bool by_level = turn % 2;
    struct buffer expected = {0};
    buffer_printf(&expected, "i,j,k,outcome,L,win1,win2,win3,win4,win5,hexagon,donut\n");
    for (int k = 0; by_level && k <= 45; k++)
        for (int j = 0; j + k <= 45; j++)
            expect_dot(&expected, (struct position){45 - j - k, j, k}, filter, true);
    for (int j = 0; !by_level && j <= 27; j++)
        for (int i = 0; i <= 27; i++)
            expect_dot(&expected, (struct position){i, j, 7}, filter, false);
    command_require(RUN("sheet", by_level ? "--level=45" : "--k=7", "--format=csv", modes[filter]),
                    0, expected.bytes);
    buffer_free(&expected);
}

TEST_EACH(a_figure_takes_its_format_from_its_name, 3)
{
    static const char *const cases[][2] = {
        {"a.PNG", "\x89PNG"}, {"a.svg", "<?xm"}, {"a.pdf", "%PDF"}};
    scratch_enter();
    const struct command *run =
        RUN("sheet", "--level", "20", "--size", "320x240", "--ascii", "-o", cases[turn][0]);
#ifdef HAVE_CAIRO
    command_require(run, 0, "");
    const struct buffer *file = scratch_read(cases[turn][0]);
    ck_assert_mem_eq(file->bytes, cases[turn][1], 4);
    if (turn == 0)
        ck_assert_mem_eq(file->bytes + 12, "IHDR\0\0\1\x40\0\0\0\xf0", 12);
#else
    command_require_failure(run, 1, "cairo");
    ck_assert_int_eq(scratch_count(), 0);
#endif
}

#ifndef COMMAND_IS_SANITIZED
static const char *const large_pictures[] = {
    "--level 3000 --span 2001 --center 1000,1000,1000 -o a.txt",
#ifdef HAVE_CAIRO
    "--level 142 -o a.pdf",
    "--level 1300 -o a.pdf",
    "--level 3000 -o a.svg",
    "--k 400 --size 4000x4000 --mode p -o a.pdf",
    "--level 900 --size 3000x2600 --mode p -o a.png",
    "--k 20 --span 3000 --center 5,5,20 --size 8000x800 --mode trail -o a.svg",
#endif
};

/* The refusal names the memory to ask for. */
TEST_EACH(the_least_memory_that_is_admitted_is_enough_and_is_needed, COUNT_OF(large_pictures))
{
    scratch_enter();
    const struct command *run = NULL;
    uint64_t mebibytes = 1;
    for (int attempt = 0; attempt < 2 && (!run || run->status != 0); attempt++) {
        const char *figure = run ? strstr(buffer_text(&run->errors), "needs about ") : NULL;
        if (figure)
            mebibytes = strtoull(figure + strlen("needs about "), NULL, 10) + 1;
        char words[256];
        snprintf(words, sizeof words, "sheet %s --memory %" PRIu64 "M", large_pictures[turn],
                 mebibytes);
        run = command_run_words(words);
    }
    command_require(run, 0, "");
    ck_assert_uint_le(run->peak_bytes, (mebibytes + 16) << 20);
    ck_assert_uint_le(mebibytes << 20, run->peak_bytes * 3 / 2);
}
#endif
