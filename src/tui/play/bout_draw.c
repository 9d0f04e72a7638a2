#include "tui/play/bout_draw.h"

#include "tui/screen/overlay.h"

enum { TALK_ROWS = 4, LEAST_TALK_ROWS = 2, ROWS_PER_MARK_ROW = 10, STAGE_COLUMNS = 70 };

/* The width of window that the messages are written for. */
enum { MESSAGE_COLUMNS = 48 };

struct board_look bout_look(const struct bout *bout)
{
    const struct turn *last = match_last_turn(&bout->match);
    const bool is_solo = bout->opponent != OPPONENT_HUMAN;
    struct board_look look = {0};
    if (bout->phase == BOUT_HUMAN)
        look.bite = (struct shown_bite){bout->board.cursor, BITER_USER, "your bite"};
    else if (bout->phase == BOUT_COMPUTER)
        look.bite = (struct shown_bite){bout->reply, BITER_OTHER, "the computer's bite"};
    else if (bout->phase == BOUT_MISTAKE && !match_is_over(&bout->match))
        look.bite = (struct shown_bite){bout->reply, BITER_OTHER, "the answer"};
    if (!last)
        return look;

    look.before_last = &last->before.bar;
    if (bout->phase == BOUT_MISTAKE ||
        (bout->phase == BOUT_OVER && is_solo && last->player == PLAYER_USER))
        look.last = (struct shown_bite){last->move, BITER_USER, "your bite"};
    else if (last->player == PLAYER_OPPONENT || !is_solo)
        look.last = (struct shown_bite){last->move, BITER_OTHER,
                                        is_solo ? "computer's last bite" : "the last bite"};
    return look;
}

int bout_draw_message(const struct bout *bout, const char *markup, struct canvas canvas)
{
    const char *refusal = bout->refusal.text;
    return *refusal ? canvas_wrap(canvas, 0, TEXT_PLAIN, ROLE_POISON, refusal)
                    : canvas_wrap(canvas, 0, TEXT_MARKUP, ROLE_TEXT, markup);
}

void bout_draw_progress(const struct bout *bout, struct canvas screen, const struct layout *layout)
{
    const struct context *context = bout->context;
    if (bout->phase != BOUT_SOLVING || context->now < context->needs_progress_from)
        return;
    struct agenda needs = {0};
    bout_need(bout, &needs);
    size_t at = 0;
    while (at + 1 < needs.count && knowledge_meets(context->knowledge, &needs.questions[at]))
        at++;
    overlay_progress("solving this bar",
                     knowledge_state(context->knowledge, &needs.questions[at]).progress, screen,
                     layout);
}

int bout_message_rows(int rows, struct rect window)
{
    return max_int(rows, (rows * MESSAGE_COLUMNS + window.width - 1) / max_int(1, window.width));
}

static int talk_rows(struct rect window)
{
    return clamp_int(window.height / 3, LEAST_TALK_ROWS, bout_message_rows(TALK_ROWS, window));
}

/* The line of marks, and a gap above it. */
static int mark_rows(struct rect window)
{
    return min_int(2, window.height / ROWS_PER_MARK_ROW);
}

struct rect stage_board_area(struct rect window)
{
    const int talk = talk_rows(window), marks = mark_rows(window);
    return (struct rect){window.x, window.y + talk, window.width, window.height - talk - marks};
}

void stage_draw(const struct bout *bout, const struct board_look *look, const char *markup,
                struct canvas screen, const struct layout *layout)
{
    const struct rect window = layout->window, board = bout->board.area;
    board_draw(&bout->board, look, canvas_within(screen, stage_board_area(window)));

    /* In a large window the words stay close to the bar. */
    const int talk = talk_rows(window);
    const int left = clamp_int(board.x, window.x + 1, window.x + window.width - STAGE_COLUMNS);
    const int width = window.x + window.width - 1 - left;
    const int top = max_int(window.y, board.y - talk - 1);
    bout_draw_message(bout, markup, canvas_within(screen, (struct rect){left, top, width, talk}));
    if (mark_rows(window) > 0)
        board_draw_marks(
            look,
            canvas_within(
                screen, (struct rect){left, board.y + board.height + mark_rows(window), width, 1}));
    bout_draw_progress(bout, screen, layout);
}

struct rect stage_sheet_area(const struct screen *screen, const struct layout *layout)
{
    (void)screen;
    (void)layout;
    return (struct rect){0};
}
