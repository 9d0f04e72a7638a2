#include "tui/play/bout.h"

#include "game/square_notation.h"
#include "tui/popups/prompt.h"

/* How long the computer's move stays on show. */
static const double REPLY_SECONDS = 1.0;

static struct square choose_reply(const struct bout *bout)
{
    if (bout->opponent != OPPONENT_CASUAL)
        return opponent_best_move(&bout->referee, &bout->match.now);
    /* Each turn has its own dice, so that an undo does not throw them again. */
    struct random random = {bout->context->play.seed + (bout->round << 48) +
                            ((uint64_t)bout->match.turn_count << 32)};
    return opponent_casual_move(&bout->referee, &bout->match.now, &random);
}

static enum bout_phase phase_of(const struct bout *bout)
{
    const struct turn *last = match_last_turn(&bout->match);
    if (bout->is_coached && last && last->player == PLAYER_USER && turn_is_mistake(last))
        return BOUT_MISTAKE;
    if (match_is_over(&bout->match))
        return BOUT_OVER;
    return bout_is_human(bout, bout->match.to_move) ? BOUT_HUMAN : BOUT_COMPUTER;
}

/* After any change to the match, once all is solved. */
static void begin_turn(struct bout *bout)
{
    bout->hinted = false;
    bout->refusal.text[0] = '\0';
    board_set_bar(&bout->board, &bout->match.now.bar);
    /* A second Enter must not eat the poison. */
    if (square_equal(bout->board.cursor, (struct square){1, 1}))
        board_pick_smallest(&bout->board);
    bout->phase = phase_of(bout);
    if (bout->phase != BOUT_HUMAN && !match_is_over(&bout->match))
        bout->reply = choose_reply(bout);
    bout->reply_time = bout->context->now + REPLY_SECONDS;
}

static enum status move(struct bout *bout, struct square square, struct cause *cause)
{
    if (match_move(&bout->match, &bout->referee, square) != STATUS_OK)
        return failure_no_memory(cause);
    begin_turn(bout);
    return STATUS_OK;
}

/* A key or a click cuts the computer's pause short. */
static void finish_reply(struct bout *bout)
{
    if (bout->phase != BOUT_COMPUTER || bout->is_held)
        return;
    bout->reply_time = bout->context->now + REPLY_SECONDS; /* to try again, should this fail */
    move(bout, bout->reply, &bout->refusal);
}

void bout_restart(struct bout *bout, enum player first)
{
    bout->round += bout->match.turn_count > 0;
    board_start(&bout->board, &bout->start.bar);
    match_start(&bout->match, &bout->start, first);
    if (bout->phase != BOUT_SOLVING)
        begin_turn(bout);
}

void bout_open(struct bout *bout, const struct viewer *viewer, const struct situation *start)
{
    const struct agenda sheets = travel_least_agenda(&viewer->camera.view);
    bout->context = viewer->context;
    bout->start = *start;
    bout->referee = referee_of(bout->context->knowledge, start, &sheets);
    bout->phase = BOUT_SOLVING;
    bout_restart(bout, PLAYER_USER);
}

void bout_free(struct bout *bout)
{
    match_free(&bout->match);
}

void bout_set_opponent(struct bout *bout, enum opponent opponent)
{
    bout->opponent = opponent;
    if (bout->phase != BOUT_SOLVING)
        begin_turn(bout);
}

static void rewind_to(struct bout *bout, const struct turn *turn, enum player to_move)
{
    if (!square_is_pass(turn->move))
        bout->board.cursor = turn->move;
    match_rewind(&bout->match, turn, to_move);
    begin_turn(bout);
}

void bout_rewind(struct bout *bout, const struct turn *turn)
{
    rewind_to(bout, turn, turn->player);
}

static void undo(struct bout *bout)
{
    const struct match *match = &bout->match;
    if (bout->opponent == OPPONENT_HUMAN && match->turn_count > 0)
        bout_rewind(bout, match_last_turn(match));
    else if (match->turn_count > 0)
        rewind_to(bout, match_last_user_turn(match), PLAYER_USER);
    else if (match->to_move == PLAYER_OPPONENT)
        bout_restart(bout, PLAYER_USER);
    else
        cause_set(&bout->refusal, "there is nothing to undo");
}

/* Ends whatever stands between now and a human's turn. False if there is none. */
static bool reach_human_turn(struct bout *bout)
{
    if (bout->phase == BOUT_MISTAKE)
        undo(bout);
    finish_reply(bout);
    return bout->phase == BOUT_HUMAN;
}

static void confirm(struct bout *bout)
{
    if (bout->phase == BOUT_HUMAN)
        move(bout, bout->board.cursor, &bout->refusal);
    else if (bout->phase == BOUT_OVER)
        bout_restart(bout, PLAYER_USER);
    else
        reach_human_turn(bout);
}

static enum status accept_square(void *asker, const char *text, struct cause *cause)
{
    struct bout *bout = asker;
    struct square square;
    enum status status = square_read(text, &square, cause);
    if (status == STATUS_OK)
        status = square_check(&bout->match.now.bar, square, cause);
    if (status == STATUS_OK && bout->phase != BOUT_HUMAN)
        status = failure(cause, STATUS_INVALID, "the bar is still being solved");
    return status == STATUS_OK ? move(bout, square, cause) : status;
}

static void ask_square(struct bout *bout, const char *typed)
{
    static const struct prompt_form form = {
        "eat which square?", "the row, then the square: {t:2 6}\nRow 1 is at the bottom.",
        accept_square};
    if (reach_human_turn(bout))
        prompt_open(bout->context, &form, bout, &(struct prompt_start){.typed = typed});
}

const struct turn *bout_fatal_turn(const struct bout *bout)
{
    const struct turn *turn = bout->phase == BOUT_OVER ? match_last_mistake(&bout->match) : NULL;
    return turn && bout_is_human(bout, turn->player) ? turn : NULL;
}

/* The first hint is the best move, and more go round the others. */
static void hint(struct bout *bout)
{
    const struct turn *fatal = bout_fatal_turn(bout);
    if (fatal)
        bout_rewind(bout, fatal);
    if (!reach_human_turn(bout))
        return;
    const struct verdict verdict = referee_judge(&bout->referee, &bout->match.now);
    const size_t first = verdict.bite_count > 0 && square_is_pass(verdict.bites[0]);
    struct square *cursor = &bout->board.cursor;
    if (verdict.bite_count > first) {
        struct square next = opponent_best_move(&bout->referee, &bout->match.now);
        for (size_t at = first; at < verdict.bite_count && bout->hinted; at++)
            if (square_equal(*cursor, verdict.bites[at]))
                next = verdict.bites[at + 1 < verdict.bite_count ? at + 1 : first];
        *cursor = square_is_pass(next) ? verdict.bites[first] : next;
    }
    bout->hinted = true;
    bout->refusal.text[0] = '\0';
}

static void pass(struct bout *bout)
{
    if (bout->start.game.pass == PASS_NONE)
        cause_set(&bout->refusal, "this game has no pass; play --pass has one");
    else if (!reach_human_turn(bout))
        return;
    else if (game_has_unused_pass(&bout->match.now.game))
        move(bout, BITE_PASS, &bout->refusal);
    else
        cause_set(&bout->refusal, "the pass has been used");
}

static void go_second(struct bout *bout)
{
    if (bout->match.turn_count == 0 || bout->phase == BOUT_OVER)
        bout_restart(bout, PLAYER_OPPONENT);
    else
        cause_set(&bout->refusal, "the game has begun: r starts again, then o");
}

void bout_act(struct bout *bout, enum action action, int argument)
{
    switch (action) {
    case ACTION_BITE:
        confirm(bout);
        break;
    case ACTION_ASK_SQUARE:
        ask_square(bout, NULL);
        break;
    case ACTION_HINT:
        hint(bout);
        break;
    case ACTION_UNDO:
        if (bout->phase != BOUT_SOLVING)
            undo(bout);
        break;
    case ACTION_TAKE_PASS:
        pass(bout);
        break;
    case ACTION_GO_SECOND:
        go_second(bout);
        break;
    case ACTION_RESTART:
        bout_restart(bout, PLAYER_USER);
        break;
    default:
        /* Whoever reaches for another square has read of the mistake. */
        if (bout->phase == BOUT_MISTAKE)
            undo(bout);
        bout->refusal.text[0] = '\0';
        board_act(&bout->board, action, argument);
    }
}

/* A digit starts a typed bite. */
void bout_type(struct bout *bout, const char *typed)
{
    if (ascii_is_digit(typed[0]))
        ask_square(bout, typed);
}

bool bout_mouse(struct bout *bout, struct mouse mouse)
{
    const struct square before = bout->board.cursor;
    board_mouse(&bout->board, mouse);
    if (!square_equal(before, bout->board.cursor))
        bout->refusal.text[0] = '\0';

    struct square square;
    if (mouse.action != MOUSE_PRESS || !board_square_at(&bout->board, mouse.x, mouse.y, &square))
        return false;
    /* A double click at the end of a game must not start the next. */
    return bout->phase == BOUT_HUMAN
               ? square_check(&bout->match.now.bar, square, &bout->refusal) == STATUS_OK
               : bout->phase != BOUT_OVER;
}

void bout_need(const struct bout *bout, struct agenda *agenda)
{
    referee_need(&bout->referee, agenda);
}

void bout_settle(struct bout *bout)
{
    struct agenda needs = {0};
    bout_need(bout, &needs);
    /* Making room for a sheet may have evicted what the game needs, which is then solved again. */
    if (!knowledge_meets_needs(bout->context->knowledge, &needs))
        bout->phase = BOUT_SOLVING;
    else if (bout->phase == BOUT_SOLVING)
        begin_turn(bout);
    if (bout->context->now >= bout->reply_time)
        finish_reply(bout);
    if (bout->phase == BOUT_COMPUTER && !bout->is_held)
        context_set_alarm(bout->context, bout->reply_time);
}
