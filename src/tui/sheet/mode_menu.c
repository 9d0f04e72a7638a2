#include "tui/sheet/mode_menu.h"

#include <stdio.h>

enum {
    BOX_COLUMNS = 38,
    SUMMARY_ROWS = 3,
    BORDER_ROWS = 2,
    TITLE_X = 3,
    LINE_COUNT = MODE_COUNT + MODE_GROUP_COUNT,
    ALL_ROWS = LINE_COUNT + SUMMARY_ROWS + BORDER_ROWS,
};

struct mode_menu {
    struct screen screen;
    struct travel *travel;
    enum mode before, chosen_before; /* what Esc goes back to */
    struct number_range values_before;
    enum mode cursor; /* it may rest on a mode that cannot be shown, which then says why */
    struct rect list; /* on the screen */
    int first;        /* the line on its top row */
};

/* Each group has a line for its heading. */
static int line_of(enum mode mode)
{
    return (int)mode + (int)mode_info(mode)->group + 1;
}

/* False for a heading, though `mode` is then the first under it. */
static bool mode_on(int line, enum mode *mode)
{
    *mode = MODE_BASIC;
    while (line_of(*mode) < line)
        *mode = (enum mode)(*mode + 1);
    return line_of(*mode) == line;
}

/* Over the panel where there is one, so that the sheet stays in view. */
static struct rect menu_area(const struct layout *layout)
{
    if (layout->kind != LAYOUT_SIDE)
        return layout_box(layout, BOX_COLUMNS, ALL_ROWS);
    const int width = layout->panel.width + 3;
    return (struct rect){layout->screen.width - width, 0, width,
                         min_int(ALL_ROWS, layout->screen.height)};
}

static bool can_show(const struct mode_menu *menu, enum mode mode, struct cause *cause)
{
    return travel_check_mode(menu->travel, mode, cause) == STATUS_OK;
}

/* What the mode under the cursor shows, or else why it cannot. */
static bool summarise(const struct mode_menu *menu, struct cause *words)
{
    const bool is_usable = can_show(menu, menu->cursor, words);
    if (is_usable)
        cause_set(words, "%s", mode_info(menu->cursor)->summary);
    return is_usable;
}

static void lay_out(struct screen *screen, const struct layout *layout)
{
    struct mode_menu *menu = (struct mode_menu *)screen;
    const int line = line_of(menu->cursor);
    const struct rect area = menu_area(layout);
    struct cause words;
    summarise(menu, &words);
    /* With a row less for a short summary, every mode is in view at 80x24. */
    const bool is_short =
        wrapped_rows(area.width - BOX_MARGINS, TEXT_PLAIN, words.text) < SUMMARY_ROWS;
    const int rows = min_int(LINE_COUNT, area.height - BORDER_ROWS - SUMMARY_ROWS + is_short);
    menu->list =
        (struct rect){area.x + BOX_MARGINS / 2, area.y + 1, area.width - BOX_MARGINS, rows};
    menu->first = clamp_int(clamp_int(menu->first, line - rows + 1, line - (menu->cursor == 0)), 0,
                            LINE_COUNT - rows);
}

static void draw_mode(const struct mode_menu *menu, enum mode mode, struct canvas box, int y)
{
    const struct mode_info *info = mode_info(mode);
    const int width = box.pane.area.width;
    struct cause cause;
    const bool is_usable = can_show(menu, mode, &cause), is_on = mode == menu->cursor;
    const char patch = is_usable ? 'A' : 'F';
    if (is_on)
        canvas_write(box, 0, y, "{%c: %s %-*s}", patch, info->key, width, info->title);
    else
        canvas_write(box, 1, y, is_usable ? "{a:%s} %s" : "{f:%s %s}", info->key, info->title);
    if (width > TITLE_X + MODE_TITLE_COLUMNS + (int)sizeof "redblue")
        canvas_write(box, width - markup_columns(info->name) - 1, y, "{%c:%s}",
                     is_on       ? patch
                     : is_usable ? 'l'
                                 : 'f',
                     info->name);
}

static void draw(const struct screen *screen, struct canvas canvas, const struct layout *layout)
{
    const struct mode_menu *menu = (const struct mode_menu *)screen;
    const int rows = menu->list.height;
    char title[32];
    snprintf(title, sizeof title, "mode %s", mode_info(menu->cursor)->name);
    const struct canvas box = canvas_box(canvas, menu_area(layout), title);
    for (int y = 0; y < rows; y++) {
        enum mode mode;
        if (mode_on(menu->first + y, &mode))
            draw_mode(menu, mode, box, y);
        else
            canvas_write(box, 0, y, "{v:%s}", mode_group_title(mode_info(mode)->group));
    }
    if (menu->first + rows < LINE_COUNT)
        canvas_write(box, box.pane.area.width - 1, rows - 1, "{l:▾}");

    struct cause words;
    const enum role role = summarise(menu, &words) ? ROLE_LABEL : ROLE_POISON;
    const int spare =
        box.pane.area.height - rows - wrapped_rows(box.pane.area.width, TEXT_PLAIN, words.text);
    canvas_wrap(box, rows + (spare > 0), TEXT_PLAIN, role, words.text);
    canvas_box_button(box, canvas_box_button(box, 0, ACTION_KEEP_MODE, "keep"), ACTION_ESCAPE,
                      "cancel");
}

static void cancel(struct screen *screen)
{
    const struct mode_menu *menu = (struct mode_menu *)screen;
    struct camera *camera = menu->travel->camera;
    struct cause cause;
    /* A trip may have arrived meanwhile, at a sheet too large for it. */
    if (travel_check_mode(menu->travel, menu->chosen_before, &cause) != STATUS_LIMIT)
        camera_set_mode(camera, menu->chosen_before, camera->last_mode);
    camera_highlight(camera, menu->values_before);
}

static void try_mode(struct mode_menu *menu, int mode)
{
    struct camera *camera = menu->travel->camera;
    struct cause cause;
    menu->cursor = (enum mode)floor_mod(mode, MODE_COUNT);
    if (menu->cursor != menu->before && can_show(menu, menu->cursor, &cause))
        camera_set_mode(camera, menu->cursor, camera->last_mode);
    else
        cancel(&menu->screen);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct mode_menu *menu = (struct mode_menu *)screen;
    struct cause cause;
    if (action == ACTION_TRY_MODE) {
        try_mode(menu, (int)menu->cursor + argument);
    } else if (can_show(menu, menu->cursor, &cause)) {
        if (menu->cursor != menu->before)
            camera_set_mode(menu->travel->camera, menu->cursor, menu->before);
        screen_close(screen);
    }
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct mode_menu *menu = (struct mode_menu *)screen;
    const bool on_list = rect_contains(menu->list, mouse.x, mouse.y);
    enum mode mode = menu->cursor;
    const bool on_mode = on_list && mode_on(menu->first + mouse.y - menu->list.y, &mode);
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN)
        act(screen, ACTION_TRY_MODE, mouse.action == MOUSE_WHEEL_UP ? -1 : +1);
    else if (on_mode && mouse.action != MOUSE_RELEASE)
        try_mode(menu, (int)mode);

    if (mouse.action == MOUSE_PRESS && on_mode)
        act(screen, ACTION_KEEP_MODE, 0);
    else if (mouse.action == MOUSE_PRESS && !on_list)
        screen_cancel(screen);
}

/* A mode's own key chooses it outright. */
static void type(struct screen *screen, const char *text)
{
    const struct binding *binding = binding_find(GROUP_MODES, text);
    if (binding) {
        try_mode((struct mode_menu *)screen, binding->argument);
        act(screen, ACTION_KEEP_MODE, 0);
    }
}

static const struct screen_kind menu_kind = {
    .size = sizeof(struct mode_menu),
    .groups = {GROUP_MENU, GROUP_PROGRAM},
    .draw = draw,
    .act = act,
    .type = type,
    .mouse = take_mouse,
    .lay_out = lay_out,
    .cancel = cancel,
};

void mode_menu_open(struct travel *travel)
{
    const struct camera *camera = travel->camera;
    struct mode_menu *menu = screen_open(travel->context, &menu_kind);
    if (menu)
        *menu = (struct mode_menu){menu->screen,        travel,
                                   camera->view.mode,   camera->chosen_mode,
                                   camera->view.values, .cursor = camera->view.mode};
}
