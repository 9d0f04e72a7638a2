#include "tui/sheet/camera.h"

#include "base/integer.h"

struct camera camera_of(const struct view_spec *view)
{
    return (struct camera){*view, .viewport = {.columns = 1, .rows = 1}, .chosen_mode = view->mode,
                           .last_mode = MODE_BASIC, .circled_k = NO_ROW};
}

struct view_spec camera_view(const struct camera *camera)
{
    struct view_spec view = camera->view;
    view.span = 0;
    view.center = view.at;
    if (!mode_has_numbers(view.mode))
        view.values = (struct number_range){0};
    if (!camera->auto_scale)
        viewport_describe(&camera->viewport, &view);
    return view;
}

struct dot camera_pointer(const struct camera *camera)
{
    return slice_dot(camera->view.slice, camera->view.at);
}

struct bar camera_bar(const struct camera *camera)
{
    const struct subject subject = view_spec_subject(&camera->view);
    return subject_bar(&subject, camera_pointer(camera));
}

bool camera_shows_plain_three_rows(const struct camera *camera)
{
    return game_is_plain(&camera->view.game) && bar_height(&camera->view.below) == 0;
}

static struct point middle_of(const struct viewport *viewport)
{
    return (struct point){viewport->columns / 2.0, viewport->rows / 2.0};
}

static bool pointer_is_in_window(const struct camera *camera)
{
    const struct viewport *viewport = &camera->viewport;
    const struct point spot = viewport_locate(viewport, camera_pointer(camera));
    return spot.x >= 0 && spot.x < viewport->columns && spot.y >= 0 && spot.y < viewport->rows;
}

/* A k sheet goes on beyond what auto scale shows. */
static bool is_within_fit(struct slice slice, struct dot dot)
{
    return max_i64(dot.x, dot.y) <= slice_extent(slice);
}

static void frame_view(struct camera *camera, const struct view_spec *view)
{
    const struct viewport old = camera->viewport;
    camera->viewport = viewport_for(view, old.columns, old.rows, old.in_pixels);
}

static void fit(struct camera *camera)
{
    const struct view_spec view = camera_view(camera);
    frame_view(camera, &view);
}

enum mode camera_mode_for(enum mode chosen, const struct view_spec *place)
{
    const struct subject subject = view_spec_subject(place);
    return mode_suits(chosen, &subject) ? chosen : MODE_BASIC;
}

void camera_settle_mode(struct camera *camera)
{
    camera->view.mode = camera_mode_for(camera->chosen_mode, &camera->view);
}

void camera_enter(struct camera *camera, const struct view_spec *place)
{
    camera->view.game = place->game;
    camera->view.below = place->below;
}

void camera_stand_in(struct camera *camera, const struct view_spec *place)
{
    camera_show(camera, place);
    if (mode_has_numbers(camera->view.mode))
        camera->view.mode = MODE_BASIC;
}

void camera_show(struct camera *camera, const struct view_spec *place)
{
    camera_enter(camera, place);
    camera->view.slice = place->slice;
    camera_settle_mode(camera);
    camera->view.at = place->at;
    camera->auto_scale = place->span == 0;
    frame_view(camera, place);
    if (camera->auto_scale && !is_within_fit(place->slice, camera_pointer(camera)) &&
        !pointer_is_in_window(camera))
        camera_close_up(camera, place->slice, place->at);
}

void camera_resize(struct camera *camera, int columns, int rows)
{
    if (columns <= 0 || rows <= 0 ||
        (columns == camera->viewport.columns && rows == camera->viewport.rows))
        return;
    viewport_resize(&camera->viewport, columns, rows);
    if (camera->auto_scale)
        fit(camera);
}

void camera_set_pixels(struct camera *camera, bool in_pixels)
{
    if (in_pixels == camera->viewport.in_pixels)
        return;
    const struct view_spec view = camera_view(camera);
    camera->viewport.in_pixels = in_pixels;
    /* Pixels can show any scale that glyphs can, but not the other way round. */
    if (camera->auto_scale || !in_pixels)
        frame_view(camera, &view);
}

void camera_set_auto_scale(struct camera *camera, bool on)
{
    camera->auto_scale = on;
    if (on)
        fit(camera);
}

/* Puts the pointer on a dot of another slice, at the same place on the screen unless auto scale
 * has a better one. */
static void carry_pointer(struct camera *camera, struct slice slice, struct dot dot)
{
    const struct point spot = viewport_locate(&camera->viewport, camera_pointer(camera));
    camera->view.slice = slice;
    camera->view.at = slice_position(slice, dot);
    if (camera->auto_scale)
        fit(camera);
    else
        viewport_hold(&camera->viewport, slice, dot, spot);
}

void camera_step(struct camera *camera, struct slice slice)
{
    const struct position at = camera->view.at;
    const bool rides_apex = camera->auto_scale && at.i == 0 && at.j == 0;
    const struct dot dot = rides_apex ? slice_dot(slice, view_spec_of(slice).at)
                                      : slice_clamp(slice, camera_pointer(camera));
    carry_pointer(camera, slice, dot);
}

void camera_point(struct camera *camera, struct dot dot)
{
    camera->view.at = slice_position(camera->view.slice, dot);
}

void camera_pin(struct camera *camera, bool pinned)
{
    camera->pinned = pinned;
}

void camera_circle(struct camera *camera, int64_t k)
{
    camera->circled_k = k;
}

void camera_move_pointer(struct camera *camera, struct dot dot)
{
    const struct slice slice = camera->view.slice;
    camera_point(camera, dot);
    if (camera->auto_scale && is_within_fit(slice, dot))
        return;
    if (viewport_follow(&camera->viewport, dot))
        camera->auto_scale = false;
}

void camera_jump(struct camera *camera, struct slice slice, struct position at)
{
    const struct dot dot = slice_dot(slice, at);
    if (slice.kind != camera->view.slice.kind)
        carry_pointer(camera, slice, dot);
    else if (slice.index != camera->view.slice.index)
        camera_step(camera, slice);

    camera->view.at = at;
    if (pointer_is_in_window(camera))
        camera_move_pointer(camera, dot);
    else if (camera->auto_scale)
        camera_close_up(camera, slice, at);
    else
        viewport_hold(&camera->viewport, slice, dot, middle_of(&camera->viewport));
}

void camera_close_up(struct camera *camera, struct slice slice, struct position at)
{
    camera->view.slice = slice;
    camera->view.at = at;
    camera->auto_scale = false;
    camera->viewport.scale = SCALE_TILES;
    viewport_hold(&camera->viewport, slice, slice_dot(slice, at), middle_of(&camera->viewport));
}

static void adopt(struct camera *camera, const struct viewport *viewport)
{
    if (!viewport_equal(viewport, &camera->viewport))
        camera->auto_scale = false;
    camera->viewport = *viewport;
}

void camera_pan(struct camera *camera, int columns, int rows)
{
    struct viewport viewport = camera->viewport;
    viewport_pan(&viewport, columns, rows);
    adopt(camera, &viewport);
}

/* Zooming about a pointer that has been panned away would throw the view off. */
static struct dot zoom_pivot(const struct camera *camera)
{
    struct dot pivot = camera_pointer(camera);
    if (!pointer_is_in_window(camera))
        viewport_dot_at(&camera->viewport, middle_of(&camera->viewport), &pivot);
    return pivot;
}

void camera_zoom(struct camera *camera, int step)
{
    struct viewport viewport = camera->viewport;
    if (viewport_zoom(&viewport, step, zoom_pivot(camera)))
        adopt(camera, &viewport);
}

void camera_zoom_to_place(struct camera *camera, double place)
{
    struct viewport viewport = camera->viewport;
    viewport_zoom_to_place(&viewport, place, zoom_pivot(camera));
    adopt(camera, &viewport);
}

void camera_set_mode(struct camera *camera, enum mode mode, enum mode last)
{
    /* A range of one quantity means nothing for another. */
    if (mode_info(mode)->quantity != mode_info(camera->chosen_mode)->quantity)
        camera->view.values = (struct number_range){0};
    camera->chosen_mode = mode;
    camera->last_mode = last;
    camera_settle_mode(camera);
}

void camera_drop_numbers(struct camera *camera)
{
    camera_set_mode(camera, mode_has_numbers(camera->last_mode) ? MODE_BASIC : camera->last_mode,
                    camera->view.mode);
}

void camera_highlight(struct camera *camera, struct number_range values)
{
    camera->view.values = values;
}

void camera_set_annotations(struct camera *camera, bool on)
{
    camera->view.annotate = on;
}

void camera_next_palette(struct camera *camera)
{
    camera->view.palette = (camera->view.palette + 1) % PALETTE_COUNT;
}
