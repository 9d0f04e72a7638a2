#include "gfx/pane.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"

struct pane pane_of(struct grid *grid)
{
    const struct rect whole = {0, 0, grid->width, grid->height};
    return (struct pane){grid, whole, whole};
}

struct pane pane_within(struct pane pane, struct rect area)
{
    area.x += pane.area.x;
    area.y += pane.area.y;
    return (struct pane){pane.grid, area, rect_overlap(pane.clip, area)};
}

struct cell *pane_cell(struct pane pane, int x, int y)
{
    x += pane.area.x;
    y += pane.area.y;
    return rect_contains(pane.clip, x, y) ? grid_cell(pane.grid, x, y) : NULL;
}

void pane_put(struct pane pane, int x, int y, uint32_t glyph, struct style style)
{
    struct cell *cell = pane_cell(pane, x, y);
    if (cell)
        *cell = (struct cell){glyph, style};
}

void pane_fill(struct pane pane, struct rect area, uint32_t glyph, struct style style)
{
    const struct rect clip = pane_within(pane, area).clip;
    for (int y = clip.y; y < clip.y + clip.height; y++)
        for (int x = clip.x; x < clip.x + clip.width; x++)
            *grid_cell(pane.grid, x, y) = (struct cell){glyph, style};
}

void pane_copy(struct pane pane, const struct grid *source)
{
    const struct rect whole = {0, 0, source->width, source->height};
    const struct rect clip = pane_within(pane, whole).clip;
    for (int y = clip.y; y < clip.y + clip.height && clip.width > 0; y++)
        memcpy(grid_cell(pane.grid, clip.x, y),
               grid_cell(source, clip.x - pane.area.x, y - pane.area.y),
               (size_t)clip.width * sizeof(struct cell));
}

/* Steps over one character and returns its columns. Outside a UTF-8 locale wcwidth() knows only
 * ASCII, and the rest counts as one column. */
static int next_glyph(const char **text, uint32_t *glyph)
{
    *text += utf8_decode(*text, strnlen(*text, UTF8_MAX_BYTES), glyph);
    if (!text_is_printable(*glyph))
        *glyph = '?';
    const int columns = wcwidth((wchar_t)*glyph);
    return columns < 0 ? 1 : columns;
}

int pane_text(struct pane pane, int x, int y, struct style style, const char *text)
{
    while (*text) {
        uint32_t glyph;
        const int columns = next_glyph(&text, &glyph);
        if (columns == 1) {
            pane_put(pane, x, y, glyph, style);
        } else if (columns == 2 && pane_cell(pane, x, y) && pane_cell(pane, x + 1, y)) {
            pane_put(pane, x, y, glyph, style);
            pane_put(pane, x + 1, y, GLYPH_COVERED, style);
        }
        x += columns;
    }
    return x;
}

int pane_printf(struct pane pane, int x, int y, struct style style, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return pane_text(pane, x, y, style, text);
}

void pane_frame(struct pane pane, struct rect area, struct style style)
{
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    pane_fill(pane, (struct rect){area.x, area.y, area.width, 1}, U'─', style);
    pane_fill(pane, (struct rect){area.x, bottom, area.width, 1}, U'─', style);
    pane_fill(pane, (struct rect){area.x, area.y, 1, area.height}, U'│', style);
    pane_fill(pane, (struct rect){right, area.y, 1, area.height}, U'│', style);
    pane_put(pane, area.x, area.y, U'╭', style);
    pane_put(pane, right, area.y, U'╮', style);
    pane_put(pane, area.x, bottom, U'╰', style);
    pane_put(pane, right, bottom, U'╯', style);
}

int text_columns(const char *text)
{
    int columns = 0;
    for (uint32_t glyph; *text;)
        columns += next_glyph(&text, &glyph);
    return columns;
}
