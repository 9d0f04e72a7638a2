#include "tui/popups/prompt.h"

#include <stdio.h>

#include "tui/explorer.h"

enum { BOX_COLUMNS = 47 };

static void draw(struct explorer *explorer, struct canvas screen, const struct layout *layout)
{
    const struct prompt *prompt = &explorer->prompt;
    const bool failed = prompt->error.text[0] != '\0';
    const char *note = failed ? prompt->error.text : prompt->question->hint;
    const enum text_kind kind = failed ? TEXT_PLAIN : TEXT_MARKUP;
    const int width = min_int(BOX_COLUMNS, layout->screen.width);
    const struct rect area =
        layout_box(layout, width, wrapped_rows(width - BOX_MARGINS, kind, note) + 4);
    const struct canvas box = canvas_box(screen, area, prompt->question->title);

    canvas_write(box, 0, 0, "{a:›}");
    const struct pane field =
        pane_within(box.pane, (struct rect){2, 0, box.pane.area.width - 2, 1});
    if (!prompt->line.text[0])
        pane_text(field, 1, 0, theme_style(box.theme, ROLE_LABEL), prompt->fallback);
    line_draw(&prompt->line, field, theme_style(box.theme, ROLE_VALUE));
    canvas_wrap(box, 2, kind, failed ? ROLE_POISON : ROLE_LABEL, note);

    canvas_box_button(box, canvas_box_button(box, 0, "Enter", "accept"), "Esc", "cancel");
}

static void type(struct explorer *explorer, const char *text)
{
    struct prompt *prompt = &explorer->prompt;
    prompt->error.text[0] = '\0';
    line_insert(&prompt->line, text, &prompt->error);
}

static const struct screen prompt_screen = {
    .groups = {GROUP_PROMPT},
    .draw = draw,
    .key = type,
    .paste = type,
};

void prompt_open(struct explorer *explorer, const struct question *question, const char *fallback)
{
    explorer->prompt = (struct prompt){.question = question};
    snprintf(explorer->prompt.fallback, sizeof explorer->prompt.fallback, "%s", fallback);
    explorer_push(explorer, &prompt_screen);
}

void prompt_reopen(struct explorer *explorer, const struct cause *error)
{
    explorer->prompt.error = error ? *error : (struct cause){""};
    explorer_push(explorer, &prompt_screen);
}

void prompt_submit(struct explorer *explorer, int unused)
{
    (void)unused;
    const struct prompt *prompt = &explorer->prompt;
    const char *text = prompt->line.text[0] ? prompt->line.text : prompt->fallback;
    struct cause cause;
    explorer_pop(explorer);
    if (*text && prompt->question->accept(explorer, text, &cause) != STATUS_OK)
        prompt_reopen(explorer, &cause);
}

void prompt_edit(struct explorer *explorer, int edit)
{
    line_edit(&explorer->prompt.line, (enum line_edit)edit);
}
