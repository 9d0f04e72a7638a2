#include "tui/explorer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "tui/input.h"
#include "tui/sheet_screen.h"

/* A few milliseconds' work, which is better done at once than shown as progress. */
enum { AT_ONCE_LEVELS = 1500 };

static struct view_spec first_view(void)
{
    struct view_spec view;
    view_spec_read(&(struct view_options){0}, &view, NULL);
    return view;
}

enum status explorer_prepare(const struct knowledge *knowledge, const struct tui_options *options,
                             struct cause *cause)
{
    struct demand demand = demand_of_slice(options->view.slice);
    struct position start;
    if (options->screen == OPEN_PLAY && bar_to_position(&options->bar, &start))
        demand = demand_of_slice(travel_cheaper_slice(SLICE_LEVEL, start));

    struct table *table = knowledge->table;
    enum status status = table_admit(table, demand, cause);
    if (status == STATUS_OK)
        status = table_solve(table, demand_of_slice(first_view().slice), cause);
    if (status == STATUS_OK && demand_levels(demand) <= AT_ONCE_LEVELS)
        status = table_solve(table, demand, cause);
    return status;
}

static void fit_camera(struct explorer *explorer)
{
    const struct rect area = explorer_sheet_area(explorer);
    if (area.width > 0 && area.height > 0)
        camera_resize(&explorer->camera, area.width, area.height);
}

void explorer_init(struct explorer *explorer, const struct knowledge *knowledge,
                   const struct tui_options *options, struct traits traits, double now)
{
    const bool plain = options->view.ascii || !traits.utf8 || traits.depth == COLOURS_NONE;
    *explorer = (struct explorer){
        .knowledge = knowledge,
        .work.task = TASK_COUNT,
        .traits = traits,
        .now = now,
        .alarm = INFINITY,
        .screens = {&sheet_screen},
        .depth = 1,
        .grip = {GRIP_NONE, -1, -1},
        .mouse_on = options->mouse,
        .pixels_on = !plain || traits.graphics != GRAPHICS_NONE,
        .greeting =
            options->screen == OPEN_SHEET && slice_equal(options->view.slice, first_view().slice),
        .camera = {.view = options->view, .viewport = {.columns = 1, .rows = 1}},
        .stage.table = knowledge->table,
        .last_mode = MODE_BASIC,
        .circled_k = NO_ROW,
    };
    /* There is always a sheet to show, and for Esc to fall back on. */
    const struct view_spec fallback = first_view();
    camera_show(&explorer->camera, &fallback);
    fit_camera(explorer);
    travel_start_at(explorer, &options->view);

    if (options->screen == OPEN_PLAY)
        play_open(explorer, &options->bar);
    else if (options->screen == OPEN_TOUR)
        tour_open(explorer, 0);
}

void explorer_free(struct explorer *explorer)
{
    stage_free(&explorer->stage);
    match_free(&explorer->play.match);
    buffer_free(&explorer->save.command);
}

/* Lets all that was waiting move on, and works out what to solve next. */
static struct effects settle(struct explorer *explorer)
{
    explorer->alarm = INFINITY;
    fit_camera(explorer);
    travel_settle(explorer);
    const struct screen *base = explorer->screens[explorer_base(explorer)];
    if (base->settle)
        base->settle(explorer);
    animation_settle(explorer);
    fit_camera(explorer);

    struct job job = travel_job(explorer);
    job.bars = play_awaits_bars(explorer);
    if (!job_equal(&job, &explorer->job)) {
        explorer->job = job;
        explorer->effects.solve = &explorer->job;
        /* Any report so far was about an earlier request, even if for the same job. */
        for (enum task task = 0; task < TASK_COUNT; task++)
            explorer->work.failed[task] = false;
    }
    const struct effects effects = explorer->effects;
    explorer->effects = (struct effects){0};
    return effects;
}

struct effects explorer_update(struct explorer *explorer, const struct event *event, double now)
{
    explorer->now = now;
    input_handle(explorer, event);
    return settle(explorer);
}

struct effects explorer_tick(struct explorer *explorer, const struct work *work, double now)
{
    explorer->now = now;
    if (work)
        explorer->work = *work;
    return settle(explorer);
}

/* The buttons on the screen belonged to the old top, and a click may come before the next frame. */
static void change_top(struct explorer *explorer)
{
    explorer->buttons.count = 0;
    explorer->buttons.slider = (struct rect){0};
    explorer->grip.kind = GRIP_NONE;
    fit_camera(explorer);
}

void explorer_push(struct explorer *explorer, const struct screen *screen)
{
    explorer->screens[explorer->depth++] = screen;
    change_top(explorer);
}

void explorer_pop(struct explorer *explorer)
{
    explorer->depth--;
    change_top(explorer);
}

size_t explorer_base(const struct explorer *explorer)
{
    size_t at = explorer->depth - 1;
    while (explorer->screens[at]->folded_rows == 0)
        at--;
    return at;
}

struct layout explorer_layout(const struct explorer *explorer)
{
    return layout_of(explorer->traits.columns, explorer->traits.rows,
                     explorer->screens[explorer_base(explorer)]->folded_rows);
}

struct rect explorer_sheet_area(const struct explorer *explorer)
{
    const struct screen *base = explorer->screens[explorer_base(explorer)];
    const struct layout layout = explorer_layout(explorer);
    return base->sheet_area ? base->sheet_area(explorer, &layout) : layout.window;
}

struct theme explorer_theme(const struct explorer *explorer)
{
    const struct view_spec *view = &explorer->camera.view;
    return (struct theme){
        .depth = explorer->traits.depth,
        .light = view->background == BACKGROUND_AUTO ? explorer->traits.light_background
                                                     : view->background == BACKGROUND_LIGHT,
        .ascii = view->ascii || !explorer->traits.utf8,
        .palette = view->palette,
    };
}

bool explorer_shows_pixels(const struct explorer *explorer)
{
    return explorer->pixels_on && explorer->traits.graphics != GRAPHICS_NONE;
}

struct scene explorer_scene(const struct explorer *explorer)
{
    return (struct scene){
        .viewport = explorer->camera.viewport,
        .mode = explorer->camera.view.mode,
        .theme = explorer_theme(explorer),
        .annotate = explorer->camera.view.annotate,
    };
}

void explorer_notify(struct explorer *explorer, const char *title, const char *format, ...)
{
    explorer->notice.title = title;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(explorer->notice.text, sizeof explorer->notice.text, format, arguments);
    va_end(arguments);
}

void explorer_set_alarm(struct explorer *explorer, double time)
{
    explorer->alarm = fmin(explorer->alarm, time);
}

const struct cause *explorer_failure(const struct explorer *explorer, enum task task)
{
    const struct work *work = &explorer->work;
    return work->failed[task] && job_equal(&work->job, &explorer->job) ? &work->causes[task] : NULL;
}

void explorer_escape(struct explorer *explorer, int unused)
{
    (void)unused;
    const struct screen *top = explorer->screens[explorer->depth - 1];
    if (explorer->depth > 1)
        explorer_pop(explorer);
    if (top->cancel)
        top->cancel(explorer);
}

void explorer_toggle_mouse(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->mouse_on = !explorer->mouse_on;
    explorer->grip = (struct grip){GRIP_NONE, -1, -1};
    explorer->effects.set_mouse = true;
    if (!explorer->mouse_on && !explorer->notice.title)
        explorer_notify(explorer, "mouse", "Released, so you can select text. M takes it back.");
}

void explorer_repaint(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->effects.repaint = true;
}

void explorer_suspend(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->effects.suspend = true;
}

void explorer_quit(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->effects.quit = true;
}
