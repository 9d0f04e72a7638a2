/* Each way of sending a picture, held to what an emulator decodes from their bytes. */
#include <string.h>

#include "base/random.h"
#include "support/emulator.h"
#include "support/test.h"
#include "term/common/base64.h"
#include "term/common/sgr.h"
#include "term/pixels/kitty.h"
#include "term/pixels/placeholders.h"
#include "term/pixels/sixel_picture.h"

enum { COLUMNS = 30, ROWS = 12, SIXEL_LIMIT = 100 };

static const struct inset inset = {{2, 1, 25, 9}, EMULATOR_CELL_WIDTH, EMULATOR_CELL_HEIGHT};

static const struct model models[] = {
    {.sixel = true, .sixel_limit = SIXEL_LIMIT},
    {.sixel = true, .sixel_limit = SIXEL_LIMIT, .sixel_replaces_cells = true},
    {.kitty = true},
    {.kitty = true, .dialect = DIALECT_WEZTERM},
    {.kitty = true, .dialect = DIALECT_ITERM2},
    {.placeholders = true},
};

struct show {
    enum graphics protocol;
    struct random random;
    struct picture picture;
    struct grid grid;
    struct kitty kitty;
    struct placeholders placeholders;
    struct patches patches;
    struct emulator emulator;
};

/* In runs, since libsixel takes very long over noise. */
static void scribble(struct image *image, int colours, struct random *random)
{
    uint8_t colour = 0;
    for (int at = 0; at < image->width * image->height; at++) {
        if (random_below(random, 6) == 0)
            colour = (uint8_t)random_below(random, colours);
        image->pixels[at] = colour;
    }
}

/* It sticks out of the inset on the right. */
static void renew_base(struct show *show, int colours)
{
    struct image *base = &show->picture.base;
    require_ok(image_reset(base, inset.area.width * inset.cell_width + 5,
                           inset.area.height * inset.cell_height));
    base->colours = colours;
    for (int at = 0; at < colours; at++)
        base->palette[at] = (struct rgb){(uint8_t)at, (uint8_t)random_below(&show->random, 256),
                                         (uint8_t)random_below(&show->random, 256)};
    scribble(base, colours, &show->random);
    show->picture.edition++;
    show->picture.sprite_count = 0;
}

static void change_sprites(struct show *show)
{
    struct picture *picture = &show->picture;
    struct random *random = &show->random;
    const size_t kept = picture->sprite_count;
    picture->sprite_count = (size_t)random_below(random, PICTURE_MAX_SPRITES + 1);
    for (size_t at = 0; at < picture->sprite_count; at++) {
        struct sprite *sprite = &picture->sprites[at];
        if (at >= kept || random_below(random, 3) == 0) {
            require_ok(image_reset(&sprite->image, 1 + random_below(random, 20),
                                   1 + random_below(random, 20)));
            scribble(&sprite->image, min_int(3, picture->base.colours), random);
        }
        if (random_below(random, 2) == 0) {
            sprite->x = (int)random_between(random, -20, picture->base.width);
            sprite->y = (int)random_between(random, -20, picture->base.height);
        }
    }
}

static void change_labels(struct show *show)
{
    require_ok(grid_reset(&show->grid, COLUMNS, ROWS, plain_style));
    for (int label = 0; label < 8; label++)
        *grid_cell(&show->grid, inset.area.x + random_below(&show->random, inset.area.width),
                   inset.area.y + random_below(&show->random, inset.area.height)) = (struct cell){
            label % 2 ? 'k' : 0x2191,
            {(int16_t)(label * 5 - 1), (int16_t)(label * 3 - 1), label == 2, label == 3}};
}

/* As tmux does. */
static void unwrap(struct buffer *bytes)
{
    struct buffer plain = {0};
    for (const char *at = buffer_text(bytes); *at != '\0';) {
        require(strncmp(at, "\033_", 2) != 0, "tmux would swallow a command");
        if (strncmp(at, "\033Ptmux;", 7) != 0) {
            buffer_append(&plain, at++, 1);
            continue;
        }
        for (at += 7; strncmp(at, "\033\\", 2) != 0; at += *at == '\033' ? 2 : 1)
            buffer_append(&plain, at, 1);
        at += 2;
    }
    buffer_free(bytes);
    *bytes = plain;
}

/* Curses writes the glyphs first, and blanks where they were. */
static enum status update_placeholders(struct show *show, struct buffer *out)
{
    const struct grid *before = &show->placeholders.flat.glyphs;
    for (int y = 0; y < inset.area.height; y++) {
        for (int x = 0; x < inset.area.width; x++) {
            if (grid_cell(&show->grid, inset.area.x + x, inset.area.y + y)->glyph != ' ' ||
                (before->cells && grid_cell(before, x, y)->glyph != ' ')) {
                inset_move_cursor(&inset, x, y, out);
                buffer_printf(out, " ");
            }
        }
    }
    const enum status status =
        placeholders_update(&show->placeholders, &inset, &show->picture, &show->grid, out);
    unwrap(out);
    return status;
}

/* Returns the number of bytes sent. */
static size_t send_update(struct show *show)
{
    struct buffer out = {0};
    const struct patch_limit limit = {SIXEL_LIMIT, SIXEL_LIMIT,
                                      !show->emulator.model.sixel_replaces_cells};
    const enum status status =
        show->emulator.model.placeholders ? update_placeholders(show, &out)
        : show->protocol == GRAPHICS_KITTY
            ? kitty_update(&show->kitty, &inset, &show->picture, &show->grid, &out)
            : patches_update(&show->patches, &inset, limit, &show->picture, &show->grid, &out);
    require(status == (images_supported(show->protocol) ? STATUS_OK : STATUS_UNSUPPORTED),
            "status %d", status);
    const size_t length = status == STATUS_OK ? out.length : 0;
    emulator_write(&show->emulator, buffer_text(&out), length);
    buffer_free(&out);
    return length;
}

static struct rgb colour_at(const struct picture *picture, int x, int y)
{
    for (size_t at = picture->sprite_count; at-- > 0;) {
        const struct sprite *sprite = &picture->sprites[at];
        const struct rect whole = {sprite->x, sprite->y, sprite->image.width, sprite->image.height};
        if (rect_contains(whole, x, y) && image_row(&sprite->image, y - whole.y)[x - whole.x])
            return picture->base.palette[image_row(&sprite->image, y - whole.y)[x - whole.x]];
    }
    return picture->base.palette[image_row(&picture->base, y)[x]];
}

static void require_cell(const struct show *show, int column, int row)
{
    const struct cell wanted = *grid_cell(&show->grid, column, row);
    const struct cell cell = emulator_cell(&show->emulator, column, row);
    /* With kitty, the glyphs are left to curses. */
    require(show->protocol == GRAPHICS_KITTY ||
                (wanted.glyph == ' ' ? cell.glyph == ' ' : cell_equal(cell, wanted)),
            "cell %d, %d is wrong", column, row);
    const bool pictured = rect_contains(inset.area, column, row) && wanted.glyph == ' ';
    for (int y = row * inset.cell_height; y < (row + 1) * inset.cell_height; y++) {
        for (int x = column * inset.cell_width; x < (column + 1) * inset.cell_width; x++) {
            struct rgb colour;
            require(emulator_pixel(&show->emulator, x, y, &colour) == pictured,
                    "pixel %d, %d is %s", x, y, pictured ? "missing" : "astray");
            require(!pictured ||
                        images_colours_match(
                            colour, colour_at(&show->picture, x - inset.area.x * inset.cell_width,
                                              y - inset.area.y * inset.cell_height)),
                    "pixel %d, %d has the wrong colour", x, y);
        }
    }
}

static void begin(struct show *show, int turn)
{
    const struct model model = models[turn];
    *show =
        (struct show){model.sixel ? GRAPHICS_SIXEL : GRAPHICS_KITTY, .random = {(uint64_t)turn}};
    emulator_start(&show->emulator, model, COLUMNS, ROWS);
    change_labels(show);
}

static void end(struct show *show)
{
    picture_free(&show->picture);
    grid_free(&show->grid);
    kitty_free(&show->kitty);
    patches_free(&show->patches);
    struct buffer out = {0};
    placeholders_delete(&show->placeholders, &out);
    unwrap(&out);
    emulator_write(&show->emulator, buffer_text(&out), out.length);
    buffer_free(&out);
    ck_assert_int_eq(show->emulator.virtual_images.count, 0);
    emulator_free(&show->emulator);
}

TEST_EACH(every_update_leaves_the_screen_as_a_full_redraw_would, COUNT_OF(models))
{
    static const int palette_sizes[] = {256, 1, 2, 16, 40};
    struct show show;
    begin(&show, turn);
    for (size_t step = 0; step < 4 * COUNT_OF(palette_sizes); step++) {
        if (step % 4 == 0)
            renew_base(&show, palette_sizes[step / 4]);
        change_sprites(&show);
        if (step % 3 == 0)
            change_labels(&show);
        if (send_update(&show) == 0 && !images_supported(show.protocol))
            break;
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++)
                require_cell(&show, column, row);
    }
    end(&show);
}

TEST_EACH(only_what_changed_is_sent, COUNT_OF(models))
{
    struct show show;
    begin(&show, turn);
    renew_base(&show, 16);
    struct sprite *pointer = &show.picture.sprites[show.picture.sprite_count++];
    require_ok(image_reset(&pointer->image, 7, 7));
    scribble(&pointer->image, 2, &show.random);
    require_ok(grid_reset(&show.grid, COLUMNS, ROWS, plain_style));
    const size_t whole = send_update(&show);
    if (images_supported(show.protocol)) {
        ck_assert_uint_eq(send_update(&show), 0);
        pointer->x = pointer->y = 64;
        const size_t move = send_update(&show);
        ck_assert_uint_gt(move, 0);
        ck_assert_uint_lt(move, models[turn].kitty ? 100 : whole / 20);
    }
    end(&show);
}

/* From RFC 4648, section 10, and one with the high bits set. */
TEST(base64_gives_the_published_values)
{
    static const char *const pairs[][2] = {
        {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xfb\xff", "+/8="}};
    for (size_t at = 0; at < COUNT_OF(pairs); at++) {
        struct buffer out = {0};
        base64_append(&out, pairs[at][0], strlen(pairs[at][0]));
        ck_assert_str_eq(buffer_text(&out), pairs[at][1]);
        buffer_free(&out);
    }
}
