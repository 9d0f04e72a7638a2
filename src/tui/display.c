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

static void draw_sheet(struct display *display, struct explorer *explorer, struct canvas screen)
{
    const struct rect area = explorer_sheet_area(explorer);
    if (area.height <= 0)
        return;
    const struct canvas window = canvas_within(screen, area);
    const struct scene scene = explorer_scene(explorer);
    const struct layer *layer = stage_layer(&explorer->stage, scene);
    if (!layer) {
        canvas_center(window, area.height / 2, "{x:out of memory for this sheet}");
        return;
    }

    const struct screen *base = explorer->screens[explorer_base(explorer)];
    const struct highlights highlights =
        base->highlights ? base->highlights(explorer) : pointer_highlights(explorer);
    const struct traits *traits = &explorer->traits;
    if (explorer_shows_pixels(explorer)) {
        const struct pixel_format format = {traits->cell_width, traits->cell_height,
                                            traits->picture_colours,
                                            .coarse = traits->graphics == GRAPHICS_SIXEL};
        display->picture = stage_picture(&explorer->stage, scene, format, &highlights);
        display->picture_area = area;
    }
    if (display->picture) {
        pane_fill(screen.pane, area, GLYPH_PICTURE_PLACEHOLDER,
                  theme_style(screen.theme, ROLE_TEXT));
        layer_draw_labels(layer, window.pane);
    } else {
        layer_draw(layer, &highlights, window.pane);
    }
}

static void light_hovered_button(const struct explorer *explorer, struct canvas screen)
{
    const struct button *button = buttons_find(screen.buttons, explorer->grip.x, explorer->grip.y);
    for (int x = 0; button && x < button->area.width; x++) {
        struct style *style = &pane_cell(screen.pane, button->area.x + x, button->area.y)->style;
        if (screen.theme->depth == COLOURS_256)
            style->background = theme_colour(screen.theme, ROLE_FRAME);
        else
            style->reverse = true;
    }
}

static void draw_screens(struct explorer *explorer, struct canvas screen,
                         const struct layout *layout)
{
    const size_t base = explorer_base(explorer);
    for (size_t at = base; at < explorer->depth; at++) {
        /* Only the top screen's buttons can be clicked. */
        *screen.buttons = (struct buttons){0};
        explorer->screens[at]->draw(explorer, screen, layout);
        if (at == base)
            overlay_progress(explorer, screen, layout);
    }
    light_hovered_button(explorer, screen);
    overlay_notice(&explorer->notice, screen, layout);
}

enum status display_compose(struct display *display, struct explorer *explorer)
{
    const struct theme theme = explorer_theme(explorer);
    const struct layout layout = explorer_layout(explorer);
    const enum status status = grid_reset(&display->grid, layout.screen.width, layout.screen.height,
                                          theme_style(&theme, ROLE_TEXT));
    if (status != STATUS_OK)
        return status;

    const struct canvas screen = {pane_of(&display->grid), &theme, &explorer->buttons};
    display->picture = NULL;
    if (layout.kind == LAYOUT_TINY) {
        overlay_too_small(screen);
    } else {
        draw_sheet(display, explorer, screen);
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
