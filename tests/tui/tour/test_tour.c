#include "support/rules.h"
#include "tui/script.h"
#include "tui/tour/tour_pages.h"

static const struct {
    int columns, rows;
} sizes[] = {{80, 24}, {60, 24}, {200, 50}};

TEST_EACH(every_page_shows_all_its_text, COUNT_OF(sizes))
{
    struct script *script =
        SCRIPT(.screen = OPEN_TOUR, .columns = sizes[turn].columns, .rows = sizes[turn].rows);
    for (int page = 0; page < tour_page_count; page++) {
        assert_shows(script, tour_pages[page].title);
        const struct layout layout = context_layout(&script->explorer.context);
        /* Beside the sheet there are also a gap under the title, and the readout. */
        const int other_rows = layout.kind == LAYOUT_SIDE ? 5 : 1;
        ck_assert_int_le(wrapped_rows(layout.panel.width - 1, TEXT_MARKUP, tour_pages[page].text) +
                             other_rows,
                         layout.panel.height);
        script_keys(script, "Space");
    }
    assert_shows(script, "level 10 ─ basic");
    script_free(script);
}

TEST(leaving_restores_the_view)
{
    struct script *script = SCRIPT(.view = {.at = "17,62,63", .mode = "move4"});
    script_keys(script, "T PgUp Space Space Space Enter PgDn Backspace");
    assert_shows(script, "5 of ");
    assert_shows(script, "level 10 ─ p");
    script_keys(script, "Esc");
    assert_shows(script, "level 142 ─ move4");
    assert_points_at(script, 17, 62, 63);
    script_free(script);
}

TEST(pages_are_live)
{
    struct script *script = SCRIPT(.screen = OPEN_TOUR);
    script_keys(script, "Space Left");
    assert_shows(script, "eat row 1, square 3");
    assert_shows(script, "reply  row 3, square 2");
    script_keys(script, "Space Space Space Space Space Space Space r");
    assert_shows(script, "won both ways");
    script_free(script);
}

TEST(the_first_screen_offers_the_tour)
{
    struct script *script = SCRIPT(0);
    script_click_on(script, "New here?");
    assert_shows(script, "1 of ");
    script_keys(script, "Esc");
    assert_lacks(script, "New here?");
    script_free(script);
}

TEST(the_bar_that_the_tour_calls_p_is_p)
{
    struct position at;
    ck_assert_ptr_nonnull(strstr(tour_pages[1].text, "This bar is P"));
    ck_assert(bar_to_position(&tour_pages[1].bar, &at) && rules_is_p(at));
}
