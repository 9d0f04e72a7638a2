#include "tui/tour/lesson.h"

#include "tui/play/commentary.h"

/* Strategy stealing goes through the first three in turn, and is then played out. */
enum lesson_stage { STAGE_NIBBLE, STAGE_ANSWERED, STAGE_STEAL, STAGE_PLAY };

static enum lesson_stage stage_of(const struct lesson *lesson)
{
    const size_t turns = lesson->bout.match.turn_count;
    if (lesson->page->lesson != LESSON_STEALING || lesson->bout.phase != BOUT_HUMAN)
        return STAGE_PLAY;
    if (lesson->stolen.row == 0)
        return turns == 0 ? STAGE_NIBBLE : STAGE_ANSWERED;
    return turns == 0 ? STAGE_STEAL : STAGE_PLAY;
}

static struct square top_right(const struct bar *bar)
{
    return (struct square){bar->rows, bar->length[bar->rows - 1]};
}

static void start(struct lesson *lesson)
{
    const enum lesson_kind kind = lesson->page->lesson;
    lesson->stolen = (struct square){0};
    lesson->bout.opponent = kind == LESSON_FIRST_GAME ? OPPONENT_CASUAL : OPPONENT_PERFECT;
    lesson->bout.is_coached = kind == LESSON_STRATEGY;
    bout_restart(&lesson->bout, PLAYER_USER);
}

void lesson_open(struct lesson *lesson, const struct viewer *viewer, const struct tour_page *page)
{
    lesson->page = page;
    bout_open(&lesson->bout, viewer, &(struct situation){.bar = page->bar});
    start(lesson);
}

static void confirm(struct lesson *lesson)
{
    struct bout *bout = &lesson->bout;
    if (stage_of(lesson) != STAGE_ANSWERED) {
        bout_act(bout, ACTION_BITE, 0);
        return;
    }
    lesson->stolen = match_last_turn(&bout->match)->move;
    bout->is_coached = true;
    bout_restart(bout, PLAYER_USER);
    bout->board.cursor = lesson->stolen; /* its preview shows that it covers the top right square */
}

void lesson_act(struct lesson *lesson, enum action action, int argument)
{
    struct bout *bout = &lesson->bout;
    const enum lesson_stage stage = stage_of(lesson);
    if (action == ACTION_LESSON_BITE)
        confirm(lesson);
    else if (action == ACTION_LESSON_RESTART)
        start(lesson);
    else if (action == ACTION_LESSON_UNDO)
        bout_act(bout, ACTION_UNDO, 0);
    else if (action != ACTION_LESSON_HINT)
        bout_act(bout, action, argument);
    else if (stage == STAGE_NIBBLE)
        bout->board.cursor = top_right(&bout->start.bar);
    else if (stage != STAGE_ANSWERED)
        bout_act(bout, ACTION_HINT, 0);
}

void lesson_mouse(struct lesson *lesson, struct mouse mouse)
{
    if (bout_mouse(&lesson->bout, mouse))
        confirm(lesson);
}

void lesson_type(struct lesson *lesson, const char *typed)
{
    const bool is_shown_an_answer = lesson->page->lesson == LESSON_STEALING &&
                                    lesson->stolen.row == 0 && lesson->bout.match.turn_count > 0;
    if (!is_shown_an_answer)
        bout_type(&lesson->bout, typed);
}

void lesson_settle(struct lesson *lesson)
{
    struct bout *bout = &lesson->bout;
    const bool has_nibbled = lesson->page->lesson == LESSON_STEALING && lesson->stolen.row == 0 &&
                             bout->match.turn_count > 0;
    if (has_nibbled && !square_equal(bout->match.turns[0].move, top_right(&bout->start.bar))) {
        bout_restart(bout, PLAYER_USER);
        cause_set(&bout->refusal, "for this trick, first eat the top right square alone");
    }
    bout_settle(bout);
}

const char *lesson_enter_label(const struct lesson *lesson)
{
    const enum bout_phase phase = lesson->bout.phase;
    return stage_of(lesson) == STAGE_ANSWERED ? "{a:Enter} steal it"
           : phase == BOUT_MISTAKE            ? "{a:Enter} take back"
           : phase == BOUT_OVER               ? "{a:Enter} again"
                                              : "{a:Enter} bite";
}

static struct board_look look_of(const struct lesson *lesson)
{
    struct board_look look = bout_look(&lesson->bout);
    if (stage_of(lesson) == STAGE_ANSWERED)
        look.bite = (struct shown_bite){0};
    else if (stage_of(lesson) == STAGE_STEAL &&
             !square_equal(lesson->bout.board.cursor, lesson->stolen))
        look.winner = lesson->stolen;
    return look;
}

/* In a game that the user began and won. */
static void name_deciding_bite(const struct bout *bout, struct buffer *out)
{
    const struct turn *error = match_last_mistake(&bout->match);
    const struct turn *turn = error ? error + 1 : bout->match.turns;
    const struct situation left = situation_after(&turn->before, turn->move);
    buffer_printf(out, " Your bite at %s left it %s. From then on, you always had an answer.",
                  commentary_move(turn->move, false).text, commentary_shape(bout, &left));
}

static void describe_play(const struct lesson *lesson, struct buffer *out)
{
    const struct bout *bout = &lesson->bout;
    const struct match *match = &bout->match;
    if (bout_is_won(bout)) {
        buffer_printf(out, "%s The computer must eat the {x:✖}.\n%s", commentary_result(bout),
                      lesson->page->moral);
        if (!bout->is_coached)
            name_deciding_bite(bout, out);
    } else if (bout->phase == BOUT_OVER) {
        buffer_printf(out,
                      "%s %s the {x:✖}.\n{a:Enter} tries again, {a:Tab} shows where you "
                      "could have won, and {a:Space} goes on to how to win.",
                      commentary_result(bout),
                      match->now.bar.length[0] > 0 ? "You must eat" : "You ate");
    } else if (lesson->stolen.row > 0 && match->turn_count <= 2 && bout->phase != BOUT_MISTAKE &&
               match->turn_count > 0 && !bout->hinted) {
        buffer_printf(out, "{a:Stolen:} you left the very bar that was left to you. Now finish: "
                           "leave two rows that differ by one, or two equal arms.");
    } else {
        commentary_status(bout, out);
    }
}

static void describe(const struct lesson *lesson, struct buffer *out)
{
    switch (stage_of(lesson)) {
    case STAGE_NIBBLE:
        buffer_printf(out, "{v:First eat the top right square alone}, and see what the computer "
                           "answers.");
        break;
    case STAGE_ANSWERED:
        buffer_printf(out,
                      "Its answer, {v:%s}, wins. But you could have made that bite first: it "
                      "eats the top right square too. {a:Enter} starts again, to {v:steal it}.",
                      commentary_move(match_last_turn(&lesson->bout.match)->move, false).text);
        break;
    case STAGE_STEAL:
        buffer_printf(out,
                      "{v:Now make that bite yourself:} %s. The top right square goes with it.",
                      commentary_move(lesson->stolen, false).text);
        break;
    case STAGE_PLAY:
        describe_play(lesson, out);
        break;
    }
}

void lesson_lay_out(struct lesson *lesson, const struct layout *layout)
{
    const struct board_look look = look_of(lesson);
    board_lay_out(&lesson->bout.board, &look, stage_board_area(layout->window));
}

void lesson_draw(const struct lesson *lesson, struct canvas screen, const struct layout *layout)
{
    const struct board_look look = look_of(lesson);
    struct buffer text = {0};
    describe(lesson, &text);
    stage_draw(&lesson->bout, &look, buffer_text(&text), screen, layout);
    buffer_free(&text);
}
