#include "game/prose.h"

#include "base/integer.h"
#include "base/text.h"

/* A mark gives way to a blank and never to nothing, so that two numbers cannot run together. */
static const struct {
    const char *mark, *plain;
} signs[] = {
    {"\\\\", "\r"}, {"\\{", "{"}, {"\\}", "}"}, {"\\&", "+"}, {"\\|", "/"}, {"\\_", "_"},
    {"{,}", "_"},   {"$", " "},   {"`", " "},   {"⟨", "("},   {"⟩", ")"},   {"（", "("},
    {"）", ")"},    {"，", ","},  {"∈", "="},   {"✕", "x"},   {"⨯", "x"},   {"│", "|"},
    {"┃", "|"},     {"┆", "|"},   {"║", "|"},   {"…", "..."}, {"⋮", "..."},
};

enum { EVERY_ARGUMENT = 9 };

/* Any other command of LaTeX is kept, and so refused: it might change a number. */
static const struct {
    const char *names, *plain;
    int arguments; /* how many go with it */
} commands[] = {
    {"times", "x", 0},
    {"langle", "(", 0},
    {"rangle", ")", 0},
    {"in", "=", 0},
    {"dots ldots cdots vdots", "...", 0},
    {"tabularnewline cr", "\r", 0},
    {"left right big bigl bigr quad qquad item bf it tt rm bfseries emph text textbf textit texttt "
     "textrm mathbf mathit mathrm mathtt mathsf mathcal boldsymbol bm underline mbox num hline "
     "toprule midrule bottomrule centering small footnotesize endhead endfirsthead endfoot "
     "endlastfoot",
     " ", 0},
    {"textcolor cellcolor rowcolor color", " ", 1},
    {"multicolumn multirow", " ", 2},
    {"begin end caption label cline cmidrule noalign addlinespace vspace hspace setlength "
     "documentclass usepackage",
     " ", EVERY_ARGUMENT},
};

struct unmarking {
    struct span rest;
    struct buffer *plain;
    bool is_latex;    /* so braces only group */
    bool after_digit; /* with at most blanks between */
    bool in_word;
};

static void put(struct unmarking *state, struct span text)
{
    buffer_append(state->plain, text.start, span_length(text));
    state->in_word = ascii_is_letter(text.end[-1]) || ascii_is_digit(text.end[-1]);
    while (span_ends_with_any(text, " "))
        text.end--;
    if (!span_is_empty(text))
        state->after_digit = ascii_is_digit(text.end[-1]);
}

/* Takes "{...}", or an option such as "[2pt]" or "(lr)"; but not "(4,2,2)". */
static bool skip_argument(struct span *text, const char *pair)
{
    if (span_is_empty(*text) || *text->start != pair[0])
        return false;
    const char *at = text->start;
    bool has_letter = false;
    for (int depth = 0; at < text->end && (depth += (*at == pair[0]) - (*at == pair[1])) > 0; at++)
        has_letter |= ascii_is_letter(*at);
    const bool is_option = has_letter && !span_has((struct span){text->start, at}, ',');
    if (at == text->end || (*pair != '{' && !is_option))
        return false;
    text->start = at + 1;
    return true;
}

static bool take_sign(struct unmarking *state)
{
    if (ascii_is_letter(*state->rest.start))
        return false;
    for (size_t at = 0; at < COUNT_OF(signs); at++) {
        if (span_skip(&state->rest, signs[at].mark)) {
            put(state, span_of(signs[at].plain));
            if (*signs[at].plain == PROSE_ROW_END)
                skip_argument(&state->rest, "[]");
            return true;
        }
    }
    uint32_t character;
    const size_t size = utf8_decode(state->rest.start, span_length(state->rest), &character);
    const bool draws_box = character >= 0x2500 && character < 0x2580;
    if (draws_box) {
        state->rest.start += size;
        put(state, span_of("-"));
    }
    return draws_box;
}

static bool take_command(struct unmarking *state)
{
    struct span rest = state->rest;
    if (!span_skip(&rest, "\\"))
        return false;
    struct span name = {rest.start, rest.start};
    while (name.end < rest.end && ascii_is_letter(*name.end))
        name.end++;
    /* Those such as \, and \( only make room or start mathematics. */
    if (span_is_empty(rest) || span_starts_with_any(rest, ",;:! ()[]%")) {
        state->rest.start = rest.start + !span_is_empty(rest);
        put(state, span_of(" "));
        return true;
    }
    for (size_t at = 0; at < COUNT_OF(commands); at++) {
        if (!span_is_any(name, commands[at].names))
            continue;
        state->rest.start = name.end;
        for (int left = commands[at].arguments; left > 0; left--) {
            if (!skip_argument(&state->rest, "[]"))
                skip_argument(&state->rest, "()");
            skip_argument(&state->rest, "{}");
        }
        put(state, span_of(commands[at].plain));
        return true;
    }
    return false;
}

static bool is_numeral(struct span text)
{
    return !span_is_empty(span_take_any(&text, DIGITS ".")) && span_is_empty(text);
}

static bool take_string(struct unmarking *state)
{
    if (state->in_word || !span_starts_with_any(state->rest, "\"'"))
        return false;
    const char *start = state->rest.start, *end = start + 1;
    while (end < state->rest.end && *end != *start)
        end += *end == '\\' && end + 1 < state->rest.end ? 2 : 1;
    if (end == state->rest.end)
        return false;
    const struct span inside = {start + 1, end};
    state->rest.start = end + 1;
    if (is_numeral(inside))
        buffer_printf(state->plain, " %.*s ", (int)span_length(inside), inside.start);
    else
        put(state, (struct span){start, end + 1});
    return true;
}

static bool take_numpy_scalar(struct unmarking *state)
{
    struct span rest = state->rest;
    if (state->in_word || !span_skip(&rest, "np.") || span_is(span_take_name(&rest), "array") ||
        !span_skip(&rest, "("))
        return false;
    const struct span number = span_take_any(&rest, DIGITS ".e+-");
    if (span_is_empty(number) || !span_skip(&rest, ")"))
        return false;
    buffer_printf(state->plain, " %.*s ", (int)span_length(number), number.start);
    state->rest = rest;
    return true;
}

static bool is_before_digit(struct span text)
{
    span_take_any(&text, " ${*");
    return span_starts_with_any(text, DIGITS);
}

/* Marks whose meaning depends on what they stand beside. */
static bool take_by_context(struct unmarking *state)
{
    struct span rest = state->rest;
    const char byte = *rest.start;
    if (state->after_digit && (span_skip(&rest, "by") || span_skip(&rest, "-by-")) &&
        is_before_digit(rest)) {
        state->rest = rest;
        put(state, span_of("x"));
        return true;
    }
    rest.start = state->rest.start + 1;
    const bool is_emphasis = byte == '*' && !(state->after_digit && is_before_digit(rest));
    const bool is_group = ascii_is_any(byte, "{}~") && state->is_latex;
    const bool is_suffix = byte == 'L' && state->after_digit && state->in_word &&
                           (span_is_empty(rest) || span_starts_with_any(rest, CLOSERS ", "));
    const bool is_comment = byte == '%' && state->is_latex && !state->in_word;
    if (!is_emphasis && !is_group && !is_suffix && !is_comment)
        return false;
    state->rest.start = is_comment ? rest.end : rest.start;
    put(state, span_of(" "));
    return true;
}

void prose_unmark(struct span text, struct buffer *plain)
{
    struct unmarking state = {text, plain, span_has(text, '&') && !span_has_any(text, "\"'"), false,
                              false};
    while (!span_is_empty(state.rest)) {
        const char *start = state.rest.start;
        struct span next = state.rest;
        state.is_latex |= *start == '$' || *start == '\\' || span_skip(&next, "{\\");
        const struct span usual = span_take_any(&state.rest, " ," DIGITS "|&:()[]");
        if (!span_is_empty(usual))
            put(&state, usual);
        else if (!take_sign(&state) && !take_command(&state) && !take_string(&state) &&
                 !take_numpy_scalar(&state) && !take_by_context(&state))
            put(&state, (struct span){start, ++state.rest.start});
    }
}

/* In "7, 7 and 4" the word is a comma, and in "7, 7, and 4" it is nothing. */
static void replace_and(struct buffer *sentence)
{
    for (char *at = sentence->bytes; sentence->length > 0 && (at = strstr(at, " and ")); at++) {
        const bool has_comma =
            span_ends_with_any(span_trim((struct span){sentence->bytes, at}), ",");
        memset(at, ' ', strlen(" and"));
        *at = has_comma ? ' ' : ',';
    }
}

struct span prose_subject(struct buffer *sentence)
{
    static const char words[] = "a an the position bar board chocolate chomp grid rectangle";
    replace_and(sentence);
    struct span text = span_trim(span_of_buffer(sentence));
    /* A point after a digit is the number's own, and a list that ends in a comma may be cut short.
     */
    if (span_length(text) > 1 && span_ends_with_any(text, ".,;") && !ascii_is_digit(text.end[-2]))
        text = span_trim((struct span){text.start, text.end - 1});
    span_strip_pair(&text, "\"\"''<>");
    /* Beside bare numbers, a word may stand for one of them. */
    if (!span_has_any(text, OPENERS "=xX×"))
        return text;
    for (struct span rest = text;
         span_is_any(span_take_word(&rest), words) && !span_starts_with_any(rest, "=:");)
        text = rest;
    for (;;) {
        struct span last = {text.end, text.end};
        while (last.start > text.start && ascii_is_letter(last.start[-1]))
            last.start--;
        if (!span_is_any(last, words) || last.start == text.start || last.start[-1] != ' ')
            return text;
        text = span_trim((struct span){text.start, last.start});
    }
}
