/* Where a command writes, and in what form: -o, --format and --with. */
#ifndef CHOMP3_CLI_OUTPUT_DESTINATION_H
#define CHOMP3_CLI_OUTPUT_DESTINATION_H

#include "cli/options/request.h"
#include "io/figure/figure.h"
#include "io/write/extras.h"
#include "io/write/tabular.h"

enum form { FORM_TEXT, FORM_TABLE, FORM_FIGURE };

struct destination {
    const char *path; /* NULL for standard output */
    const char *format_name;
    enum form form;
    enum tabular_format tabular; /* with FORM_TABLE */
    enum figure_format figure;   /* with FORM_FIGURE */
    struct extras extras;
};

enum status destination_read(const struct request *request, struct destination *destination,
                             struct cause *cause);

#endif
