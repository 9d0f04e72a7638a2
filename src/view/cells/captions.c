#include "view/cells/captions.h"

#include <stdlib.h>

#include "view/model/annotations.h"

/* How far a caption may stray from where it would best be. */
enum { REACH_COLUMNS = 5, REACH_ROWS = 2 };

/* What speaks against a place, in units of a column of distance. */
enum { COST_ROW = 3, COST_MARKED = 1, COST_ASTRAY = 2, COST_PAGE = 3, COST_BARRED = 1000 };

struct caption {
    const char *text;
    struct style style;
    int x, y;       /* where it would best start */
    unsigned moves; /* those that win the region that it names; 0 for a corner */
};

static int cell_cost(const struct plate *plate, unsigned moves, int x, int y)
{
    if (!rect_contains(plate->body, x, y))
        return COST_BARRED;
    const struct sample *sample = plate_shown(plate, x, y);
    if (!sample)
        return grid_cell(&plate->grid, x, y)->glyph == ' ' ? COST_PAGE : COST_BARRED;
    if (plate->scene.viewport.scale >= SCALE_GLYPHS || sample->mark.shape > MARK_DOT)
        return COST_BARRED;
    struct facts facts;
    sheet_facts(plate->scene.sheet, &sample->dot, 1, &facts);
    return (sample->mark.shape == MARK_DOT ? COST_MARKED : 0) +
           (moves && !(facts.wins & moves) ? COST_ASTRAY : 0);
}

static bool write_caption(const struct plate *plate, struct labels *labels, struct caption caption)
{
    const int width = text_columns(caption.text);
    struct caption best = caption;
    int least = COST_BARRED;
    for (int y = caption.y - REACH_ROWS; y <= caption.y + REACH_ROWS; y++) {
        for (int x = caption.x - REACH_COLUMNS; x <= caption.x + REACH_COLUMNS; x++) {
            int cost = abs(x - caption.x) + COST_ROW * abs(y - caption.y);
            for (int column = x; column < x + width; column++)
                cost += cell_cost(plate, caption.moves, column, y);
            if (cost < least && labels_have_room(labels, x, y, width)) {
                least = cost;
                best.x = x;
                best.y = y;
            }
        }
    }
    if (least < COST_BARRED)
        labels_write(labels, best.x, best.y, best.style, best.text);
    return least < COST_BARRED;
}

/* The end of a dot's row on a level sheet. */
static struct dot row_end(const struct plate *plate, struct dot dot, int side)
{
    return (struct dot){side < 0 ? 0 : plate->scene.viewport.slice.index - dot.y, dot.y};
}

static void write_corner(const struct plate *plate, struct labels *labels,
                         const struct annotation *corner)
{
    const struct scene *scene = &plate->scene;
    const struct rect tile = viewport_tile(&scene->viewport, corner->dot);
    struct caption caption = {corner->label, theme_strong(&scene->theme, ROLE_VALUE),
                              tile.x + 2 * corner->side, tile.y, 0};
    const struct dot end = row_end(plate, corner->dot, corner->side);
    const int64_t from_edge = llabs(end.x - corner->dot.x);
    const int64_t near = tile.width > 1 ? 0 : 2 * viewport_stride(&scene->viewport);
    if (from_edge <= near &&
        labels_write_beside(labels, plate, end, corner->side, 1, caption.style, caption.text))
        return;
    /* Between tiles there is more room above than beside. */
    if (tile.width > 1) {
        caption.x = tile.x + tile.width / 2;
        caption.y = tile.y - 1;
    }
    write_caption(plate, labels, caption);
}

static void write_region(const struct plate *plate, struct labels *labels,
                         const struct annotation *region)
{
    const struct viewport *viewport = &plate->scene.viewport;
    const struct rect tile = viewport_tile(viewport, region->dot);
    const struct theme *theme = &plate->scene.theme;
    /* Without colour, reverse video is kept for the P dots. */
    const struct style style = theme->depth == COLOURS_NONE
                                   ? theme_strong(theme, ROLE_VALUE)
                                   : theme_patch(theme, mode_move_role(region->move));
    const int y = tile.y + tile.height / 2;
    const int x = tile.x + tile.width / 2 - text_columns(region->label) / 2;
    const unsigned moves = MOVE_BIT(region->move);
    /* A large tile has a row to spare. */
    if (tile.height > 1 && labels_have_room(labels, x, y + 1, tile.width - 1)) {
        labels_write(labels, x, y + 1, style, region->label);
        return;
    }
    if (viewport->scale != SCALE_GLYPHS) {
        write_caption(plate, labels, (struct caption){region->label, style, x, y, moves});
        return;
    }
    /* Between glyphs there is room only for the number. The words go at the end of its row. */
    const char number[] = {(char)('0' + region->move), '\0'};
    const int side = 2 * region->dot.x < viewport->slice.index - region->dot.y ? -1 : 1;
    if (write_caption(plate, labels, (struct caption){number, style, tile.x + side, y, moves}) &&
        viewport->slice.kind == SLICE_LEVEL)
        labels_write_beside(labels, plate, row_end(plate, region->dot, side), side, 1, style,
                            region->label);
}

/* In a lower window, the names of the regions would cover them. */
enum { REGIONS_LEAST_ROWS = 12 };

void captions_write(const struct plate *plate, struct labels *labels)
{
    const struct scene *scene = &plate->scene;
    struct annotation found[ANNOTATION_MAX];
    const size_t count =
        annotations_find(scene->sheet, scene->mode, viewport_range(&scene->viewport), found);
    for (size_t at = 0; at < count; at++) {
        const struct rect tile = viewport_tile(&scene->viewport, found[at].dot);
        if (!rect_contains(plate->body, tile.x + tile.width / 2, tile.y + tile.height / 2))
            continue;
        if (found[at].kind == ANNOTATION_CORNER)
            write_corner(plate, labels, &found[at]);
        else if (scene->viewport.rows >= REGIONS_LEAST_ROWS)
            write_region(plate, labels, &found[at]);
    }
}
