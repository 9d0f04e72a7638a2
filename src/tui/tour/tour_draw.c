#include "tui/tour/tour_draw.h"

#include <inttypes.h>
#include <stdio.h>

#include "tui/panel/panel.h"
#include "tui/panel/readout.h"
#include "tui/widgets/frame.h"
#include "view/cells/bar_picture.h"
#include "view/cells/legend.h"

enum { READOUT_ROWS = 2, TEXT_ROWS = 19 };

/* Where the parts of a page go; either may have no rows. */
struct page_places {
    struct canvas inset, readout;
};

static const char *next_label(const struct tour *tour)
{
    return tour->page == tour_page_count - 1 ? "{a:Space} finish" : "{a:Space} next page";
}

static void draw_controls(const struct tour *tour, struct canvas screen,
                          const struct layout *layout)
{
    const bool plays =
        tour_page_of(tour)->lesson != LESSON_NONE && !bout_is_won(&tour->lesson.bout);
    const struct control controls[] = {
        {CONTROL_JOINED, plays ? 0 : RANK_NEVER, ACTION_LESSON_BITE, 0,
         plays ? lesson_enter_label(&tour->lesson) : "", 0},
        {CONTROL_APART, plays ? 2 : RANK_NEVER, ACTION_LESSON_HINT, 0, "{a:Tab} hint", 0},
        {CONTROL_APART, plays ? 4 : RANK_NEVER, ACTION_LESSON_UNDO, 0, "{a:u} undo", 0},
        {CONTROL_APART, plays, ACTION_NEXT_PAGE, +1, next_label(tour), 0},
        {CONTROL_APART, tour->page > 0 ? 5 : RANK_NEVER, ACTION_PREVIOUS_PAGE, -1,
         "{a:Backspace} back", 0},
        {CONTROL_PANEL, 3, ACTION_ESCAPE, 0, "{a:Esc} leave", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));
}

/* A game needs the room more than its paragraphs do. Returns the y after the last line. */
static int draw_folded_text(const struct tour_page *page, struct canvas canvas)
{
    struct buffer text = {0};
    for (const char *next = page->text; *next; next++) {
        const bool joins = page->lesson != LESSON_NONE && next[0] == '\n' && next[1] == '\n';
        buffer_append(&text, joins ? " " : next, 1);
        next += joins;
    }
    const int end = canvas_wrap(canvas, 1, TEXT_MARKUP, ROLE_TEXT, buffer_text(&text));
    buffer_free(&text);
    return end;
}

/* Draws the page's text and the controls. A page without a heading for it has no readout. */
static struct page_places draw_page(const struct tour *tour, struct canvas screen,
                                    const struct layout *layout, const char *readout_heading)
{
    const struct tour_page *page = tour_page_of(tour);
    draw_controls(tour, screen, layout);

    char count[32];
    snprintf(count, sizeof count, "{l:%d of %d}", tour->page + 1, tour_page_count);
    const struct rect panel = layout->panel;
    const bool side = layout->kind == LAYOUT_SIDE;
    const struct canvas words = side ? frame_section(screen, layout, 0, panel.height, "tour", count)
                                     : canvas_within(screen, panel);
    const int x = canvas_write(words, 0, 0, "{c:%s}", page->title);
    const struct canvas text =
        canvas_within(words, (struct rect){0, 0, panel.width - 1, panel.height});
    const int end = side ? canvas_wrap(text, 2, TEXT_MARKUP, ROLE_TEXT, page->text)
                         : draw_folded_text(page, text);
    struct page_places places = {.inset = canvas_within(screen, (struct rect){0})};
    if (!side) {
        canvas_write(words, x + 2, 0, "%s", count);
        const int y = max_int(end, panel.height - READOUT_ROWS);
        places.readout = canvas_within(words, (struct rect){0, y, panel.width, READOUT_ROWS});
        return places;
    }
    if (page->inset != INSET_NONE && end < TEXT_ROWS - LEGEND_ROWS)
        places.inset = frame_section(screen, layout, TEXT_ROWS - LEGEND_ROWS, LEGEND_ROWS,
                                     page->inset == INSET_BAR ? "the pointed bar" : "legend", NULL);
    else if (end + 1 < TEXT_ROWS)
        canvas_button(words, 0, end + 1, ACTION_NEXT_PAGE, +1, "%s", next_label(tour));
    if (readout_heading)
        places.readout = frame_section(screen, layout, max_int(end, TEXT_ROWS) + 1, READOUT_ROWS,
                                       readout_heading, NULL);
    return places;
}

void tour_draw_lesson_page(const struct screen *own, struct canvas screen,
                           const struct layout *layout)
{
    const struct tour *tour = (const struct tour *)own;
    frame_draw(screen, layout, "{v:tour}", "");
    draw_page(tour, screen, layout, NULL);
    lesson_draw(&tour->lesson, screen, layout);
}

void tour_draw_sheet_page(const struct screen *own, struct canvas screen,
                          const struct layout *layout)
{
    const struct tour *tour = (const struct tour *)own;
    panel_draw_frame(tour->viewer, screen, layout);
    const struct page_places places = draw_page(tour, screen, layout, "pointer");
    if (tour_page_of(tour)->inset == INSET_BAR)
        bar_picture_draw_bitten(&(struct bitten_bar){.bar = camera_bar(&tour->viewer->camera)},
                                screen.theme, places.inset.pane);
    else
        panel_draw_legend(tour->viewer, places.inset);
    panel_draw_folded(tour->viewer, places.readout);
}

/* Says what the pointed bite does, and returns the winning reply to show: row 0 for none. */
static struct square describe_bite(const struct tour *tour, struct position from,
                                   struct canvas canvas)
{
    const struct tour_page *page = tour_page_of(tour);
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
        canvas_write(canvas, 0, 1, "{B:○} answer: row %d, square %" PRId64, reply.row,
                     reply.column);
        return reply;
    } else if (page->labels == LABEL_MOVES) {
        canvas_write(canvas, 0, 1, "{l:leaves} %s",
                     verdict.is_p ? "{V: P } {a:and wins}" : "{F: N } and loses");
    }
    return (struct square){0};
}

void tour_draw_bar_page(const struct screen *own, struct canvas screen, const struct layout *layout)
{
    const struct tour *tour = (const struct tour *)own;
    const struct tour_page *page = tour_page_of(tour);
    const bool shows_bite = page->cursor.row > 0;
    struct board_look look = {.labels = page->labels, .reply.biter = BITER_OTHER};
    if (shows_bite)
        look.bite.square = tour->board.cursor;
    frame_draw(screen, layout, "{v:tour}", "");
    const struct canvas readout =
        draw_page(tour, screen, layout, shows_bite ? "this bite" : "position").readout;
    const struct position at = position_of_bar(&page->bar);
    const struct question question = tour_page_question(page);
    if (shows_bite && knowledge_meets(own->context->knowledge, &question)) {
        look.reply.square = describe_bite(tour, at, readout);
    } else {
        const struct phrase lines[READOUT_ROWS] = {readout_coordinates(at),
                                                   readout_row_lengths(&page->bar)};
        for (int y = 0; y < READOUT_ROWS; y++)
            canvas_write_fitting(readout, 0, y, &lines[y]);
    }
    board_draw(&tour->board, &look, canvas_within(screen, layout->window));
}
