/* Cells through curses and the shortening of its output, held to what an emulator makes of it. */
#include <locale.h>
#include <stdlib.h>

#include "base/random.h"
#include "support/emulator.h"
#include "support/test.h"
#include "term/common/sgr.h"
#include "term/text_screen.h"

enum { COLUMNS = 40, ROWS = 12, FRAMES = 60, STYLES_A_FRAME = 12 };

static const struct {
    const char *type;
    int colours;
} types[] = {{"xterm-256color", 256}, {"tmux-256color", 256}, {"xterm", 8}, {"vt100", 0}};

struct rig {
    struct text_screen *screen;
    struct emulator emulator;
    struct grid grid;
};

static void begin(struct rig *rig, const char *type)
{
    *rig = (struct rig){0};
    unsetenv("NO_COLOR");
    require(setlocale(LC_CTYPE, "C.UTF-8"), "no UTF-8 locale");
    require_ok(text_screen_open(type, &rig->screen, NULL));
    emulator_start(&rig->emulator, (struct model){0}, COLUMNS, ROWS);
    const struct buffer *entry = text_screen_enter(rig->screen);
    emulator_write(&rig->emulator, entry->bytes, entry->length);
    text_screen_resize(rig->screen, COLUMNS, ROWS);
    require_ok(grid_reset(&rig->grid, COLUMNS, ROWS, plain_style));
}

static void end(struct rig *rig)
{
    text_screen_free(rig->screen);
    emulator_free(&rig->emulator);
    grid_free(&rig->grid);
}

/* Returns the number of bytes. */
static size_t draw(struct rig *rig, struct opening opening)
{
    struct buffer out = {0};
    require_ok(text_screen_draw(rig->screen, &rig->grid, opening, &out));
    emulator_write(&rig->emulator, buffer_text(&out), out.length);
    const size_t length = out.length;
    buffer_free(&out);
    return length;
}

/* Every cell gets one of a few styles, and some keep the glyph that they had. */
static void scribble(struct grid *grid, int colours, struct random *random)
{
    static const uint32_t glyphs[] = U"   m[;▀●";
    struct style styles[STYLES_A_FRAME];
    for (int at = 0; at < STYLES_A_FRAME; at++) {
        const int limit = at % 2 ? colours : min_int(colours, 17);
        styles[at] = (struct style){(int16_t)(random_below(random, limit + 1) - 1),
                                    (int16_t)(random_below(random, limit + 1) - 1),
                                    random_below(random, 3) == 0, random_below(random, 5) == 0};
        if (at % 3 == 2)
            styles[at].background = styles[0].background;
    }
    struct style style = styles[0];
    for (int at = 0; at < grid->width * grid->height; at++) {
        if (random_below(random, 4) == 0)
            style = styles[random_below(random, STYLES_A_FRAME)];
        grid->cells[at].style = style;
        if (random_below(random, 2) == 0)
            grid->cells[at].glyph = glyphs[random_below(random, COUNT_OF(glyphs) - 1)];
    }
}

/* With 8 colours, this uses up the pairs of curses several times. */
TEST_EACH(the_terminal_shows_each_grid_and_an_unchanged_one_costs_nothing, COUNT_OF(types))
{
    struct rig rig;
    struct random random = {(uint64_t)turn};
    begin(&rig, types[turn].type);
    for (int frame = 0; frame < FRAMES; frame++) {
        scribble(&rig.grid, types[turn].colours, &random);
        draw(&rig, (struct opening){0});
        for (int at = 0; at < COLUMNS * ROWS; at++)
            require(cells_look_alike(emulator_cell(&rig.emulator, at % COLUMNS, at / COLUMNS),
                                     rig.grid.cells[at]),
                    "in frame %d, cell %d, %d is wrong", frame, at % COLUMNS, at / COLUMNS);
        ck_assert_uint_eq(draw(&rig, (struct opening){0}), 0);
    }
    end(&rig);
}

TEST(text_that_moves_beside_a_picture_leaves_its_cells_alone)
{
    const struct opening opening = {{0, 0, 10, ROWS}, false};
    struct rig rig;
    begin(&rig, "xterm-256color");
    for (int shift = 0; shift < 3; shift++) {
        for (int y = 0; y < ROWS; y++)
            for (int x = opening.area.width; x < COLUMNS; x++)
                grid_cell(&rig.grid, x, y)->glyph = (uint32_t)('a' + y + shift + x % 2);
        draw(&rig, opening);
        /* Behind the back of curses, as a picture is. */
        if (shift == 0)
            emulator_write(&rig.emulator, "\0337\033[6;3H#\0338", 11);
        ck_assert_uint_eq(emulator_cell(&rig.emulator, 2, 5).glyph, '#');
    }
    end(&rig);
}

TEST(only_changes_of_style_that_show_are_sent)
{
    struct buffer in = {0}, out = {0};
    buffer_printf(&in, "\033(B\033[0m\033[38;5;245m\033[48;5;233ma\033[38;5;252m\033[48;5;233m "
                       "\033(B\033[0;1m\033[38:5:245m\033[48:5:233mb\033[39;49m\033[2;9H"
                       "\033[38;5;245m\033[48;5;233mc\033[39;49m\033(B\033[m");
    sgr_shorten(&in, &out);
    ck_assert_str_eq(out.bytes, "\033(B\033[0;38;5;245;48;5;233ma \033[1mb\033[2;9Hc\033[0m");
    buffer_free(&in);
    buffer_free(&out);
}
