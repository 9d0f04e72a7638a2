#include "io/read/header.h"

#include <inttypes.h>

#include "io/read/csv.h"

/* A name may be glossed, as in "k (full columns)". */
static struct span without_gloss(struct span cell)
{
    if (span_is_empty(cell) || (cell.end[-1] != ')' && cell.end[-1] != ']'))
        return cell;
    return span_trim(span_take_until(&cell, cell.end[-1] == ')' ? '(' : '['));
}

static struct header split_header(struct line line, char delimiter, enum field_names names)
{
    struct header header = {.line = line.number, .delimiter = delimiter, .fields.names = names};
    struct csv_row cells = {.rest = line.text, .delimiter = delimiter};
    for (struct span cell; csv_next(&cells, &cell); header.width++) {
        header.starts_with_level |= header.width == 0 && span_is(cell, "level");
        struct coordinate coordinate;
        if (fields_name(&header.fields, without_gloss(cell), &coordinate))
            header.columns[coordinate.naming][coordinate.index] = header.width;
    }
    return header;
}

static bool find_names(struct line line, char delimiter, enum field_names names,
                       struct header *header)
{
    const char declared[] = {delimiter, '\0'};
    int best = 0;
    for (const char *next = delimiter ? declared : "\t;, "; *next; next++) {
        const struct header candidate = split_header(line, *next, names);
        if (fields_coverage(&candidate.fields) > best) {
            best = fields_coverage(&candidate.fields);
            *header = candidate;
        }
    }
    return best >= FIELDS_LEAST_NAMES;
}

bool header_read(struct line line, char delimiter, struct header *header)
{
    return find_names(line, delimiter, FIELDS_PLAIN, header) ||
           find_names(line, delimiter, FIELDS_OF_TARGET, header);
}

enum status header_check(const struct header *header, struct cause *cause)
{
    struct cause why;
    if (fields_check_names(&header->fields, &why) == STATUS_OK)
        return STATUS_OK;
    return failure(cause, STATUS_INVALID, "the header in line %" PRId64 " %s", header->line,
                   why.text);
}

/* Puts the cell of this column where it belongs, if it is a coordinate's. */
static enum status keep_cell(const struct header *header, int column, struct span cell,
                             struct fields *fields, struct cause *cause)
{
    for (enum naming naming = 0; naming < NAMING_COUNT; naming++) {
        for (int index = 0; index < COORDINATE_COUNT; index++) {
            if (fields->times_named[naming][index] && header->columns[naming][index] == column) {
                fields->values[naming][index] = cell;
                return csv_localise_number(&fields->values[naming][index], header->delimiter,
                                           cause);
            }
        }
    }
    return STATUS_OK;
}

/* Between blanks an empty cell leaves no trace, and a note may be several words. So the count must
 * be right, unless the coordinates come first. */
static bool width_fits(const struct header *header, int width, int last_filled)
{
    if (header->delimiter != ' ')
        return last_filled < header->width;
    int leading = 0;
    for (enum naming naming = 0; naming < NAMING_COUNT; naming++)
        for (int index = 0; index < COORDINATE_COUNT; index++)
            leading += header->fields.times_named[naming][index] &&
                       header->columns[naming][index] < COORDINATE_COUNT;
    return width == header->width || (leading == COORDINATE_COUNT && header->width > leading);
}

enum status header_read_row(const struct header *header, struct span row, struct position *at,
                            struct cause *cause)
{
    if (header_check(header, cause) != STATUS_OK)
        return STATUS_INVALID;

    struct fields fields = header->fields;
    for (enum naming naming = 0; naming < NAMING_COUNT; naming++)
        for (int index = 0; index < COORDINATE_COUNT; index++)
            fields.values[naming][index] = span_of("");

    struct csv_row cells = {.rest = row, .delimiter = header->delimiter};
    int width = 0;
    int last_filled = 0;
    for (struct span cell; csv_next(&cells, &cell); width++) {
        if (span_is(cell, "total") || span_is(cell, "sum"))
            return failure(cause, STATUS_INVALID, "a row of totals is not a position");
        last_filled = span_is_empty(cell) ? last_filled : width;
        const enum status status = keep_cell(header, width, cell, &fields, cause);
        if (status != STATUS_OK)
            return status;
    }
    if (cells.quoting != QUOTING_SOUND)
        return failure(cause, STATUS_INVALID, "a quote is not closed where its cell ends");
    if (!width_fits(header, width, last_filled))
        return failure(cause, STATUS_INVALID,
                       "the header in line %" PRId64 " has %d columns, but this has %d",
                       header->line, header->width, width);
    return fields_position(&fields, at, cause);
}
