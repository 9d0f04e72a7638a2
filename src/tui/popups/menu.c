#include "tui/popups/menu.h"

#include "tui/explorer.h"

enum { BOX_COLUMNS = 30, SUMMARY_ROWS = 3, BORDER_ROWS = 2 };

/* Over the panel where there is one, so that the sheet stays in view. */
static struct rect box_area(const struct layout *layout)
{
    const struct rect panel = layout->panel;
    if (layout->kind != LAYOUT_SIDE)
        return layout_box(layout, BOX_COLUMNS, MODE_COUNT + SUMMARY_ROWS + BORDER_ROWS);
    const int height = min_int(MODE_COUNT + SUMMARY_ROWS + BORDER_ROWS, layout->screen.height);
    return (struct rect){panel.x - 2, 0, panel.width + 3, height};
}

static void draw(struct explorer *explorer, struct canvas screen, const struct layout *layout)
{
    struct menu *menu = &explorer->menu;
    const int current = (int)explorer->camera.view.mode;
    const struct rect area = box_area(layout);
    const struct canvas box = canvas_box(screen, area, "mode");
    const int rows = min_int(MODE_COUNT, box.pane.area.height - SUMMARY_ROWS);
    menu->list = box.pane.area;
    menu->list.height = rows;
    menu->first =
        clamp_int(clamp_int(menu->first, current - rows + 1, current), 0, MODE_COUNT - rows);

    for (int y = 0; y < rows; y++) {
        const struct mode_info *info = mode_info((enum mode)(menu->first + y));
        if (menu->first + y == current)
            canvas_write(box, 0, y, "{A: %s  %-*s}", info->key, box.pane.area.width, info->name);
        else
            canvas_write(box, 1, y, "{a:%s}  %s", info->key, info->name);
    }
    canvas_wrap(box, rows + 1, TEXT_PLAIN, ROLE_LABEL, mode_info((enum mode)current)->summary);

    canvas_box_button(box, canvas_box_button(box, 0, "Enter", "keep"), "Esc", "cancel");
}

static void mouse_event(struct explorer *explorer, struct mouse mouse)
{
    const struct menu *menu = &explorer->menu;
    const bool on_list = rect_contains(menu->list, mouse.x, mouse.y);
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN)
        menu_move(explorer, mouse.action == MOUSE_WHEEL_UP ? -1 : +1);
    else if (on_list && mouse.action != MOUSE_RELEASE)
        explorer->camera.view.mode = (enum mode)(menu->first + mouse.y - menu->list.y);

    if (mouse.action == MOUSE_PRESS && on_list)
        menu_choose(explorer, 0);
    else if (mouse.action == MOUSE_PRESS)
        explorer_escape(explorer, 0);
}

/* A mode's own key chooses it outright. */
static void type(struct explorer *explorer, const char *text)
{
    const struct action *action = action_find(GROUP_MODES, text);
    if (action) {
        explorer->camera.view.mode = (enum mode)action->argument;
        menu_choose(explorer, 0);
    }
}

static void cancel(struct explorer *explorer)
{
    explorer->camera.view.mode = explorer->menu.before;
}

static const struct screen menu_screen = {
    .groups = {GROUP_MENU, GROUP_PROGRAM},
    .draw = draw,
    .key = type,
    .mouse = mouse_event,
    .cancel = cancel,
};

void menu_open(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->menu = (struct menu){.before = explorer->camera.view.mode};
    explorer_push(explorer, &menu_screen);
}

void menu_move(struct explorer *explorer, int step)
{
    enum mode *mode = &explorer->camera.view.mode;
    *mode = (enum mode)floor_mod((int)*mode + step, MODE_COUNT);
}

void menu_choose(struct explorer *explorer, int unused)
{
    (void)unused;
    if (explorer->camera.view.mode != explorer->menu.before)
        explorer->last_mode = explorer->menu.before;
    explorer_pop(explorer);
}
