#include "tui/popups/save.h"

#include <inttypes.h>
#include <stdio.h>

#include "tui/explorer.h"

enum { BOX_COLUMNS = 47 };

static enum status accept_name(struct explorer *explorer, const char *text, struct cause *cause)
{
    struct save_request *request = &explorer->save.request;
    *request = (struct save_request){
        .figure = {.view = camera_view(&explorer->camera), .show_pointer = explorer->pinned},
    };
    if (!figure_format_of_name(text, &request->figure.format))
        return failure(cause, STATUS_INVALID, "end the name with .png, .svg or .pdf");
    snprintf(request->name, sizeof request->name, "%s", text);
    explorer->effects.save = request;
    return STATUS_OK;
}

void save_ask_name(struct explorer *explorer, int unused)
{
    (void)unused;
    static const struct question question = {
        "save this view", "a file name that ends in {t:.png}, {t:.svg} or {t:.pdf}", accept_name};
    const struct view_spec *view = &explorer->camera.view;
    char name[sizeof explorer->prompt.fallback];
    snprintf(name, sizeof name, "chomp3-%s%" PRId64 "-%s.png", slice_name(view->slice.kind),
             view->slice.index, mode_info(view->mode)->name);
    prompt_open(explorer, &question, name);
}

static void draw_confirmation(struct explorer *explorer, struct canvas screen,
                              const struct layout *layout)
{
    const char *name = explorer->save.request.name;
    const int width = min_int(BOX_COLUMNS, layout->screen.width);
    const int rows = wrapped_rows(width - BOX_MARGINS, TEXT_PLAIN, name);
    const struct rect area = layout_box(layout, width, rows + 3);
    const struct canvas box = canvas_box(screen, area, "overwrite?");
    canvas_write(box, 0, canvas_wrap(box, 0, TEXT_PLAIN, ROLE_VALUE, name), "{l:exists already.}");

    canvas_box_button(box, canvas_box_button(box, 0, "y", "overwrite"), "n", "rename");
}

static const struct screen confirmation_screen = {
    .groups = {GROUP_OVERWRITE},
    .draw = draw_confirmation,
};

void save_report(struct explorer *explorer, enum save_outcome outcome, const struct cause *cause)
{
    if (outcome == SAVE_DONE)
        explorer_notify(explorer, "saved", "%s", explorer->save.request.name);
    else if (outcome == SAVE_WOULD_OVERWRITE)
        explorer_push(explorer, &confirmation_screen);
    else
        prompt_reopen(explorer, cause);
}

void save_confirm(struct explorer *explorer, int overwrite)
{
    explorer_pop(explorer);
    explorer->save.request.may_overwrite = overwrite;
    if (overwrite)
        explorer->effects.save = &explorer->save.request;
    else
        prompt_reopen(explorer, NULL);
}

void save_copy_command(struct explorer *explorer, int unused)
{
    (void)unused;
    struct buffer *command = &explorer->save.command;
    const struct view_spec view = camera_view(&explorer->camera);
    buffer_clear(command);
    buffer_printf(command, "chomp3 ");
    view_spec_print(&view, command);
    if (command->failed) {
        explorer_notify(explorer, "not copied", "out of memory");
        return;
    }
    explorer->effects.copy = buffer_text(command);
    explorer_notify(explorer, "copied, if the terminal allows", "%s", buffer_text(command));
}
