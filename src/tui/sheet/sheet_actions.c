#include "tui/sheet/sheet_actions.h"

#include "base/number.h"
#include "tui/popups/prompt.h"
#include "tui/sheet/mode_menu.h"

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

static enum status accept_position(void *travel, const char *text, struct cause *cause)
{
    struct reading reading;
    const enum status status = notation_read_position(text, BARE_IJK, &reading, cause);
    return status == STATUS_OK ? travel_to_position(travel, reading.at, cause) : status;
}

static const struct prompt_form slice_forms[] = {
    [SLICE_LEVEL] = {"go to level", "such as {t:142}, {t:100,000} or {t:1e5}", accept_index},
    [SLICE_K] = {"go to k", "such as {t:120}, {t:700} or {t:1e4}", accept_index},
};

static const struct prompt_form position_form = {
    "go to position",
    "{t:9,0,11}         as i, j, k\n"
    "{t:rows:20,11,11}  as row lengths\n"
    "{t:3x20}           a full bar",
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
        prompt_open(viewer->context, &slice_forms[travel_goal(travel).kind], travel, NULL);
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
        travel_switch_slice(travel);
        break;
    case ACTION_BACK:
        travel_back(travel);
        break;
    case ACTION_NEXT_PERIODIC_ROW:
        travel_to_periodic_row(travel, argument);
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

static void use_winning_move(struct viewer *viewer, enum action action)
{
    const struct answer *answer = viewer_answer(viewer);
    struct cause cause;
    if (!answer)
        return;
    if (answer->moves.count == 0)
        context_notify(viewer->context, "no winning move", "%s",
                       answer->verdict.is_p ? "This is a P-position: every bite loses."
                                            : "The bar is empty: the game is over.");
    else if (action == ACTION_SELECT_MOVE)
        viewer_select_next_move(viewer);
    else if (travel_to_position(&viewer->travel, answer->moves.list[answer->selected_move].to,
                                &cause) != STATUS_OK)
        context_notify(viewer->context, "out of reach", "%s", cause.text);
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

static void act_on_display(struct viewer *viewer, enum action action, int argument)
{
    struct camera *camera = &viewer->camera;
    const enum mode mode = camera->view.mode;
    switch (action) {
    case ACTION_SET_MODE:
        /* Asking for the mode that is on goes back to the last one, to compare. */
        camera_set_mode(
            camera, (enum mode)argument == mode ? camera->last_mode : (enum mode)argument, mode);
        break;
    case ACTION_NEXT_MODE:
        camera_set_mode(camera, (enum mode)floor_mod((int)mode + argument, MODE_COUNT), mode);
        break;
    case ACTION_MENU:
        mode_menu_open(viewer->context, camera);
        break;
    case ACTION_EXPLAIN_MOVE_6:
        context_notify(
            viewer->context, "move 6 never wins",
            "It eats the poison, or leaves a smaller full bar, and a full bar is never P. "
            "Whoever starts on one can eat just its far corner; if that had a winning "
            "reply, they could have played that reply first instead.");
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

void sheet_act(struct viewer *viewer, enum action action, int argument)
{
    act_on_levels(viewer, action, argument);
    act_on_pointer(viewer, action, argument);
    act_on_display(viewer, action, argument);
}
