#include "tui/save_job.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/thread.h"
#include "io/write/output.h"

/* The thread only draws. The file is opened and closed on the explorer's thread, which is the one
 * that gets the signals. */
struct save_job {
    struct figure figure;
    struct budget drawing;
    struct sheet *sheet; /* its own, as a sheet serves one thread */
    struct output *output;
    void (*wake)(void *context);
    void *context;
    pthread_t thread;
    struct errand errand;
    atomic_bool has_ended;
    enum status status;
    struct cause cause;
};

static void *draw(void *argument)
{
    struct save_job *job = argument;
    job->status = figure_write(&job->figure, job->sheet, output_stream(job->output), &job->errand,
                               &job->cause);
    job->has_ended = true;
    job->wake(job->context);
    return NULL;
}

static enum status free_job(struct save_job *job, enum status status, struct cause *cause)
{
    if (job->output)
        status = output_close(job->output, status, cause);
    sheet_free(job->sheet);
    budget_reserve(&job->drawing, 0, NULL);
    free(job);
    return status;
}

static enum status launch(struct save_job *job, const char *path, struct knowledge *knowledge,
                          struct cause *cause)
{
    const struct subject subject = view_spec_subject(&job->figure.view);
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &subject);
    uint64_t bytes;
    enum status status = figure_admit(&job->figure, knowledge_budget(knowledge), &bytes, cause);
    if (status == STATUS_OK)
        status = knowledge_admit(knowledge, &agenda, (double)bytes, "this picture", cause);
    if (status == STATUS_OK && !knowledge_meets_needs(knowledge, &agenda))
        status = failure(cause, STATUS_INVALID, "this sheet is not solved yet");
    if (status == STATUS_OK)
        status = sheet_open(knowledge, &subject, &job->sheet, cause);
    if (status == STATUS_OK)
        status = knowledge_reserve(knowledge, &job->drawing, bytes, cause);
    if (status == STATUS_OK)
        status = output_open(path, &job->output, cause);
    const int error =
        status == STATUS_OK ? thread_start(&job->thread, THREAD_USUAL_STACK, draw, job) : 0;
    if (error)
        return failure(cause, STATUS_NO_MEMORY, "cannot start drawing: %s", strerror(error));
    return status;
}

/* No shell stands between the prompt and the file, but users type "~/" all the same. */
static void expand_home(const char *name, struct buffer *path)
{
    const char *home = getenv("HOME");
    const bool in_home = home && strncmp(name, "~/", 2) == 0;
    buffer_printf(path, "%s%s", in_home ? home : "", in_home ? name + 1 : name);
}

struct save_report save_job_start(const struct save_request *request, struct knowledge *knowledge,
                                  void (*wake)(void *context), void *context, struct save_job **job)
{
    struct save_report report = {SAVE_REFUSED, .cause = {"out of memory"}};
    struct buffer path = {0};
    expand_home(request->name, &path);
    struct stat existing;
    const bool exists = stat(buffer_text(&path), &existing) == 0;
    /* A pipe could block the explorer for good, and a device could be its own terminal. */
    if (exists && !S_ISREG(existing.st_mode)) {
        cause_set(&report.cause, "'%s' is not a regular file", buffer_text(&path));
    } else if (exists && !request->may_overwrite) {
        report.outcome = SAVE_WOULD_OVERWRITE;
    } else if (!path.failed) {
        struct save_job *made = malloc(sizeof *made);
        if (made)
            *made = (struct save_job){request->figure, .drawing.whole = knowledge_budget(knowledge),
                                      .wake = wake, .context = context};
        if (made && launch(made, buffer_text(&path), knowledge, &report.cause) == STATUS_OK) {
            report.outcome = SAVE_UNDER_WAY;
            *job = made;
        } else if (made) {
            free_job(made, STATUS_INVALID, NULL);
        }
    }
    buffer_free(&path);
    return report;
}

static struct save_report finish(struct save_job *job)
{
    pthread_join(job->thread, NULL);
    const bool is_cancelled = job->errand.is_cancelled;
    struct save_report report = {SAVE_DONE, 1, job->cause};
    if (free_job(job, is_cancelled ? STATUS_CLOSED : job->status, &report.cause) != STATUS_OK)
        report.outcome = is_cancelled ? SAVE_CANCELLED : SAVE_FAILED;
    return report;
}

struct save_report save_job_poll(struct save_job **job)
{
    if (!(*job)->has_ended)
        return (struct save_report){SAVE_UNDER_WAY, .share_done = (*job)->errand.share_done};
    const struct save_report report = finish(*job);
    *job = NULL;
    return report;
}

void save_job_cancel(struct save_job *job)
{
    job->errand.is_cancelled = true;
}

void save_job_abandon(struct save_job *job)
{
    if (job) {
        save_job_cancel(job);
        finish(job);
    }
}
