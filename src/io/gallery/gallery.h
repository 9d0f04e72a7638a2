/* Several sheets in one file: as the panels of pages, or as the frames of an animation. */
#ifndef CHOMP3_IO_GALLERY_GALLERY_H
#define CHOMP3_IO_GALLERY_GALLERY_H

#include <stdio.h>

#include "io/gallery/gallery_plan.h"

/* The most that the sheets need at any one time, for knowledge_admit(). */
struct agenda gallery_agenda(const struct gallery *gallery);

/* What is best solved once, before any is drawn. That is all but Grundy values, of which only a few
 * sheets are kept at a time. */
struct agenda gallery_groundwork(const struct gallery *gallery);

typedef void gallery_watcher(void *context, struct headway headway);

/* It solves what is missing as it goes. The file records `command`. */
enum status gallery_write(struct gallery_plan *plan, struct knowledge *knowledge,
                          const char *command, FILE *stream, gallery_watcher *watch, void *context,
                          struct cause *cause);

#endif
