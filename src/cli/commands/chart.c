/* chomp3 chart: one of charts.def as text, as a figure or as a table. */
#include "cli/charts/survey.h"
#include "cli/commands/commands.h"
#include "cli/options/suggestion.h"
#include "cli/output/picture.h"
#include "gfx/cell_easel.h"
#include "view/model/subject_title.h"
#include "view/plots/plot.h"

/* The usual height, in pixels. */
enum { ONE_PANEL_HEIGHT = 960, FURTHER_PANEL_HEIGHT = 200 };

/* A chart in a tall terminal has at most this many lines, and a line for so many columns. */
enum { MOST_LINES = 48, COLUMNS_TO_A_LINE = 3 };

static const struct {
    const char *name;
    const struct chart *chart;
} charts[] = {
#define CHART(name, summary) {#name, &name##_chart},
#include "cli/options/charts.def"
#undef CHART
};

static enum status find_chart(const struct arguments *arguments, const struct chart **chart,
                              struct cause *cause)
{
    if (arguments->operand_count > 1)
        return failure(cause, STATUS_INVALID, "chart takes one name, but '%s' follows it",
                       span_excerpt(span_of(arguments->operands[1])).text);
    const struct span typed = span_of(arguments->operand_count ? arguments->operands[0] : "");
    struct suggestion suggestion = {.typed = typed};
    char names[sizeof cause->text / 2] = "";
    for (size_t at = 0; at < COUNT_OF(charts); at++) {
        *chart = charts[at].chart;
        if (span_is(typed, charts[at].name))
            return STATUS_OK;
        suggestion_offer(&suggestion, charts[at].name);
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", at ? ", " : "",
                 charts[at].name);
    }
    if (arguments->operand_count == 0)
        return failure(cause, STATUS_INVALID, "chart needs a name: %s", names);
    if (suggestion.best)
        return failure(cause, STATUS_INVALID, "there is no chart '%s'; did you mean '%s'?",
                       span_excerpt(typed).text, suggestion.best);
    return failure(cause, STATUS_INVALID, "there is no chart '%s'; there are %s",
                   span_excerpt(typed).text, names);
}

static enum status read_survey(struct request *request, struct survey *survey, struct cause *cause)
{
    enum status status = find_chart(&request->arguments, &survey->chart, cause);
    if (status == STATUS_OK)
        status = request_levels(request, &survey->range, cause);
    if (status != STATUS_OK)
        return status;
    if (survey->range.to == 0)
        return failure(cause, STATUS_INVALID, "a chart needs --to 1 or more");
    if (!survey->chart->is_by_k)
        survey->range.from = max_i64(survey->range.from, 1);
    else if (!request_has(request, OPTION_FROM))
        survey->range.from = 0;
    return request_game(request, &survey->game, cause);
}

struct subtitle {
    char text[256];
};

/* Only a variant needs one in a terminal, where lines are few. */
static struct subtitle subtitle_of(const struct survey *survey, enum form form)
{
    struct subtitle subtitle = {""};
    const char *note = survey->chart->variant_note;
    if (!game_is_plain(&survey->game))
        snprintf(subtitle.text, sizeof subtitle.text, "Three-row Chomp, %s%s%s",
                 subject_title(&(struct subject){.game = survey->game}).game, note ? "; " : "",
                 note ? note : "");
    else if (form == FORM_FIGURE)
        snprintf(subtitle.text, sizeof subtitle.text, "Three-row Chomp");
    return subtitle;
}

static enum status gather(struct survey *survey, struct plot *plot, struct cause *cause)
{
    const enum status status = survey->chart->gather(survey, cause);
    plot->numbers = survey->numbers;
    plot->line_count = survey->line_count;
    if (status != STATUS_OK || survey->status == STATUS_OK)
        return status;
    *cause = survey->cause;
    return survey->status;
}

static enum status print_text(const struct plot *plot, const struct destination *destination,
                              struct printer *printer, struct cause *cause)
{
    struct grid grid = {0};
    struct pane pane = pane_of(&grid);
    struct drawing drawing = {cell_easel(&pane),
                              destination_text_theme(destination, printer->to_terminal),
                              .em = CELL_HEIGHT};
    const struct rect window = picture_window(printer);
    const struct point least = plot_least_size(&drawing, plot, window.width);
    const int width = max_int(window.width, (int)ceil(least.x));
    const int lines = clamp_int(window.height, (int)ceil(least.y / CELL_HEIGHT),
                                min_int(MOST_LINES, width / COLUMNS_TO_A_LINE));
    if (grid_reset(&grid, width, lines, theme_style(&drawing.theme, ROLE_TEXT)) != STATUS_OK)
        return failure_no_memory(cause);
    pane = pane_of(&grid);
    plot_draw(&drawing, plot, (struct box){0, 0, width, lines * CELL_HEIGHT});
    picture_print(printer, &grid, &drawing.theme);
    grid_free(&grid);
    return STATUS_OK;
}

static struct point least_size(const struct drawing *drawing, const void *plot, double width)
{
    return plot_least_size(drawing, plot, width);
}

static void draw(struct drawing *drawing, const void *plot, struct box room)
{
    plot_draw(drawing, plot, room);
}

static enum status write_figure(struct survey *survey, struct plot *plot,
                                const struct destination *destination, struct cause *cause)
{
    const struct picture picture = {plot, least_size, draw};
    const struct point usual = {PICTURE_USUAL_WIDTH,
                                ONE_PANEL_HEIGHT +
                                    FURTHER_PANEL_HEIGHT * (plot_panel_count(plot) - 1)};
    struct page page;
    enum status status = picture_plan(&picture, &destination->page, usual, &page, cause);
    if (status == STATUS_OK)
        status = destination_check_terminal(destination, survey->printer->to_terminal, cause);
    if (status != STATUS_OK)
        return status;
    survey->page_bytes = page_bytes(&page);
    status = page_admit(&page, survey->page_bytes, &survey->request->budget, cause);
    if (status == STATUS_OK)
        status = gather(survey, plot, cause);
    if (status == STATUS_OK)
        status = picture_write(&picture, survey->request, &page, survey->printer, cause);
    return status;
}

static enum status write_chart(struct survey *survey, const struct destination *destination,
                               struct cause *cause)
{
    const struct chart *chart = survey->chart;
    const struct subtitle subtitle = subtitle_of(survey, destination->form);
    struct plot plot = {.title = chart->title,
                        .subtitle = subtitle.text,
                        .x_name = chart->is_by_k ? "k" : "n",
                        .first_x = survey->range.from,
                        .last_x = survey->range.to,
                        .panels = chart->panels,
                        .column_count = chart_column_count(chart),
                        .trimmings = picture_trimmings(&destination->page)};
    if (destination->form == FORM_FIGURE)
        return write_figure(survey, &plot, destination, cause);
    const enum status status = gather(survey, &plot, cause);
    if (status != STATUS_OK || destination->form == FORM_TABLE)
        return status;
    return print_text(&plot, destination, survey->printer, cause);
}

enum status chart_run(struct request *request, struct cause *cause)
{
    struct printer printer;
    struct survey survey = {.request = request, .printer = &printer};
    struct destination destination;
    enum status status = read_survey(request, &survey, cause);
    if (status == STATUS_OK)
        status = destination_read(request, &destination, cause);
    if (status == STATUS_OK)
        status = printer_open(&printer, &destination, survey.chart->columns, cause);
    if (status != STATUS_OK)
        return status;
    survey.is_table = destination.form == FORM_TABLE;
    status = write_chart(&survey, &destination, cause);
    survey_free(&survey);
    return printer_close(&printer, status, cause);
}
