#include "tui/sheet/pointer.h"

#include "solver/answers/periodic.h"

/* A pan key moves the view by this part of the window. */
enum { PAN_PARTS = 8 };

static bool dot_under(struct explorer *explorer, struct mouse mouse, struct dot *dot)
{
    const struct rect area = explorer_sheet_area(explorer);
    if (!rect_contains(area, mouse.x, mouse.y))
        return false;
    const struct layer *layer = stage_layer(&explorer->stage, explorer_scene(explorer));
    return layer && layer_dot_at(layer, mouse.x - area.x, mouse.y - area.y, dot);
}

/* The view never follows the mouse, or the sheet would slide from under it. */
static void point_at(struct explorer *explorer, struct dot dot)
{
    explorer->camera.view.at = slice_position(explorer->camera.view.slice, dot);
}

static void hover(struct explorer *explorer, struct mouse mouse)
{
    struct dot dot;
    if (!explorer->pinned && dot_under(explorer, mouse, &dot))
        point_at(explorer, dot);
}

/* Zoomed out, the keys may have left the pointer on any of the dots that share a cell. */
static bool is_on_pointer(const struct explorer *explorer, struct mouse mouse, struct dot dot)
{
    const struct rect area = explorer_sheet_area(explorer);
    const struct dot pointer = camera_pointer(&explorer->camera);
    const struct spot spot = viewport_locate(&explorer->camera.viewport, pointer);
    const double right = spot.x - (mouse.x - area.x), down = spot.y - (mouse.y - area.y);
    return dot_equal(dot, pointer) || (right >= 0 && right < 1 && down >= 0 && down < 1);
}

static void click(struct explorer *explorer, struct mouse mouse)
{
    struct dot dot;
    if (!dot_under(explorer, mouse, &dot))
        return;
    explorer->pinned = !(explorer->pinned && is_on_pointer(explorer, mouse, dot));
    point_at(explorer, dot);
}

void pointer_mouse(struct explorer *explorer, struct mouse mouse)
{
    struct grip *grip = &explorer->grip;
    const bool moved = mouse.x != grip->x || mouse.y != grip->y;
    const bool on_sheet = rect_contains(explorer_sheet_area(explorer), mouse.x, mouse.y);
    switch (mouse.action) {
    case MOUSE_HOVER:
        hover(explorer, mouse);
        break;
    case MOUSE_PRESS:
        grip->kind = on_sheet ? GRIP_CLICK : GRIP_NONE;
        break;
    case MOUSE_DRAG:
        if (moved && grip->kind != GRIP_NONE) {
            grip->kind = GRIP_DRAG;
            camera_pan(&explorer->camera, mouse.x - grip->x, mouse.y - grip->y);
        }
        break;
    case MOUSE_RELEASE:
        if (grip->kind == GRIP_CLICK)
            click(explorer, mouse);
        break;
    case MOUSE_WHEEL_UP:
    case MOUSE_WHEEL_DOWN:
        /* Some terminals report no hover. While the mouse rests, the zoom keeps to one dot. */
        if (moved)
            hover(explorer, mouse);
        if (on_sheet)
            camera_zoom(&explorer->camera, mouse.action == MOUSE_WHEEL_UP ? +1 : -1);
        break;
    }
}

void pointer_move(struct explorer *explorer, int direction)
{
    struct camera *camera = &explorer->camera;
    const struct layer *layer = stage_layer(&explorer->stage, explorer_scene(explorer));
    if (layer)
        camera_move_pointer(camera,
                            layer_step(layer, camera_pointer(camera), direction_right(direction),
                                       direction_up(direction)));
}

void pointer_pan(struct explorer *explorer, int direction)
{
    const struct viewport *viewport = &explorer->camera.viewport;
    camera_pan(&explorer->camera,
               -direction_right(direction) * max_int(1, viewport->columns / PAN_PARTS),
               direction_up(direction) * max_int(1, viewport->rows / PAN_PARTS));
}

void pointer_zoom(struct explorer *explorer, int step)
{
    camera_zoom(&explorer->camera, step);
}

void pointer_toggle_auto_scale(struct explorer *explorer, int unused)
{
    (void)unused;
    camera_set_auto_scale(&explorer->camera, !explorer->camera.auto_scale);
}

void pointer_to_full_bar(struct explorer *explorer, int unused)
{
    (void)unused;
    const struct slice slice = explorer->camera.view.slice;
    camera_jump(&explorer->camera, slice, view_spec_of(slice).at);
}

void pointer_to_p_dot(struct explorer *explorer, int step)
{
    struct camera *camera = &explorer->camera;
    const struct slice slice = camera->view.slice;
    struct sheet *sheet = stage_sheet(&explorer->stage, slice);
    struct dot dot;
    if (sheet && sheet_next_p(sheet, camera_pointer(camera), step, &dot))
        camera_jump(camera, slice, slice_position(slice, dot));
    else
        explorer_notify(explorer, "P dots", "This sheet has none.");
}

const struct answer *pointer_answer(struct explorer *explorer)
{
    struct answer *answer = &explorer->answer;
    const struct position at = explorer->camera.view.at;
    if (!answer->known || !position_equal(answer->at, at))
        *answer = (struct answer){true, at, oracle_ask(explorer->knowledge->table, at), 0};
    return answer;
}

/* Once a periodic row is on its cycle, its P dot hops between the i of its pattern. */
static bool circle_row(const struct explorer *explorer, int64_t k, struct highlights *highlights)
{
    const struct table *table = explorer->knowledge->table;
    const struct slice slice = explorer->camera.view.slice;
    struct settled_row row;
    if (k == NO_ROW || !table_row(table, k, &row) || row.period < 2)
        return false;
    const struct position start = periodic_row_start(&row);
    if (slice.kind == SLICE_K) {
        highlights->circle = slice_dot(slice, start);
        return k == slice.index;
    }
    const int64_t q =
        slice.index < position_level(start) ? TABLE_NONE : table_pick(table, slice.index, k);
    if (q == TABLE_NONE)
        return false;
    highlights->circle = slice_dot(slice, position_of_rows(slice.index, q, k));
    for (int32_t phase = 0; phase < min_int(row.period, HIGHLIGHT_MAX_PHASES); phase++)
        if (row.pattern[phase] != highlights->circle.x)
            highlights->phases[highlights->phase_count++] = (struct dot){row.pattern[phase], k};
    return true;
}

struct highlights pointer_highlights(struct explorer *explorer)
{
    const struct view_spec *view = &explorer->camera.view;
    const struct verdict *verdict = &pointer_answer(explorer)->verdict;
    struct highlights highlights = {.pointer = camera_pointer(&explorer->camera),
                                    .pinned = explorer->pinned};
    for (size_t at = 0; at < verdict->move_count; at++) {
        const struct position to = verdict->moves[at].to;
        if (slice_equal(slice_through(view->slice.kind, to), view->slice))
            highlights.targets[highlights.target_count++] = slice_dot(view->slice, to);
    }
    highlights.has_circle = circle_row(explorer, view->at.k, &highlights) ||
                            circle_row(explorer, explorer->circled_k, &highlights);
    return highlights;
}

/* False, after saying why, if the pointed dot has no winning move. */
static bool has_winning_move(struct explorer *explorer)
{
    const struct verdict *verdict = &pointer_answer(explorer)->verdict;
    if (verdict->move_count == 0)
        explorer_notify(explorer, "no winning move", "%s",
                        verdict->is_p ? "This is a P-position: every bite loses."
                                      : "The bar is empty: the game is over.");
    return verdict->move_count > 0;
}

void pointer_select_move(struct explorer *explorer, int unused)
{
    (void)unused;
    struct answer *answer = &explorer->answer;
    if (has_winning_move(explorer))
        answer->selected_move = (answer->selected_move + 1) % answer->verdict.move_count;
}

void pointer_follow_move(struct explorer *explorer, int unused)
{
    (void)unused;
    if (!has_winning_move(explorer))
        return;
    const struct answer *answer = &explorer->answer;
    struct cause cause;
    if (travel_to_position(explorer, answer->verdict.moves[answer->selected_move].to, &cause) !=
        STATUS_OK)
        explorer_notify(explorer, "out of reach", "%s", cause.text);
}
