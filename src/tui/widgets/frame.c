#include "tui/widgets/frame.h"

#include <math.h>

enum { CORNER_COLUMNS = 2, SLIDER_LEAST_COLUMNS = 5, SLIDER_MOST_COLUMNS = 24 };

static int divider_of(const struct layout *layout)
{
    return layout->window.x + layout->window.width;
}

/* A rule from column `left` to the right edge, with a heading and a note set into it. */
static void draw_rule(struct canvas screen, int left, int y, const char *heading, const char *note)
{
    const int right = screen.pane.area.width - 1;
    const struct style style = theme_style(screen.theme, ROLE_FRAME);
    pane_fill(screen.pane, (struct rect){left, y, right - left, 1}, U'─', style);
    pane_put(screen.pane, left, y, y == 0 ? U'┬' : U'├', style);
    pane_put(screen.pane, right, y, y == 0 ? U'╮' : U'┤', style);
    const int end = heading ? canvas_write(screen, left + 2, y, " {l:%s} ", heading) : left;
    const int note_x = note ? right - markup_columns(note) - 3 : 0;
    if (note && note_x >= end)
        canvas_write(screen, note_x, y, " %s ", note);
}

int frame_title_room(const struct layout *layout)
{
    return divider_of(layout) - CORNER_COLUMNS - 2;
}

void frame_draw(struct canvas screen, const struct layout *layout, const char *title,
                const char *note)
{
    const struct style style = theme_style(screen.theme, ROLE_FRAME);
    const int divider = divider_of(layout);
    const int bottom = layout->screen.height - 1;
    pane_frame(screen.pane, layout->screen, style);
    if (layout->kind == LAYOUT_SIDE) {
        pane_fill(screen.pane, (struct rect){divider, 0, 1, bottom}, U'│', style);
        pane_put(screen.pane, divider, 0, U'┬', style);
        pane_put(screen.pane, divider, bottom, U'┴', style);
    } else {
        draw_rule(screen, 0, layout->panel.y - 1, NULL, NULL);
    }

    /* The program's name is the first to go where room is short, and then the note. */
    static const char name[] = " {c:chomp3} {f:─}";
    const struct canvas line = canvas_within(screen, (struct rect){0, 0, divider, 1});
    const int note_x = divider - markup_columns(note) - 3;
    int x = CORNER_COLUMNS;
    if (x + markup_columns(name) + markup_columns(title) + 2 < note_x)
        x = canvas_write(line, x, 0, "%s", name);
    x = canvas_write(line, x, 0, " %s ", title);
    if (*note && x < note_x)
        canvas_write(line, note_x, 0, " %s ", note);
}

struct canvas frame_section(struct canvas screen, const struct layout *layout, int y, int rows,
                            const char *heading, const char *note)
{
    const struct rect panel = layout->panel;
    if (y + rows > panel.height)
        return canvas_within(screen, (struct rect){panel.x, panel.y, panel.width, 0});
    draw_rule(screen, divider_of(layout), panel.y + y - 1, heading, note);
    return canvas_within(screen, (struct rect){panel.x, panel.y + y, panel.width, rows});
}

/* The controls between two corners or junctions of the frame. */
struct control_run {
    const struct control *controls;
    size_t count;
    int left, right;
};

/* With the space after it, and whatever parts it from the control before. */
static int control_columns(const struct control *control, int gap)
{
    const int own =
        control->kind == CONTROL_SLIDER ? SLIDER_LEAST_COLUMNS : markup_columns(control->label);
    return own + 1 + (control->kind == CONTROL_JOINED ? gap - 1 : gap + 1);
}

/* The columns left over, which are negative if the controls up to `rank` do not fit. */
static int spare_columns(struct control_run run, int rank, int gap)
{
    int spare = run.right - run.left - CORNER_COLUMNS;
    bool first = true;
    for (size_t at = 0; at < run.count; at++) {
        struct control control = run.controls[at];
        if (control.rank > rank)
            continue;
        if (first && control.kind == CONTROL_JOINED)
            control.kind = CONTROL_APART;
        spare -= control_columns(&control, gap);
        first = false;
    }
    return spare;
}

static int draw_slider(struct canvas screen, struct rect track, double place)
{
    const int knob = clamp_int((int)lround(place * (track.width - 1)), 0, track.width - 1);
    for (int at = 0; at < track.width; at++)
        canvas_write(screen, track.x + at, track.y, "%s",
                     at < knob    ? "{l:━}"
                     : at == knob ? "●"
                                  : "{l:─}");
    screen.buttons->slider = track;
    return track.x + track.width;
}

static void draw_run(struct canvas screen, struct control_run run)
{
    const int y = screen.pane.area.height - 1;
    int rank = RANK_NEVER - 1;
    while (rank > 0 && spare_columns(run, rank, 1) < 0)
        rank--;
    const int gap = spare_columns(run, rank, 2) >= SLIDER_LEAST_COLUMNS ? 2 : 1;
    const int spare = max_int(0, spare_columns(run, rank, gap));

    int x = run.left + 1;
    for (const struct control *control = run.controls; control < run.controls + run.count;
         control++) {
        if (control->rank > rank)
            continue;
        if (x == run.left + 1)
            x = canvas_write(screen, x + 1, y, " ");
        else if (control->kind == CONTROL_JOINED)
            x = canvas_write(screen, x, y, "%*s", gap - 1, "");
        else
            x = canvas_write(screen, x + gap, y, " ");

        if (control->kind == CONTROL_SLIDER) {
            const int columns = min_int(SLIDER_LEAST_COLUMNS + spare, SLIDER_MOST_COLUMNS);
            x = draw_slider(screen, (struct rect){x, y, columns, 1}, control->place);
        } else {
            x = canvas_button(screen, x, y, control->action, control->argument, "%s",
                              control->label);
        }
        x = canvas_write(screen, x, y, " ");
    }
}

void frame_controls(struct canvas screen, const struct layout *layout,
                    const struct control *controls, size_t count)
{
    /* Help is always there, at the right end. */
    static const char help[] = "{a:?} help";
    const int y = layout->screen.height - 1;
    const int help_x = layout->screen.width - CORNER_COLUMNS - markup_columns(help) - 2;
    canvas_write(
        screen,
        canvas_button(screen, canvas_write(screen, help_x, y, " "), y, ACTION_HELP, 0, help), y,
        " ");

    size_t under_window = count;
    for (size_t at = count; at-- > 0 && layout->kind == LAYOUT_SIDE;)
        if (controls[at].kind == CONTROL_PANEL)
            under_window = at;
    const int divider = layout->kind == LAYOUT_SIDE ? divider_of(layout) : help_x;
    draw_run(screen, (struct control_run){controls, under_window, 0, divider});
    draw_run(screen,
             (struct control_run){controls + under_window, count - under_window, divider, help_x});
}
