#include "cli/commands/query_source.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/options/operands.h"
#include "io/read/reader.h"

enum { READ_BYTES = 64 * 1024, PAUSE_MILLISECONDS = 100 };

static bool is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

enum status query_source_choose(const struct request *request, struct query_source *source,
                                struct cause *cause)
{
    const struct arguments *arguments = &request->arguments;
    const char *path = request_option(request, OPTION_FILE);
    const int count = arguments->operand_count + (path != NULL);
    for (int at = 0; at < arguments->operand_count; at++)
        if (is_standard_input(arguments->operands[at]))
            path = "-";
    *source = (struct query_source){request, .path = path};
    if (count == 0)
        return failure(cause, STATUS_INVALID,
                       "query needs a position, such as 3x20, or - or --file F to read some");
    if (path && count > 1)
        return failure(cause, STATUS_INVALID,
                       "query takes positions, - or --file: only one of them");
    if (path && !is_standard_input(path))
        text_escape(source->file_name, sizeof source->file_name, path, strlen(path));
    return STATUS_OK;
}

/* A NULL path stands for the stream. */
static bool find_file(const char *path, int stream, struct stat *file)
{
    return (path ? stat(path, file) : fstat(stream, file)) == 0 && S_ISREG(file->st_mode);
}

/* The answers would replace the notes and other columns, or be appended and read without end. */
enum status query_source_check_apart(const struct query_source *source,
                                     const struct destination *destination, struct cause *cause)
{
    struct stat input, output;
    if (source->path &&
        find_file(is_standard_input(source->path) ? NULL : source->path, STDIN_FILENO, &input) &&
        find_file(destination->path, STDOUT_FILENO, &output) && input.st_dev == output.st_dev &&
        input.st_ino == output.st_ino)
        return failure(cause, STATUS_INVALID,
                       "the output is the same file as the input; write the answers to another");
    return STATUS_OK;
}

struct source_place query_source_place(const struct query_source *source, int64_t line)
{
    const char *name = source->file_name;
    struct source_place place = {""};
    if (line > 0)
        snprintf(place.text, sizeof place.text, "%s%sline %" PRId64 ": ", name, *name ? ", " : "",
                 line);
    else if (*name)
        snprintf(place.text, sizeof place.text, "%s: ", name);
    return place;
}

static enum status start_reader(const struct query_source *source,
                                const struct source_listener *listener, bool interactive,
                                struct reader **reader, struct cause *cause)
{
    const struct reader_options options = {request_bare_numbers(source->request), interactive,
                                           listener->visit, listener->note, listener->context};
    return reader_new(&options, reader, cause);
}

/* Operands */

static bool names_file(const char *word)
{
    struct stat file;
    return stat(word, &file) == 0 && !S_ISDIR(file.st_mode);
}

static enum status read_operands(struct query_source *source,
                                 const struct source_listener *listener, struct cause *cause)
{
    const struct arguments *arguments = &source->request->arguments;
    struct reader *reader;
    enum status status = start_reader(source, listener, true, &reader, cause);
    struct buffer text = {0};
    for (int next = 0; next < arguments->operand_count && status == STATUS_OK;) {
        source->names_file = names_file(arguments->operands[next]);
        next = operands_join(arguments, next, &text);
        source->has_brackets |= span_has_any(span_of_buffer(&text), OPENERS);
        if (text.failed)
            status = failure_no_memory(cause);
        else
            reader_take_operand(reader, span_of_buffer(&text));
    }
    if (status == STATUS_OK && reader_feed(reader, span_of(""), NULL) != STATUS_OK)
        status = failure_no_memory(cause);
    buffer_free(&text);
    reader_free(reader);
    return status;
}

static void spot_more_rows(void *found, const struct entry *entry)
{
    *(bool *)found |= !entry->fault && entry->reading->bar.length[3] > 0;
}

static void pass_over_note(void *context, enum doubt doubt, int64_t line)
{
    (void)context, (void)doubt, (void)line;
}

bool query_source_has_more_rows(const struct query_source *source)
{
    bool found = false;
    struct query_source trial = *source;
    if (!source->path)
        read_operands(
            &trial, &(struct source_listener){&found, spot_more_rows, pass_over_note, NULL}, NULL);
    return found;
}

/* Files */

static enum status fail_to_read(const struct query_source *source, enum status status,
                                const char *why, struct cause *cause)
{
    if (*source->file_name)
        return failure(cause, status, "cannot read '%s': %s", source->file_name, why);
    return failure(cause, status, "cannot read the input: %s", why);
}

/* Feeds the reader what one read brings, which at the end of the file is nothing. */
static enum status read_some(const struct query_source *source, int file, struct reader *reader,
                             bool *has_ended, struct cause *cause)
{
    char bytes[READ_BYTES];
    ssize_t length;
    /* Input that is set not to block is waited for. */
    while ((length = read(file, bytes, sizeof bytes)) < 0 && (errno == EAGAIN || errno == EINTR))
        poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, -1);
    if (length < 0)
        return fail_to_read(source, errno == EISDIR ? STATUS_INVALID : STATUS_IO, strerror(errno),
                            cause);
    *has_ended = length == 0;
    struct cause why;
    const enum status status = reader_feed(reader, (struct span){bytes, bytes + length}, &why);
    return status == STATUS_OK ? status : fail_to_read(source, status, why.text, cause);
}

static enum status read_lines(struct query_source *source, int file,
                              const struct source_listener *listener, struct cause *cause)
{
    source->is_typed = isatty(file);
    struct reader *reader;
    enum status status = start_reader(source, listener, source->is_typed, &reader, cause);
    for (bool has_ended = false;
         status == STATUS_OK && !has_ended && listener->catch_up(listener->context);) {
        if (poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, PAUSE_MILLISECONDS) == 0) {
            reader_pause(reader);
            if (!listener->catch_up(listener->context))
                break;
        }
        status = read_some(source, file, reader, &has_ended, cause);
    }
    reader_free(reader);
    return status;
}

enum status query_source_read(struct query_source *source, const struct source_listener *listener,
                              struct cause *cause)
{
    if (!source->path)
        return read_operands(source, listener, cause);
    if (is_standard_input(source->path))
        return read_lines(source, STDIN_FILENO, listener, cause);
    const int file = open(source->path, O_RDONLY | O_NOCTTY);
    if (file < 0)
        return fail_to_read(source, STATUS_INVALID, strerror(errno), cause);
    const enum status status = read_lines(source, file, listener, cause);
    close(file);
    return status;
}
