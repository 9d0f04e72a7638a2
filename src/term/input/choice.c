#include "term/input/choice.h"

#include "base/integer.h"
#include "gfx/image.h"

#define PASSTHROUGH_COMMAND "tmux set -g allow-passthrough on"

enum { MAX_WINDOW_PIXELS = 16384, MIN_COLOURS = 16 };

/* What ssh from Windows says of any window. */
enum { STOCK_WIDTH = 640, STOCK_HEIGHT = 480 };

struct cell_size {
    int width, height;
};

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

enum status choice_check(enum graphics wanted, struct cause *cause)
{
    if (missing_library(wanted))
        return failure(cause, STATUS_INVALID, "%s", missing_library(wanted));
    return STATUS_OK;
}

/* 0 unless what is left over is little enough to be a border. */
static int share_out(int pixels, int cells)
{
    const int each = cells > 0 ? pixels / cells : 0;
    return each > 0 && pixels % cells < 2 * each ? each : 0;
}

static struct cell_size cell_of_window(struct tty_size size)
{
    return (struct cell_size){share_out(size.width, size.columns),
                              share_out(size.height, size.rows)};
}

static struct cell_size cell_of_device(struct tty_size size)
{
    const bool is_stock = size.width == STOCK_WIDTH && size.height == STOCK_HEIGHT;
    return is_stock ? (struct cell_size){0} : cell_of_window(size);
}

/* tmux has rounded what the device of its client says to whole cells. */
static struct cell_size cell_of_client(struct tty_size size)
{
    const bool is_stock = size.width > 0 && size.height > 0 &&
                          size.width == STOCK_WIDTH - STOCK_WIDTH % size.columns &&
                          size.height == STOCK_HEIGHT - STOCK_HEIGHT % size.rows;
    return is_stock ? (struct cell_size){0} : cell_of_window(size);
}

/* The user knows best, and the terminal better than the device. 0 if nobody says. */
static struct cell_size find_cell_size(const struct probe *probe, struct tty_size size)
{
    const struct reply cell = probe->cell_size, window = probe->window_size;
    if (probe->wanted.cell_width > 0)
        return (struct cell_size){probe->wanted.cell_width, probe->wanted.cell_height};
    if (probe->host == HOST_TMUX && probe->tmux.state == TMUX_SHOWN)
        return cell_of_client(probe->tmux.size);
    if (cell.width > 0 && cell.height > 0)
        return (struct cell_size){cell.width, cell.height};
    const struct cell_size shared =
        cell_of_window((struct tty_size){size.columns, size.rows, window.width, window.height});
    return shared.width > 0 && shared.height > 0 ? shared : cell_of_device(size);
}

static bool is_believable(struct cell_size cell, const struct traits *traits)
{
    return cell.width >= MIN_CELL_WIDTH && cell.height >= MIN_CELL_HEIGHT &&
           max_int(cell.width, cell.height) <= MAX_CELL_PIXELS &&
           max_int(cell.width * traits->columns, cell.height * traits->rows) <= MAX_WINDOW_PIXELS;
}

static enum graphics best_protocol(const struct probe *probe)
{
    if (probe->wanted.graphics != GRAPHICS_AUTO)
        return probe->wanted.graphics;
    if (probe->host == HOST_TMUX)
        return GRAPHICS_KITTY;
    /* xterm.js has only a part of kitty's protocol. */
    const bool prefers_sixel =
        missing_library(GRAPHICS_KITTY) || probe_is_called(probe, "xterm.js");
    if (probe->kitty && !(probe->sixel && prefers_sixel))
        return GRAPHICS_KITTY;
    return probe->sixel ? GRAPHICS_SIXEL : GRAPHICS_NONE;
}

static const char *tmux_obstacle(const struct probe *probe)
{
    const bool is_forced = probe->wanted.graphics == GRAPHICS_KITTY;
    if (probe->wanted.graphics == GRAPHICS_SIXEL)
        return "under tmux, pictures work in kitty graphics alone";
    switch (probe->tmux.state) {
    case TMUX_OUT_OF_REACH:
        if (is_forced && probe->kitty)
            return NULL;
        return "tmux cannot be asked about its terminal from here; in kitty or Ghostty, run "
               "'" PASSTHROUGH_COMMAND "' and start with --graphics kitty";
    case TMUX_NOT_YET_ASKED:
    case TMUX_BEHIND:
        return "tmux is not ready for them yet";
    case TMUX_NO_PASSTHROUGH:
        return "'" PASSTHROUGH_COMMAND "' lets them through, in kitty or Ghostty";
    case TMUX_SHOWN:
        if (is_forced || probe->tmux.all_have_placeholders)
            return NULL;
        return "under tmux they need kitty 0.28 or later, or Ghostty, with UTF-8 and 256 colours, "
               "wherever this pane shows";
    default:
        return "tmux does not show this pane";
    }
}

static const char *host_obstacle(const struct probe *probe)
{
    const bool is_forced = probe->wanted.graphics != GRAPHICS_AUTO;
    switch (probe->host) {
    case HOST_TMUX:
        return tmux_obstacle(probe);
    case HOST_SCREEN:
        return "GNU screen does not pass pictures on";
    case HOST_ZELLIJ:
        return is_forced ? NULL : "Zellij does not tell what the terminal outside it can show";
    case HOST_CONSOLE:
        return is_forced ? NULL : "the console shows no pictures";
    default:
        return NULL;
    }
}

static const char *obstacle(const struct probe *probe, enum graphics protocol,
                            struct cell_size cell, const struct traits *traits)
{
    if (probe->wanted.graphics == GRAPHICS_NONE)
        return "pictures are turned off by --graphics none";
    if (host_obstacle(probe))
        return host_obstacle(probe);
    if (protocol == GRAPHICS_NONE)
        return "this terminal reports neither kitty graphics nor sixel";
    if (missing_library(protocol))
        return missing_library(protocol);
    if (probe->wanted.graphics == GRAPHICS_AUTO && traits->depth == COLOURS_NONE)
        return "pictures need colour";
    if (!is_believable(cell, traits))
        return "this terminal tells no believable size of its cells; --cell-size gives one";
    if (traits->picture_colours < MIN_COLOURS)
        return "this terminal has too few colours for pictures";
    return NULL;
}

void choice_make(const struct probe *probe, struct tty_size size, struct traits *traits)
{
    const enum graphics protocol = best_protocol(probe);
    const int registers = protocol == GRAPHICS_SIXEL ? probe->sixel_colours.colours : 0;
    const struct cell_size cell = find_cell_size(probe, size);
    traits->utf8 = probe->utf8_locale && !probe->wide_glyphs;
    traits->light_background = probe->light_background;
    traits->cell_width = is_believable(cell, traits) ? cell.width : 0;
    traits->cell_height = is_believable(cell, traits) ? cell.height : 0;
    traits->picture_colours = registers ? min_int(registers, IMAGE_MAX_COLOURS) : IMAGE_MAX_COLOURS;
    traits->why_no_graphics = obstacle(probe, protocol, cell, traits);
    traits->graphics = traits->why_no_graphics ? GRAPHICS_NONE : protocol;
}

bool choice_blends_sixel(const struct probe *probe)
{
    return probe_is_called(probe, "xterm(") || probe_is_called(probe, "foot(");
}

bool choice_may_be_xterm(const struct probe *probe)
{
    return probe_is_called(probe, "xterm(") ||
           (probe->name[0] == '\0' && probe->sixel_size.width > 0);
}
