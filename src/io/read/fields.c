#include "io/read/fields.h"

#include "base/number.h"
#include "game/notation.h"

static const char *prefix(const struct fields *fields)
{
    return fields->names == FIELDS_OF_TARGET ? "to_" : "";
}

bool fields_name(struct fields *fields, struct span name, struct coordinate *coordinate)
{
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
            return failure(cause, STATUS_INVALID, times ? "names %s%c twice" : "does not name %s%c",
                           prefix(fields), coordinates_letters(naming)[index]);
    }
    return STATUS_OK;
}

static enum status read_numbers(const struct fields *fields, enum naming naming,
                                int64_t numbers[COORDINATE_COUNT], struct cause *cause)
{
    for (int index = 0; index < COORDINATE_COUNT; index++) {
        struct cause why;
        const enum status status =
            number_parse_listed(fields->values[naming][index], &numbers[index], &why);
        if (status != STATUS_OK)
            return failure(cause, status, "for %s%c, %s", prefix(fields),
                           coordinates_letters(naming)[index], why.text);
    }
    return STATUS_OK;
}

/* A further set that is not three whole numbers may be blank, or about something else. */
static enum status check_agreement(const struct fields *fields, enum naming naming,
                                   struct position at, enum naming further, struct cause *cause)
{
    int64_t numbers[COORDINATE_COUNT];
    if (coverage(fields, further) < COORDINATE_COUNT ||
        read_numbers(fields, further, numbers, NULL) != STATUS_OK)
        return STATUS_OK;
    struct position other;
    const enum status status = coordinates_position(further, numbers, &other, cause);
    if (status != STATUS_OK || position_equal(at, other))
        return status;
    const char *first = coordinates_letters(naming), *second = coordinates_letters(further);
    return failure(cause, STATUS_INVALID, "%c %c %c say %s, but %c %c %c say %s", first[0],
                   first[1], first[2], notation_position(at).text, second[0], second[1], second[2],
                   notation_position(other).text);
}

enum status fields_position(const struct fields *fields, struct position *at, struct cause *cause)
{
    const enum naming naming = best_naming(fields);
    int64_t numbers[COORDINATE_COUNT];
    enum status status = read_numbers(fields, naming, numbers, cause);
    if (status == STATUS_OK)
        status = coordinates_position(naming, numbers, at, cause);
    for (enum naming further = naming + 1; status == STATUS_OK && further < NAMING_COUNT; further++)
        status = check_agreement(fields, naming, *at, further, cause);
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

static struct fields split_members(struct span members, enum field_names names)
{
    struct fields fields = {.names = names};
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
    return fields;
}

enum status fields_read_json(struct span line, struct position *at, struct cause *cause)
{
    struct span members = span_trim(line);
    if (!strip_ends(&members, '{', '}'))
        return failure(cause, STATUS_INVALID, "JSON Lines has one whole object on each line");
    struct fields fields = split_members(members, FIELDS_PLAIN);
    if (fields_coverage(&fields) < FIELDS_LEAST_NAMES) {
        const struct fields target = split_members(members, FIELDS_OF_TARGET);
        if (fields_coverage(&target) >= FIELDS_LEAST_NAMES)
            fields = target;
    }
    struct cause why;
    if (fields_check_names(&fields, &why) != STATUS_OK)
        return failure(cause, STATUS_INVALID, "the object %s", why.text);
    return fields_position(&fields, at, cause);
}
