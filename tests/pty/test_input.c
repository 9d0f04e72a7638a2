/* Keys, pastes, mouse reports and replies, as a real link delivers them. */
#include <stdio.h>
#include <string.h>

#include "support/explorer_screen.h"
#include "support/test.h"
#include "view/model/scene.h"

static const struct position apex = {0, 0, 10};

/* So that no pause in a test, however slow the machine, ends a sequence. */
#define PATIENT "ESCDELAY=1000000"

/* The program reads each byte before the next is sent. */
static void trickle(struct terminal *terminal, const char *bytes)
{
    for (; *bytes != '\0'; bytes++) {
        terminal_send(terminal, (char[]){*bytes, '\0'});
        terminal_until(terminal, job_is_idle(&terminal->job));
    }
}

static void require_untouched(struct terminal *terminal)
{
    terminal_settle(terminal);
    terminal_keys(terminal, ".");
    terminal_await(terminal, "level 11 ─ basic");
    await_readout(terminal, (struct position){0, 0, 11});
}

TEST(pasted_text_never_runs_as_keys)
{
    struct terminal *terminal = TERMINAL(.environment = {PATIENT});
    await_sheet(terminal);
    terminal_send(terminal, "\033[200~]]]r\033[B\r");
    terminal_settle(terminal);
    for (int line = 0; line < 2000; line++)
        terminal_send(terminal, "q\003\032 more than any buffer holds\r");
    trickle(terminal, "\033[201~");
    terminal_await(terminal, "Pasted text");
    require_untouched(terminal);

    terminal_send(terminal, "/\033[200~5,3,2\033[201~\r");
    await_readout(terminal, (struct position){5, 3, 2});
    terminal_quit(terminal);
}

TEST(ctrl_c_quits_a_paste_whose_end_is_lost)
{
    struct terminal *terminal = TERMINAL(.environment = {PATIENT});
    await_sheet(terminal);
    terminal_send(terminal, "\033[200~no end");
    terminal_settle(terminal);
    trickle(terminal, "q");
    terminal_quit(terminal);
}

TEST(a_paste_whose_end_is_lost_expires_however_often_q_is_pressed)
{
    struct terminal *terminal = TERMINAL(0);
    await_sheet(terminal);
    terminal_send(terminal, "\033[200~no end");
    for (const double since = terminal_wait_begins(terminal); terminal->emulator.modes.paste;) {
        terminal_wait_more(terminal, since, "the paste to expire");
        terminal_keys(terminal, "q");
        terminal_pass_time(terminal, 0.1);
    }
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    terminal_free(terminal);
}

TEST(a_burst_of_the_wheel_is_one_step)
{
    static const char notch[] = "\033[<64;25;12M";
    struct terminal *terminals[] = {TERMINAL(.arguments = {"--level", "142"}),
                                    TERMINAL(.arguments = {"--level", "142"})};
    for (size_t at = 0; at < COUNT_OF(terminals); at++) {
        terminal_await(terminals[at], "auto✓");
        char reports[3 * sizeof notch];
        snprintf(reports, sizeof reports, "%s%s%s", notch, at ? notch : "", at ? notch : "");
        terminal_send(terminals[at], reports);
        terminal_await_gone(terminals[at], "auto✓");
        terminal_settle(terminals[at]);
    }
    terminal_require(terminals[1],
                     strcmp(terminal_text(terminals[1]), terminal_text(terminals[0])) == 0,
                     "it zoomed further");
    terminal_quit(terminals[0]);
    terminal_quit(terminals[1]);
}

TEST(an_arrow_that_comes_too_late_after_its_esc_loses_no_game)
{
    struct terminal *terminal = TERMINAL(.arguments = {"play", "4x7"});
    terminal_await(terminal, "Your turn");
    terminal_keys(terminal, "Tab Enter");
    terminal_await_gone(terminal, "rows 7 7 7 7");
    terminal_send(terminal, "\033");
    terminal_await(terminal, "is kept");
    terminal_send(terminal, "[Du");
    terminal_await(terminal, "Your turn");
    terminal_require(terminal, !terminal_shows(terminal, "rows 7 7 7 7"), "the game is a new one");
    terminal_quit(terminal);
}

TEST(a_sequence_split_across_packets_is_one_key)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--at", "5,3,2"}, .environment = {PATIENT});
    await_sheet(terminal);
    terminal_send(terminal, "\033[");
    terminal_settle(terminal);
    terminal_send(terminal, "C");
    await_readout(terminal, (struct position){6, 2, 2});

    terminal_send(terminal, "\033");
    terminal_settle(terminal);
    terminal_send(terminal, "[D");
    await_readout(terminal, (struct position){5, 3, 2});

    terminal_send(terminal, "\033[5");
    terminal_settle(terminal);
    trickle(terminal, "~");
    terminal_await(terminal, "level 11 ─ basic");
    terminal_quit(terminal);
}

TEST(a_lone_escape_is_a_key_and_so_is_a_bracket_after_it)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--level", "120"});
    await_sheet(terminal);
    terminal_keys(terminal, "g");
    terminal_await(terminal, "go to level");
    terminal_keys(terminal, "Esc");
    terminal_await_gone(terminal, "go to level");
    terminal_keys(terminal, "[");
    terminal_await(terminal, "level 20 ");
    terminal_quit(terminal);
}

TEST(a_flood_of_mouse_reports_builds_no_backlog)
{
    enum { REPORTS = 20000 };
    struct terminal *terminal = TERMINAL(0);
    await_sheet(terminal);
    const struct place place = place_of(terminal, (struct position){0, 10, 0});
    struct buffer flood = {0};
    for (int at = 0; at < REPORTS; at++)
        buffer_printf(&flood, "\033[<35;%d;%dM", place.x + 1 + at % 37, place.y + 1);
    terminal_send(terminal, buffer_text(&flood));
    point_at(terminal, (struct position){5, 3, 2});
    ck_assert_int_lt(terminal->emulator.frames, REPORTS / 50);
    buffer_free(&flood);
    terminal_quit(terminal);
}

TEST(a_terminal_that_never_answers_is_drawn_on_all_the_same)
{
    struct terminal *terminal = TERMINAL(.hold_replies = true, .model = model_with(GRAPHICS_KITTY));
    await_readout(terminal, apex);
    for (int k = 20; k <= 60; k += 10) {
        terminal_keys(terminal, ">");
        await_readout(terminal, (struct position){0, 0, k});
    }
    ck_assert(images_are_gone(&terminal->emulator.images));
    terminal_quit(terminal);
}

TEST_EACH(late_and_split_replies_bring_the_picture_and_no_keys, 2)
{
    struct model model = model_with(turn ? GRAPHICS_KITTY : GRAPHICS_SIXEL);
    model.tells_cell_size = true;
    struct terminal *terminal = TERMINAL(.hold_replies = true, .no_pixel_size = true,
                                         .model = model, .environment = {PATIENT});
    await_readout(terminal, apex);
    terminal_settle(terminal);
    ck_assert(images_are_gone(&terminal->emulator.images));

    /* Each is cut after its first three bytes, and then everywhere. */
    struct buffer replies = terminal->emulator.replies;
    terminal->emulator.replies = (struct buffer){0};
    for (char *rest = NULL, *body = strtok_r(replies.bytes, "\033", &rest); body;
         body = strtok_r(NULL, "\033", &rest)) {
        terminal_send(terminal, (char[]){'\033', body[0], body[1], '\0'});
        trickle(terminal, body[1] ? body + 2 : "");
    }
    buffer_free(&replies);
    terminal->setup.hold_replies = false;
    await_sheet(terminal);
    require_untouched(terminal);
    terminal_quit(terminal);
}

TEST_EACH(replies_that_are_still_under_way_never_reach_the_shell, 2)
{
    struct terminal *terminal = TERMINAL(.environment = {PATIENT}, .hold_replies = true,
                                         .model = model_with(GRAPHICS_KITTY));
    terminal_until(terminal, terminal->emulator.modes.paste);
    terminal_keys(terminal, turn ? "Ctrl+Z" : "q");
    terminal_until(terminal, !terminal->emulator.modes.second_screen);
    terminal->setup.hold_replies = false;
    terminal_send(terminal, "");
    terminal_until(terminal, terminal->job.state != JOB_RUNNING);
    require_restored(terminal);
    terminal_require(terminal, !terminal_shows(terminal, "["), "a reply was echoed");
    terminal_free(terminal);
}

TEST_EACH(an_idle_explorer_sleeps_and_sends_nothing, 3)
{
    struct terminal *terminal =
        TERMINAL(.model = model_with((enum graphics)(GRAPHICS_NONE + turn)));
    await_sheet(terminal);
    terminal_keys(terminal, "b");
    point_at(terminal, (struct position){5, 3, 2});
    /* In pixels, one more frame is due when the mouse has come to rest. */
    terminal_pass_time(terminal, turn > 0 ? 2 * HOVER_REST_SECONDS : 0);
    terminal_settle(terminal);
    const size_t received = terminal->received;
    const long wakings = job_wakings(&terminal->job);
    terminal_pass_time(terminal, 0.3);
    ck_assert_uint_eq(terminal->received, received);
    ck_assert_int_eq(job_wakings(&terminal->job), wakings);
    terminal_quit(terminal);
}
