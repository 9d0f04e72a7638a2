#include "cli/output/destination.h"

#include <langinfo.h>
#include <stdlib.h>

#include "base/integer.h"

static const struct destination formats[] = {
    {.format_name = "text", .form = FORM_TEXT},
    {.format_name = "tsv", .form = FORM_TABLE, .tabular = TABULAR_TSV},
    {.format_name = "csv", .form = FORM_TABLE, .tabular = TABULAR_CSV},
    {.format_name = "jsonl", .form = FORM_TABLE, .tabular = TABULAR_JSONL},
    {.format_name = "png", .form = FORM_FIGURE, .page.format = FIGURE_PNG},
    {.format_name = "svg", .form = FORM_FIGURE, .page.format = FIGURE_SVG},
    {.format_name = "pdf", .form = FORM_FIGURE, .page.format = FIGURE_PDF},
    {.format_name = "gif", .form = FORM_FIGURE, .page.format = FIGURE_GIF},
};

static const struct destination *format_named(struct span name)
{
    for (size_t at = 0; at < COUNT_OF(formats); at++)
        if (span_is(name, formats[at].format_name))
            return &formats[at];
    return NULL;
}

/* Whoever names a file so expects a format that we do not write. */
static const char *const foreign_endings[] = {
    "eps",  "ps",   "ai",   "emf",     "wmf",     "jpg",   "jpeg", "bmp",    "tif",
    "tiff", "webp", "avif", "heic",    "ico",     "ppm",   "pgm",  "pnm",    "svgz",
    "tex",  "tikz", "pgf",  "md",      "htm",     "html",  "rtf",  "doc",    "docx",
    "odt",  "ppt",  "pptx", "json",    "ndjson",  "xml",   "yaml", "yml",    "toml",
    "xls",  "xlsx", "ods",  "parquet", "feather", "arrow", "h5",   "hdf5",   "npy",
    "npz",  "mat",  "pkl",  "rds",     "rdata",   "db",    "sql",  "sqlite", "gz",
    "bz2",  "xz",   "zst",  "zip",     "tar",     "tgz",   "7z"};

/* Empty if there is none. */
static struct span ending_of(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    return span_of(dot ? dot + 1 : "");
}

static bool is_foreign(struct span ending)
{
    for (size_t at = 0; at < COUNT_OF(foreign_endings); at++)
        if (span_is(ending, foreign_endings[at]))
            return true;
    return false;
}

static const struct destination *format_of_ending(struct span ending)
{
    const struct destination *format = format_named(ending);
    return format && format->form != FORM_TEXT ? format : NULL;
}

static bool is_offered(const struct destination *format, struct span offers)
{
    while (format && !span_is_empty(offers))
        if (span_is(span_take_until(&offers, '|'), format->format_name))
            return true;
    return false;
}

#define FORM_BIT(form) (1U << (form))

enum {
    FIGURES = FORM_BIT(FORM_FIGURE),
    PICTURES = FORM_BIT(FORM_TEXT) | FIGURES,
};

/* The options that mean something in only some forms. A figure has no use for --ascii, but takes
 * it because the command that the explorer copies may have it. */
static const struct {
    enum option option;
    unsigned forms;
} uses[] = {
    {OPTION_SPAN, PICTURES},     {OPTION_CENTER, PICTURES},     {OPTION_PALETTE, PICTURES},
    {OPTION_ANNOTATE, PICTURES}, {OPTION_BACKGROUND, PICTURES}, {OPTION_ASCII, PICTURES},
    {OPTION_SIZE, FIGURES},      {OPTION_FONT_SIZE, FIGURES},   {OPTION_NO_TITLE, FIGURES},
    {OPTION_NO_LEGEND, FIGURES}, {OPTION_BARE, FIGURES},
};

static enum status read_page(const struct request *request, struct destination *destination,
                             struct cause *cause)
{
    for (size_t at = 0; at < COUNT_OF(uses); at++)
        if (request_has(request, uses[at].option) &&
            !(uses[at].forms & FORM_BIT(destination->form)))
            return failure(cause, STATUS_INVALID,
                           "--%s does not apply to --format %s; it is for %spng, svg and pdf",
                           option_info(uses[at].option)->name, destination->format_name,
                           uses[at].forms == PICTURES ? "text, " : "");
    if (request_has(request, OPTION_FPS) && destination->page.format != FIGURE_GIF)
        return failure(cause, STATUS_INVALID, "--fps does not apply to --format %s; it is for gif",
                       destination->format_name);
    const struct page_options options = {
        .size = request_option(request, OPTION_SIZE),
        .font_size = request_option(request, OPTION_FONT_SIZE),
        .background = request_option(request, OPTION_BACKGROUND),
        .fps = request_option(request, OPTION_FPS),
        .no_title = request_has(request, OPTION_NO_TITLE),
        .no_legend = request_has(request, OPTION_NO_LEGEND),
        .bare = request_has(request, OPTION_BARE),
    };
    destination->ascii = request_has(request, OPTION_ASCII);
    return page_spec_read(&options, &destination->page, cause);
}

enum status destination_read(const struct request *request, struct destination *destination,
                             struct cause *cause)
{
    const struct command_info *command = command_info(request->arguments.command);
    const char *path = request_option(request, OPTION_OUTPUT);
    const char *typed = request_option(request, OPTION_FORMAT);
    const struct destination *by_path = format_of_ending(ending_of(path));
    const bool is_animation = by_path && by_path->page.format == FIGURE_GIF;
    if (!typed && (is_foreign(ending_of(path)) ||
                   (is_animation && !is_offered(by_path, span_of(command->formats)))))
        return failure(cause, STATUS_INVALID,
                       "%s cannot write a .%s file; it writes %s, by the name or by --format%s",
                       command->name, span_excerpt(ending_of(path)).text, command->formats,
                       is_animation ? "; gallery makes animations" : "");

    struct span offers = span_of(command->formats);
    const struct span name = typed     ? span_of(typed)
                             : by_path ? span_of(by_path->format_name)
                                       : span_take_until(&offers, '|');
    const struct destination *format = format_named(name);
    if (!is_offered(format, span_of(command->formats)))
        return failure(cause, STATUS_INVALID, "%s cannot write '%s'; it takes --format %s",
                       command->name, span_excerpt(name).text, command->formats);
    /* Tables go by many names, but a program that opens a figure trusts its ending. */
    if (by_path && by_path != format &&
        (by_path->form == FORM_FIGURE || format->form == FORM_FIGURE))
        return failure(cause, STATUS_INVALID, "--format %s contradicts the name '%s'",
                       format->format_name, span_excerpt(span_of(path)).text);

    *destination = *format;
    destination->path = path && strcmp(path, "-") != 0 ? path : NULL;
    const enum status status = read_page(request, destination, cause);
    return status == STATUS_OK ? request_extras(request, &destination->extras, cause) : status;
}

enum status destination_check_terminal(const struct destination *destination, bool to_terminal,
                                       struct cause *cause)
{
    if (to_terminal && destination->form == FORM_FIGURE && destination->page.format != FIGURE_SVG)
        return failure(cause, STATUS_INVALID, "a terminal cannot show %s; name a file with -o",
                       destination->format_name);
    return STATUS_OK;
}

static enum colour_depth terminal_depth(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *name = getenv("TERM");
    const bool is_dumb = !name || !*name || strcmp(name, "dumb") == 0;
    return is_dumb || (no_colour && *no_colour) ? COLOURS_NONE : COLOURS_256;
}

struct theme destination_text_theme(const struct destination *destination, bool to_terminal)
{
    return (struct theme){
        .depth = to_terminal ? terminal_depth() : COLOURS_NONE,
        .light = destination->page.background == BACKGROUND_LIGHT,
        .ascii = destination->ascii || (to_terminal && strcmp(nl_langinfo(CODESET), "UTF-8") != 0),
    };
}

/* As a shell would take it. */
static void append_word(struct buffer *out, const char *word)
{
    bool is_plain = true;
    for (const char *at = word; *at; at++)
        is_plain &= ascii_is_letter(*at) || ascii_is_any(*at, DIGITS ".,:=_-+");
    buffer_printf(out, is_plain ? " " : " $'");
    for (const unsigned char *at = (const unsigned char *)word; *at; at++)
        buffer_printf(out, *at < ' ' || *at > '~' || *at == '\'' || *at == '\\' ? "\\%03o" : "%c",
                      *at);
    buffer_printf(out, "%s", is_plain ? "" : "'");
}

void destination_command(const struct request *request, struct buffer *out)
{
    const struct arguments *arguments = &request->arguments;
    buffer_printf(out, "chomp3 %s", command_info(arguments->command)->name);
    for (int at = 0; at < arguments->operand_count; at++)
        append_word(out, arguments->operands[at]);
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (!request_has(request, option) || option == OPTION_OUTPUT || option == OPTION_FORMAT ||
            option == OPTION_MEMORY || option == OPTION_THREADS || option == OPTION_DECLARE_P ||
            option == OPTION_DECLARE_N)
            continue;
        buffer_printf(out, " --%s", option_info(option)->name);
        if (*option_info(option)->value)
            append_word(out, request_option(request, option));
    }
    for (size_t at = 0; at < arguments->declaration_count; at++) {
        buffer_printf(out, " --declare-%s", arguments->declarations[at].is_p ? "p" : "n");
        append_word(out, arguments->declarations[at].position);
    }
}
