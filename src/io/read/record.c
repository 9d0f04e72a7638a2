#include "io/read/record.h"

#include <inttypes.h>

#include "game/prose.h"
#include "io/read/csv.h"

bool record_is_blank(struct span text)
{
    do
        text = span_trim(text);
    while (span_skip(&text, ",") || span_skip(&text, ";") || span_skip(&text, "\"\""));
    return span_is_empty(text);
}

static char guess_delimiter(struct span text, enum line_style style)
{
    bool quoted = false;
    char best = ' ';
    for (const char *at = text.start; at < text.end; at++) {
        quoted ^= *at == '"';
        if (!quoted && style == STYLE_PRINTED && (*at == '|' || *at == '&'))
            return *at;
        if (!quoted && (*at == ';' || (best == ' ' && (*at == ',' || *at == '\t'))))
            best = *at;
    }
    return best;
}

bool record_is_remark(const struct dialect *dialect, struct span text)
{
    if (dialect->headers[STYLE_PRINTED].kind != HEADER_NONE)
        return header_finds_remark(&dialect->headers[STYLE_PRINTED], text);
    const char delimiter[] = {guess_delimiter(text, STYLE_PRINTED), '\0'};
    const bool is_late =
        *delimiter != ' ' && span_length(span_take_any(&text, delimiter)) >= COORDINATE_COUNT;
    return is_late && !span_has_any(span_take_until(&text, *delimiter), DIGITS) &&
           record_is_blank(text);
}

/* From text to numbers */

static enum status read_notation(const struct dialect *dialect, enum line_style style,
                                 struct span text, struct numbers *numbers, struct cause *cause)
{
    return style == STYLE_PLAIN ? notation_read_plain(text, numbers, cause)
                                : notation_read_numbers(text, dialect->bare, numbers, cause);
}

/* Writes the cells of a row that has no header as the notation would have them. A spreadsheet pads
 * rows with empty cells; but row lengths may be fewer than three, so there a gap at the start could
 * hide a missing one. */
static enum status join_cells(struct csv_row cells, bool may_be_fewer, struct buffer *joined,
                              struct cause *cause)
{
    int gaps = 0;
    for (struct span cell; csv_next(&cells, &cell);) {
        const enum status status = csv_localise_number(&cell, cells.delimiter, cause);
        if (status != STATUS_OK)
            return status;
        for (; !span_is_empty(cell) && gaps > 0; gaps--)
            buffer_append(joined, ";", 1);
        buffer_append(joined, cell.start, span_length(cell));
        gaps += joined->length > 0 || may_be_fewer;
    }
    if (cells.quoting != QUOTING_SOUND)
        return failure(cause, STATUS_INVALID, "a quote is not closed where its cell ends");
    return joined->failed ? failure_no_memory(cause) : STATUS_OK;
}

static enum status read_without_header(const struct dialect *dialect, enum line_style style,
                                       struct span text, struct numbers *numbers,
                                       struct cause *cause)
{
    text = span_trim(text);
    const bool padded = span_starts_with_any(text, ",") || span_ends_with_any(text, ",");
    if (!padded && !dialect->delimiter &&
        !span_has_any(text, style == STYLE_PLAIN ? "\";" : "\";|&"))
        return read_notation(dialect, style, text, numbers, cause);

    struct csv_row cells = {.rest = text, .delimiter = dialect->delimiter};
    if (!cells.delimiter)
        cells.delimiter = guess_delimiter(text, style);
    const bool may_be_fewer = dialect->bare == BARE_ROWS &&
                              (dialect->comment.kind != SENSE_NAMED ||
                               coordinates_are_in_order(dialect->comment.names, NAMING_PQR));
    struct buffer joined = {0};
    enum status status = join_cells(cells, may_be_fewer, &joined, cause);
    if (status == STATUS_OK)
        status = read_notation(dialect, style, span_of_buffer(&joined), numbers, cause);
    buffer_free(&joined);
    return status;
}

/* A typed line may stand among the rows, if it says itself what its numbers are, or if the header
 * has just the three columns to say so. */
static bool read_typed_row(const struct dialect *dialect, enum line_style style, struct span text,
                           struct numbers *numbers)
{
    const struct header *header = &dialect->headers[style];
    if (read_notation(dialect, style, text, numbers, NULL) != STATUS_OK)
        return false;
    const bool is_in_cells = header->delimiter != ' ' && span_has(text, header->delimiter) &&
                             span_ends_with_any(span_trim(text), DIGITS);
    return !numbers->is_bare ||
           (numbers->count == COORDINATE_COUNT && header->width == COORDINATE_COUNT &&
            !is_in_cells && !header->has_index && header->kind != HEADER_WHOLE);
}

static enum status read_object(const struct object *object, enum bare_numbers bare,
                               struct record *record)
{
    const enum status status = fields_read_object(object, bare, &record->numbers, &record->fault);
    record->doubt = status == STATUS_OK ? fields_doubt(&object->fields) : DOUBT_NONE;
    return status;
}

static enum status read_numbers(const struct dialect *dialect, enum line_style style,
                                struct span text, struct record *record)
{
    struct numbers *numbers = &record->numbers;
    struct cause *cause = &record->fault;
    struct span members = span_trim(text);
    if (span_starts_with_any(members, "{") && span_has(members, '"')) {
        struct object object = {.is_followed = true};
        if (span_strip_pair(&members, "{}"))
            fields_split_object(members, OBJECT_JSON, &object);
        if (object.is_followed)
            return failure(cause, STATUS_INVALID, "this is not one whole object");
        return read_object(&object, dialect->bare, record);
    }
    const struct header *header = &dialect->headers[style];
    if (header->kind == HEADER_NONE)
        return read_without_header(dialect, style, text, numbers, cause);
    const enum status status = header_read_row(header, text, dialect->bare, numbers, cause);
    return status != STATUS_OK && read_typed_row(dialect, style, text, numbers) ? STATUS_OK
                                                                                : status;
}

/* From numbers to a position */

static bool make_position(const struct sense *sense, int64_t line, enum bare_numbers bare,
                          struct record *record)
{
    record->stopped_by = 0;
    if (record->status != STATUS_OK) {
        record->numbers.count = 0;
        return false;
    }
    record->status = coordinates_interpret(&record->numbers, sense, bare, &record->fault);
    if (record->status == STATUS_OK)
        record->status = notation_make_reading(&record->numbers, &record->reading, &record->fault);
    else if (sense->kind != SENSE_NAMED)
        record->stopped_by = line;
    return record->status == STATUS_OK;
}

/* By the header, or else by the comment. */
static bool settle(const struct dialect *dialect, enum line_style style, struct record *record)
{
    const struct header *header = &dialect->headers[style];
    if (header->kind != HEADER_NONE) {
        if (make_position(&header->sense, header->line, dialect->bare, record))
            return true;
        if (header_check(header, dialect->bare, &record->fault) != STATUS_OK)
            record->stopped_by = header->line;
        return false;
    }
    const bool is_bare = record->status == STATUS_OK && record->numbers.is_bare;
    if (make_position(&dialect->comment, dialect->comment_line, dialect->bare, record))
        return true;
    const struct cause why = record->fault;
    if (record->stopped_by)
        cause_set(&record->fault,
                  "the comment in line %" PRId64 " suggests that these are not i,j,k, so bare "
                  "numbers are not answered; put a header such as i,j,k or p,q,r above them",
                  dialect->comment_line);
    else if (is_bare && dialect->comment.kind == SENSE_NAMED)
        cause_set(&record->fault, "by the comment in line %" PRId64 ", %s", dialect->comment_line,
                  why.text);
    return false;
}

static bool read_uncommented(const struct dialect *dialect, enum line_style style, struct span text,
                             struct record *record)
{
    record->doubt = DOUBT_NONE;
    record->status = read_numbers(dialect, style, text, record);
    return settle(dialect, style, record);
}

static enum status read_item(const struct list_item *item, struct span text, enum bare_numbers bare,
                             struct record *record)
{
    struct object object;
    if (item->is_object &&
        (fields_split_object(text, OBJECT_ANY, &object) || span_starts_with_any(text, "\"'"))) {
        if (read_object(&object, bare, record) == STATUS_OK)
            return STATUS_OK;
        /* Commas do not divide the members of (i=5 j=3 k=2) or of (rows:5,4). */
        return notation_read_plain(text, &record->numbers, NULL);
    }
    return notation_read_numbers(text, bare, &record->numbers, &record->fault);
}

bool record_read_item(const struct dialect *dialect, const struct list_item *item,
                      struct record *record)
{
    record->doubt = DOUBT_NONE;
    if (item->fault)
        record->status = failure(&record->fault, STATUS_INVALID, "%s", item->fault);
    else
        record->status = read_item(item, item->text, dialect->bare, record);
    if (record->status != STATUS_OK && item->is_object && !item->fault) {
        struct buffer plain = {0};
        prose_unmark(item->text, &plain);
        if (!plain.failed)
            record->status = read_item(item, span_of_buffer(&plain), dialect->bare, record);
        buffer_free(&plain);
    }
    return item->sense.kind == SENSE_UNSAID
               ? settle(dialect, STYLE_PRINTED, record)
               : make_position(&item->sense, item->sense_line, dialect->bare, record);
}

/* Comments */

/* What a spreadsheet puts in place of a number, such as #N/A, #DIV/0! or ####, starts no comment:
 * its row must not be passed over. */
static bool starts_with_error_cell(struct span text)
{
    const char *end = text.start;
    while (end < text.end && (ascii_is_letter(*end) || ascii_is_any(*end, "#/0!?")))
        end++;
    const struct span cell = {text.start, end};
    const bool has_next_cell = end < text.end && ascii_is_any(*end, ",;\t");
    if (span_length(cell) > 1 && end[-1] == '#')
        return has_next_cell;
    const bool is_shouted = span_length(cell) > 2 && cell.start[2] >= 'A' && cell.start[2] <= 'Z';
    return span_is(cell, "#n/a") || (is_shouted && (end[-1] == '!' || end[-1] == '?'));
}

static const char *comment_start(struct span text)
{
    const char *hash = span_find(text, '#');
    return starts_with_error_cell((struct span){hash, text.end}) ? text.end : hash;
}

bool record_is_comment(const struct dialect *dialect, struct span text)
{
    text = span_trim(text);
    struct span unquoted = text;
    const bool is_quoted = span_skip(&unquoted, "\"");
    if (span_is_empty(unquoted) || comment_start(unquoted) != unquoted.start)
        return span_skip(&text, "```");
    const struct header *header = dialect_header(dialect);
    /* A note in the first column may be "#1". But no level is, and "# " is how people strike out a
     * row. A spreadsheet quotes either kind if it has a comma. */
    struct span rest = {unquoted.start + 1, unquoted.end};
    const bool is_struck_out = !is_quoted && span_skip(&rest, " ");
    struct numbers numbers;
    struct bar bar;
    return header->kind == HEADER_NONE || is_struck_out || header->starts_with_level ||
           header_read_row(header, text, dialect->bare, &numbers, NULL) != STATUS_OK ||
           coordinates_bar(&numbers, &bar, NULL) != STATUS_OK;
}

bool record_read(const struct dialect *dialect, enum line_style style, struct span text,
                 struct record *record)
{
    if (!dialect->headers[style].kind && dialect->headers[STYLE_PRINTED].kind)
        return false;
    /* The whole text first, as a note in a cell may have a # of its own. */
    return read_uncommented(dialect, style, text, record) ||
           (span_has(text, '#') &&
            read_uncommented(dialect, style, (struct span){text.start, comment_start(text)},
                             record));
}
