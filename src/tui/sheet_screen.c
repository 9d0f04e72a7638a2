#include "tui/sheet_screen.h"

#include <stdio.h>

#include "tui/panel/panel.h"
#include "tui/play/play.h"
#include "tui/popups/glossary.h"
#include "tui/popups/help.h"
#include "tui/screen/overlay.h"
#include "tui/sheet/pointer.h"
#include "tui/sheet/sheet_actions.h"
#include "tui/tour/tour.h"
#include "tui/widgets/frame.h"

struct sheet_screen {
    struct screen screen;
    struct viewer *viewer;
    struct saver *saver;
    bool greets;
    bool explains; /* the word under the mouse, until a key is pressed */
};

static void draw_controls(const struct viewer *viewer, struct canvas screen,
                          const struct layout *layout)
{
    const struct camera *camera = &viewer->camera;
    char run[32] = "{a:▶} run";
    if (viewer->animation.running)
        snprintf(run, sizeof run, "{a:■} {l:%d/s}", animation_speed(&viewer->animation));
    const struct control controls[] = {
        {CONTROL_JOINED, 5, ACTION_STEP_100, -100, "−100", 0},
        {CONTROL_JOINED, 2, ACTION_STEP_10, -10, "−10", 0},
        {CONTROL_JOINED, 0, ACTION_STEP, -1, "−1", 0},
        {CONTROL_JOINED, 0, ACTION_STEP, +1, "+1", 0},
        {CONTROL_JOINED, 2, ACTION_STEP_10, +10, "+10", 0},
        {CONTROL_JOINED, 5, ACTION_STEP_100, +100, "+100", 0},
        {CONTROL_APART, 1, ACTION_MENU, 0, screen.theme->ascii ? "{a:m}ode" : "{a:m}ode▾", 0},
        {CONTROL_SLIDER, 4, ACTION_NONE, 0, NULL, viewport_ladder_place(&camera->viewport)},
        {CONTROL_JOINED, 3, ACTION_AUTO_SCALE, 0,
         camera->auto_scale ? "{a:a}uto✓" : "{a:a}{l:uto }", 0},
        {CONTROL_PANEL, 7, ACTION_PALETTE, 0, "{a:c}olour", 0},
        {CONTROL_PANEL, 6, ACTION_RUN, 0, run, 0},
    };
    frame_controls(screen, layout, controls, COUNT_OF(controls));
}

/* Of the word in the panel or the title that the mouse rests on. */
static void draw_meaning(const struct context *context, struct canvas screen,
                         const struct layout *layout)
{
    const struct grip mouse = context->grip;
    const bool is_on_words = mouse.y == 0 || rect_contains(layout->panel, mouse.x, mouse.y);
    if (!is_on_words || context->notice.title || buttons_find(screen.buttons, mouse.x, mouse.y))
        return;
    const struct glossary_entry *entry = glossary_find(screen.pane.grid, mouse.x, mouse.y);
    if (entry)
        overlay_meaning(entry->term, entry->meaning, screen, layout);
}

static void draw_filling(const struct travel *travel, struct canvas screen,
                         const struct layout *layout)
{
    if (travel->is_filling && !travel_is_under_way(travel) &&
        travel->context->now >= travel->filling_from + PROGRESS_DELAY_SECONDS)
        overlay_progress(travel_wait_title(travel).text, travel_progress(travel), screen, layout);
}

static void draw(const struct screen *own, struct canvas screen, const struct layout *layout)
{
    const struct sheet_screen *sheet = (const struct sheet_screen *)own;
    struct viewer *viewer = sheet->viewer;
    panel_draw_frame(viewer, screen, layout);
    panel_draw(viewer, screen, layout);
    draw_controls(viewer, screen, layout);
    draw_filling(&viewer->travel, screen, layout);
    if (sheet->explains && context_top(own->context) == own)
        draw_meaning(own->context, screen, layout);

    /* The offer stands in the empty corner beside the triangle, if there is one. */
    static const char offer[] = "{l:New here?} {a:T} tour";
    const struct camera *camera = &viewer->camera;
    if (sheet->greets && !own->context->has_had_key && camera->auto_scale &&
        camera->view.slice.kind == SLICE_LEVEL &&
        2 * (markup_columns(offer) + 5) <= layout->window.width)
        canvas_button(canvas_within(screen, layout->window), 1, 0, ACTION_TOUR, 0, "%s", offer);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct sheet_screen *sheet = (struct sheet_screen *)screen;
    sheet->explains = false;
    const struct bar pointed = camera_bar(&sheet->viewer->camera);
    if (action == ACTION_TOUR)
        tour_open(sheet->viewer);
    else if (action == ACTION_WORDS)
        help_open_words(screen->context, viewer_theme(sheet->viewer).ascii);
    else if (action == ACTION_PLAY)
        play_open(sheet->viewer, &pointed);
    else if (action == ACTION_RESUME)
        play_resume(sheet->viewer);
    else if (action == ACTION_SAVE)
        saver_ask_name(sheet->saver);
    else if (action == ACTION_COPY_COMMAND)
        saver_copy_command(sheet->saver);
    else
        sheet_act(sheet->viewer, action, argument);
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct sheet_screen *sheet = (struct sheet_screen *)screen;
    sheet->explains = true;
    pointer_mouse(sheet->viewer, mouse);
}

/* Esc undoes one thing at a time, the most pressing first. */
static void cancel(struct screen *screen)
{
    struct sheet_screen *sheet = (struct sheet_screen *)screen;
    struct viewer *viewer = sheet->viewer;
    sheet->explains = false;
    if (travel_is_under_way(&viewer->travel) || viewer->animation.running)
        viewer_halt(viewer);
    else if (viewer->travel.is_filling)
        camera_drop_numbers(&viewer->camera);
    else if (!number_range_is_empty(viewer->camera.view.values))
        camera_highlight(&viewer->camera, (struct number_range){0});
    else if (viewer->camera.pinned)
        camera_pin(&viewer->camera, false);
    else
        camera_circle(&viewer->camera, NO_ROW);
}

static const struct screen_kind sheet_kind = {
    .size = sizeof(struct sheet_screen),
    .groups = {GROUP_LEVELS, GROUP_POINTER, GROUP_WHY, GROUP_DISPLAY, GROUP_GAMES, GROUP_SHEET,
               GROUP_PROGRAM, GROUP_MODES},
    .folded_rows = 2,
    .draw = draw,
    .act = act,
    .mouse = take_mouse,
    .cancel = cancel,
};

bool sheet_screen_open(struct context *context, struct viewer *viewer, struct saver *saver,
                       bool greets)
{
    struct sheet_screen *sheet = screen_open(context, &sheet_kind);
    if (sheet)
        *sheet = (struct sheet_screen){sheet->screen, viewer, saver, greets, .explains = false};
    return sheet != NULL;
}
