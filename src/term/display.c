#include "term/display.h"

#include "term/tty.h"

#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

/* Curses must find the cursor and the colours as it left them. */
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

/* Has no cells if no picture can be shown. */
static struct stage stage_of(const struct frame *frame, const struct traits *traits)
{
    const struct picture *picture = frame->picture;
    if (!picture || picture->base.width == 0 || picture->base.height == 0 ||
        traits->graphics == GRAPHICS_NONE)
        return (struct stage){0};
    /* A sixel image that touches the last row scrolls the screen. */
    const int rows = traits->rows - (traits->graphics == GRAPHICS_SIXEL ? 1 : 0);
    const struct rect room = {0, 0, min_int(traits->columns, frame->grid->width),
                              min_int(rows, frame->grid->height)};
    const struct rect area = rect_overlap(frame->area, room);
    if (area.width == 0 || area.height == 0)
        return (struct stage){0};
    return (struct stage){area, traits->cell_width, traits->cell_height};
}

static void set_stage(struct display *display, struct stage stage, enum graphics protocol)
{
    const struct stage old = display->stage;
    if (protocol != display->protocol || !rect_equal(stage.area, old.area) ||
        stage.cell_width != old.cell_width || stage.cell_height != old.cell_height)
        display_forget(display);
    display->stage = stage;
    display->protocol = protocol;
    tty_set_rescue_images(protocol == GRAPHICS_KITTY ? KITTY_DELETE_ALL : NULL);
}

static enum status encode_picture(struct display *display, const struct frame *frame)
{
    if (display->protocol == GRAPHICS_KITTY)
        return kitty_update(&display->kitty, &display->stage, frame->picture, frame->grid,
                            &display->picture);
    if (display->protocol == GRAPHICS_SIXEL)
        return patches_update(&display->patches, &display->stage, frame->sixel_limit,
                              frame->picture, frame->grid, &display->picture);
    return STATUS_OK;
}

static void send_frame(const struct display *display, bool synchronized)
{
    if (synchronized)
        tty_print(FRAME_BEGIN);
    tty_write(&display->cells);
    if (display->picture.length > 0) {
        tty_print(SAVE_CURSOR);
        tty_write(&display->picture);
        tty_print(RESTORE_CURSOR);
    }
    if (synchronized)
        tty_print(FRAME_END);
}

struct frame_cost display_show(struct display *display, const struct frame *frame,
                               const struct traits *traits)
{
    const struct stage stage = stage_of(frame, traits);
    set_stage(display, stage, stage.area.width > 0 ? traits->graphics : GRAPHICS_NONE);
    buffer_clear(&display->cells);
    buffer_clear(&display->picture);
    /* Without memory for the picture, the text still shows. */
    if (encode_picture(display, frame) != STATUS_OK)
        display_forget(display);
    const struct opening opening = {stage.area, .keep_glyphs = display->protocol != GRAPHICS_SIXEL};
    if (screen_draw(display->screen, frame->grid, opening, &display->cells) != STATUS_OK)
        display_forget(display);
    const size_t bytes = display->cells.length + display->picture.length;
    if (bytes > 0)
        send_frame(display, frame->synchronized);
    return (struct frame_cost){bytes, .has_picture = display->picture.length > 0};
}

void display_forget(struct display *display)
{
    if (display->protocol == GRAPHICS_KITTY)
        tty_print(KITTY_DELETE_ALL);
    display->protocol = GRAPHICS_NONE;
    kitty_free(&display->kitty);
    patches_free(&display->patches);
    buffer_free(&display->cells);
    buffer_free(&display->picture);
    screen_forget(display->screen);
}
