#include "cli/commands/gallery_list.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/notation.h"

/* It goes on counting when it is full, so that a refusal can give the figure. */
struct number_list {
    int64_t numbers[GALLERY_MAX_SHEETS];
    int64_t count;
};

/* "20", "240..250" or "100..1000..100". */
static enum status read_item(struct span item, struct number_list *list, struct cause *cause)
{
    int64_t step = 1;
    int ranges = 0;
    const char *last_dots = NULL;
    for (const char *at = item.start; at + 1 < item.end; at++) {
        if (at[0] == '.' && at[1] == '.') {
            last_dots = at++;
            ranges++;
        }
    }
    if (ranges > 2 || span_is_empty(item) || (last_dots && last_dots + 2 == item.end))
        return failure(cause, STATUS_INVALID,
                       "'%s' is not a number, or a range such as 240..250 or 100..1000..100",
                       span_excerpt(item).text);
    /* A number with a leading zero is the tail of one that was written as 10,000. */
    if (span_length(item) > 1 && item.start[0] == '0' && ascii_is_digit(item.start[1]))
        return failure(cause, STATUS_INVALID,
                       "'%s' starts with a zero; a comma always separates here, so write 10000 "
                       "for 10,000",
                       span_excerpt(item).text);
    enum status status = STATUS_OK;
    if (ranges == 2) {
        status = number_parse_span((struct span){last_dots + 2, item.end}, &step, cause);
        item.end = last_dots;
    }
    struct number_range range = {0};
    if (status == STATUS_OK)
        status = number_parse_range(item, &range, cause);
    if (status != STATUS_OK)
        return status;
    if (step == 0)
        return failure(cause, STATUS_INVALID, "a step is at least 1");
    const int64_t count = (range.end - 1 - range.first) / step + 1;
    for (int64_t at = 0; at < count && list->count + at < GALLERY_MAX_SHEETS; at++)
        list->numbers[list->count + at] = range.first + at * step;
    list->count = min_i64(list->count + count, NUMBER_MAX);
    return STATUS_OK;
}

static enum status read_numbers(const struct request *request, enum option option,
                                struct number_list *list, struct cause *cause)
{
    const struct span whole = span_of(request_option(request, option));
    struct cause why;
    enum status status = STATUS_OK;
    for (const char *at = whole.start; at <= whole.end && status == STATUS_OK;) {
        const struct span item = {at, span_find((struct span){at, whole.end}, ',')};
        status = read_item(span_trim(item), list, &why);
        at = item.end + 1;
    }
    if (status != STATUS_OK)
        return failure(cause, status, "--%s: %s", option_info(option)->name, why.text);
    return STATUS_OK;
}

/* Stands in a list of modes for one of `all`, which is left out where it makes no sense. */
enum { IF_IT_SUITS = MODE_COUNT };

static void add_number(struct number_list *list, int64_t number)
{
    if (list->count < GALLERY_MAX_SHEETS)
        list->numbers[list->count] = number;
    list->count++;
}

static enum status read_modes(const char *text, struct number_list *modes, struct cause *cause)
{
    const struct span whole = span_of(text);
    for (const char *at = whole.start; at <= whole.end;) {
        const struct span item = {at, span_find((struct span){at, whole.end}, ',')};
        const struct excerpt name = span_excerpt(span_trim(item));
        const int64_t before = modes->count;
        for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
            if (strcmp(name.text, mode_info(mode)->name) == 0)
                add_number(modes, mode);
            else if (strcmp(name.text, "all") == 0 && !mode_has_numbers(mode))
                add_number(modes, IF_IT_SUITS + mode);
        }
        /* The reader of one mode has the words for a name that is none. */
        if (modes->count == before)
            return view_spec_read(&(struct view_options){.mode = name.text}, &(struct view_spec){0},
                                  cause);
        at = item.end + 1;
    }
    return STATUS_OK;
}

struct gallery_lists {
    struct view_options options;
    enum slice_kind kind;
    struct number_list indices, fourth_rows, modes; /* the second is empty but for a range */
    struct game game;
    struct bar below;
    struct position at, center;
    bool has_at, has_center;
};

static enum status refuse_count(const struct gallery_lists *lists, struct cause *cause)
{
    const bool is_one_list = lists->modes.count == 1 && lists->fourth_rows.count == 0;
    return failure(cause, STATUS_LIMIT,
                   "a gallery has at most %s sheets, and this asks for %s: shorten a list, or give "
                   "a range a step, as in 1000..100000..1000",
                   format_count(GALLERY_MAX_SHEETS).text,
                   is_one_list ? format_count(lists->indices.count).text : "more");
}

/* A place is read on a sheet of its own. It may say what lies below, and which level is meant. */
static enum status read_place(struct view_options options, struct gallery_lists *lists,
                              struct position *place, struct cause *cause)
{
    struct view_spec view;
    const enum status status = view_spec_read(&options, &view, cause);
    if (status != STATUS_OK)
        return status;
    *place = view.center;
    if (view.below.rows > 0)
        lists->below = view.below;
    if (lists->indices.count == 0)
        add_number(&lists->indices, view.slice.index + view.below.length[0]);
    return STATUS_OK;
}

/* The same i and k on a level sheet, and the same i and j on a k sheet. */
static enum status carry(const char *option, struct position place, const struct view_spec *view,
                         struct position *carried, struct cause *cause)
{
    const struct dot dot = slice_dot(view->slice, place);
    if (!slice_has(view->slice, dot))
        return failure(cause, STATUS_INVALID,
                       "--%s %s keeps its i and k, which level %" PRId64 " does not reach: start "
                       "at level %" PRId64,
                       option, notation_position(place).text,
                       view->slice.index + view->below.length[0],
                       place.i + place.k + view->below.length[0]);
    *carried = slice_position(view->slice, dot);
    return STATUS_OK;
}

static struct short_text text_of(int64_t number)
{
    struct short_text digits;
    snprintf(digits.text, sizeof digits.text, "%" PRId64, number);
    return digits;
}

static enum status read_view(const struct gallery_lists *lists, int64_t index, int64_t row,
                             enum mode mode, struct view_spec *view, struct cause *cause)
{
    const struct short_text slice = text_of(lists->indices.numbers[index]);
    const struct short_text below = text_of(lists->fourth_rows.numbers[row]);
    struct view_options options = lists->options;
    *(lists->kind == SLICE_K ? &options.k : &options.level) = slice.text;
    options.below = lists->fourth_rows.count > 0 ? below.text : options.below;
    options.mode = mode_info(mode)->name;
    enum status status = view_spec_read(&options, view, cause);
    if (status == STATUS_OK && lists->has_at)
        status = carry("at", lists->at, view, &view->at, cause);
    if (status == STATUS_OK && (lists->has_at || lists->has_center))
        status = carry("center", lists->has_center ? lists->center : lists->at, view, &view->center,
                       cause);
    return status;
}

/* Those of one level and fourth row. */
static enum status add_views(const struct gallery_lists *lists, int64_t index, int64_t row,
                             struct gallery *gallery, struct cause *cause)
{
    struct subject subject = {lists->game, {lists->kind, 0}, .below = lists->below};
    if (lists->fourth_rows.count > 0)
        subject.below = bar_full(1, lists->fourth_rows.numbers[row]);
    enum status status = STATUS_OK;
    for (int64_t at = 0; at < lists->modes.count && status == STATUS_OK; at++) {
        const enum mode mode = (enum mode)(lists->modes.numbers[at] % IF_IT_SUITS);
        if (lists->modes.numbers[at] >= IF_IT_SUITS && mode != MODE_BASIC &&
            !mode_suits(mode, &subject))
            continue;
        if (gallery->count == GALLERY_MAX_SHEETS)
            return refuse_count(lists, cause);
        status = read_view(lists, index, row, mode, &gallery->views[gallery->count++], cause);
    }
    return status;
}

static enum status read_lists(const struct request *request, struct gallery_lists *lists,
                              struct cause *cause)
{
    const struct view_options *typed = &lists->options;
    if (!typed->level && !typed->k && !typed->at && !typed->center)
        return failure(cause, STATUS_INVALID,
                       "gallery needs --level LIST or --k LIST, such as 20,26 or 240..250");
    if (typed->center && !typed->span)
        return view_spec_read(&(struct view_options){.center = typed->center, .bare = typed->bare},
                              &(struct view_spec){0}, cause);
    const char *usual = mode_info(typed->value ? MODE_GRUNDY : MODE_BASIC)->name;
    lists->kind = typed->k ? SLICE_K : SLICE_LEVEL;
    enum status status = read_modes(typed->mode ? typed->mode : usual, &lists->modes, cause);
    if (status == STATUS_OK && (typed->level || typed->k))
        status = read_numbers(request, typed->k ? OPTION_K : OPTION_LEVEL, &lists->indices, cause);
    if (status == STATUS_OK)
        status = request_game(request, &lists->game, cause);
    if (status != STATUS_OK || !typed->below)
        return status;
    if (!strstr(typed->below, ".."))
        return below_read(typed->below, &lists->below, cause);
    if (strchr(typed->below, ','))
        return failure(cause, STATUS_INVALID,
                       "--below is one range of the fourth row, such as 0..9, or the rows under "
                       "the third, such as 4,2");
    return read_numbers(request, OPTION_BELOW, &lists->fourth_rows, cause);
}

/* `below` receives the rows under the third, if a place brings them, as --below would give them. */
static enum status read_places(struct gallery_lists *lists, struct buffer *below,
                               struct cause *cause)
{
    struct view_options *typed = &lists->options;
    const struct short_text first_row = text_of(lists->fourth_rows.numbers[0]);
    struct view_options at = {.below = lists->fourth_rows.count > 0 ? first_row.text : typed->below,
                              .span = "1",
                              .bare = typed->bare};
    struct view_options center = at;
    at.at = typed->at;
    center.center = typed->center;
    lists->has_at = typed->at != NULL;
    lists->has_center = typed->center != NULL;
    enum status status = typed->at ? read_place(at, lists, &lists->at, cause) : STATUS_OK;
    if (status == STATUS_OK && typed->center)
        status = read_place(center, lists, &lists->center, cause);
    typed->at = typed->center = NULL;
    if (typed->below || bar_height(&lists->below) == 0)
        return status;
    for (int row = 0; row < bar_height(&lists->below); row++)
        buffer_printf(below, "%s%" PRId64, row > 0 ? "," : "", lists->below.length[row]);
    typed->below = buffer_text(below);
    return status;
}

static enum status cross_lists(const struct gallery_lists *lists, struct gallery *gallery,
                               struct cause *cause)
{
    const int64_t rows = max_i64(lists->fourth_rows.count, 1);
    if (max_i64(lists->modes.count, max_i64(lists->indices.count, rows)) > GALLERY_MAX_SHEETS)
        return refuse_count(lists, cause);
    const int64_t most = lists->indices.count * rows * lists->modes.count;
    gallery->views = calloc((size_t)clamp_i64(most, 1, GALLERY_MAX_SHEETS), sizeof *gallery->views);
    if (!gallery->views)
        return failure_no_memory(cause);
    enum status status = STATUS_OK;
    for (int64_t at = 0; at < lists->indices.count * rows && status == STATUS_OK; at++)
        status = add_views(lists, at / rows, at % rows, gallery, cause);
    const size_t groups = (size_t)(lists->indices.count * (lists->modes.count > 1 ? rows : 1));
    gallery->row_length = groups > 0 && gallery->count % groups == 0 ? gallery->count / groups : 0;
    gallery->show_pointer = lists->has_at;
    gallery->keeps_centre = lists->has_at || lists->has_center;
    return status;
}

enum status gallery_list_read(const struct request *request, struct gallery *gallery,
                              struct cause *cause)
{
    struct gallery_lists lists = {.options = request_view_options(request)};
    struct buffer below = {0};
    enum status status = read_lists(request, &lists, cause);
    if (status == STATUS_OK)
        status = read_places(&lists, &below, cause);
    if (status == STATUS_OK)
        status = cross_lists(&lists, gallery, cause);
    buffer_free(&below);
    return status;
}
