#include "tui/sheet/sheet_actions.h"

#include "base/number.h"
#include "tui/popups/prompt.h"
#include "tui/sheet/mode_menu.h"
#include "tui/sheet/variation.h"

/* A pan key moves the view by this part of the window. */
enum { PAN_PARTS = 8 };

static enum status accept_index(void *travel, const char *text, struct cause *cause)
{
    int64_t index;
    struct reading reading;
    const enum status status = number_parse(text, &index, cause);
    if (status != STATUS_OK && notation_read_position(text, BARE_IJK, &reading, NULL) == STATUS_OK)
        return failure(cause, status, "that is a position: Esc, then / goes to one");
    return status == STATUS_OK ? travel_to_slice(travel, index, cause) : status;
}

static enum status accept_position(void *asker, const char *text, struct cause *cause)
{
    struct travel *travel = asker;
    const struct view_spec goal = travel_goal(travel);
    struct bar bar;
    enum naming naming;
    const enum status status = notation_read_named_bar(text, BARE_IJK, &bar, &naming, cause);
    if (status != STATUS_OK)
        return status;
    /* i, j, k are those of the sheet, whatever lies below it; row lengths are the whole bar. */
    if (naming != NAMING_PQR) {
        const struct position at = position_of_bar(&bar);
        const struct subject over = {.slice = slice_through(SLICE_LEVEL, at), .below = goal.below};
        bar = subject_bar(&over, slice_dot(over.slice, at));
    }
    return travel_to_bar(travel, &goal.game, &bar, cause);
}

static const struct prompt_form slice_forms[] = {
    [SLICE_LEVEL] = {"go to level", "such as {t:142}, {t:100,000} or {t:1e5}", accept_index},
    [SLICE_K] = {"go to k", "such as {t:120}, {t:700} or {t:1e4}", accept_index},
};

static const struct prompt_form position_form = {
    "go to position",
    "{t:9,0,11}         as i, j, k\n"
    "{t:rows:20,11,11}  as row lengths\n"
    "{t:3x20} or {t:4x7}    a full bar",
    accept_position,
};

static void act_on_levels(struct viewer *viewer, enum action action, int argument)
{
    struct travel *travel = &viewer->travel;
    switch (action) {
    case ACTION_STEP:
    case ACTION_STEP_10:
    case ACTION_STEP_100:
        if (!travel_step(travel, argument))
            animation_stop(&viewer->animation);
        break;
    case ACTION_ASK_SLICE:
        prompt_open(viewer->context, &slice_forms[travel_goal(travel).slice.kind], travel, NULL);
        break;
    case ACTION_ASK_POSITION:
        prompt_open(viewer->context, &position_form, travel, NULL);
        break;
    case ACTION_RUN:
        animation_toggle(&viewer->animation, viewer->context);
        break;
    case ACTION_SPEED:
        animation_change_speed(&viewer->animation, viewer->context, argument);
        break;
    case ACTION_SWITCH_SLICE:
        variation_switch_slice(travel);
        break;
    case ACTION_BACK:
        travel_back(travel);
        break;
    case ACTION_NEXT_PERIODIC_K:
        if (camera_shows_plain_three_rows(&viewer->camera))
            travel_to_periodic_k(travel, argument);
        else
            context_notify(
                viewer->context, "not here",
                "Periods are proved for the plain game of three rows: 0 goes back to it.");
        break;
    default:
        break;
    }
}

static void move_pointer(struct viewer *viewer, int direction)
{
    const struct cell_picture *layer = viewer_layer(viewer);
    if (layer)
        camera_move_pointer(&viewer->camera,
                            cell_picture_step(layer, camera_pointer(&viewer->camera),
                                              direction_right(direction), direction_up(direction)));
}

static void go_to_p_dot(struct viewer *viewer, int step)
{
    struct camera *camera = &viewer->camera;
    const struct slice slice = camera->view.slice;
    struct sheet *sheet = viewer_sheet(viewer);
    struct dot dot;
    if (sheet && sheet_next_p(sheet, camera_pointer(camera), step, &dot))
        camera_jump(camera, slice, slice_position(slice, dot));
    else if (sheet)
        context_notify(viewer->context, "P dots", "This sheet has none.");
}

static void follow(struct travel *travel, const struct answer *answer)
{
    const struct square bite = answer->verdict.bites[answer->selected_move];
    const struct game *game = &travel->camera->view.game;
    const struct game after = square_is_pass(bite) ? game_after_pass(game) : *game;
    const struct bar left = answer_bar_after(answer, answer->selected_move);
    struct cause cause;
    if (travel_to_bar(travel, &after, &left, &cause) != STATUS_OK)
        travel_give_up(travel, &cause);
}

static void use_winning_move(struct viewer *viewer, enum action action)
{
    const struct answer *answer = viewer_answer(viewer);
    if (!answer)
        return;
    if (answer->verdict.bite_count == 0)
        context_notify(viewer->context, "no winning move", "%s",
                       answer->is_unknown     ? "This dot lies beyond what is solved."
                       : answer->is_declared  ? "This position is declared, so the game ends here."
                       : answer->verdict.is_p ? "This is a P-position: every bite loses."
                                              : "The bar is empty: the game is over.");
    else if (action == ACTION_SELECT_MOVE)
        viewer_select_next_move(viewer);
    else
        follow(&viewer->travel, answer);
}

static void act_on_pointer(struct viewer *viewer, enum action action, int argument)
{
    struct camera *camera = &viewer->camera;
    switch (action) {
    case ACTION_MOVE_POINTER:
        move_pointer(viewer, argument);
        break;
    case ACTION_PAN:
        camera_pan(camera,
                   -direction_right(argument) * max_int(1, camera->viewport.columns / PAN_PARTS),
                   direction_up(argument) * max_int(1, camera->viewport.rows / PAN_PARTS));
        break;
    case ACTION_FULL_BAR:
        camera_jump(camera, camera->view.slice, view_spec_of(camera->view.slice).at);
        break;
    case ACTION_ZOOM:
        camera_zoom(camera, argument);
        break;
    case ACTION_AUTO_SCALE:
        camera_set_auto_scale(camera, !camera->auto_scale);
        break;
    case ACTION_NEXT_P_DOT:
        go_to_p_dot(viewer, argument);
        break;
    case ACTION_SELECT_MOVE:
    case ACTION_FOLLOW_MOVE:
        use_winning_move(viewer, action);
        break;
    default:
        break;
    }
}

static void set_mode(struct viewer *viewer, enum mode wanted)
{
    struct camera *camera = &viewer->camera;
    const enum mode mode = camera->view.mode;
    struct cause cause;
    /* Asking for the mode that is on goes back to the last one, to compare. */
    if (wanted == mode)
        wanted = camera->last_mode;
    const enum status status = travel_check_mode(&viewer->travel, wanted, &cause);
    if (status == STATUS_OK)
        camera_set_mode(camera, wanted, mode);
    else
        context_notify(viewer->context, status == STATUS_INVALID ? "not here" : "out of reach",
                       "Mode %s: %s.", mode_info(wanted)->name, cause.text);
}

static void step_mode(struct viewer *viewer, int step)
{
    const enum mode mode = viewer->camera.view.mode;
    enum mode next = mode;
    struct cause cause;
    do
        next = (enum mode)floor_mod((int)next + step, MODE_COUNT);
    while (travel_check_mode(&viewer->travel, next, &cause) != STATUS_OK);
    camera_set_mode(&viewer->camera, next, mode);
}

/* A band of about this part of the scale is wide enough to be seen, at any level. */
enum { HIGHLIGHT_PARTS = 100 };

static void highlight_values(struct viewer *viewer)
{
    struct camera *camera = &viewer->camera;
    struct sheet *sheet = viewer_sheet(viewer);
    if (!mode_has_numbers(camera->view.mode)) {
        context_notify(viewer->context, "highlight",
                       "It is for modes with numbers: G shows Grundy values, D game lengths.");
        return;
    }
    const int64_t value = sheet ? sheet_facts_at(sheet, camera_pointer(camera)).value : VALUE_NONE;
    if (value == VALUE_NONE) {
        context_notify(viewer->context, "highlight", "This dot has no number%s.",
                       viewer->travel.is_filling ? " yet" : "");
        return;
    }
    const int64_t reach = sheet_scale(sheet).high / HIGHLIGHT_PARTS;
    const struct number_range near = {max_i64(0, value - reach), value + reach + 1};
    const struct number_range lit = camera->view.values;
    const bool is_lit = lit.first == near.first && lit.end == near.end;
    camera_highlight(camera, is_lit ? (struct number_range){0} : near);
}

static void explain_move_6(struct viewer *viewer)
{
    if (camera_shows_plain_three_rows(&viewer->camera))
        context_notify(
            viewer->context, "move 6 never wins",
            "It eats the poison, or leaves a smaller full bar, and a full bar is never P. "
            "Whoever starts on one can eat just its far corner; if that had a winning "
            "reply, they could have played that reply first instead.");
    else
        context_notify(viewer->context, "move 6 can win here",
                       "It leaves the first three rows equal, which is never P in the plain game "
                       "of three rows, but may be in this one. B shows the row to bite.");
}

static void act_on_display(struct viewer *viewer, enum action action, int argument)
{
    struct camera *camera = &viewer->camera;
    switch (action) {
    case ACTION_SET_MODE:
        set_mode(viewer, (enum mode)argument);
        break;
    case ACTION_NEXT_MODE:
        step_mode(viewer, argument);
        break;
    case ACTION_MENU:
        mode_menu_open(&viewer->travel);
        break;
    case ACTION_HIGHLIGHT:
        highlight_values(viewer);
        break;
    case ACTION_EXPLAIN_MOVE_6:
        explain_move_6(viewer);
        break;
    case ACTION_ANNOTATE:
        camera_set_annotations(camera, !camera->view.annotate);
        break;
    case ACTION_PALETTE:
        if (viewer->context->traits.depth == COLOURS_NONE)
            context_notify(viewer->context, "colour",
                           "This terminal has none, or NO_COLOR is set.");
        else
            camera_next_palette(camera);
        break;
    case ACTION_PIXELS:
        viewer_toggle_pixels(viewer);
        break;
    default:
        break;
    }
}

static void act_on_game(struct viewer *viewer, enum action action, int argument)
{
    if (action == ACTION_STEP_FOURTH_ROW)
        variation_step_fourth_row(&viewer->travel, argument);
    else if (action == ACTION_DECLARE)
        variation_declare(viewer);
    else if (action == ACTION_PASS_GAME)
        variation_toggle_pass(&viewer->travel);
    else if (action == ACTION_PLAIN_GAME)
        variation_clear(&viewer->travel);
}

void sheet_act(struct viewer *viewer, enum action action, int argument)
{
    act_on_levels(viewer, action, argument);
    act_on_pointer(viewer, action, argument);
    act_on_display(viewer, action, argument);
    act_on_game(viewer, action, argument);
}
