#include <string.h>

#include "support/command.h"
#include "support/explorer_screen.h"
#include "support/scratch.h"
#include "support/test.h"

static void require_line(const char *report, const char *label, const char *value)
{
    struct buffer line = {0};
    buffer_printf(&line, "\n  %-20s%s", label, value);
    require(strstr(report, line.bytes), "no%s in\n%s", line.bytes, report);
    buffer_free(&line);
}

TEST(the_diagnosis_gives_the_answers_and_the_choice_and_may_go_to_a_file)
{
    scratch_enter();
    struct model model = model_with(GRAPHICS_SIXEL);
    model.name = "Some Terminal 1.0";
    model.tells_cell_size = model.light = true;
    struct terminal *terminal =
        TERMINAL(.program = "/bin/sh",
                 .arguments = {"-c", "\"$0\" --diagnose >report", test_program()},
                 .environment = {"SSH_CONNECTION=a secret", "TERM_PROGRAM=\033[31m",
                                 "ESCDELAY=1000000"},
                 .model = model, .device_width = 640, .device_height = 480);
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    require_restored(terminal);
    const char *report = buffer_text(scratch_read("report"));
    require_line(report, "device", "80x24 cells, 640x480 pixels");
    require_line(report, "name", "\\x1bP>|Some Terminal 1.0");
    require_line(report, "cell size", "\\x1b[6;16;8t");
    require_line(report, "kitty graphics", "none");
    require_line(report, "background", "light");
    require_line(report, "graphics", model.sixel ? "sixel, in cells of 8x16" : "none: ");
    require(!strchr(report, '\033') && !strstr(report, "secret"), "%s", report);
    terminal_free(terminal);
}

TEST(without_a_terminal_there_is_nothing_to_diagnose)
{
    command_require_failure(RUN("--diagnose"), 1, "must be a terminal");
}
