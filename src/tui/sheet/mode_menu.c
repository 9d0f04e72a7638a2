#include "tui/sheet/mode_menu.h"

enum { BOX_COLUMNS = 30, SUMMARY_ROWS = 3, BORDER_ROWS = 2 };

struct mode_menu {
    struct screen screen;
    struct camera *camera;
    enum mode before; /* what Esc goes back to */
    struct rect list; /* on the screen */
    int first;        /* the mode on its top row */
};

/* Over the panel where there is one, so that the sheet stays in view. */
static struct rect menu_area(const struct layout *layout)
{
    const struct rect panel = layout->panel;
    if (layout->kind != LAYOUT_SIDE)
        return layout_box(layout, BOX_COLUMNS, MODE_COUNT + SUMMARY_ROWS + BORDER_ROWS);
    const int height = min_int(MODE_COUNT + SUMMARY_ROWS + BORDER_ROWS, layout->screen.height);
    return (struct rect){panel.x - 2, 0, panel.width + 3, height};
}

static void lay_out(struct screen *screen, const struct layout *layout)
{
    struct mode_menu *menu = (struct mode_menu *)screen;
    const int current = (int)menu->camera->view.mode;
    const struct rect area = menu_area(layout);
    const int rows = min_int(MODE_COUNT, area.height - BORDER_ROWS - SUMMARY_ROWS);
    menu->list =
        (struct rect){area.x + BOX_MARGINS / 2, area.y + 1, area.width - BOX_MARGINS, rows};
    menu->first =
        clamp_int(clamp_int(menu->first, current - rows + 1, current), 0, MODE_COUNT - rows);
}

static void draw(const struct screen *screen, struct canvas canvas, const struct layout *layout)
{
    const struct mode_menu *menu = (const struct mode_menu *)screen;
    const int current = (int)menu->camera->view.mode, rows = menu->list.height;
    const struct canvas box = canvas_box(canvas, menu_area(layout), "mode");
    for (int y = 0; y < rows; y++) {
        const struct mode_info *info = mode_info((enum mode)(menu->first + y));
        if (menu->first + y == current)
            canvas_write(box, 0, y, "{A: %s  %-*s}", info->key, box.pane.area.width, info->name);
        else
            canvas_write(box, 1, y, "{a:%s}  %s", info->key, info->name);
    }
    canvas_wrap(box, rows + 1, TEXT_PLAIN, ROLE_LABEL, mode_info((enum mode)current)->summary);

    canvas_box_button(box, canvas_box_button(box, 0, ACTION_KEEP_MODE, "keep"), ACTION_ESCAPE,
                      "cancel");
}

static void try_mode(struct mode_menu *menu, int mode)
{
    camera_set_mode(menu->camera, (enum mode)floor_mod(mode, MODE_COUNT), menu->camera->last_mode);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct mode_menu *menu = (struct mode_menu *)screen;
    const enum mode current = menu->camera->view.mode;
    if (action == ACTION_TRY_MODE) {
        try_mode(menu, (int)current + argument);
        return;
    }
    if (current != menu->before)
        camera_set_mode(menu->camera, current, menu->before);
    screen_close(screen);
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct mode_menu *menu = (struct mode_menu *)screen;
    const bool on_list = rect_contains(menu->list, mouse.x, mouse.y);
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN)
        act(screen, ACTION_TRY_MODE, mouse.action == MOUSE_WHEEL_UP ? -1 : +1);
    else if (on_list && mouse.action != MOUSE_RELEASE)
        try_mode(menu, menu->first + mouse.y - menu->list.y);

    if (mouse.action == MOUSE_PRESS && on_list)
        act(screen, ACTION_KEEP_MODE, 0);
    else if (mouse.action == MOUSE_PRESS)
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

static void cancel(struct screen *screen)
{
    struct mode_menu *menu = (struct mode_menu *)screen;
    try_mode(menu, (int)menu->before);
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

void mode_menu_open(struct context *context, struct camera *camera)
{
    struct mode_menu *menu = screen_open(context, &menu_kind);
    if (menu) {
        menu->camera = camera;
        menu->before = camera->view.mode;
    }
}
