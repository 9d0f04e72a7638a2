/* A terminal's answers to queries, as plain data. */
#ifndef CHOMP3_TERM_INPUT_REPLY_H
#define CHOMP3_TERM_INPUT_REPLY_H

#include <stdbool.h>
#include <stddef.h>

enum reply_kind {
    REPLY_OTHER,
    REPLY_ATTRIBUTES,    /* DA1; `yes` if it lists sixel */
    REPLY_KITTY,         /* `yes` if the trial image was accepted */
    REPLY_SYNCHRONIZED,  /* `yes` if frames can be bracketed (mode 2026) */
    REPLY_BACKGROUND,    /* `yes` if it is light */
    REPLY_CELL_SIZE,     /* `width` and `height` in pixels, like the next two */
    REPLY_WINDOW_SIZE,   /* of the text area */
    REPLY_SIXEL_SIZE,    /* of the largest image */
    REPLY_SIXEL_COLOURS, /* `colours` */
    REPLY_NAME,          /* XTVERSION: `name`, with the version */
    REPLY_CURSOR,        /* on the second row; `width` is the number of cells to its left */
};

enum { REPLY_MAX_NUMBER = 1000000, REPLY_NAME_SIZE = 40 };

/* The numbers run from 0 to REPLY_MAX_NUMBER. */
struct reply {
    enum reply_kind kind;
    bool yes;
    int width, height, colours;
    char name[REPLY_NAME_SIZE];
};

/* Reads one whole escape sequence, of any bytes. */
struct reply reply_parse(const char *bytes, size_t length);

#endif
