#include "tui/sheet/viewer.h"

#include "tui/sheet/itinerary.h"

static const char no_pixels[] = "no pixels";

static void fit_camera(struct viewer *viewer)
{
    const struct rect area = context_sheet_area(viewer->context);
    camera_resize(&viewer->camera, area.width, area.height);
}

void viewer_start(struct viewer *viewer, struct context *context, const struct view_spec *view)
{
    const struct traits *traits = &context->traits;
    const bool plain = view->ascii || !traits->utf8 || traits->depth == COLOURS_NONE;
    *viewer = (struct viewer){
        .context = context,
        .camera = camera_of(view),
        .cache = render_cache_of(context->knowledge),
        .travel = {.context = context, .camera = &viewer->camera, .cache = &viewer->cache},
        .wants_pixels = !plain || traits->graphics != GRAPHICS_NONE,
    };
    const struct view_spec first = view_spec_first();
    camera_stand_in(&viewer->camera, &first);
    fit_camera(viewer);
    camera_set_pixels(&viewer->camera, viewer_shows_pixels(viewer));
    travel_start_at(&viewer->travel, view);
}

void viewer_free(struct viewer *viewer)
{
    render_cache_clear(&viewer->cache);
}

void viewer_halt(struct viewer *viewer)
{
    travel_cancel(&viewer->travel);
    animation_stop(&viewer->animation);
}

static struct pixel_format pixel_format_of(const struct traits *traits)
{
    return (struct pixel_format){traits->cell_width, traits->cell_height, traits->picture_colours,
                                 .coarse = traits->graphics == GRAPHICS_SIXEL};
}

static void make_room_for_frames(struct viewer *viewer)
{
    const struct traits *traits = &viewer->context->traits;
    const struct pixel_format format = pixel_format_of(traits);
    const struct viewport *viewport = &viewer->camera.viewport;
    const bool in_pixels = viewer->wants_pixels && traits->graphics != GRAPHICS_NONE;
    if (render_cache_make_room(&viewer->cache, viewport, in_pixels ? &format : NULL)) {
        viewer->room = ROOM_FOR_PIXELS;
        /* The terminal's answer may come after the user was told that there is none. */
        if (in_pixels && viewer->context->notice.title == no_pixels)
            viewer->context->notice.title = NULL;
        return;
    }
    if (in_pixels && viewer->room == ROOM_FOR_PIXELS)
        context_notify(viewer->context, no_pixels,
                       "--memory has no room for them beside this sheet.");
    viewer->room =
        render_cache_make_room(&viewer->cache, viewport, NULL) ? ROOM_FOR_GLYPHS : ROOM_FOR_NOTHING;
}

static void forget_stale_answer(struct viewer *viewer)
{
    const struct bar bar = camera_bar(&viewer->camera);
    viewer->has_answer &= bar_equal(&viewer->answer.bar, &bar) &&
                          game_equal(&viewer->answered.game, &viewer->camera.view.game) &&
                          viewer->answered.slice.kind == viewer->camera.view.slice.kind;
}

bool viewer_settle(struct viewer *viewer, const struct agenda *needs)
{
    fit_camera(viewer);
    const bool is_planned = itinerary_plan(&viewer->travel, needs);
    if (!is_planned)
        animation_stop(&viewer->animation);
    make_room_for_frames(viewer);
    camera_set_pixels(&viewer->camera, viewer_shows_pixels(viewer));
    forget_stale_answer(viewer);
    if (viewer_shows_pixels(viewer))
        context_set_alarm(viewer->context, viewer->rests_from);
    return is_planned;
}

struct theme viewer_theme(const struct viewer *viewer)
{
    const struct view_spec *view = &viewer->camera.view;
    const struct traits *traits = &viewer->context->traits;
    return (struct theme){
        .depth = traits->depth,
        .light = view->background == BACKGROUND_AUTO ? traits->light_background
                                                     : view->background == BACKGROUND_LIGHT,
        .ascii = view->ascii || !traits->utf8,
        .palette = view->palette,
    };
}

struct sheet *viewer_sheet(struct viewer *viewer)
{
    const struct subject subject = view_spec_subject(&viewer->camera.view);
    /* Its values may have yet to be put on the agenda. */
    if (!sheet_can_open(viewer->context->knowledge, &subject))
        return NULL;
    return render_cache_sheet(&viewer->cache, &subject);
}

struct scene viewer_scene(struct viewer *viewer)
{
    const struct camera *camera = &viewer->camera;
    return scene_of(viewer_sheet(viewer), camera->viewport, &camera->view, viewer_theme(viewer));
}

const struct cell_picture *viewer_layer(struct viewer *viewer)
{
    const struct scene scene = viewer_scene(viewer);
    return viewer->room == ROOM_FOR_NOTHING ? NULL : render_cache_layer(&viewer->cache, &scene);
}

const struct answer *viewer_answer(struct viewer *viewer)
{
    struct sheet *sheet = viewer_sheet(viewer);
    forget_stale_answer(viewer);
    if (sheet && !viewer->has_answer) {
        answer_read(&viewer->answer, sheet, camera_pointer(&viewer->camera));
        viewer->answered = *sheet_subject(sheet);
        viewer->has_answer = true;
    }
    return sheet ? &viewer->answer : NULL;
}

bool viewer_shows_pixels(const struct viewer *viewer)
{
    return viewer->wants_pixels && viewer->context->traits.graphics != GRAPHICS_NONE &&
           viewer->room == ROOM_FOR_PIXELS;
}

const struct picture *viewer_picture(struct viewer *viewer, const struct highlights *highlights)
{
    if (!viewer_shows_pixels(viewer))
        return NULL;
    const struct scene scene = viewer_scene(viewer);
    return render_cache_picture(&viewer->cache, &scene, pixel_format_of(&viewer->context->traits),
                                highlights);
}

void viewer_toggle_pixels(struct viewer *viewer)
{
    const struct traits *traits = &viewer->context->traits;
    if (traits->graphics == GRAPHICS_NONE)
        context_notify(viewer->context, no_pixels, "%s", traits->why_no_graphics);
    else if (viewer->room == ROOM_FOR_PIXELS)
        viewer->wants_pixels = !viewer->wants_pixels;
    else
        viewer->room = ROOM_FOR_PIXELS; /* to be told again why not */
}

void viewer_select_next_move(struct viewer *viewer)
{
    viewer->answer.selected_move =
        (viewer->answer.selected_move + 1) % viewer->answer.verdict.bite_count;
}
