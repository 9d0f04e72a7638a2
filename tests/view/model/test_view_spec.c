#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "support/test.h"
#include "view/model/focus.h"

/* Splits a command line in place, as a shell and getopt would. */
static struct view_options options_of(char *line)
{
    static struct declaration_text declared[8];
    struct view_options options = {.game.declarations = declared};
    const struct {
        const char *name, **value;
    } valued[] = {{"--level", &options.level},
                  {"--k", &options.k},
                  {"--at", &options.at},
                  {"--mode", &options.mode},
                  {"--span", &options.span},
                  {"--center", &options.center},
                  {"--palette", &options.palette},
                  {"--background", &options.background},
                  {"--below", &options.below},
                  {"--value", &options.value},
                  {"--i", &options.i},
                  {"--j", &options.j}};
    for (const char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
        options.annotate |= strcmp(word, "--annotate") == 0;
        options.ascii |= strcmp(word, "--ascii") == 0;
        options.game.pass |= strcmp(word, "--pass") == 0;
        if (strncmp(word, "--declare-", strlen("--declare-")) == 0)
            declared[options.game.declaration_count++] =
                (struct declaration_text){strtok(NULL, " "), strcmp(word, "--declare-p") == 0};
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
    {"--at 4x7", "--level 7 --below 7"},
    {"--at rows:9,5,4,3", "--level 9 --below 3 --at 4,1,1"},
    {"--at 4,1,1 --below 3", "--level 9 --below 3 --at 4,1,1"},
    {"--level 9 --below 4,2,0 --mode bites", "--level 9 --below 4,2 --mode bites"},
    {"--level 9 --below 0", "--level 9"},
    {"--value 5", "--level 10 --mode grundy --value 5"},
    {"--value 5..9 --mode length", "--level 10 --mode length --value 5..9"},
    {"--j 2..2 --i 1..1e3", "--level 10 --i 1..1000 --j 2"},
    {"--declare-n 2,0,2 --mode changed --pass",
     "--level 10 --pass --declare-n 2,0,2 --mode changed"},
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
    {"--mode changed", "--mode changed: nothing is changed in the plain game"},
    {"--mode lines --below 2", "--mode lines: the guides are those of bars of three rows"},
    {"--mode grundy --below 2", "three rows at most"},
    {"--mode length --pass", "not solved for Chomp with a pass"},
    {"--value 3 --declare-p 1,1,1", "has no Grundy values"},
    {"--value 3 --below 2", "--value: Grundy values are solved for three rows at most"},
    {"--pass --below 2", "Chomp with a pass is solved for three rows at most"},
    {"--mode move6 --pass", "--mode bites"},
    {"--value 3 --mode redblue", "mode redblue has neither"},
    {"--value 9..5", "--value: '9..5' runs backward"},
    {"--declare-p 1,1,1 --declare-n 1,1,1", "both P and N"},
    {"--k 5 --below 2", "use --level"},
    {"--level 3 --below 4", "shorter than the fourth"},
    {"--at 4x7 --below 3", "not the sheet's"},
    {"--i 1..2 --span 5", "give one"},
    {"--i 6..9 --j 5..9", "no dot is left"},
    {"--j 1..", "--j: "},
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

static struct number_range random_range(struct random *random, int64_t most_first)
{
    const int64_t first = random_between(random, 0, most_first);
    const int length = random_below(random, 3);
    return (struct number_range){length ? first : 0, length ? first + length : 0};
}

static void choose_subject(struct random *random, struct view_spec *spec)
{
    if (spec->slice.kind == SLICE_LEVEL && random_below(random, 3) == 0) {
        for (int length = 1 + random_below(random, 9); length > 0;
             length -= random_below(random, 9))
            spec->below.length[spec->below.rows++] = length;
    } else if (random_below(random, 2)) {
        spec->game.pass = random_below(random, 2) ? PASS_UNUSED : PASS_NONE;
        for (int i = random_below(random, 4); i > 0; i--)
            require_ok(game_declare(
                &spec->game, (struct declaration){{i, 1, 2}, random_below(random, 2)}, NULL));
    }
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
        choose_subject(&random, &spec);
        const struct subject subject = view_spec_subject(&spec);
        do
            spec.mode = (enum mode)random_below(&random, MODE_COUNT);
        while (!mode_suits(spec.mode, &subject));
        if (mode_has_numbers(spec.mode))
            spec.values = random_range(&random, 1000);
        if (!spec.span) {
            spec.crop_i = random_range(&random, spec.slice.index / 2);
            spec.crop_j = random_range(&random, spec.slice.index / 2);
        }
        spec.palette = (enum palette)random_below(&random, PALETTE_COUNT);
        spec.background = (enum background)random_below(&random, 3);
        spec.annotate = random_below(&random, 2);
        spec.ascii = random_below(&random, 2);

        buffer_clear(&out);
        view_spec_print(&spec, &out);
        struct view_spec back;
        require(read_line(buffer_text(&out), &back, NULL) == STATUS_OK, "%s", buffer_text(&out));
        const struct focus focus = focus_of(&spec), focus_back = focus_of(&back);
        require(game_equal(&back.game, &spec.game) && bar_equal(&back.below, &spec.below) &&
                    focus_equal(&focus, &focus_back) && slice_equal(back.slice, spec.slice) &&
                    position_equal(back.at, spec.at) && position_equal(back.center, spec.center) &&
                    back.span == spec.span && back.mode == spec.mode &&
                    back.palette == spec.palette && back.background == spec.background &&
                    back.annotate == spec.annotate && back.ascii == spec.ascii,
                "%s", buffer_text(&out));
    }
    buffer_free(&out);
}
