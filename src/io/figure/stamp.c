#include "io/figure/stamp.h"

/* The signature and the chunk IHDR; the XML declaration and the tag <svg>. */
enum { PNG_HEAD_BYTES = 33, SVG_HEAD_TAGS = 2 };

static void append_word(struct buffer *out, uint32_t word)
{
    const uint8_t bytes[] = {(uint8_t)(word >> 24), (uint8_t)(word >> 16), (uint8_t)(word >> 8),
                             (uint8_t)word};
    buffer_append(out, bytes, sizeof bytes);
}

/* `chunk` holds its type and its data, and is emptied. */
static void append_chunk(struct buffer *out, struct buffer *chunk)
{
    uint32_t crc = UINT32_MAX;
    for (size_t at = 0; at < chunk->length; at++) {
        crc ^= (uint8_t)chunk->bytes[at];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1) * UINT32_C(0xEDB88320);
    }
    append_word(out, (uint32_t)(chunk->length - strlen("tEXt")));
    buffer_append(out, buffer_text(chunk), chunk->length);
    append_word(out, ~crc);
    out->failed |= chunk->failed;
    buffer_free(chunk);
}

static void append_png_chunks(struct buffer *out, const struct page_spec *spec, const char *command)
{
    struct buffer chunk = {0};
    if (spec->printed) {
        const uint32_t to_a_metre =
            (uint32_t)lround(page_pixels_to_an_inch(spec) * 1000 / MILLIMETRES_TO_AN_INCH);
        buffer_printf(&chunk, "pHYs");
        append_word(&chunk, to_a_metre);
        append_word(&chunk, to_a_metre);
        buffer_append(&chunk, "\1", 1); /* the unit is the metre */
        append_chunk(out, &chunk);
    }
    if (*command) {
        buffer_append(&chunk, "tEXtComment", sizeof "tEXtComment");
        buffer_printf(&chunk, "%s", command);
        append_chunk(out, &chunk);
    }
}

static void append_svg_description(struct buffer *out, const char *command)
{
    buffer_printf(out, "\n<desc>");
    for (const char *at = command; *at; at++)
        buffer_printf(out, ascii_is_any(*at, "<>&") ? "&#%d;" : "%c", *at);
    buffer_printf(out, "</desc>");
}

struct stamp stamp_of(const struct page_spec *spec, const char *command)
{
    struct stamp stamp = {0};
    if (spec->format == FIGURE_PNG) {
        stamp.left = PNG_HEAD_BYTES;
        append_png_chunks(&stamp.bytes, spec, command);
    } else if (spec->format == FIGURE_SVG && *command) {
        stamp = (struct stamp){.counts_tags = true, .left = SVG_HEAD_TAGS};
        append_svg_description(&stamp.bytes, command);
    }
    return stamp;
}

static bool put(const void *bytes, size_t length, FILE *stream)
{
    return fwrite(bytes, 1, length, stream) == length;
}

bool stamp_pass(struct stamp *stamp, const unsigned char *bytes, size_t length, FILE *stream)
{
    size_t head = 0;
    for (; stamp->left > 0 && head < length; head++)
        stamp->left -= !stamp->counts_tags || bytes[head] == '>';
    const size_t due = head > 0 && stamp->left == 0 ? stamp->bytes.length : 0;
    return put(bytes, head, stream) && put(buffer_text(&stamp->bytes), due, stream) &&
           put(bytes + head, length - head, stream);
}
