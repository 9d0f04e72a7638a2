#include "tui/sheet/panel.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/format.h"
#include "tui/sheet/panel_moves.h"
#include "tui/sheet/readout.h"
#include "tui/widgets/frame.h"
#include "view/cells/bar_picture.h"
#include "view/cells/legend.h"

enum {
    POSITION_ROWS = 4,
    LEAST_MOVES_ROWS = 7,
    MOST_MOVES_ROWS = 10,
    OTHER_SECTIONS_ROWS = POSITION_ROWS + BAR_PICTURE_ROWS + LEGEND_ROWS + 3,
    ROOMY_PANEL_ROWS = 34,
    MODE_COLUMNS = 12,
    KEY_ROWS = 3,
};

/* Hands out the sections from the top down. Their places depend on the screen alone, so they never
 * move as the pointer does. */
struct sections {
    struct canvas screen;
    const struct layout *layout;
    int padding; /* blank rows above and below the contents of each */
    int y;
};

static struct canvas next_section(struct sections *sections, int rows, const char *heading,
                                  const char *note)
{
    const int padding = sections->padding;
    const struct canvas section = frame_section(sections->screen, sections->layout, sections->y,
                                                rows + padding, heading, note);
    sections->y += rows + 2 * padding + 1;
    return canvas_within(section, (struct rect){0, padding, section.pane.area.width, rows});
}

static void draw_position(struct viewer *viewer, struct canvas canvas)
{
    const struct answer *answer = viewer_answer(viewer);
    const struct bar bar = bar_of_position(answer->at);
    const struct phrase lines[] = {readout_coordinates(answer->at), readout_row_lengths(&bar),
                                   readout_outcome(answer->at, answer->verdict.is_p)};
    for (int y = 0; y < (int)COUNT_OF(lines); y++)
        canvas_write_fitting(canvas, 0, y, &lines[y]);

    const int y = POSITION_ROWS - 1;
    if (answer->verdict.l == 0) {
        canvas_write(canvas, 0, y, "{l:L none}");
        return;
    }
    const int x = canvas_write(canvas, 0, y, "{l:L} %s ", format_brief(answer->verdict.l).text);
    const struct scene scene = viewer_scene(viewer);
    const struct mode_info *mode = mode_info(scene.mode);
    if (!answer->verdict.is_p && mode->value && mode->quantity == QUANTITY_OUTCOME) {
        const struct facts facts = {.value = answer->verdict.l};
        const struct cell dot =
            legend_mark_cell(&scene, mode_mark(scene.mode, scene.sheet, &facts));
        pane_put(canvas.pane, x, y, dot.glyph, dot.style);
    }
}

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

static void draw_legend_section(struct viewer *viewer, struct sections *sections)
{
    const struct sheet *sheet = viewer_sheet(viewer);
    const struct short_text p_dots = format_count(sheet_p_count(sheet));
    const struct short_text dots = format_count(sheet_dot_count(sheet));
    const bool roomy = sections->padding > 0;
    char note[64];
    snprintf(note, sizeof note, "%s {l:P dot%s}", p_dots.text,
             sheet_p_count(sheet) == 1 ? "" : "s");

    const struct canvas canvas =
        next_section(sections, LEGEND_ROWS + roomy, "legend", !roomy ? note : NULL);
    panel_draw_legend(viewer, canvas);
    if (roomy) {
        struct phrase count = {0};
        phrase_add(&count, "%s {l:P in %s dots}", p_dots.text, dots.text);
        phrase_add(&count, "%s", note);
        canvas_write_fitting(canvas, 0, LEGEND_ROWS, &count);
    }
}

static void draw_modes(const struct viewer *viewer, struct sections *sections)
{
    const int columns = sections->layout->panel.width / MODE_COLUMNS;
    const int rows = (MODE_COUNT + columns - 1) / columns;
    const struct canvas canvas = next_section(sections, rows, "modes", NULL);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const struct mode_info *info = mode_info((enum mode)mode);
        canvas_button(canvas, mode / rows * MODE_COLUMNS, mode % rows, ACTION_SET_MODE, mode,
                      "{a:%s} {%c:%s}", info->key,
                      mode == (int)viewer->camera.view.mode ? 'v' : 'l', info->name);
    }
}

static void draw_keys(const struct viewer *viewer, struct canvas canvas)
{
    const bool by_level = viewer->camera.view.slice.kind == SLICE_LEVEL;
    const struct {
        enum action action;
        const char *label;
    } keys[2 * KEY_ROWS] = {
        {ACTION_ASK_SLICE, by_level ? "go to level" : "go to k"},
        {ACTION_NEXT_P_DOT, "next P dot"},
        {ACTION_ANNOTATE, "annotate"},
        {ACTION_SWITCH_SLICE, by_level ? "k sheet" : "level sheet"},
        {ACTION_NEXT_PERIODIC_K, "periodic row"},
        {ACTION_TOUR, "tour"},
    };
    for (int at = 0; at < (int)COUNT_OF(keys); at++) {
        const struct binding *binding = binding_of(keys[at].action);
        canvas_button(canvas, at / KEY_ROWS * (canvas.pane.area.width / 2), at % KEY_ROWS,
                      binding->action, binding->argument, "{a:%s} {l:%s}", binding->keys,
                      keys[at].label);
    }
}

void panel_draw(struct viewer *viewer, struct canvas screen, const struct layout *layout)
{
    if (layout->kind == LAYOUT_FOLDED) {
        readout_draw_folded(viewer, canvas_within(screen, layout->panel));
        return;
    }
    const bool roomy = layout->panel.height >= ROOMY_PANEL_ROWS;
    const int moves_rows =
        clamp_int(layout->panel.height - OTHER_SECTIONS_ROWS, LEAST_MOVES_ROWS, MOST_MOVES_ROWS);
    struct sections sections = {screen, layout, roomy, 0};
    const struct answer *answer = viewer_answer(viewer);

    if (!answer)
        return;
    draw_position(viewer, next_section(&sections, POSITION_ROWS, "position",
                                       viewer->camera.pinned ? "{l:pinned}" : NULL));
    panel_draw_moves(viewer, next_section(&sections, moves_rows, "winning moves",
                                          answer->moves.count > 1 ? "{a:F} {l:next}" : NULL));
    bar_picture_draw(answer->at, answer->moves.list, answer->moves.count, answer->selected_move,
                     screen.theme, next_section(&sections, BAR_PICTURE_ROWS, "bar", NULL).pane);
    draw_legend_section(viewer, &sections);
    draw_modes(viewer, &sections);
    draw_keys(viewer, next_section(&sections, KEY_ROWS, "keys", NULL));
}

void panel_draw_frame(const struct viewer *viewer, struct canvas screen,
                      const struct layout *layout)
{
    const struct view_spec *view = &viewer->camera.view;
    const bool usual_palette = view->palette == PALETTE_RAMP;
    char title[128];
    snprintf(title, sizeof title, "{l:%s} {v:%" PRId64 "} {f:─} %s{l:%s%s}",
             slice_name(view->slice.kind), view->slice.index, mode_info(view->mode)->name,
             usual_palette ? "" : ", ", usual_palette ? "" : palette_name(view->palette));

    /* Two significant figures below 10%. */
    const double percent = 100 * viewer->camera.viewport.scale / SCALE_GLYPHS;
    char scale[32];
    snprintf(scale, sizeof scale, "{l:%.*f%%}", max_int(0, 1 - (int)floor(log10(percent))),
             percent);
    frame_draw(screen, layout, title, scale);
}
