/* Several sheets in one file: as the panels of pages, or as the frames of an animation. */
#ifndef CHOMP3_IO_GALLERY_GALLERY_H
#define CHOMP3_IO_GALLERY_GALLERY_H

#include <stdio.h>

#include "io/gallery/gallery_plan.h"

/* All that the sheets need, so that nothing is solved twice. */
struct agenda gallery_agenda(const struct gallery *gallery);

typedef void gallery_watcher(void *context, struct headway headway);

/* The knowledge must meet that agenda. The file records `command`. */
enum status gallery_write(struct gallery_plan *plan, struct knowledge *knowledge,
                          const char *command, FILE *stream, gallery_watcher *watch, void *context,
                          struct cause *cause);

#endif
