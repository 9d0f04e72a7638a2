#include "tui/sheet/pointer.h"

static bool dot_under(struct viewer *viewer, struct mouse mouse, struct dot *dot)
{
    const struct rect area = context_sheet_area(viewer->context);
    if (!rect_contains(area, mouse.x, mouse.y))
        return false;
    const struct cell_picture *layer = viewer_layer(viewer);
    return layer && cell_picture_dot_at(layer, mouse.x - area.x, mouse.y - area.y, dot);
}

static void hover(struct viewer *viewer, struct mouse mouse)
{
    struct dot dot;
    if (viewer->camera.pinned || !dot_under(viewer, mouse, &dot))
        return;
    if (!dot_equal(dot, camera_pointer(&viewer->camera)))
        viewer->rests_from = viewer->context->now + HOVER_REST_SECONDS;
    camera_point(&viewer->camera, dot);
}

/* Zoomed out, the keys may have left the pointer on any of the dots that share a cell. */
static bool is_on_pointer(const struct viewer *viewer, struct mouse mouse, struct dot dot)
{
    const struct rect area = context_sheet_area(viewer->context);
    const struct dot pointer = camera_pointer(&viewer->camera);
    const struct point spot = viewport_locate(&viewer->camera.viewport, pointer);
    const double right = spot.x - (mouse.x - area.x), down = spot.y - (mouse.y - area.y);
    return dot_equal(dot, pointer) || (right >= 0 && right < 1 && down >= 0 && down < 1);
}

static void click(struct viewer *viewer, struct mouse mouse)
{
    struct dot dot;
    if (!dot_under(viewer, mouse, &dot))
        return;
    camera_pin(&viewer->camera, !(viewer->camera.pinned && is_on_pointer(viewer, mouse, dot)));
    camera_point(&viewer->camera, dot);
}

void pointer_mouse(struct viewer *viewer, struct mouse mouse)
{
    struct grip *grip = &viewer->context->grip;
    const bool moved = mouse.x != grip->x || mouse.y != grip->y;
    const bool on_sheet = rect_contains(context_sheet_area(viewer->context), mouse.x, mouse.y);
    switch (mouse.action) {
    case MOUSE_HOVER:
        hover(viewer, mouse);
        break;
    case MOUSE_PRESS:
        grip->kind = on_sheet ? GRIP_CLICK : GRIP_NONE;
        break;
    case MOUSE_DRAG:
        if (moved && grip->kind != GRIP_NONE) {
            grip->kind = GRIP_DRAG;
            camera_pan(&viewer->camera, mouse.x - grip->x, mouse.y - grip->y);
        }
        break;
    case MOUSE_RELEASE:
        if (grip->kind == GRIP_CLICK)
            click(viewer, mouse);
        break;
    case MOUSE_WHEEL_UP:
    case MOUSE_WHEEL_DOWN:
        /* Some terminals report no hover. While the mouse rests, the zoom keeps to one dot. */
        if (moved)
            hover(viewer, mouse);
        if (on_sheet)
            camera_zoom(&viewer->camera, mouse.action == MOUSE_WHEEL_UP ? +1 : -1);
        break;
    }
}

/* Once a periodic k is on its cycle, its P dot hops between the i of its pattern. */
static bool circle_row(struct viewer *viewer, int64_t k, struct highlights *highlights)
{
    const struct slice slice = viewer->camera.view.slice;
    struct settled_row row;
    if (k == NO_ROW || !knowledge_fate(viewer->context->knowledge, k, &row) || row.period < 2)
        return false;
    const struct position start = row_pattern_start(&row);
    if (slice.kind == SLICE_K) {
        highlights->circle = slice_dot(slice, start);
        return k == slice.index;
    }
    if (slice.index < position_level(start) ||
        !sheet_lane_p_dot(viewer_sheet(viewer), k, &highlights->circle))
        return false;
    for (int32_t phase = 0; phase < min_int(row.period, HIGHLIGHT_MAX_PHASES); phase++)
        if (row.pattern[phase] != highlights->circle.x)
            highlights->phases[highlights->phase_count++] = (struct dot){row.pattern[phase], k};
    return true;
}

struct highlights pointer_highlights(struct viewer *viewer)
{
    const struct camera *camera = &viewer->camera;
    const struct answer *answer = viewer_answer(viewer);
    struct highlights highlights = {.pointer = camera_pointer(camera), .pinned = camera->pinned};
    highlights.is_moving = viewer_shows_pixels(viewer) && viewer->context->now < viewer->rests_from;
    const struct subject subject = view_spec_subject(&camera->view);
    for (size_t at = 0; at < answer->verdict.bite_count; at++) {
        const struct bar left = answer_bar_after(answer, at);
        struct dot dot;
        /* A pass leaves the same bar, but in another game. */
        if (!square_is_pass(answer->verdict.bites[at]) && subject_dot(&subject, &left, &dot) &&
            highlights.target_count < HIGHLIGHT_MAX_TARGETS)
            highlights.targets[highlights.target_count++] = dot;
    }
    highlights.has_circle = camera_shows_plain_three_rows(camera) &&
                            (circle_row(viewer, camera->view.at.k, &highlights) ||
                             circle_row(viewer, camera->circled_k, &highlights));
    return highlights;
}
