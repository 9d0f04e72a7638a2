#include "tui/play/play.h"

#include "game/square_notation.h"

#include "tui/play/play_draw.h"
#include "tui/popups/prompt.h"

/* How long the computer's bite stays on show. */
static const double REPLY_SECONDS = 1.0;

enum { FOLDED_ROWS = 2 };

static void follow_with_sheet(struct play *play)
{
    struct position at;
    if (!play->has_sheet || !bar_to_position(&play->match.bar, &at))
        return;
    struct view_spec view = view_spec_of(travel_cheaper_slice(play->home.slice.kind, at));
    view.game = play->referee.game;
    view.at = at;
    travel_to_view(&play->viewer->travel, &view);
}

/* After any change to the match. */
static void begin_turn(struct play *play)
{
    play->hinted = false;
    play->refusal.text[0] = '\0';
    board_set_bar(&play->board, &play->match.bar);
    follow_with_sheet(play);
    if (match_is_over(&play->match)) {
        play->phase = PLAY_OVER;
    } else if (play->match.to_move == PLAYER_USER) {
        play->phase = PLAY_USER;
    } else {
        play->phase = PLAY_COMPUTER;
        play->reply = opponent_bite(&play->referee, &play->match.bar);
        play->reply_time = play->screen.context->now + REPLY_SECONDS;
    }
}

static enum status bite(struct play *play, struct square square, struct cause *cause)
{
    const enum status status = square_check(&play->match.bar, square, cause);
    if (status != STATUS_OK)
        return status;
    if (match_bite(&play->match, &play->referee, square) != STATUS_OK)
        return failure_no_memory(cause);
    begin_turn(play);
    return STATUS_OK;
}

/* A key or a click cuts the computer's pause short. */
static void finish_reply(struct play *play)
{
    if (play->phase != PLAY_COMPUTER)
        return;
    play->reply_time =
        play->screen.context->now + REPLY_SECONDS; /* to try again, should this fail */
    bite(play, play->reply, &play->refusal);
}

static void restart(struct play *play, enum player first)
{
    const struct bar whole = play->board.whole;
    board_start(&play->board, &whole);
    match_start(&play->match, &whole, first);
    if (play->phase != PLAY_SOLVING)
        begin_turn(play);
}

static void rewind_to(struct play *play, const struct turn *turn)
{
    play->board.cursor = turn->bite;
    match_rewind(&play->match, turn);
    begin_turn(play);
}

static void confirm(struct play *play)
{
    if (play->phase == PLAY_USER)
        bite(play, play->board.cursor, &play->refusal);
    else if (play->phase == PLAY_OVER)
        restart(play, PLAYER_USER);
    else
        finish_reply(play);
}

static enum status accept_square(void *play, const char *text, struct cause *cause)
{
    struct square square;
    const enum status status = square_read(text, &square, cause);
    return status == STATUS_OK ? bite(play, square, cause) : status;
}

static void ask_square(struct play *play, const char *typed)
{
    static const struct prompt_form form = {
        "eat which square?", "the row, then the square: {t:2 6}\nRow 1 is at the bottom.",
        accept_square};
    finish_reply(play);
    if (play->phase == PLAY_USER)
        prompt_open(play->screen.context, &form, play, &(struct prompt_start){.typed = typed});
}

static void hint(struct play *play)
{
    /* After a loss, the hint that helps is the one at the last mistake. */
    const struct turn *mistake =
        play->phase == PLAY_OVER ? match_last_mistake(&play->match, &play->referee) : NULL;
    if (mistake)
        rewind_to(play, mistake);
    finish_reply(play);
    if (play->phase != PLAY_USER)
        return;
    const struct verdict verdict = referee_judge(&play->referee, &play->match.bar);
    struct square *cursor = &play->board.cursor;
    size_t next = 0;
    for (size_t at = 0; at < verdict.bite_count && play->hinted; at++)
        if (square_equal(*cursor, verdict.bites[at]))
            next = (at + 1) % verdict.bite_count;
    if (verdict.bite_count > 0)
        *cursor = verdict.bites[next];
    play->hinted = true;
    play->refusal.text[0] = '\0';
}

static void undo(struct play *play)
{
    if (play->phase == PLAY_SOLVING)
        return;
    const struct turn *turn = match_last_user_turn(&play->match);
    if (turn)
        rewind_to(play, turn);
    else if (play->match.to_move == PLAYER_COMPUTER)
        restart(play, PLAYER_USER);
    else
        cause_set(&play->refusal, "there is nothing to undo");
}

static void let_computer_start(struct play *play)
{
    if (play->match.turn_count == 0 || play->phase == PLAY_OVER)
        restart(play, PLAYER_COMPUTER);
    else
        cause_set(&play->refusal, "the game has begun: r starts again, then o");
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct play *play = (struct play *)screen;
    if (action == ACTION_BITE)
        confirm(play);
    else if (action == ACTION_ASK_SQUARE)
        ask_square(play, NULL);
    else if (action == ACTION_HINT)
        hint(play);
    else if (action == ACTION_UNDO)
        undo(play);
    else if (action == ACTION_GO_SECOND)
        let_computer_start(play);
    else if (action == ACTION_RESTART)
        restart(play, PLAYER_USER);
    else
        board_act(&play->board, action, argument);
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct play *play = (struct play *)screen;
    const struct square before = play->board.cursor;
    board_mouse(&play->board, mouse);
    if (!square_equal(before, play->board.cursor))
        play->refusal.text[0] = '\0';

    struct square square;
    if (mouse.action != MOUSE_PRESS || !board_square_at(&play->board, mouse.x, mouse.y, &square))
        return;
    if (play->phase == PLAY_USER)
        bite(play, square, &play->refusal);
    else
        finish_reply(play);
}

/* A digit starts a typed move. */
static void type(struct screen *screen, const char *typed)
{
    if (ascii_is_digit(typed[0]))
        ask_square((struct play *)screen, typed);
}

static void need(const struct screen *screen, struct agenda *agenda)
{
    agenda_need(agenda, ((const struct play *)screen)->question);
}

static void settle(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    const bool is_solved = knowledge_meets(screen->context->knowledge, &play->question);
    /* Making room for a sheet may have evicted what the game needs, which is then solved again. */
    if (!is_solved)
        play->phase = PLAY_SOLVING;
    else if (play->phase == PLAY_SOLVING)
        begin_turn(play);
    if (screen->context->now >= play->reply_time)
        finish_reply(play);
    if (play->phase == PLAY_COMPUTER)
        context_set_alarm(screen->context, play->reply_time);
}

/* The sheet keeps the winning moves to itself until a hint is asked for. */
static void highlight(const struct screen *screen, struct highlights *highlights)
{
    highlights->pinned = highlights->has_circle = false;
    highlights->phase_count = 0;
    if (!((const struct play *)screen)->hinted)
        highlights->target_count = 0;
}

/* A slow link can turn the start of an arrow key into Esc, so leaving must lose nothing. */
static void leave(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    travel_return_to(&play->viewer->travel, &play->home);
    if (play->match.turn_count == 0 || match_is_over(&play->match))
        return;
    screen_keep(screen);
    if (!screen->context->notice.title)
        context_notify(screen->context, "play", "Your game is kept: u goes on with it.");
}

static void free_match(struct screen *screen)
{
    match_free(&((struct play *)screen)->match);
}

static const struct screen_kind play_kind = {
    .size = sizeof(struct play),
    .groups = {GROUP_PLAY, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .sheet_area = play_sheet_area,
    .highlight = highlight,
    .draw = play_draw,
    .act = act,
    .type = type,
    .mouse = take_mouse,
    .need = need,
    .settle = settle,
    .lay_out = play_lay_out,
    .cancel = leave,
    .free = free_match,
};

static const struct play *kept_play(const struct context *context)
{
    const struct screen *kept = context->kept[KEPT_GAME];
    return kept && kept->kind == &play_kind ? (const struct play *)kept : NULL;
}

void play_resume(struct viewer *viewer)
{
    if (!kept_play(viewer->context)) {
        context_notify(viewer->context, "play", "You have left no game. Enter starts one.");
        return;
    }
    struct play *play = screen_reopen(viewer->context, KEPT_GAME);
    if (!play)
        return;
    play->home = camera_view(&viewer->camera);
    play->phase = PLAY_SOLVING; /* what it needs may have been evicted meanwhile */
    viewer_halt(viewer);
    follow_with_sheet(play);
}

static bool is_kept(const struct viewer *viewer, const struct bar *bar)
{
    const struct play *kept = kept_play(viewer->context);
    return kept && game_equal(&kept->referee.game, &viewer->camera.view.game) &&
           bar_holds(bar, &kept->board.whole) && bar_holds(&kept->board.whole, bar);
}

void play_open(struct viewer *viewer, const struct bar *bar)
{
    if (bar->length[0] == 0) {
        context_notify(viewer->context, "play", "The bar is empty: there is nothing to play.");
        return;
    }
    if (is_kept(viewer, bar)) {
        play_resume(viewer);
        return;
    }
    struct play *play = screen_open(viewer->context, &play_kind);
    if (!play)
        return;
    play->viewer = viewer;
    play->home = camera_view(&viewer->camera);
    play->referee = (struct referee){viewer->context->knowledge, play->home.game};
    play->question = question_of_bar(&play->referee.game, SCOPE_PLAY, bar);
    struct position at;
    play->has_sheet = bar_to_position(bar, &at);
    if (play->has_sheet && !position_equal(at, play->home.at)) {
        play->home = view_spec_of(travel_cheaper_slice(SLICE_LEVEL, at));
        play->home.game = play->referee.game;
        play->home.at = at;
    }
    viewer_halt(viewer);
    play->board.whole = *bar;
    restart(play, PLAYER_USER);
    follow_with_sheet(play);
}

void play_start(struct viewer *viewer, const struct bar *bar)
{
    play_open(viewer, bar);
}
