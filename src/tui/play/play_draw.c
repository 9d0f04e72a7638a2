#include "tui/play/play_draw.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/format.h"
#include "tui/screen/overlay.h"
#include "tui/sheet/readout.h"
#include "tui/widgets/board_draw.h"
#include "tui/widgets/frame.h"
#include "view/cells/bar_picture.h"

enum {
    STATUS_ROWS = 2,
    SHEET_LEAST_WINDOW_ROWS = 18,
    GAME_ROWS = 3,
    BITE_ROWS = 4,
    ENDING_COLUMNS = 45,
};

static struct rect board_area(const struct play *play, const struct layout *layout)
{
    struct rect area = layout->window;
    const bool shares = play->has_sheet && area.height >= SHEET_LEAST_WINDOW_ROWS;
    area.y += STATUS_ROWS;
    area.height = shares ? board_rows(&play->board, area.width, area.height * 2 / 5 - 1)
                         : area.height - STATUS_ROWS;
    return area;
}

static struct rect area_under_board(const struct play *play, const struct layout *layout)
{
    const struct rect board = board_area(play, layout);
    struct rect area = layout->window;
    area.y = board.y + board.height + 1;
    area.height = max_int(0, layout->window.y + layout->window.height - area.y);
    return area;
}

struct rect play_sheet_area(const struct screen *screen, const struct layout *layout)
{
    const struct play *play = (const struct play *)screen;
    /* Until the solver is there, the camera is on some other sheet; the ending takes its place. */
    const enum play_phase phase = play->phase;
    return phase == PLAY_SOLVING || phase == PLAY_OVER ? (struct rect){0}
                                                       : area_under_board(play, layout);
}

static struct board_look look_of(const struct play *play)
{
    if (play->phase == PLAY_COMPUTER)
        return (struct board_look){.shows_bite = true, .bite = play->reply, .bite_role = ROLE_BLUE};
    return (struct board_look){.shows_bite = play->phase == PLAY_USER,
                               .bite = play->board.cursor,
                               .bite_role = ROLE_ACCENT};
}

static void describe_hint(const struct play *play, struct phrase *status)
{
    const struct bar left = bar_after_bite(&play->match.bar, play->board.cursor);
    if (referee_judge(&play->referee, &left).is_p) {
        phrase_add(status, "{a:This bite wins:} it leaves a P-position.");
        phrase_add(status, "{a:This bite wins.}");
    } else if (referee_judge(&play->referee, &play->match.bar).is_p) {
        phrase_add(status, "{v:No bite wins:} this is P. {a:u} goes back.");
        phrase_add(status, "{v:No bite wins.}");
    } else {
        phrase_add(status, "This bite loses. {a:Tab} shows one that wins.");
        phrase_add(status, "This bite loses.");
    }
}

static struct phrase status_of(const struct play *play)
{
    struct phrase status = {0};
    if (play->phase == PLAY_COMPUTER) {
        const struct short_text column = format_brief(play->reply.column);
        phrase_add(&status, "{B: The computer eats row %d, square %s }", play->reply.row,
                   column.text);
        phrase_add(&status, "{B: computer: %d, %s }", play->reply.row, column.text);
    } else if (play->phase != PLAY_USER) {
        phrase_add(&status, "{l:%s}",
                   play->phase == PLAY_OVER ? "The game is over." : "One moment…");
    } else if (square_equal(play->board.cursor, (struct square){1, 1})) {
        phrase_add(&status, "{x:That is the poison.}");
    } else if (play->hinted) {
        describe_hint(play, &status);
    } else {
        phrase_add(&status, "{v:Your turn.} Whoever eats the {x:✖} loses.");
        phrase_add(&status, "{v:Your turn.}");
    }
    return status;
}

static void draw_status(const struct play *play, struct canvas screen, struct rect window)
{
    const struct canvas canvas =
        canvas_within(screen, (struct rect){window.x + 1, window.y, window.width - 2, STATUS_ROWS});
    const char *refusal = play->refusal.text;
    const struct phrase status = status_of(play);
    if (*refusal)
        canvas_wrap(canvas, 0, TEXT_PLAIN, ROLE_POISON, refusal);
    else
        canvas_write_fitting(canvas, 0, 0, &status);
}

static void draw_bar_in_words(const struct bar *bar, struct canvas canvas)
{
    const struct phrase lengths = readout_row_lengths(bar);
    const int y = canvas_wrap(canvas, 0, TEXT_MARKUP, ROLE_TEXT, lengths.wordings[0]);
    struct position at;
    if (bar->rows <= 3 && bar_to_position(bar, &at)) {
        const struct phrase coordinates = readout_coordinates(at);
        canvas_write_fitting(canvas, 0, y, &coordinates);
    }
}

static void draw_bite(const struct bar *bar, struct square bite, struct canvas canvas)
{
    const struct phrase square = readout_square(bite);
    canvas_write_fitting(canvas, 0, 0, &square);
    const struct bar left = bar_after_bite(bar, bite);
    struct phrase leaves = {0};
    phrase_add(&leaves, "{l:leaves} %s", readout_row_lengths(&left).wordings[0]);
    const int y = canvas_wrap(canvas, 1, TEXT_MARKUP, ROLE_TEXT, leaves.wordings[0]);
    struct position at;
    if (bar->rows <= 3 && bar_to_position(bar, &at)) {
        const struct phrase move = readout_move(move_of_square(at, bite), true);
        canvas_write_fitting(canvas, 0, y, &move);
    }
}

static void draw_turns(const struct match *match, struct canvas canvas)
{
    const size_t rows = (size_t)canvas.pane.area.height;
    const size_t first = match->turn_count > rows ? match->turn_count - rows : 0;
    for (size_t at = first; at < match->turn_count; at++) {
        const struct turn *turn = &match->turns[at];
        const struct canvas words = canvas_within(
            canvas, (struct rect){0, (int)(at - first), canvas.pane.area.width - 4, 1});
        struct phrase phrase = {0};
        const char *who = turn->player == PLAYER_USER ? "you" : "computer";
        const struct short_text column = format_brief(turn->bite.column);
        phrase_add(&phrase, "{l:%2zu} %-8s {l:row} %d {l:square} %s", at + 1, who, turn->bite.row,
                   column.text);
        phrase_add(&phrase, "{l:%2zu} %-8s {l:row} %d {l:sq} %s", at + 1, who, turn->bite.row,
                   column.text);
        phrase_add(&phrase, "{l:%2zu} %-8s %d, %s", at + 1, who, turn->bite.row, column.text);
        canvas_write_fitting(words, 0, 0, &phrase);
        canvas_write(canvas, canvas.pane.area.width - 4, (int)(at - first), "%s",
                     turn->left_p ? "{V: P }" : "{l: N }");
    }
}

static void draw_panel(const struct play *play, struct canvas screen, const struct layout *layout)
{
    const struct match *match = &play->match;
    const struct board_look look = look_of(play);
    if (layout->kind == LAYOUT_FOLDED) {
        draw_bar_in_words(&match->bar, canvas_within(screen, layout->panel));
        return;
    }
    draw_bar_in_words(&match->bar, frame_section(screen, layout, 0, GAME_ROWS, "position", NULL));
    int y = GAME_ROWS + 1;
    const struct canvas bite = frame_section(screen, layout, y, BITE_ROWS, "this bite", NULL);
    if (look.shows_bite)
        draw_bite(&match->bar, look.bite, bite);
    y += BITE_ROWS + 1;

    /* A bar that scrolls is also shown whole, abridged. */
    const struct board *board = &play->board;
    struct position at;
    if (board->whole.length[0] > board->area.width / board->pitch.columns && play->has_sheet &&
        bar_to_position(&match->bar, &at)) {
        const struct move move = look.shows_bite ? move_of_square(at, look.bite) : (struct move){0};
        bar_picture_draw(at, &move, look.shows_bite, 0, screen.theme,
                         frame_section(screen, layout, y, BAR_PICTURE_ROWS, "bar", NULL).pane);
        y += BAR_PICTURE_ROWS + 1;
    }
    const int rows = max_int(1, layout->panel.height - y);
    if (match->turn_count > 0)
        draw_turns(match, frame_section(screen, layout, y, rows, "bites", "{l:what each left}"));
    else if (play->phase == PLAY_USER)
        canvas_wrap(frame_section(screen, layout, y, rows, "how to play", NULL), 0, TEXT_MARKUP,
                    ROLE_LABEL,
                    "Pick a square with the mouse or the arrows, or type its row and number. You "
                    "eat it, with all above it and to its right.");
}

static void explain_ending(const struct play *play, struct buffer *out)
{
    const struct match *match = &play->match;
    if (match_winner(match) == PLAYER_USER) {
        buffer_printf(out, "The computer has only the poison left.");
        return;
    }
    buffer_printf(out, match->bar.length[0] == 0 ? "You ate the poison.\n"
                                                 : "Only the poison is left.\n");
    const struct turn *mistake = match_last_mistake(match, &play->referee);
    if (mistake) {
        const struct square winning = referee_judge(&play->referee, &mistake->before).bites[0];
        buffer_printf(out,
                      "{v:Row %d, square %" PRId64
                      "} would have won at turn %td. {a:Tab} goes back there.",
                      winning.row, winning.column, mistake - match->turns + 1);
    } else {
        const bool went_second = match->turn_count > 0 && match->turns[0].player == PLAYER_COMPUTER;
        buffer_printf(out, "You never had a winning bite.\nOn this bar, go %s.",
                      went_second ? "first" : "second");
    }
}

static void draw_ending(const struct play *play, struct canvas screen, const struct layout *layout)
{
    struct buffer text = {0};
    explain_ending(play, &text);
    const int width = min_int(ENDING_COLUMNS, layout->screen.width);
    const int rows = wrapped_rows(width - BOX_MARGINS, TEXT_MARKUP, buffer_text(&text));
    struct rect area = layout_box(layout, width, rows + 4);
    const struct rect below = area_under_board(play, layout);
    if (below.height >= area.height)
        area.y = below.y + (below.height - area.height) / 2;

    const struct canvas box = canvas_box(screen, area, NULL);
    canvas_center(box, 0,
                  match_winner(&play->match) == PLAYER_USER ? "{A:  You win!  }"
                                                            : "{X:  You lose.  }");
    canvas_wrap(box, 2, TEXT_MARKUP, ROLE_TEXT, buffer_text(&text));
    canvas_box_button(box, canvas_box_button(box, 0, ACTION_BITE, "go first"), ACTION_GO_SECOND,
                      "go second");
    buffer_free(&text);
}

static void draw_controls(const struct play *play, struct canvas screen,
                          const struct layout *layout)
{
    const bool over = play->phase == PLAY_OVER;
    const bool may_swap = play->match.turn_count == 0 || over;
    const struct control controls[] = {
        {CONTROL_JOINED, 0, ACTION_BITE, 0, over ? "{a:Enter} rematch" : "{a:Enter} bite", 0},
        {CONTROL_APART, over ? RANK_NEVER : 2, ACTION_HINT, 0, "{a:Tab} hint", 0},
        {CONTROL_APART, 3, ACTION_UNDO, 0, "{a:u} undo", 0},
        {CONTROL_APART, 4, may_swap ? ACTION_GO_SECOND : ACTION_RESTART, 0,
         may_swap ? "{a:o} go second" : "{a:r} restart", 0},
        {CONTROL_APART, over ? RANK_NEVER : 5, ACTION_ASK_SQUARE, 0, "{a:g} type a move", 0},
        {CONTROL_PANEL, 1, ACTION_ESCAPE, 0, "{a:Esc} leave", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));
}

static void draw_sheet_rule(const struct play *play, struct canvas screen, struct rect sheet)
{
    const struct slice slice = play->viewer->camera.view.slice;
    const struct rect line = {sheet.x, sheet.y - 1, sheet.width, 1};
    pane_fill(screen.pane, line, U'─', theme_style(screen.theme, ROLE_FRAME));
    canvas_write(canvas_within(screen, line), 1, 0,
                 " {l:%s} {v:%" PRId64 "}{l:: the pointer follows the game} ",
                 slice_name(slice.kind), slice.index);
}

void play_lay_out(struct screen *screen, const struct layout *layout)
{
    struct play *play = (struct play *)screen;
    board_lay_out(&play->board, look_of(play).bite, board_area(play, layout));
}

void play_draw(const struct screen *own, struct canvas screen, const struct layout *layout)
{
    const struct play *play = (const struct play *)own;
    const struct bar *whole = &play->board.whole;
    char title[64] = "{v:play}";
    if (whole->length[0] == whole->length[whole->rows - 1])
        snprintf(title, sizeof title, "{v:play} %d × %" PRId64, whole->rows, whole->length[0]);
    frame_draw(screen, layout, title, "");

    const struct board_look look = look_of(play);
    const struct rect sheet = play_sheet_area(own, layout);
    board_draw(&play->board, &look, canvas_within(screen, board_area(play, layout)));
    if (sheet.height > 0)
        draw_sheet_rule(play, screen, sheet);
    draw_status(play, screen, layout->window);
    draw_panel(play, screen, layout);
    draw_controls(play, screen, layout);
    if (play->phase == PLAY_OVER)
        draw_ending(play, screen, layout);
    if (play->phase == PLAY_SOLVING && !play->has_sheet)
        overlay_progress("solving this bar",
                         knowledge_state(own->context->knowledge, &play->question).progress, screen,
                         layout);
}
