#include "tui/popups/prompt.h"

#include <stdio.h>

#include "tui/widgets/line_editor.h"

enum { BOX_COLUMNS = 47 };

struct prompt {
    struct screen screen;
    const struct prompt_form *form;
    void *asker;
    struct edited_line line;
    char fallback[80];
    struct cause error;
};

static void draw(const struct screen *screen, struct canvas canvas, const struct layout *layout)
{
    const struct prompt *prompt = (const struct prompt *)screen;
    const bool failed = prompt->error.text[0] != '\0';
    const char *note = failed ? prompt->error.text : prompt->form->hint;
    const enum text_kind kind = failed ? TEXT_PLAIN : TEXT_MARKUP;
    const int width = min_int(BOX_COLUMNS, layout->screen.width);
    const struct rect area =
        layout_box(layout, width, wrapped_rows(width - BOX_MARGINS, kind, note) + 4);
    const struct canvas box = canvas_box(canvas, area, prompt->form->title);

    canvas_write(box, 0, 0, "{a:›}");
    const struct pane field =
        pane_within(box.pane, (struct rect){2, 0, box.pane.area.width - 2, 1});
    if (!prompt->line.text[0])
        pane_text(field, 1, 0, theme_style(box.theme, ROLE_LABEL), prompt->fallback);
    line_draw(&prompt->line, field, theme_style(box.theme, ROLE_VALUE));
    canvas_wrap(box, 2, kind, failed ? ROLE_POISON : ROLE_LABEL, note);

    canvas_box_button(box, canvas_box_button(box, 0, ACTION_ACCEPT, "accept"), ACTION_ESCAPE,
                      "cancel");
}

static void type(struct screen *screen, const char *text)
{
    struct prompt *prompt = (struct prompt *)screen;
    prompt->error.text[0] = '\0';
    line_insert(&prompt->line, text, &prompt->error);
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct prompt *prompt = (struct prompt *)screen;
    const char *text = prompt->line.text[0] ? prompt->line.text : prompt->fallback;
    if (action != ACTION_ACCEPT)
        line_edit(&prompt->line, (enum line_edit)argument);
    else if (!*text || prompt->form->accept(prompt->asker, text, &prompt->error) == STATUS_OK)
        screen_close(screen);
}

static const struct screen_kind prompt_kind = {
    .size = sizeof(struct prompt),
    .groups = {GROUP_PROMPT},
    .draw = draw,
    .act = act,
    .type = type,
    .paste = type,
};

void prompt_open(struct context *context, const struct prompt_form *form, void *asker,
                 const struct prompt_start *start)
{
    struct prompt *prompt = screen_open(context, &prompt_kind);
    if (!prompt)
        return;
    prompt->form = form;
    prompt->asker = asker;
    if (start && start->typed)
        type(&prompt->screen, start->typed);
    if (start && start->fallback)
        snprintf(prompt->fallback, sizeof prompt->fallback, "%s", start->fallback);
    if (start && start->error)
        prompt->error = *start->error;
}
