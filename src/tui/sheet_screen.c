#include "tui/sheet_screen.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "tui/sheet/panel.h"
#include "tui/sheet/pointer.h"
#include "tui/widgets/frame.h"

void sheet_screen_draw_frame(const struct explorer *explorer, struct canvas screen,
                             const struct layout *layout)
{
    const struct view_spec *view = &explorer->camera.view;
    const bool usual_palette = view->palette == PALETTE_RAMP;
    char title[128];
    snprintf(title, sizeof title, "{l:%s} {v:%" PRId64 "} {f:─} %s{l:%s%s}",
             slice_name(view->slice.kind), view->slice.index, mode_info(view->mode)->name,
             usual_palette ? "" : ", ", usual_palette ? "" : palette_name(view->palette));

    /* Two significant figures below 10%. */
    const double percent = 100 * explorer->camera.viewport.scale / SCALE_GLYPHS;
    char scale[32];
    snprintf(scale, sizeof scale, "{l:%.*f%%}", max_int(0, 1 - (int)floor(log10(percent))),
             percent);
    frame_draw(screen, layout, title, scale);
}

static void draw_controls(const struct explorer *explorer, struct canvas screen,
                          const struct layout *layout)
{
    const struct camera *camera = &explorer->camera;
    char run[32] = "{a:▶} run";
    if (explorer->animation.running)
        snprintf(run, sizeof run, "{a:■} {l:%d/s}", animation_speed(&explorer->animation));
    const struct control controls[] = {
        {CONTROL_JOINED, 5, "[", "−100", 0},
        {CONTROL_JOINED, 2, "<", "−10", 0},
        {CONTROL_JOINED, 0, ",", "−1", 0},
        {CONTROL_JOINED, 0, ".", "+1", 0},
        {CONTROL_JOINED, 2, ">", "+10", 0},
        {CONTROL_JOINED, 5, "]", "+100", 0},
        {CONTROL_APART, 1, "m", screen.theme->ascii ? "{a:m}ode" : "{a:m}ode▾", 0},
        {CONTROL_SLIDER, 4, NULL, NULL, viewport_ladder_place(&camera->viewport)},
        {CONTROL_JOINED, 3, "a", camera->auto_scale ? "{a:a}uto✓" : "{a:a}{l:uto }", 0},
        {CONTROL_PANEL, 7, "c", "{a:c}olour", 0},
        {CONTROL_PANEL, 6, "Space", run, 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));
}

static void draw(struct explorer *explorer, struct canvas screen, const struct layout *layout)
{
    sheet_screen_draw_frame(explorer, screen, layout);
    panel_draw(explorer, screen, layout);
    draw_controls(explorer, screen, layout);

    /* The offer stands in the empty corner beside the triangle, if there is one. */
    static const char offer[] = "{l:New here?} {a:T} tour";
    const struct camera *camera = &explorer->camera;
    if (explorer->greeting && camera->auto_scale && camera->view.slice.kind == SLICE_LEVEL &&
        2 * (markup_columns(offer) + 5) <= layout->window.width)
        canvas_button(canvas_within(screen, layout->window), 1, 0, "T", "%s", offer);
}

/* Esc undoes one thing at a time, the most pressing first. */
static void cancel(struct explorer *explorer)
{
    if (explorer->travel.trip.kind != TRIP_NONE || explorer->animation.running) {
        explorer->travel.trip.kind = TRIP_NONE;
        explorer->animation.running = false;
    } else if (explorer->pinned) {
        explorer->pinned = false;
    } else {
        explorer->circled_k = NO_ROW;
    }
}

const struct screen sheet_screen = {
    .groups = {GROUP_LEVELS, GROUP_POINTER, GROUP_WHY, GROUP_DISPLAY, GROUP_SHEET, GROUP_PROGRAM,
               GROUP_MODES},
    .folded_rows = 2,
    .draw = draw,
    .mouse = pointer_mouse,
    .cancel = cancel,
};
