/* A scene as a picture in pixels, for terminals that show them. */
#ifndef CHOMP3_VIEW_SHAPES_PIXEL_PICTURE_H
#define CHOMP3_VIEW_SHAPES_PIXEL_PICTURE_H

#include "view/model/scene.h"

struct pixel_format {
    int cell_width, cell_height;
    int colours; /* the most that the picture may have; at least 16 */
    bool coarse; /* highlights forgo smooth edges, which cost sixel most of their bytes */
};

/* Draws the base of the picture, to fill the viewport's cells, and starts a new edition. It holds
 * no text: cell_picture_draw_labels() supplies that. */
enum status pixel_picture_render(const struct scene *scene, struct pixel_format format,
                                 struct picture *picture);

/* Replaces the sprites of a picture that pixel_picture_render() drew from the same scene and
 * format. */
enum status pixel_picture_highlight(const struct scene *scene, struct pixel_format format,
                                    const struct highlights *highlights, struct picture *picture);

#endif
