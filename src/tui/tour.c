#include "tui/tour.h"

#include <stdio.h>

#include "tui/frame.h"
#include "tui/pointer.h"
#include "tui/readout.h"
#include "tui/sheet_screen.h"
#include "tui/tour_pages.h"

enum { FOLDED_ROWS = 11, READOUT_ROWS = 2, TEXT_ROWS = 19 };

static const struct tour_page *page_of(const struct explorer *explorer)
{
    return &tour_pages[explorer->tour.page];
}

/* Draws the page's text and the controls, and returns the place for two lines of readout. */
static struct canvas draw_page(const struct explorer *explorer, struct canvas screen,
                               const struct layout *layout, const char *readout_heading)
{
    const struct tour_page *page = page_of(explorer);
    const bool last = explorer->tour.page == tour_page_count - 1;
    const struct control controls[] = {
        {CONTROL_JOINED, 1, "Left", explorer->tour.page > 0 ? "{a:←} back" : "{f:← back}", 0},
        {CONTROL_APART, 0, "Right", last ? "{a:→} finish" : "{a:→} next", 0},
        {CONTROL_PANEL, 0, "Esc", "{a:Esc} leave", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));

    char count[32];
    snprintf(count, sizeof count, "{l:%d of %d}", explorer->tour.page + 1, tour_page_count);
    const struct rect panel = layout->panel;
    const bool side = layout->kind == LAYOUT_SIDE;
    const struct canvas words = side ? frame_section(screen, layout, 0, panel.height, "tour", count)
                                     : canvas_within(screen, panel);
    const int x = canvas_write(words, 0, 0, "{c:%s}", page->title);
    if (!side)
        canvas_write(words, x + 2, 0, "%s", count);
    const struct canvas text =
        canvas_within(words, (struct rect){0, 0, panel.width - 1, panel.height});
    const int end = canvas_wrap(text, side ? 2 : 1, TEXT_MARKUP, ROLE_TEXT, page->text);
    if (side && !last && end + 1 < TEXT_ROWS)
        canvas_button(words, 0, end + 1, "Right", "{a:→} {l:next page}");
    if (side)
        return frame_section(screen, layout, max_int(end, TEXT_ROWS) + 1, READOUT_ROWS,
                             readout_heading, NULL);
    const int y = max_int(end, panel.height - READOUT_ROWS);
    return canvas_within(words, (struct rect){0, y, panel.width, READOUT_ROWS});
}

static void draw_sheet_page(struct explorer *explorer, struct canvas screen,
                            const struct layout *layout)
{
    sheet_screen_draw_frame(explorer, screen, layout);
    readout_draw_folded(explorer, draw_page(explorer, screen, layout, "pointer"));
}

static void describe_bite(const struct explorer *explorer, struct canvas canvas)
{
    const struct tour_page *page = page_of(explorer);
    const struct board *board = &explorer->board;
    struct position at;
    bar_to_position(&board->bar, &at);
    const struct move move = move_of_square(at, board->cursor);
    const struct phrase bite =
        page->labels == LABEL_MOVES ? readout_move(move, true) : readout_square(board->cursor);
    canvas_write_fitting(canvas, 0, 0, &bite);
    if (position_level(move.to) == 0) {
        canvas_write(canvas, 0, 1, "{x:the poison: you lose}");
    } else if (page->tells_outcome) {
        const bool wins = oracle_ask(explorer->knowledge->table, move.to).is_p;
        canvas_write(canvas, 0, 1, "{l:leaves} %s",
                     wins ? "{V: P } {a:and wins}" : "{F: N } and loses");
    }
}

static void draw_bar_page(struct explorer *explorer, struct canvas screen,
                          const struct layout *layout)
{
    const struct tour_page *page = page_of(explorer);
    const struct board_look look = {page->labels, page->cursor.row > 0, explorer->board.cursor,
                                    ROLE_ACCENT};
    frame_draw(screen, layout, "{v:tour}", "");
    board_draw(&explorer->board, &look, canvas_within(screen, layout->window));
    const struct canvas readout =
        draw_page(explorer, screen, layout, look.shows_bite ? "this bite" : "position");
    struct position at;
    if (look.shows_bite) {
        describe_bite(explorer, readout);
    } else if (bar_to_position(&page->bar, &at)) {
        const struct phrase lines[READOUT_ROWS] = {readout_coordinates(at),
                                                   readout_row_lengths(&page->bar)};
        for (int y = 0; y < READOUT_ROWS; y++)
            canvas_write_fitting(readout, 0, y, &lines[y]);
    }
}

static struct rect no_sheet(const struct explorer *explorer, const struct layout *layout)
{
    (void)explorer;
    (void)layout;
    return (struct rect){0};
}

static void point_at_square(struct explorer *explorer, struct mouse mouse)
{
    board_mouse(&explorer->board, mouse);
}

static void show_view(struct explorer *explorer, const struct view_spec *view)
{
    explorer->camera.view.mode = view->mode;
    explorer->camera.view.annotate = view->annotate;
    explorer->pinned = false;
    explorer->circled_k = NO_ROW;
    travel_to_view(explorer, view);
}

static void leave(struct explorer *explorer)
{
    show_view(explorer, &explorer->tour.home);
}

static const struct screen bar_page_screen = {
    .groups = {GROUP_TOUR, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .sheet_area = no_sheet,
    .draw = draw_bar_page,
    .mouse = point_at_square,
    .cancel = leave,
};

static const struct screen sheet_page_screen = {
    .groups = {GROUP_TOUR, GROUP_LEVELS, GROUP_POINTER, GROUP_WHY, GROUP_MODES, GROUP_DISPLAY,
               GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .draw = draw_sheet_page,
    .mouse = pointer_mouse,
    .cancel = leave,
};

static void open_page(struct explorer *explorer, int number)
{
    explorer->tour.page = number;
    explorer->travel.trip.kind = TRIP_NONE;
    const struct tour_page *page = page_of(explorer);
    if (page->bar.rows > 0) {
        board_start(&explorer->board, &page->bar);
        if (page->cursor.row > 0)
            explorer->board.cursor = page->cursor;
        explorer_push(explorer, &bar_page_screen);
        return;
    }
    explorer_push(explorer, &sheet_page_screen);
    struct view_spec view;
    view_spec_read(&page->view, &view, NULL);
    /* A span in dots would give a different zoom on each screen. */
    if (page->close_up)
        view.span = (int64_t)(explorer->camera.viewport.columns / SCALE_TILES);
    show_view(explorer, &view);
    if (page->close_up)
        explorer->circled_k = view.at.k;
}

void tour_open(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->tour.home = camera_view(&explorer->camera);
    explorer->animation.running = false;
    open_page(explorer, 0);
}

void tour_turn_page(struct explorer *explorer, int step)
{
    const int number = max_int(0, explorer->tour.page + step);
    explorer_pop(explorer);
    if (number < tour_page_count)
        open_page(explorer, number);
    else
        leave(explorer);
}
