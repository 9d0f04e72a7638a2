#include <stdio.h>

#include "support/rules.h"
#include "tui/script.h"
#include "tui/tour/tour_state.h"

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
        const char *text = tour_pages[page].text;
        if (layout.kind == LAYOUT_FOLDED && tour_pages[page].lesson != LESSON_NONE)
            assert_shows(script, strrchr(text, ' '));
        else
            ck_assert_int_le(wrapped_rows(layout.panel.width - 1, TEXT_MARKUP, text) + other_rows,
                             layout.panel.height);
        script_keys(script, "Space");
    }
    assert_shows(script, "level 10 ─ basic");
    script_free(script);
}

static int page_titled(const char *title)
{
    int page = 0;
    while (strcmp(tour_pages[page].title, title) != 0)
        require(++page < tour_page_count, "no page is titled %s", title);
    return page;
}

static struct script *start_at(const char *title)
{
    struct script *script = SCRIPT(.screen = OPEN_TOUR);
    for (int page = page_titled(title); page > 0; page--)
        script_keys(script, "Space");
    return script;
}

TEST(leaving_restores_the_view_and_keeps_the_page)
{
    struct script *script = SCRIPT(.view = {.at = "17,62,63", .mode = "move4"});
    script_keys(script, "T PgUp Space Space Space Space Enter PgDn Enter Enter Enter Backspace");
    assert_shows(script, "9 of ");
    assert_shows(script, "level 10 ─ p");
    script_keys(script, "Esc");
    assert_shows(script, "level 142 ─ move4");
    assert_points_at(script, 17, 62, 63);
    script_keys(script, "T");
    assert_shows(script, "9 of ");
    script_free(script);
}

TEST(a_stray_esc_loses_neither_a_lesson_nor_a_game_left_before_it)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "Enter Tab Enter Esc T Space Enter Enter Esc T");
    assert_shows(script, "Good: you left two rows");
    script_keys(script, "Esc u");
    assert_shows(script, "rows 10 5 5");
    script_free(script);
}

TEST(pages_are_live)
{
    struct script *script = start_at("Won and lost");
    script_keys(script, "Left");
    assert_shows(script, "eat row 1, square 3");
    assert_shows(script, "answer: row 3, square 2");
    script_free(script);
    script = start_at("Level 142");
    script_keys(script, "r");
    assert_shows(script, "won both ways");
    script_free(script);
}

TEST(no_page_uses_a_word_before_one_has_explained_it)
{
    static const struct {
        const char *word, *title;
    } words[] = {
        {"full bar", "Strategy stealing"}, {" P ", "Won and lost"},
        {"level", "Three numbers"},        {"move 5", "Six moves"},
        {"dot", "A map of your games"},    {"sheet", "The sheet"},
        {" L ", "L: where to cut"},
    };
    struct script *script = SCRIPT(.screen = OPEN_TOUR);
    for (int page = 0; page < tour_page_count; page++) {
        for (size_t at = 0; at < COUNT_OF(words); at++)
            if (page < page_titled(words[at].title))
                assert_lacks(script, words[at].word);
        script_keys(script, "Space");
    }
    script_free(script);
}

TEST(the_help_lists_no_key_that_the_tour_has_taken)
{
    struct script *script = start_at("Chomp");
    script_keys(script, "?");
    assert_shows(script, "previous page");
    assert_lacks(script, "screenful");
    script_free(script);
}

/* A glyph with no stand-in would be a question mark. */
TEST(every_page_can_be_read_in_ascii)
{
    struct script *script = SCRIPT(.screen = OPEN_TOUR);
    struct traits traits = script->explorer.context.traits;
    traits.utf8 = false;
    script_event(script, (struct event){.kind = EVENT_TRAITS, .traits = traits});
    for (int page = 0; page < tour_page_count; page++) {
        int strays = -1; /* that of "? help" */
        for (const char *at = script_text(script); *at; at++)
            strays += *at == '?';
        for (const char *at = tour_pages[page].text; *at; at++)
            strays -= *at == '?';
        require(strays == 0, "%d stray marks in\n%s", strays, script_text(script));
        script_keys(script, "Space");
    }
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
    const struct tour_page *page = &tour_pages[page_titled("Won and lost")];
    ck_assert_ptr_nonnull(strstr(page->text, "This bar is P"));
    ck_assert(rules_is_p(position_of_bar(&page->bar)));
}

static void win_by_hints(struct script *script)
{
    for (int turns = 0; !strstr(script_text(script), "You win!"); turns++) {
        ck_assert_int_lt(turns, 10);
        script_keys(script, "Tab Enter");
    }
}

TEST(the_first_game_says_why_it_was_won_and_can_be_tried_again)
{
    struct script *script = start_at("Chomp");
    script_type(script, "1 1");
    assert_shows(script, "You lose.");
    script_keys(script, "Enter");
    win_by_hints(script);
    assert_shows(script, "Your bite at row 2, square 3");
    script_keys(script, "Enter");
    assert_shows(script, "2 of ");
    script_free(script);
}

/* The learner here knows nothing but what the page says. */
TEST_EACH(the_strategy_on_the_page_wins, 2)
{
    static const char *const titles[] = {"Two rows", "Square bars"};
    struct script *script = start_at(titles[turn]);
    const struct bout *bout =
        &((const struct tour *)context_base(&script->explorer.context))->lesson.bout;
    const struct bar *bar = &bout->match.now.bar;
    while (bout->phase != BOUT_OVER) {
        ck_assert_int_eq(bout->phase, BOUT_HUMAN);
        const int bottom = (int)bar->length[0], top = (int)bar->length[1], left = bar_height(bar);
        struct square bite = {2, 2};
        if (turn == 0)
            bite = bottom == top ? (struct square){2, top} : (struct square){1, top + 2};
        else if (top < 2)
            bite = left > bottom ? (struct square){bottom + 1, 1} : (struct square){1, left + 1};
        char typed[32];
        snprintf(typed, sizeof typed, "%d %d", bite.row, (int)bite.column);
        script_type(script, typed);
        script_wait(script, 2);
    }
    assert_shows(script, "You win!");
    script_free(script);
}

TEST(a_mistake_is_told_with_its_answer_and_taken_back)
{
    struct script *script = start_at("Square bars");
    script_keys(script, "Enter");
    script_wait(script, 5);
    assert_shows(script, "A mistake: the computer would answer at ○");
    script_keys(script, "Enter Tab");
    assert_shows(script, "This bite wins: it leaves two equal arms.");
    script_free(script);
}

TEST(the_opening_is_stolen_from_the_computer)
{
    struct script *script = start_at("Strategy stealing");
    script_type(script, "1 3");
    assert_shows(script, "for this trick");
    script_keys(script, "Enter");
    script_wait(script, 2);
    assert_shows(script, "Its answer, row 2, square 3,");
    script_keys(script, "Enter");
    assert_shows(script, "yourself: row 2, square 3");
    script_keys(script, "Left");
    assert_shows(script, "✓ wins");
    script_keys(script, "Right Enter");
    assert_shows(script, "Stolen:");
    win_by_hints(script);
    script_free(script);
}
