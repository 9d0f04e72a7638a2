#include "term/pixels/kitty_command.h"

#include <inttypes.h>

#include "term/common/base64.h"
#include "term/pixels/encode.h"

enum { CHUNK_BYTES = 4096 / 4 * 3 };

/* tmux passes on what is within its own brackets, where each ESC is doubled. */
static const struct {
    const char *start, *end;
} brackets[] = {[KITTY_DIRECT] = {"\033_G", "\033\\"},
                [KITTY_THROUGH_TMUX] = {"\033Ptmux;\033\033_G", "\033\033\\\033\\"}};

enum status kitty_transmit(enum kitty_route route, const char *keys, const struct image *image,
                           bool transparent, struct buffer *out)
{
    struct buffer png = {0};
    const enum status status = encode_png(image, transparent, &png);
    for (size_t sent = 0; status == STATUS_OK && sent < png.length; sent += CHUNK_BYTES) {
        const bool more = png.length - sent > CHUNK_BYTES;
        buffer_printf(out, "%s", brackets[route].start);
        if (sent == 0)
            buffer_printf(out, "%s,f=100,", keys);
        buffer_printf(out, "q=2,m=%d;", more);
        base64_append(out, png.bytes + sent, more ? CHUNK_BYTES : png.length - sent);
        buffer_printf(out, "%s", brackets[route].end);
    }
    buffer_free(&png);
    return status;
}

void kitty_delete(enum kitty_route route, uint32_t id, struct buffer *out)
{
    buffer_printf(out, "%sa=d,d=I,i=%" PRIu32 ",q=2%s", brackets[route].start, id,
                  brackets[route].end);
}
