#include "cli/output/meter.h"

#include <pthread.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/integer.h"

enum { USUAL_WIDTH = 80 };

static const double QUIET_SECONDS = 0.5, SECONDS_BETWEEN_DRAWINGS = 0.2;

/* Guards what is shown. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void meter_start(struct meter *meter)
{
    meter->started = clock_seconds();
    meter->start_share = -1;
    meter->next_drawing = meter->started + QUIET_SECONDS;
}

/* A job in the background must not write over the shell's prompt. */
static bool is_watched(void)
{
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return isatty(STDERR_FILENO) && (foreground <= 0 || foreground == getpgrp());
}

/* If it is time to draw, `seconds` is how long the stage has run. */
static bool is_due(struct meter *meter, double *seconds)
{
    const double now = clock_seconds();
    if (now < meter->next_drawing)
        return false;
    meter->next_drawing = now + SECONDS_BETWEEN_DRAWINGS;
    *seconds = now - meter->started;
    return is_watched();
}

/* A line that wrapped could not be drawn over. */
static int usable_width(void)
{
    struct winsize size;
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return (known ? size.ws_col : USUAL_WIDTH) - 1;
}

static void draw(struct meter *meter, struct headway headway, struct progress progress)
{
    char estimate[64] = "";
    if (progress.seconds_left >= 0)
        snprintf(estimate, sizeof estimate, ", about %s left",
                 format_duration(progress.seconds_left).text);
    char line[192];
    const int length = snprintf(line, sizeof line, "%s %s of %s: %d%%%s%s", headway.unit,
                                format_count(headway.reached).text, format_count(headway.goal).text,
                                (int)(100 * progress.share_done), estimate,
                                meter->listing_follows ? ", then the listing" : "");
    pthread_mutex_lock(&lock);
    meter->width_shown = min_int(max_int(meter->width_shown, length), usable_width());
    fprintf(stderr, "\r%-*.*s", meter->width_shown, meter->width_shown, line);
    pthread_mutex_unlock(&lock);
}

void meter_show(struct meter *meter, struct headway headway)
{
    if (meter->start_share < 0)
        meter->start_share = headway.share;
    double seconds;
    if (headway.reached > 0 && headway.share < 1 && is_due(meter, &seconds))
        draw(meter, headway, progress_since(meter->start_share, headway.share, seconds));
}

static void erase(struct meter *meter)
{
    if (meter->width_shown > 0)
        fprintf(stderr, "\r%*s\r", meter->width_shown, "");
    meter->width_shown = 0;
}

void meter_erase(struct meter *meter)
{
    pthread_mutex_lock(&lock);
    erase(meter);
    pthread_mutex_unlock(&lock);
}

void meter_erase_for_good(struct meter *meter)
{
    pthread_mutex_lock(&lock);
    erase(meter);
}
