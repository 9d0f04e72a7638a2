#include "tui/play/commentary.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/format.h"

const char *commentary_name(const struct bout *bout, enum player player)
{
    if (bout->opponent == OPPONENT_HUMAN)
        return player == PLAYER_USER ? "player 1" : "player 2";
    return player == PLAYER_USER ? "you" : "computer";
}

struct move_words commentary_move(struct square move, bool is_first)
{
    struct move_words words;
    if (square_is_pass(move))
        snprintf(words.text, sizeof words.text, "%s pass", is_first ? "A" : "a");
    else
        snprintf(words.text, sizeof words.text, "%s %d, square %s", is_first ? "Row" : "row",
                 move.row, format_brief(move.column).text);
    return words;
}

const char *commentary_shape(const struct bout *bout, const struct situation *lost)
{
    static const char shapeless[] = "a bar where every move loses";
    const int64_t *length = lost->bar.length;
    const int height = bar_height(&lost->bar);
    const enum ending ending = situation_ending(lost);
    if (ending != ENDING_NONE)
        return ending == ENDING_POISON_LEFT ? "only the poison" : "a bar declared lost";
    if (!game_is_plain(&lost->game))
        return shapeless;
    /* The smallest has both shapes, and is named after the game. */
    if (length[1] == 1 && length[0] == height && bar_height(&bout->start.bar) > 2)
        return "two equal arms";
    if (height == 2)
        return "two rows that differ by one";
    return length[0] == 2 ? "two columns that differ by one" : shapeless;
}

/* The advice must be something that can be done, and that helps. */
static void describe_lost_bar(const struct match *match, struct buffer *out)
{
    const struct turn *mistake = match_last_mistake(match);
    buffer_printf(out, "{v:No move wins here.} ");
    if (mistake)
        buffer_printf(out, "One did at turn %td.\n{a:u} takes your last move back.",
                      mistake - match->turns + 1);
    else if (match->turn_count == 0)
        buffer_printf(out, "To win, go second: {a:o}.");
    else if (match->turns[0].player == match->to_move)
        buffer_printf(out, "None ever did: {a:r} starts again, and {a:o} then goes second.");
    else
        buffer_printf(out, "None ever did: {a:r} starts again, so that you go first.");
}

static void describe_hint(const struct bout *bout, struct buffer *out)
{
    const struct situation *now = &bout->match.now;
    const struct situation left = situation_after(now, bout->board.cursor);
    const struct verdict verdict = referee_judge(&bout->referee, now);
    if (referee_judge(&bout->referee, &left).is_p)
        buffer_printf(out, "{a:This bite wins:} it leaves %s.", commentary_shape(bout, &left));
    else if (verdict.is_p)
        describe_lost_bar(&bout->match, out);
    else if (verdict.bite_count == 1 && square_is_pass(verdict.bites[0]))
        buffer_printf(out, "{a:Only a pass wins.} {a:p} passes.");
    else
        buffer_printf(out, "This bite loses. {a:Tab} shows one that wins.");
}

/* Of the user's last bite, which in a coached bout was right. */
static void praise(const struct bout *bout, struct buffer *out)
{
    const struct turn *turn = match_last_user_turn(&bout->match);
    if (!bout->is_coached || !turn || turn->player != PLAYER_USER || !turn->left_p)
        return;
    const struct situation left = situation_after(&turn->before, turn->move);
    buffer_printf(out, "{a:Good:} you left %s.\n", commentary_shape(bout, &left));
}

static void describe_human_turn(const struct bout *bout, struct buffer *out)
{
    const struct match *match = &bout->match;
    const struct situation left = situation_after(&match->now, bout->board.cursor);
    const enum ending ending = situation_ending(&left);
    const struct turn *last = match_last_turn(match);
    if (ending == ENDING_POISON_EATEN) {
        buffer_printf(out, "{x:That is the poison.}");
    } else if (ending == ENDING_DECLARED_P || ending == ENDING_DECLARED_N) {
        buffer_printf(out, "{v:This bite ends the game}, and %s.",
                      ending == ENDING_DECLARED_P ? "wins" : "loses");
    } else if (bout->hinted) {
        describe_hint(bout, out);
    } else {
        praise(bout, out);
        if (bout->opponent == OPPONENT_HUMAN)
            buffer_printf(out, "{v:Player %d's turn.}", match->to_move == PLAYER_USER ? 1 : 2);
        else
            buffer_printf(out, "{v:Your turn.}");
        if (last && square_is_pass(last->move))
            buffer_printf(out, " {B: Your opponent passed. }");
        else if (last && bout->opponent != OPPONENT_HUMAN && last->player == PLAYER_OPPONENT)
            buffer_printf(out, " The computer ate %s.", commentary_move(last->move, false).text);
        else if (!bout->is_coached)
            buffer_printf(out, " Whoever eats the {x:✖} loses.");
    }
}

static void describe_mistake(const struct bout *bout, struct buffer *out)
{
    if (match_is_over(&bout->match)) {
        buffer_printf(out, "{x:A mistake:} you ate the poison.");
    } else {
        const struct situation left = situation_after(&bout->match.now, bout->reply);
        buffer_printf(out, "{x:A mistake:} the computer would answer at {B:○}, and leave you %s.",
                      commentary_shape(bout, &left));
    }
    buffer_printf(out, " {a:Enter} takes your bite back, and {a:Tab} shows a better one.");
}

void commentary_status(const struct bout *bout, struct buffer *out)
{
    switch (bout->phase) {
    case BOUT_SOLVING:
        buffer_printf(out, "{l:One moment…}");
        break;
    case BOUT_HUMAN:
        describe_human_turn(bout, out);
        break;
    case BOUT_COMPUTER:
        praise(bout, out);
        if (square_is_pass(bout->reply))
            buffer_printf(out, "{B: The computer passes }");
        else
            buffer_printf(out, "{B: The computer eats %s }",
                          commentary_move(bout->reply, false).text);
        break;
    case BOUT_MISTAKE:
        describe_mistake(bout, out);
        break;
    case BOUT_OVER:
        buffer_printf(out, "{l:The game is over.}");
        break;
    }
}

const char *commentary_result(const struct bout *bout)
{
    if (bout->opponent == OPPONENT_HUMAN)
        return bout_is_won(bout) ? "{A:  Player 1 wins!  }" : "{A:  Player 2 wins!  }";
    return bout_is_won(bout) ? "{A:  You win!  }" : "{X:  You lose.  }";
}

static const char *how_it_ended(const struct bout *bout)
{
    const bool is_solo = bout->opponent != OPPONENT_HUMAN;
    switch (situation_ending(&bout->match.now)) {
    case ENDING_DECLARED_P:
        return "This bar is declared P, so the player to move loses.";
    case ENDING_DECLARED_N:
        return "This bar is declared N, so the player to move wins.";
    case ENDING_POISON_EATEN:
        return is_solo && !bout_is_won(bout) ? "You ate the poison." : "The poison is eaten.";
    default:
        return is_solo && bout_is_won(bout) ? "The computer has only the poison left."
                                            : "Only the poison is left.";
    }
}

void commentary_ending(const struct bout *bout, struct buffer *out)
{
    const struct match *match = &bout->match;
    const struct turn *fatal = bout_fatal_turn(bout);
    buffer_printf(out, "%s", how_it_ended(bout));
    if (fatal) {
        const struct square best = opponent_best_move(&bout->referee, &fatal->before);
        buffer_printf(out, "\n{v:%s} would have won at turn %td. {a:Tab} goes back there.",
                      commentary_move(best, true).text, fatal - match->turns + 1);
    } else if (bout->opponent != OPPONENT_HUMAN && !bout_is_won(bout)) {
        const bool went_second = match->turn_count > 0 && match->turns[0].player == PLAYER_OPPONENT;
        buffer_printf(out, "\nYou never had a winning bite.\nOn this bar, go %s.",
                      went_second ? "first" : "second");
    }
}
