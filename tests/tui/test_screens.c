/* Modes, popups, effects and small screens. */
#include "tui/popups/glossary.h"
#include "tui/script.h"

TEST_EACH(each_mode_key_sets_its_mode_and_again_goes_back, MODE_COUNT)
{
    const enum mode other = turn == MODE_TRAIL ? MODE_P : MODE_TRAIL;
    struct script *script =
        SCRIPT(.view = {.mode = mode_info(other)->name, .game.pass = turn == MODE_CHANGED});
    script_keys(script, mode_info((enum mode)turn)->key);
    ck_assert_int_eq(script->explorer.viewer.camera.view.mode, turn);
    script_keys(script, mode_info((enum mode)turn)->key);
    ck_assert_int_eq(script->explorer.viewer.camera.view.mode, other);
    script_free(script);
}

TEST(the_menu_previews_a_mode_and_esc_takes_it_back)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "m Down Down");
    assert_shows(script, "level 10 ─ p ");
    script_keys(script, "Esc");
    assert_shows(script, "level 10 ─ basic");
    script_keys(script, "m 7 Tab Shift+Tab Shift+Tab");
    assert_shows(script, "level 10 ─ move5");
    script_keys(script, "6");
    assert_shows(script, "move 6 never wins");
    assert_shows(script, "level 10 ─ move5");
    script_free(script);
}

TEST(the_menu_opens_with_every_mode_in_view)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "m");
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        assert_shows(script, mode_info(mode)->title);
    script_free(script);
}

TEST(no_key_is_bound_twice_on_the_sheet)
{
    struct script *script = SCRIPT(0);
    const enum group *groups = script->explorer.context.screens[0]->kind->groups;
    for (const enum group *group = groups; *group != GROUP_NONE; group++) {
        for (const struct binding *action = binding_group(*group).bindings; action->keys;
             action++) {
            for (size_t index = 0; !span_is_empty(binding_key(action, index)); index++) {
                const struct excerpt key = span_excerpt(binding_key(action, index));
                ck_assert_ptr_null(binding_find(GROUP_ALWAYS, key.text));
                for (const enum group *other = groups; *other != GROUP_NONE; other++)
                    require(binding_find(*other, key.text) == (other == group ? action : NULL),
                            "%s is bound twice", key.text);
            }
        }
    }
    script_free(script);
}

/* Space turns the page, or scrolls where a page is too long. Returns all that was shown. */
static struct buffer read_help(struct script *script, bool may_scroll)
{
    struct buffer read = {0};
    script_keys(script, "?");
    for (bool has_more = true; has_more; script_keys(script, "Space")) {
        const char *text = script_text(script);
        require(may_scroll || !strstr(text, "Space scroll"), "it does not fit:\n%s", text);
        buffer_printf(&read, "%s", text);
        has_more = strstr(text, "Space scroll") || strstr(text, "Space more");
    }
    return read;
}

TEST_EACH(each_page_of_help_fits_80x24_and_every_key_is_on_one, 3)
{
    struct script *script = SCRIPT(.screen = (enum opening_screen)turn, .bar = bar_full(3, 9));
    const enum group *groups = context_top(&script->explorer.context)->kind->groups;
    struct buffer read = read_help(script, false);
    for (const enum group *group = groups; *group != GROUP_NONE; group++)
        require(*group == GROUP_MODES || strstr(buffer_text(&read), binding_group(*group).title),
                "no %s", binding_group(*group).title);
    for (const struct glossary_entry *entry = glossary_entries(); entry->term; entry++)
        require(strstr(buffer_text(&read), entry->meaning), "%s is not on one line", entry->term);
    buffer_free(&read);
    script_free(script);
}

TEST(a_word_is_explained_by_a_hover_and_by_one_key)
{
    static const struct {
        const char *word, *meaning;
    } words[] = {{"Grundy", "╭─ Grundy value"}, {"level", "the length of row 1"},
                 {"move 5", "a bite in row 2"}, {"N  player", "won by the player to move"},
                 {"dots ─", "╭─ P ─"},          {"k 10 ", "╭─ i, j, k"}};
    struct script *script = SCRIPT(0);
    for (size_t at = 0; at < COUNT_OF(words); at++) {
        const struct mouse cell = script_find(script, words[at].word);
        script_mouse(script, MOUSE_HOVER, cell.x, cell.y);
        assert_shows(script, words[at].meaning);
        script_keys(script, "Home");
        assert_lacks(script, words[at].meaning);
    }
    script_keys(script, "?");
    assert_shows(script, "take the tour");
    script_keys(script, "Esc i");
    assert_shows(script, "the length of row 1");
    script_free(script);
}

TEST(a_large_window_fills_the_panel_and_no_section_moves_with_the_pointer)
{
    struct script *script = SCRIPT(.view = {.level = "142"}, .columns = 200, .rows = 55);
    const struct mouse legend = script_find(script, "─ legend"),
                       keys = script_find(script, "─ keys");
    ck_assert_int_ge(keys.y, 45);
    assert_shows(script, "Grundy values");
    script_keys(script, "/");
    script_type(script, "17,62,63");
    ck_assert_int_eq(script_find(script, "─ legend").y, legend.y);
    script_free(script);
}

TEST(help_scrolls_to_its_end_on_a_small_screen)
{
    struct script *script = SCRIPT(.columns = 50, .rows = 14);
    struct buffer read = read_help(script, true);
    ck_assert(strstr(buffer_text(&read), "go to a level") && strstr(buffer_text(&read), "donut "));
    buffer_free(&read);
    assert_shows(script, "row 4 ");
    script_keys(script, "1");
    assert_shows(script, "go to a level");
    script_keys(script, "Esc Esc Esc");
    assert_shows(script, "level 10 ");
    ck_assert(!script->effects.quit);
    script_keys(script, "q");
    ck_assert(script->effects.quit);
    script_free(script);
}

TEST(the_speed_has_keys_that_need_no_altgr)
{
    struct script *script = SCRIPT(0);
    const struct animation *animation = &script->explorer.viewer.animation;
    const int first = animation_speed(animation);
    script_keys(script, ":");
    ck_assert_int_gt(animation_speed(animation), first);
    script_keys(script, "{ } ;");
    ck_assert_int_eq(animation_speed(animation), first);
    script_free(script);
}

TEST(pixels_that_come_late_take_back_the_word_that_there_are_none)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "x");
    script_resize(script, 81, 24);
    assert_shows(script, "no pixels");
    const struct traits traits = {80, 24, COLOURS_256, .graphics = GRAPHICS_KITTY, 8, 16, 256};
    script_event(script, (struct event){EVENT_TRAITS, .traits = traits});
    ck_assert(script->display.picture && !script->explorer.context.notice.title);
    script_free(script);
}

TEST(a_prompt_edits_its_line_and_keeps_it_after_an_error)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "/ q × 5 Ctrl+W 5 , , 2 Enter");
    assert_shows(script, "› 5,,2");
    assert_lacks(script, "as row lengths");
    assert_points_at(script, 0, 0, 10);
    script_keys(script, "Left Left 3 Home é Backspace Delete 4 End 0 9 Left Ctrl+K Enter");
    assert_points_at(script, 4, 3, 20);
    script_free(script);
}

static void paste(struct script *script, const char *text)
{
    script_event(script, (struct event){.kind = EVENT_PASTE, .pasted = text});
}

TEST(pasted_text_goes_only_into_a_prompt_and_only_as_text)
{
    struct script *script = SCRIPT(0);
    paste(script, "q...r");
    ck_assert(!script->effects.quit);
    assert_shows(script, "level 10 ─ basic");
    script_keys(script, "/");
    paste(script, "1\x1b[2J");
    assert_shows(script, "only one line of plain text");
    paste(script, "{a:x}");
    assert_shows(script, "› {a:x}");
    script_keys(script, "Ctrl+U");
    paste(script, "9\t0\t11\r\n");
    assert_points_at(script, 0, 0, 10);
    script_keys(script, "Enter");
    assert_points_at(script, 9, 0, 11);
    script_free(script);
}

TEST(y_copies_the_command_that_reopens_the_view)
{
    struct script *script = SCRIPT(.view = {.level = "142"});
    script_keys(script, "r f A y");
    ck_assert_str_eq(script->effects.copy,
                     "chomp3 --level 142 --at 0,42,100 --mode redblue --annotate");
    assert_shows(script, script->effects.copy);
    script_keys(script, "M");
    ck_assert(script->effects.set_mouse && !script->explorer.mouse_on);
    assert_shows(script, "chomp3 --level 142");
    script_free(script);
}

TEST(saving_asks_for_a_name_and_before_overwriting)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "s");
    script_type(script, "a.doc");
    ck_assert(!script->effects.start_save);
    assert_shows(script, "end the name with");
    script_keys(script, "Ctrl+U Enter");
    ck_assert(script->effects.start_save);
    ck_assert_str_eq(script->explorer.saver.request.name, "chomp3-level10-basic.png");
    ck_assert(!script->explorer.saver.request.may_overwrite);

    script_save_report(script, SAVE_WOULD_OVERWRITE);
    script_keys(script, "Enter");
    ck_assert(!script->effects.start_save);
    assert_shows(script, "exists already");
    script_keys(script, "y");
    ck_assert(script->effects.start_save && script->explorer.saver.request.may_overwrite);
    script_free(script);
}

TEST(a_narrow_window_folds_the_panel_and_a_tiny_one_recovers)
{
    struct script *script = SCRIPT(.view = {.level = "20"}, .columns = 60);
    assert_shows(script, "i 0  j 0  k 20  rows 20 20 20  ");
    assert_shows(script, "move 5 → (9,0,11)  eat row 2, square 12");
    assert_lacks(script, "legend");
    script_keys(script, "w");
    assert_shows(script, "periodic: i = 72 70");
    script_keys(script, "Backspace");
    script_resize(script, 20, 5);
    assert_shows(script, "Too small");
    script_resize(script, 80, 24);
    assert_shows(script, "auto✓");
    assert_shows(script, "legend");
    script_free(script);
}

TEST(keys_stay_live_while_a_file_is_written_and_q_waits_for_it)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "s Enter");
    script_save_report(script, SAVE_UNDER_WAY);
    script_wait(script, 1);
    assert_shows(script, "25%, about 3 s left");
    script_keys(script, ".");
    assert_shows(script, "level 11 ");
    script_keys(script, "Esc");
    ck_assert(script->effects.cancel_save);
    script_keys(script, "q");
    ck_assert(!script->effects.quit);
    assert_shows(script, "saving, then quitting");
    script_save_report(script, SAVE_DONE);
    ck_assert(script->effects.quit);
    script_free(script);
}

TEST(a_file_that_fails_does_not_let_q_hide_that)
{
    struct script *script = SCRIPT(0);
    script_keys(script, "s Enter");
    script_save_report(script, SAVE_UNDER_WAY);
    script_wait(script, 1);
    script_keys(script, "q");
    script_save_report(script, SAVE_FAILED);
    ck_assert(!script->effects.quit);
    assert_shows(script, "the disk is full");
    script_free(script);
}

TEST(q_quits_whenever_the_screen_says_so)
{
    static const char *const openers[] = {"g", "/", "s", "Enter g", "m", "?", "T"};
    for (size_t at = 0; at < COUNT_OF(openers); at++) {
        struct script *script = SCRIPT(0);
        script_keys(script, openers[at]);
        script_resize(script, 29, 9);
        assert_shows(script, "q quits");
        script_keys(script, "q");
        require(script->effects.quit, "not after %s", openers[at]);
        script_free(script);
    }
}
