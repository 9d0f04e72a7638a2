#include "tui/update.h"

#include <string.h>

#include "base/text.h"
#include "tui/display.h"
#include "tui/popups/help.h"

static void release_mouse(struct explorer *explorer)
{
    struct context *context = &explorer->context;
    explorer->mouse_on = !explorer->mouse_on;
    context->grip = (struct grip){GRIP_NONE, -1, -1};
    context->effects.set_mouse = true;
    if (!explorer->mouse_on && !context->notice.title)
        context_notify(context, "mouse", "Released, so you can select text. M takes it back.");
}

static void perform(struct explorer *explorer, enum action action, int argument)
{
    struct context *context = &explorer->context;
    struct screen *top = context_top(context);
    switch (action) {
    case ACTION_ESCAPE:
        if (explorer->saver.is_saving && top == context_base(context))
            context->effects.cancel_save = true;
        else if (!top->kind->back || !top->kind->back(top))
            screen_cancel(top);
        break;
    case ACTION_HELP:
        help_toggle(context, viewer_theme(&explorer->viewer).ascii);
        break;
    case ACTION_RELEASE_MOUSE:
        release_mouse(explorer);
        break;
    case ACTION_REPAINT:
        context->effects.repaint = true;
        break;
    case ACTION_SUSPEND:
        context->effects.suspend = true;
        break;
    case ACTION_QUIT:
        saver_quit(&explorer->saver);
        break;
    case ACTION_INTERRUPT:
        context->effects.quit = true;
        break;
    default:
        top->kind->act(top, action, argument);
    }
}

static const struct binding *binding_for(const struct context *context, const char *key)
{
    const struct binding *binding = binding_find(GROUP_ALWAYS, key);
    /* A screen that is too small says that q quits, and hides whatever prompt is open. */
    const struct binding *quit = binding_of(ACTION_QUIT);
    if (context_layout(context).kind == LAYOUT_TINY && strcmp(key, quit->keys) == 0)
        return quit;
    for (const enum group *group = context_top(context)->kind->groups;
         !binding && *group != GROUP_NONE; group++)
        binding = binding_find(*group, key);
    return binding;
}

static void press(struct explorer *explorer, const struct key *key)
{
    struct context *context = &explorer->context;
    struct screen *top = context_top(context);
    const struct binding *binding = binding_for(context, key->name);
    const enum action action = binding ? binding->action : ACTION_NONE;
    context->has_had_key = true;

    /* Releasing the mouse keeps the notice, which may be just the text to select. */
    const bool had_notice = context->notice.title != NULL;
    if (action != ACTION_RELEASE_MOUSE)
        context->notice.title = NULL;
    if (had_notice && action == ACTION_ESCAPE)
        return;

    if (binding) {
        perform(explorer, action, binding->argument);
    } else if (key->character && top->kind->type) {
        char text[UTF8_MAX_BYTES + 1] = {0};
        utf8_encode(key->character, text);
        top->kind->type(top, text);
    }
}

/* False unless it was on a button. */
static bool click(struct explorer *explorer, struct mouse mouse)
{
    struct context *context = &explorer->context;
    const struct buttons buttons = display_buttons(explorer);
    const struct button *button = buttons_find(&buttons, mouse.x, mouse.y);
    context->notice.title = NULL;
    explorer->slider = buttons.slider;
    context->grip.kind = rect_contains(buttons.slider, mouse.x, mouse.y) ? GRIP_SLIDER : GRIP_NONE;
    context->has_had_key |= button != NULL;
    if (button)
        perform(explorer, button->action, button->argument);
    return button != NULL;
}

static void take_mouse(struct explorer *explorer, struct mouse mouse)
{
    struct grip *grip = &explorer->context.grip;
    if (mouse.action != MOUSE_PRESS || !click(explorer, mouse)) {
        struct screen *top = context_top(&explorer->context);
        const struct rect track = explorer->slider;
        if (grip->kind == GRIP_SLIDER && mouse.action != MOUSE_HOVER)
            camera_zoom_to_place(&explorer->viewer.camera,
                                 clamp_int(mouse.x - track.x, 0, track.width - 1) /
                                     (track.width - 1.0));
        else if (top->kind->mouse)
            top->kind->mouse(top, mouse);
    }
    if (mouse.action == MOUSE_RELEASE || mouse.action == MOUSE_HOVER)
        grip->kind = GRIP_NONE;
    grip->x = mouse.x;
    grip->y = mouse.y;
}

static void take(struct explorer *explorer, const struct event *event)
{
    struct context *context = &explorer->context;
    struct screen *top = context_top(context);
    switch (event->kind) {
    case EVENT_KEY:
        press(explorer, &event->key);
        break;
    case EVENT_MOUSE:
        if (context_layout(context).kind != LAYOUT_TINY)
            take_mouse(explorer, event->mouse);
        break;
    case EVENT_PASTE:
        if (top->kind->paste)
            top->kind->paste(top, event->pasted);
        else
            context_notify(
                context, "paste",
                "Pasted text is not taken as keys. Paste it into a prompt: / opens one.");
        break;
    case EVENT_TRAITS:
        context->traits = event->traits;
        break;
    case EVENT_END:
        context->effects.quit = true;
        break;
    }
}

/* Input that comes before a wait has shown its progress was typed for the screen that follows the
 * wait, so it is held back until then. Input that comes later is for what the user sees. */

static bool is_waiting(const struct explorer *explorer)
{
    const struct viewer *viewer = &explorer->viewer;
    return explorer->saver.is_saving || explorer->context.awaits_needs ||
           ((travel_is_under_way(&viewer->travel) || viewer->travel.is_filling) &&
            !viewer->animation.running);
}

static bool shows_progress(const struct explorer *explorer)
{
    const struct context *context = &explorer->context;
    const struct travel *travel = &explorer->viewer.travel;
    if (explorer->saver.is_saving)
        return context->now >= explorer->saver.start_time + PROGRESS_DELAY_SECONDS;
    if (travel_is_under_way(travel))
        return context->now >= travel->trip.progress_from;
    return context->now >= (context->awaits_needs ? context->needs_progress_from
                                                  : travel->filling_from + PROGRESS_DELAY_SECONDS);
}

static bool is_key_of(const struct event *event, enum group group)
{
    return event->kind == EVENT_KEY && binding_find(group, event->key.name);
}

/* Which modes make sense depends on the game and the rows below. */
static bool keeps_game(const struct viewer *viewer)
{
    const struct view_spec goal = travel_goal(&viewer->travel), *shown = &viewer->camera.view;
    return game_equal(&goal.game, &shown->game) && bar_equal(&goal.below, &shown->below) &&
           goal.mode == shown->mode;
}

/* Keys that do the same before a trip's end and after it. */
static bool is_timeless(const struct explorer *explorer, const struct event *event)
{
    const struct binding *binding =
        event->kind == EVENT_KEY ? binding_for(&explorer->context, event->key.name) : NULL;
    return binding && !explorer->saver.is_saving &&
           (binding->action == ACTION_QUIT || binding->action == ACTION_HELP ||
            (binding->action == ACTION_SET_MODE && keeps_game(&explorer->viewer)));
}

bool explorer_has_typeahead(const struct explorer *explorer)
{
    return explorer->typeahead.count > 0 && (!is_waiting(explorer) || explorer->is_hurried);
}

static struct effects settle(struct explorer *explorer)
{
    explorer_settle(explorer);
    const struct effects effects = explorer->context.effects;
    explorer->context.effects = (struct effects){0};
    return effects;
}

struct effects explorer_update(struct explorer *explorer, const struct event *event, double now)
{
    explorer->context.now = now;
    struct typeahead *typeahead = &explorer->typeahead;
    const bool is_urgent = event->kind == EVENT_TRAITS || event->kind == EVENT_END;
    const bool is_early =
        is_waiting(explorer) && !shows_progress(explorer) && !is_key_of(event, GROUP_ALWAYS);
    const bool waits =
        !is_urgent && (typeahead->count > 0 || (is_early && !is_timeless(explorer, event)));
    if (waits && typeahead_add(typeahead, event))
        explorer->is_hurried |= !is_early || typeahead->count == TYPEAHEAD_CAPACITY;
    else
        take(explorer, event);
    return settle(explorer);
}

struct effects explorer_tick(struct explorer *explorer, double now)
{
    explorer->context.now = now;
    if (explorer_has_typeahead(explorer)) {
        const struct event event = typeahead_take(&explorer->typeahead);
        explorer->is_hurried &= explorer->typeahead.count > 0;
        take(explorer, &event);
    }
    return settle(explorer);
}
