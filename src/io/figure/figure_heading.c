#include "io/figure/figure_heading.h"

#include <stdarg.h>
#include <stdio.h>

#include "game/notation.h"
#include "view/model/subject_title.h"

/* In ems. */
#define TITLE_SIZE 1.3
#define TERSE_TITLE_SIZE 1.15
#define TITLE_LEADING 1.15
#define NOTE_LEADING 1.38

/* More are only counted. */
enum { MOST_DECLARATIONS_LISTED = 6 };

/* A heading in the making, and the style of its next lines. */
struct writer {
    const struct drawing *drawing;
    struct heading *heading;
    double width, size;
    enum role role;
};

static double width_of(const struct writer *writer, char *text, char *end)
{
    const char kept = *end;
    *end = '\0';
    const double width = drawing_text_width(writer->drawing, text, writer->size);
    *end = kept;
    return width;
}

/* Where the first line ends: after a clause if that fills half of it, and never in brackets. */
static char *end_of_line(const struct writer *writer, char *text)
{
    char *word = NULL, *clause = NULL, *end = text + strlen(text);
    if (width_of(writer, text, end) <= writer->width)
        return end;
    int depth = 0;
    for (char *at = text + 1; at < end; at++) {
        depth += (at[-1] == '(') - (at[-1] == ')');
        if (*at != ' ' || depth > 0)
            continue;
        const double width = width_of(writer, text, at);
        if (word && width > writer->width)
            break;
        word = at;
        clause = ascii_is_any(at[-1], ",:;") && width > writer->width / 2 ? at : clause;
    }
    return clause ? clause : word ? word : end;
}

PRINTF_LIKE(2, 3) static void write_lines(const struct writer *writer, const char *format, ...)
{
    struct heading *heading = writer->heading;
    char whole[sizeof heading->lines->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    for (char *text = whole; *text && heading->count < COUNT_OF(heading->lines);) {
        char *end = end_of_line(writer, text);
        struct heading_line *line = &heading->lines[heading->count++];
        *line = (struct heading_line){.size = writer->size, writer->role};
        memcpy(line->text, text, (size_t)(end - text));
        text = end + (*end == ' ');
    }
}

static struct short_text name_of_game(const struct subject *subject)
{
    static const char *const numbers[] = {"Three", "Four",  "Five", "Six",
                                          "Seven", "Eight", "Nine", "Ten"};
    const size_t below = (size_t)bar_height(&subject->below);
    struct short_text name;
    if (game_has_unused_pass(&subject->game))
        return (struct short_text){"Chomp with a pass"};
    if (subject->game.declared)
        return (struct short_text){"Perturbed Chomp"};
    if (below < COUNT_OF(numbers))
        snprintf(name.text, sizeof name.text, "%s-row Chomp", numbers[below]);
    else
        snprintf(name.text, sizeof name.text, "%zu-row Chomp", 3 + below);
    return name;
}

static void write_declarations(const struct writer *writer, const struct game *game)
{
    const struct declarations declared = game_declarations(game);
    if (declared.count > MOST_DECLARATIONS_LISTED) {
        write_lines(writer, "%zu positions are declared", declared.count);
        return;
    }
    for (int is_p = 1; is_p >= 0; is_p--) {
        struct buffer list = {0};
        for (size_t at = 0; at < declared.count; at++)
            if (declared.list[at].is_p == is_p)
                buffer_printf(&list, "%s%s", list.length ? ", " : "",
                              notation_position(declared.list[at].at).text);
        if (list.length > 0)
            write_lines(writer, "%s declared %c", buffer_text(&list), is_p ? 'P' : 'N');
        buffer_free(&list);
    }
}

static void write_title(const struct writer *writer, const struct figure *figure,
                        const struct subject *subject)
{
    const struct subject_title title = subject_title(subject);
    const struct short_text index = format_count(subject_level(subject));
    const char *slice = slice_words(subject->slice)->title, *comma = *title.below ? ", " : "";
    const struct figure_series *series = figure->series;
    if (series && series->short_titles)
        write_lines(writer, "%s%s%s%s%s%s", slice_is_triangle(subject->slice) ? "Level " : slice,
                    index.text, comma, title.below, series->names_modes ? ": " : "",
                    series->names_modes ? mode_info(figure->view.mode)->name : "");
    else
        write_lines(writer, "%s, %s%s%s%s", name_of_game(subject).text, slice, index.text, comma,
                    title.below);
}

static void write_members(const struct writer *writer, const struct subject *subject, bool is_terse)
{
    const struct slice slice = subject->slice;
    if (subject_fourth_row(subject) > 0)
        write_lines(writer, "i + j + k = %s; row 3 has k + %s squares",
                    format_count(slice.index).text, format_count(subject_fourth_row(subject)).text);
    else if (!is_terse)
        write_lines(writer, "The %spositions with %s%s",
                    game_is_plain(&subject->game) ? "" : "three-row ", slice_words(slice)->members,
                    slice_is_triangle(slice) ? format_count(slice.index).text : "");
}

/* Why a sheet over rows below is mostly of one colour. Until it is solved, room is kept for that.
 */
static void write_common_bite(const struct writer *writer, const struct subject *subject,
                              const struct sheet *sheet)
{
    if (subject_fourth_row(subject) == 0)
        return;
    struct square bite = {2, subject_level(subject)};
    if (sheet && !sheet_common_bite(sheet, &bite))
        return;
    write_lines(writer, "One bite wins most dots: row %d, square %s", bite.row,
                format_count(bite.column).text);
}

struct heading heading_of_sheet(const struct drawing *drawing, const struct figure *figure,
                                const struct sheet *sheet, struct heading_style style)
{
    const struct subject subject = view_spec_subject(&figure->view);
    const struct mode_info *mode = mode_info(figure->view.mode);
    const bool is_panel = figure->series && figure->series->short_titles;
    struct heading heading = {0};
    struct writer writer = {drawing, &heading, style.most,
                            style.is_terse ? TERSE_TITLE_SIZE : TITLE_SIZE, ROLE_VALUE};
    write_title(&writer, figure, &subject);

    writer =
        (struct writer){drawing, &heading, fmax(style.width, heading_size(drawing, &heading).x),
                        SMALL_TEXT, ROLE_TEXT};
    if (is_panel &&
        !(style.is_terse && game_is_plain(&subject.game) && !figure->series->names_modes))
        write_lines(&writer, "%s: %s", name_of_game(&subject).text, mode->title);
    write_declarations(&writer, &subject.game);
    writer.role = ROLE_LABEL;
    write_members(&writer, &subject, style.is_terse || is_panel);
    write_common_bite(&writer, &subject, sheet);
    if (mode->formula)
        write_lines(&writer, "%s", mode->formula);
    else if (mode->trail)
        write_lines(&writer, "Age a: %s is P", slice_words(subject.slice)->earlier);
    if (style.image == IMAGE_SAMPLED)
        write_lines(&writer, "An even sample of the dots is shown");
    if (style.image == IMAGE_AVERAGED)
        write_lines(&writer, "Colours are averaged over nearby dots");
    return heading;
}

static double height_of(const struct drawing *drawing, const struct heading_line *line)
{
    return (line->role == ROLE_VALUE ? TITLE_LEADING : NOTE_LEADING) * line->size * drawing->em;
}

struct point heading_size(const struct drawing *drawing, const struct heading *heading)
{
    struct point size = {0, 0};
    for (const struct heading_line *line = heading->lines; line < heading->lines + heading->count;
         line++)
        size = (struct point){fmax(size.x, drawing_text_width(drawing, line->text, line->size)),
                              size.y + height_of(drawing, line)};
    return size;
}

void heading_draw(struct drawing *drawing, const struct heading *heading, struct point top_left)
{
    for (const struct heading_line *line = heading->lines; line < heading->lines + heading->count;
         line++) {
        const double height = height_of(drawing, line);
        const double width = drawing_text_width(drawing, line->text, line->size);
        easel_text(drawing->easel, line->text, drawing_lettering(drawing, line->size, line->role),
                   (struct point){top_left.x, top_left.y + 0.42 * height});
        drawing_take(drawing,
                     (struct box){top_left.x, top_left.y, top_left.x + width, top_left.y + height});
        top_left.y += height;
    }
}
