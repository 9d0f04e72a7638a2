/* A line that names the columns of a table of positions, and the reading of the rows below it. */
#ifndef CHOMP3_IO_READ_HEADER_H
#define CHOMP3_IO_READ_HEADER_H

#include "io/read/fields.h"
#include "io/read/lines.h"

/* A line is read as it stands, and failing that as a part of something printed: with its marks
 * taken off, with | and & between cells too, and with brackets that keep a cell together. */
enum line_style { STYLE_PLAIN, STYLE_PRINTED };

enum header_kind {
    HEADER_NONE,
    HEADER_SOUND,    /* it names a whole set of coordinates, each once */
    HEADER_FAULTY,   /* it names two or more of one set, but not so */
    HEADER_WHOLE,    /* one column holds the whole position */
    HEADER_LENGTHS,  /* row1, row2 and so on */
    HEADER_UNKNOWN,  /* its names are not ours */
    HEADER_NUMBERED, /* 0 1 2, as pandas has for columns with no names */
};

struct header {
    enum header_kind kind;
    enum line_style style;
    int64_t line;
    char delimiter; /* as in struct csv_row */
    int width;      /* in cells */
    bool starts_with_level;
    bool is_sure;     /* it could be nothing but a header */
    bool is_indented; /* as above an index */
    bool has_index;   /* each row starts with a cell that has no name */
    struct sense sense;

    /* Where the position is: by coordinates, or else in its own columns, in this order. */
    struct fields fields;
    int columns[NAMING_COUNT][COORDINATE_COUNT];
    int own[BAR_MAX_ROWS + 1], own_count;
    int doubtful_row; /* with HEADER_LENGTHS, one that is missing or named twice; or 0 */
};

/* A sound header, a faulty one, or none. `delimiter` is the file's word, or 0. */
struct header header_read(struct line line, char delimiter, enum line_style style);

/* One of the other kinds, or none. */
struct header header_guess(struct line line, char delimiter);

/* Refuses a header whose rows cannot be answered, with the way out. */
enum status header_check(const struct header *header, enum bare_numbers bare, struct cause *cause);

/* Whether the row has just the header's cells, and numbers where the position should be. */
bool header_fits(const struct header *header, struct span text);

/* Whether the position's cells are empty, and another has words. */
bool header_finds_remark(const struct header *header, struct span text);

enum status header_read_row(const struct header *header, struct span text, enum bare_numbers bare,
                            struct numbers *numbers, struct cause *cause);

#endif
