/* chomp3 chart: one of charts.def as text, as a figure or as a table. */
#include "cli/charts/census.h"
#include "cli/commands/commands.h"
#include "cli/options/suggestion.h"
#include "cli/output/illustration.h"
#include "gfx/cell_easel.h"
#include "view/model/subject_title.h"
#include "view/plots/plot.h"

/* The usual height, as a share of the width. */
#define ONE_PANEL_HEIGHT 0.6
#define FURTHER_PANEL_HEIGHT 0.125

/* What an SVG or PDF holds for a dot until it is written. */
enum { MARK_BYTES = 100 };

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

static enum status read_census(struct request *request, struct census *census, struct cause *cause)
{
    enum status status = find_chart(&request->arguments, &census->chart, cause);
    if (status == STATUS_OK)
        status = request_levels(request, &census->range, cause);
    if (status != STATUS_OK)
        return status;
    if (census->range.to == 0)
        return failure(cause, STATUS_INVALID, "a chart needs --to 1 or more");
    if (!census->chart->is_by_k)
        census->range.from = max_i64(census->range.from, 1);
    else if (!request_has(request, OPTION_FROM))
        census->range.from = 0;
    return request_listed_game(request, &census->game, cause);
}

struct subtitle {
    char text[256];
};

/* Only a variant needs one in a terminal, where lines are few. */
static struct subtitle subtitle_of(const struct census *census, enum form form)
{
    struct subtitle subtitle = {""};
    const char *note = census->chart->variant_note;
    if (!game_is_plain(&census->game))
        snprintf(subtitle.text, sizeof subtitle.text, "Three-row Chomp, %s%s%s",
                 subject_title(&(struct subject){.game = census->game}).game, note ? "; " : "",
                 note ? note : "");
    else if (form == FORM_FIGURE)
        snprintf(subtitle.text, sizeof subtitle.text, "Three-row Chomp");
    return subtitle;
}

static enum status gather(struct census *census, struct plot *plot, struct cause *cause)
{
    const enum status status = census->chart->gather(census, cause);
    plot->numbers = census->numbers;
    plot->line_count = census->line_count;
    if (status != STATUS_OK || census->status == STATUS_OK)
        return status;
    *cause = census->cause;
    return census->status;
}

static enum status print_text(const struct plot *plot, const struct destination *destination,
                              struct printer *printer, struct cause *cause)
{
    struct grid grid = {0};
    struct pane pane = pane_of(&grid);
    struct drawing drawing = {cell_easel(&pane),
                              destination_text_theme(destination, printer->to_terminal),
                              .em = CELL_HEIGHT};
    const struct rect window = illustration_window(printer);
    const struct point least = plot_least_size(&drawing, plot, window.width);
    const int width = max_int(window.width, (int)ceil(least.x));
    const int lines = clamp_int(window.height, (int)ceil(least.y / CELL_HEIGHT),
                                min_int(MOST_LINES, width / COLUMNS_TO_A_LINE));
    if (grid_reset(&grid, width, lines, theme_style(&drawing.theme, ROLE_TEXT)) != STATUS_OK)
        return failure_no_memory(cause);
    pane = pane_of(&grid);
    plot_draw(&drawing, plot, (struct box){0, 0, width, lines * CELL_HEIGHT});
    illustration_print(printer, &grid, &drawing.theme);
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

static enum status write_figure(struct census *census, struct plot *plot,
                                const struct destination *destination, struct cause *cause)
{
    const struct illustration picture = {plot, least_size, draw};
    const double width = illustration_usual_width(&destination->page);
    const double shape = ONE_PANEL_HEIGHT + FURTHER_PANEL_HEIGHT * (plot_panel_count(plot) - 1);
    const struct point usual = {width, round(shape * width)};
    struct page page;
    enum status status = illustration_plan(&picture, &destination->page, usual, &page, cause);
    if (status == STATUS_OK)
        status = destination_check_terminal(destination, census->printer->to_terminal, cause);
    if (status != STATUS_OK)
        return status;
    census->page_bytes = page_bytes(&page);
    if (page.spec.format != FIGURE_PNG)
        census->page_bytes += MARK_BYTES * plot_most_marks(&page.drawing, plot, page.box);
    status = gather(census, plot, cause);
    if (status == STATUS_OK)
        status = illustration_write(&picture, census->request, &page, census->printer, cause);
    return status;
}

static enum status write_chart(struct census *census, const struct destination *destination,
                               struct cause *cause)
{
    const struct chart *chart = census->chart;
    const struct subtitle subtitle = subtitle_of(census, destination->form);
    struct plot plot = {.title = chart->title,
                        .subtitle = subtitle.text,
                        .x_name = chart->is_by_k ? "k" : "n",
                        .first_x = census->range.from,
                        .last_x = census->range.to,
                        .panels = chart->panels,
                        .column_count = chart_column_count(chart),
                        .trimmings = illustration_trimmings(&destination->page)};
    if (destination->form == FORM_FIGURE)
        return write_figure(census, &plot, destination, cause);
    const enum status status = gather(census, &plot, cause);
    if (status != STATUS_OK || destination->form == FORM_TABLE)
        return status;
    return print_text(&plot, destination, census->printer, cause);
}

enum status chart_run(struct request *request, struct cause *cause)
{
    struct printer printer;
    struct census census = {.request = request, .printer = &printer};
    struct destination destination;
    enum status status = read_census(request, &census, cause);
    if (status == STATUS_OK)
        status = destination_read(request, &destination, cause);
    if (status == STATUS_OK)
        status = printer_open(&printer, &destination, census.chart->columns, cause);
    if (status != STATUS_OK)
        return status;
    census.is_table = destination.form == FORM_TABLE;
    status = write_chart(&census, &destination, cause);
    census_free(&census);
    return printer_close(&printer, status, cause);
}
