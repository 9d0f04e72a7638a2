#include "io/read/record.h"

#include "io/read/csv.h"

bool record_is_blank(struct span text)
{
    do
        text = span_trim(text);
    while (span_skip(&text, ",") || span_skip(&text, ";") || span_skip(&text, "\"\""));
    return span_is_empty(text);
}

static char guess_delimiter(struct span text)
{
    bool quoted = false;
    char best = ' ';
    for (const char *at = text.start; at < text.end; at++) {
        quoted ^= *at == '"';
        if (!quoted && (*at == ';' || (best == ' ' && (*at == ',' || *at == '\t'))))
            best = *at;
    }
    return best;
}

/* Writes the cells of a row that has no header as the notation would have them. A spreadsheet pads
 * rows with empty cells; but row lengths may be fewer than three, so there a gap at the start could
 * hide a missing one. */
static enum status join_cells(struct csv_row cells, enum bare_numbers bare, struct buffer *joined,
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
        gaps += joined->length > 0 || bare == BARE_ROWS;
    }
    if (cells.quoting != QUOTING_SOUND)
        return failure(cause, STATUS_INVALID, "a quote is not closed where its cell ends");
    return joined->failed ? failure_no_memory(cause) : STATUS_OK;
}

static enum status read_without_header(const struct dialect *dialect, struct span text,
                                       struct reading *reading, struct cause *cause)
{
    const enum bare_numbers bare =
        column_comment_bare_numbers(&dialect->column_comment, dialect->bare);
    text = span_trim(text);
    const bool padded = !span_is_empty(text) && (*text.start == ',' || text.end[-1] == ',');
    if (!padded && !dialect->delimiter && !span_has(text, '"') && !span_has(text, ';'))
        return notation_read_span(text, bare, reading, cause);

    struct csv_row cells = {.rest = text, .delimiter = dialect->delimiter};
    if (!cells.delimiter)
        cells.delimiter = guess_delimiter(text);
    struct buffer joined = {0};
    enum status status = join_cells(cells, bare, &joined, cause);
    if (status == STATUS_OK)
        status = notation_read_span(span_of_buffer(&joined), bare, reading, cause);
    buffer_free(&joined);
    return status;
}

/* A typed line may stand among the rows, if it says itself what its numbers are, or if the header
 * has just the three columns to say so. */
static bool read_typed_row(const struct header *header, struct span text, struct position *at)
{
    struct reading reading;
    if (notation_read_span(text, BARE_IJK, &reading, NULL) != STATUS_OK)
        return false;
    if (!reading.is_triple) {
        *at = reading.at;
        return true;
    }
    const bool is_in_cells = header->delimiter != ' ' && span_has(text, header->delimiter) &&
                             ascii_is_digit(span_trim(text).end[-1]);
    if (header->width != COORDINATE_COUNT || is_in_cells)
        return false;
    /* The notation's "(5,3,2)", less its brackets, is a row with commas. */
    const struct position_text numbers = notation_position(reading.at);
    const struct span row = {numbers.text + 1, numbers.text + strlen(numbers.text) - 1};
    struct header with_commas = *header;
    with_commas.delimiter = ',';
    return header_read_row(&with_commas, row, at, NULL) == STATUS_OK;
}

static enum status read_uncommented(const struct dialect *dialect, struct span text,
                                    struct reading *reading, struct cause *cause)
{
    *reading = (struct reading){0};
    struct span object = span_trim(text);
    if (span_skip(&object, "{") && span_has(object, '"'))
        return fields_read_json(text, &reading->at, cause);
    if (!dialect->has_header) {
        const enum status status = read_without_header(dialect, text, reading, cause);
        return status == STATUS_OK ? column_comment_apply(&dialect->column_comment, reading, cause)
                                   : status;
    }
    const enum status status = header_read_row(&dialect->header, text, &reading->at, cause);
    if (status != STATUS_OK && read_typed_row(&dialect->header, text, &reading->at))
        return STATUS_OK;
    return status;
}

/* What a spreadsheet puts in place of a number, such as #N/A, #DIV/0! or ####, starts no comment:
 * its row must not be passed over. */
static bool starts_with_error_cell(struct span text)
{
    const char *end = text.start;
    while (end < text.end && (ascii_is_letter(*end) || (*end && strchr("#/0!?", *end))))
        end++;
    const struct span cell = {text.start, end};
    const bool has_next_cell = end < text.end && (*end == ',' || *end == ';' || *end == '\t');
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
    if (!dialect->has_header)
        return true;
    /* A note in the first column may be "#1". But no level is, and "# " is how people strike out a
     * row. A spreadsheet quotes either kind if it has a comma. */
    struct span rest = {unquoted.start + 1, unquoted.end};
    const bool is_struck_out = !is_quoted && span_skip(&rest, " ");
    struct position at;
    return is_struck_out || dialect->header.starts_with_level ||
           header_read_row(&dialect->header, text, &at, NULL) != STATUS_OK;
}

enum status record_read(const struct dialect *dialect, struct span text, struct reading *reading,
                        struct cause *cause)
{
    /* The whole text first, as a note in a cell may have a # of its own. */
    const enum status status = read_uncommented(dialect, text, reading, cause);
    if (status == STATUS_OK || !span_has(text, '#'))
        return status;
    return read_uncommented(dialect, (struct span){text.start, comment_start(text)}, reading,
                            cause);
}
