#include "io/write/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "io/write/descriptor.h"
#include "io/write/draft.h"

enum { NAME_SIZE = 240 };

struct output {
    int file;
    FILE *stream;
    int error; /* of the first write that failed, or 0 */
    bool is_draft;
    char name[NAME_SIZE + sizeof "''"]; /* for messages */
};

static enum status write_failure(const struct output *output, struct cause *cause)
{
    const int error = output->error ? output->error : errno;
    return failure(cause, error == EPIPE || error == ECONNRESET ? STATUS_CLOSED : STATUS_IO,
                   "cannot write %s: %s", output->name, strerror(error));
}

static bool send_bytes(struct output *output, const char *bytes, size_t length)
{
    if (!output->error && !descriptor_write(output->file, bytes, length))
        output->error = errno;
    return !output->error;
}

/* A stream from fdopen() would give up on a full pipe that does not block. */
#if defined(__APPLE__) || defined(__OpenBSD__) || defined(__NetBSD__)
static int write_stream(void *output, const char *bytes, int length)
{
    return send_bytes(output, bytes, (size_t)length) ? length : -1;
}

static FILE *open_stream(struct output *output)
{
    return fwopen(output, write_stream);
}
#else
static ssize_t write_stream(void *output, const char *bytes, size_t length)
{
    return send_bytes(output, bytes, length) ? (ssize_t)length : 0;
}

static FILE *open_stream(struct output *output)
{
    return fopencookie(output, "w", (cookie_io_functions_t){.write = write_stream});
}
#endif

static void set_name(struct output *output, const char *path)
{
    if (!path) {
        snprintf(output->name, sizeof output->name, "the output");
        return;
    }
    char escaped[NAME_SIZE];
    text_escape(escaped, sizeof escaped, path, strlen(path));
    snprintf(output->name, sizeof output->name, "'%s'", escaped);
}

static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat other;
    return fstat(descriptor, &other) == 0 && other.st_dev == file->st_dev &&
           other.st_ino == file->st_ino;
}

static int open_descriptor(const char *path, bool *is_draft)
{
    if (!path)
        return dup(STDOUT_FILENO);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && (errno != ENOENT || *path == '\0'))
        return -1;
    if (exists && !S_ISREG(old.st_mode))
        return open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    /* /dev/stdout may lead to a file that the shell has opened, perhaps to append to it. */
    for (int descriptor = STDOUT_FILENO; exists && descriptor <= STDERR_FILENO; descriptor++)
        if (is_open_as(&old, descriptor))
            return dup(descriptor);
    /* Renaming would replace even a file that is protected from writing. */
    if (exists && access(path, W_OK) != 0)
        return -1;
    const int file = draft_create(path, exists ? &old : NULL);
    *is_draft = file >= 0;
    return file;
}

enum status output_open(const char *path, struct output **output, struct cause *cause)
{
    struct output *opened = calloc(1, sizeof *opened);
    if (!opened)
        return failure_no_memory(cause);
    set_name(opened, path);

    opened->file = open_descriptor(path, &opened->is_draft);
    opened->stream = opened->file >= 0 ? open_stream(opened) : NULL;
    if (!opened->stream) {
        const enum status status = write_failure(opened, cause);
        if (opened->file >= 0)
            close(opened->file);
        if (opened->is_draft)
            draft_discard();
        free(opened);
        return status;
    }
    *output = opened;
    return STATUS_OK;
}

int output_descriptor(const struct output *output)
{
    return output->file;
}

FILE *output_stream(const struct output *output)
{
    return output->stream;
}

enum status output_write(struct output *output, const char *bytes, size_t length,
                         struct cause *cause)
{
    /* Past the stream, which might hold back the end of a line for an interrupt to cut off. */
    fflush(output->stream);
    return send_bytes(output, bytes, length) ? STATUS_OK : write_failure(output, cause);
}

/* Some file systems tell of a full disk only when they are asked to sync; others cannot sync. */
static bool reached_its_end(const struct output *output)
{
    return !output->error && (!output->is_draft || fsync(output->file) == 0 || errno == EINVAL);
}

enum status output_close(struct output *output, enum status status, struct cause *cause)
{
    fclose(output->stream);
    if ((status == STATUS_IO && output->error) || (status == STATUS_OK && !reached_its_end(output)))
        status = write_failure(output, cause);
    if (close(output->file) != 0 && status == STATUS_OK)
        status = write_failure(output, cause);
    if (output->is_draft) {
        if (status != STATUS_OK)
            draft_discard();
        else if (!draft_publish())
            status = write_failure(output, cause);
    }
    free(output);
    return status;
}
