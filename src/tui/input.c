#include "tui/input.h"

#include <string.h>

#include "base/text.h"

static const struct screen *top_of(const struct explorer *explorer)
{
    return explorer->screens[explorer->depth - 1];
}

static const struct action *action_for(const struct screen *screen, const char *key)
{
    const struct action *action = action_find(GROUP_ALWAYS, key);
    for (const enum group *group = screen->groups; !action && *group != GROUP_NONE; group++)
        action = action_find(*group, key);
    return action;
}

static void press(struct explorer *explorer, const char *key, uint32_t character)
{
    const struct screen *top = top_of(explorer);
    const struct action *action = action_for(top, key);

    explorer->greeting = false;
    /* Releasing the mouse keeps the notice, which may be just the text to select. */
    const bool had_notice = explorer->notice.title != NULL;
    if (!action || action->handler != explorer_toggle_mouse)
        explorer->notice.title = NULL;
    if (had_notice && strcmp(key, "Esc") == 0)
        return;

    if (action) {
        action->handler(explorer, action->argument);
    } else if (character && top->key) {
        char text[UTF8_MAX_BYTES + 1] = {0};
        utf8_encode(character, text);
        top->key(explorer, text);
    }
}

static void slide(struct explorer *explorer, int x)
{
    const struct rect track = explorer->buttons.slider;
    if (track.width > 1)
        camera_zoom_to_place(&explorer->camera,
                             clamp_int(x - track.x, 0, track.width - 1) / (track.width - 1.0));
}

static void handle_mouse(struct explorer *explorer, struct mouse mouse)
{
    struct grip *grip = &explorer->grip;
    const struct button *button = buttons_find(&explorer->buttons, mouse.x, mouse.y);
    if (mouse.action == MOUSE_PRESS) {
        explorer->notice.title = NULL;
        const bool on_slider = rect_contains(explorer->buttons.slider, mouse.x, mouse.y);
        grip->kind = on_slider ? GRIP_SLIDER : GRIP_NONE;
    }

    if (mouse.action == MOUSE_PRESS && button)
        press(explorer, button->key, 0);
    else if (grip->kind == GRIP_SLIDER && mouse.action != MOUSE_HOVER)
        slide(explorer, mouse.x);
    else if (top_of(explorer)->mouse)
        top_of(explorer)->mouse(explorer, mouse);

    if (mouse.action == MOUSE_RELEASE || mouse.action == MOUSE_HOVER)
        grip->kind = GRIP_NONE;
    grip->x = mouse.x;
    grip->y = mouse.y;
}

void input_handle(struct explorer *explorer, const struct event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        press(explorer, event->key.name, event->key.character);
        break;
    case EVENT_MOUSE:
        if (explorer_layout(explorer).kind != LAYOUT_TINY)
            handle_mouse(explorer, event->mouse);
        break;
    case EVENT_PASTE:
        if (top_of(explorer)->paste)
            top_of(explorer)->paste(explorer, event->pasted);
        else
            explorer_notify(explorer, "paste",
                            "Pasted text is not taken as keys. Paste it into a "
                            "prompt: / opens one.");
        break;
    case EVENT_TRAITS:
        explorer->traits = event->traits;
        break;
    case EVENT_END:
        explorer->effects.quit = true;
        break;
    }
}
