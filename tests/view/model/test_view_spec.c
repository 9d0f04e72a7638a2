#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "support/random.h"
#include "support/test.h"
#include "view/model/view_spec.h"

/* Splits a command line in place, as a shell and getopt would. */
static struct view_options options_of(char *line)
{
    struct view_options options = {0};
    const struct {
        const char *name, **value;
    } valued[] = {{"--level", &options.level},     {"--k", &options.k},
                  {"--at", &options.at},           {"--mode", &options.mode},
                  {"--span", &options.span},       {"--center", &options.center},
                  {"--palette", &options.palette}, {"--background", &options.background}};
    for (const char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
        options.annotate |= strcmp(word, "--annotate") == 0;
        options.ascii |= strcmp(word, "--ascii") == 0;
        for (size_t at = 0; at < COUNT_OF(valued); at++)
            if (strcmp(word, valued[at].name) == 0)
                *valued[at].value = strtok(NULL, " ");
    }
    return options;
}

static enum status read_line(const char *text, struct view_spec *spec, struct cause *cause)
{
    char *line = strdup(text);
    require(line, "out of memory");
    const struct view_options options = options_of(line);
    const enum status status = view_spec_read(&options, spec, cause);
    free(line);
    return status;
}

static const struct {
    const char *typed, *printed;
} readings[] = {
    {"", "--level 10"},
    {"--level 1e5 --mode basic --palette ramp", "--level 100000"},
    {"--at 3x142 --mode redblue", "--level 142 --mode redblue"},
    {"--at (72,50,120) --span 12", "--level 242 --at 72,50,120 --span 12"},
    {"--k 120 --at 75,1e18,120", "--k 120 --at 75,1000000000000000000,120"},
    {"--center 5,3,2 --span 9", "--level 10 --span 9 --center 5,3,2"},
    {"--ascii --background dark --annotate --k 0", "--k 0 --annotate --background dark --ascii"},
};

TEST_EACH(options_print_in_their_shortest_form, COUNT_OF(readings))
{
    struct view_spec spec;
    require_ok(read_line(readings[turn].typed, &spec, NULL));
    struct buffer out = {0};
    view_spec_print(&spec, &out);
    ck_assert_str_eq(buffer_text(&out), readings[turn].printed);
    buffer_free(&out);
}

static const struct {
    const char *typed, *cause;
} refusals[] = {
    {"--level 5 --k 5", "--level and --k"},
    {"--level 11 --at 5,3,2", "--at (5,3,2) has level 10, but the sheet has level 11"},
    {"--k 3 --at 5,3,2", "has k 2, but the sheet has k 3"},
    {"--at 5,3,2 --center 5,3,3 --span 4", "--center (5,3,3) has level 11"},
    {"--center 5,3,2", "--center needs --span"},
    {"--span 0", "at least 1"},
    {"--span wide", "--span: "},
    {"--level -1", "--level: "},
    {"--k 1.5", "--k: "},
    {"--at 5,,2", "--at: "},
    {"--mode move6", "move 6 never wins"},
    {"--mode \033[2J", "move24 or move45"},
    {"--palette gray", "ramp, cycle or grey"},
    {"--background white", "dark or light"},
};

TEST_EACH(bad_options_are_refused_with_the_cause, COUNT_OF(refusals))
{
    struct view_spec spec;
    struct cause cause;
    ck_assert_int_eq(read_line(refusals[turn].typed, &spec, &cause), STATUS_INVALID);
    ck_assert_msg(strstr(cause.text, refusals[turn].cause), "%s", cause.text);
    ck_assert_ptr_null(strchr(cause.text, '\033'));
}

static struct position random_position(struct random *random, struct slice slice)
{
    const int64_t most = slice.kind == SLICE_K ? NUMBER_MAX : slice.index;
    const int64_t x = random_between(random, 0, most);
    const struct dot dot = {x, random_between(random, 0, most)};
    return slice_position(slice, slice_clamp(slice, dot));
}

TEST(any_view_comes_back_from_its_options)
{
    struct random random = {1};
    struct buffer out = {0};
    for (int round = 0; round < 2000; round++) {
        struct view_spec spec = view_spec_of((struct slice){
            round % 2 ? SLICE_K : SLICE_LEVEL, random_below(&random, round % 3 ? 4 : 1000000)});
        spec.at = spec.center = random_position(&random, spec.slice);
        spec.span = random_below(&random, 2) ? random_between(&random, 1, NUMBER_MAX) : 0;
        if (spec.span)
            spec.center = random_position(&random, spec.slice);
        spec.mode = (enum mode)random_below(&random, MODE_COUNT);
        spec.palette = (enum palette)random_below(&random, PALETTE_COUNT);
        spec.background = (enum background)random_below(&random, 3);
        spec.annotate = random_below(&random, 2);
        spec.ascii = random_below(&random, 2);

        buffer_clear(&out);
        view_spec_print(&spec, &out);
        struct view_spec back;
        require(read_line(buffer_text(&out), &back, NULL) == STATUS_OK &&
                    slice_equal(back.slice, spec.slice) && position_equal(back.at, spec.at) &&
                    position_equal(back.center, spec.center) && back.span == spec.span &&
                    back.mode == spec.mode && back.palette == spec.palette &&
                    back.background == spec.background && back.annotate == spec.annotate &&
                    back.ascii == spec.ascii,
                "%s", buffer_text(&out));
    }
    buffer_free(&out);
}
