#include "cli/output/meter.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/integer.h"

enum { USUAL_WIDTH = 80 };

static const double QUIET_SECONDS = 0.5, SECONDS_BETWEEN_DRAWINGS = 0.2;

void meter_start(struct meter *meter)
{
    meter->started = clock_seconds();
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

static void draw(struct meter *meter, const char *unit, int64_t reached, int64_t goal,
                 struct progress progress)
{
    char estimate[64] = "";
    if (progress.seconds_left >= 0)
        snprintf(estimate, sizeof estimate, ", about %s left",
                 format_duration(progress.seconds_left).text);
    char line[192];
    const int length =
        snprintf(line, sizeof line, "%s %s of %s: %d%%%s%s", unit, format_count(reached).text,
                 format_count(goal).text, (int)(100 * progress.share_done), estimate,
                 meter->listing_follows ? ", then the listing" : "");
    meter->width_shown = min_int(max_int(meter->width_shown, length), usable_width());
    fprintf(stderr, "\r%-*.*s", meter->width_shown, meter->width_shown, line);
}

void meter_show_sweep(struct meter *meter, struct demand demand, int64_t start, int64_t reached)
{
    double seconds;
    if (reached < demand_levels(demand) && is_due(meter, &seconds))
        draw(meter, "level", reached, demand_levels(demand),
             demand_progress(demand, start, reached, seconds));
}

void meter_show_steady(struct meter *meter, const char *unit, int64_t done, int64_t total)
{
    double seconds;
    if (done > 0 && done < total && is_due(meter, &seconds)) {
        const double share = (double)done / (double)total;
        draw(meter, unit, done, total, (struct progress){share, seconds * (1 - share) / share});
    }
}

void meter_erase(struct meter *meter)
{
    if (meter->width_shown > 0)
        fprintf(stderr, "\r%*s\r", meter->width_shown, "");
    meter->width_shown = 0;
}
