#include "support/emulator.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "support/test.h"

enum { ESCAPE = 033 };

/* libvterm knows too few combining marks, so those of placeholders are kept as these. */
enum { FIRST_KNOWN_MARK = 0x300 };

static int on_damage(VTermRect cells, void *context)
{
    struct emulator *emulator = context;
    const struct rect pixels = {cells.start_col * EMULATOR_CELL_WIDTH,
                                cells.start_row * EMULATOR_CELL_HEIGHT,
                                (cells.end_col - cells.start_col) * EMULATOR_CELL_WIDTH,
                                (cells.end_row - cells.start_row) * EMULATOR_CELL_HEIGHT};
    images_erase(&emulator->images, pixels);
    xterm_slots_erase(&emulator->slots, pixels);
    return 1;
}

/* This file answers the queries, so that they keep their order. */
static void ignore_output(const char *bytes, size_t length, void *context)
{
    (void)bytes;
    (void)length;
    (void)context;
}

static void set_size(struct emulator *emulator, int columns, int rows)
{
    emulator->columns = columns;
    emulator->rows = rows;
    emulator->modes.margins = false;
    if (emulator->model.sixel)
        images_resize(&emulator->images, columns * EMULATOR_CELL_WIDTH,
                      rows * EMULATOR_CELL_HEIGHT);
}

void emulator_start(struct emulator *emulator, struct model model, int columns, int rows)
{
    static const VTermScreenCallbacks callbacks = {.damage = on_damage};
    model.sixel_limit = model.sixel_limit ? model.sixel_limit : 1000;
    model.sixel_colours = model.sixel_colours ? model.sixel_colours : IMAGE_MAX_COLOURS;
    model.name = model.name ? model.name : "mock";
    *emulator = (struct emulator){model, .vterm = vterm_new(rows, columns)};
    set_size(emulator, columns, rows);
    vterm_set_utf8(emulator->vterm, 1);
    vterm_output_set_callback(emulator->vterm, ignore_output, NULL);
    VTermScreen *screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

void emulator_free(struct emulator *emulator)
{
    vterm_free(emulator->vterm);
    images_free(&emulator->images);
    virtual_images_free(&emulator->virtual_images);
    xterm_slots_free(&emulator->slots);
    buffer_free(&emulator->replies);
    buffer_free(&emulator->clipboard);
    buffer_free(&emulator->sequence);
    buffer_free(&emulator->text);
}

void emulator_resize(struct emulator *emulator, int columns, int rows)
{
    vterm_set_size(emulator->vterm, rows, columns);
    set_size(emulator, columns, rows);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static VTermPos cursor_of(const struct emulator *emulator)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &cursor);
    return cursor;
}

static void answer(struct emulator *emulator, const char *query)
{
    const struct model *model = &emulator->model;
    struct buffer *out = &emulator->replies;
    if (strcmp(query, "[c") == 0)
        buffer_printf(out, "\033[?62;%s22c", model->sixel ? "4;" : "");
    else if (strcmp(query, "[>0q") == 0 || strcmp(query, "[>q") == 0)
        buffer_printf(out, "\033P>|%s\033\\", model->name);
    else if (strcmp(query, "[6n") == 0)
        buffer_printf(out, "\033[%d;%dR", cursor_of(emulator).row + 1, cursor_of(emulator).col + 1);
    else if (strcmp(query, "[?2026$p") == 0)
        buffer_printf(out, "\033[?2026;2$y");
    else if (starts_with(query, "]11;?"))
        buffer_printf(out, "\033]11;rgb:%s\a", model->light ? "fdfd/f6f6/e3e3" : "0000/2b2b/3636");
    else if (strcmp(query, "[16t") == 0 && model->tells_cell_size)
        buffer_printf(out, "\033[6;%d;%dt", EMULATOR_CELL_HEIGHT, EMULATOR_CELL_WIDTH);
    else if (strcmp(query, "[?1;1;0S") == 0 && model->sixel)
        buffer_printf(out, "\033[?1;0;%dS", model->sixel_colours);
    else if (strcmp(query, "[?2;1;0S") == 0 && model->sixel)
        buffer_printf(out, "\033[?2;0;%d;%dS", model->sixel_limit, model->sixel_limit);
    else if (starts_with(query, "_G") && strstr(query, "a=q") && model->kitty)
        buffer_printf(out, "\033_Gi=31;OK\033\\");
}

static void note_modes(struct emulator *emulator, const char *sequence)
{
    struct modes *modes = &emulator->modes;
    const struct {
        const char *on, *off;
        bool *flag;
    } switches[] = {
        {"[?1049h", "[?1049l", &modes->second_screen}, {"[?25l", "[?25h", &modes->hidden_cursor},
        {"[?2004h", "[?2004l", &modes->paste},         {"[?1000h", "[?1000l", &modes->clicks},
        {"[?1002h", "[?1002l", &modes->drags},         {"[?1003h", "[?1003l", &modes->hovers},
        {"[?1006h", "[?1006l", &modes->sgr_mouse},     {"[?2026h", "[?2026l", &modes->mid_frame},
    };
    const bool was_mid_frame = modes->mid_frame;
    for (size_t at = 0; at < COUNT_OF(switches); at++) {
        if (strcmp(sequence, switches[at].on) == 0)
            *switches[at].flag = true;
        if (strcmp(sequence, switches[at].off) == 0)
            *switches[at].flag = false;
    }
    emulator->frames += was_mid_frame && !modes->mid_frame;
}

static void note_margins(struct emulator *emulator, const char *parameters)
{
    char *rest;
    const long top = strtol(parameters, &rest, 10);
    const long bottom = *rest == ';' ? strtol(rest + 1, NULL, 10) : emulator->rows;
    emulator->modes.margins = top > 1 || bottom < emulator->rows;
}

static void obey_sixel(struct emulator *emulator, int x, int y)
{
    const struct model *model = &emulator->model;
    struct images *images = &emulator->images;
    require(model->sixel, "sixel was sent to a terminal without it");
    const struct rect image = images_sixel(images, &emulator->sequence, model->sixel_colours, x, y);
    require(max_int(image.width, image.height) <= model->sixel_limit,
            "an image of %dx%d is too large", image.width, image.height);
    require(emulator->lenient || y + image.height <= (emulator->rows - 1) * EMULATOR_CELL_HEIGHT,
            "an image on the last row scrolls the screen");
    if (model->sixel_replaces_cells) {
        images_erase(
            images,
            (struct rect){x, y, image.width + (int)floor_mod(-image.width, EMULATOR_CELL_WIDTH),
                          image.height + (int)floor_mod(-image.height, EMULATOR_CELL_HEIGHT)});
        images_sixel(images, &emulator->sequence, model->sixel_colours, x, y);
    }
    if (model->keeps_few_images)
        xterm_slots_add(&emulator->slots, &images->painted, image);
}

/* An APC or a DCS, neither of which libvterm can take. */
static void obey_image(struct emulator *emulator)
{
    const struct model *model = &emulator->model;
    struct buffer *sequence = &emulator->sequence;
    const VTermPos cursor = cursor_of(emulator);
    const int x = cursor.col * EMULATOR_CELL_WIDTH, y = cursor.row * EMULATOR_CELL_HEIGHT;
    if (sequence->bytes[1] == 'P') {
        obey_sixel(emulator, x, y);
        return;
    }
    emulator->kitty_commands++;
    sequence->bytes[sequence->length - strlen("\033\\")] = '\0';
    const char *command = sequence->bytes + strlen("\033_G");
    if (strstr(command, "a=q") ||
        (model->placeholders && virtual_images_obey(&emulator->virtual_images, command)))
        return;
    require(model->kitty, "an image was sent to a terminal without kitty graphics");
    dialect_obey(model->dialect, &emulator->images, command, x, y);
}

static void obey_sequence(struct emulator *emulator)
{
    const char *body = emulator->sequence.bytes + 1;
    const char final = emulator->sequence.bytes[emulator->sequence.length - 1];
    if (emulator->model.one_screen && starts_with(body, "[?1049"))
        return;
    if (final != 'm')
        answer(emulator, body);
    if (starts_with(body, "[?"))
        note_modes(emulator, body);
    if (body[0] == '[' && final == 'r')
        note_margins(emulator, body + 1);
    if (body[0] == '[' && body[1] != '?' && final == 'S')
        xterm_slots_scroll(&emulator->slots,
                           (int)strtol(body + 1, NULL, 10) * EMULATOR_CELL_HEIGHT);
    if (strcmp(body, "[2J") == 0)
        images_delete_kitty(&emulator->images);
    if (starts_with(body, "]52;c;")) {
        body += strlen("]52;c;");
        buffer_clear(&emulator->clipboard);
        buffer_append(&emulator->clipboard, body, strcspn(body, "\a\033"));
    } else if (body[0] == 'P' || body[0] == '_') {
        obey_image(emulator);
    } else if (body[0] == '[' && final == 'b') {
        /* libvterm 0.1 wraps a column early after it has repeated a character. */
        for (long count = strtol(body + 1, NULL, 10); count > 0; count--)
            vterm_input_write(emulator->vterm, &emulator->last_byte, 1);
    } else {
        vterm_input_write(emulator->vterm, emulator->sequence.bytes, emulator->sequence.length);
    }
}

static bool is_whole(const struct buffer *sequence)
{
    if (sequence->length < 2)
        return false;
    const char kind = sequence->bytes[1], last = sequence->bytes[sequence->length - 1];
    if (kind == '[')
        return sequence->length > 2 && last >= '@';
    if (kind == 'P' || kind == '_' || kind == ']')
        return last == '\a' || (last == '\\' && sequence->bytes[sequence->length - 2] == ESCAPE);
    return last >= '0';
}

/* A byte of a character beyond ASCII. */
static void write_part(struct emulator *emulator, char byte)
{
    emulator->character[emulator->character_length++] = byte;
    uint32_t character;
    utf8_decode(emulator->character, emulator->character_length, &character);
    if (character == UTF8_INVALID) {
        require(emulator->character_length < UTF8_MAX_BYTES, "the text is not UTF-8");
        return;
    }
    emulator->character_length = 0;
    const int number = placeholder_mark_number(character);
    char bytes[UTF8_MAX_BYTES];
    vterm_input_write(
        emulator->vterm, bytes,
        utf8_encode(number < 0 ? character : FIRST_KNOWN_MARK + (uint32_t)number, bytes));
    if (emulator->model.wide_glyphs)
        vterm_input_write(emulator->vterm, " ", 1);
}

static void write_text(struct emulator *emulator, const char *bytes, const char *end)
{
    emulator->last_byte = end[-1];
    if (!emulator->model.placeholders && !emulator->model.wide_glyphs) {
        vterm_input_write(emulator->vterm, bytes, (size_t)(end - bytes));
        return;
    }
    for (; bytes < end; bytes++) {
        if ((unsigned char)*bytes < 0x80)
            vterm_input_write(emulator->vterm, bytes, 1);
        else
            write_part(emulator, *bytes);
    }
}

void emulator_write(struct emulator *emulator, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        if (emulator->sequence.length == 0 && *bytes != ESCAPE) {
            const char *escape = memchr(bytes, ESCAPE, (size_t)(end - bytes));
            write_text(emulator, bytes, escape ? escape : end);
            bytes = escape ? escape : end;
            continue;
        }
        buffer_append(&emulator->sequence, bytes++, 1);
        if (is_whole(&emulator->sequence)) {
            obey_sequence(emulator);
            buffer_clear(&emulator->sequence);
        }
    }
}

static int16_t colour_number(VTermColor colour)
{
    if (colour.type & VTERM_COLOR_DEFAULT_MASK)
        return COLOUR_DEFAULT;
    require(VTERM_COLOR_IS_INDEXED(&colour), "a colour was given as RGB");
    return colour.indexed.idx;
}

struct cell emulator_cell(const struct emulator *emulator, int x, int y)
{
    VTermScreenCell cell;
    require(vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){y, x}, &cell),
            "cell %d, %d is off the screen", x, y);
    const uint32_t glyph = cell.chars[0] == UINT32_MAX ? GLYPH_COVERED
                           : cell.chars[0] == 0        ? ' '
                                                       : cell.chars[0];
    return (struct cell){
        glyph,
        {colour_number(cell.fg), colour_number(cell.bg), cell.attrs.bold, cell.attrs.reverse}};
}

bool cells_look_alike(struct cell a, struct cell b)
{
    if (a.glyph == ' ' && b.glyph == ' ' && !a.style.reverse && !b.style.reverse)
        return a.style.background == b.style.background;
    return cell_equal(a, b);
}

/* A placeholder without marks continues the one to its left, if that has its colour. */
static bool placeholder_pixel(const struct emulator *emulator, int x, int y, struct rgb *colour)
{
    const int column = x / EMULATOR_CELL_WIDTH, row = y / EMULATOR_CELL_HEIGHT;
    const int ink = emulator_cell(emulator, column, row).style.foreground;
    VTermScreenCell cell = {0};
    int from = column + 1;
    while (!cell.chars[1]) {
        cell = (VTermScreenCell){0};
        if (--from < 0 ||
            !vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){row, from},
                                   &cell) ||
            cell.chars[0] != PLACEHOLDER || colour_number(cell.fg) != ink)
            return false;
    }
    const struct virtual_image *image = virtual_images_find(
        &emulator->virtual_images, (cell.chars[3] - FIRST_KNOWN_MARK) << 24 | (uint32_t)ink);
    if (!image || !cell.chars[2])
        return false;
    const struct rect extent = image->bitmap.extent;
    require(extent.width == image->columns * EMULATOR_CELL_WIDTH &&
                extent.height == image->rows * EMULATOR_CELL_HEIGHT,
            "an image would be scaled");
    x += ((int)cell.chars[2] - FIRST_KNOWN_MARK - from) * EMULATOR_CELL_WIDTH;
    y += ((int)cell.chars[1] - FIRST_KNOWN_MARK - row) * EMULATOR_CELL_HEIGHT;
    if (!rect_contains(extent, x, y))
        return false;
    const struct rgba pixel = image->bitmap.pixels[y * extent.width + x];
    *colour = (struct rgb){pixel.red, pixel.green, pixel.blue};
    return true;
}

bool emulator_pixel(const struct emulator *emulator, int x, int y, struct rgb *colour)
{
    return images_pixel(&emulator->images, x, y, colour) ||
           (emulator->model.placeholders && placeholder_pixel(emulator, x, y, colour));
}

const char *emulator_text(struct emulator *emulator)
{
    buffer_clear(&emulator->text);
    for (int y = 0; y < emulator->rows; y++) {
        for (int x = 0; x < emulator->columns; x++) {
            const uint32_t glyph = emulator_cell(emulator, x, y).glyph;
            char bytes[UTF8_MAX_BYTES];
            if (glyph != GLYPH_COVERED)
                buffer_append(&emulator->text, bytes, utf8_encode(glyph, bytes));
        }
        buffer_append(&emulator->text, "\n", 1);
    }
    return buffer_text(&emulator->text);
}
