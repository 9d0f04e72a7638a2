#include "tui/tour/tour.h"

#include "tui/sheet/pointer.h"
#include "tui/sheet/sheet_actions.h"
#include "tui/tour/tour_draw.h"

enum { FOLDED_ROWS = 11, LESSON_FOLDED_ROWS = 6 };

static void need_bar(const struct screen *screen, struct agenda *agenda)
{
    agenda_need(agenda, tour_page_question(tour_page_of((const struct tour *)screen)));
}

static void lay_out_bar(struct screen *screen, const struct layout *layout)
{
    struct board *board = &((struct tour *)screen)->board;
    board_lay_out(board, &(struct board_look){0}, layout->window);
}

static void point_at_square(struct screen *screen, struct mouse mouse)
{
    board_mouse(&((struct tour *)screen)->board, mouse);
}

static void point_at_dot(struct screen *screen, struct mouse mouse)
{
    pointer_mouse(((struct tour *)screen)->viewer, mouse);
}

static struct lesson *lesson_of(struct screen *screen)
{
    return &((struct tour *)screen)->lesson;
}

static void need_lesson(const struct screen *screen, struct agenda *agenda)
{
    bout_need(&((const struct tour *)screen)->lesson.bout, agenda);
}

static void settle_lesson(struct screen *screen)
{
    lesson_settle(lesson_of(screen));
}

static void lay_out_lesson(struct screen *screen, const struct layout *layout)
{
    lesson_lay_out(lesson_of(screen), layout);
}

static void point_in_lesson(struct screen *screen, struct mouse mouse)
{
    lesson_mouse(lesson_of(screen), mouse);
}

static void type_in_lesson(struct screen *screen, const char *typed)
{
    lesson_type(lesson_of(screen), typed);
}

static void free_lesson(struct screen *screen)
{
    bout_free(&lesson_of(screen)->bout);
}

static void show_view(struct viewer *viewer, const struct view_spec *view)
{
    camera_set_mode(&viewer->camera, view->mode, viewer->camera.last_mode);
    camera_set_annotations(&viewer->camera, view->annotate);
    camera_pin(&viewer->camera, false);
    camera_circle(&viewer->camera, NO_ROW);
    travel_to_view(&viewer->travel, view);
}

/* A slow link can turn the start of an arrow key into Esc, so leaving must lose nothing. */
static void leave(struct screen *screen)
{
    struct tour *tour = (struct tour *)screen;
    show_view(tour->viewer, &tour->home);
    if (tour->page == 0 && tour->lesson.bout.match.turn_count == 0)
        return;
    screen_keep(screen);
    if (!screen->context->notice.title)
        context_notify(screen->context, "tour", "T goes on from where you were.");
}

static void act(struct screen *screen, enum action action, int argument);

static const struct screen_kind lesson_page_kind = {
    .size = sizeof(struct tour),
    .groups = {GROUP_LESSON, GROUP_TOUR, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = LESSON_FOLDED_ROWS,
    .sheet_area = stage_sheet_area,
    .draw = tour_draw_lesson_page,
    .act = act,
    .type = type_in_lesson,
    .mouse = point_in_lesson,
    .need = need_lesson,
    .settle = settle_lesson,
    .lay_out = lay_out_lesson,
    .slot = KEPT_TOUR,
    .cancel = leave,
    .free = free_lesson,
};

static const struct screen_kind bar_page_kind = {
    .size = sizeof(struct tour),
    .groups = {GROUP_TOUR, GROUP_BOARD, GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .sheet_area = stage_sheet_area,
    .draw = tour_draw_bar_page,
    .act = act,
    .mouse = point_at_square,
    .need = need_bar,
    .lay_out = lay_out_bar,
    .slot = KEPT_TOUR,
    .cancel = leave,
    .free = free_lesson,
};

static const struct screen_kind sheet_page_kind = {
    .size = sizeof(struct tour),
    .groups = {GROUP_TOUR, GROUP_LEVELS, GROUP_POINTER, GROUP_WHY, GROUP_MODES, GROUP_DISPLAY,
               GROUP_PROGRAM},
    .folded_rows = FOLDED_ROWS,
    .draw = tour_draw_sheet_page,
    .act = act,
    .mouse = point_at_dot,
    .slot = KEPT_TOUR,
    .cancel = leave,
    .free = free_lesson,
};

static void open_page(struct tour *tour, int number)
{
    tour->page = number;
    travel_cancel(&tour->viewer->travel);
    const struct tour_page *page = tour_page_of(tour);
    if (page->lesson != LESSON_NONE) {
        tour->screen.kind = &lesson_page_kind;
        lesson_open(&tour->lesson, tour->viewer, page);
        return;
    }
    tour->screen.kind = page->bar.rows > 0 ? &bar_page_kind : &sheet_page_kind;
    if (page->bar.rows > 0) {
        board_start(&tour->board, &page->bar);
        if (page->cursor.row > 0)
            tour->board.cursor = page->cursor;
        return;
    }
    struct view_spec view;
    view_spec_read(&page->view, &view, NULL);
    /* A span in dots would give a different zoom on each screen. */
    if (page->close_up)
        view.span = (int64_t)(context_sheet_area(tour->screen.context).width / SCALE_TILES);
    show_view(tour->viewer, &view);
    if (page->close_up)
        camera_circle(&tour->viewer->camera, view.at.k);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct tour *tour = (struct tour *)screen;
    const bool turns = action == ACTION_NEXT_PAGE || action == ACTION_PREVIOUS_PAGE;
    if (turns && tour->page + argument == tour_page_count) {
        show_view(tour->viewer, &tour->home);
        screen_close(screen);
    } else if (turns && tour->page + argument >= 0) {
        open_page(tour, tour->page + argument);
    } else if (action == ACTION_LESSON_BITE && bout_is_won(&tour->lesson.bout)) {
        open_page(tour, tour->page + 1);
    } else if (screen->kind == &lesson_page_kind) {
        lesson_act(&tour->lesson, action, argument);
    } else if (screen->kind == &bar_page_kind) {
        board_act(&tour->board, action, argument);
    } else {
        sheet_act(tour->viewer, action, argument);
    }
}

void tour_open(struct viewer *viewer)
{
    const bool goes_on = viewer->context->kept[KEPT_TOUR] != NULL;
    struct tour *tour = goes_on ? screen_reopen(viewer->context, KEPT_TOUR)
                                : screen_open(viewer->context, &bar_page_kind);
    if (!tour)
        return;
    tour->viewer = viewer;
    tour->home = camera_view(&viewer->camera);
    viewer_halt(viewer);
    if (tour->screen.kind != &lesson_page_kind)
        open_page(tour, tour->page);
}
