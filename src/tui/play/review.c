#include "tui/play/review.h"

#include "tui/play/commentary.h"

const struct turn *review_turn(const struct review *review, const struct bout *bout)
{
    return review->is_open && bout->phase == BOUT_OVER ? &bout->match.turns[review->turn] : NULL;
}

/* The ending comes after the last turn, and is where a closed review stands. */
static int64_t place_of(const struct review *review, const struct match *match)
{
    return (int64_t)(review->is_open ? review->turn : match->turn_count);
}

static void go_to(struct review *review, const struct match *match, int64_t place)
{
    review->turn = (size_t)clamp_i64(place, 0, (int64_t)match->turn_count);
    review->is_open = review->turn < match->turn_count;
}

static void go_to_mistake(struct review *review, struct bout *bout, int step)
{
    const struct match *match = &bout->match;
    const int64_t count = (int64_t)match->turn_count;
    int64_t place = place_of(review, match);
    if (match_mistake_count(match) == 0) {
        cause_set(&bout->refusal, "neither side made a mistake");
        return;
    }
    do
        place = floor_mod(place + step, count + 1);
    while (place == count || !turn_is_mistake(&match->turns[place]));
    go_to(review, match, place);
}

/* Enter and Tab play on from the turn on show. */
static bool leave_by(struct review *review, struct bout *bout, enum action action)
{
    const struct turn *turn = review_turn(review, bout);
    if (turn && (action == ACTION_BITE || action == ACTION_HINT))
        bout_rewind(bout, turn);
    review->is_open &= action == ACTION_NEXT_OPPONENT || action == ACTION_PUZZLES;
    return turn && action == ACTION_BITE;
}

bool review_act(struct review *review, struct bout *bout, enum action action, int argument)
{
    const struct match *match = &bout->match;
    const bool is_own =
        action == ACTION_REVIEW || action == ACTION_REVIEW_STEP || action == ACTION_NEXT_MISTAKE;
    /* The move that is on show may be the last. */
    if (is_own && bout->phase == BOUT_COMPUTER)
        bout_act(bout, ACTION_BITE, 0);
    if (bout->phase != BOUT_OVER) {
        if (is_own)
            cause_set(&bout->refusal, "you can step through a game once it is over");
        review->is_open &= is_own;
        return is_own;
    }
    bout->refusal.text[0] = '\0';
    const int64_t place = place_of(review, match), end = (int64_t)match->turn_count;
    if (action == ACTION_REVIEW)
        go_to(review, match, review->is_open ? end : 0);
    else if (action == ACTION_REVIEW_STEP)
        go_to(review, match, place + argument);
    else if (action == ACTION_MOVE_CURSOR)
        go_to(review, match, place + direction_right(argument) - direction_up(argument));
    else if (action == ACTION_CURSOR_TO_END || action == ACTION_PAGE_CURSOR)
        go_to(review, match, argument < 0 ? 0 : end);
    else if (action == ACTION_NEXT_MISTAKE)
        go_to_mistake(review, bout, argument);
    else
        return leave_by(review, bout, action);
    return true;
}

struct board_look review_look(const struct bout *bout, const struct turn *turn)
{
    struct board_look look = {
        .bite = {turn->move, turn->player == PLAYER_USER ? BITER_USER : BITER_OTHER, "played"}};
    if (turn_is_mistake(turn))
        look.winner = opponent_best_move(&bout->referee, &turn->before);
    return look;
}

void review_describe(const struct bout *bout, const struct turn *turn, struct buffer *out)
{
    buffer_printf(out, "{v:Turn %td:} %s%s %s, ", turn - bout->match.turns + 1,
                  bout_is_human(bout, turn->player) ? "" : "the ",
                  commentary_name(bout, turn->player),
                  square_is_pass(turn->move)    ? "passed"
                  : turn->player == PLAYER_USER ? "bit at {a:●}"
                                                : "bit at {B:○}");
    if (turn_is_mistake(turn)) {
        const struct square best = opponent_best_move(&bout->referee, &turn->before);
        buffer_printf(out, "{x:a mistake.}\n%s%s would have won.",
                      square_is_pass(best) ? "" : "{V:✓} ", commentary_move(best, true).text);
    } else if (turn->left_p) {
        const struct situation left = situation_after(&turn->before, turn->move);
        buffer_printf(out, "{a:which wins.}\nIt left %s.", commentary_shape(bout, &left));
    } else {
        buffer_printf(out, "with no hope.\nThe bar was already lost: every move loses.");
    }
}
