#include "tui/widgets/layout.h"

enum {
    SIDE_LEAST_COLUMNS = 72,
    SIDE_LEAST_ROWS = 14,
    WIDE_COLUMNS = 120,
    PANEL_COLUMNS = 30,
    WIDE_PANEL_COLUMNS = 40,
    WIDEST_PANEL_COLUMNS = 60,
    AXES_COLUMNS = 24,
};

/* It takes the most only where a sheet as tall as the window leaves that free. */
static int panel_columns(int columns, int rows)
{
    if (columns < WIDE_COLUMNS)
        return PANEL_COLUMNS;
    const int left = columns - WIDEST_PANEL_COLUMNS;
    return left >= max_int(2 * rows + AXES_COLUMNS, WIDE_COLUMNS) ? WIDEST_PANEL_COLUMNS
                                                                  : WIDE_PANEL_COLUMNS;
}

struct layout layout_of(int columns, int rows, int folded_rows)
{
    const struct rect screen = {0, 0, columns, rows};
    if (columns < LEAST_COLUMNS || rows < LEAST_ROWS)
        return (struct layout){.kind = LAYOUT_TINY, .screen = screen};

    if (columns < SIDE_LEAST_COLUMNS || rows < SIDE_LEAST_ROWS) {
        const int panel_rows = min_int(folded_rows, rows / 2);
        return (struct layout){
            .kind = LAYOUT_FOLDED,
            .screen = screen,
            .window = {1, 1, columns - 2, rows - 3 - panel_rows},
            .panel = {2, rows - 1 - panel_rows, columns - 3, panel_rows},
        };
    }
    const int divider = columns - panel_columns(columns, rows);
    return (struct layout){
        .kind = LAYOUT_SIDE,
        .screen = screen,
        .window = {1, 1, divider - 1, rows - 2},
        .panel = {divider + 2, 1, columns - divider - 3, rows - 2},
    };
}

struct rect layout_box(const struct layout *layout, int width, int height)
{
    const bool fits = width <= layout->window.width && height <= layout->window.height;
    const struct rect room = fits ? layout->window : layout->screen;
    width = min_int(width, room.width);
    height = min_int(height, room.height);
    return (struct rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                         width, height};
}
