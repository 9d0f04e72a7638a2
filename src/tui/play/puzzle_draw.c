#include "tui/play/puzzle_draw.h"

#include <stdio.h>

#include "tui/play/commentary.h"
#include "tui/widgets/frame.h"

enum { SCORE_ROWS = 4 };

/* The answer to the bite that is pointed at; row 0 if that is the poison. */
static struct square answer_to_cursor(const struct bout *bout, struct situation *left)
{
    *left = situation_after(&bout->match.now, bout->board.cursor);
    if (situation_ending(left) != ENDING_NONE)
        return BITE_PASS;
    const struct square answer = opponent_best_move(&bout->referee, left);
    *left = situation_after(left, answer);
    return answer;
}

static struct board_look look_of(const struct puzzle_screen *own)
{
    struct situation left;
    if (!puzzle_is_explained(own))
        return bout_look(&own->bout);
    return (struct board_look){
        .bite = {own->bout.board.cursor, BITER_OTHER, "if it bites"},
        .reply = {answer_to_cursor(&own->bout, &left), BITER_USER, "your answer"}};
}

static void describe_status(const struct puzzle_screen *own, struct buffer *out)
{
    const struct bout *bout = &own->bout;
    const char *next = own->number + 1 < PUZZLE_COUNT ? "the next puzzle" : "a new set";
    struct situation left;
    if (puzzle_is_explained(own)) {
        buffer_printf(out,
                      "{A: Solved! } To see why, point at any bite that the computer could make. ");
        if (square_is_pass(answer_to_cursor(bout, &left)))
            buffer_printf(out, "That one is the poison.");
        else
            buffer_printf(out, "Your answer to this one leaves %s.", commentary_shape(bout, &left));
    } else if (bout_is_won(bout)) {
        buffer_printf(out, "%s\n{a:Enter} deals %s.", commentary_result(bout), next);
    } else {
        if (bout->phase == BOUT_HUMAN && bout->match.turn_count == 0)
            buffer_printf(out, "{v:Find a bite that wins.}\n");
        commentary_status(bout, out);
    }
}

static void explain(const struct puzzle_screen *own, const char *gap, struct buffer *out)
{
    const struct puzzle *puzzle = &own->puzzles[own->number];
    const struct bout *bout = &own->bout;
    const struct turn *first = bout->match.turn_count > 0 ? bout->match.turns : NULL;
    if (!first || !first->left_p) {
        buffer_printf(
            out,
            "Of the %d bites that spare the poison, {v:%d} %s.%sWith best play, you win in {v:%d} "
            "bites of your own.%s{l:A bite eats a square, with all above it and to its right.}",
            puzzle->bites, puzzle->winning_bites, puzzle->winning_bites == 1 ? "wins" : "win", gap,
            (puzzle->length + 1) / 2, gap);
        return;
    }
    const struct situation left = situation_after(&first->before, first->move);
    const int64_t length = referee_length(&bout->referee, &left);
    const struct square longest = opponent_best_move(&bout->referee, &left);
    buffer_printf(out,
                  "{v:%s} leaves %s: you always have an answer.%sThe computer holds out "
                  "longest with %s. You then win in {v:%d} more bite%s.",
                  commentary_move(first->move, true).text, commentary_shape(bout, &left), gap,
                  commentary_move(longest, false).text, (int)(length / 2),
                  length / 2 == 1 ? "" : "s");
    const struct verdict verdict = referee_judge(&bout->referee, &first->before);
    for (size_t at = 0; at < verdict.bite_count; at++)
        if (!square_equal(verdict.bites[at], first->move))
            buffer_printf(out, "%s%s wins too.", gap,
                          commentary_move(verdict.bites[at], true).text);
}

static void draw_score(const struct puzzle_screen *own, struct canvas canvas)
{
    for (int at = 0; at < PUZZLE_COUNT; at++) {
        const struct attempt attempt = own->attempts[at];
        const char *mark = !attempt.is_solved ? "·" : attempt.had_help ? "•" : "✓";
        canvas_button(canvas, 2 * at, 0, ACTION_NEXT_PUZZLE, at - own->number,
                      at == own->number ? "{C:%s}" : "{v:%s}", mark);
    }
    canvas_write(canvas, 0, 1, "{v:✓} {l:solved at the first try}");
    canvas_write(canvas, 0, 2, "{v:•} {l:solved with help}");
    canvas_write(canvas, 0, 3, "{v:·} {l:not yet solved}");
}

static void draw_panel(const struct puzzle_screen *own, struct canvas screen,
                       const struct layout *layout)
{
    struct canvas words = canvas_within(screen, layout->panel);
    if (layout->kind == LAYOUT_SIDE) {
        const int y = SCORE_ROWS + 1;
        draw_score(own, frame_section(screen, layout, 0, SCORE_ROWS, "easy to hard", NULL));
        words = frame_section(screen, layout, y, layout->panel.height - y, "this puzzle", NULL);
    }
    struct buffer text = {0};
    explain(own, layout->kind == LAYOUT_SIDE ? "\n\n" : " ", &text);
    canvas_wrap(words, 0, TEXT_MARKUP, ROLE_TEXT, buffer_text(&text));
    buffer_free(&text);
}

static void draw_controls(const struct puzzle_screen *own, struct canvas screen,
                          const struct layout *layout)
{
    const bool is_explained = puzzle_is_explained(own);
    const bool is_done = is_explained || bout_is_won(&own->bout);
    const char *enter = is_done                           ? "{a:Enter} next puzzle"
                        : own->bout.phase == BOUT_MISTAKE ? "{a:Enter} take back"
                                                          : "{a:Enter} bite";
    const struct control controls[] = {
        {CONTROL_JOINED, 0, ACTION_BITE, 0, enter, 0},
        {CONTROL_APART, is_explained ? 2 : RANK_NEVER, ACTION_PLAY_OUT, 0, "{a:o} play it out", 0},
        {CONTROL_APART, is_done ? RANK_NEVER : 2, ACTION_HINT, 0, "{a:Tab} hint", 0},
        {CONTROL_APART, is_done ? RANK_NEVER : 3, ACTION_NEXT_PUZZLE, +1, "{a:n} next", 0},
        {CONTROL_APART, 4, ACTION_UNDO, 0, "{a:u} undo", 0},
        {CONTROL_PANEL, 1, ACTION_ESCAPE, 0, "{a:Esc} leave", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));
}

void puzzle_lay_out(struct screen *screen, const struct layout *layout)
{
    struct puzzle_screen *own = (struct puzzle_screen *)screen;
    const struct board_look look = look_of(own);
    board_lay_out(&own->bout.board, &look, stage_board_area(layout->window));
}

void puzzle_draw(const struct screen *screen, struct canvas canvas, const struct layout *layout)
{
    const struct puzzle_screen *own = (const struct puzzle_screen *)screen;
    char title[48];
    snprintf(title, sizeof title, "{v:puzzle} %d of %d", own->number + 1, PUZZLE_COUNT);
    frame_draw(canvas, layout, title, "");
    draw_controls(own, canvas, layout);
    if (own->bout.phase == BOUT_SOLVING) {
        bout_draw_progress(&own->bout, canvas, layout);
        return;
    }
    const struct board_look look = look_of(own);
    struct buffer status = {0};
    describe_status(own, &status);
    stage_draw(&own->bout, &look, buffer_text(&status), canvas, layout);
    buffer_free(&status);
    draw_panel(own, canvas, layout);
}
