#include "io/write/grid_text.h"

#include "base/text.h"

enum { BASIC_COLOURS = 8 };

static const struct style plain = {COLOUR_DEFAULT, COLOUR_DEFAULT, false, false};

static void change_style(struct style *current, struct style wanted, struct buffer *out)
{
    if (current->foreground == wanted.foreground && current->bold == wanted.bold)
        return;
    *current = wanted;
    buffer_printf(out, "\033[0%s", wanted.bold ? ";1" : "");
    if (wanted.foreground != COLOUR_DEFAULT)
        buffer_printf(out, wanted.foreground < BASIC_COLOURS ? ";3%d" : ";38;5;%d",
                      wanted.foreground);
    buffer_append(out, "m", 1);
}

void grid_text_line(const struct grid *grid, int y, struct buffer *out)
{
    int width = grid->width;
    while (width > 0 && grid_cell(grid, width - 1, y)->glyph == ' ')
        width--;
    struct style current = plain;
    for (int x = 0; x < width; x++) {
        const struct cell *cell = grid_cell(grid, x, y);
        if (cell->glyph == GLYPH_COVERED)
            continue;
        if (cell->glyph != ' ')
            change_style(&current, cell->style, out);
        char bytes[UTF8_MAX_BYTES];
        buffer_append(out, bytes, utf8_encode(cell->glyph, bytes));
    }
    change_style(&current, plain, out);
    buffer_append(out, "\n", 1);
}
