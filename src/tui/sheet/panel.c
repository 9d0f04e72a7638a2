#include "tui/sheet/panel.h"

#include <stdio.h>

#include "base/format.h"
#include "tui/sheet/panel_moves.h"
#include "tui/sheet/pointer.h"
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

static void draw_position(struct explorer *explorer, struct canvas canvas)
{
    const struct answer *answer = pointer_answer(explorer);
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
    const struct scene scene = explorer_scene(explorer);
    if (!answer->verdict.is_p && (scene.mode == MODE_BASIC || scene.mode == MODE_LINES)) {
        const struct facts facts = {.l = answer->verdict.l};
        const struct cell dot =
            legend_mark_cell(&scene, mode_mark(scene.mode, scene.viewport.slice, &facts));
        pane_put(canvas.pane, x, y, dot.glyph, dot.style);
    }
}

void panel_draw_legend(const struct explorer *explorer, struct canvas canvas)
{
    const struct scene scene = explorer_scene(explorer);
    if (explorer_shows_pixels(explorer))
        legend_draw_for_pixels(&scene, canvas.pane);
    else
        legend_draw(&scene, canvas.pane);
}

static void draw_legend_section(struct explorer *explorer, struct sections *sections)
{
    const struct sheet *sheet = stage_sheet(&explorer->stage, explorer->camera.view.slice);
    const struct short_text p_dots = format_count(sheet ? sheet_p_count(sheet) : 0);
    const struct short_text dots = format_count(sheet ? sheet_dot_count(sheet) : 0);
    const bool roomy = sections->padding > 0;
    char note[64];
    snprintf(note, sizeof note, "%s {l:P dot%s}", p_dots.text,
             sheet && sheet_p_count(sheet) == 1 ? "" : "s");

    const struct canvas canvas =
        next_section(sections, LEGEND_ROWS + roomy, "legend", sheet && !roomy ? note : NULL);
    panel_draw_legend(explorer, canvas);
    if (sheet && roomy) {
        struct phrase count = {0};
        phrase_add(&count, "%s {l:P in %s dots}", p_dots.text, dots.text);
        phrase_add(&count, "%s", note);
        canvas_write_fitting(canvas, 0, LEGEND_ROWS, &count);
    }
}

static void draw_modes(const struct explorer *explorer, struct sections *sections)
{
    const int columns = sections->layout->panel.width / MODE_COLUMNS;
    const int rows = (MODE_COUNT + columns - 1) / columns;
    const struct canvas canvas = next_section(sections, rows, "modes", NULL);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const struct mode_info *info = mode_info((enum mode)mode);
        canvas_button(canvas, mode / rows * MODE_COLUMNS, mode % rows, info->key, "{a:%s} {%c:%s}",
                      info->key, mode == (int)explorer->camera.view.mode ? 'v' : 'l', info->name);
    }
}

static void draw_keys(const struct explorer *explorer, struct canvas canvas)
{
    const bool by_level = explorer->camera.view.slice.kind == SLICE_LEVEL;
    const struct {
        const char *key, *label;
    } keys[2 * KEY_ROWS] = {
        {"g", by_level ? "go to level" : "go to k"}, {"n", "next P dot"},   {"A", "annotate"},
        {"v", by_level ? "k sheet" : "level sheet"}, {"w", "periodic row"}, {"T", "tour"},
    };
    for (int at = 0; at < (int)COUNT_OF(keys); at++)
        canvas_button(canvas, at / KEY_ROWS * (canvas.pane.area.width / 2), at % KEY_ROWS,
                      keys[at].key, "{a:%s} {l:%s}", keys[at].key, keys[at].label);
}

void panel_draw(struct explorer *explorer, struct canvas screen, const struct layout *layout)
{
    if (layout->kind == LAYOUT_FOLDED) {
        readout_draw_folded(explorer, canvas_within(screen, layout->panel));
        return;
    }
    const bool roomy = layout->panel.height >= ROOMY_PANEL_ROWS;
    const int moves_rows =
        clamp_int(layout->panel.height - OTHER_SECTIONS_ROWS, LEAST_MOVES_ROWS, MOST_MOVES_ROWS);
    struct sections sections = {screen, layout, roomy, 0};
    const struct answer *answer = pointer_answer(explorer);

    draw_position(explorer, next_section(&sections, POSITION_ROWS, "position",
                                         explorer->pinned ? "{l:pinned}" : NULL));
    panel_draw_moves(explorer,
                     next_section(&sections, moves_rows, "winning moves",
                                  answer->verdict.move_count > 1 ? "{a:F} {l:next}" : NULL));
    bar_picture_draw(answer->at, answer->verdict.moves, answer->verdict.move_count,
                     answer->selected_move, screen.theme,
                     next_section(&sections, BAR_PICTURE_ROWS, "bar", NULL).pane);
    draw_legend_section(explorer, &sections);
    draw_modes(explorer, &sections);
    draw_keys(explorer, next_section(&sections, KEY_ROWS, "keys", NULL));
}
