#include "tui/tour/tour.h"

#include <inttypes.h>
#include <stdio.h>

#include "tui/sheet/panel.h"
#include "tui/sheet/pointer.h"
#include "tui/sheet/readout.h"
#include "tui/sheet/sheet_actions.h"
#include "tui/tour/tour_pages.h"
#include "tui/widgets/frame.h"
#include "view/cells/legend.h"

enum { FOLDED_ROWS = 11, READOUT_ROWS = 2, TEXT_ROWS = 19 };

struct tour {
    struct screen screen; /* its kind changes with the page */
    struct viewer *viewer;
    int page;
    struct board board;
    struct view_spec home; /* where leaving goes back to */
};

static const struct tour_page *page_of(const struct tour *tour)
{
    return &tour_pages[tour->page];
}

static struct question question_of_page(const struct tour_page *page)
{
    return question_of_bar(&(struct game){0}, SCOPE_PLAY, &page->bar);
}

/* Where the parts of a page go; either may have no rows. */
struct page_places {
    struct canvas legend, readout;
};

/* Draws the page's text and the controls. */
static struct page_places draw_page(const struct tour *tour, struct canvas screen,
                                    const struct layout *layout, const char *readout_heading)
{
    const struct tour_page *page = page_of(tour);
    const bool last = tour->page == tour_page_count - 1;
    const char *next = last ? "{a:Space} finish" : "{a:Space} next page";
    const struct control controls[] = {
        {CONTROL_JOINED, 0, ACTION_NEXT_PAGE, +1, next, 0},
        {CONTROL_APART, tour->page > 0 ? 2 : RANK_NEVER, ACTION_PREVIOUS_PAGE, -1,
         "{a:Backspace} back", 0},
        {CONTROL_PANEL, 1, ACTION_ESCAPE, 0, "{a:Esc} leave", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));

    char count[32];
    snprintf(count, sizeof count, "{l:%d of %d}", tour->page + 1, tour_page_count);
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
        canvas_button(words, 0, end + 1, ACTION_NEXT_PAGE, +1, "%s", next);
    places.readout = frame_section(screen, layout, max_int(end, TEXT_ROWS) + 1, READOUT_ROWS,
                                   readout_heading, NULL);
    return places;
}

static void draw_sheet_page(const struct screen *own, struct canvas screen,
                            const struct layout *layout)
{
    const struct tour *tour = (const struct tour *)own;
    panel_draw_frame(tour->viewer, screen, layout);
    const struct page_places places = draw_page(tour, screen, layout, "pointer");
    panel_draw_legend(tour->viewer, places.legend);
    panel_draw_folded(tour->viewer, places.readout);
}

/* Says what the pointed bite does, and returns the winning reply to show: row 0 for none. */
static struct square describe_bite(const struct tour *tour, struct position from,
                                   struct canvas canvas)
{
    const struct tour_page *page = page_of(tour);
    const struct move move = move_of_square(from, tour->board.cursor);
    const struct question question = question_of_position(&(struct game){0}, move.to);
    const struct verdict verdict = knowledge_judge(tour->screen.context->knowledge, &question);
    const struct phrase bite =
        page->labels == LABEL_MOVES ? readout_move(move, true) : readout_square(tour->board.cursor);
    canvas_write_fitting(canvas, 0, 0, &bite);
    if (position_level(move.to) == 0) {
        canvas_write(canvas, 0, 1, "{x:the poison: you lose}");
    } else if (page->shows_reply && verdict.bite_count > 0) {
        const struct square reply = move_square(verdict_moves(&verdict, move.to).list[0]);
        canvas_write(canvas, 0, 1, "{B: reply } row %d, square %" PRId64, reply.row, reply.column);
        return reply;
    } else if (page->labels == LABEL_MOVES) {
        canvas_write(canvas, 0, 1, "{l:leaves} %s",
                     verdict.is_p ? "{V: P } {a:and wins}" : "{F: N } and loses");
    }
    return (struct square){0};
}

static void draw_bar_page(const struct screen *own, struct canvas screen,
                          const struct layout *layout)
{
    const struct tour *tour = (const struct tour *)own;
    const struct tour_page *page = page_of(tour);
    struct board_look look = {.labels = page->labels,
                              .shows_bite = page->cursor.row > 0,
                              .bite = tour->board.cursor,
                              .bite_role = ROLE_ACCENT};
    frame_draw(screen, layout, "{v:tour}", "");
    const struct canvas readout =
        draw_page(tour, screen, layout, look.shows_bite ? "this bite" : "position").readout;
    const struct position at = position_of_bar(&page->bar);
    const struct question question = question_of_page(page);
    if (look.shows_bite && knowledge_meets(own->context->knowledge, &question)) {
        look.reply = describe_bite(tour, at, readout);
    } else {
        const struct phrase lines[READOUT_ROWS] = {readout_coordinates(at),
                                                   readout_row_lengths(&page->bar)};
        for (int y = 0; y < READOUT_ROWS; y++)
            canvas_write_fitting(readout, 0, y, &lines[y]);
    }
    board_draw(&tour->board, &look, canvas_within(screen, layout->window));
}

static struct rect no_sheet(const struct screen *screen, const struct layout *layout)
{
    (void)screen;
    (void)layout;
    return (struct rect){0};
}

static void need_bar(const struct screen *screen, struct agenda *agenda)
{
    agenda_need(agenda, question_of_page(page_of((const struct tour *)screen)));
}

static void lay_out_bar(struct screen *screen, const struct layout *layout)
{
    struct board *board = &((struct tour *)screen)->board;
    board_lay_out(board, board->cursor, layout->window);
}

static void point_at_square(struct screen *screen, struct mouse mouse)
{
    board_mouse(&((struct tour *)screen)->board, mouse);
}

static void point_at_dot(struct screen *screen, struct mouse mouse)
{
    pointer_mouse(((struct tour *)screen)->viewer, mouse);
}

static void show_view(struct viewer *viewer, const struct view_spec *view)
{
    camera_set_mode(&viewer->camera, view->mode, viewer->camera.last_mode);
    camera_set_annotations(&viewer->camera, view->annotate);
    camera_pin(&viewer->camera, false);
    camera_circle(&viewer->camera, NO_ROW);
    travel_to_view(&viewer->travel, view);
}

static void leave(struct screen *screen)
{
    struct tour *tour = (struct tour *)screen;
    show_view(tour->viewer, &tour->home);
}

static void act(struct screen *screen, enum action action, int argument);

static const struct screen_kind bar_page_kind = {
    .size = sizeof(struct tour),
    .groups = {GROUP_TOUR, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .sheet_area = no_sheet,
    .draw = draw_bar_page,
    .act = act,
    .mouse = point_at_square,
    .need = need_bar,
    .lay_out = lay_out_bar,
    .cancel = leave,
};

static const struct screen_kind sheet_page_kind = {
    .size = sizeof(struct tour),
    .groups = {GROUP_TOUR, GROUP_LEVELS, GROUP_POINTER, GROUP_WHY, GROUP_MODES, GROUP_DISPLAY,
               GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .draw = draw_sheet_page,
    .act = act,
    .mouse = point_at_dot,
    .cancel = leave,
};

static void open_page(struct tour *tour, int number)
{
    tour->page = number;
    travel_cancel(&tour->viewer->travel);
    const struct tour_page *page = page_of(tour);
    tour->screen.kind = page->bar.rows > 0 ? &bar_page_kind : &sheet_page_kind;
    if (page->bar.rows > 0) {
        board_start(&tour->board, &page->bar);
        if (page->cursor.row > 0)
            tour->board.cursor = page->cursor;
        return;
    }
    struct view_spec view;
    view_spec_read(&page->view, &view, NULL);
    /* A span in dots would give a different zoom on each screen. */
    if (page->close_up)
        view.span = (int64_t)(context_sheet_area(tour->screen.context).width / SCALE_TILES);
    show_view(tour->viewer, &view);
    if (page->close_up)
        camera_circle(&tour->viewer->camera, view.at.k);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct tour *tour = (struct tour *)screen;
    const bool turns = action == ACTION_NEXT_PAGE || action == ACTION_PREVIOUS_PAGE;
    if (turns && tour->page + argument == tour_page_count)
        screen_cancel(screen);
    else if (turns)
        open_page(tour, max_int(0, tour->page + argument));
    else if (screen->kind == &bar_page_kind)
        board_act(&tour->board, action, argument);
    else
        sheet_act(tour->viewer, action, argument);
}

void tour_open(struct viewer *viewer)
{
    struct tour *tour = screen_open(viewer->context, &bar_page_kind);
    if (!tour)
        return;
    tour->viewer = viewer;
    tour->home = camera_view(&viewer->camera);
    viewer_halt(viewer);
    open_page(tour, 0);
}
