#include "view/cells/cell_lines.h"

#include "gfx/colour.h"
#include "view/model/sheet_lines.h"

/* From this lightness of what lies under it, a point of white would be lost. */
#define PALE_GROUND 70.0

struct pen {
    enum role role;
    double spacing; /* in columns, of which a row is two */
    struct rect spared;
};

static void draw_point(const struct dot_cells *dots, struct pen pen, int x, int y, struct pane pane)
{
    const struct theme *theme = &dots->scene.theme;
    const struct sample *shown = dot_cells_shown(dots, x, y);
    struct cell *cell = pane_cell(pane, x, y);
    if (!cell || !rect_contains(dots->body, x, y) || rect_contains(pen.spared, x, y))
        return;
    const bool is_mosaic = !dot_cells_are_apart(dots) && theme_has_half_blocks(theme);
    if (shown ? !is_mosaic || shown->mark.shape > MARK_DOT : cell->glyph != ' ')
        return;
    struct style style = theme_strong(theme, pen.role);
    style.background = cell->style.background;
    if (theme->depth == COLOURS_256 && !theme->light &&
        colour_lightness(colour_rgb(style.background)) >= PALE_GROUND)
        style.foreground = theme_colour(theme, ROLE_PAGE);
    *cell = (struct cell){is_mosaic ? U'•' : U'∙', style};
}

static void draw_points(const struct dot_cells *dots, struct pen pen, struct point from,
                        struct point to, struct pane pane)
{
    const int steps =
        max_int((int)lround(hypot(to.x - from.x, 2 * (to.y - from.y)) / pen.spacing), 1);
    const struct point step = {(to.x - from.x) / steps, (to.y - from.y) / steps};
    for (int at = 0; at <= steps; at++) {
        const struct point spot = point_along(from, step, at);
        draw_point(dots, pen, (int)floor(spot.x + SPOT_NUDGE), (int)floor(spot.y + SPOT_NUDGE),
                   pane);
    }
}

/* Among dots that are apart, the line tries every cell, as only the gaps will take a point. */
static struct pen pen_of(const struct dot_cells *dots, enum role role, bool is_sparse)
{
    return (struct pen){role, .spacing = (dot_cells_are_apart(dots) ? 1 : 2) * (is_sparse ? 2 : 1)};
}

void cell_lines_draw_sheet(struct dot_cells *dots)
{
    const struct scene *scene = &dots->scene;
    const struct projection projection = viewport_projection(&scene->viewport);
    struct sheet_line lines[SHEET_MAX_LINES];
    const size_t count = sheet_lines_find(scene->sheet, scene->mode, scene->annotate, &scene->focus,
                                          &projection, lines);
    for (const struct sheet_line *line = lines; line < lines + count; line++)
        draw_points(dots,
                    pen_of(dots, line->kind == LINE_GUIDE ? ROLE_GUIDE : ROLE_TEXT,
                           line->kind == LINE_BOUNDARY),
                    line->from, line->to, pane_of(&dots->grid));
}

void cell_lines_draw_path(const struct dot_cells *dots, struct dot from, struct dot to,
                          struct pane pane)
{
    const struct projection projection = viewport_projection(&dots->scene.viewport);
    struct point start = projection_locate(&projection, from),
                 end = projection_locate(&projection, to);
    struct pen pen = pen_of(dots, ROLE_ACCENT, false);
    pen.spared = dot_cells_find(dots, from);
    if (box_clip_line(projection.window, &start, &end))
        draw_points(dots, pen, start, end, pane);
}
