/* The way out of the reader. What a line gives is held back here while that line may still prove to
 * be a title or a header. */
#ifndef CHOMP3_IO_READ_OUTBOX_H
#define CHOMP3_IO_READ_OUTBOX_H

#include "io/read/entry.h"
#include "io/read/record.h"

/* Start as {options}, and free its buffer. */
struct outbox {
    struct reader_options options;
    bool is_past_top;   /* there has been a position, or a line of a list that is no title */
    bool has_header;    /* a sound and plain one */
    int64_t titles_end; /* the line that last made titles of those above it */
    bool is_holding;
    struct buffer held;

    int64_t entry_count;
    int64_t stopped_by; /* as in the last record to have that, which spoke for all the others */
    struct evidence evidence;
    unsigned noted; /* a bit for each doubt */
};

/* Whether a header may still come and make a title of the lines above it. */
bool outbox_awaits_header(const struct outbox *outbox);

/* Holds what this line gives, if it could be such a title. */
void outbox_start_line(struct outbox *outbox, struct span text);

void outbox_put(struct outbox *outbox, int64_t line, struct span text, const struct record *record);
void outbox_note(struct outbox *outbox, enum doubt doubt, int64_t line);

/* The line of the first position that is held, or 0. */
int64_t outbox_held_position(const struct outbox *outbox);

void outbox_release(struct outbox *outbox);

/* Forgets what is held from this line on. */
void outbox_drop(struct outbox *outbox, int64_t line);
void outbox_drop_titles(struct outbox *outbox, int64_t line);

/* Releases, and notes what is doubtful about the input as a whole. */
void outbox_close(struct outbox *outbox);

#endif
