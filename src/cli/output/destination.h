/* Where a command writes, and in what form: -o, --format, --with and the options of a page. */
#ifndef CHOMP3_CLI_OUTPUT_DESTINATION_H
#define CHOMP3_CLI_OUTPUT_DESTINATION_H

#include "cli/options/request.h"
#include "io/figure/page_spec.h"
#include "io/write/extras.h"
#include "io/write/tabular.h"

enum form { FORM_TEXT, FORM_TABLE, FORM_FIGURE };

struct destination {
    const char *path; /* NULL for standard output */
    const char *format_name;
    enum form form;
    enum tabular_format tabular; /* with FORM_TABLE */
    struct page_spec page;       /* with FORM_FIGURE; the background also with FORM_TEXT */
    bool ascii;                  /* with FORM_TEXT */
    struct extras extras;
};

/* It refuses an option that does not apply to the format. */
enum status destination_read(const struct request *request, struct destination *destination,
                             struct cause *cause);

/* Refuses to send a figure's raw bytes to a terminal. Ask once the output is open. */
enum status destination_check_terminal(const struct destination *destination, bool to_terminal,
                                       struct cause *cause);

/* For a picture in text. Only a terminal is bound by the locale and gets colour: a file or a pipe
 * gets the same bytes everywhere. */
struct theme destination_text_theme(const struct destination *destination, bool to_terminal);

/* Appends the command as a figure records it: in plain ASCII, and without the options that do not
 * change the picture. */
void destination_command(const struct request *request, struct buffer *out);

#endif
