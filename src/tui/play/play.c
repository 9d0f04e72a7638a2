#include "tui/play/play.h"

#include "tui/play/play_draw.h"
#include "tui/play/puzzle_screen.h"

enum { FOLDED_ROWS = 2 };

static struct view_spec view_of(const struct situation *situation, enum slice_kind kind)
{
    /* A variant's k sheet ends where its table does. */
    return travel_view_of_bar(
        &situation->game, game_is_plain(&situation->game) ? kind : SLICE_LEVEL, &situation->bar);
}

static bool can_show(const struct play *play, struct view_spec view)
{
    const struct camera *camera = &play->viewer->camera;
    view.mode = camera_mode_for(camera->chosen_mode, &view);
    const struct subject subject = view_spec_subject(&view);
    struct agenda agenda = travel_least_agenda(&view);
    bout_need(&play->bout, &agenda);
    const double frames = (double)render_cache_bytes(&camera->viewport, NULL);
    return referee_is_worth_a_sheet(&play->bout.referee, &subject) &&
           knowledge_admit(play->screen.context->knowledge, &agenda, frames, "frames", NULL) ==
               STATUS_OK;
}

static void follow_with_sheet(struct play *play)
{
    const struct situation *shown = play_situation(play);
    if (situation_equal(shown, &play->followed))
        return;
    play->followed = *shown;
    const struct view_spec view = view_of(shown, play->home.slice.kind);
    play->has_sheet = can_show(play, view);
    if (play->has_sheet)
        travel_to_view(&play->viewer->travel, &view);
    else
        travel_cancel(&play->viewer->travel);
}

/* While another screen is shown, what it needs may be evicted, and the sheet may go elsewhere. */
static void set_aside(struct play *play)
{
    play->bout.phase = BOUT_SOLVING;
    play->followed = (struct situation){0};
}

static void change_opponent(struct play *play, int steps)
{
    _Static_assert(CASUAL_ODDS == 3, "its manner gives the odds in words");
    static const char *const manners[OPPONENT_COUNT] = {
        [OPPONENT_PERFECT] = "The computer never lets a win go.",
        [OPPONENT_CASUAL] = "The computer slips at one turn in three.",
        [OPPONENT_HUMAN] = "Two players share this keyboard.",
    };
    enum opponent *chosen = &play->screen.context->play.opponent;
    *chosen = (enum opponent)(((int)play->bout.opponent + steps) % OPPONENT_COUNT);
    bout_set_opponent(&play->bout, *chosen);
    context_notify(play->screen.context, opponent_name(*chosen), "%s", manners[*chosen]);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct play *play = (struct play *)screen;
    if (review_act(&play->review, &play->bout, action, argument))
        return;
    if (action == ACTION_NEXT_OPPONENT) {
        change_opponent(play, argument);
    } else if (action == ACTION_PUZZLES) {
        set_aside(play);
        puzzle_screen_open(play->viewer);
    } else {
        bout_act(&play->bout, action, argument);
    }
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct bout *bout = &((struct play *)screen)->bout;
    if (bout_mouse(bout, mouse))
        bout_act(bout, ACTION_BITE, 0);
}

static void type(struct screen *screen, const char *typed)
{
    bout_type(&((struct play *)screen)->bout, typed);
}

static void need(const struct screen *screen, struct agenda *agenda)
{
    bout_need(&((const struct play *)screen)->bout, agenda);
}

static void settle(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    bout_settle(&play->bout);
    board_set_bar(&play->bout.board, &play_situation(play)->bar);
    follow_with_sheet(play);
}

/* The sheet keeps the winning moves to itself until a hint is asked for. */
static void highlight(const struct screen *screen, struct highlights *highlights)
{
    highlights->pinned = highlights->has_circle = false;
    highlights->phase_count = 0;
    if (!((const struct play *)screen)->bout.hinted)
        highlights->target_count = 0;
}

static const struct play *kept_play(const struct context *context)
{
    return (const struct play *)context->kept[KEPT_GAME];
}

static bool close_review(struct screen *screen)
{
    struct review *review = &((struct play *)screen)->review;
    const bool was_open = review->is_open;
    review->is_open = false;
    return was_open;
}

/* A slow link can turn the start of an arrow key into Esc, so leaving must lose nothing. */
static void leave(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    const struct play *kept = kept_play(screen->context);
    const bool is_done = match_is_over(&play->bout.match);
    travel_return_to(&play->viewer->travel, &play->home);
    if (play->bout.match.turn_count == 0 || (is_done && kept && !match_is_over(&kept->bout.match)))
        return;
    screen_keep(screen);
    if (!is_done && !screen->context->notice.title)
        context_notify(screen->context, "play", "Your game is kept: u goes on with it.");
}

static void free_bout(struct screen *screen)
{
    bout_free(&((struct play *)screen)->bout);
}

static const struct screen_kind play_kind = {
    .size = sizeof(struct play),
    .groups = {GROUP_BITES, GROUP_PLAY, GROUP_REVIEW, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .slot = KEPT_GAME,
    .sheet_area = play_sheet_area,
    .highlight = highlight,
    .draw = play_draw,
    .act = act,
    .type = type,
    .mouse = take_mouse,
    .need = need,
    .settle = settle,
    .lay_out = play_lay_out,
    .back = close_review,
    .cancel = leave,
    .free = free_bout,
};

void play_resume(struct viewer *viewer)
{
    struct context *context = viewer->context;
    if (!kept_play(context) && context->kept[KEPT_PUZZLES]) {
        puzzle_screen_open(viewer);
        return;
    }
    if (!kept_play(context)) {
        context_notify(context, "play", "You have left no game. Enter starts one.");
        return;
    }
    struct play *play = screen_reopen(context, KEPT_GAME);
    if (!play)
        return;
    play->home = camera_view(&viewer->camera);
    set_aside(play);
    viewer_halt(viewer);
}

void play_open(struct viewer *viewer, const struct bar *bar)
{
    struct context *context = viewer->context;
    const struct situation start = {travel_goal(&viewer->travel).game, *bar};
    const struct play *kept = kept_play(context);
    if (bar->length[0] == 0) {
        context_notify(context, "play", "The bar is empty: there is nothing to play.");
        return;
    }
    if (kept && situation_equal(&kept->bout.start, &start) && !match_is_over(&kept->bout.match)) {
        play_resume(viewer);
        return;
    }
    struct play *play = screen_open(context, &play_kind);
    if (!play)
        return;
    play->viewer = viewer;
    play->bout.opponent = context->play.opponent;
    bout_open(&play->bout, viewer, &start);
    viewer_halt(viewer);

    const struct situation pointed = {viewer->camera.view.game, camera_bar(&viewer->camera)};
    const struct view_spec own = view_of(&start, SLICE_LEVEL);
    const bool stays = situation_equal(&pointed, &start) || !can_show(play, own);
    play->home = stays ? camera_view(&viewer->camera) : own;
}

void play_start(struct viewer *viewer, const struct bar *bar)
{
    if (viewer->context->play.starts_with_puzzles)
        puzzle_screen_open(viewer);
    else
        play_open(viewer, bar);
}
