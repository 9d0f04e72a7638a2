/* Whatever a terminal sends, the filter gives the same pieces however the bytes are split, never
 * gets stuck, and passes on nothing that would upset those who read the pieces. */
#include "base/integer.h"
#include "fuzz/fuzz.h"
#include "term/input/choice.h"
#include "term/input/filter.h"
#include "term/input/keys.h"

static void check_key(const struct piece *piece)
{
    static struct keys *keys;
    keys = keys ? keys : keys_new("xterm-256color");
    insist(keys && piece->length >= 1 && piece->length <= FILTER_MAX_KEY);
    struct event event;
    if (keys_decode(keys, piece->bytes, piece->length, &event))
        insist(event.kind == EVENT_KEY ? is_printable_line(event.key.name)
                                       : event.mouse.x >= 0 && event.mouse.y >= 0);
    /* Nothing lingers in the decoder. */
    insist(keys_decode(keys, "q", 1, &event) && strcmp(event.key.name, "q") == 0);
}

static void check_choice(const struct probe *probe)
{
    insist(probe->name[0] == '\0' || is_printable_line(probe->name));
    insist(probe->tmux.name[0] == '\0' || is_printable_line(probe->tmux.name));
    struct traits traits = {80, 24, .depth = COLOURS_256};
    choice_make(probe, (struct tty_size){80, 24, 0, 0}, &traits);
    insist(traits.graphics == GRAPHICS_NONE ||
           (traits.cell_width > 0 && traits.cell_height > 0 && traits.cell_width <= 256 &&
            traits.cell_height <= 256 && traits.picture_colours >= 16 &&
            traits.picture_colours <= 256));
}

static void check_reply(const struct piece *piece, struct probe *probe)
{
    insist(piece->length >= 3 && piece->bytes[0] == '\033');
    const struct reply reply = reply_parse(piece->bytes, piece->length);
    probe_hear(probe, &reply);
    check_choice(probe);
}

/* tmux repeats the name that a terminal gave it. */
static void check_as_tmux_clients(const char *bytes, size_t size)
{
    struct buffer output = {0};
    buffer_printf(&output, "tty $1 @1 on 0 1\n$1 @1 ");
    buffer_append(&output, bytes, size);
    check_choice(&(struct probe){.host = HOST_TMUX, .tmux = tmux_view_read(output.bytes, "tty")});
    buffer_free(&output);
}

static void drain(struct filter *filter, struct probe *probe, struct buffer *record)
{
    for (struct piece piece; filter_next(filter, &piece);) {
        if (piece.kind == PIECE_KEY)
            check_key(&piece);
        else if (piece.kind == PIECE_REPLY)
            check_reply(&piece, probe);
        else
            insist(piece.length <= FILTER_MAX_PASTE && strlen(piece.bytes) == piece.length);
        buffer_printf(record, "%d %zu ", piece.kind, piece.length);
        buffer_append(record, piece.bytes, piece.length);
    }
    insist(filter_room(filter) > 0);
}

static void fall_silent(struct filter *filter, struct probe *probe, struct buffer *record)
{
    filter_time_out(filter);
    drain(filter, probe, record);
    insist(filter_suspense(filter) == SUSPENSE_NONE);
}

static struct buffer run(const char *bytes, size_t size, size_t packet, bool pauses)
{
    struct filter filter = {0};
    struct probe probe = {0};
    struct buffer record = {0};
    for (size_t at = 0, length; at < size; at += length) {
        length = (size_t)min_i64((int64_t)(size - at),
                                 min_i64((int64_t)packet, (int64_t)filter_room(&filter)));
        filter_push(&filter, bytes + at, length);
        drain(&filter, &probe, &record);
        if (pauses)
            fall_silent(&filter, &probe, &record);
    }
    fall_silent(&filter, &probe, &record);

    /* From any state, Ctrl+C gets through. */
    struct piece piece;
    filter_push(&filter, "\003", 1);
    insist(filter_next(&filter, &piece) && piece.kind == PIECE_KEY && piece.bytes[0] == '\003');
    return record;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    const size_t packet = 1 + size % 7;
    struct buffer records[] = {run(bytes, size, FILTER_CAPACITY, false),
                               run(bytes, size, packet, false), run(bytes, size, packet, true)};
    /* In a paste, Ctrl+C is a key only if it comes by itself. */
    insist(memchr(bytes, '\003', size) ||
           (records[0].length == records[1].length &&
            memcmp(buffer_text(&records[0]), buffer_text(&records[1]), records[0].length) == 0));
    check_as_tmux_clients(bytes, size);
    for (size_t at = 0; at < COUNT_OF(records); at++)
        buffer_free(&records[at]);
    return 0;
}
