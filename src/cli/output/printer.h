/* What a command prints: text gathers here, and leaves in whole lines. The first failure to write
 * is remembered, so that callbacks need not pass it up. */
#ifndef CHOMP3_CLI_OUTPUT_PRINTER_H
#define CHOMP3_CLI_OUTPUT_PRINTER_H

#include "cli/output/destination.h"
#include "cli/output/lookout.h"
#include "cli/output/meter.h"
#include "io/write/output.h"

/* It must not be moved while it is open. */
struct printer {
    struct output *output;
    bool to_terminal;
    struct buffer text;
    struct tabular table; /* writes to `text` */
    struct extras extras;
    struct buffer columns; /* of the table, with the extras */
    struct meter meter;
    struct lookout lookout;
    enum status status;
    struct cause cause;
};

/* `columns` matter if the destination takes a table. */
enum status printer_open(struct printer *printer, const struct destination *destination,
                         const char *columns, struct cause *cause);

/* The same with columns that were put together, which it frees. */
enum status printer_open_made(struct printer *printer, const struct destination *destination,
                              struct buffer *columns, struct cause *cause);

/* For a command that writes nothing but tables. */
enum status printer_open_table(struct printer *printer, const struct request *request,
                               const char *columns, struct cause *cause);

/* Call between lines. It writes only if much has gathered, and is false once writing has failed. */
bool printer_spill(struct printer *printer);

enum status printer_flush(struct printer *printer, struct cause *cause);

/* As output_close(). Text that has not left yet is dropped if the work failed, so that a refusal
 * does not follow a header. */
enum status printer_close(struct printer *printer, enum status status, struct cause *cause);

static inline void printer_position(struct printer *printer, struct position at)
{
    tabular_integer(&printer->table, at.i);
    tabular_integer(&printer->table, at.j);
    tabular_integer(&printer->table, at.k);
}

/* The row and the square of a bite; 0 and 0 for the pass. */
static inline void printer_square(struct printer *printer, struct square square)
{
    tabular_integer(&printer->table, square.row);
    tabular_integer(&printer->table, square.column);
}

/* Ends a line of a table that takes --with. */
static inline void printer_extras(struct printer *printer, struct topic topic)
{
    extras_put_cells(&printer->extras, &topic, &printer->table);
}

#endif
