/* The sheets that the lists of a gallery name: by level or k, then by fourth row, then by mode. */
#ifndef CHOMP3_CLI_COMMANDS_GALLERY_LIST_H
#define CHOMP3_CLI_COMMANDS_GALLERY_LIST_H

#include "cli/options/request.h"
#include "io/gallery/gallery_plan.h"

/* Fills in all but the page. Whatever it returns, the caller frees gallery->views. */
enum status gallery_list_read(const struct request *request, struct gallery *gallery,
                              struct cause *cause);

#endif
