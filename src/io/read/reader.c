/* Each line is first read as it stands, as a position, a row, a comment or a header. Only a line
 * that is none of those is read again as something printed, so the second reading can never change
 * the meaning of a plain file. */
#include "io/read/reader.h"

#include <stdlib.h>

#include "game/prose.h"
#include "io/read/csv.h"
#include "io/read/decoder.h"
#include "io/read/furniture.h"
#include "io/read/preamble.h"

struct reader {
    struct decoder decoder;
    struct buffer decoded, unmarked;
    struct lines lines;
    struct preamble preamble;
    struct list list;
    bool is_in_list;   /* the line that is being read */
    int64_t part_line; /* the last that could head a part of a list in R */

    /* The lines of a row whose quotes are still open, and the number of the first. */
    struct buffer open_row;
    int64_t open_line;

    struct outbox outbox;
};

static void take_item(void *context, const struct list_item *item)
{
    struct reader *reader = context;
    struct record record;
    record_read_item(&reader->preamble.dialect, item, &record);
    outbox_put(&reader->outbox, item->line, item->text, &record);
}

enum status reader_new(const struct reader_options *options, struct reader **reader,
                       struct cause *cause)
{
    struct reader *made = *reader = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    made->outbox.options = *options;
    made->preamble = (struct preamble){&made->outbox, .dialect.bare = options->bare};
    made->list.visit = take_item;
    made->list.context = made;
    return STATUS_OK;
}

void reader_free(struct reader *reader)
{
    if (!reader)
        return;
    buffer_free(&reader->decoder.waiting);
    buffer_free(&reader->decoded);
    buffer_free(&reader->unmarked);
    buffer_free(&reader->preamble.unmarked);
    buffer_free(&reader->lines.current);
    buffer_free(&reader->open_row);
    buffer_free(&reader->outbox.held);
    list_free(&reader->list);
    free(reader);
}

void reader_pause(struct reader *reader)
{
    if (!outbox_awaits_header(&reader->outbox) || outbox_held_position(&reader->outbox))
        outbox_release(&reader->outbox);
}

/* Lists */

static void feed_list(struct reader *reader, struct line line)
{
    reader->outbox.is_past_top |= !reader->outbox.is_holding;
    reader->is_in_list = true;
    list_feed(&reader->list, line);
    if (reader->list.has_rival_members)
        outbox_note(&reader->outbox, DOUBT_MEMBERS, 0);
}

/* A list that lacks a bracket must not swallow the rest of the file. */
static bool continues_list(struct reader *reader, struct line line)
{
    if (reader->list.depth == 0)
        return false;
    if (list_goes_on(&reader->list, line.text) && !preamble_ends_list(&reader->preamble, line))
        return true;
    list_end(&reader->list);
    return false;
}

/* As "(p,q,r)" is, which heads a column. */
static bool is_only_names(struct span text)
{
    struct sense sense;
    int depth = 0;
    for (const char *at = text.start; at < text.end; at++)
        depth += ascii_is_any(*at, OPENERS) - ascii_is_any(*at, CLOSERS);
    return depth == 0 && (!span_has_any(text, DIGITS) || coordinates_read_sense(text, &sense));
}

void reader_take_operand(struct reader *reader, struct span text)
{
    const int64_t before = reader->outbox.entry_count;
    struct record record;
    if (!record_read_item(&reader->preamble.dialect, &(struct list_item){.text = text}, &record) &&
        list_starts(furniture_unmark(text, &reader->unmarked))) {
        feed_list(reader, (struct line){.text = span_of_buffer(&reader->unmarked)});
        list_end(&reader->list);
    }
    if (reader->outbox.entry_count == before)
        outbox_put(&reader->outbox, 0, text, &record);
}

/* Lines */

static void take_printed(struct reader *reader, struct line line, struct span text)
{
    const struct dialect *dialect = &reader->preamble.dialect;
    const struct line printed = {.number = line.number, .text = furniture_strip(text)};
    struct record record;
    if (record_is_blank(printed.text))
        return;
    if (reader->part_line > 0 && reader->part_line == line.number - 1 && span_skip(&text, "[1] "))
        outbox_drop(&reader->outbox, reader->part_line);
    if (furniture_could_head_part(printed.text)) {
        reader->part_line = line.number;
        reader->outbox.is_holding = true;
    }
    if (record_read(dialect, STYLE_PRINTED, printed.text, &record)) {
        preamble_see_position(&reader->preamble, printed);
        outbox_put(&reader->outbox, line.number, line.text, &record);
        return;
    }
    const bool is_list = list_starts(printed.text);
    if (record_is_remark(dialect, printed.text) ||
        ((!is_list || is_only_names(printed.text)) &&
         preamble_take_printed(&reader->preamble, line, printed.text)))
        return;
    if (is_list)
        feed_list(reader, printed);
    else
        outbox_put(&reader->outbox, line.number, line.text, &record);
}

static void take_record(struct reader *reader, struct line line)
{
    struct preamble *preamble = &reader->preamble;
    struct record record;
    const bool is_plain = record_read(&preamble->dialect, STYLE_PLAIN, line.text, &record);
    if (!is_plain && (record_is_blank(line.text) || preamble_take_plain(preamble, line)))
        return;
    if (!preamble_study_row(preamble, line, is_plain) && is_plain) {
        reader->outbox.is_holding = false;
        preamble_see_position(preamble, line);
        outbox_put(&reader->outbox, line.number, line.text, &record);
        return;
    }
    for (struct span rows = furniture_unmark(line.text, &reader->unmarked); !span_is_empty(rows);)
        take_printed(reader, line, span_take_until(&rows, PROSE_ROW_END));
}

/* Only a list can be read as it streams. */
static void take_long_line(struct reader *reader, struct line line)
{
    struct line rest = line;
    rest.text.start = furniture_strip(line.text).start;
    reader->outbox.is_holding = false;
    if (reader->list.depth > 0 || list_starts(rest.text)) {
        feed_list(reader, rest);
        return;
    }
    const struct record record = {STATUS_INVALID, .fault = {"the line is longer than 64 KiB, and "
                                                            "is no list in brackets"}};
    outbox_put(&reader->outbox, line.number, line.text, &record);
}

static void take_line(struct reader *reader, struct line line)
{
    if (line.is_sequel) {
        if (reader->is_in_list)
            feed_list(reader, line);
        return;
    }
    reader->is_in_list = false;
    if (!line.goes_on && record_is_comment(&reader->preamble.dialect, line.text)) {
        preamble_take_comment(&reader->preamble, line);
        if (reader->outbox.titles_end == line.number)
            list_excuse(&reader->list);
        return;
    }
    const bool is_listed = continues_list(reader, line);
    outbox_start_line(&reader->outbox, line.text);
    if (line.goes_on) {
        take_long_line(reader, line);
    } else if (is_listed) {
        /* Mathematica marks the lines that it has wrapped. */
        span_skip(&line.text, "> ");
        feed_list(reader, (struct line){.number = line.number,
                                        .text = furniture_unmark(line.text, &reader->unmarked)});
    } else {
        take_record(reader, line);
    }
}

/* Rows that span lines, as a note with a line break does */

static enum quoting quoting_of(const struct reader *reader, struct span text)
{
    const struct header *header = dialect_header(&reader->preamble.dialect);
    return header->kind == HEADER_NONE ? QUOTING_SOUND : csv_quoting(text, header->delimiter);
}

/* If its quotes never closed, the lines that they swallowed are read one by one. */
static void end_open_row(struct reader *reader, bool closed)
{
    struct line row = {.number = reader->open_line, .text = span_of_buffer(&reader->open_row)};
    if (closed)
        take_line(reader, row);
    for (; !closed && !span_is_empty(row.text); row.number++)
        take_line(reader,
                  (struct line){.number = row.number, .text = span_take_until(&row.text, '\n')});
    reader->open_row.length = 0;
}

static void gather_row(struct reader *reader, struct line line)
{
    struct buffer *row = &reader->open_row;
    if (line.goes_on || line.is_sequel) {
        end_open_row(reader, false);
        take_line(reader, line);
    } else if (row->length > 0) {
        buffer_append(row, "\n", 1);
        buffer_append(row, line.text.start, span_length(line.text));
        const enum quoting quoting =
            span_has(line.text, '"') ? quoting_of(reader, span_of_buffer(row)) : QUOTING_OPEN;
        if (quoting != QUOTING_OPEN || row->length > LINE_MAX_BYTES)
            end_open_row(reader, quoting == QUOTING_SOUND && row->length <= LINE_MAX_BYTES);
    } else if (quoting_of(reader, line.text) == QUOTING_OPEN &&
               !record_is_comment(&reader->preamble.dialect, line.text)) {
        reader->open_line = line.number;
        buffer_append(row, line.text.start, span_length(line.text));
    } else {
        take_line(reader, line);
    }
}

static bool is_out_of_memory(const struct reader *reader)
{
    return reader->open_row.failed || reader->lines.current.failed || reader->unmarked.failed ||
           reader->preamble.unmarked.failed || reader->list.text.failed ||
           reader->list.again.failed || reader->outbox.held.failed;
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
    while (!is_out_of_memory(reader) && lines_next(&reader->lines, &text, at_end, &line))
        gather_row(reader, line);
    if (at_end) {
        end_open_row(reader, false);
        list_end(&reader->list);
        outbox_close(&reader->outbox);
    }
    return is_out_of_memory(reader) ? failure_no_memory(cause) : STATUS_OK;
}
