#include "io/read/transcript.h"

#include <inttypes.h>

#include "support/test.h"

static void write_entry(void *context, const struct entry *entry)
{
    struct transcript *transcript = context;
    if (entry->fault)
        buffer_printf(&transcript->text, "%" PRId64 ": %s; ", entry->line, entry->fault);
    else if (entry->reading->bar.length[3] > 0)
        buffer_printf(&transcript->text, "(rows %s) ", notation_rows(&entry->reading->bar).text);
    else
        buffer_printf(&transcript->text, "%s ", notation_position(entry->reading->at).text);
}

static void keep_note(void *context, enum doubt doubt, int64_t line)
{
    struct transcript *transcript = context;
    transcript->note_count++;
    transcript->doubt = doubt;
    transcript->doubt_line = line;
}

struct reader *transcript_start(struct transcript *transcript, enum bare_numbers bare,
                                bool interactive)
{
    *transcript = (struct transcript){0};
    struct reader *reader;
    const struct reader_options options = {bare, interactive, write_entry, keep_note, transcript};
    require(reader_new(&options, &reader, NULL) == STATUS_OK, "out of memory");
    return reader;
}

/* A fault ends where the text does, or where a position or the number of a line follows. */
static const char *past_fault(const char *text)
{
    while ((text = strstr(text, "; ")) && text[2] && !ascii_is_any(text[2], DIGITS "("))
        text++;
    return text ? text + 1 : "";
}

static bool matches(const char *text, const char *expected)
{
    for (; *expected; expected++) {
        if (*expected == '*')
            text = past_fault(text);
        else if (*text++ != *expected)
            return false;
    }
    return *text == '\0';
}

struct transcript transcript_require(struct span file, enum bare_numbers bare, const char *expected)
{
    static const size_t piece_sizes[] = {1, 2, 3, 7, SIZE_MAX};
    struct transcript transcript;
    for (size_t at = 0; at < COUNT_OF(piece_sizes); at++) {
        struct reader *reader = transcript_start(&transcript, bare, false);
        struct span piece = {file.start, file.start};
        struct cause cause;
        enum status status;
        do {
            const size_t left = (size_t)(file.end - piece.end);
            piece = (struct span){piece.end,
                                  piece.end + (left < piece_sizes[at] ? left : piece_sizes[at])};
            status = reader_feed(reader, piece, &cause);
        } while (status == STATUS_OK && !span_is_empty(piece));
        if (status != STATUS_OK)
            buffer_printf(&transcript.text, "%s", cause.text);
        require(matches(buffer_text(&transcript.text), expected), "'%.300s' gave '%.900s'",
                file.start, buffer_text(&transcript.text));
        reader_free(reader);
        buffer_free(&transcript.text);
    }
    return transcript;
}

void transcript_require_two(const char *file, enum bare_numbers bare)
{
    const struct transcript notes = transcript_require(span_of(file), bare, TWO);
    require(notes.note_count == 0, "'%s' gave the note '%s'", file, doubt_words(notes.doubt));
}
