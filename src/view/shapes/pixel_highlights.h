/* The pointer and what it points out, as the sprites of a picture in pixels. */
#ifndef CHOMP3_VIEW_SHAPES_PIXEL_HIGHLIGHTS_H
#define CHOMP3_VIEW_SHAPES_PIXEL_HIGHLIGHTS_H

#include "view/shapes/pixel_picture.h"

/* Replaces the sprites of a picture that pixel_picture_render() drew from the same scene and
 * format. */
enum status pixel_picture_highlight(const struct scene *scene, struct pixel_format format,
                                    const struct highlights *highlights, struct picture *picture);

#endif
