/* Taking the view away: as a picture file, or as the command that reopens it. */
#ifndef CHOMP3_TUI_SHEET_SAVE_H
#define CHOMP3_TUI_SHEET_SAVE_H

#include "io/figure/figure.h"
#include "tui/screen/screen.h"
#include "tui/sheet/camera.h"
#include "tui/widgets/line_editor.h"

struct save_request {
    char name[LINE_CAPACITY];
    struct figure figure;
    bool may_overwrite;
};

/* Start one with the first two set. It outlives the prompt, as the file is written behind the keys.
 */
struct saver {
    struct context *context;
    const struct camera *camera;
    struct save_request request; /* what the effect start_save is to write */
    bool is_saving, quits_after;
    double start_time, share_done;
    struct buffer command;
};

enum save_outcome {
    SAVE_WOULD_OVERWRITE,
    SAVE_REFUSED, /* before anything was written */
    SAVE_UNDER_WAY,
    SAVE_DONE,
    SAVE_CANCELLED,
    SAVE_FAILED,
};

struct save_report {
    enum save_outcome outcome;
    double share_done;
    struct cause cause;
};

void saver_free(struct saver *saver);

void saver_ask_name(struct saver *saver);
void saver_copy_command(struct saver *saver);

/* The answer to the effect start_save, and then the news until it ends. */
void saver_hear(struct saver *saver, const struct save_report *report);

/* Keeps the news coming. */
void saver_settle(struct saver *saver);

/* Ends the program, but first finishes the file. */
void saver_quit(struct saver *saver);

struct progress saver_progress(const struct saver *saver);

#endif
