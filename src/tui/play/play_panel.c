#include "tui/play/play_panel.h"

#include "base/format.h"
#include "tui/panel/panel.h"
#include "tui/panel/readout.h"
#include "tui/play/commentary.h"
#include "tui/widgets/frame.h"
#include "view/cells/bar_picture.h"
#include "view/cells/legend.h"

enum { BITE_ROWS = 3, KEY_ROWS = 2, LEAST_TURN_ROWS = 3, LISTED_ENDS = 3, BADGE_COLUMNS = 4 };

/* Sections are stacked from the top. */
struct stack {
    struct canvas screen;
    const struct layout *layout;
    int y, end;
};

static struct canvas add_section(struct stack *stack, int rows, const char *heading,
                                 const char *note)
{
    const int y = stack->y;
    stack->y += rows + 1;
    return frame_section(stack->screen, stack->layout, y, rows, heading, note);
}

/* Whether a section would still leave room for the turns. */
static bool has_room(const struct stack *stack, int rows)
{
    return stack->y + rows + 1 + LEAST_TURN_ROWS <= stack->end;
}

static void draw_bar_in_words(const struct bar *bar, struct canvas canvas)
{
    const struct phrase lengths = readout_row_lengths(bar);
    const int y = canvas_wrap(canvas, 0, TEXT_MARKUP, ROLE_TEXT, lengths.wordings[0]);
    struct position at;
    if (bar_to_position(bar, &at)) {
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
    if (bar_to_position(bar, &at)) {
        const struct phrase move = readout_move(move_of_square(at, bite), true);
        canvas_write_fitting(canvas, 0, y, &move);
    }
}

static void describe_rules(const struct situation *situation, struct buffer *out)
{
    if (situation->game.pass != PASS_NONE)
        buffer_printf(out, "%s\n",
                      game_has_unused_pass(&situation->game) ? "{a:p} passes, once in a game."
                                                             : "The pass has been used.");
    const struct declarations declared = game_declarations(&situation->game);
    size_t count = 0;
    for (size_t at = declared.count; at-- > 0;) {
        const struct bar bar = bar_of_position(declared.list[at].at);
        if (!bar_holds(&situation->bar, &bar) || ++count > LISTED_ENDS)
            continue;
        buffer_printf(out, "%s%s and %s\n", count == 1 ? "The game ends if you leave\n" : "",
                      readout_row_lengths(&bar).wordings[0],
                      declared.list[at].is_p ? "{a:you win}" : "{x:you lose}");
    }
    if (count > LISTED_ENDS)
        buffer_printf(out, "{l:or one of %zu more}", count - LISTED_ENDS);
    else if (count == 0 && declared.count > 0)
        buffer_printf(out, "No declared bar lies ahead.");
}

static void add_rules(struct stack *stack, const struct situation *situation)
{
    struct buffer text = {0};
    describe_rules(situation, &text);
    const int rows = wrapped_rows(stack->layout->panel.width, TEXT_MARKUP, buffer_text(&text));
    if (rows > 0)
        canvas_wrap(add_section(stack, rows, "this game", NULL), 0, TEXT_MARKUP, ROLE_TEXT,
                    buffer_text(&text));
    buffer_free(&text);
}

static void draw_opponents(enum opponent chosen, struct canvas canvas)
{
    int x = 0;
    for (int at = 0; at < OPPONENT_COUNT; at++)
        x = canvas_button(canvas, x, 0, ACTION_NEXT_OPPONENT, OPPONENT_COUNT + at - (int)chosen,
                          at == (int)chosen ? "{C: %s }" : "{l: %s }",
                          opponent_name((enum opponent)at));
}

static void draw_turn(const struct play *play, const struct turn *turn, struct canvas line)
{
    const struct bout *bout = &play->bout;
    const bool is_shown = turn == review_turn(&play->review, bout);
    const struct short_text column = format_brief(turn->move.column);
    const int width = line.pane.area.width - BADGE_COLUMNS;
    int x =
        canvas_write(line, 0, 0, is_shown ? "{A:%2td}" : "{l:%2td}", turn - bout->match.turns + 1);
    x = canvas_write(line, x, 0, " %-9s", commentary_name(bout, turn->player));
    struct phrase move = {0};
    if (square_is_pass(turn->move)) {
        phrase_add(&move, "pass");
    } else {
        phrase_add(&move, "{l:row} %d {l:square} %s", turn->move.row, column.text);
        phrase_add(&move, "{l:row} %d {l:sq} %s", turn->move.row, column.text);
        phrase_add(&move, "%d, %s", turn->move.row, column.text);
    }
    canvas_write_fitting(canvas_within(line, (struct rect){0, 0, width, 1}), x, 0, &move);
    const bool is_marked = bout->phase == BOUT_OVER && turn_is_mistake(turn);
    canvas_write(line, width, 0, "%s",
                 turn->left_p ? "{V: P }"
                 : is_marked  ? "{X: ? }"
                              : "{l: N }");
}

static void draw_turns(const struct play *play, struct canvas canvas)
{
    const struct match *match = &play->bout.match;
    const int height = canvas.pane.area.height, width = canvas.pane.area.width;
    const int key_rows = height > 2 * KEY_ROWS ? KEY_ROWS : height > 1;
    const int64_t rows = height - key_rows;
    const int64_t count = (int64_t)match->turn_count;
    const int64_t focus = play->review.is_open ? (int64_t)play->review.turn : count;
    const int64_t first = clamp_i64(focus - rows / 2, 0, count - rows);
    const int shown = (int)min_i64(rows, count - first);
    for (int y = 0; y < shown; y++)
        draw_turn(play, &match->turns[first + y],
                  canvas_within(canvas, (struct rect){0, y, width, 1}));
    const int y = shown + (shown < rows);
    const bool is_over = play->bout.phase == BOUT_OVER;
    if (key_rows < KEY_ROWS) {
        canvas_write(canvas, 0, y, "%s",
                     is_over ? "{v:P} {l:next loses}  {x:?} {l:a mistake}"
                             : "{v:P} {l:next loses  N next wins}");
        return;
    }
    canvas_write(canvas, 0, y, "{V: P }{l: next player loses}");
    canvas_write(canvas, 0, y + 1, "%s",
                 is_over ? "{l: N  next wins}  {X: ? }{l: mistake}" : "{l: N  next player wins}");
}

/* A bar that scrolls is also shown whole, abridged. */
static void add_picture(struct stack *stack, const struct board *board, struct square bite)
{
    const int rows = bar_picture_rows(&board->whole);
    if (board->whole.length[0] > board->area.width / board->pitch.columns && has_room(stack, rows))
        bar_picture_draw_bitten(&(struct bitten_bar){board->bar, &bite, !square_is_pass(bite), 0},
                                stack->screen.theme, add_section(stack, rows, "bar", NULL).pane);
}

static void draw_how_to_play(struct canvas canvas)
{
    static const char whole[] =
        "Pick a square by mouse or arrows, or type its row and number. You eat it, "
        "with all above it and to its right.\n{a:z} deals puzzles instead.";
    const struct rect area = canvas.pane.area;
    canvas_wrap(canvas, 0, TEXT_MARKUP, ROLE_LABEL,
                wrapped_rows(area.width, TEXT_MARKUP, whole) <= area.height
                    ? whole
                    : "Pick a square. You eat it, with all above it and to its right.");
}

void play_panel_draw(const struct play *play, bool shows_sheet, struct canvas screen,
                     const struct layout *layout)
{
    const struct situation *situation = play_situation(play);
    const struct bout *bout = &play->bout;
    if (layout->kind == LAYOUT_FOLDED) {
        draw_bar_in_words(&situation->bar, canvas_within(screen, layout->panel));
        return;
    }
    struct stack stack = {screen, layout, 0, layout->panel.height};
    const struct phrase lengths = readout_row_lengths(&bout->start.bar);
    const int rows = wrapped_rows(layout->panel.width, TEXT_MARKUP, lengths.wordings[0]);
    draw_bar_in_words(&situation->bar, add_section(&stack, rows + 1, "position", NULL));
    add_rules(&stack, situation);
    draw_opponents(bout->opponent, add_section(&stack, 1, "opponent", "{a:c} {l:changes}"));

    if (shows_sheet && has_room(&stack, LEGEND_ROWS)) {
        stack.end -= LEGEND_ROWS + 1;
        panel_draw_legend(play->viewer, frame_section(screen, layout, stack.end + 1, LEGEND_ROWS,
                                                      "the sheet", NULL));
    }
    const struct square bite = play_look(play).bite.square;
    if (has_room(&stack, BITE_ROWS) && (bout->phase != BOUT_OVER || play->review.is_open)) {
        const struct canvas canvas = add_section(&stack, BITE_ROWS, "this bite", NULL);
        if (!square_is_pass(bite))
            draw_bite(&situation->bar, bite, canvas);
    }
    add_picture(&stack, &bout->board, bite);
    const int left = max_int(1, stack.end - stack.y);
    if (bout->match.turn_count > 0)
        draw_turns(play, add_section(&stack, left, "turns", "{l:what each left}"));
    else if (bout->phase == BOUT_HUMAN)
        draw_how_to_play(add_section(&stack, left, "how to play", NULL));
}
