#include "term/presenter.h"

#include "term/common/tty.h"

#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

/* Curses must find the cursor and the colours as it left them. */
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

enum { XTERM_IMAGES = 16, SCROLLED_ROWS = 2 };

/* Has no cells if no picture can be shown. */
static struct inset inset_of(const struct frame *frame, const struct traits *traits)
{
    const struct picture *picture = frame->picture;
    if (!picture || picture->base.width == 0 || picture->base.height == 0 ||
        traits->graphics == GRAPHICS_NONE)
        return (struct inset){0};
    /* A sixel image that touches the last row scrolls the screen. */
    const int rows = traits->rows - (traits->graphics == GRAPHICS_SIXEL ? 1 : 0);
    const struct rect room = {0, 0, min_int(traits->columns, frame->grid->width),
                              min_int(rows, frame->grid->height)};
    const struct rect area = rect_overlap(frame->area, room);
    if (area.width == 0 || area.height == 0)
        return (struct inset){0};
    return (struct inset){area, traits->cell_width, traits->cell_height};
}

static enum method method_of(const struct frame *frame, enum graphics protocol)
{
    if (protocol == GRAPHICS_SIXEL)
        return METHOD_SIXEL;
    return frame->through_tmux ? METHOD_PLACEHOLDERS : METHOD_KITTY;
}

static void set_inset(struct presenter *presenter, struct inset inset, enum method method)
{
    const struct inset old = presenter->inset;
    if (method != presenter->method || !rect_equal(inset.area, old.area) ||
        inset.cell_width != old.cell_width || inset.cell_height != old.cell_height)
        presenter_forget(presenter);
    presenter->inset = inset;
    presenter->method = method;
    tty_set_rescue_images(method == METHOD_KITTY ? KITTY_DELETE_ALL : NULL);
}

/* When xterm runs out of images it drops the highest on the screen, which is the base, and no
 * clearing frees any. But it moves them all up whenever any rows scroll, even just the last two,
 * while the window keeps its pixels. That makes the old images the first to go. */
static void retire_images(struct presenter *presenter, int rows)
{
    buffer_printf(&presenter->cells, SAVE_CURSOR "\033[%d;%dr", rows - SCROLLED_ROWS + 1, rows);
    for (int moved = 0; moved < rows; moved += SCROLLED_ROWS)
        buffer_printf(&presenter->cells, "\033[%dS", SCROLLED_ROWS);
    buffer_printf(&presenter->cells, "\033[r" RESTORE_CURSOR);
    text_screen_forget_last_rows(presenter->screen, SCROLLED_ROWS);
}

static enum status encode_patches(struct presenter *presenter, const struct frame *frame, int rows)
{
    const bool is_first = presenter->patches.images == 0;
    if (frame->keeps_few_images && is_first)
        retire_images(presenter, rows);
    const enum status status =
        patches_update(&presenter->patches, &presenter->inset, frame->sixel_limit, frame->picture,
                       frame->grid, &presenter->picture);
    presenter->is_fragile |= frame->keeps_few_images && !is_first &&
                             presenter->picture.length > 0 &&
                             presenter->patches.images > XTERM_IMAGES;
    return status;
}

static enum status encode_picture(struct presenter *presenter, const struct frame *frame, int rows)
{
    switch (presenter->method) {
    case METHOD_KITTY:
        return kitty_update(&presenter->kitty, &presenter->inset, frame->picture, frame->grid,
                            &presenter->picture);
    case METHOD_PLACEHOLDERS:
        return placeholders_update(&presenter->placeholders, &presenter->inset, frame->picture,
                                   frame->grid, &presenter->picture);
    case METHOD_SIXEL:
        return encode_patches(presenter, frame, rows);
    default:
        return STATUS_OK;
    }
}

static void send_frame(const struct presenter *presenter, bool synchronized)
{
    if (synchronized)
        tty_print(FRAME_BEGIN);
    tty_write(&presenter->cells);
    if (presenter->picture.length > 0) {
        tty_print(SAVE_CURSOR);
        tty_write(&presenter->picture);
        tty_print(RESTORE_CURSOR);
    }
    if (synchronized)
        tty_print(FRAME_END);
}

struct frame_cost presenter_show(struct presenter *presenter, const struct frame *frame,
                                 const struct traits *traits)
{
    const struct inset inset = inset_of(frame, traits);
    set_inset(presenter, inset,
              inset.area.width > 0 ? method_of(frame, traits->graphics) : METHOD_NONE);
    buffer_clear(&presenter->cells);
    buffer_clear(&presenter->picture);
    /* Without memory for the picture, the text still shows. */
    if (encode_picture(presenter, frame, traits->rows) != STATUS_OK)
        presenter_forget(presenter);
    const struct opening opening = {inset.area, .keep_glyphs = presenter->method != METHOD_SIXEL};
    if (text_screen_draw(presenter->screen, frame->grid, opening, &presenter->cells) != STATUS_OK)
        presenter_forget(presenter);
    const size_t bytes = presenter->cells.length + presenter->picture.length;
    if (bytes > 0)
        send_frame(presenter, frame->synchronized);
    return (struct frame_cost){bytes, .has_picture = presenter->picture.length > 0};
}

void presenter_renew(struct presenter *presenter)
{
    patches_start_over(&presenter->patches);
    presenter->is_fragile = false;
}

void presenter_forget(struct presenter *presenter)
{
    if (presenter->method == METHOD_KITTY)
        tty_print(KITTY_DELETE_ALL);
    buffer_clear(&presenter->picture);
    placeholders_delete(&presenter->placeholders, &presenter->picture);
    tty_write(&presenter->picture);
    presenter->method = METHOD_NONE;
    presenter->is_fragile = false;
    kitty_free(&presenter->kitty);
    patches_free(&presenter->patches);
    buffer_free(&presenter->cells);
    buffer_free(&presenter->picture);
    text_screen_forget(presenter->screen);
}
