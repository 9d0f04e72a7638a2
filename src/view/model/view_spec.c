#include "view/model/view_spec.h"

#include <inttypes.h>
#include <string.h>

enum { OPENING_LEVEL = 10 };

static const char *const background_names[] = {"dark", "light"};

struct view_spec view_spec_of(struct slice slice)
{
    const struct position full_bar = {0, 0, slice.index};
    return (struct view_spec){.slice = slice, .at = full_bar, .center = full_bar};
}

struct view_spec view_spec_first(void)
{
    return view_spec_of((struct slice){SLICE_LEVEL, OPENING_LEVEL});
}

struct subject view_spec_subject(const struct view_spec *spec)
{
    return (struct subject){spec->game, spec->slice, mode_info(spec->mode)->quantity, spec->below};
}

void view_spec_set_subject(struct view_spec *spec, const struct subject *subject)
{
    spec->game = subject->game;
    spec->slice = subject->slice;
    spec->below = subject->below;
}

static enum status read_number(const char *option, const char *text, int64_t *number,
                               struct cause *cause)
{
    struct cause inner;
    const enum status status = number_parse(text, number, &inner);
    return status == STATUS_OK ? status : failure(cause, status, "--%s: %s", option, inner.text);
}

/* Leaves `range` alone if there is no text. */
static enum status read_range(const char *option, const char *text, struct number_range *range,
                              struct cause *cause)
{
    struct cause inner;
    const enum status status = text ? number_parse_range(span_of(text), range, &inner) : STATUS_OK;
    return status == STATUS_OK ? status : failure(cause, status, "--%s: %s", option, inner.text);
}

/* i, j, k are those of the sheet, whatever lies below it. Row lengths are those of the whole bar,
 * and more than three of them say what lies below, unless `below` is already settled. */
static enum status read_dot(const char *text, enum bare_numbers bare, bool is_settled,
                            struct bar *below, struct position *at, struct cause *cause)
{
    struct bar bar;
    enum naming naming;
    const enum status status = notation_read_named_bar(text, bare, &bar, &naming, cause);
    if (status != STATUS_OK)
        return status;
    const struct subject own = subject_through(&(struct subject){0}, &bar);
    if (own.below.rows > 0 && is_settled && !bar_equal(&own.below, below))
        return failure(cause, STATUS_INVALID, "its rows under the third are not the sheet's");
    if (own.below.rows > 0)
        *below = own.below;
    *at = position_of_bar(&bar);
    if (naming == NAMING_PQR)
        at->k -= below->length[0];
    if (at->k < 0)
        return failure(cause, STATUS_INVALID, "its third row is shorter than the row below it");
    return STATUS_OK;
}

static enum status read_position(const char *option, const char *text, enum bare_numbers bare,
                                 bool is_settled, struct bar *below, struct position *at,
                                 struct cause *cause)
{
    struct cause inner;
    const enum status status = read_dot(text, bare, is_settled, below, at, &inner);
    return status == STATUS_OK ? status : failure(cause, status, "--%s: %s", option, inner.text);
}

/* Leaves `choice` alone if there is no text. */
static enum status read_choice(const char *option, const char *text, const char *const *names,
                               int count, int *choice, struct cause *cause)
{
    if (!text)
        return STATUS_OK;
    for (int at = 0; at < count; at++) {
        if (strcmp(text, names[at]) == 0) {
            *choice = at;
            return STATUS_OK;
        }
    }
    struct buffer list = {0};
    for (int at = 0; at < count; at++)
        buffer_printf(&list, "%s%s", at == 0 ? "" : at < count - 1 ? ", " : " or ", names[at]);
    cause_set(cause, "--%s: '%.60s' is not one of %s", option, text, buffer_text(&list));
    buffer_free(&list);
    return STATUS_INVALID;
}

static enum status require_on(const struct view_spec *spec, const char *option, struct position at,
                              struct cause *cause)
{
    const struct slice own = slice_through(spec->slice.kind, at);
    if (slice_equal(own, spec->slice))
        return STATUS_OK;
    const char *name = slice_name(own.kind);
    return failure(cause, STATUS_INVALID,
                   "--%s %s has %s %" PRId64 ", but the sheet has %s %" PRId64, option,
                   notation_position(at).text, name, own.index + spec->below.length[0], name,
                   spec->slice.index + spec->below.length[0]);
}

/* Replaces the slice that the positions imply with that of --level or --k, if there is one. */
static enum status read_slice(const struct view_options *options, const struct bar *below,
                              struct slice *slice, struct cause *cause)
{
    if (options->k && below->rows > 0)
        return failure(
            cause, STATUS_INVALID,
            "bars of more than three rows have level sheets alone: use --level, not --k");
    if (!options->level && !options->k)
        return STATUS_OK;
    slice->kind = options->k ? SLICE_K : SLICE_LEVEL;
    const enum status status = read_number(
        slice_name(slice->kind), options->k ? options->k : options->level, &slice->index, cause);
    if (status == STATUS_OK && slice->index < below->length[0])
        return failure(cause, STATUS_INVALID,
                       "--level %" PRId64 " is the first row, so it cannot be shorter than the "
                       "fourth, of %" PRId64,
                       slice->index, below->length[0]);
    slice->index -= below->length[0];
    return status;
}

/* The slice, the rows below, the pointer and the centre, any of which may imply the others. */
static enum status read_places(const struct view_options *options, struct view_spec *spec,
                               struct cause *cause)
{
    if (options->level && options->k)
        return failure(cause, STATUS_INVALID, "--level and --k name different sheets: give one");
    struct position at = {0, 0, OPENING_LEVEL};
    struct position center = at;
    struct bar below = {0};
    enum status status = options->below ? below_read(options->below, &below, cause) : STATUS_OK;
    if (status == STATUS_OK && options->at)
        status = read_position("at", options->at, options->bare, options->below != NULL, &below,
                               &at, cause);
    if (status == STATUS_OK && options->center)
        status = read_position("center", options->center, options->bare,
                               options->below || options->at, &below, &center, cause);

    struct slice slice = slice_through(SLICE_LEVEL, options->at ? at : center);
    if (status == STATUS_OK)
        status = read_slice(options, &below, &slice, cause);
    if (status != STATUS_OK)
        return status;

    *spec = view_spec_of(slice);
    spec->below = below;
    if (options->at)
        spec->at = at;
    spec->center = options->center ? center : spec->at;
    status = require_on(spec, "at", spec->at, cause);
    return status == STATUS_OK ? require_on(spec, "center", spec->center, cause) : status;
}

static enum status read_crop(const struct view_options *options, struct view_spec *spec,
                             struct cause *cause)
{
    if (options->span && (options->i || options->j))
        return failure(cause, STATUS_INVALID,
                       "--span and --%s each choose a part of the sheet: give one",
                       options->i ? "i" : "j");
    enum status status = read_range("i", options->i, &spec->crop_i, cause);
    if (status == STATUS_OK)
        status = read_range("j", options->j, &spec->crop_j, cause);
    if (status == STATUS_OK && slice_is_triangle(spec->slice) &&
        spec->crop_i.first + spec->crop_j.first > spec->slice.index)
        return failure(cause, STATUS_INVALID,
                       "no dot is left of this sheet, on which i + j is at most %" PRId64,
                       spec->slice.index);
    return status;
}

static enum status read_span(const struct view_options *options, struct view_spec *spec,
                             struct cause *cause)
{
    if (!options->span && options->center)
        return failure(cause, STATUS_INVALID,
                       "--center needs --span, as auto scale shows the whole sheet");
    if (!options->span)
        return STATUS_OK;
    const enum status status = read_number("span", options->span, &spec->span, cause);
    if (status == STATUS_OK && spec->span == 0)
        return failure(cause, STATUS_INVALID, "--span: a view is at least 1 dot across");
    return status;
}

static enum status read_looks(const struct view_options *options, struct view_spec *spec,
                              struct cause *cause)
{
    if (options->mode && strcmp(options->mode, "move6") == 0)
        return failure(
            cause, STATUS_INVALID, "--mode: %s",
            game_is_plain(&spec->game) && spec->below.rows == 0
                ? "move 6 never wins, as it leaves a full bar; try move1 to move5"
                : "move 6 has no mode of its own; --mode bites shows it as a bite in row 1");
    const char *modes[MODE_COUNT];
    for (int at = 0; at < MODE_COUNT; at++)
        modes[at] = mode_info((enum mode)at)->name;
    const char *palettes[PALETTE_COUNT];
    for (int at = 0; at < PALETTE_COUNT; at++)
        palettes[at] = palette_name((enum palette)at);

    int mode = MODE_BASIC;
    int palette = PALETTE_RAMP;
    int background = 0;
    enum status status = read_choice("mode", options->mode, modes, MODE_COUNT, &mode, cause);
    if (status == STATUS_OK)
        status = read_choice("palette", options->palette, palettes, PALETTE_COUNT, &palette, cause);
    if (status == STATUS_OK)
        status = read_choice("background", options->background, background_names,
                             COUNT_OF(background_names), &background, cause);
    spec->mode = (enum mode)mode;
    spec->palette = (enum palette)palette;
    if (options->background)
        spec->background = (enum background)(BACKGROUND_DARK + background);
    spec->annotate = options->annotate;
    spec->ascii = options->ascii;
    return status;
}

/* A game that nothing solves is no fault of the mode's. */
static enum status check_mode(const struct view_options *options, const struct view_spec *spec,
                              struct cause *cause)
{
    const struct subject subject = view_spec_subject(spec);
    const enum status status = mode_check(MODE_BASIC, &subject, cause);
    struct cause inner;
    if (status != STATUS_OK || mode_check(spec->mode, &subject, &inner) == STATUS_OK)
        return status;
    if (!options->mode)
        return failure(cause, STATUS_INVALID, "--value: %s", inner.text);
    return failure(cause, STATUS_INVALID, "--mode %s: %s", mode_info(spec->mode)->name, inner.text);
}

/* --value implies the mode `grundy`. */
static enum status read_values(const struct view_options *options, struct view_spec *spec,
                               struct cause *cause)
{
    if (options->value && !options->mode)
        spec->mode = MODE_GRUNDY;
    if (options->value && !mode_has_numbers(spec->mode))
        return failure(cause, STATUS_INVALID,
                       "--value picks out Grundy values or lengths, and mode %s has neither: use "
                       "--mode grundy or --mode length",
                       mode_info(spec->mode)->name);
    return read_range("value", options->value, &spec->values, cause);
}

enum status view_spec_read(const struct view_options *options, struct view_spec *spec,
                           struct cause *cause)
{
    struct view_spec read;
    enum status status = read_places(options, &read, cause);
    if (status == STATUS_OK)
        status = read_span(options, &read, cause);
    if (status == STATUS_OK)
        status = read_crop(options, &read, cause);
    if (status == STATUS_OK)
        status = game_read(&options->game, options->bare, &read.game, cause);
    if (status == STATUS_OK)
        status = read_looks(options, &read, cause);
    if (status == STATUS_OK)
        status = read_values(options, &read, cause);
    if (status == STATUS_OK)
        status = check_mode(options, &read, cause);
    if (status == STATUS_OK)
        *spec = read;
    return status;
}

static void print_range(const char *option, struct number_range range, struct buffer *out)
{
    if (!number_range_is_empty(range))
        buffer_printf(out, " --%s %" PRId64, option, range.first);
    if (range.end > range.first + 1)
        buffer_printf(out, "..%" PRId64, range.end - 1);
}

void view_spec_print(const struct view_spec *spec, struct buffer *out)
{
    const struct view_spec usual = view_spec_of(spec->slice);
    buffer_printf(out, "--%s %" PRId64, slice_name(spec->slice.kind),
                  spec->slice.index + spec->below.length[0]);
    below_print(&spec->below, out);
    game_print(&spec->game, out);
    if (!position_equal(spec->at, usual.at))
        position_print("--at", spec->at, out);
    if (spec->mode != usual.mode)
        buffer_printf(out, " --mode %s", mode_info(spec->mode)->name);
    if (mode_has_numbers(spec->mode))
        print_range("value", spec->values, out);
    print_range("i", spec->crop_i, out);
    print_range("j", spec->crop_j, out);
    if (spec->span)
        buffer_printf(out, " --span %" PRId64, spec->span);
    if (spec->span && !position_equal(spec->center, spec->at))
        position_print("--center", spec->center, out);
    if (spec->palette != usual.palette)
        buffer_printf(out, " --palette %s", palette_name(spec->palette));
    if (spec->annotate)
        buffer_printf(out, " --annotate");
    if (spec->background != BACKGROUND_AUTO)
        buffer_printf(out, " --background %s",
                      background_names[spec->background - BACKGROUND_DARK]);
    if (spec->ascii)
        buffer_printf(out, " --ascii");
}
