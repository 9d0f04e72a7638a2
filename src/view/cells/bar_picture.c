#include "view/cells/bar_picture.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/format.h"
#include "gfx/cell_easel.h"

enum { BAR_ROWS = 3, MAX_MOVES = MOVE_6, MAX_RUNS = BAR_ROWS + MAX_MOVES };

/* An abridged run keeps its first square and its last, with the gap between. */
enum { SHORTEST_RUN = 3 };

/* Each part of the bar first gets room for a label this wide, and for the ends of its brace. */
enum { LABEL_COLUMNS = 6, BRACE_COLUMNS = 2 };

/* Greater than any other result of need_of(). */
#define URGENT 1e12

/* Columns of the bar between two corners or bites. */
struct column_run {
    int64_t first, length;
    int part;  /* 0, 1 or 2: among the k, j or i columns */
    int shown; /* squares, counting the gap as one */
};

struct bar_layout {
    struct column_run runs[MAX_RUNS];
    int count;
    int64_t part_length[BAR_ROWS];
    int pitch; /* cells to a square */
};

static const char part_names[BAR_ROWS] = {'k', 'j', 'i'};

static void cut_runs(const struct move *moves, size_t move_count, struct bar_layout *layout)
{
    int64_t done = 0;
    for (int part = 0; part < BAR_ROWS; part++) {
        const int64_t part_end = done + layout->part_length[part];
        while (done < part_end) {
            int64_t end = part_end;
            for (size_t at = 0; at < move_count; at++)
                if (move_square(moves[at]).column - 1 > done)
                    end = min_i64(end, move_square(moves[at]).column - 1);
            layout->runs[layout->count++] = (struct column_run){
                done + 1, end - done, part, (int)min_i64(end - done, SHORTEST_RUN)};
            done = end;
        }
    }
}

static int part_squares(const struct bar_layout *layout, int part)
{
    int squares = 0;
    for (int at = 0; at < layout->count; at++)
        squares += layout->runs[at].part == part ? layout->runs[at].shown : 0;
    return squares;
}

/* "k 63", or if that is wider than `room` the best that is not: "k63", "k≈1e17", "k". */
static struct short_text part_label(const struct bar_layout *layout, int part, int room)
{
    const int64_t length = layout->part_length[part];
    const char name = part_names[part];
    struct short_text label;
    if (snprintf(label.text, sizeof label.text, "%c %" PRId64, name, length) <= room ||
        snprintf(label.text, sizeof label.text, "%c%" PRId64, name, length) <= room)
        return label;
    int zeros = 0;
    int64_t power = 1;
    for (; (length + power / 2) / power >= 10; power *= 10)
        zeros++;
    snprintf(label.text, sizeof label.text, "%c%s%de%d", name, length % power ? "≈" : " ",
             (int)((length + power / 2) / power), zeros);
    if (text_columns(label.text) > room)
        label.text[1] = '\0';
    return label;
}

/* How much a run needs one more square. Room for labels comes first, and then long runs. */
static double need_of(const struct bar_layout *layout, const struct column_run *run)
{
    if (run->shown == run->length)
        return 0;
    const int squares = part_squares(layout, run->part);
    const int label = text_columns(part_label(layout, run->part, LABEL_COLUMNS).text);
    const double need = sqrt((double)run->length) / run->shown;
    return squares < label + BRACE_COLUMNS ? URGENT / squares + need : need;
}

/* Gives each spare square to the run that needs it most. */
static void share_room(struct bar_layout *layout, int room)
{
    for (int part = 0; part < BAR_ROWS; part++)
        room -= part_squares(layout, part);
    for (; room > 0; room--) {
        struct column_run *neediest = layout->runs;
        for (int at = 1; at < layout->count; at++)
            if (need_of(layout, &layout->runs[at]) > need_of(layout, neediest))
                neediest = &layout->runs[at];
        neediest->shown += neediest->shown < neediest->length;
    }
}

struct bar_look {
    const struct theme *theme;
    struct bar bar, left; /* before and after the selected move */
    const struct move *moves;
    size_t move_count, selected;
};

static struct cell square_cell(const struct bar_look *look, struct square square, bool gap)
{
    const struct theme *theme = look->theme;
    const bool eaten = !bar_has(&look->left, square);
    const struct style style = theme_style(theme, eaten ? ROLE_ACCENT : ROLE_CHOCOLATE);
    if (gap)
        return (struct cell){U'⋯', style};
    for (size_t at = 0; at < look->move_count; at++) {
        const struct square bite = move_square(look->moves[at]);
        if (bite.row == square.row && bite.column == square.column)
            return (struct cell){
                '0' + look->moves[at].type,
                theme_patch(theme, at == look->selected ? ROLE_ACCENT : ROLE_LABEL)};
    }
    if (square.row == 1 && square.column == 1)
        return (struct cell){U'✖', theme_strong(theme, ROLE_POISON)};
    return (struct cell){eaten ? U'□' : U'■', style};
}

static void draw_run(const struct bar_look *look, const struct column_run *run, int x, int pitch,
                     struct pane pane)
{
    const int gap = run->shown < run->length ? run->shown / 2 : run->shown;
    for (int at = 0; at < run->shown; at++) {
        const int64_t column = run->first + (at <= gap ? at : run->length - run->shown + at);
        for (struct square square = {1, column}; bar_has(&look->bar, square); square.row++) {
            const struct cell cell = square_cell(look, square, at == gap);
            pane_put(pane, x + at * pitch, BAR_ROWS - square.row, cell.glyph, cell.style);
        }
    }
}

/* └── k 20 ──┘, or as much of that as fits. */
static void draw_brace(const struct theme *theme, const char *label, int x, int width,
                       struct pane pane)
{
    const struct style line = theme_style(theme, ROLE_FRAME);
    const int spare = width - text_columns(label);
    const int start = x + max_int(spare / 2, 0);
    if (spare >= BRACE_COLUMNS) {
        easel_line(cell_easel(&pane), cell_centre(x, BAR_ROWS),
                   cell_centre(x + width - 1, BAR_ROWS), (struct stroke){.ink.style = line});
        pane_put(pane, x, BAR_ROWS, U'└', line);
        pane_put(pane, x + width - 1, BAR_ROWS, U'┘', line);
    }
    if (spare >= BRACE_COLUMNS + 2)
        pane_fill(pane, (struct rect){start - 1, BAR_ROWS, width - spare + 2, 1}, ' ', line);
    pane_text(pane, start, BAR_ROWS, theme_style(theme, ROLE_LABEL), label);
}

static void draw_lengths(const struct bar_layout *layout, const struct theme *theme,
                         struct pane pane)
{
    const int last_part = layout->runs[layout->count - 1].part;
    for (int part = 0, x = 0; part <= last_part; part++) {
        const int cells = part_squares(layout, part) * layout->pitch;
        const int width = cells - (layout->pitch - 1);
        const int room = part == last_part ? pane.area.width - x : width;
        if (cells > 0)
            draw_brace(theme, part_label(layout, part, room).text, x, width, pane);
        x += cells;
    }
}

void bar_picture_draw(struct position at, const struct move *moves, size_t move_count,
                      size_t selected, const struct theme *theme, struct pane pane)
{
    if (position_level(at) == 0) {
        pane_text(pane, 0, BAR_ROWS - 1, theme_style(theme, ROLE_LABEL), "nothing is left");
        return;
    }
    move_count = move_count < MAX_MOVES ? move_count : MAX_MOVES;
    struct bar_layout layout = {.part_length = {at.k, at.j, at.i},
                                .pitch = position_level(at) <= (pane.area.width + 1) / 2 ? 2 : 1};
    cut_runs(moves, move_count, &layout);
    share_room(&layout, pane.area.width);

    const struct bar bar = bar_of_position(at);
    const struct bar_look look = {
        theme, bar,        selected < move_count ? bar_of_position(moves[selected].to) : bar,
        moves, move_count, selected};
    for (int run = 0, x = 0; run < layout.count; run++) {
        draw_run(&look, &layout.runs[run], x, layout.pitch, pane);
        x += layout.runs[run].shown * layout.pitch;
    }
    draw_lengths(&layout, theme, pane);
}
