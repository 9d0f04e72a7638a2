/* Sending out a picture that is not a sheet, as text or as a figure. */
#ifndef CHOMP3_CLI_OUTPUT_ILLUSTRATION_H
#define CHOMP3_CLI_OUTPUT_ILLUSTRATION_H

#include "cli/output/printer.h"
#include "gfx/rect.h"
#include "io/figure/page.h"
#include "view/plots/words.h"

/* The cells of the terminal, less the lines of a prompt; for a file or a pipe, always the same. */
struct rect illustration_window(const struct printer *printer);

/* On the terminal's own background. It changes the grid. */
void illustration_print(struct printer *printer, struct grid *grid, const struct theme *theme);

struct trimmings illustration_trimmings(const struct page_spec *spec);

struct illustration {
    const void *content;
    /* Its least width, and its least height at `width` if that is more. */
    struct point (*least_size)(const struct drawing *drawing, const void *content, double width);
    void (*draw)(struct drawing *drawing, const void *content, struct box room);
};

/* In pixels, for a page that is given no size. Large text widens it. */
double illustration_usual_width(const struct page_spec *spec);

/* What is left white on each side of a page. */
double illustration_margin(const struct page *page);

/* As page_plan(). Text shrinks until the picture fits, unless the options fix its size: then a page
 * that is too small is refused. */
enum status illustration_plan(const struct illustration *picture, const struct page_spec *spec,
                              struct point usual, struct page *page, struct cause *cause);

enum status illustration_write(const struct illustration *picture, const struct request *request,
                               struct page *page, struct printer *printer, struct cause *cause);

#endif
