/* Where the positions of a query come from: the operands, a file or standard input. */
#ifndef CHOMP3_CLI_COMMANDS_QUERY_SOURCE_H
#define CHOMP3_CLI_COMMANDS_QUERY_SOURCE_H

#include "cli/output/destination.h"
#include "io/read/entry.h"

enum { SOURCE_NAME_SIZE = 200 };

struct query_source {
    const struct request *request;
    const char *path;                 /* "-" for standard input, and NULL for the operands */
    char file_name[SOURCE_NAME_SIZE]; /* safe to print; empty unless it is a named file */

    /* What is learnt while reading. */
    bool is_typed;     /* the lines come from a terminal */
    bool has_brackets; /* some operand so far has */
    bool names_file;   /* the operand that is being read does */
};

/* Refuses no source, several, and one that the answers would be written to. */
enum status query_source_choose(const struct request *request, struct query_source *source,
                                struct cause *cause);
enum status query_source_check_apart(const struct query_source *source,
                                     const struct destination *destination, struct cause *cause);

/* Whether an operand has more than three rows. Nothing is known of a file before it is read. */
bool query_source_has_more_rows(const struct query_source *source);

struct source_listener {
    void *context;
    /* As in struct reader_options. */
    void (*visit)(void *context, const struct entry *entry);
    void (*note)(void *context, enum doubt doubt, int64_t line);
    /* Before each wait for more, as whoever feeds a pipe may be waiting for the answers. False
     * stops the reading. */
    bool (*catch_up)(void *context);
};

/* It fails only where nothing more can be read. */
enum status query_source_read(struct query_source *source, const struct source_listener *listener,
                              struct cause *cause);

struct source_place {
    char text[SOURCE_NAME_SIZE + 32];
};

/* "mine.csv, line 3: ", or as much of that as there is. */
struct source_place query_source_place(const struct query_source *source, int64_t line);

#endif
