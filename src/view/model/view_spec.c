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
    return (struct subject){spec->game, spec->slice, .quantity = mode_info(spec->mode)->quantity};
}

static enum status read_number(const char *option, const char *text, int64_t *number,
                               struct cause *cause)
{
    struct cause inner;
    const enum status status = number_parse(text, number, &inner);
    return status == STATUS_OK ? status : failure(cause, status, "--%s: %s", option, inner.text);
}

static enum status read_position(const char *option, const char *text, enum bare_numbers bare,
                                 struct position *at, struct cause *cause)
{
    struct cause inner;
    struct reading reading;
    const enum status status = notation_read_position(text, bare, &reading, &inner);
    if (status != STATUS_OK)
        return failure(cause, status, "--%s: %s", option, inner.text);
    *at = reading.at;
    return STATUS_OK;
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

static enum status require_on(struct slice slice, const char *option, struct position at,
                              struct cause *cause)
{
    const struct slice own = slice_through(slice.kind, at);
    if (slice_equal(own, slice))
        return STATUS_OK;
    return failure(cause, STATUS_INVALID,
                   "--%s %s has %s %" PRId64 ", but the sheet has %s %" PRId64, option,
                   notation_position(at).text, slice_name(own.kind), own.index,
                   slice_name(slice.kind), slice.index);
}

/* The slice, the pointer and the centre, any of which may imply the others. */
static enum status read_places(const struct view_options *options, struct view_spec *spec,
                               struct cause *cause)
{
    if (options->level && options->k)
        return failure(cause, STATUS_INVALID, "--level and --k name different sheets: give one");
    struct position at = {0, 0, OPENING_LEVEL};
    struct position center = at;
    enum status status = STATUS_OK;
    if (options->at)
        status = read_position("at", options->at, options->bare, &at, cause);
    if (status == STATUS_OK && options->center)
        status = read_position("center", options->center, options->bare, &center, cause);

    struct slice slice = slice_through(SLICE_LEVEL, options->at ? at : center);
    if (status == STATUS_OK && (options->level || options->k)) {
        slice.kind = options->k ? SLICE_K : SLICE_LEVEL;
        status = read_number(slice_name(slice.kind), options->k ? options->k : options->level,
                             &slice.index, cause);
    }
    if (status != STATUS_OK)
        return status;

    *spec = view_spec_of(slice);
    if (options->at)
        spec->at = at;
    spec->center = options->center ? center : spec->at;
    status = require_on(slice, "at", spec->at, cause);
    return status == STATUS_OK ? require_on(slice, "center", spec->center, cause) : status;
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
        return failure(cause, STATUS_INVALID,
                       "--mode: move 6 never wins, as it leaves a full bar; try move1 to move5");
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

enum status view_spec_read(const struct view_options *options, struct view_spec *spec,
                           struct cause *cause)
{
    struct view_spec read;
    enum status status = read_places(options, &read, cause);
    if (status == STATUS_OK)
        status = read_span(options, &read, cause);
    if (status == STATUS_OK)
        status = read_looks(options, &read, cause);
    if (status == STATUS_OK)
        *spec = read;
    return status;
}

/* With no brackets, which a shell would take for its own. */
static void print_position(const char *option, struct position at, struct buffer *out)
{
    buffer_printf(out, " --%s %" PRId64 ",%" PRId64 ",%" PRId64, option, at.i, at.j, at.k);
}

void view_spec_print(const struct view_spec *spec, struct buffer *out)
{
    const struct view_spec usual = view_spec_of(spec->slice);
    buffer_printf(out, "--%s %" PRId64, slice_name(spec->slice.kind), spec->slice.index);
    if (!position_equal(spec->at, usual.at))
        print_position("at", spec->at, out);
    if (spec->mode != usual.mode)
        buffer_printf(out, " --mode %s", mode_info(spec->mode)->name);
    if (spec->span)
        buffer_printf(out, " --span %" PRId64, spec->span);
    if (spec->span && !position_equal(spec->center, spec->at))
        print_position("center", spec->center, out);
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
