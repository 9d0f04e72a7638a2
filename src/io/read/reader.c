#include "io/read/reader.h"

#include <stdlib.h>

#include "io/read/csv.h"
#include "io/read/decoder.h"
#include "io/read/record.h"

enum { MAX_TITLE_LINES = 100 };

struct title {
    int64_t line;
    struct excerpt text;
    struct cause fault;
};

struct reader {
    struct reader_options options;
    struct decoder decoder;
    struct buffer decoded;
    struct lines lines;
    struct dialect dialect;
    bool has_read_position;

    /* The lines of a row whose quotes are still open, and the number of the first. */
    struct buffer open_row;
    int64_t open_line;

    struct title titles[MAX_TITLE_LINES];
    int title_count;
};

enum status reader_new(const struct reader_options *options, struct reader **reader,
                       struct cause *cause)
{
    *reader = calloc(1, sizeof **reader);
    if (!*reader)
        return failure_no_memory(cause);
    (*reader)->options = *options;
    (*reader)->dialect.bare = options->bare;
    return STATUS_OK;
}

void reader_free(struct reader *reader)
{
    if (!reader)
        return;
    decoder_free(&reader->decoder);
    buffer_free(&reader->decoded);
    buffer_free(&reader->lines.current);
    buffer_free(&reader->open_row);
    free(reader);
}

/* Titles */

/* No header came to excuse them, so they are bad lines after all. */
static void release_titles(struct reader *reader)
{
    for (int at = 0; at < reader->title_count; at++) {
        const struct title *title = &reader->titles[at];
        const struct entry entry = {
            .line = title->line, .text = span_of(title->text.text), .fault = title->fault.text};
        reader->options.visit(reader->options.context, &entry);
    }
    reader->title_count = 0;
}

static void deliver(struct reader *reader, struct entry entry)
{
    release_titles(reader);
    reader->options.visit(reader->options.context, &entry);
}

/* Numbers and signs, such as "5,,2", "3x0" or "rows:3,5,1", were meant for a position. */
static bool could_be_title(struct span text)
{
    text = span_trim(text);
    if (span_skip(&text, "rows:") || span_skip(&text, "{"))
        return false;
    bool has_digit = false;
    int letters_in_a_row = 0;
    while (!span_is_empty(text) && letters_in_a_row < 2) {
        const int byte = span_skip(&text, "×") ? '*' : (unsigned char)*text.start++;
        letters_in_a_row = ascii_is_letter((char)byte) || byte >= 0x80 ? letters_in_a_row + 1 : 0;
        has_digit |= ascii_is_digit((char)byte);
    }
    return letters_in_a_row == 2 || !has_digit;
}

static bool has_sound_header(const struct dialect *dialect)
{
    return dialect->has_header && header_is_sound(&dialect->header);
}

static void refuse(struct reader *reader, struct line line, const struct cause *fault)
{
    const bool at_top = !reader->has_read_position && !reader->options.interactive &&
                        !has_sound_header(&reader->dialect);
    if (at_top && reader->title_count < MAX_TITLE_LINES && could_be_title(line.text))
        reader->titles[reader->title_count++] =
            (struct title){line.number, span_excerpt(line.text), *fault};
    else
        deliver(reader,
                (struct entry){.line = line.number, .text = line.text, .fault = fault->text});
}

/* Lines that say how to read the others */

/* Excel's "sep=;" */
static bool take_separator(struct reader *reader, struct span text)
{
    span_skip(&text, "\"");
    if (reader->has_read_position || !span_skip(&text, "sep=") || span_is_empty(text))
        return false;
    const char delimiter = *text.start++;
    span_skip(&text, "\"");
    if (!record_is_blank(text))
        return false;
    reader->dialect.delimiter = delimiter;
    return true;
}

/* A sound header may come anywhere, as where tables are joined end to end. A faulty one counts only
 * at the top, and is a bad line too, for the reason put in `fault`. */
static bool take_header(struct reader *reader, struct line line, struct cause *fault)
{
    struct dialect *dialect = &reader->dialect;
    struct header header;
    if (!header_read(line, dialect->delimiter, &header))
        return false;
    const bool is_sound = header_is_sound(&header);
    if (!is_sound && (reader->has_read_position || has_sound_header(dialect)))
        return false;
    dialect->has_header = true;
    dialect->header = header;
    if (is_sound)
        reader->title_count = 0;
    return header_check(&header, fault) == STATUS_OK;
}

/* People head a column of numbers "#". */
static bool heads_column(const struct dialect *dialect, struct line line)
{
    struct header header;
    struct span rest = span_trim(line.text);
    return span_skip(&rest, "#") && !span_is_empty(rest) &&
           header_read(line, dialect->delimiter, &header) && header.delimiter != ' ' &&
           *rest.start == header.delimiter;
}

/* A clear column comment may come anywhere, like a header, and ends a table of just three columns.
 * An unclear one counts only at the top: further down, it is a remark on some position. */
static void take_comment(struct reader *reader, struct line line)
{
    struct dialect *dialect = &reader->dialect;
    const bool at_top = !reader->has_read_position;
    if (at_top && !dialect->has_header && heads_column(dialect, line)) {
        take_header(reader, line, NULL);
        return;
    }
    const struct column_comment column_comment = column_comment_read(line, dialect->bare);
    if (column_comment.kind == COLUMN_COMMENT_CLEAR) {
        dialect->column_comment = column_comment;
        if (!dialect->has_header)
            reader->title_count = 0;
        if (!at_top && dialect->header.width == COORDINATE_COUNT)
            dialect->has_header = false;
    } else if (at_top && dialect->column_comment.kind == COLUMN_COMMENT_NONE) {
        dialect->column_comment = column_comment;
    }
}

/* Records */

static void take_record(struct reader *reader, struct line line)
{
    struct entry entry = {.line = line.number, .text = line.text};
    struct cause fault;
    if (span_length(line.text) > LINE_MAX_BYTES) {
        entry.fault = "the line is longer than 64 KiB; put one position on each line";
        deliver(reader, entry);
    } else if (record_is_comment(&reader->dialect, line.text)) {
        take_comment(reader, line);
    } else if (record_read(&reader->dialect, line.text, &entry.reading, &fault) == STATUS_OK) {
        reader->has_read_position = true;
        deliver(reader, entry);
    } else if (!record_is_blank(line.text) && !take_separator(reader, line.text) &&
               !take_header(reader, line, &fault)) {
        refuse(reader, line, &fault);
    }
}

/* Rows that span lines, as a note with a line break does */

static enum quoting quoting_of(const struct reader *reader, struct span text)
{
    return csv_quoting(text, reader->dialect.header.delimiter);
}

/* If its quotes never closed, the lines that they swallowed are read one by one. */
static void end_open_row(struct reader *reader, bool closed)
{
    struct line row = {reader->open_line, span_of_buffer(&reader->open_row)};
    if (closed)
        take_record(reader, row);
    for (; !closed && !span_is_empty(row.text); row.number++)
        take_record(reader, (struct line){row.number, span_take_until(&row.text, '\n')});
    reader->open_row.length = 0;
}

static void take_line(struct reader *reader, struct line line)
{
    struct buffer *row = &reader->open_row;
    if (row->length > 0) {
        buffer_append(row, "\n", 1);
        buffer_append(row, line.text.start, span_length(line.text));
        const enum quoting quoting =
            span_has(line.text, '"') ? quoting_of(reader, span_of_buffer(row)) : QUOTING_OPEN;
        if (quoting != QUOTING_OPEN || row->length > LINE_MAX_BYTES)
            end_open_row(reader, quoting == QUOTING_SOUND && row->length <= LINE_MAX_BYTES);
    } else if (reader->dialect.has_header && quoting_of(reader, line.text) == QUOTING_OPEN &&
               !record_is_comment(&reader->dialect, line.text)) {
        reader->open_line = line.number;
        buffer_append(row, line.text.start, span_length(line.text));
    } else {
        take_record(reader, line);
    }
}

enum status reader_feed(struct reader *reader, struct span bytes, struct cause *cause)
{
    const bool at_end = span_is_empty(bytes);
    buffer_clear(&reader->decoded);
    const enum status status =
        decoder_feed(&reader->decoder, bytes, at_end, &reader->decoded, cause);
    if (status != STATUS_OK)
        return status;

    struct span text = span_of_buffer(&reader->decoded);
    struct line line;
    while (!reader->open_row.failed && lines_next(&reader->lines, &text, at_end, &line))
        take_line(reader, line);
    if (reader->open_row.failed || reader->lines.current.failed)
        return failure_no_memory(cause);
    if (at_end) {
        end_open_row(reader, false);
        release_titles(reader);
    }
    return STATUS_OK;
}
