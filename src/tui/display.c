#include "tui/display.h"

#include "gfx/ascii.h"
#include "tui/screen/overlay.h"
#include "tui/sheet/pointer.h"

/* A terminal shows the picture through spaces, but the spaces inside a box must hide it. So the
 * picture's cells start as a placeholder, and the two are told apart at the end. */
enum { GLYPH_PICTURE_PLACEHOLDER = 0x7F, GLYPH_OPAQUE_SPACE = 0xA0 };

static void open_picture_cells(struct pane pane)
{
    for (int y = 0; y < pane.area.height; y++) {
        for (int x = 0; x < pane.area.width; x++) {
            uint32_t *glyph = &pane_cell(pane, x, y)->glyph;
            if (*glyph == ' ')
                *glyph = GLYPH_OPAQUE_SPACE;
            else if (*glyph == GLYPH_PICTURE_PLACEHOLDER)
                *glyph = ' ';
        }
    }
}

static void draw_sheet(struct display *display, struct viewer *viewer, struct canvas screen)
{
    const struct rect area = display->picture_area = context_sheet_area(viewer->context);
    if (area.height <= 0)
        return;
    const struct canvas window = canvas_within(screen, area);
    const struct cell_picture *layer = viewer_layer(viewer);
    if (!layer) {
        canvas_center(window, area.height / 2, "{x:out of memory for this sheet}");
        return;
    }
    const struct screen *base = context_base(viewer->context);
    struct highlights highlights = pointer_highlights(viewer);
    if (base->kind->highlight)
        base->kind->highlight(base, &highlights);

    display->picture = viewer_picture(viewer, &highlights);
    if (display->picture) {
        pane_fill(screen.pane, area, GLYPH_PICTURE_PLACEHOLDER,
                  theme_style(screen.theme, ROLE_TEXT));
        cell_picture_draw_labels(layer, window.pane);
    } else {
        cell_picture_draw(layer, &highlights, window.pane);
    }
}

static void light_hovered_button(struct grip grip, struct canvas screen)
{
    const struct button *button = buttons_find(screen.buttons, grip.x, grip.y);
    for (int x = 0; button && x < button->area.width; x++) {
        struct style *style = &pane_cell(screen.pane, button->area.x + x, button->area.y)->style;
        if (screen.theme->depth == COLOURS_256)
            style->background = theme_colour(screen.theme, ROLE_FRAME);
        else
            style->reverse = true;
    }
}

static void draw_progress(const struct explorer *explorer, struct canvas screen,
                          const struct layout *layout)
{
    const struct travel *travel = &explorer->viewer.travel;
    const struct saver *saver = &explorer->saver;
    const double now = explorer->context.now;
    if (saver->is_saving && now >= saver->start_time + PROGRESS_DELAY_SECONDS) {
        overlay_progress(saver->quits_after ? "saving, then quitting" : "saving",
                         saver_progress(saver), screen, layout);
    } else if (travel_is_under_way(travel) && now >= travel->trip.progress_from) {
        overlay_progress(travel_wait_title(travel).text, travel_progress(travel), screen, layout);
    }
}

static void draw_screens(const struct explorer *explorer, struct canvas screen,
                         const struct layout *layout)
{
    const struct context *context = &explorer->context;
    const struct screen *base = context_base(context);
    size_t at = 0;
    while (context->screens[at] != base)
        at++;
    for (; at < context->depth; at++) {
        /* Only the top screen's buttons can be clicked. */
        *screen.buttons = (struct buttons){.count = 0};
        context->screens[at]->kind->draw(context->screens[at], screen, layout);
        if (context->screens[at] == base)
            draw_progress(explorer, screen, layout);
    }
    light_hovered_button(context->grip, screen);
    overlay_notice(&context->notice, screen, layout);
}

struct buttons display_buttons(struct explorer *explorer)
{
    const struct theme theme = viewer_theme(&explorer->viewer);
    const struct layout layout = context_layout(&explorer->context);
    struct buttons buttons = {.count = 0};
    struct grid grid = {0};
    if (grid_reset(&grid, layout.screen.width, layout.screen.height, (struct style){0}) ==
        STATUS_OK)
        draw_screens(explorer, (struct canvas){pane_of(&grid), &theme, &buttons}, &layout);
    grid_free(&grid);
    return buttons;
}

enum status display_compose(struct display *display, struct explorer *explorer)
{
    const struct theme theme = viewer_theme(&explorer->viewer);
    const struct layout layout = context_layout(&explorer->context);
    const enum status status = grid_reset(&display->grid, layout.screen.width, layout.screen.height,
                                          theme_style(&theme, ROLE_TEXT));
    if (status != STATUS_OK)
        return status;

    struct buttons buttons = {.count = 0};
    const struct canvas screen = {pane_of(&display->grid), &theme, &buttons};
    display->picture = NULL;
    if (layout.kind == LAYOUT_TINY) {
        overlay_too_small(screen);
    } else {
        draw_sheet(display, &explorer->viewer, screen);
        draw_screens(explorer, screen, &layout);
    }
    if (theme.ascii)
        grid_fold_to_ascii(&display->grid);
    if (display->picture)
        open_picture_cells(pane_within(screen.pane, display->picture_area));
    return STATUS_OK;
}

void display_free(struct display *display)
{
    grid_free(&display->grid);
}
