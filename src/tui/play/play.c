#include "tui/play/play.h"

#include "game/square_notation.h"
#include "sheet/opponent.h"
#include "tui/play/play_draw.h"
#include "tui/sheet/pointer.h"

/* How long the computer's bite stays on show. */
static const double REPLY_SECONDS = 1.0;

enum { FOLDED_ROWS = 2 };

static void follow_with_sheet(struct explorer *explorer)
{
    struct position at;
    if (!explorer->play.has_sheet || !bar_to_position(&explorer->play.match.bar, &at))
        return;
    struct view_spec view = view_spec_of(travel_cheaper_slice(explorer->play.home.slice.kind, at));
    view.at = at;
    travel_to_view(explorer, &view);
}

/* After any change to the match. */
static void begin_turn(struct explorer *explorer)
{
    struct play *play = &explorer->play;
    play->hinted = false;
    play->refusal.text[0] = '\0';
    board_set_bar(&explorer->board, &play->match.bar);
    follow_with_sheet(explorer);
    if (match_is_over(&play->match)) {
        play->phase = PLAY_OVER;
    } else if (play->match.to_move == PLAYER_USER) {
        play->phase = PLAY_USER;
    } else {
        play->phase = PLAY_COMPUTER;
        play->reply = opponent_bite(play->oracle, &play->match.bar);
        play->reply_time = explorer->now + REPLY_SECONDS;
    }
}

static enum status bite(struct explorer *explorer, struct square square, struct cause *cause)
{
    struct play *play = &explorer->play;
    const enum status status = square_check(&play->match.bar, square, cause);
    if (status != STATUS_OK)
        return status;
    if (match_bite(&play->match, play->oracle, square) != STATUS_OK)
        return failure_no_memory(cause);
    begin_turn(explorer);
    return STATUS_OK;
}

/* A key or a click cuts the computer's pause short. */
static void finish_reply(struct explorer *explorer)
{
    struct play *play = &explorer->play;
    if (play->phase != PLAY_COMPUTER)
        return;
    play->reply_time = explorer->now + REPLY_SECONDS; /* to try again, should this fail */
    bite(explorer, play->reply, &play->refusal);
}

static void restart(struct explorer *explorer, enum player first)
{
    struct play *play = &explorer->play;
    const struct bar whole = explorer->board.whole;
    board_start(&explorer->board, &whole);
    match_start(&play->match, &whole, first);
    if (play->phase != PLAY_SOLVING)
        begin_turn(explorer);
}

static void rewind_to(struct explorer *explorer, const struct turn *turn)
{
    explorer->board.cursor = turn->bite;
    match_rewind(&explorer->play.match, turn);
    begin_turn(explorer);
}

static void leave(struct explorer *explorer)
{
    struct play *play = &explorer->play;
    play->phase = PLAY_CLOSED;
    explorer->travel.trip.kind = TRIP_NONE;
    if (table_meets(explorer->knowledge->table, demand_of_slice(play->home.slice)))
        travel_to_view(explorer, &play->home);
}

static void await_solver(struct explorer *explorer)
{
    struct play *play = &explorer->play;
    const bool ready = play->has_sheet
                           ? table_meets(play->oracle.table, demand_of_position(play->home.at))
                           : explorer->work.bars_ready;
    if (ready) {
        begin_turn(explorer);
    } else if (play->has_sheet && explorer->travel.trip.kind == TRIP_NONE) {
        /* The trip has been given up, and has said why. */
        while (explorer->depth > 1)
            explorer_pop(explorer);
        leave(explorer);
    }
}

static void settle(struct explorer *explorer)
{
    struct play *play = &explorer->play;
    if (play->phase == PLAY_SOLVING)
        await_solver(explorer);
    if (explorer->now >= play->reply_time)
        finish_reply(explorer);
    if (play->phase == PLAY_COMPUTER)
        explorer_set_alarm(explorer, play->reply_time);
}

static void mouse_event(struct explorer *explorer, struct mouse mouse)
{
    struct play *play = &explorer->play;
    const struct square before = explorer->board.cursor;
    board_mouse(&explorer->board, mouse);
    if (!square_equal(before, explorer->board.cursor))
        play->refusal.text[0] = '\0';

    struct square square;
    if (mouse.action != MOUSE_PRESS ||
        !board_square_at(&explorer->board, mouse.x, mouse.y, &square))
        return;
    if (play->phase == PLAY_USER)
        bite(explorer, square, &play->refusal);
    else
        finish_reply(explorer);
}

/* A digit starts a typed move. */
static void type(struct explorer *explorer, const char *typed)
{
    if (!ascii_is_digit(typed[0]))
        return;
    const size_t depth = explorer->depth;
    play_ask_square(explorer, 0);
    if (explorer->depth > depth)
        line_insert(&explorer->prompt.line, typed, NULL);
}

/* The sheet keeps the winning moves to itself until a hint is asked for. */
static struct highlights highlights(struct explorer *explorer)
{
    struct highlights shown = pointer_highlights(explorer);
    shown.pinned = shown.has_circle = false;
    shown.phase_count = 0;
    if (!explorer->play.hinted)
        shown.target_count = 0;
    return shown;
}

static const struct screen play_screen = {
    .groups = {GROUP_PLAY, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .sheet_area = play_sheet_area,
    .highlights = highlights,
    .draw = play_draw,
    .key = type,
    .mouse = mouse_event,
    .settle = settle,
    .cancel = leave,
};

void play_open(struct explorer *explorer, const struct bar *bar)
{
    struct play *play = &explorer->play;
    if (bar->length[0] == 0) {
        explorer_notify(explorer, "play", "The bar is empty: there is nothing to play.");
        return;
    }
    struct position at;
    play->has_sheet = bar_to_position(bar, &at);
    play->home = camera_view(&explorer->camera);
    play->oracle = (struct bar_oracle){.small_bars = explorer->knowledge->bars};
    if (play->has_sheet) {
        play->oracle = (struct bar_oracle){.table = explorer->knowledge->table};
        if (!position_equal(at, play->home.at)) {
            play->home = view_spec_of(travel_cheaper_slice(SLICE_LEVEL, at));
            play->home.at = at;
        }
    }
    play->phase = PLAY_SOLVING;
    explorer->animation.running = false;
    explorer->travel.trip.kind = TRIP_NONE;
    explorer->board.whole = *bar;
    restart(explorer, PLAYER_USER);
    explorer_push(explorer, &play_screen);
    follow_with_sheet(explorer);
}

bool play_awaits_bars(const struct explorer *explorer)
{
    return explorer->play.phase == PLAY_SOLVING && !explorer->play.has_sheet;
}

void play_from_pointer(struct explorer *explorer, int unused)
{
    (void)unused;
    const struct bar bar = bar_of_position(explorer->camera.view.at);
    play_open(explorer, &bar);
}

void play_confirm(struct explorer *explorer, int unused)
{
    (void)unused;
    struct play *play = &explorer->play;
    if (play->phase == PLAY_USER)
        bite(explorer, explorer->board.cursor, &play->refusal);
    else if (play->phase == PLAY_OVER)
        restart(explorer, PLAYER_USER);
    else
        finish_reply(explorer);
}

static enum status accept_square(struct explorer *explorer, const char *text, struct cause *cause)
{
    struct square square;
    const enum status status = square_read(text, &square, cause);
    return status == STATUS_OK ? bite(explorer, square, cause) : status;
}

void play_ask_square(struct explorer *explorer, int unused)
{
    (void)unused;
    static const struct question question = {
        "eat which square?", "the row, then the square: {t:2 6}\nRow 1 is at the bottom.",
        accept_square};
    finish_reply(explorer);
    if (explorer->play.phase == PLAY_USER)
        prompt_open(explorer, &question, "");
}

void play_hint(struct explorer *explorer, int unused)
{
    (void)unused;
    struct play *play = &explorer->play;
    /* After a loss, the hint that helps is the one at the last mistake. */
    const struct turn *mistake =
        play->phase == PLAY_OVER ? match_last_mistake(&play->match, play->oracle) : NULL;
    if (mistake)
        rewind_to(explorer, mistake);
    finish_reply(explorer);
    if (play->phase != PLAY_USER)
        return;
    const struct bar_verdict verdict = bar_oracle_ask(play->oracle, &play->match.bar);
    struct square *cursor = &explorer->board.cursor;
    size_t next = 0;
    for (size_t at = 0; at < verdict.square_count && play->hinted; at++)
        if (square_equal(*cursor, verdict.squares[at]))
            next = (at + 1) % verdict.square_count;
    if (verdict.square_count > 0)
        *cursor = verdict.squares[next];
    play->hinted = true;
    play->refusal.text[0] = '\0';
}

void play_undo(struct explorer *explorer, int unused)
{
    (void)unused;
    struct play *play = &explorer->play;
    if (play->phase == PLAY_SOLVING)
        return;
    const struct turn *turn = match_last_user_turn(&play->match);
    if (turn)
        rewind_to(explorer, turn);
    else if (play->match.to_move == PLAYER_COMPUTER)
        restart(explorer, PLAYER_USER);
    else
        cause_set(&play->refusal, "there is nothing to undo");
}

void play_let_computer_start(struct explorer *explorer, int unused)
{
    (void)unused;
    struct play *play = &explorer->play;
    if (play->match.turn_count == 0 || play->phase == PLAY_OVER)
        restart(explorer, PLAYER_COMPUTER);
    else
        cause_set(&play->refusal, "the game has begun: r starts again, then o");
}

void play_restart(struct explorer *explorer, int unused)
{
    (void)unused;
    restart(explorer, PLAYER_USER);
}
