/* What tmux says of our pane, and of the terminals that show it. No I/O. */
#ifndef CHOMP3_TERM_INPUT_TMUX_VIEW_H
#define CHOMP3_TERM_INPUT_TMUX_VIEW_H

#include <stdint.h>

#include "term/common/tty.h"
#include "term/input/reply.h"

/* For `display-message` and for `list-clients`, whose output tmux_view_read() takes in that order.
 */
#define TMUX_PANE_FORMAT                                                           \
    "#{pane_tty} #{session_id} #{window_id} #{allow-passthrough} #{pane_in_mode} " \
    "#{?window_zoomed_flag,#{pane_active},1}"
#define TMUX_CLIENT_FORMAT                                                                \
    "#{session_id} #{window_id} #{client_pid} #{client_written} " TMUX_KEEPS_PLACEHOLDERS \
    " #{client_width} "                                                                   \
    "#{client_height} #{client_cell_width} #{client_cell_height} #{client_termtype}"

/* tmux spoils them for a client that it takes to lack UTF-8 or 256 colours. */
#define TMUX_KEEPS_PLACEHOLDERS \
    "#{&&:#{client_utf8},#{m/r:256|RGB|kitty|ghostty,#{client_termname}#{client_termfeatures}}}"

/* Each but the last keeps pictures from showing. */
enum tmux_state {
    TMUX_OUT_OF_REACH, /* as when it runs at the other end of ssh */
    TMUX_NOT_YET_ASKED,
    TMUX_NO_PASSTHROUGH,
    TMUX_DETACHED,
    TMUX_HIDDEN, /* behind another window, a zoomed pane or copy mode */
    TMUX_BEHIND, /* it has dropped an image, as it does while a redraw waits for a slow link */
    TMUX_SHOWN,
};

/* The fields after the first are set with the last two states. */
struct tmux_view {
    enum tmux_state state;
    uint64_t viewers; /* changes when other clients show the pane, which then lack its images */
    int viewer_count;
    uint64_t written; /* the bytes that tmux has sent them so far, in all */
    bool all_have_placeholders;
    struct tty_size size;       /* of a client; no pixels unless all have cells of one size */
    char name[REPLY_NAME_SIZE]; /* of a client's terminal: one that lacks placeholders, if any */
};

/* `device` is the name of our terminal, which the pane must have too. */
struct tmux_view tmux_view_read(const char *output, const char *device);

#endif
