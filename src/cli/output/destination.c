#include "cli/output/destination.h"

#include "base/integer.h"

static const struct destination formats[] = {
    {.format_name = "text", .form = FORM_TEXT},
    {.format_name = "tsv", .form = FORM_TABLE, .tabular = TABULAR_TSV},
    {.format_name = "csv", .form = FORM_TABLE, .tabular = TABULAR_CSV},
    {.format_name = "jsonl", .form = FORM_TABLE, .tabular = TABULAR_JSONL},
    {.format_name = "png", .form = FORM_FIGURE, .figure = FIGURE_PNG},
    {.format_name = "svg", .form = FORM_FIGURE, .figure = FIGURE_SVG},
    {.format_name = "pdf", .form = FORM_FIGURE, .figure = FIGURE_PDF},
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
    "eps",  "ps",   "ai",   "emf",  "wmf",     "jpg",     "jpeg",  "gif",  "bmp",
    "tif",  "tiff", "webp", "avif", "heic",    "ico",     "ppm",   "pgm",  "pnm",
    "svgz", "tex",  "tikz", "pgf",  "md",      "htm",     "html",  "rtf",  "doc",
    "docx", "odt",  "ppt",  "pptx", "json",    "ndjson",  "xml",   "yaml", "yml",
    "toml", "xls",  "xlsx", "ods",  "parquet", "feather", "arrow", "h5",   "hdf5",
    "npy",  "npz",  "mat",  "pkl",  "rds",     "rdata",   "db",    "sql",  "sqlite",
    "gz",   "bz2",  "xz",   "zst",  "zip",     "tar",     "tgz",   "7z"};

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

enum status destination_read(const struct request *request, struct destination *destination,
                             struct cause *cause)
{
    const struct command_info *command = command_info(request->arguments.command);
    const char *path = request_option(request, OPTION_OUTPUT);
    const char *typed = request_option(request, OPTION_FORMAT);
    const struct destination *by_path = format_of_ending(ending_of(path));
    if (!typed && is_foreign(ending_of(path)))
        return failure(cause, STATUS_INVALID,
                       "%s cannot write a .%s file; it writes %s, by the name or by --format",
                       command->name, span_excerpt(ending_of(path)).text, command->formats);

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
    return request_extras(request, &destination->extras, cause);
}
