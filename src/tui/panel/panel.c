#include "tui/panel/panel.h"

#include <stdio.h>

#include "tui/panel/readout.h"
#include "tui/widgets/frame.h"
#include "view/cells/bar_picture.h"
#include "view/cells/legend.h"

enum {
    POSITION_ROWS = 4,
    SQUEEZED_MOVES_ROWS = 4,
    SHORT_MOVES_ROWS = 6,
    USUAL_MOVES_ROWS = 9,
    MOST_MOVES_ROWS = 16,
    MOST_BAR_ROWS = 13,
    MOST_LEGEND_ROWS = 8,
    MODE_COLUMNS = 12,
    TITLED_MODE_COLUMNS = MODE_TITLE_COLUMNS + 4,
    KEY_COLUMNS = 18,
    KEY_COUNT = 12,
};

/* The rows of each section, which is left out if it has none. */
struct section_rows {
    int position, moves, bar, legend, modes, keys;
    int padding; /* blank rows under the contents of each */
};

static int rows_for(int entries, int entry_columns, const struct layout *layout)
{
    const int columns = max_int(1, (layout->panel.width + 1) / entry_columns);
    return (entries + columns - 1) / columns;
}

static int mode_columns(const struct layout *layout)
{
    return layout->panel.width >= 2 * TITLED_MODE_COLUMNS ? TITLED_MODE_COLUMNS : MODE_COLUMNS;
}

static void grow_by_any(int *rows, int most, int *spare)
{
    const int added = clamp_int(most - *rows, 0, max_int(*spare, 0));
    *rows += added;
    *spare -= added;
}

/* By all of it, or not at all. A new section takes a rule too. */
static void grow_to(int *rows, int wanted, int *spare)
{
    const int cost = wanted - *rows + (*rows == 0);
    if (wanted > *rows && cost <= *spare) {
        *rows = wanted;
        *spare -= cost;
    }
}

/* They do not depend on the pointed dot, so no section moves as the pointer does.
 * Spare rows go first to what is most wanted. */
static struct section_rows share_rows(const struct layout *layout, int bar_height,
                                      int legend_entries)
{
    struct section_rows rows = {POSITION_ROWS, SHORT_MOVES_ROWS, BAR_PICTURE_ROWS,
                                .legend = LEGEND_ROWS + MARKS_ROWS};
    int spare = layout->panel.height - (rows.position + rows.moves + rows.bar + rows.legend + 3);
    if (spare < 0) {
        /* A short panel squeezes the moves; shorter ones lose the legend, and then the bar. */
        rows.moves += spare;
        rows.moves += rows.moves < SQUEEZED_MOVES_ROWS ? rows.legend + 1 : 0;
        rows.moves += rows.moves < SQUEEZED_MOVES_ROWS ? rows.bar + 1 : 0;
        return rows;
    }
    grow_by_any(&rows.bar, min_int(bar_height + 1, MOST_BAR_ROWS), &spare);
    grow_by_any(&rows.moves, USUAL_MOVES_ROWS, &spare);
    grow_to(&rows.position, POSITION_ROWS + 1, &spare);
    grow_by_any(&rows.legend, max_int(legend_entries, LEGEND_ROWS) + 2 * MARKS_ROWS, &spare);
    if (2 * bar_height + 1 <= MOST_BAR_ROWS)
        grow_to(&rows.bar, 2 * bar_height + 1, &spare);
    grow_to(&rows.keys, rows_for(KEY_COUNT, KEY_COLUMNS, layout), &spare);
    grow_to(&rows.modes, rows_for(MODE_COUNT, mode_columns(layout), layout), &spare);
    const int sections = 4 + (rows.keys > 0) + (rows.modes > 0);
    rows.padding = spare >= sections;
    spare -= rows.padding * sections;
    grow_by_any(&rows.legend, MOST_LEGEND_ROWS, &spare);
    grow_by_any(&rows.moves, MOST_MOVES_ROWS, &spare);
    return rows;
}

/* Hands out the sections from the top down. */
struct sections {
    struct canvas screen;
    const struct layout *layout;
    int padding;
    int y;
};

static struct canvas next_section(struct sections *sections, int rows, const char *heading,
                                  const char *note)
{
    const struct canvas section =
        frame_section(sections->screen, sections->layout, sections->y, rows, heading, note);
    sections->y += rows + sections->padding + 1;
    return section;
}

/* With the colour that the sheet gives it. Returns the columns that it takes. */
static int draw_l(struct viewer *viewer, struct canvas canvas, int x, int y)
{
    const struct verdict *verdict = &viewer_answer(viewer)->verdict;
    const int end = canvas_write(canvas, x, y, "{l:L} %s ", format_brief(verdict->l).text);
    const struct scene scene = viewer_scene(viewer);
    const struct mode_info *mode = mode_info(scene.mode);
    if (!verdict->is_p && mode->value && mode->quantity == QUANTITY_OUTCOME) {
        const struct facts facts = {.value = verdict->l};
        const struct cell dot =
            legend_mark_cell(&scene, mode_mark(scene.mode, scene.sheet, &facts));
        pane_put(canvas.pane, end, y, dot.glyph, dot.style);
    }
    return end + 1 - x;
}

static void draw_position(struct viewer *viewer, struct canvas canvas)
{
    const struct answer *answer = viewer_answer(viewer);
    const struct phrase lines[POSITION_ROWS] = {readout_coordinates(answer->at),
                                                readout_row_lengths(&answer->bar),
                                                readout_outcome(answer), readout_numbers(viewer)};
    const int used = POSITION_ROWS - (lines[POSITION_ROWS - 1].count == 0);
    for (int y = 0; y < used; y++)
        canvas_write_fitting(canvas, 0, y, &lines[y]);
    if (answer->verdict.l == 0)
        return;
    if (used < canvas.pane.area.height) {
        draw_l(viewer, canvas, 0, used);
        return;
    }
    /* With no line of its own it goes beside the coordinates or the rows. Drawing off the pane
     * measures. */
    const int x = canvas.pane.area.width - draw_l(viewer, canvas, 0, -1);
    const int y = markup_columns(lines[0].wordings[0]) < x ? 0 : 1;
    if (markup_columns(lines[y].wordings[0]) < x)
        draw_l(viewer, canvas, x, y);
}

static void draw_legend_section(struct viewer *viewer, struct sections *sections, int rows)
{
    const struct sheet *sheet = viewer_sheet(viewer);
    const int64_t p_count = sheet_p_count(sheet);
    char note[96];
    if (sections->padding > 0)
        snprintf(note, sizeof note, "%s {l:P in %s dots}", format_count(p_count).text,
                 format_count(sheet_dot_count(sheet)).text);
    if (sections->padding == 0 || markup_columns(note) + 12 > sections->layout->panel.width)
        snprintf(note, sizeof note, "%s {l:P dot%s}", format_count(p_count).text,
                 p_count == 1 ? "" : "s");
    panel_draw_legend_and_marks(viewer, next_section(sections, rows, "legend", note));
}

static void draw_modes(const struct viewer *viewer, struct canvas canvas, int columns)
{
    const struct subject subject = view_spec_subject(&viewer->camera.view);
    const int rows = canvas.pane.area.height;
    for (int mode = 0; mode < MODE_COUNT && rows > 0; mode++) {
        const struct mode_info *info = mode_info((enum mode)mode);
        const bool suits = mode_suits((enum mode)mode, &subject);
        const bool is_on = mode == (int)viewer->camera.view.mode;
        canvas_button(canvas, mode / rows * columns, mode % rows, ACTION_SET_MODE, mode,
                      "{%c:%s} {%c:%s}", suits ? 'a' : 'f', info->key,
                      is_on   ? 'v'
                      : suits ? 'l'
                              : 'f',
                      columns == MODE_COLUMNS ? info->name : info->title);
    }
}

static void draw_keys(const struct viewer *viewer, struct canvas canvas)
{
    const bool by_level = viewer->camera.view.slice.kind == SLICE_LEVEL;
    const struct {
        enum action action;
        const char *label;
    } keys[KEY_COUNT] = {
        {ACTION_ASK_SLICE, by_level ? "go to level" : "go to k"},
        {ACTION_NEXT_P_DOT, "next P dot"},
        {ACTION_NEXT_PERIODIC_K, "periodic k"},
        {ACTION_SWITCH_SLICE, by_level ? "k sheet" : "level sheet"},
        {ACTION_STEP_FOURTH_ROW, "fourth row"},
        {ACTION_DECLARE, "declare a dot"},
        {ACTION_PASS_GAME, "allow a pass"},
        {ACTION_PLAIN_GAME, "plain game"},
        {ACTION_ANNOTATE, "annotate"},
        {ACTION_SAVE, "save"},
        {ACTION_WORDS, "what words mean"},
        {ACTION_TOUR, "tour"},
    };
    const int rows = canvas.pane.area.height;
    for (int at = 0; at < KEY_COUNT && rows > 0; at++) {
        const struct binding *binding = binding_of(keys[at].action);
        canvas_button(canvas, at / rows * (KEY_COLUMNS + 1), at % rows, binding->action,
                      binding->argument, "{a:%s} {l:%s}", binding->keys, keys[at].label);
    }
}

void panel_draw(struct viewer *viewer, struct canvas screen, const struct layout *layout)
{
    if (layout->kind == LAYOUT_FOLDED) {
        panel_draw_folded(viewer, canvas_within(screen, layout->panel));
        return;
    }
    const struct answer *answer = viewer_answer(viewer);
    if (!answer)
        return;
    const struct verdict *verdict = &answer->verdict;
    const struct scene scene = viewer_scene(viewer);
    const struct section_rows rows = share_rows(layout, answer->bar.rows, legend_rows(&scene));
    struct sections sections = {screen, layout, rows.padding, 0};
    draw_position(viewer, next_section(&sections, rows.position, "position",
                                       viewer->camera.pinned ? "{l:pinned}" : NULL));
    panel_draw_moves(viewer, next_section(&sections, rows.moves, "winning moves",
                                          verdict->bite_count > 1 ? "{a:F} {l:next}" : NULL));
    bar_picture_draw_bitten(&(struct bitten_bar){answer->bar, verdict->bites, verdict->bite_count,
                                                 answer->selected_move},
                            screen.theme, next_section(&sections, rows.bar, "bar", NULL).pane);
    draw_legend_section(viewer, &sections, rows.legend);
    if (rows.modes > 0)
        draw_modes(viewer, next_section(&sections, rows.modes, "modes", NULL),
                   mode_columns(layout));
    if (rows.keys > 0)
        draw_keys(viewer, next_section(&sections, rows.keys, "keys", NULL));
}
