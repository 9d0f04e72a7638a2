#include "io/read/header.h"

#include <inttypes.h>

#include "base/integer.h"
#include "base/number.h"
#include "game/notation.h"
#include "io/read/csv.h"

static struct csv_row cells_of(const struct header *header, struct span row)
{
    return (struct csv_row){.rest = row,
                            .delimiter = header->delimiter,
                            .keeps_brackets = header->style == STYLE_PRINTED};
}

static struct header start_header(struct line line, char delimiter, enum line_style style)
{
    return (struct header){.style = style,
                           .line = line.number,
                           .delimiter = delimiter,
                           .is_indented = delimiter == ' ' && span_skip(&line.text, "  ")};
}

/* Headers that name coordinates */

/* A name may be glossed, as in "k (full columns)". */
static struct span without_gloss(struct span cell)
{
    if (!span_ends_with_any(cell, ")]"))
        return cell;
    return span_trim(span_take_until(&cell, cell.end[-1] == ')' ? '(' : '['));
}

static void find_coordinates(struct header *header, struct span text)
{
    struct csv_row cells = cells_of(header, text);
    for (struct span cell; csv_next(&cells, &cell); header->width++) {
        header->starts_with_level |= header->width == 0 && span_is(cell, "level");
        struct coordinate coordinate;
        if (!fields_name(&header->fields, without_gloss(cell), &coordinate))
            continue;
        header->columns[coordinate.naming][coordinate.index] = header->width;
        header->sense.names[header->width % COORDINATE_COUNT] = coordinate;
    }
    header->kind =
        fields_check_names(&header->fields, NULL) == STATUS_OK ? HEADER_SOUND : HEADER_FAULTY;
    const bool is_just_set = header->kind == HEADER_SOUND && header->width == COORDINATE_COUNT;
    header->sense.kind = is_just_set ? SENSE_NAMED : SENSE_FAULTY;
}

static const char *delimiters(enum line_style style)
{
    return style == STYLE_PRINTED ? "|&\t;, " : "\t;, ";
}

/* A quick way to pass over most lines. */
static int count_lone_letters(struct span text)
{
    int count = 0, run = 0;
    for (const char *at = text.start; at < text.end; at++) {
        run = ascii_is_letter(*at) ? run + 1 : 0;
        count += (run == 1) - (run == 2);
    }
    return count;
}

struct header header_read(struct line line, char delimiter, enum line_style style)
{
    const char declared[] = {delimiter, '\0'};
    struct header best = {0};
    if (count_lone_letters(line.text) < FIELDS_LEAST_NAMES)
        return best;
    for (enum field_names names = FIELDS_PLAIN; names <= FIELDS_OF_TARGET && !best.kind; names++) {
        for (const char *next = delimiter ? declared : delimiters(style); *next; next++) {
            struct header header = start_header(line, *next, style);
            header.fields.names = names;
            find_coordinates(&header, line.text);
            const int coverage = fields_coverage(&header.fields);
            if (coverage >= FIELDS_LEAST_NAMES && coverage > fields_coverage(&best.fields))
                best = header;
        }
    }
    return best;
}

/* Other headers */

static bool is_name(struct span cell)
{
    const bool starts_well = ascii_is_letter(*cell.start) || (unsigned char)*cell.start >= 0x80;
    return starts_well && !(span_has_any(cell, DIGITS) && span_has_any(cell, OPENERS "=:"));
}

/* 1 for "a" and for "row 1", and so on; or 0. */
static int rank_of(struct span name)
{
    int64_t rank = span_length(name) == 1 ? ascii_lower(*name.start) - 'a' + 1 : 0;
    number_parse_span((struct span){span_find_any(name, DIGITS), name.end}, &rank, NULL);
    return rank > 0 && rank <= BAR_MAX_ROWS ? (int)rank : 0;
}

/* Whether the header has row1, row2 and so on, in any order and among other names. */
static bool find_lengths(struct header *header, struct span text)
{
    struct header found = *header;
    int named = 0, times[BAR_MAX_ROWS + 1] = {0};
    struct csv_row cells = cells_of(header, text);
    for (struct span cell; csv_next(&cells, &cell); found.width++) {
        const int row = fields_row_number(without_gloss(cell));
        if (row < 0 && (span_is_empty(cell) || is_name(cell) || span_is(cell, "#")))
            continue;
        if (row < 1 || row > BAR_MAX_ROWS)
            return false;
        named++;
        times[row]++;
        found.own[row - 1] = found.width;
        found.own_count = max_int(found.own_count, row);
    }
    for (int row = found.own_count; row > 0; row--)
        found.doubtful_row = times[row] == 1 ? found.doubtful_row : row;
    if (named < (found.doubtful_row ? FIELDS_LEAST_NAMES : 1))
        return false;
    found.kind = HEADER_LENGTHS;
    found.sense.kind = SENSE_ROWS;
    /* Among words with only blanks between them, it may be a sentence. */
    found.is_sure = named == found.width || (named > 1 && found.delimiter != ' ');
    *header = found;
    return true;
}

/* The numbers are under a series of names such as a, b, c, or else under all the names. */
static void judge_names(struct header *header, struct span text)
{
    int by_rank[BAR_MAX_ROWS + 2] = {0}, whole = 0; /* these count the columns from 1 */
    int symbols = 0, counted = 0, others = 0;
    bool tells_bites = false;
    struct span last = span_of("");
    struct csv_row cells = cells_of(header, text);
    for (struct span cell; csv_next(&cells, &cell); header->width++, last = cell) {
        if (span_is_empty(cell))
            continue;
        const bool is_whole = !whole && fields_name_whole(cell, &header->sense);
        tells_bites |= span_is(cell, "to_rows");
        whole = is_whole ? header->width + 1 : whole;
        others += !(is_whole || is_name(cell) || span_is(cell, "#")) || span_same(cell, last);
        counted += span_length(cell) == 1 && *cell.start == '0' + header->own_count;
        cell = without_gloss(cell);
        symbols += coordinates_is_symbol(cell);
        by_rank[rank_of(cell)] = header->width + 1;
        if (header->own_count <= BAR_MAX_ROWS)
            header->own[header->own_count++] = header->width;
    }
    const int names = header->own_count;
    const bool has_series = by_rank[1] && by_rank[2] && by_rank[3];
    if (names >= COORDINATE_COUNT && counted == names) {
        header->kind = HEADER_NUMBERED;
    } else if (others == 0 && whole && !has_series) {
        header->kind = HEADER_WHOLE;
        header->own[0] = whole - 1;
        header->own_count = 1;
        header->is_sure = tells_bites || (header->width == 1 && span_has_any(text, OPENERS));
    } else if (others == 0 && names > 1) {
        header->kind = HEADER_UNKNOWN;
        header->sense.kind = SENSE_UNKNOWN;
        header->is_sure = names >= COORDINATE_COUNT && symbols == names;
        for (int rank = 1; has_series && by_rank[rank]; header->own_count = rank++)
            header->own[rank - 1] = by_rank[rank] - 1;
    }
}

struct header header_guess(struct line line, char delimiter)
{
    const char declared[] = {delimiter, '\0'};
    struct header header = {0};
    for (const char *next = delimiter ? declared : delimiters(STYLE_PRINTED); *next; next++) {
        header = start_header(line, *next, STYLE_PRINTED);
        if (!find_lengths(&header, line.text))
            judge_names(&header, line.text);
        if (header.width > 1)
            return header;
    }
    /* With one column, the line is the cell. */
    header.delimiter = '\n';
    return header;
}

enum status header_check(const struct header *header, enum bare_numbers bare, struct cause *cause)
{
    struct cause why;
    if (header->kind == HEADER_FAULTY && fields_check_names(&header->fields, &why) != STATUS_OK)
        return failure(cause, STATUS_INVALID,
                       "the header in line %" PRId64 " %s, so its rows are not answered",
                       header->line, why.text);
    if (fields_check_rows(&header->fields, &why) != STATUS_OK)
        return failure(cause, STATUS_INVALID, "the header in line %" PRId64 " %s", header->line,
                       why.text);
    if (header->doubtful_row)
        return failure(cause, STATUS_INVALID,
                       "the header in line %" PRId64
                       " does not name row%d just once, so its rows are not answered",
                       header->line, header->doubtful_row);
    if (header->sense.kind == SENSE_UNKNOWN && bare != BARE_ROWS)
        return failure(cause, STATUS_INVALID,
                       "the header in line %" PRId64 " could mean row lengths or numbers of "
                       "columns, so its rows are not answered; name them p,q,r or i,j,k, give "
                       "--rows, or put # before a line that is no header",
                       header->line);
    return STATUS_OK;
}

/* Rows */

struct row {
    int width, last_filled;
    bool is_total, has_words;
    enum quoting quoting;

    /* The cells that hold the position. */
    struct fields fields;
    int own_count, own_filled, own_numerals;
    struct span own[BAR_MAX_ROWS + 1]; /* set only for the header's own columns: it is large */
};

/* Where the cell of this column belongs, if it is a part of the position. */
static struct span *place_of(const struct header *header, int column, struct row *row)
{
    for (enum naming naming = 0; naming < NAMING_COUNT; naming++)
        for (int index = 0; index < COORDINATE_COUNT; index++)
            if (row->fields.times_named[naming][index] && header->columns[naming][index] == column)
                return &row->fields.values[naming][index];
    for (int at = 0; at < header->own_count; at++)
        if (header->own[at] == column)
            return &row->own[at];
    return NULL;
}

static enum status split_row(const struct header *header, struct span text, struct row *row,
                             struct cause *cause)
{
    row->width = row->last_filled = row->own_count = row->own_filled = row->own_numerals = 0;
    row->is_total = row->has_words = false;
    row->quoting = QUOTING_SOUND;
    row->fields = header->fields;
    for (enum naming naming = 0; naming < NAMING_COUNT; naming++)
        for (int index = 0; index < COORDINATE_COUNT; index++)
            row->fields.values[naming][index] = span_of("");
    for (int at = 0; at < header->own_count; at++)
        row->own[at] = span_of("");

    struct csv_row cells = cells_of(header, text);
    struct span cell;
    if (header->has_index && csv_next(&cells, &cell))
        row->is_total = span_is_any(cell, "total sum");
    for (; csv_next(&cells, &cell); row->width++) {
        row->last_filled = span_is_empty(cell) ? row->last_filled : row->width;
        const bool is_numeral = !span_is_empty(cell) && ascii_is_digit(*cell.start) &&
                                (ascii_is_digit(cell.end[-1]) || cell.end[-1] == '.');
        row->is_total |= !is_numeral && span_is_any(cell, "total sum");
        struct span *place = place_of(header, row->width, row);
        row->has_words |= !place && !span_is_empty(cell) && (!is_numeral || span_has(cell, ' '));
        if (!place)
            continue;
        *place = cell;
        row->own_count++;
        row->own_filled += !span_is_empty(cell);
        row->own_numerals += is_numeral;
        if (header->kind != HEADER_WHOLE &&
            csv_localise_number(place, header->delimiter, cause) != STATUS_OK)
            return STATUS_INVALID;
    }
    row->quoting = cells.quoting;
    return STATUS_OK;
}

bool header_fits(const struct header *header, struct span text)
{
    struct row row;
    if (split_row(header, text, &row, NULL) != STATUS_OK || row.width < header->width ||
        (row.width > header->width && header->kind != HEADER_SOUND))
        return false;
    if (header->kind != HEADER_WHOLE)
        return row.own_numerals >= min_int(row.own_count, COORDINATE_COUNT);
    struct numbers numbers;
    return notation_read_numbers(row.own[0], BARE_ROWS, &numbers, NULL) == STATUS_OK &&
           (numbers.count > 1 || row.own_numerals == 0 || header->width == 1);
}

bool header_finds_remark(const struct header *header, struct span text)
{
    struct row row;
    const int least = header->kind == HEADER_WHOLE ? 1 : COORDINATE_COUNT;
    return header->kind != HEADER_NONE && split_row(header, text, &row, NULL) == STATUS_OK &&
           row.quoting == QUOTING_SOUND && row.own_count >= least && row.own_filled == 0 &&
           row.has_words;
}

/* Between blanks an empty cell leaves no trace, and a note may be several words. So the count must
 * be right, unless the position comes first. */
static bool width_fits(const struct header *header, const struct row *row)
{
    if (header->delimiter != ' ')
        return row->last_filled < header->width;
    int leading = 0;
    for (enum naming naming = 0; naming < NAMING_COUNT; naming++)
        for (int index = 0; index < COORDINATE_COUNT; index++)
            leading += header->fields.times_named[naming][index] &&
                       header->columns[naming][index] < COORDINATE_COUNT;
    return row->width == header->width || (leading == COORDINATE_COUNT && header->width > leading);
}

enum status header_read_row(const struct header *header, struct span text, enum bare_numbers bare,
                            struct numbers *numbers, struct cause *cause)
{
    struct row row;
    if (header_check(header, bare, cause) != STATUS_OK ||
        split_row(header, text, &row, cause) != STATUS_OK)
        return STATUS_INVALID;
    if (row.is_total)
        return failure(cause, STATUS_INVALID, "a row of totals is not a position");
    if (row.quoting != QUOTING_SOUND)
        return failure(cause, STATUS_INVALID, "a quote is not closed where its cell ends");
    if (!width_fits(header, &row) || (header->own_count > 0 && row.own_count == 0))
        return failure(cause, STATUS_INVALID,
                       "the header in line %" PRId64 " has %d columns, but this has %d",
                       header->line, header->width, row.width);
    if (header->kind == HEADER_SOUND)
        return fields_numbers(&row.fields, numbers, cause);
    if (header->kind == HEADER_WHOLE)
        return notation_read_numbers(row.own[0], bare, numbers, cause);

    /* Empty cells may follow the numbers; one among them takes a number's turn, and is refused. */
    *numbers = (struct numbers){.is_bare = true};
    enum status status = STATUS_OK;
    for (int at = 0; status == STATUS_OK && at < max_int(row.own_filled, 1); at++)
        status = coordinates_append(numbers, row.own[at], true, cause);
    return status;
}
