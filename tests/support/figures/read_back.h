/* Figure files, read as another program would read them. Whatever is malformed fails the test. */
#ifndef CHOMP3_TESTS_SUPPORT_FIGURES_READ_BACK_H
#define CHOMP3_TESTS_SUPPORT_FIGURES_READ_BACK_H

#include <stddef.h>

#include "support/colours.h"

#ifdef HAVE_CAIRO
struct viewed png_read(const char *bytes, size_t length);
void png_free_viewed(struct viewed viewed);
#endif

#ifdef HAVE_GIFLIB
/* Each frame as it is seen, over those before it. */
struct film {
    int width, height, count;
    bool loops;
    struct film_frame {
        int width, hundredths;
        struct rgb *pixels;
    } * frames;
};

struct film film_read(const char *bytes, size_t length);
struct viewed film_frame(const struct film *film, int index);
void film_free(struct film *film);
#endif

/* What one of poppler's tools prints, as a shell runs it; NULL, to skip, if they are missing. It is
 * good until the next command is run. */
const char *poppler(const char *command_line);

#endif
