#include <stdio.h>

#include "base/span.h"
#include "support/command.h"
#include "support/scratch.h"
#include "support/test.h"
#include "view/model/theme.h"

static const char *const commands[] = {
#define COMMAND(id, name, function, operands, formats, summary) name,
#include "cli/options/commands.def"
#undef COMMAND
};

static const char *const options[] = {
#define OPTION(id, name, letter, value, commands, summary) "--" name,
#include "cli/options/options.def"
#undef OPTION
};

static const struct command *run_with(const char *first, const char *second)
{
    char words[128];
    snprintf(words, sizeof words, "%s %s", first, second);
    return command_run_words(words);
}

/* The words, and a part of their refusal. */
static const char *const bad_usages[][2] = {
    {"qeury 3x20", "did you mean 'query'?"},
    {"open --to 5", "did you mean 'openings'?"},
    {"frobnicate", "unknown command 'frobnicate'"},
    {"3x20", "put query, play or --at before it"},
    {"sheet --levle 3", "did you mean --level?"},
    {"sheet -level 3", "did you mean --level?"},
    {"--\033[2J", "'--\\x1b[2J'"},
    {"sheet --level", "needs a value"},
    {"sheet --level --ascii", "needs a value"},
    {"sheet --level 3 --ascii=yes", "takes no value"},
    {"sheet --level 3 --level=3", "--level is given twice"},
    {"sheet --level 3 --k 3", "--level and --k"},
    {"sheet --level -3", "negative"},
    {"sheet", "needs --level"},
    {"sheet 20", "takes only options"},
    {"sheet --level 3 --bare", "--bare does not apply to --format text"},
    {"sheet --level 3 --format csv --span 2", "--span does not apply to --format csv"},
    {"sheet --level 3 --format png -o a.pdf", "contradicts"},
    {"sheet --level 3 -o a.png --size 800", "such as 1600x1200"},
    {"sheet --level 3 -o a.png --size 16385x100", "16384"},
    {"sheet --level 2001", "2000"},
    {"query", "needs a position"},
    {"query 3x20 -", "only one"},
    {"query 3x20 --to 5",
     "--to does not apply to query; it is for chart, positions, openings, stats"},
    {"query -1,2,3", "negative"},
    {"query 1,000,000 --format tsv", "leading zero"},
    {"query 5 3 2 1", "not 4"},
    {"query --file absent", "cannot read 'absent'"},
    {"query --file .", "cannot read '.'"},
    {"query 3x20 --format png", "text|tsv|csv|jsonl"},
    {"positions", "needs --to N"},
    {"positions --from 6 --to 5", "past --to"},
    {"positions --to 5 -o a.png", "cannot write 'png'"},
    {"positions --to 5 -o p.json", "cannot write a .json file; it writes tsv|csv|jsonl"},
    {"query 3x2 -o p.XLSX", "cannot write a .XLSX file"},
    {"openings --to 5 -o p.tsv.gz", "cannot write a .gz file"},
    {"sheet --level 5 -o a.eps", "it writes text|png|svg|pdf"},
    {"positions --to 1.000", "could mean 1 or 1000"},
    {"sheet --k 12.000", "could mean 12 or 12000"},
    {"query 3x1.000", "could mean 1 or 1000"},
    {"query i=1.000 j=0 k=0", "could mean 1 or 1000"},
    {"query 1.000;0;0", "could mean 1 or 1000"},
    {"query rows:1.000", "could mean 1 or 1000"},
    {"sheet --at 5 3 2", "quote the position"},
    {"--span 5 --center 3 x 20", "as in --center '5 3 2'"},
    {"periods --to 5", "--to does not apply to periods; did you mean --to-k?"},
    {"stats --level 5", "did you mean --to?"},
    {"periods --to-k 5 --to 5", "it is for chart, positions"},
    {"openings --to 5 --threads 0", "--threads goes from 1"},
    {"openings --to 5 --memory lots", "such as 512M"},
    {"openings --to 5 --memory 512", "give a unit"},
    {"query 3x2 --with colour", "--with: 'colour' is unknown; choose from: rows"},
    {"query 3x2 --with rows,rows", "--with: rows is given twice"},
    {"openings --to 5 --with rows,", "--with: a name is missing"},
    {"positions --to 5 --with=", "needs a value"},
    {"sheet --level 3 --with rows", "--with does not apply to --format text; it is for tsv"},
    {"sheet --level 3 --with rows -o a.svg", "--with does not apply to --format svg"},
    {"stats --to 5 --with rows", "it is for query, sheet, positions, openings"},
    {"stats --to 1e18", "level 1,000,000,000,000,000,000 needs"},
    {"query 3x2 --bites --format text", "--bites does not apply to --format text"},
    {"query 4x4 --with rows --format csv", "this table goes by rows already"},
    {"query 4x4 --pass", "a pass is solved for three rows at most"},
    {"query 3x2 --pass --with grundy", "Grundy values are not solved for Chomp with a pass"},
    {"query 3x2 --declare-p 3x1 --declare-n 3x1", "both P and N"},
    {"query 0,1e18,1 --with grundy", "up to 65,535 squares"},
    {"query 3x2000 --with grundy,length --memory 200M", "with Grundy values needs about"},
    {"query 4x3000 --memory 1M", "4x3000 needs about"},
    {"query 70x70", "at most 64"},
    {"openings --to 5 --height 0", "--height goes from 1 to 64"},
    {"openings --to 5 --height 65", "--height goes from 1 to 64"},
    {"openings --to 5 --height 4 --with length", "three rows at most"},
    {"openings --to 5 --height 4 --declare-p 3x1", "three rows at most"},
    {"openings --to 1e5 --pass --memory 1M", "level 100,000 with a pass needs about"},
    {"openings --to 1e5 --with length", "up to level 28,000"},
    {"openings --to 5 --rows", "there is none; for row lengths in the table, give --with rows"},
    {"positions --to 5 --count --grid", "--count does not go with --grid"},
    {"positions --to 5 --count --with rows", "--count does not go with --with"},
    {"positions --to 5 --grid --with rows", "--grid does not go with --with"},
    {"positions --to 5 --grid --height 4", "--grid does not go with --height"},
    {"positions --to 5 --grid --value 1", "--grid does not go with --value"},
    {"positions --to 5 --k 1 --height 4", "--k does not go with --height"},
    {"positions --to 5 --value 1 --height 4", "--value does not go with --height"},
    {"positions --to 5 --value 1 --pass --count", "not solved for Chomp with a pass"},
    {"positions --to 5 --value 3..1", "--value: "},
    {"positions --to 5 --height 4 --with grundy", "three rows at most"},
    {"positions --to 1e8 --grid", "for q up to 100,000,000, p may be greater still: level"},
    {"positions --to 1e18 --k 5 --with length", "up to level 28,000"},
    {"positions --to 1e4 --height 4 --count --memory 1M", "4x10000 needs about"},
    {"periods --k 5 --to-k 9", "--k does not go with --to-k"},
    {"periods --k 5 --all", "--k does not go with --all"},
    {"sheet --level 9 --below 2 --with grundy --format csv", "three rows at most"},
    {"sheet --k 2 --j 23 --pass --format csv", "up to k + 20 = 22"},
    {"sheet --k 2 --i 0..23 --mode length --format csv", "up to k + 20 = 22"},
    {"query []", "expected a position"},
    {"sheet --at [(1,2,3),(4,5,6)]", "this is a list"},
    {"play 3x0", "needs a square"},
    {"play 3x4 3x5", "one position"},
    {"tour --level 3", "does not apply to tour"},
};

TEST(bad_usage_is_refused_with_its_cause)
{
    scratch_enter();
    for (size_t at = 0; at < COUNT_OF(bad_usages); at++)
        command_require_failure(command_run_words(bad_usages[at][0]), 2, bad_usages[at][1]);
    ck_assert_int_eq(scratch_count(), 0);
}

TEST(help_and_version_work_anywhere)
{
    command_require(RUN("--version"), 0, PACKAGE_STRING "\n");
    command_require(RUN("sheet", "--nonsense", "--version"), 0, PACKAGE_STRING "\n");
    const struct command *run = RUN("--nonsense", "-h", "query", "3x0");
    command_require(run, 0, NULL);
    ck_assert_ptr_nonnull(strstr(run->output.bytes, "Usage: chomp3 query"));
}

TEST_EACH(help_fits_the_screen_and_has_examples, COUNT_OF(commands))
{
    const struct command *run = run_with(commands[turn], "--help");
    command_require(run, 0, NULL);
    ck_assert_ptr_nonnull(strstr(run->output.bytes, "Examples:\n  chomp3 "));
    for (struct span text = span_of_buffer(&run->output); !span_is_empty(text);)
        ck_assert_uint_lt(span_length(span_take_until(&text, '\n')), 80);
}

/* What Bash offers for the last of the words, with a space before and after each offer. */
static const char *complete(const char *words)
{
    char script[512];
    snprintf(script, sizeof script,
             "source \"$0\"; COMP_WORDS=(\"$1\" %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
             "_chomp3; echo \" ${COMPREPLY[*]} \"",
             words);
    const struct command *run =
        RUN_WITH(.program = "bash",
                 .arguments = {"-c", script, test_source_path("src/cli/options/chomp3.bash"),
                               test_program()});
    return buffer_text(&run->output);
}

static bool has_bash(void)
{
    return test_can_run(RUN_WITH(.program = "bash", .arguments = {"-c", ":"})->status == 0, "bash");
}

TEST_EACH(completion_offers_just_the_options_of_the_help, COUNT_OF(commands))
{
    if (!has_bash())
        return;
    struct buffer expected = {0};
    const char *help = buffer_text(&run_with(commands[turn], "--help")->output);
    for (size_t at = 0; at < COUNT_OF(options); at++) {
        char plain[64], lettered[64];
        snprintf(plain, sizeof plain, "\n  %s ", options[at]);
        snprintf(lettered, sizeof lettered, ", %s ", options[at]);
        if (strstr(help, plain) || strstr(help, lettered))
            buffer_printf(&expected, " %s", options[at]);
    }
    buffer_printf(&expected, " \n");
    char words[64];
    snprintf(words, sizeof words, "%s --", commands[turn]);
    ck_assert_str_eq(complete(words), expected.bytes);
    buffer_free(&expected);
}

/* Each of `choices` follows a space or a bar. */
static void require_offers(const char *words, const char *choices)
{
    char expected[256];
    snprintf(expected, sizeof expected, "%s \n", choices);
    for (char *bar; (bar = strchr(expected, '|'));)
        *bar = ' ';
    require(strcmp(complete(words), expected) == 0, "%s gave%s", words, complete(words));
}

TEST(completion_offers_the_values_of_the_tables)
{
    if (!has_bash())
        return;
    static const char every_command[] = ""
#define COMMAND(id, name, function, operands, formats, summary) " " name
#include "cli/options/commands.def"
#undef COMMAND
        ;
    static const char every_mode[] = ""
#define MODE(id, name, key, summary, ...) " " name
#include "view/model/modes.def"
#undef MODE
        ;
    require_offers("''", every_command + 1);
    require_offers("sheet --mode ''", every_mode);
    require_offers("--mode = move4", " move4 move45");
    require_offers("--level 5 sh", " sheet");
    require_offers("openings --with ''", " rows grundy length");
    require_offers("chart l", " lines length");

    char palettes[64] = "";
    for (enum palette palette = 0; palette < PALETTE_COUNT; palette++)
        snprintf(palettes + strlen(palettes), sizeof palettes - strlen(palettes), " %s",
                 palette_name(palette));
    require_offers("--palette ''", palettes);

#define COMMAND(id, name, function, operands, formats, summary) \
    if (*(formats))                                             \
        require_offers(name " --format ''", " " formats);
#include "cli/options/commands.def"
#undef COMMAND
#define OPTION(id, name, letter, value, commands, summary) \
    if (strchr(value, '|'))                                \
        require_offers("play --" name " =", " " value);
#include "cli/options/options.def"
#undef OPTION

    scratch_enter();
    scratch_write("my file.csv", "");
    require_offers("query --file my", " my file.csv");
    require_offers("query -o my", " my file.csv");
    require_offers("openings --to ''", " ");
}

TEST(an_option_is_described_as_the_command_takes_it)
{
    ck_assert_ptr_nonnull(strstr(RUN("gallery", "--help")->output.bytes, "  --mode LIST  "));
    ck_assert_ptr_nonnull(strstr(RUN("sheet", "--help")->output.bytes, "  --mode NAME  "));
    ck_assert_ptr_null(strstr(RUN("positions", "--help")->output.bytes, "in mode length"));
    command_require_failure(RUN("stats"), 2, "needs --to N: the last level\n");
    command_require_failure(RUN("chart", "openings", "--to=9", "--rows"), 2, "there is none\n");
}
