#include "gfx/ascii.h"

#include "base/integer.h"

static const struct {
    char ascii;
    uint32_t glyphs[16];
} stand_ins[] = {
    {'.', U"·∙▖"},   {'o', U"●"},    {'-', U"─−–□╴╶"}, {'|', U"│┃╵╷"},     {'+', U"╭╮╰╯┌┐└┘├┤┬┴┼±"},
    {'#', U"■█▀▄"},  {',', U"•"},    {'*', U"◆✓"},     {'O', U"○◌"},       {'x', U"▲×"},
    {'X', U"✖"},     {'P', U"◉"},    {'~', U"⋯…≈"},    {'=', U"━"},        {'>', U"→▸▶›"},
    {'<', U"←◂◀‹≤"}, {'^', U"↑↖↗▴"}, {'v', U"↓↙↘▾▼√"}, {' ', U"▐▌\u00A0"}, {'[', U"┏┗"},
    {']', U"┓┛"},
};

enum { BRAILLE = 0x2800, UPPER_SPECKS = 0x1B, LOWER_SPECKS = 0xE4 };

static uint32_t ascii_for(uint32_t glyph)
{
    if (glyph == GLYPH_COVERED)
        return ' ';
    if (glyph < 0x80)
        return glyph;
    if (glyph >= BRAILLE && glyph <= (BRAILLE | UPPER_SPECKS | LOWER_SPECKS))
        return !(glyph & LOWER_SPECKS) ? '\'' : !(glyph & UPPER_SPECKS) ? '.' : ':';
    for (size_t at = 0; at < COUNT_OF(stand_ins); at++)
        for (const uint32_t *known = stand_ins[at].glyphs; *known; known++)
            if (*known == glyph)
                return (uint32_t)stand_ins[at].ascii;
    return '?';
}

void grid_fold_to_ascii(struct grid *grid)
{
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            grid_cell(grid, x, y)->glyph = ascii_for(grid_cell(grid, x, y)->glyph);
}
