#include "tui/tour/tour.h"

#include <inttypes.h>
#include <stdio.h>

#include "tui/sheet/panel.h"
#include "tui/sheet/pointer.h"
#include "tui/sheet/readout.h"
#include "tui/sheet_screen.h"
#include "tui/tour/tour_pages.h"
#include "tui/widgets/frame.h"
#include "view/cells/legend.h"

enum { FOLDED_ROWS = 11, READOUT_ROWS = 2, TEXT_ROWS = 19 };

static const struct tour_page *page_of(const struct explorer *explorer)
{
    return &tour_pages[explorer->tour.page];
}

/* Where the parts of a page go; either may have no rows. */
struct page_places {
    struct canvas legend, readout;
};

/* Draws the page's text and the controls. */
static struct page_places draw_page(const struct explorer *explorer, struct canvas screen,
                                    const struct layout *layout, const char *readout_heading)
{
    const struct tour_page *page = page_of(explorer);
    const bool last = explorer->tour.page == tour_page_count - 1;
    const char *next = last ? "{a:Space} finish" : "{a:Space} next page";
    const struct control controls[] = {
        {CONTROL_JOINED, 0, "Space", next, 0},
        {CONTROL_APART, explorer->tour.page > 0 ? 2 : RANK_NEVER, "Backspace", "{a:Backspace} back",
         0},
        {CONTROL_PANEL, 1, "Esc", "{a:Esc} leave", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));

    char count[32];
    snprintf(count, sizeof count, "{l:%d of %d}", explorer->tour.page + 1, tour_page_count);
    const struct rect panel = layout->panel;
    const bool side = layout->kind == LAYOUT_SIDE;
    const struct canvas words = side ? frame_section(screen, layout, 0, panel.height, "tour", count)
                                     : canvas_within(screen, panel);
    const int x = canvas_write(words, 0, 0, "{c:%s}", page->title);
    const struct canvas text =
        canvas_within(words, (struct rect){0, 0, panel.width - 1, panel.height});
    const int end = canvas_wrap(text, side ? 2 : 1, TEXT_MARKUP, ROLE_TEXT, page->text);
    struct page_places places = {.legend = canvas_within(screen, (struct rect){0})};
    if (!side) {
        canvas_write(words, x + 2, 0, "%s", count);
        const int y = max_int(end, panel.height - READOUT_ROWS);
        places.readout = canvas_within(words, (struct rect){0, y, panel.width, READOUT_ROWS});
        return places;
    }
    if (page->shows_legend && end < TEXT_ROWS - LEGEND_ROWS)
        places.legend =
            frame_section(screen, layout, TEXT_ROWS - LEGEND_ROWS, LEGEND_ROWS, "legend", NULL);
    else if (end + 1 < TEXT_ROWS)
        canvas_button(words, 0, end + 1, "Space", "%s", next);
    places.readout = frame_section(screen, layout, max_int(end, TEXT_ROWS) + 1, READOUT_ROWS,
                                   readout_heading, NULL);
    return places;
}

static void draw_sheet_page(struct explorer *explorer, struct canvas screen,
                            const struct layout *layout)
{
    sheet_screen_draw_frame(explorer, screen, layout);
    const struct page_places places = draw_page(explorer, screen, layout, "pointer");
    panel_draw_legend(explorer, places.legend);
    readout_draw_folded(explorer, places.readout);
}

/* Says what the pointed bite does, and returns the winning reply to show: row 0 for none. */
static struct square describe_bite(const struct explorer *explorer, struct position from,
                                   struct canvas canvas)
{
    const struct tour_page *page = page_of(explorer);
    const struct move move = move_of_square(from, explorer->board.cursor);
    const struct verdict verdict = oracle_ask(explorer->knowledge->table, move.to);
    const struct phrase bite = page->labels == LABEL_MOVES ? readout_move(move, true)
                                                           : readout_square(explorer->board.cursor);
    canvas_write_fitting(canvas, 0, 0, &bite);
    if (position_level(move.to) == 0) {
        canvas_write(canvas, 0, 1, "{x:the poison: you lose}");
    } else if (page->shows_reply && verdict.move_count > 0) {
        const struct square reply = move_square(verdict.moves[0]);
        canvas_write(canvas, 0, 1, "{B: reply } row %d, square %" PRId64, reply.row, reply.column);
        return reply;
    } else if (page->labels == LABEL_MOVES) {
        canvas_write(canvas, 0, 1, "{l:leaves} %s",
                     verdict.is_p ? "{V: P } {a:and wins}" : "{F: N } and loses");
    }
    return (struct square){0};
}

static void draw_bar_page(struct explorer *explorer, struct canvas screen,
                          const struct layout *layout)
{
    const struct tour_page *page = page_of(explorer);
    struct board_look look = {.labels = page->labels,
                              .shows_bite = page->cursor.row > 0,
                              .bite = explorer->board.cursor,
                              .bite_role = ROLE_ACCENT};
    frame_draw(screen, layout, "{v:tour}", "");
    const struct canvas readout =
        draw_page(explorer, screen, layout, look.shows_bite ? "this bite" : "position").readout;
    const struct position at = position_of_bar(&page->bar);
    if (look.shows_bite) {
        look.reply = describe_bite(explorer, at, readout);
    } else {
        const struct phrase lines[READOUT_ROWS] = {readout_coordinates(at),
                                                   readout_row_lengths(&page->bar)};
        for (int y = 0; y < READOUT_ROWS; y++)
            canvas_write_fitting(readout, 0, y, &lines[y]);
    }
    board_draw(&explorer->board, &look, canvas_within(screen, layout->window));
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
