#include "base/random.h"
#include "tui/play/play_state.h"
#include "tui/play/puzzle_state.h"
#include "tui/script.h"
#include "tui/tour/tour_state.h"

static const struct bout *bout_of(const struct script *script)
{
    const struct screen *screen = context_base(&script->explorer.context);
    switch (screen->kind->slot) {
    case KEPT_TOUR:
        return &((const struct tour *)screen)->lesson.bout;
    case KEPT_PUZZLES:
        return &((const struct puzzle_screen *)screen)->bout;
    default:
        return &((const struct play *)screen)->bout;
    }
}

/* The letters and digits above the bar, without the line of marks. */
static struct buffer words_above_bar(const struct script *script)
{
    const struct rect window = context_layout(&script->explorer.context).window;
    const struct grid *grid = &script->display.grid;
    struct buffer words = {0};
    for (int y = window.y; y < bout_of(script)->board.area.y; y++) {
        const bool has_marks = grid_cell(grid, window.x + 1, y)->glyph == U'✖' &&
                               grid_cell(grid, window.x + 3, y)->glyph == 'p';
        for (int x = window.x; x < window.x + window.width && !has_marks; x++) {
            const uint32_t glyph = grid_cell(grid, x, y)->glyph;
            if (glyph >= '0' && glyph <= 'z')
                buffer_printf(&words, "%c", (char)glyph);
        }
    }
    return words;
}

TEST_EACH(a_small_window_cuts_no_sentence_off, 12)
{
    enum { KEYS = 60 };
    static const char *const openings[] = {
        "T", "T Space", "T Space Space", "T Space Space Space", "Enter", "Enter z"};
    static const char *const keys[] = {"Enter", "Enter", "Enter", "Tab",
                                       "Tab",   "Left",  "Down",  "v"};
    struct script *small = SCRIPT(.columns = turn % 2 ? 80 : 40, .rows = 24);
    struct script *large = SCRIPT(.columns = 160, .rows = 40);
    script_keys(small, openings[turn / 2]);
    script_keys(large, openings[turn / 2]);
    struct random random = {(uint64_t)turn};
    for (int at = 0; at < KEYS; at++) {
        struct buffer shown = words_above_bar(small), whole = words_above_bar(large);
        ck_assert_str_ne(buffer_text(&whole), "");
        require(strcmp(buffer_text(&shown), buffer_text(&whole)) == 0, "no \"%s\" in\n%s",
                buffer_text(&whole), script_text(small));
        buffer_free(&shown);
        buffer_free(&whole);
        const char *key = keys[random_below(&random, COUNT_OF(keys))];
        if (bout_is_won(bout_of(small)))
            key = "r";
        script_keys(small, key);
        script_keys(large, key);
    }
    script_free(small);
    script_free(large);
}
