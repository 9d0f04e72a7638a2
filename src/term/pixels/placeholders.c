#include "term/pixels/placeholders.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "term/common/sgr.h"
#include "term/pixels/kitty_command.h"

enum { PLACEHOLDER = 0x10EEEE };

/* The combining marks that stand for 0, 1, 2 and so on: the start of the protocol's list. */
static const uint16_t marks[] = {
    0x305, 0x30D, 0x30E, 0x310, 0x312, 0x33D, 0x33E, 0x33F, 0x346, 0x34A, 0x34B, 0x34C,
    0x350, 0x351, 0x352, 0x357, 0x35B, 0x363, 0x364, 0x365, 0x366, 0x367, 0x368, 0x369,
    0x36A, 0x36B, 0x36C, 0x36D, 0x36E, 0x36F, 0x483, 0x484, 0x485, 0x486, 0x487, 0x592,
    0x593, 0x594, 0x595, 0x597, 0x598, 0x599, 0x59C, 0x59D, 0x59E, 0x59F, 0x5A0, 0x5A1,
    0x5A8, 0x5A9, 0x5AB, 0x5AC, 0x5AF, 0x5C4, 0x610, 0x611, 0x612, 0x613, 0x614, 0x615,
    0x616, 0x617, 0x657, 0x658, 0x659, 0x65A, 0x65B, 0x65D, 0x65E, 0x6D6, 0x6D7, 0x6D8,
    0x6D9, 0x6DA, 0x6DB, 0x6DC, 0x6DF, 0x6E0, 0x6E1, 0x6E2, 0x6E4, 0x6E7, 0x6E8, 0x6EB,
    0x6EC, 0x730, 0x732, 0x733, 0x735, 0x736, 0x73A, 0x73D, 0x73F, 0x740, 0x741, 0x743};

/* An image has no more cells a side than there are marks. tmux may respell the first colours. */
enum { MAX_SIDE = COUNT_OF(marks), FIRST_COLOUR = 16 };

/* A placeholder without marks continues its left neighbour, in less than half the bytes. One in so
 * many has them, so that little goes astray beside a popup of tmux. */
enum { MARKED_EVERY = 8 };

struct placeholder_update {
    struct placeholders *shown;
    const struct inset *inset;
    struct flat next;
    struct image colours;
    bool needed[PLACEHOLDER_COLOURS];
    struct buffer *out;
};

/* The top byte of our ids, which a third mark gives. */
static int id_prefix(const struct placeholders *shown)
{
    return 1 + shown->pane % (MAX_SIDE - 1);
}

static uint32_t id_of(const struct placeholders *shown, int colour)
{
    return (uint32_t)id_prefix(shown) << 24 | (uint32_t)colour;
}

static void use_image(struct placeholder_update *update, int colour)
{
    const struct rect cells = update->shown->images[colour].cells;
    update->needed[colour] = true;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (grid_cell(&update->next.glyphs, x, y)->glyph == ' ')
                image_row(&update->colours, y)[x] = (uint8_t)colour;
}

/* They are taken in turn, so that no old image shows if tmux should drop a new one. 0 if all are
 * in use. */
static int take_colour(struct placeholders *shown)
{
    for (int tried = FIRST_COLOUR; tried < PLACEHOLDER_COLOURS; tried++) {
        shown->last_colour = max_int(FIRST_COLOUR, (shown->last_colour + 1) % PLACEHOLDER_COLOURS);
        if (shown->images[shown->last_colour].use == IMAGE_UNUSED)
            return shown->last_colour;
    }
    return 0;
}

static enum status send_image(struct placeholder_update *update, const struct image *from,
                              struct placeholder_image image)
{
    const int colour = take_colour(update->shown);
    struct image piece = {0};
    if (colour == 0 ||
        inset_cut(from, from->palette, inset_pixels(update->inset, from, image.cells), ALL_OPAQUE,
                  &piece) != STATUS_OK)
        return STATUS_NO_MEMORY;
    char keys[64];
    snprintf(keys, sizeof keys, "a=T,U=1,i=%" PRIu32 ",c=%d,r=%d", id_of(update->shown, colour),
             image.cells.width, image.cells.height);
    const enum status status = kitty_transmit(KITTY_THROUGH_TMUX, keys, &piece, false, update->out);
    image_free(&piece);
    update->shown->images[colour] = image;
    use_image(update, colour);
    return status;
}

/* The colour of an image that the terminal has, and that is still right; or 0. */
static int find_image(const struct placeholder_update *update, struct placeholder_image wanted)
{
    const struct placeholders *shown = update->shown;
    if (!flat_has_base_of(&shown->flat, &update->next) ||
        (wanted.use == IMAGE_OF_PATCH &&
         flat_differs(&update->next, &shown->flat.pixels, update->inset, wanted.cells)))
        return 0;
    for (int colour = FIRST_COLOUR; colour < PLACEHOLDER_COLOURS; colour++)
        if (shown->images[colour].use == wanted.use &&
            rect_equal(shown->images[colour].cells, wanted.cells))
            return colour;
    return 0;
}

static enum status cover(struct placeholder_update *update, const struct image *from,
                         struct placeholder_image whole)
{
    const struct rect cells = whole.cells;
    enum status status = STATUS_OK;
    for (int y = cells.y; y < cells.y + cells.height; y += MAX_SIDE) {
        for (int x = cells.x; status == STATUS_OK && x < cells.x + cells.width; x += MAX_SIDE) {
            const struct placeholder_image tile = {
                whole.use, rect_overlap(cells, (struct rect){x, y, MAX_SIDE, MAX_SIDE})};
            const int colour = find_image(update, tile);
            if (colour)
                use_image(update, colour);
            else
                status = send_image(update, from, tile);
        }
    }
    return status;
}

static enum status cover_all(struct placeholder_update *update, const struct image *base)
{
    const struct rect all = {0, 0, update->colours.width, update->colours.height};
    struct damage sprites = {0};
    for (int y = 0; y < all.height; y++)
        for (int x = 0; x < all.width; x++)
            if (flat_differs(&update->next, base, update->inset, (struct rect){x, y, 1, 1}))
                damage_add(&sprites, x, y);
    enum status status = cover(update, base, (struct placeholder_image){IMAGE_OF_BASE, all});
    for (int at = 0; status == STATUS_OK && at < sprites.count; at++)
        status = cover(update, &update->next.pixels,
                       (struct placeholder_image){IMAGE_OF_PATCH, sprites.rects[at]});
    return status;
}

static void append_character(uint32_t character, struct buffer *out)
{
    char text[UTF8_MAX_BYTES];
    buffer_append(out, text, utf8_encode(character, text));
}

static void write_placeholder(const struct placeholder_update *update, int x, int y)
{
    const uint8_t *row = image_row(&update->colours, y);
    const struct rect cells = update->shown->images[row[x]].cells;
    append_character(PLACEHOLDER, update->out);
    if (x % MARKED_EVERY != 0 && row[x - 1] == row[x])
        return;
    append_character(marks[y - cells.y], update->out);
    append_character(marks[x - cells.x], update->out);
    append_character(marks[id_prefix(update->shown)], update->out);
}

/* A placeholder is also out of date if it has lost the neighbour that it continued. */
static void write_row(const struct placeholder_update *update, int y)
{
    const struct image *before = &update->shown->colours;
    const uint8_t *old = before->pixels ? image_row(before, y) : NULL;
    const uint8_t *new = image_row(&update->colours, y);
    int pen = 0; /* the colour just written, if the cursor stands behind it */
    for (int x = 0; x < update->colours.width; x++) {
        const bool is_orphan = old && x > 0 && old[x - 1] == old[x] && new[x - 1] != new[x];
        if (new[x] == 0 || (old && old[x] == new[x] && !is_orphan)) {
            pen = 0;
            continue;
        }
        if (pen == 0)
            inset_move_cursor(update->inset, x, y, update->out);
        if (pen != new[x])
            sgr_change(NULL, (struct style){new[x], .background = COLOUR_DEFAULT}, update->out);
        pen = new[x];
        write_placeholder(update, x, y);
    }
}

static void delete_unless(struct placeholders *shown, const bool needed[PLACEHOLDER_COLOURS],
                          struct buffer *out)
{
    for (int colour = FIRST_COLOUR; colour < PLACEHOLDER_COLOURS; colour++) {
        if (shown->images[colour].use != IMAGE_UNUSED && !needed[colour]) {
            kitty_delete(KITTY_THROUGH_TMUX, id_of(shown, colour), out);
            shown->images[colour].use = IMAGE_UNUSED;
        }
    }
    flat_free(&shown->flat);
    image_free(&shown->colours);
}

enum status placeholders_update(struct placeholders *shown, const struct inset *inset,
                                const struct picture *picture, const struct grid *grid,
                                struct buffer *out)
{
    struct placeholder_update update = {shown, inset, .out = out};
    enum status status = flat_compose(inset, picture, grid, &update.next);
    if (status == STATUS_OK)
        status = image_reset(&update.colours, inset->area.width, inset->area.height);
    const size_t start = out->length;
    if (status == STATUS_OK)
        status = cover_all(&update, &picture->base);
    shown->image_bytes = (out->length - start) / 8 * 7; /* less tmux's brackets */
    for (int y = 0; status == STATUS_OK && y < update.colours.height; y++)
        write_row(&update, y);
    delete_unless(shown, update.needed, out);
    shown->flat = update.next;
    shown->colours = update.colours;
    return out->failed ? STATUS_NO_MEMORY : status;
}

void placeholders_delete(struct placeholders *shown, struct buffer *out)
{
    delete_unless(shown, (bool[PLACEHOLDER_COLOURS]){false}, out);
}
