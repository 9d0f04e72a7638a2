#include "tui/sheet/animation.h"

#include <math.h>

static const int speeds[] = {1, 2, 5, 10, 25, 50, 100, 250, 1000, 2500};

enum { USUAL_SPEED = 2, MOST_FRAMES_A_SECOND = 25 };

int animation_speed(const struct animation *animation)
{
    return speeds[USUAL_SPEED + animation->gear];
}

void animation_settle(struct animation *animation, struct travel *travel)
{
    struct context *context = travel->context;
    if (!animation->running || context_top(context) != context_base(context) ||
        travel_is_under_way(travel) || !travel_is_solved(travel, &travel->camera->view))
        return;
    if (context->now >= animation->next_time) {
        const int speed = animation_speed(animation);
        const int steps = max_int(1, speed / MOST_FRAMES_A_SECOND);
        const double interval = (double)steps / speed;
        /* After a stall it goes on from here, and does not race to catch up. */
        animation->next_time = fmax(animation->next_time, context->now - interval / 2) + interval;
        animation->running = travel_step(travel, steps);
    }
    context_set_alarm(context, animation->next_time);
}

void animation_toggle(struct animation *animation, const struct context *context)
{
    animation->running = !animation->running;
    animation->next_time = context->now;
}

void animation_stop(struct animation *animation)
{
    animation->running = false;
}

void animation_change_speed(struct animation *animation, struct context *context, int step)
{
    animation->gear =
        clamp_int(animation->gear + step, -USUAL_SPEED, (int)COUNT_OF(speeds) - 1 - USUAL_SPEED);
    animation->next_time =
        fmin(animation->next_time, context->now + 1.0 / animation_speed(animation));
    if (!animation->running)
        context_notify(context, "speed", "%d a second; Space runs.", animation_speed(animation));
}
