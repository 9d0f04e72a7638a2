/* The named fields of a record, among which are the coordinates of a position. */
#ifndef CHOMP3_IO_READ_FIELDS_H
#define CHOMP3_IO_READ_FIELDS_H

#include "game/coordinates.h"
#include "io/read/doubts.h"

/* Names are looked for as they are, and failing that as the target of a move: to_i, to_j, to_k. */
enum field_names { FIELDS_PLAIN, FIELDS_OF_TARGET };

/* With fewer names of one set than this, a record does not speak of a position. */
enum { FIELDS_LEAST_NAMES = 2 };

/* Start as {.names = ...}. */
struct fields {
    enum field_names names;
    int times_named[NAMING_COUNT][COORDINATE_COUNT];
    struct span values[NAMING_COUNT][COORDINATE_COUNT];
    bool names_s, names_win_below; /* which speak of more rows */
};

/* Counts a name. False if that is no coordinate's. */
bool fields_name(struct fields *fields, struct span name, struct coordinate *coordinate);

/* How many of the three coordinates of the best-covered naming are there. */
int fields_coverage(const struct fields *fields);

/* What the other names suggest, beside a whole set. */
enum doubt fields_doubt(const struct fields *fields);

/* 1 for "row1", "row_1" and "row 1", and so on, but at most BAR_MAX_ROWS + 1; or -1. */
int fields_row_number(struct span name);

/* Refuses names that are missing or repeated, with a cause such as "names k twice". */
enum status fields_check_names(const struct fields *fields, struct cause *cause);

/* Refuses, in the same manner, the names of a sheet whose i j k are only a part of each bar. */
enum status fields_check_rows(const struct fields *fields, struct cause *cause);

/* The names must have passed those checks. Where several sets are there, they must agree. */
enum status fields_numbers(const struct fields *fields, struct numbers *numbers,
                           struct cause *cause);

/* Whether this is the name of a field that holds a whole position, such as "position", "rows" or
 * "(p,q,r)". If it says what the numbers are, that goes in `sense`. */
bool fields_name_whole(struct span name, struct sense *sense);

/* Takes `"p":`, `p =`, `p :=`, `p ->` or `p <-` from the start. The name may be empty. */
bool fields_take_name(struct span *member, struct span *name);

/* In JSON only double quotes count, and round brackets do not. */
enum object_syntax { OBJECT_JSON, OBJECT_ANY };

struct object {
    struct fields fields;
    struct span whole; /* {0} if it has no such member */
    struct sense sense;
    /* All the members, if one is row1; or {0}. */
    struct span with_rows;
    enum object_syntax syntax;
    bool is_followed;
};

/* Splits what stands between an object's brackets. False if that does not speak of a position. */
bool fields_split_object(struct span members, enum object_syntax syntax, struct object *object);
enum status fields_read_object(const struct object *object, enum bare_numbers bare,
                               struct numbers *numbers, struct cause *cause);

#endif
