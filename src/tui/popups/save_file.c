#include "tui/popups/save_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "io/write/output.h"

/* No shell stands between the prompt and the file, but users type "~/" all the same. */
static void expand_home(const char *name, struct buffer *path)
{
    const char *home = getenv("HOME");
    const bool in_home = home && strncmp(name, "~/", 2) == 0;
    buffer_printf(path, "%s%s", in_home ? home : "", in_home ? name + 1 : name);
}

static enum save_outcome save_as(const char *path, const struct save_request *request,
                                 struct sheet *sheet, struct cause *cause)
{
    struct stat existing;
    if (stat(path, &existing) == 0) {
        /* A pipe could block the explorer for good, and a device could be its own terminal. */
        if (!S_ISREG(existing.st_mode))
            return failure(cause, SAVE_FAILED, "'%s' is not a regular file", path);
        if (!request->may_overwrite)
            return SAVE_WOULD_OVERWRITE;
    }
    struct output *output;
    if (output_open(path, &output, cause) != STATUS_OK)
        return SAVE_FAILED;
    const enum status status = figure_write(&request->figure, sheet, output_stream(output), cause);
    return output_close(output, status, cause) == STATUS_OK ? SAVE_DONE : SAVE_FAILED;
}

enum save_outcome save_file(const struct save_request *request, struct sheet *sheet,
                            const struct budget *budget, struct cause *cause)
{
    if (figure_admit(&request->figure, budget, cause) != STATUS_OK)
        return SAVE_FAILED;
    struct buffer path = {0};
    expand_home(request->name, &path);
    enum save_outcome outcome = SAVE_FAILED;
    if (path.failed || !sheet)
        cause_set(cause, "out of memory");
    else
        outcome = save_as(buffer_text(&path), request, sheet, cause);
    buffer_free(&path);
    return outcome;
}
