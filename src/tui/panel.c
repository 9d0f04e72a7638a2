#include "tui/panel.h"

#include <stdio.h>

#include "base/format.h"
#include "tui/frame.h"
#include "tui/pointer.h"
#include "tui/readout.h"
#include "view/bar_picture.h"
#include "view/legend.h"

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

/* The lines of the section of moves. Where not all fit, the last of these go first. */
enum need { NEED_MOVE, NEED_SELECTED, NEED_NOTE, NEED_DETAIL };

struct lines {
    struct {
        struct phrase phrase;
        enum need need;
        int indent;
    } list[3 * MAX_WINNING_MOVES + 4];
    int count;
    int first_note; /* the notes stand at the bottom */
};

static void add_line(struct lines *lines, enum need need, int indent, struct phrase phrase)
{
    if (phrase.count == 0)
        return;
    lines->list[lines->count].phrase = phrase;
    lines->list[lines->count].need = need;
    lines->list[lines->count++].indent = indent;
}

static void list_moves(struct lines *lines, const struct answer *answer)
{
    const struct verdict *verdict = &answer->verdict;
    if (verdict->move_count == 0) {
        struct phrase none = {0};
        phrase_add(&none, "{l:none: %s}", verdict->is_p ? "every bite loses" : "the bar is empty");
        add_line(lines, NEED_MOVE, 0, none);
    }
    for (size_t at = 0; at < verdict->move_count; at++) {
        const struct move move = verdict->moves[at];
        const bool selected = at == answer->selected_move;
        const enum need need = selected ? NEED_SELECTED : NEED_DETAIL;
        add_line(lines, NEED_MOVE, 0, readout_move(move, selected));
        add_line(lines, need, 2, readout_square(move_square(move)));
        if (position_level(move.to) != position_level(answer->at)) {
            struct phrase level = {0};
            phrase_add(&level, "{l:lands on level %s}", format_brief(position_level(move.to)).text);
            add_line(lines, need, 2, level);
        }
    }
}

static void drop_least_needed(struct lines *lines)
{
    int least = 0;
    for (int at = 0; at < lines->count; at++)
        if (lines->list[at].need >= lines->list[least].need)
            least = at;
    lines->first_note -= least < lines->first_note;
    lines->count--;
    for (int at = least; at < lines->count; at++)
        lines->list[at] = lines->list[at + 1];
}

static void draw_moves(struct explorer *explorer, struct canvas canvas)
{
    const struct answer *answer = pointer_answer(explorer);
    struct lines lines = {0};
    list_moves(&lines, answer);
    lines.first_note = lines.count;
    add_line(&lines, NEED_NOTE, 0, readout_hexagon(explorer));
    add_line(&lines, NEED_NOTE, 0, readout_fate(explorer));
    add_line(&lines, NEED_NOTE, 0, readout_pattern(explorer));

    const int rows = canvas.pane.area.height;
    while (lines.count > rows)
        drop_least_needed(&lines);
    for (int at = 0; at < lines.count; at++)
        canvas_write_fitting(canvas, lines.list[at].indent,
                             at < lines.first_note ? at : rows - lines.count + at,
                             &lines.list[at].phrase);

    const int spare = rows - lines.count;
    if (spare == 0)
        return;
    const int y = lines.first_note + (spare > 2);
    int x = 0;
    if (answer->verdict.move_count > 0)
        x = canvas_button(canvas, x, y, "f", "{a:f} {l:follow}") + 2;
    if (answer->verdict.move_count > 1)
        x = canvas_button(canvas, x, y, "F", "{a:F} {l:next}") + 2;
    if (x + markup_columns("Enter play") <= canvas.pane.area.width &&
        position_level(answer->at) > 0)
        canvas_button(canvas, x, y, "Enter", "{a:Enter} {l:play}");
}

static void draw_legend(struct explorer *explorer, struct sections *sections)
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
    const struct scene scene = explorer_scene(explorer);
    (explorer_shows_pixels(explorer) ? legend_draw_for_pixels : legend_draw)(&scene, canvas.pane);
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
    draw_moves(explorer, next_section(&sections, moves_rows, "winning moves", NULL));
    bar_picture_draw(answer->at, answer->verdict.moves, answer->verdict.move_count,
                     answer->selected_move, screen.theme,
                     next_section(&sections, BAR_PICTURE_ROWS, "bar", NULL).pane);
    draw_legend(explorer, &sections);
    draw_modes(explorer, &sections);
    draw_keys(explorer, next_section(&sections, KEY_ROWS, "keys", NULL));
}
