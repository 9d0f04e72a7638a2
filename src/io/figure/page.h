/* The page of any figure, from its options to its file:
 *
 *     page_plan(), page_check_room()     before any solving; the drawing can only measure text
 *     page_admit()
 *     page_open()                        then draw into page.box with page.drawing
 *     page_close()
 */
#ifndef CHOMP3_IO_FIGURE_PAGE_H
#define CHOMP3_IO_FIGURE_PAGE_H

#include "base/budget.h"
#include "io/figure/paper.h"
#include "view/model/drawing.h"

/* It must not be moved once it is planned. */
struct page {
    struct page_spec spec; /* with a size */
    struct box box;
    struct drawing drawing;
    struct workload workload; /* its costs may be replaced once the page is open */
    struct typesetter typesetter;
};

/* `usual` is the size in pixels if the spec has none. It refuses a size past the limits, and a
 * format that this build cannot write. */
enum status page_plan(const struct page_spec *spec, struct point usual, struct page *page,
                      struct cause *cause);

/* The size of ordinary text, for something that fills this box of the page. */
double page_em(const struct page_spec *spec, struct box box);

/* Where the options fix the size of the text, refuses a page that is smaller than `least`, in
 * pixels, and names a size that would do. Otherwise text shrinks with the page. */
enum status page_check_room(const struct page *page, struct point least, struct cause *cause);

/* Up to whole pixels, or in print to whole millimetres. */
struct point page_rounded_up(const struct page_spec *spec, struct point size);

/* The memory that the page takes, without what is drawn on it. */
double page_bytes(const struct page *page);

/* Refuses the page if `bytes`, its own included, would not fit. */
enum status page_admit(const struct page *page, double bytes, const struct budget *budget,
                       struct cause *cause);

/* Starts the file, which records the command that makes it, and paints the page. `errand` may be
 * NULL. */
enum status page_open(struct page *page, const char *command, FILE *stream, struct errand *errand,
                      struct cause *cause);

/* Starts the next page of a PDF, or the next frame of a GIF. */
void page_turn(struct page *page);

/* As paper_close(). */
enum status page_close(struct page *page, struct cause *cause);

#endif
