/* Kitty graphics as each terminal has them: its rules for placements, and Unicode placeholders. */
#ifndef CHOMP3_TESTS_SUPPORT_QUIRKS_KITTY_H
#define CHOMP3_TESTS_SUPPORT_QUIRKS_KITTY_H

#include "support/images.h"

enum dialect {
    DIALECT_KITTY,
    DIALECT_WEZTERM, /* keeps one placement that has no number, and tears one that has an offset */
    DIALECT_ITERM2, /* numbers placements across images, and deletes an image with its placements */
};

enum { PLACEHOLDER = 0x10EEEE, MAX_VIRTUAL_IMAGES = 160 };

/* The images that placeholders can name. {0} has none. */
struct virtual_images {
    struct virtual_image {
        uint32_t id;
        int columns, rows;
        struct bitmap bitmap;
    } list[MAX_VIRTUAL_IMAGES];
    int count;
    struct virtual_image arriving;
    struct images decoder;
};

/* As images_kitty(). */
void dialect_obey(enum dialect dialect, struct images *images, const char *command, int x, int y);

/* False if the command is not about them. */
bool virtual_images_obey(struct virtual_images *images, const char *command);
void virtual_images_free(struct virtual_images *images);

/* NULL if there is none. */
const struct virtual_image *virtual_images_find(const struct virtual_images *images, uint32_t id);

/* The number that a combining mark stands for in a placeholder, or -1. */
int placeholder_mark_number(uint32_t character);

#endif
