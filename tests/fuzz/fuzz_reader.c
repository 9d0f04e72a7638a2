/* Whatever is in a file, the reader gives the same entries however the bytes are split, in order of
 * line, each a position within the limits or a fault that is safe to print; and it recovers, so
 * that a sound table after any text is read. */
#include <inttypes.h>

#include "fuzz/fuzz.h"
#include "io/read/reader.h"

struct transcript {
    struct buffer notes;
    int64_t first_line, last_line;
    unsigned doubts;
    struct position last;
    bool refused; /* the file as a whole */
};

static void note_entry(void *context, const struct entry *entry)
{
    struct transcript *transcript = context;
    insist(entry->line >= transcript->last_line && entry->line >= transcript->first_line);
    insist(entry->fault ? is_printable_line(entry->fault) : is_within_limits(entry->reading->at));
    transcript->last_line = entry->line;
    transcript->last = entry->fault ? (struct position){0} : entry->reading->at;
    buffer_printf(&transcript->notes, "%" PRId64 " %s\n", entry->line,
                  entry->fault ? entry->fault : notation_rows(&entry->reading->bar).text);
}

static void note_doubt(void *context, enum doubt doubt, int64_t line)
{
    struct transcript *transcript = context;
    insist(is_printable_line(doubt_words(doubt)) && !(transcript->doubts >> doubt & 1));
    transcript->doubts |= 1U << doubt;
    buffer_printf(&transcript->notes, "%" PRId64 " %d\n", line, (int)doubt);
}

static struct reader *start_reader(enum bare_numbers bare, struct transcript *transcript)
{
    const struct reader_options options = {bare, false, note_entry, note_doubt, transcript};
    struct reader *reader;
    insist(reader_new(&options, &reader, NULL) == STATUS_OK);
    return reader;
}

/* An operand is never passed over. */
static void check_operand(struct span text, enum bare_numbers bare)
{
    struct transcript transcript = {0};
    struct reader *reader = start_reader(bare, &transcript);
    reader_take_operand(reader, text);
    insist(transcript.notes.length > 0 && transcript.last_line == 0);
    reader_free(reader);
    buffer_free(&transcript.notes);
}

static struct transcript read_in_pieces(struct span file, enum bare_numbers bare, size_t piece_size)
{
    struct transcript transcript = {.first_line = 1};
    struct reader *reader = start_reader(bare, &transcript);
    struct span piece;
    do {
        const size_t left = span_length(file);
        piece = (struct span){file.start, file.start + (left < piece_size ? left : piece_size)};
        file.start = piece.end;
        transcript.refused = reader_feed(reader, piece, NULL) != STATUS_OK;
    } while (!transcript.refused && !span_is_empty(piece));
    reader_free(reader);
    return transcript;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span file = {(const char *)data, (const char *)data + size};
    const enum bare_numbers bare = size % 2 ? BARE_ROWS : BARE_IJK;
    check_operand(file, bare);
    struct transcript whole = read_in_pieces(file, bare, SIZE_MAX);
    struct transcript split = read_in_pieces(file, bare, 1 + size % 7);
    insist(whole.refused == split.refused);
    insist(strcmp(buffer_text(&whole.notes), buffer_text(&split.notes)) == 0);

    /* The first line settles the encoding and the delimiter. */
    struct buffer longer = {0};
    buffer_printf(&longer, "1,1,1\n");
    buffer_append(&longer, data, size);
    buffer_printf(&longer, "\nk;j;i\n7;8;9");
    struct transcript recovered = read_in_pieces(span_of_buffer(&longer), bare, SIZE_MAX);
    insist(position_equal(recovered.last, (struct position){9, 8, 7}));

    buffer_free(&whole.notes);
    buffer_free(&split.notes);
    buffer_free(&recovered.notes);
    buffer_free(&longer);
    return 0;
}
