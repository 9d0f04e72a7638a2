#include "tui/play/puzzle_screen.h"

#include <string.h>

#include "tui/play/puzzle_draw.h"

enum { FOLDED_ROWS = 5 };

static void set_up(struct puzzle_screen *own, const struct bar *bar)
{
    bout_open(&own->bout, own->viewer, &(struct situation){.bar = *bar});
    own->bout.referee = own->referee;
}

static void open_puzzle(struct puzzle_screen *own, int number)
{
    struct bar bar = bar_of_position(own->puzzles[number].at);
    bar.rows = bar_height(&bar);
    own->number = number;
    set_up(own, &bar);
}

/* After the last comes a new set. */
static void step(struct puzzle_screen *own, int steps)
{
    if (own->number + steps < PUZZLE_COUNT) {
        open_puzzle(own, max_int(0, own->number + steps));
        return;
    }
    own->seed++;
    own->is_dealt = false;
    memset(own->attempts, 0, sizeof own->attempts);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct puzzle_screen *own = (struct puzzle_screen *)screen;
    struct bout *bout = &own->bout;
    if (bout->phase == BOUT_SOLVING)
        return;
    if (action == ACTION_NEXT_PUZZLE) {
        step(own, argument);
    } else if (action == ACTION_BITE && (puzzle_is_explained(own) || bout_is_won(bout))) {
        step(own, +1);
    } else if (action == ACTION_PLAY_OUT && puzzle_is_explained(own)) {
        bout->is_held = false;
        bout_set_opponent(bout, OPPONENT_PERFECT); /* which starts its pause */
    } else if (action != ACTION_PLAY_OUT) {
        bout_act(bout, action, argument);
    }
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct bout *bout = &((struct puzzle_screen *)screen)->bout;
    if (bout_mouse(bout, mouse))
        bout_act(bout, ACTION_BITE, 0);
}

static void type(struct screen *screen, const char *typed)
{
    bout_type(&((struct puzzle_screen *)screen)->bout, typed);
}

static void need(const struct screen *screen, struct agenda *agenda)
{
    bout_need(&((const struct puzzle_screen *)screen)->bout, agenda);
}

static void settle(struct screen *screen)
{
    struct puzzle_screen *own = (struct puzzle_screen *)screen;
    struct bout *bout = &own->bout;
    bout->is_held |= bout->match.turn_count == 0;
    bout_settle(bout);
    if (!own->is_dealt && bout->phase != BOUT_SOLVING) {
        puzzles_deal(&own->referee, own->seed, own->puzzles);
        own->is_dealt = bout->is_held = true;
        open_puzzle(own, 0);
        bout_settle(bout);
    }
    struct attempt *attempt = &own->attempts[own->number];
    attempt->had_help |= !attempt->is_solved && (bout->hinted || bout->phase == BOUT_MISTAKE);
    attempt->is_solved |= puzzle_is_explained(own);
}

static void leave(struct screen *screen)
{
    struct context *context = screen->context;
    screen_keep(screen);
    if (!context->notice.title)
        context_notify(context, "puzzles", "Your puzzles are kept: %s goes on with them.",
                       context->depth > 1 ? "z" : "u");
}

static void free_bout(struct screen *screen)
{
    bout_free(&((struct puzzle_screen *)screen)->bout);
}

static const struct screen_kind puzzle_kind = {
    .size = sizeof(struct puzzle_screen),
    .groups = {GROUP_PUZZLES, GROUP_BITES, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .slot = KEPT_PUZZLES,
    .sheet_area = stage_sheet_area,
    .draw = puzzle_draw,
    .act = act,
    .type = type,
    .mouse = take_mouse,
    .need = need,
    .settle = settle,
    .lay_out = puzzle_lay_out,
    .cancel = leave,
    .free = free_bout,
};

void puzzle_screen_open(struct viewer *viewer)
{
    struct context *context = viewer->context;
    viewer_halt(viewer);
    if (context->kept[KEPT_PUZZLES]) {
        screen_reopen(context, KEPT_PUZZLES);
        return;
    }
    const struct situation whole = {.bar = bar_full(3, PUZZLE_LEVEL)};
    const struct referee referee = {
        context->knowledge, question_of_bar(&whole.game, SCOPE_PLAY, &whole.bar), PUZZLE_LEVEL};
    struct agenda needs = {0};
    struct cause cause;
    referee_need(&referee, &needs);
    if (knowledge_admit(context->knowledge, &needs, 0, NULL, &cause) != STATUS_OK) {
        context_notify(context, "no puzzles", "%s", cause.text);
        return;
    }
    struct puzzle_screen *own = screen_open(context, &puzzle_kind);
    if (!own)
        return;
    own->viewer = viewer;
    own->referee = referee;
    own->seed = context->play.seed;
    own->bout.is_coached = true;
    set_up(own, &whole.bar);
}
