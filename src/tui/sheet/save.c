#include "tui/sheet/save.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tui/popups/prompt.h"

enum { BOX_COLUMNS = 47 };

static const double NEWS_SECONDS = 0.1;

void saver_free(struct saver *saver)
{
    buffer_free(&saver->command);
}

static enum status accept_name(void *asker, const char *text, struct cause *cause)
{
    struct saver *saver = asker;
    struct save_request *request = &saver->request;
    *request = (struct save_request){
        .figure = {.view = camera_view(saver->camera), .show_pointer = saver->camera->pinned},
    };
    if (!figure_format_of_name(text, &request->figure.page.format))
        return failure(cause, STATUS_INVALID, "end the name with .png, .svg or .pdf");
    snprintf(request->name, sizeof request->name, "%s", text);
    saver->context->effects.start_save = true;
    return STATUS_OK;
}

/* `typed` and `error` may be NULL. */
static void open_prompt(struct saver *saver, const char *typed, const struct cause *error)
{
    static const struct prompt_form form = {
        "save this view", "a file name that ends in {t:.png}, {t:.svg} or {t:.pdf}", accept_name};
    const struct view_spec *view = &saver->camera->view;
    const struct subject subject = view_spec_subject(view);
    char below[32] = "", usual[80];
    if (subject_fourth_row(&subject) > 0)
        snprintf(below, sizeof below, "-below%" PRId64, subject_fourth_row(&subject));
    snprintf(usual, sizeof usual, "chomp3-%s%" PRId64 "%.16s%s%s-%s.png",
             slice_name(view->slice.kind), subject_level(&subject), below,
             game_has_unused_pass(&view->game) ? "-pass" : "",
             view->game.declared ? "-declared" : "", mode_info(view->mode)->name);
    const struct prompt_start start = {typed && strcmp(typed, usual) != 0 ? typed : NULL, usual,
                                       error};
    prompt_open(saver->context, &form, saver, &start);
}

void saver_ask_name(struct saver *saver)
{
    if (saver->is_saving)
        context_notify(saver->context, "save", "The last picture is still being written.");
    else
        open_prompt(saver, NULL, NULL);
}

struct confirmation {
    struct screen screen;
    struct saver *saver;
};

static void draw_confirmation(const struct screen *screen, struct canvas canvas,
                              const struct layout *layout)
{
    const char *name = ((const struct confirmation *)screen)->saver->request.name;
    const int width = min_int(BOX_COLUMNS, layout->screen.width);
    const int rows = wrapped_rows(width - BOX_MARGINS, TEXT_PLAIN, name);
    const struct canvas box = canvas_box(canvas, layout_box(layout, width, rows + 3), "overwrite?");
    canvas_write(box, 0, canvas_wrap(box, 0, TEXT_PLAIN, ROLE_VALUE, name), "{l:exists already.}");
    canvas_box_button(box, canvas_box_button(box, 0, ACTION_OVERWRITE, "overwrite"), ACTION_RENAME,
                      "rename");
}

static void confirm(struct screen *screen, enum action action, int argument)
{
    (void)argument;
    struct saver *saver = ((struct confirmation *)screen)->saver;
    screen_close(screen);
    saver->request.may_overwrite = saver->context->effects.start_save = action == ACTION_OVERWRITE;
    if (action == ACTION_RENAME)
        open_prompt(saver, saver->request.name, NULL);
}

static const struct screen_kind confirmation_kind = {
    .size = sizeof(struct confirmation),
    .groups = {GROUP_OVERWRITE},
    .draw = draw_confirmation,
    .act = confirm,
};

void saver_hear(struct saver *saver, const struct save_report *report)
{
    struct context *context = saver->context;
    if (!saver->is_saving)
        saver->start_time = context->now;
    saver->is_saving = report->outcome == SAVE_UNDER_WAY;
    saver->share_done = report->share_done;
    if (report->outcome == SAVE_WOULD_OVERWRITE) {
        struct confirmation *confirmation = screen_open(context, &confirmation_kind);
        if (confirmation)
            confirmation->saver = saver;
    } else if (report->outcome == SAVE_REFUSED) {
        open_prompt(saver, saver->request.name, &report->cause);
    } else if (report->outcome == SAVE_DONE) {
        context_notify(context, "saved", "%s", saver->request.name);
        context->effects.quit |= saver->quits_after;
    } else if (report->outcome != SAVE_UNDER_WAY) {
        context_notify(context, "not saved", "%s",
                       report->outcome == SAVE_FAILED ? report->cause.text : "It was cancelled.");
    }
    saver->quits_after &= saver->is_saving;
}

void saver_settle(struct saver *saver)
{
    if (saver->is_saving)
        context_set_alarm(saver->context, saver->context->now + NEWS_SECONDS);
}

void saver_quit(struct saver *saver)
{
    saver->quits_after = saver->is_saving;
    saver->context->effects.quit = !saver->is_saving;
}

struct progress saver_progress(const struct saver *saver)
{
    return progress_since(0, saver->share_done, saver->context->now - saver->start_time);
}

void saver_copy_command(struct saver *saver)
{
    struct buffer *command = &saver->command;
    const struct view_spec view = camera_view(saver->camera);
    buffer_clear(command);
    buffer_printf(command, "chomp3 ");
    view_spec_print(&view, command);
    if (command->failed) {
        context_notify(saver->context, "not copied", "out of memory");
        return;
    }
    saver->context->effects.copy = buffer_text(command);
    context_notify(saver->context, "copied, if the terminal allows", "%s", buffer_text(command));
}
