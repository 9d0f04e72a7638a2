#include "io/fields.h"

#include "base/number.h"

bool fields_name(struct fields *fields, struct span name, struct coordinate *coordinate)
{
    if (!notation_coordinate(name, coordinate))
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
    for (enum naming naming = best + 1; naming < NAMING_COUNT; naming++)
        if (coverage(fields, naming) > coverage(fields, best))
            best = naming;
    return best;
}

int fields_coverage(const struct fields *fields)
{
    return coverage(fields, best_naming(fields));
}

enum status fields_check_names(const struct fields *fields, struct cause *cause)
{
    const enum naming naming = best_naming(fields);
    for (int index = 0; index < COORDINATE_COUNT; index++) {
        const int times = fields->times_named[naming][index];
        if (times != 1)
            return failure(cause, STATUS_INVALID, times ? "names %c twice" : "does not name %c",
                           notation_letters(naming)[index]);
    }
    return STATUS_OK;
}

static enum status read_naming(const struct fields *fields, enum naming naming, struct position *at,
                               struct cause *cause)
{
    int64_t numbers[COORDINATE_COUNT];
    for (int index = 0; index < COORDINATE_COUNT; index++) {
        struct cause why;
        const enum status status =
            number_parse_span(fields->values[naming][index], &numbers[index], &why);
        if (status != STATUS_OK)
            return failure(cause, status, "for %c, %s", notation_letters(naming)[index], why.text);
    }
    return notation_from_coordinates(naming, numbers, at, cause);
}

enum status fields_position(const struct fields *fields, struct position *at, struct cause *cause)
{
    const enum naming naming = best_naming(fields);
    const enum status status = read_naming(fields, naming, at, cause);
    struct position by_rows;
    if (status == STATUS_OK && naming == NAMING_IJK &&
        coverage(fields, NAMING_PQR) == COORDINATE_COUNT &&
        read_naming(fields, NAMING_PQR, &by_rows, NULL) == STATUS_OK &&
        !position_equal(*at, by_rows))
        return failure(cause, STATUS_INVALID, "i j k say %s, but p q r say %s",
                       notation_position(*at).text, notation_position(by_rows).text);
    return status;
}

/* Takes the text up to a `separator` that is in no string, array or object. */
static struct span take_json_until(struct span *text, char separator)
{
    const char *at = text->start;
    int depth = 0;
    for (bool in_string = false; at < text->end && (in_string || depth > 0 || *at != separator);
         at++) {
        if (*at == '"')
            in_string = !in_string;
        else if (in_string)
            at += *at == '\\' && at + 1 < text->end;
        else
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    const struct span taken = {text->start, at};
    text->start = at + (at < text->end);
    return span_trim(taken);
}

static bool strip_ends(struct span *text, char first, char last)
{
    if (span_length(*text) < 2 || *text->start != first || text->end[-1] != last)
        return false;
    *text = (struct span){text->start + 1, text->end - 1};
    return true;
}

enum status fields_read_json(struct span line, struct position *at, struct cause *cause)
{
    struct span members = span_trim(line);
    if (!strip_ends(&members, '{', '}'))
        return failure(cause, STATUS_INVALID, "JSON Lines has one whole object on each line");
    struct fields fields = {0};
    while (!span_is_empty(members)) {
        struct span value = take_json_until(&members, ',');
        struct span name = take_json_until(&value, ':');
        struct coordinate coordinate;
        if (strip_ends(&name, '"', '"') && fields_name(&fields, name, &coordinate)) {
            value = span_trim(value);
            strip_ends(&value, '"', '"');
            fields.values[coordinate.naming][coordinate.index] = value;
        }
    }
    struct cause why;
    if (fields_check_names(&fields, &why) != STATUS_OK)
        return failure(cause, STATUS_INVALID, "the object %s", why.text);
    return fields_position(&fields, at, cause);
}
