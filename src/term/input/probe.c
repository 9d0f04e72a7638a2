#include "term/input/probe.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "gfx/image.h"

#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_SYNCHRONIZED "\033[?2026$p"
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_SIXEL_COLOURS "\033[?1;1;0S"
#define ASK_SIZES "\033[16t\033[14t\033[?2;1;0S"

enum { MIN_CELL_PIXELS = 2, MAX_WINDOW_PIXELS = 16384, MIN_COLOURS = 16 };

/* What this build lacks for a protocol, or NULL. */
static const char *missing_library(enum graphics protocol)
{
    const char *missing[GRAPHICS_SIXEL + 1] = {NULL};
#ifndef HAVE_LIBPNG
    missing[GRAPHICS_KITTY] = "kitty graphics need libpng: install libpng-dev and build again";
#endif
#ifndef HAVE_LIBSIXEL
    missing[GRAPHICS_SIXEL] = "sixel graphics need libsixel: install libsixel-dev and build again";
#endif
    return missing[protocol];
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static const char *why_not_ask(enum graphics wanted, const char *type)
{
    if (wanted != GRAPHICS_AUTO)
        return wanted == GRAPHICS_NONE ? "pictures are turned off by --graphics none" : NULL;
    /* tmux would also take the kitty query for a new title. */
    if (starts_with(type, "tmux") || starts_with(type, "screen") || getenv("TMUX"))
        return "tmux and screen do not pass pictures on";
    if (starts_with(type, "linux"))
        return "the console shows no pictures";
    return NULL;
}

enum status probe_start(struct probe *probe, const struct term_options *wanted, const char *type,
                        struct cause *cause)
{
    if (missing_library(wanted->graphics))
        return failure(cause, STATUS_INVALID, "%s", missing_library(wanted->graphics));
    *probe = (struct probe){.wanted = *wanted, .why_not_ask = why_not_ask(wanted->graphics, type)};
    return STATUS_OK;
}

void probe_ask_all(const struct probe *probe, struct buffer *out)
{
    buffer_printf(out, ASK_BACKGROUND ASK_SYNCHRONIZED);
    if (!probe->why_not_ask)
        buffer_printf(out, "%s" ASK_SIXEL_COLOURS,
                      probe->wanted.graphics == GRAPHICS_AUTO ? ASK_KITTY : "");
    probe_ask_sizes(probe, out);
}

void probe_ask_sizes(const struct probe *probe, struct buffer *out)
{
    if (!probe->why_not_ask)
        buffer_printf(out, ASK_SIZES);
}

void probe_hear(struct probe *probe, const struct reply *reply)
{
    switch (reply->kind) {
    case REPLY_ATTRIBUTES:
        probe->sixel = reply->yes;
        break;
    case REPLY_KITTY:
        probe->kitty |= reply->yes;
        break;
    case REPLY_SYNCHRONIZED:
        probe->synchronized = reply->yes;
        break;
    case REPLY_BACKGROUND:
        probe->light_background = reply->yes;
        break;
    case REPLY_CELL_SIZE:
        probe->cell_size = *reply;
        break;
    case REPLY_WINDOW_SIZE:
        probe->window_size = *reply;
        break;
    case REPLY_SIXEL_SIZE:
        probe->sixel_size = *reply;
        break;
    case REPLY_SIXEL_COLOURS:
        probe->sixel_colours = *reply;
        break;
    case REPLY_OTHER:
        break;
    }
}

static bool is_believable(int cell_pixels, int cells)
{
    return cell_pixels >= MIN_CELL_PIXELS && cell_pixels <= MAX_CELL_PIXELS &&
           cell_pixels * cells <= MAX_WINDOW_PIXELS;
}

static bool accept_cell_size(struct traits *traits, int width, int height)
{
    if (!is_believable(width, traits->columns) || !is_believable(height, traits->rows))
        return false;
    traits->cell_width = width;
    traits->cell_height = height;
    return true;
}

static bool find_cell_size(const struct probe *probe, struct tty_size size, struct traits *traits)
{
    const int columns = traits->columns, rows = traits->rows;
    const struct reply cell = probe->cell_size, window = probe->window_size;
    traits->cell_width = traits->cell_height = 0;
    return accept_cell_size(traits, probe->wanted.cell_width, probe->wanted.cell_height) ||
           accept_cell_size(traits, size.width / columns, size.height / rows) ||
           accept_cell_size(traits, cell.width, cell.height) ||
           accept_cell_size(traits, window.width / columns, window.height / rows);
}

static enum graphics best_protocol(const struct probe *probe)
{
    if (probe->wanted.graphics != GRAPHICS_AUTO)
        return probe->wanted.graphics;
    if (probe->kitty && !(probe->sixel && missing_library(GRAPHICS_KITTY)))
        return GRAPHICS_KITTY;
    return probe->sixel ? GRAPHICS_SIXEL : GRAPHICS_NONE;
}

void probe_conclude(const struct probe *probe, struct tty_size size, struct traits *traits)
{
    const enum graphics protocol = best_protocol(probe);
    const int registers = protocol == GRAPHICS_SIXEL ? probe->sixel_colours.colours : 0;
    const bool cell_size_known = find_cell_size(probe, size, traits);
    traits->light_background = probe->light_background;
    traits->picture_colours = registers ? min_int(registers, IMAGE_MAX_COLOURS) : IMAGE_MAX_COLOURS;

    const char *why_not = NULL;
    if (probe->why_not_ask)
        why_not = probe->why_not_ask;
    else if (protocol == GRAPHICS_NONE)
        why_not = "this terminal reports neither kitty graphics nor sixel";
    else if (missing_library(protocol))
        why_not = missing_library(protocol);
    else if (probe->wanted.graphics == GRAPHICS_AUTO && traits->depth == COLOURS_NONE)
        why_not = "pictures need colour";
    else if (!cell_size_known)
        why_not = "this terminal does not tell the size of its cells";
    else if (traits->picture_colours < MIN_COLOURS)
        why_not = "this terminal has too few colours for pictures";
    traits->why_no_graphics = why_not;
    traits->graphics = why_not ? GRAPHICS_NONE : protocol;
}
