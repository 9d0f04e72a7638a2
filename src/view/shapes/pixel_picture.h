/* A scene as a picture in pixels, for terminals that show them. */
#ifndef CHOMP3_VIEW_SHAPES_PIXEL_PICTURE_H
#define CHOMP3_VIEW_SHAPES_PIXEL_PICTURE_H

#include "view/model/scene.h"
#include "view/shapes/dot_plot.h"

struct pixel_format {
    int cell_width, cell_height;
    int colours; /* the most that the picture may have; at least 16 */
    bool coarse; /* highlights forgo smooth edges, which cost sixel most of their bytes */
};

/* Colour 0 is transparent in a sprite, so the palette has the page's colour a second time. */
enum { INK_PAGE, INK_OPAQUE_PAGE, FIXED_INKS };

/* Where the scene's dots lie in the picture, and how large they are. */
struct dot_plot pixel_picture_plot(const struct scene *scene, struct pixel_format format);

/* Draws the base of the picture, to fill the viewport's cells, and starts a new edition. It holds
 * no text but the numbers in large dots: cell_picture_draw_labels() supplies the rest. */
enum status pixel_picture_render(const struct scene *scene, struct pixel_format format,
                                 struct picture *picture);

#endif
