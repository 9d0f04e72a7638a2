/* chomp3 query: who wins each position, and how. A bad position is reported and the rest are
 * answered. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/options/operands.h"
#include "cli/output/answer.h"
#include "cli/output/message.h"
#include "cli/output/solving.h"
#include "io/read/reader.h"

enum { READ_BYTES = 64 * 1024, PAUSE_MILLISECONDS = 100, NAME_SIZE = 200 };

struct query {
    struct printer printer;
    bool in_words;
    struct knowledge *knowledge;
    struct game game;
    char file_name[NAME_SIZE]; /* empty unless a named file is being read */
    /* Whether to note that bare numbers could be row lengths. An answer in words tells that to
     * whoever typed them, and an operand such as 5,3,2 is in our own notation. */
    bool doubts_rows;
    bool names_file; /* the operand that is being read does */

    bool has_answered;
    enum status last_refusal;
    /* A failure that ends the whole run. */
    enum status status;
    struct cause *cause;
};

/* A header waits for the first answer: there may be none. */
static void send_answers(struct query *query)
{
    if (query->status == STATUS_OK && query->has_answered)
        query->status = printer_flush(&query->printer, query->cause);
}

/* "mine.csv, line 3: " */
struct place {
    char text[NAME_SIZE + 32];
};

static struct place place_of(const struct query *query, int64_t line)
{
    const char *name = query->file_name;
    struct place place = {""};
    if (line > 0)
        snprintf(place.text, sizeof place.text, "%s%sline %" PRId64 ": ", name, *name ? ", " : "",
                 line);
    else if (*name)
        snprintf(place.text, sizeof place.text, "%s: ", name);
    return place;
}

static void refuse(struct query *query, const struct entry *entry, enum status status,
                   const char *why)
{
    send_answers(query);
    if (query->status != STATUS_OK)
        return;
    if (span_is_empty(entry->text))
        message_say("%s%s", place_of(query, entry->line).text, why);
    else
        message_say("%s'%s': %s", place_of(query, entry->line).text, span_excerpt(entry->text).text,
                    why);
    query->last_refusal = status;
}

static void note(void *context, enum doubt doubt, int64_t line)
{
    struct query *query = context;
    send_answers(query);
    if (query->status == STATUS_OK && (doubt != DOUBT_ROWS || query->doubts_rows))
        message_say("note: %s%s", place_of(query, line).text, doubt_words(doubt));
}

static bool solve_for(struct query *query, const struct entry *entry,
                      const struct question *question)
{
    if (knowledge_meets(query->knowledge, question))
        return true;
    send_answers(query);
    struct agenda agenda = {0};
    agenda_need(&agenda, *question);
    struct cause why;
    const enum status status = solve_agenda(query->knowledge, &agenda, &query->printer.meter, &why);
    if (status == STATUS_LIMIT)
        refuse(query, entry, status, why.text);
    else if (status != STATUS_OK)
        query->status = failure(query->cause, status, "%s", why.text);
    return status == STATUS_OK;
}

static void answer(void *context, const struct entry *entry)
{
    struct query *query = context;
    if (entry->fault)
        refuse(query, entry, STATUS_INVALID,
               query->names_file ? "that is a file, not a position; put --file before it"
                                 : entry->fault);
    if (entry->fault || query->status != STATUS_OK)
        return;
    const struct question question = question_of_position(&query->game, entry->reading.at);
    if (!solve_for(query, entry, &question))
        return;
    const struct verdict verdict = knowledge_judge(query->knowledge, &question);
    if (query->in_words)
        answer_in_words(&query->printer, &entry->reading, &verdict);
    else
        answer_in_rows(&query->printer, entry->reading.at, &verdict);
    query->has_answered = true;
    if (!printer_spill(&query->printer))
        send_answers(query);
}

static bool names_file(const char *word)
{
    struct stat file;
    return stat(word, &file) == 0 && !S_ISDIR(file.st_mode);
}

static struct reader *start_reader(struct query *query, enum bare_numbers bare, bool interactive)
{
    const struct reader_options options = {bare, interactive, answer, note, query};
    struct reader *reader;
    query->status = reader_new(&options, &reader, query->cause);
    return reader;
}

static void answer_operands(struct query *query, const struct request *request)
{
    struct reader *reader = start_reader(query, request_bare_numbers(request), true);
    struct buffer text = {0};
    for (int next = 0; next < request->arguments.operand_count && query->status == STATUS_OK;) {
        query->names_file = names_file(request->arguments.operands[next]);
        next = operands_join(&request->arguments, next, &text);
        query->doubts_rows |= !query->in_words && span_has_any(span_of_buffer(&text), OPENERS);
        if (text.failed)
            query->status = failure_no_memory(query->cause);
        else
            reader_take_operand(reader, span_of_buffer(&text));
    }
    if (query->status == STATUS_OK && reader_feed(reader, span_of(""), NULL) != STATUS_OK)
        query->status = failure_no_memory(query->cause);
    buffer_free(&text);
    reader_free(reader);
}

static void fail_to_read(struct query *query, enum status status, const char *why)
{
    if (*query->file_name)
        cause_set(query->cause, "cannot read '%s': %s", query->file_name, why);
    else
        cause_set(query->cause, "cannot read the input: %s", why);
    query->status = status;
}

/* Answers what one read brings. False at the end of the file. */
static bool answer_some_lines(struct query *query, int file, struct reader *reader)
{
    struct pollfd input = {.fd = file, .events = POLLIN};
    if (poll(&input, 1, PAUSE_MILLISECONDS) == 0) {
        reader_pause(reader);
        send_answers(query);
    }
    if (query->status != STATUS_OK)
        return false;
    char bytes[READ_BYTES];
    ssize_t length;
    /* Input that is set not to block is waited for. */
    while ((length = read(file, bytes, sizeof bytes)) < 0 && (errno == EAGAIN || errno == EINTR))
        poll(&input, 1, -1);
    if (length < 0) {
        fail_to_read(query, errno == EISDIR ? STATUS_INVALID : STATUS_IO, strerror(errno));
        return false;
    }
    struct cause why;
    const enum status status = reader_feed(reader, (struct span){bytes, bytes + length}, &why);
    if (status != STATUS_OK)
        fail_to_read(query, status, why.text);
    return length > 0;
}

/* Answers leave before each read, which may wait: whoever feeds a pipe may be waiting for them. */
static void answer_lines(struct query *query, int file, enum bare_numbers bare)
{
    query->doubts_rows = !query->in_words || !isatty(file);
    struct reader *reader = start_reader(query, bare, isatty(file));
    while (query->status == STATUS_OK && answer_some_lines(query, file, reader))
        send_answers(query);
    reader_free(reader);
}

static void answer_file(struct query *query, const char *path, enum bare_numbers bare)
{
    if (strcmp(path, "-") == 0) {
        answer_lines(query, STDIN_FILENO, bare);
        return;
    }
    text_escape(query->file_name, sizeof query->file_name, path, strlen(path));
    const int file = open(path, O_RDONLY | O_NOCTTY);
    if (file < 0) {
        fail_to_read(query, STATUS_INVALID, strerror(errno));
        return;
    }
    answer_lines(query, file, bare);
    close(file);
}

/* The file to read, or NULL if the operands are the positions. */
static enum status choose_source(const struct request *request, const char **path,
                                 struct cause *cause)
{
    const struct arguments *arguments = &request->arguments;
    *path = request_option(request, OPTION_FILE);
    const int count = arguments->operand_count + (*path != NULL);
    for (int at = 0; at < arguments->operand_count; at++)
        if (strcmp(arguments->operands[at], "-") == 0)
            *path = "-";
    if (count == 0)
        return failure(cause, STATUS_INVALID,
                       "query needs a position, such as 3x20, or - or --file F to read some");
    if (*path && count > 1)
        return failure(cause, STATUS_INVALID,
                       "query takes positions, - or --file: only one of them");
    return STATUS_OK;
}

/* A NULL path stands for the stream. */
static bool find_file(const char *path, int stream, struct stat *file)
{
    return (path ? stat(path, file) : fstat(stream, file)) == 0 && S_ISREG(file->st_mode);
}

/* The answers would replace the notes and other columns, or be appended and read without end. */
static enum status check_apart(const char *source, const struct destination *destination,
                               struct cause *cause)
{
    struct stat input, output;
    if (find_file(strcmp(source, "-") == 0 ? NULL : source, STDIN_FILENO, &input) &&
        find_file(destination->path, STDOUT_FILENO, &output) && input.st_dev == output.st_dev &&
        input.st_ino == output.st_ino)
        return failure(cause, STATUS_INVALID,
                       "the output is the same file as the input; write the answers to another");
    return STATUS_OK;
}

enum status query_run(struct request *request, struct cause *cause)
{
    struct query query = {.cause = cause};
    const char *path;
    struct destination destination;
    enum status status = choose_source(request, &path, cause);
    if (status == STATUS_OK)
        status = destination_read(request, &destination, cause);
    if (status == STATUS_OK && path)
        status = check_apart(path, &destination, cause);
    if (status == STATUS_OK)
        status = printer_open(&query.printer, &destination, ANSWER_COLUMNS, cause);
    if (status != STATUS_OK)
        return status;

    query.in_words = destination.form == FORM_TEXT;
    query.knowledge = knowledge_new(&request->budget, request->threads);
    if (!query.knowledge)
        query.status = failure_no_memory(cause);
    else if (path)
        answer_file(&query, path, request_bare_numbers(request));
    else
        answer_operands(&query, request);
    knowledge_free(query.knowledge);

    /* Refusals do not cost the user the other answers, but alone they replace no file. */
    if (query.status == STATUS_OK && !query.has_answered)
        query.status = query.last_refusal;
    status = printer_close(&query.printer, query.status, cause);
    return status == STATUS_OK ? query.last_refusal : status;
}
