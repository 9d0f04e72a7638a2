#include "support/quirks/kitty.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

/* The number after "key=", or 0. */
static long key_of(const char *command, char key)
{
    const char *found = strstr(command, (char[]){',', key, '=', '\0'});
    return found && found < command + strcspn(command, ";") ? strtol(found + 3, NULL, 10) : 0;
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

enum { ANY = -1 };

static void unplace(struct images *images, long id, long number)
{
    for (int at = images->placement_count; at-- > 0;)
        if ((id == ANY || images->placements[at].id == id) &&
            (number == ANY || images->placements[at].number == number))
            images->placements[at] = images->placements[--images->placement_count];
}

void dialect_obey(enum dialect dialect, struct images *images, const char *command, int x, int y)
{
    const long id = key_of(command, 'i'), number = key_of(command, 'p');
    const bool places = starts_with(command, "a=p"), unplaces = starts_with(command, "a=d,d=i");
    if (unplaces && number) {
        unplace(images, id, number);
        return;
    }
    if (dialect == DIALECT_WEZTERM && places) {
        require(!key_of(command, 'X') && !key_of(command, 'Y'), "WezTerm would tear: %s", command);
        unplace(images, id, number ? number : ANY);
    }
    if (dialect == DIALECT_ITERM2 && places && number)
        unplace(images, ANY, number);
    require(dialect != DIALECT_ITERM2 || !unplaces, "iTerm2 would lose the image: %s", command);
    images_kitty(images, command, x, y);
}

const struct virtual_image *virtual_images_find(const struct virtual_images *images, uint32_t id)
{
    for (int at = 0; at < images->count; at++)
        if (images->list[at].id == id)
            return &images->list[at];
    return NULL;
}

static void forget(struct virtual_images *images, uint32_t id)
{
    const struct virtual_image *image = virtual_images_find(images, id);
    if (image) {
        free(image->bitmap.pixels);
        images->list[image - images->list] = images->list[--images->count];
    }
}

static void take_chunk(struct virtual_images *images, const char *command)
{
    struct buffer plain = {0};
    buffer_printf(&plain, "a=t,f=100,i=1,q=%s,m=%ld%s", strstr(command, "q=2") ? "2" : "0",
                  key_of(command, 'm'), strchr(command, ';'));
    images_kitty(&images->decoder, plain.bytes, 0, 0);
    buffer_free(&plain);
    if (key_of(command, 'm'))
        return;
    require(images->count < MAX_VIRTUAL_IMAGES, "too many images are kept");
    images->arriving.bitmap = images->decoder.stored[1];
    images->decoder.stored[1] = (struct bitmap){0};
    images->list[images->count++] = images->arriving;
    images->arriving.id = 0;
}

bool virtual_images_obey(struct virtual_images *images, const char *command)
{
    const uint32_t id = (uint32_t)key_of(command, 'i');
    if (starts_with(command, "a=T,U=1")) {
        require(!images->arriving.id, "an image was cut short");
        forget(images, id);
        images->arriving = (struct virtual_image){id, (int)key_of(command, 'c'),
                                                  .rows = (int)key_of(command, 'r')};
    }
    if (images->arriving.id)
        take_chunk(images, command);
    else if (starts_with(command, "a=d,d=I") && id >= IMAGES_MAX_ID)
        forget(images, id);
    else
        return false;
    return true;
}

void virtual_images_free(struct virtual_images *images)
{
    while (images->count > 0)
        forget(images, images->list[0].id);
    images_free(&images->decoder);
}

int placeholder_mark_number(uint32_t character)
{
    static const uint32_t runs[][2] = {
        {0x305, 0x305}, {0x30D, 0x30E}, {0x310, 0x310}, {0x312, 0x312}, {0x33D, 0x33F},
        {0x346, 0x346}, {0x34A, 0x34C}, {0x350, 0x352}, {0x357, 0x357}, {0x35B, 0x35B},
        {0x363, 0x36F}, {0x483, 0x487}, {0x592, 0x595}, {0x597, 0x599}, {0x59C, 0x5A1},
        {0x5A8, 0x5A9}, {0x5AB, 0x5AC}, {0x5AF, 0x5AF}, {0x5C4, 0x5C4}, {0x610, 0x617},
        {0x657, 0x65B}, {0x65D, 0x65E}, {0x6D6, 0x6DC}, {0x6DF, 0x6E2}, {0x6E4, 0x6E4},
        {0x6E7, 0x6E8}, {0x6EB, 0x6EC}, {0x730, 0x730}, {0x732, 0x733}, {0x735, 0x736},
        {0x73A, 0x73A}, {0x73D, 0x73D}, {0x73F, 0x741}, {0x743, 0x743}};
    uint32_t before = 0;
    for (size_t at = 0; at < COUNT_OF(runs) && character >= runs[at][0]; at++) {
        if (character <= runs[at][1])
            return (int)(before + character - runs[at][0]);
        before += runs[at][1] - runs[at][0] + 1;
    }
    return -1;
}
