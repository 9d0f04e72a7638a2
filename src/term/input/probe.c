#include "term/input/probe.h"

#include <stdlib.h>

#include "base/span.h"

#define ASK_NAME "\033[>0q"
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_SYNCHRONIZED "\033[?2026$p"
#define ASK_SIXEL_COLOURS "\033[?1;1;0S"
#define ASK_SIZES "\033[16t\033[14t\033[?2;1;0S"
#define KITTY_TRIAL "_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA"

/* One of each family of ours whose width is ambiguous, and then where the cursor has got to. */
#define ASK_GLYPH_WIDTH "\033[2;1H●·─▀→\033[6n"
enum { MEASURED_GLYPHS = 5 };

static bool starts_with(const char *text, const char *prefix)
{
    struct span span = span_of(text);
    return span_skip(&span, prefix);
}

static enum host host_by_environment(const char *type)
{
    if (starts_with(type, "screen") && (getenv("STY") || !getenv("TMUX")))
        return HOST_SCREEN;
    if (starts_with(type, "tmux") || getenv("TMUX"))
        return HOST_TMUX;
    if (getenv("ZELLIJ"))
        return HOST_ZELLIJ;
    return starts_with(type, "linux") ? HOST_CONSOLE : HOST_TERMINAL;
}

struct probe probe_of(const struct term_options *wanted, const char *type, bool utf8_locale)
{
    return (struct probe){*wanted, utf8_locale, .host = host_by_environment(type)};
}

static bool asks_about_pictures(const struct probe *probe)
{
    return probe->wanted.graphics != GRAPHICS_NONE && probe->host != HOST_CONSOLE;
}

/* Whatever could rule a picture out, or change it, comes before the answer that confirms one. */
void probe_ask_all(const struct probe *probe, struct buffer *out)
{
    buffer_printf(out, "%s%s" ASK_BACKGROUND ASK_SYNCHRONIZED,
                  probe->utf8_locale ? ASK_GLYPH_WIDTH : "",
                  probe->host == HOST_CONSOLE ? "" : ASK_NAME);
    probe_ask_sizes(probe, out);
    if (asks_about_pictures(probe))
        buffer_printf(out, ASK_SIXEL_COLOURS);
    /* tmux and screen would take it for a new title. */
    if (probe->wanted.graphics == GRAPHICS_AUTO && probe->host == HOST_TERMINAL)
        buffer_printf(out, "\033" KITTY_TRIAL "\033\\");
}

void probe_ask_sizes(const struct probe *probe, struct buffer *out)
{
    if (asks_about_pictures(probe))
        buffer_printf(out, ASK_SIZES);
}

void probe_ask_through_tmux(const struct probe *probe, struct buffer *out)
{
    (void)probe;
    buffer_printf(out, "\033Ptmux;\033\033" KITTY_TRIAL "\033\033\\\033\\");
}

bool probe_is_called(const struct probe *probe, const char *name)
{
    return starts_with(probe->name, name);
}

/* ssh hides the variables of a multiplexer, and a window opened from one inherits them. That alone
 * is too little to trust pictures to, unless the user asks for them. */
static void hear_name(struct probe *probe, const char *name)
{
    memcpy(probe->name, name, sizeof probe->name);
    if (probe_is_called(probe, "tmux "))
        probe->host = HOST_TMUX;
    else if (probe_is_called(probe, "zellij"))
        probe->host = HOST_ZELLIJ;
    else if (probe->wanted.graphics != GRAPHICS_AUTO)
        probe->host = HOST_TERMINAL;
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
    case REPLY_NAME:
        hear_name(probe, reply->name);
        break;
    case REPLY_CURSOR:
        probe->wide_glyphs = reply->width > MEASURED_GLYPHS;
        break;
    case REPLY_OTHER:
        break;
    }
}
