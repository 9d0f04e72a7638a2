#include "io/read/fields.h"

#include "base/integer.h"
#include "game/notation.h"

static const char *prefix(const struct fields *fields)
{
    return fields->names == FIELDS_OF_TARGET ? "to_" : "";
}

bool fields_name(struct fields *fields, struct span name, struct coordinate *coordinate)
{
    fields->names_s |= span_length(name) == 1 && ascii_lower(*name.start) == 's';
    fields->names_win_below |= span_length(name) > 1 && span_is(name, "win_below");
    if (!span_skip(&name, prefix(fields)) || !coordinates_find(name, coordinate))
        return false;
    fields->times_named[coordinate->naming][coordinate->index]++;
    return true;
}

static int coverage(const struct fields *fields, enum naming naming)
{
    int count = 0;
    for (int index = 0; index < COORDINATE_COUNT; index++)
        count += fields->times_named[naming][index] > 0;
    return count;
}

static enum naming best_naming(const struct fields *fields)
{
    enum naming best = NAMING_IJK;
    for (enum naming naming = best + 1;
         naming < NAMING_COUNT && coverage(fields, best) < COORDINATE_COUNT; naming++)
        if (coverage(fields, naming) > coverage(fields, best))
            best = naming;
    return best;
}

int fields_coverage(const struct fields *fields)
{
    return coverage(fields, best_naming(fields));
}

enum doubt fields_doubt(const struct fields *fields)
{
    return fields->names_s && coverage(fields, NAMING_PQR) == COORDINATE_COUNT ? DOUBT_FOURTH_ROW
                                                                               : DOUBT_NONE;
}

enum status fields_check_rows(const struct fields *fields, struct cause *cause)
{
    if (!fields->names_win_below)
        return STATUS_OK;
    return failure(cause, STATUS_INVALID,
                   "has win_below, so this is a sheet of more than three rows, which does not tell "
                   "the rows below; write the whole bars, with the names row1, row2 and so on");
}

int fields_row_number(struct span name)
{
    if (!span_skip(&name, "row"))
        return -1;
    span_take_any(&name, "_ ");
    int number = span_is_empty(name) ? -1 : 0;
    for (; span_starts_with_any(name, DIGITS); name.start++)
        number = min_int(10 * number + *name.start - '0', BAR_MAX_ROWS + 1);
    return span_is_empty(name) ? number : -1;
}

enum status fields_check_names(const struct fields *fields, struct cause *cause)
{
    const enum naming naming = best_naming(fields);
    for (int index = 0; index < COORDINATE_COUNT; index++) {
        const int times = fields->times_named[naming][index];
        if (times != 1)
            return failure(cause, STATUS_INVALID, times ? "names %s%c twice" : "does not name %s%c",
                           prefix(fields), coordinates_letters(naming)[index]);
    }
    return STATUS_OK;
}

static enum status read_set(const struct fields *fields, enum naming naming,
                            struct numbers *numbers, struct cause *cause)
{
    coordinates_start(numbers, naming);
    for (int index = 0; index < COORDINATE_COUNT; index++) {
        struct cause why;
        const enum status status =
            coordinates_append(numbers, fields->values[naming][index], true, &why);
        if (status != STATUS_OK)
            return failure(cause, status, "for %s%c, %s", prefix(fields),
                           coordinates_letters(naming)[index], why.text);
    }
    return STATUS_OK;
}

/* A further set that is not three whole numbers may be blank, or about something else. */
static enum status check_agreement(const struct fields *fields, const struct numbers *numbers,
                                   enum naming further, struct cause *cause)
{
    struct numbers others;
    if (coverage(fields, further) < COORDINATE_COUNT ||
        read_set(fields, further, &others, NULL) != STATUS_OK)
        return STATUS_OK;
    struct position at, other;
    enum status status = coordinates_position(numbers, &at, cause);
    if (status == STATUS_OK)
        status = coordinates_position(&others, &other, cause);
    if (status != STATUS_OK || position_equal(at, other))
        return status;
    const char *first = coordinates_letters(numbers->naming);
    const char *second = coordinates_letters(further);
    return failure(cause, STATUS_INVALID, "%c %c %c say %s, but %c %c %c say %s", first[0],
                   first[1], first[2], notation_position(at).text, second[0], second[1], second[2],
                   notation_position(other).text);
}

enum status fields_numbers(const struct fields *fields, struct numbers *numbers,
                           struct cause *cause)
{
    const enum naming naming = best_naming(fields);
    enum status status = read_set(fields, naming, numbers, cause);
    for (enum naming further = naming + 1; status == STATUS_OK && further < NAMING_COUNT; further++)
        status = check_agreement(fields, numbers, further, cause);
    return status;
}

bool fields_name_whole(struct span name, struct sense *sense)
{
    if (span_is_any(name, "rows lengths row_lengths partition") || span_is(name, "row lengths")) {
        *sense = (struct sense){.kind = SENSE_ROWS};
        return true;
    }
    struct span rest = name;
    if (!span_is_any(span_take_word(&rest), "position p-position pos state bar board"))
        rest = name;
    return coordinates_read_sense(rest, sense) || (span_is_empty(rest) && !span_is_empty(name));
}

/* Objects */

bool fields_take_name(struct span *member, struct span *name)
{
    struct span rest = span_trim(*member);
    if (span_starts_with_any(rest, "\"'")) {
        const char quote = *rest.start++;
        *name = span_take_until(&rest, quote);
    } else {
        const char *end = span_find_any(rest, ":=<>" OPENERS);
        end -= end > rest.start && end[-1] == '-';
        *name = span_trim((struct span){rest.start, end});
        rest.start = end;
    }
    rest = span_trim(rest);
    if (!span_skip(&rest, ":=") && !span_skip(&rest, ":") && !span_skip(&rest, "=") &&
        !span_skip(&rest, "->") && !span_skip(&rest, "<-"))
        return false;
    *member = span_trim(rest);
    return true;
}

/* Takes the text up to a comma that is in no string and no brackets. */
static struct span take_member(struct span *text, enum object_syntax syntax)
{
    const bool is_json = syntax == OBJECT_JSON;
    const char *at = text->start;
    int depth = 0;
    for (char quote = 0; at < text->end && (quote || depth > 0 || *at != ','); at++) {
        if (quote ? *at == quote : *at == '"' || (*at == '\'' && !is_json))
            quote = (char)(quote ? '\0' : *at);
        else if (quote)
            at += *at == '\\' && at + 1 < text->end;
        else if (!ascii_is_digit(*at) && (!is_json || (*at != '(' && *at != ')')))
            depth += ascii_is_any(*at, OPENERS) - ascii_is_any(*at, CLOSERS);
    }
    const struct span taken = {text->start, at};
    text->start = at + (at < text->end);
    return span_trim(taken);
}

/* A string or one list, but not "rows": 3 or "rows": [[...], [...]]. */
static bool could_be_whole(struct span value)
{
    return span_has_any(value, DIGITS) && span_strip_pair(&value, "\"\"''()[]{}") &&
           (span_starts_with_any(span_trim(value), "\"'") ||
            !span_starts_with_any(span_trim(value), OPENERS) || value.start[-1] == '"');
}

/* False if the member has no name. */
static bool take_named_member(struct span *members, enum object_syntax syntax, struct span *name,
                              struct span *value)
{
    *value = take_member(members, syntax);
    return (syntax != OBJECT_JSON || span_starts_with_any(*value, "\"")) &&
           fields_take_name(value, name);
}

static struct object split_members(struct span members, enum object_syntax syntax,
                                   enum field_names names)
{
    struct object object = {.fields.names = names, .syntax = syntax};
    for (struct span rest = members, name, value; !span_is_empty(rest);) {
        /* Another object follows this one on its line. */
        object.is_followed |= span_starts_with_any(span_trim(rest), "{");
        if (!take_named_member(&rest, syntax, &name, &value))
            continue;
        struct coordinate coordinate;
        if (fields_name(&object.fields, name, &coordinate)) {
            span_strip_pair(&value, "\"\"''");
            object.fields.values[coordinate.naming][coordinate.index] = value;
        } else if (fields_row_number(name) == 1) {
            object.with_rows = members;
        } else if (!object.whole.start && could_be_whole(value) &&
                   fields_name_whole(name, &object.sense)) {
            object.whole = value;
        }
    }
    return object;
}

bool fields_split_object(struct span members, enum object_syntax syntax, struct object *object)
{
    for (;;) {
        *object = split_members(members, syntax, FIELDS_PLAIN);
        if (fields_coverage(&object->fields) >= FIELDS_LEAST_NAMES)
            return true;
        const struct object target = split_members(members, syntax, FIELDS_OF_TARGET);
        if (fields_coverage(&target.fields) >= FIELDS_LEAST_NAMES) {
            *object = target;
            return true;
        }
        /* As in {"position": {"p": 4, ...}} */
        members = object->whole;
        if (!members.start || !span_strip_pair(&members, "{}") || !span_has_any(members, ":>"))
            return object->whole.start || object->with_rows.start;
    }
}

static enum status read_numbered_rows(const struct object *object, struct numbers *numbers,
                                      struct cause *cause)
{
    struct span lengths[BAR_MAX_ROWS + 1] = {0};
    int height = 0;
    for (struct span rest = object->with_rows, name, value; !span_is_empty(rest);) {
        const int row =
            take_named_member(&rest, object->syntax, &name, &value) ? fields_row_number(name) : -1;
        if (row < 0)
            continue;
        if (row == 0 || row > BAR_MAX_ROWS)
            return failure(cause, STATUS_INVALID, "rows are named from row1 to row%d",
                           BAR_MAX_ROWS);
        if (lengths[row].start)
            return failure(cause, STATUS_INVALID, "the object names row%d twice", row);
        span_strip_pair(&value, "\"\"''");
        lengths[row] = value;
        height = max_int(height, row);
    }
    *numbers = (struct numbers){.naming = NAMING_PQR};
    for (int row = 1; row <= height; row++) {
        struct cause why;
        if (!lengths[row].start)
            return failure(cause, STATUS_INVALID, "the object does not name row%d", row);
        const enum status status = coordinates_append(numbers, lengths[row], true, &why);
        if (status != STATUS_OK)
            return failure(cause, status, "for row%d, %s", row, why.text);
    }
    return STATUS_OK;
}

enum status fields_read_object(const struct object *object, enum bare_numbers bare,
                               struct numbers *numbers, struct cause *cause)
{
    if (object->with_rows.start && fields_coverage(&object->fields) < FIELDS_LEAST_NAMES)
        return read_numbered_rows(object, numbers, cause);
    if (object->whole.start && fields_coverage(&object->fields) < FIELDS_LEAST_NAMES) {
        const enum status status = notation_read_numbers(object->whole, bare, numbers, cause);
        return status == STATUS_OK && object->sense.kind != SENSE_UNSAID
                   ? coordinates_interpret(numbers, &object->sense, bare, cause)
                   : status;
    }
    struct cause why;
    if (fields_check_names(&object->fields, &why) != STATUS_OK ||
        fields_check_rows(&object->fields, &why) != STATUS_OK)
        return failure(cause, STATUS_INVALID, "the object %s", why.text);
    const struct span first = object->fields.values[best_naming(&object->fields)][0];
    if (span_has_any(first, OPENERS))
        return failure(cause, STATUS_INVALID,
                       "these are whole columns; write an object or a row for each position");
    return fields_numbers(&object->fields, numbers, cause);
}
