/* What the reader makes of a file, as text: "(5,3,2) " for a position, "4: its fault; " for a bad
 * line. */
#ifndef CHOMP3_TESTS_IO_READ_TRANSCRIPT_H
#define CHOMP3_TESTS_IO_READ_TRANSCRIPT_H

#include "io/read/reader.h"

/* (5,3,2) has the rows 10,5,2, and (1,0,4) has 5,4,4. */
#define TWO "(5,3,2) (1,0,4) "

struct transcript {
    struct buffer text;
    int note_count;
    enum doubt doubt; /* the last, and its line */
    int64_t doubt_line;
};

struct reader *transcript_start(struct transcript *transcript, enum bare_numbers bare,
                                bool interactive);

/* It must make no difference how the bytes are cut up. In `expected`, * stands for the rest of a
 * fault. The notes are returned without the text. */
struct transcript transcript_require(struct span file, enum bare_numbers bare,
                                     const char *expected);

/* The file holds TWO, and raises no doubt. */
void transcript_require_two(const char *file, enum bare_numbers bare);

#endif
