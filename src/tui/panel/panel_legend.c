#include "tui/panel/panel_legend.h"

#include "tui/sheet/pointer.h"
#include "view/cells/legend.h"

void panel_draw_legend(struct viewer *viewer, struct canvas canvas)
{
    const struct scene scene = viewer_scene(viewer);
    if (!scene.sheet)
        return;
    if (viewer_shows_pixels(viewer))
        legend_draw_for_pixels(&scene, canvas.pane);
    else
        legend_draw(&scene, canvas.pane);
}

/* What is drawn over the dots. With one line, the rarer marks have it while they are there. */
static void draw_marks(const struct viewer *viewer, bool has_circle, struct canvas canvas)
{
    const bool in_pixels = viewer_shows_pixels(viewer);
    struct phrase usual = {0}, periodic = {0};
    const char *pointer = "{v:[ ]}", *target = in_pixels ? "{a:○}" : "{a:( )}";
    phrase_add(&usual, "%s pointer   %s where its winning move lands", pointer, target);
    phrase_add(&usual, "%s pointer   %s its winning move", pointer, target);
    phrase_add(&usual, "%s here  %s winning move", pointer, target);
    const char *box = in_pixels ? "{v: ○ }" : "{v:╭─╮}";
    phrase_add(&periodic, "%s periodic P dot   {v:◌} where it hops to", box);
    phrase_add(&periodic, "%s periodic P   {v:◌} where it hops to", box);
    phrase_add(&periodic, "%s periodic P  {v:◌} its hops", box);
    if (!has_circle || canvas.pane.area.height > 1)
        canvas_write_fitting(canvas, 0, 0, &usual);
    if (has_circle)
        canvas_write_fitting(canvas, 0, canvas.pane.area.height > 1, &periodic);
}

static int rows_written(struct pane pane)
{
    for (int y = pane.area.height; y > 0; y--)
        for (int x = 0; x < pane.area.width; x++)
            if (pane_cell(pane, x, y - 1)->glyph != ' ')
                return y;
    return 0;
}

void panel_draw_legend_and_marks(struct viewer *viewer, struct canvas canvas)
{
    const int width = canvas.pane.area.width, rows = canvas.pane.area.height;
    if (rows == 0)
        return;
    const bool has_circle = pointer_highlights(viewer).has_circle;
    const int own_rows = max_int(LEGEND_ROWS, rows - MARKS_ROWS * (1 + has_circle));
    const struct canvas own = canvas_within(canvas, (struct rect){0, 0, width, own_rows});
    panel_draw_legend(viewer, own);
    const int y = rows_written(own.pane);
    draw_marks(viewer, has_circle, canvas_within(canvas, (struct rect){0, y, width, rows - y}));
}
