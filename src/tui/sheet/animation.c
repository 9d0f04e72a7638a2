#include "tui/sheet/animation.h"

#include <math.h>

#include "tui/explorer.h"

static const int speeds[] = {1, 2, 5, 10, 25, 50, 100, 250, 1000, 2500};

enum { USUAL_SPEED = 2, MOST_FRAMES_A_SECOND = 25 };

int animation_speed(const struct animation *animation)
{
    return speeds[USUAL_SPEED + animation->gear];
}

void animation_settle(struct explorer *explorer)
{
    struct animation *animation = &explorer->animation;
    const bool covered = explorer_base(explorer) + 1 < explorer->depth;
    if (!animation->running || covered || explorer->travel.trip.kind != TRIP_NONE)
        return;
    if (explorer->now >= animation->next_time) {
        const int speed = animation_speed(animation);
        const int steps = max_int(1, speed / MOST_FRAMES_A_SECOND);
        const double interval = (double)steps / speed;
        /* After a stall it goes on from here, and does not race to catch up. */
        animation->next_time = fmax(animation->next_time, explorer->now - interval / 2) + interval;
        travel_step(explorer, steps);
    }
    explorer_set_alarm(explorer, animation->next_time);
}

void animation_toggle(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->animation.running = !explorer->animation.running;
    explorer->animation.next_time = explorer->now;
}

void animation_change_speed(struct explorer *explorer, int step)
{
    struct animation *animation = &explorer->animation;
    animation->gear =
        clamp_int(animation->gear + step, -USUAL_SPEED, (int)COUNT_OF(speeds) - 1 - USUAL_SPEED);
    animation->next_time =
        fmin(animation->next_time, explorer->now + 1.0 / animation_speed(animation));
    if (!animation->running)
        explorer_notify(explorer, "speed", "%d a second; Space runs.", animation_speed(animation));
}
