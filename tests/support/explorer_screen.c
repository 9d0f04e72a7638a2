#include "support/explorer_screen.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"
#include "tui/widgets/layout.h"

struct model model_with(enum graphics protocol)
{
    const bool supported = images_supported(protocol);
    return (struct model){.kitty = supported && protocol == GRAPHICS_KITTY,
                          .sixel = supported && protocol == GRAPHICS_SIXEL,
                          .name = protocol == GRAPHICS_SIXEL ? "foot(1.13.1)" : NULL};
}

void await_sheet(struct terminal *terminal)
{
    const struct emulator *emulator = &terminal->emulator;
    terminal_await(terminal, "help");
    if (emulator->model.kitty || emulator->model.sixel)
        terminal_until(terminal, !images_are_gone(&emulator->images));
}

struct rect sheet_window(const struct terminal *terminal)
{
    enum { FOLDED_PANEL_ROWS = 2 };
    return layout_of(terminal->emulator.columns, terminal->emulator.rows, FOLDED_PANEL_ROWS).window;
}

struct point spot_of(const struct terminal *terminal, struct position at)
{
    const struct rect window = sheet_window(terminal);
    const struct view_spec view = view_spec_of(slice_through(SLICE_LEVEL, at));
    /* Through tmux, the picture is a virtual one. */
    const bool in_pixels =
        !images_are_gone(&terminal->emulator.images) || terminal->emulator.virtual_images.count > 0;
    const struct viewport viewport = viewport_for(&view, window.width, window.height, in_pixels);
    const struct point spot = viewport_locate(&viewport, slice_dot(view.slice, at));
    return (struct point){window.x + spot.x, window.y + spot.y};
}

struct place place_of(const struct terminal *terminal, struct position at)
{
    const struct point spot = spot_of(terminal, at);
    return (struct place){(int)spot.x, (int)spot.y};
}

void await_readout(struct terminal *terminal, struct position at)
{
    char text[80];
    snprintf(text, sizeof text, "i %d  j %d  k %d ", (int)at.i, (int)at.j, (int)at.k);
    terminal_await(terminal, text);
}

void point_at(struct terminal *terminal, struct position at)
{
    const struct place place = place_of(terminal, at);
    terminal_mouse(terminal, MOUSE_HOVER, place.x, place.y);
    await_readout(terminal, at);
}

void require_restored(struct terminal *terminal)
{
    terminal_settle(terminal);
    const struct modes modes = terminal->emulator.modes;
    require(!modes.clicks && !modes.drags && !modes.hovers && !modes.sgr_mouse, "the mouse is on");
    require(!modes.margins, "only a part of the screen scrolls");
    require(!modes.paste, "bracketed paste is on");
    require(!modes.hidden_cursor, "the cursor is hidden");
    require(!modes.second_screen && !modes.mid_frame, "the shell's screen is not back");
    require(images_are_gone(&terminal->emulator.images), "an image is left");
    require(job_settings_are_restored(&terminal->job), "the settings differ");
    ck_assert_str_eq(job_unread_input(&terminal->job), "");
}

/* One number for each cell, which stands for all that can be seen there. */
static uint64_t look_of_cell(const struct terminal *terminal, int column, int row)
{
    const struct cell cell = terminal_cell(terminal, column, row);
    const struct images *images = &terminal->emulator.images;
    const int x = column * EMULATOR_CELL_WIDTH, y = row * EMULATOR_CELL_HEIGHT;
    const struct style style = cell.style;
    const bool blank = cell.glyph == ' ' && !style.reverse;
    const int ink = blank ? 0 : (style.foreground + 1) * 4 + style.bold * 2 + style.reverse;
    uint64_t look = cell.glyph;
    struct rgb colour;
    if (!images_pixel(images, x, y, &colour))
        return look << 32 | (uint64_t)(style.background + 1) << 16 | (uint64_t)ink;
    for (int at = 0; at < EMULATOR_CELL_WIDTH * EMULATOR_CELL_HEIGHT; at++) {
        require(images_pixel(images, x + at % EMULATOR_CELL_WIDTH, y + at / EMULATOR_CELL_WIDTH,
                             &colour),
                "cell %d, %d has a hole", column, row);
        look = ((look * 257 + colour.red) * 257 + colour.green) * 257 + colour.blue;
    }
    return look;
}

void require_as_redrawn(struct terminal *terminal)
{
    terminal_keys(terminal, "Insert"); /* any key dismisses the offer of the tour */
    terminal_settle(terminal);
    require(!terminal->emulator.modes.margins, "only a part of the screen scrolls");
    const int columns = terminal->emulator.columns, cells = columns * terminal->emulator.rows;
    uint64_t *looks = calloc((size_t)cells, sizeof *looks);
    require(looks, "out of memory");
    for (int at = 0; at < cells; at++)
        looks[at] = look_of_cell(terminal, at % columns, at / columns);

    const int frames = terminal->emulator.frames;
    terminal_keys(terminal, "Ctrl+L");
    terminal_until(terminal, terminal->emulator.frames > frames);
    for (int at = 0; at < cells; at++)
        terminal_require(terminal, looks[at] == look_of_cell(terminal, at % columns, at / columns),
                         "cell %d, %d was stale", at % columns, at / columns);
    free(looks);
}
