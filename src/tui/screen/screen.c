#include "tui/screen/screen.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static bool put_on_stack(struct context *context, struct screen *screen)
{
    if (!screen || context->depth == MAX_SCREENS) {
        context_notify(context, "out of memory", "That screen cannot be opened.");
        return false;
    }
    context->screens[context->depth++] = screen;
    context->grip.kind = GRIP_NONE;
    return true;
}

void *screen_open(struct context *context, const struct screen_kind *kind)
{
    struct screen *screen = calloc(1, kind->size);
    if (!put_on_stack(context, screen)) {
        free(screen);
        return NULL;
    }
    *screen = (struct screen){kind, context};
    return screen;
}

void *screen_reopen(struct context *context, enum kept_slot slot)
{
    if (!put_on_stack(context, context->kept[slot]))
        return NULL;
    context->kept[slot] = NULL;
    return context_top(context);
}

static void take_off_stack(const struct screen *screen)
{
    struct context *context = screen->context;
    size_t kept = 0;
    for (size_t at = 0; at < context->depth; at++)
        if (context->screens[at] != screen)
            context->screens[kept++] = context->screens[at];
    context->depth = kept;
    context->grip.kind = GRIP_NONE;
}

void screen_close(struct screen *screen)
{
    take_off_stack(screen);
    if (screen->kind->free)
        screen->kind->free(screen);
    free(screen);
}

void screen_cancel(struct screen *screen)
{
    const bool stays = screen == screen->context->screens[0];
    if (!stays)
        take_off_stack(screen);
    if (screen->kind->cancel)
        screen->kind->cancel(screen);
    if (!stays && screen != screen->context->kept[screen->kind->slot])
        screen_close(screen);
}

void screen_keep(struct screen *screen)
{
    struct screen **kept = &screen->context->kept[screen->kind->slot];
    if (*kept)
        screen_close(*kept);
    *kept = screen;
}

struct screen *context_base(const struct context *context)
{
    size_t at = context->depth - 1;
    while (context->screens[at]->kind->folded_rows == 0)
        at--;
    return context->screens[at];
}

struct layout context_layout(const struct context *context)
{
    return layout_of(context->traits.columns, context->traits.rows,
                     context_base(context)->kind->folded_rows);
}

struct rect context_sheet_area(const struct context *context)
{
    const struct screen *base = context_base(context);
    const struct layout layout = context_layout(context);
    return base->kind->sheet_area ? base->kind->sheet_area(base, &layout) : layout.window;
}

void context_notify(struct context *context, const char *title, const char *format, ...)
{
    context->notice.title = title;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context->notice.text, sizeof context->notice.text, format, arguments);
    va_end(arguments);
}

void context_set_alarm(struct context *context, double time)
{
    if (time > context->now)
        context->alarm = fmin(context->alarm, time);
}
