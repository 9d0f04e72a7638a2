#include "base/number.h"

#include "base/integer.h"

enum {
    GROUP_DIGITS = 3,
    SPREADSHEET_DIGITS = 6, /* what a spreadsheet keeps of a number too long for its cell */
    EXPONENT_CAP = 1000000, /* beyond the length of any text, so capping changes no verdict */
};

/* A decimal numeral, taken apart. */
struct numeral {
    struct span whole; /* with its separators */
    struct span fraction;
    int64_t exponent;
    bool spreadsheet_exponent; /* written as E+ */
};

static struct span take_digits(struct span *text)
{
    const char *start = text->start;
    while (text->start < text->end && ascii_is_digit(*text->start))
        text->start++;
    return (struct span){start, text->start};
}

/* Underscores may stand between any digits, commas only between thousands. */
static bool take_whole_part(struct span *text, struct span *whole)
{
    *whole = take_digits(text);
    if (span_is_empty(*whole))
        return false;
    if (span_length(*whole) <= GROUP_DIGITS && text->start < text->end && *text->start == ',') {
        while (span_skip(text, ","))
            if (span_length(take_digits(text)) != GROUP_DIGITS)
                return false;
    } else {
        while (span_skip(text, "_"))
            if (span_is_empty(take_digits(text)))
                return false;
    }
    whole->end = text->start;
    return true;
}

static bool take_exponent(struct span *text, struct numeral *numeral)
{
    const char *letter = text->start;
    if (!span_skip(text, "e"))
        return true;
    const bool plus = span_skip(text, "+");
    const bool minus = !plus && span_skip(text, "-");
    const struct span digits = take_digits(text);
    int64_t size = 0;
    for (const char *at = digits.start; at < digits.end; at++)
        size = min_i64(size * 10 + (*at - '0'), EXPONENT_CAP);
    numeral->exponent = minus ? -size : size;
    numeral->spreadsheet_exponent = plus && *letter == 'E';
    return !span_is_empty(digits);
}

static bool split_numeral(struct span text, struct numeral *numeral)
{
    *numeral = (struct numeral){.fraction = {text.end, text.end}};
    span_skip(&text, "+");
    if (!take_whole_part(&text, &numeral->whole))
        return false;
    if (span_skip(&text, "."))
        numeral->fraction = take_digits(&text);
    return take_exponent(&text, numeral) && span_is_empty(text);
}

/* 1.5e3 is how a person writes 1500, but 1.23457E+17 has lost its last digits. */
static bool looks_rounded(const struct numeral *numeral)
{
    const size_t decimals = span_length(numeral->fraction);
    const size_t digits = span_length(numeral->whole) + decimals;
    return decimals > 0 && numeral->exponent > (int64_t)decimals &&
           (numeral->spreadsheet_exponent || digits >= SPREADSHEET_DIGITS);
}

/* Stops just above NUMBER_MAX. */
static int64_t append_digit(int64_t value, int digit)
{
    return value > NUMBER_MAX / 10 ? NUMBER_MAX + 1 : value * 10 + digit;
}

/* The numeral times 10^shift, rounded down. Returns whether that is exact. */
static bool evaluate(const struct numeral *numeral, int shift, int64_t *value)
{
    int64_t whole_digits = numeral->exponent + shift;
    for (const char *at = numeral->whole.start; at < numeral->whole.end; at++)
        whole_digits += ascii_is_digit(*at);

    bool exact = true;
    *value = 0;
    const struct span parts[] = {numeral->whole, numeral->fraction};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        for (const char *at = parts[part].start; at < parts[part].end; at++) {
            if (!ascii_is_digit(*at))
                continue;
            if (whole_digits-- > 0)
                *value = append_digit(*value, *at - '0');
            else if (*at != '0')
                exact = false;
        }
    }
    for (; whole_digits > 0 && *value > 0 && *value <= NUMBER_MAX; whole_digits--)
        *value = append_digit(*value, 0);
    return exact;
}

static enum status refuse(struct span text, enum status status, const char *why,
                          struct cause *cause)
{
    return failure(cause, status, "'%s' %s", span_excerpt(text).text, why);
}

static bool is_negative(struct span text)
{
    struct numeral numeral;
    return (span_skip(&text, "-") || span_skip(&text, "−")) && split_numeral(text, &numeral);
}

enum status number_parse_listed(struct span text, int64_t *number, struct cause *cause)
{
    text = span_trim(text);
    struct numeral numeral;
    if (span_is_empty(text))
        return failure(cause, STATUS_INVALID, "a number is missing");
    if (!split_numeral(text, &numeral))
        return refuse(text, STATUS_INVALID,
                      is_negative(text) ? "is negative; numbers start at 0" : "is not a number",
                      cause);

    int64_t value;
    if (!evaluate(&numeral, 0, &value))
        return refuse(text, STATUS_INVALID, "is not a whole number", cause);
    /* This is what keeps 1,000,000 from being read as the three numbers 1, 0 and 0. */
    if (*numeral.whole.start == '0' && span_length(numeral.whole) > 1)
        return refuse(text, STATUS_INVALID,
                      "has a leading zero; write a large number as 1000000, 1_000_000 or 1e6",
                      cause);
    if (value > NUMBER_MAX)
        return refuse(text, STATUS_LIMIT, "is too large: numbers go up to 10^18", cause);
    if (looks_rounded(&numeral))
        return refuse(text, STATUS_INVALID,
                      "looks rounded by a spreadsheet; write out all of its digits", cause);
    *number = value;
    return STATUS_OK;
}

enum status number_check_mark(struct span text, char mark, struct cause *cause)
{
    text = span_trim(text);
    struct span rest = text;
    span_skip(&rest, "+");
    const struct span whole = take_digits(&rest);
    const char ending[] = {mark, '0', '0', '0', '\0'};
    if (!span_is(rest, ending) || span_is_empty(whole) || span_length(whole) > GROUP_DIGITS ||
        *whole.start == '0')
        return STATUS_OK;
    return failure(cause, STATUS_INVALID, "'%s' could mean %s or %s000; write one of those",
                   span_excerpt(text).text, span_excerpt(whole).text, span_excerpt(whole).text);
}

enum status number_parse_span(struct span text, int64_t *number, struct cause *cause)
{
    const enum status status = number_check_mark(text, '.', cause);
    return status == STATUS_OK ? number_parse_listed(text, number, cause) : status;
}

enum status number_parse(const char *text, int64_t *number, struct cause *cause)
{
    return number_parse_span(span_of(text), number, cause);
}

enum status number_parse_range(struct span text, struct number_range *range, struct cause *cause)
{
    const char *dots = text.start;
    while (dots < text.end && !(dots[0] == '.' && dots + 1 < text.end && dots[1] == '.'))
        dots++;
    const struct span low = {text.start, dots};
    const struct span high = dots < text.end ? (struct span){dots + 2, text.end} : low;
    int64_t first = 0, last = 0;
    if (span_is_empty(low) || span_is_empty(high))
        return failure(cause, STATUS_INVALID, "'%s' is not a number, or a range such as 5..9",
                       span_excerpt(text).text);
    enum status status = number_parse_span(low, &first, cause);
    if (status == STATUS_OK)
        status = number_parse_span(high, &last, cause);
    if (status != STATUS_OK)
        return status;
    if (first > last)
        return failure(cause, STATUS_INVALID, "'%s' runs backward; put the smaller number first",
                       span_excerpt(text).text);
    *range = (struct number_range){first, last + 1};
    return STATUS_OK;
}

/* Drops a unit such as G, GB or GiB from the end, and returns its size in bytes. */
static uint64_t take_unit(struct span *text)
{
    static const char letters[] = "kmgtpe";
    struct span amount = *text;
    while (!span_is_empty(amount) && !ascii_is_digit(amount.end[-1]))
        amount.end--;
    struct span unit = span_trim((struct span){amount.end, text->end});
    const char *letter = span_is_empty(unit) ? NULL : strchr(letters, ascii_lower(*unit.start));
    if (letter)
        unit.start++;
    if (!span_is_empty(unit) && !span_is(unit, "b") && !(letter && span_is(unit, "ib")))
        return 1;
    *text = amount;
    return letter ? UINT64_C(1024) << 10 * (letter - letters) : 1;
}

enum status number_parse_size(const char *text, uint64_t *bytes, struct cause *cause)
{
    const struct span whole = span_trim(span_of(text));
    struct span amount = whole;
    const uint64_t unit = take_unit(&amount);
    struct numeral numeral;
    if (!split_numeral(amount, &numeral))
        return refuse(whole, STATUS_INVALID, "is not a size, such as 512M or 4G", cause);

    int64_t units;
    int64_t thousandths;
    const bool is_whole = evaluate(&numeral, 0, &units);
    if ((uint64_t)units > (uint64_t)NUMBER_MAX / unit)
        return refuse(whole, STATUS_LIMIT, "is too large: sizes go up to 10^18 bytes", cause);
    evaluate(&numeral, 3, &thousandths);
    const uint64_t part = is_whole ? 0 : (uint64_t)(thousandths % 1000);
    const uint64_t size = (uint64_t)units * unit + unit / 1000 * part + unit % 1000 * part / 1000;
    if (size == 0)
        return refuse(whole, STATUS_INVALID, "is no size at all; try 512M or 4G", cause);
    *bytes = size;
    return STATUS_OK;
}
