#include "term/patches.h"

#include <string.h>

#include "base/text.h"
#include "term/encode.h"

/* xterm's default. It drops a larger image without a word. */
enum { USUAL_LIMIT = 1000 };

enum { MAX_PATCHES = 2 * PICTURE_MAX_SPRITES };

/* Rectangles of cells, counted from the corner of the stage. */
struct damage {
    struct rect rects[MAX_PATCHES];
    int count;
};

static enum status compose(const struct stage *stage, const struct picture *picture,
                           const struct grid *grid, struct patches *next)
{
    const struct rect visible = stage_visible(stage, &picture->base), area = stage->area;
    if (image_reset(&next->pixels, visible.width, visible.height) != STATUS_OK ||
        grid_reset(&next->glyphs, area.width, area.height, (struct style){0}) != STATUS_OK)
        return STATUS_NO_MEMORY;
    next->edition = picture->edition;
    memcpy(next->pixels.palette, picture->base.palette, sizeof next->pixels.palette);
    for (int y = 0; y < visible.height; y++)
        memcpy(image_row(&next->pixels, y), image_row(&picture->base, y), (size_t)visible.width);

    for (size_t at = 0; at < picture->sprite_count; at++) {
        const struct sprite *sprite = &picture->sprites[at];
        const struct rect extent = stage_sprite_extent(sprite, visible);
        for (int y = extent.y; y < extent.y + extent.height; y++) {
            for (int x = extent.x; x < extent.x + extent.width; x++) {
                const uint8_t colour = image_row(&sprite->image, y - sprite->y)[x - sprite->x];
                if (colour != 0)
                    image_row(&next->pixels, y)[x] = colour;
            }
        }
    }

    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (grid_cell(grid, area.x + x, area.y + y)->glyph != ' ')
                *grid_cell(&next->glyphs, x, y) = *grid_cell(grid, area.x + x, area.y + y);
    return STATUS_OK;
}

static struct rect pixels_of(const struct stage *stage, const struct image *image,
                             struct rect cells)
{
    const int width = stage->cell_width, height = stage->cell_height;
    return rect_overlap((struct rect){cells.x * width, cells.y * height, cells.width * width,
                                      cells.height * height},
                        (struct rect){0, 0, image->width, image->height});
}

static bool pixels_differ(const struct image *a, const struct image *b, struct rect part)
{
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        if (memcmp(image_row(a, y) + part.x, image_row(b, y) + part.x, (size_t)part.width) != 0)
            return true;
    return false;
}

static struct rect rect_around(struct rect a, struct rect b)
{
    const int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (struct rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                         max_int(a.y + a.height, b.y + b.height) - y};
}

/* Each patch pays for a palette, so a cell joins the patches that it touches. */
static void add_damage(struct damage *damage, struct rect rect)
{
    for (int at = 0; at < damage->count; at++) {
        const struct rect halo = {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
        const struct rect shared = rect_overlap(halo, damage->rects[at]);
        if ((shared.width > 0 && shared.height > 0) || damage->count == MAX_PATCHES) {
            rect = rect_around(rect, damage->rects[at]);
            damage->rects[at] = damage->rects[--damage->count];
            at = -1;
        }
    }
    damage->rects[damage->count++] = rect;
}

static struct damage find_damage(const struct stage *stage, const struct patches *shown,
                                 const struct patches *next)
{
    const int columns = stage->area.width, rows = stage->area.height;
    if (!shown->pixels.pixels || shown->edition != next->edition)
        return (struct damage){{{0, 0, columns, rows}}, 1};
    struct damage damage = {0};
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const struct rect cell = {x, y, 1, 1};
            const struct cell *old = grid_cell(&shown->glyphs, x, y);
            const struct cell *new = grid_cell(&next->glyphs, x, y);
            if (old->glyph != new->glyph || !style_equal(old->style, new->style) ||
                pixels_differ(&shown->pixels, &next->pixels, pixels_of(stage, &next->pixels, cell)))
                add_damage(&damage, cell);
        }
    }
    return damage;
}

static void move_cursor(const struct stage *stage, int x, int y, struct buffer *out)
{
    buffer_printf(out, "\033[%d;%dH", stage->area.y + y + 1, stage->area.x + x + 1);
}

static void set_style(struct style style, struct buffer *out)
{
    buffer_printf(out, "\033[0%s%s", style.bold ? ";1" : "", style.reverse ? ";7" : "");
    if (style.foreground != COLOUR_DEFAULT)
        buffer_printf(out, style.foreground < 8 ? ";3%d" : ";38;5;%d", style.foreground);
    if (style.background != COLOUR_DEFAULT)
        buffer_printf(out, style.background < 8 ? ";4%d" : ";48;5;%d", style.background);
    buffer_printf(out, "m");
}

/* Writes the glyphs within `cells`; with `rub_out`, blanks in their place. */
static void write_glyphs(const struct stage *stage, const struct grid *glyphs, struct rect cells,
                         bool rub_out, struct buffer *out)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const struct cell *before = NULL;
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const struct cell *cell = grid_cell(glyphs, x, y);
            if (cell->glyph == ' ' || cell->glyph == GLYPH_COVERED) {
                before = NULL;
                continue;
            }
            if (!before)
                move_cursor(stage, x, y, out);
            if (!before || !style_equal(before->style, cell->style))
                set_style(cell->style, out);
            char text[UTF8_MAX_BYTES];
            buffer_append(out, text, utf8_encode(rub_out ? ' ' : cell->glyph, text));
            before = cell;
        }
    }
}

static enum status send_tile(const struct stage *stage, const struct image *pixels,
                             struct rect cells, struct buffer *out)
{
    const struct rect part = pixels_of(stage, pixels, cells);
    if (part.width == 0 || part.height == 0)
        return STATUS_OK;
    struct image piece = {0};
    move_cursor(stage, cells.x, cells.y, out);
    enum status status = stage_cut(pixels, pixels->palette, part, false, &piece);
    if (status == STATUS_OK)
        status = encode_sixel(&piece, false, out);
    image_free(&piece);
    return status;
}

static enum status send_patch(const struct stage *stage, struct patch_limit limit,
                              const struct image *pixels, struct rect cells, struct buffer *out)
{
    const int columns = max_int(1, (limit.width ? limit.width : USUAL_LIMIT) / stage->cell_width);
    const int rows = max_int(1, (limit.height ? limit.height : USUAL_LIMIT) / stage->cell_height);
    enum status status = STATUS_OK;
    for (int y = cells.y; y < cells.y + cells.height; y += rows)
        for (int x = cells.x; status == STATUS_OK && x < cells.x + cells.width; x += columns)
            status = send_tile(stage, pixels,
                               rect_overlap(cells, (struct rect){x, y, columns, rows}), out);
    return status;
}

enum status patches_update(struct patches *shown, const struct stage *stage,
                           struct patch_limit limit, const struct picture *picture,
                           const struct grid *grid, struct buffer *out)
{
    struct patches next = {0};
    enum status status = compose(stage, picture, grid, &next);
    const struct damage damage =
        status == STATUS_OK ? find_damage(stage, shown, &next) : (struct damage){0};
    for (int at = 0; status == STATUS_OK && at < damage.count; at++) {
        /* Some terminals keep text beneath an image, or even above it. */
        if (shown->glyphs.cells)
            write_glyphs(stage, &shown->glyphs, damage.rects[at], true, out);
        status = send_patch(stage, limit, &next.pixels, damage.rects[at], out);
        write_glyphs(stage, &next.glyphs, damage.rects[at], false, out);
    }
    patches_free(shown);
    *shown = next;
    return out->failed ? STATUS_NO_MEMORY : status;
}

void patches_free(struct patches *shown)
{
    image_free(&shown->pixels);
    grid_free(&shown->glyphs);
}
