#include "term/presenter.h"

#include "term/common/tty.h"

#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

/* Curses must find the cursor and the colours as it left them. */
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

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

static void set_inset(struct presenter *presenter, struct inset inset, enum graphics protocol)
{
    const struct inset old = presenter->inset;
    if (protocol != presenter->protocol || !rect_equal(inset.area, old.area) ||
        inset.cell_width != old.cell_width || inset.cell_height != old.cell_height)
        presenter_forget(presenter);
    presenter->inset = inset;
    presenter->protocol = protocol;
    tty_set_rescue_images(protocol == GRAPHICS_KITTY ? KITTY_DELETE_ALL : NULL);
}

static enum status encode_picture(struct presenter *presenter, const struct frame *frame)
{
    if (presenter->protocol == GRAPHICS_KITTY)
        return kitty_update(&presenter->kitty, &presenter->inset, frame->picture, frame->grid,
                            &presenter->picture);
    if (presenter->protocol == GRAPHICS_SIXEL)
        return patches_update(&presenter->patches, &presenter->inset, frame->sixel_limit,
                              frame->picture, frame->grid, &presenter->picture);
    return STATUS_OK;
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
    set_inset(presenter, inset, inset.area.width > 0 ? traits->graphics : GRAPHICS_NONE);
    buffer_clear(&presenter->cells);
    buffer_clear(&presenter->picture);
    /* Without memory for the picture, the text still shows. */
    if (encode_picture(presenter, frame) != STATUS_OK)
        presenter_forget(presenter);
    const struct opening opening = {inset.area,
                                    .keep_glyphs = presenter->protocol != GRAPHICS_SIXEL};
    if (text_screen_draw(presenter->screen, frame->grid, opening, &presenter->cells) != STATUS_OK)
        presenter_forget(presenter);
    const size_t bytes = presenter->cells.length + presenter->picture.length;
    if (bytes > 0)
        send_frame(presenter, frame->synchronized);
    return (struct frame_cost){bytes, .has_picture = presenter->picture.length > 0};
}

void presenter_forget(struct presenter *presenter)
{
    if (presenter->protocol == GRAPHICS_KITTY)
        tty_print(KITTY_DELETE_ALL);
    presenter->protocol = GRAPHICS_NONE;
    kitty_free(&presenter->kitty);
    patches_free(&presenter->patches);
    buffer_free(&presenter->cells);
    buffer_free(&presenter->picture);
    text_screen_forget(presenter->screen);
}
