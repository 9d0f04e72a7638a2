#include <stdio.h>

#include "support/terminal.h"
#include "support/test.h"
#include "tui/tour/tour_pages.h"

static void await_page(struct terminal *terminal, int page)
{
    char count[32];
    snprintf(count, sizeof count, " %d of %d ", page + 1, tour_page_count);
    terminal_await(terminal, count);
    terminal_await(terminal, tour_pages[page].title);
}

TEST(the_whole_tour_forward_and_back)
{
    struct terminal *terminal = TERMINAL(.arguments = {"tour"});
    await_page(terminal, 0);
    for (int page = 1; page < tour_page_count; page++) {
        terminal_keys(terminal, "Space");
        await_page(terminal, page);
    }
    terminal_await(terminal, "level 242 ");
    terminal_keys(terminal, ".");
    terminal_await(terminal, "move 1 → (70,51,120)");
    for (int page = tour_page_count - 2; page >= 0; page--) {
        terminal_keys(terminal, "Backspace");
        await_page(terminal, page);
    }
    terminal_keys(terminal, "Esc");
    terminal_await(terminal, "level 10 ─ basic");
    terminal_quit(terminal);
}
