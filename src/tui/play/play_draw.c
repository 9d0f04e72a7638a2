#include "tui/play/play_draw.h"

#include <inttypes.h>

#include "tui/play/commentary.h"
#include "tui/play/play_panel.h"
#include "tui/sheet/pointer.h"
#include "tui/widgets/frame.h"
#include "view/model/subject_title.h"

enum { STATUS_ROWS = 2, LEAST_SHEET_ROWS = 8, SHARED_WINDOW_ROWS = 18, ENDING_COLUMNS = 45 };

/* The rows that the board may take if the sheet is under it; 0 if they do not both fit. */
static int rows_above_sheet(const struct play *play, struct rect window)
{
    const int bar_rows = play->bout.start.bar.rows;
    const int most = window.height - bout_message_rows(STATUS_ROWS, window) - 1 - LEAST_SHEET_ROWS;
    const int wanted = max_int(window.height / 2 - 3, 2 * bar_rows + 1);
    return play->has_sheet && bar_rows < most && window.height >= SHARED_WINDOW_ROWS
               ? min_int(wanted, most)
               : 0;
}

static struct rect board_area(const struct play *play, const struct layout *layout)
{
    struct rect area = layout->window;
    const int rows = rows_above_sheet(play, area);
    const int status_rows = bout_message_rows(STATUS_ROWS, area);
    area.y += status_rows;
    area.height =
        rows > 0 ? board_rows(&play->bout.board, area.width, rows) : area.height - status_rows;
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

static bool shows_ending(const struct play *play)
{
    return play->bout.phase == BOUT_OVER && !play->review.is_open;
}

struct rect play_sheet_area(const struct screen *screen, const struct layout *layout)
{
    const struct play *play = (const struct play *)screen;
    /* Until the solver is there, the camera is on some other sheet; the ending takes its place. */
    return play->bout.phase == BOUT_SOLVING || shows_ending(play) ? (struct rect){0}
                                                                  : area_under_board(play, layout);
}

/* The marks are explained under the status, unless it is so long that it names its own. */
static void draw_status(const struct play *play, const struct board_look *look,
                        struct canvas screen, struct rect window)
{
    const struct rect area = {window.x + 1, window.y, window.width - 2,
                              bout_message_rows(STATUS_ROWS, window)};
    const struct canvas canvas = canvas_within(screen, area);
    const struct turn *turn = review_turn(&play->review, &play->bout);
    struct buffer text = {0};
    if (turn)
        review_describe(&play->bout, turn, &text);
    else
        commentary_status(&play->bout, &text);
    if (bout_draw_message(&play->bout, buffer_text(&text), canvas) < area.height)
        board_draw_marks(look,
                         canvas_within(canvas, (struct rect){0, area.height - 1, area.width, 1}));
    buffer_free(&text);
}

static void draw_ending(const struct play *play, struct canvas screen, const struct layout *layout)
{
    const struct bout *bout = &play->bout;
    struct buffer text = {0};
    commentary_ending(bout, &text);
    const size_t mistakes = match_mistake_count(&bout->match);
    if (bout->match.turn_count > 0)
        buffer_printf(&text, "\n{a:v} steps through the game");
    if (mistakes > 0)
        buffer_printf(&text, ": %zu mistake%s", mistakes, mistakes > 1 ? "s" : "");
    buffer_printf(&text, "%s", bout->match.turn_count > 0 ? "." : "");
    if (bout->opponent == OPPONENT_PERFECT && !bout_is_won(bout))
        buffer_printf(&text, "\n{a:c} picks an easier opponent.");
    else if (bout->opponent != OPPONENT_HUMAN && bout_is_won(bout))
        buffer_printf(&text, "\n{a:z} deals puzzles.");

    const int width = min_int(ENDING_COLUMNS, layout->screen.width);
    const int rows = wrapped_rows(width - BOX_MARGINS, TEXT_MARKUP, buffer_text(&text));
    struct rect area = layout_box(layout, width, rows + 4);
    const struct rect below = area_under_board(play, layout);
    if (below.height + 1 >= area.height)
        area.y = below.y - 1 + (below.height + 1 - area.height) / 2;

    const struct canvas box = canvas_box(screen, area, NULL);
    canvas_center(box, 0, commentary_result(bout));
    canvas_wrap(box, 2, TEXT_MARKUP, ROLE_TEXT, buffer_text(&text));
    canvas_box_button(box, canvas_box_button(box, 0, ACTION_BITE, "rematch"), ACTION_GO_SECOND,
                      "go second");
    buffer_free(&text);
}

static void draw_review_controls(struct canvas screen, const struct layout *layout)
{
    const struct control controls[] = {
        {CONTROL_JOINED, 0, ACTION_REVIEW_STEP, -1, "{a:←} back", 0},
        {CONTROL_JOINED, 0, ACTION_REVIEW_STEP, +1, "{a:→} on", 0},
        {CONTROL_APART, 2, ACTION_NEXT_MISTAKE, +1, "{a:n} mistake", 0},
        {CONTROL_APART, 3, ACTION_BITE, 0, "{a:Enter} play here", 0},
        {CONTROL_PANEL, 1, ACTION_ESCAPE, 0, "{a:Esc} result", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));
}

static void draw_controls(const struct bout *bout, struct canvas screen,
                          const struct layout *layout)
{
    const bool over = bout->phase == BOUT_OVER;
    const bool may_swap = bout->match.turn_count == 0 || over;
    const bool may_pass = !over && game_has_unused_pass(&bout->match.now.game);
    const struct control controls[] = {
        {CONTROL_JOINED, 0, ACTION_BITE, 0, over ? "{a:Enter} rematch" : "{a:Enter} bite", 0},
        {CONTROL_APART, may_pass ? 1 : RANK_NEVER, ACTION_TAKE_PASS, 0, "{a:p} pass", 0},
        {CONTROL_APART, over ? 2 : RANK_NEVER, ACTION_REVIEW, 0, "{a:v} step through", 0},
        {CONTROL_APART, over ? RANK_NEVER : 2, ACTION_HINT, 0, "{a:Tab} hint", 0},
        {CONTROL_APART, 3, ACTION_UNDO, 0, "{a:u} undo", 0},
        {CONTROL_APART, 4, may_swap ? ACTION_GO_SECOND : ACTION_RESTART, 0,
         may_swap ? "{a:o} go second" : "{a:r} restart", 0},
        {CONTROL_APART, over ? RANK_NEVER : 5, ACTION_ASK_SQUARE, 0, "{a:g} type a bite", 0},
        {CONTROL_APART, 6, ACTION_PUZZLES, 0, "{a:z} puzzles", 0},
        {CONTROL_PANEL, 1, ACTION_ESCAPE, 0, "{a:Esc} leave", 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));
}

static void draw_sheet_rule(const struct play *play, struct canvas screen, struct rect sheet)
{
    const struct subject subject = view_spec_subject(&play->viewer->camera.view);
    const struct subject_title title = subject_title(&subject);
    const struct rect line = {sheet.x, sheet.y - 1, sheet.width, 1};
    const char *gap = *title.below ? ", " : "";
    const bool has_target = play->bout.hinted && viewer_scene(play->viewer).sheet &&
                            pointer_highlights(play->viewer).target_count > 0;
    const char *targets = has_target ? ", {a:( )} {l:wins}" : "";
    struct phrase phrase = {0};
    phrase_add(&phrase, " {l:the bars of} {v:%s}%s%s{l::} [ ] {l:is this one}%s ", title.slice, gap,
               title.below, targets);
    phrase_add(&phrase, " {v:%s}%s%s{l::} [ ] {l:is this bar}%s ", title.slice, gap, title.below,
               targets);
    phrase_add(&phrase, " {v:%s}%s%s ", title.slice, gap, title.below);
    pane_fill(screen.pane, line, U'─', theme_style(screen.theme, ROLE_FRAME));
    canvas_write_fitting(canvas_within(screen, line), 1, 0, &phrase);
}

static void draw_frame(const struct play *play, struct canvas screen, const struct layout *layout)
{
    const struct bar *whole = &play->bout.start.bar;
    const struct subject_title game =
        subject_title(&(struct subject){.game = play_situation(play)->game});
    struct buffer title = {0};
    buffer_printf(&title, "{v:play}");
    if (whole->length[0] == whole->length[whole->rows - 1])
        buffer_printf(&title, " %d × %" PRId64, whole->rows, whole->length[0]);
    if (*game.game)
        buffer_printf(&title, ", {v:%s}", game.game);
    frame_draw(screen, layout, buffer_text(&title),
               layout->kind == LAYOUT_FOLDED ? opponent_name(play->bout.opponent) : "");
    buffer_free(&title);
}

void play_lay_out(struct screen *screen, const struct layout *layout)
{
    struct play *play = (struct play *)screen;
    const struct board_look look = play_look(play);
    board_lay_out(&play->bout.board, &look, board_area(play, layout));
}

void play_draw(const struct screen *own, struct canvas screen, const struct layout *layout)
{
    const struct play *play = (const struct play *)own;
    const struct board_look look = play_look(play);
    const struct rect sheet = play_sheet_area(own, layout);
    draw_frame(play, screen, layout);
    board_draw(&play->bout.board, &look, canvas_within(screen, board_area(play, layout)));
    if (sheet.height > 0)
        draw_sheet_rule(play, screen, sheet);
    draw_status(play, &look, screen, layout->window);
    play_panel_draw(play, sheet.height > 0, screen, layout);
    if (play->review.is_open)
        draw_review_controls(screen, layout);
    else
        draw_controls(&play->bout, screen, layout);
    if (shows_ending(play))
        draw_ending(play, screen, layout);
    if (!travel_is_under_way(&play->viewer->travel))
        bout_draw_progress(&play->bout, screen, layout);
}
