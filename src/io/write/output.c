#include "io/write/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "io/write/draft.h"

enum { NAME_SIZE = 240 };

struct output {
    FILE *stream;
    bool is_draft;
    char name[NAME_SIZE + sizeof "''"]; /* for messages */
};

static enum status write_failure(const struct output *output, struct cause *cause)
{
    const int error = errno != 0 ? errno : EIO;
    return failure(cause, error == EPIPE ? STATUS_CLOSED : STATUS_IO, "cannot write %s: %s",
                   output->name, strerror(error));
}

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

    const int file = open_descriptor(path, &opened->is_draft);
    opened->stream = file >= 0 ? fdopen(file, "w") : NULL;
    if (!opened->stream) {
        const enum status status = write_failure(opened, cause);
        if (file >= 0)
            close(file);
        if (opened->is_draft)
            draft_discard();
        free(opened);
        return status;
    }
    *output = opened;
    return STATUS_OK;
}

FILE *output_stream(const struct output *output)
{
    return output->stream;
}

enum status output_write(struct output *output, const char *bytes, size_t length,
                         struct cause *cause)
{
    /* Past the stream, which might hold back the end of a line for an interrupt to cut off. */
    if (fflush(output->stream) != 0)
        return write_failure(output, cause);
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(fileno(output->stream), bytes + done, length - done);
        if (written < 0 && errno != EINTR)
            return write_failure(output, cause);
        done += written > 0 ? (size_t)written : 0;
    }
    return STATUS_OK;
}

/* Some file systems tell of a full disk only when they are asked to sync; others cannot sync. */
static bool reached_its_end(const struct output *output)
{
    if (fflush(output->stream) != 0 || ferror(output->stream))
        return false;
    return !output->is_draft || fsync(fileno(output->stream)) == 0 || errno == EINVAL;
}

enum status output_close(struct output *output, enum status status, struct cause *cause)
{
    const bool writer_failed = status == STATUS_IO && ferror(output->stream);
    if (writer_failed || (status == STATUS_OK && !reached_its_end(output)))
        status = write_failure(output, cause);
    if (fclose(output->stream) != 0 && status == STATUS_OK)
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
