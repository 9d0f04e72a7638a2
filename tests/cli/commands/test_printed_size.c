/* Figures for print, as a journal's tools would measure them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/command.h"
#include "support/figures/read_back.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(a_bad_size_is_refused_with_examples)
{
    static const char *const cases[][2] = {
        {"--size 85mm", "85x70mm"},           {"--size 85mmx70", "85x70mm"},
        {"--size 3inx70mm", "85x70mm"},       {"--size 0x70mm", "85x70mm"},
        {"--size 8,5x7cm", "85x70mm"},        {"--size 85x70ft", "85x70mm"},
        {"--size 1400x70mm", "1387 mm"},      {"--font-size 0", "from 1 to 200"},
        {"--font-size big", "from 1 to 200"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        char words[128];
        snprintf(words, sizeof words, "sheet --level 3 --format svg %s", cases[at][0]);
        const struct command *run = command_run_words(words);
        require(run->status != 0 && strstr(buffer_text(&run->errors), cases[at][1]), "%s: %s",
                words, buffer_text(&run->errors));
    }
    command_require_failure(command_run_words("sheet --level 3 --format tsv --no-title"), 2,
                            "--no-title does not apply");
}

#ifdef HAVE_CAIRO

static const struct buffer *made(const char *options, const char *name)
{
    char words[256];
    snprintf(words, sizeof words, "sheet %s -o %s", options, name);
    command_require(command_run_words(words), 0, "");
    return scratch_read(name);
}

static bool has_bytes(const struct buffer *file, const char *bytes, size_t length)
{
    for (size_t at = 0; at + length <= file->length; at++)
        if (memcmp(file->bytes + at, bytes, length) == 0)
            return true;
    return false;
}

TEST(each_format_keeps_its_printed_size_and_its_command)
{
    static const char options[] = "--level 9 --pass --size 3.5x3in --no-legend";
    static const char command[] = "chomp3 sheet --level 9 --pass --size 88.9x76.2mm --no-legend";
    /* 11,811 pixels to the metre each way, and the chunk's checksum. */
    static const char resolution[] = "pHYs\0\0\x2e\x23\0\0\x2e\x23\1\x78\xa5\x3f\x76";
    scratch_enter();
    const struct buffer *file = made(options, "a.png");
    const struct viewed viewed = png_read(file->bytes, file->length);
    ck_assert(viewed.width == 1050 && viewed.height == 900);
    png_free_viewed(viewed);
    ck_assert(has_bytes(file, resolution, sizeof resolution - 1));
    ck_assert(has_bytes(file, command, strlen(command)));

    file = made(options, "a.svg");
    ck_assert(strstr(file->bytes, "width=\"88.9mm\" height=\"76.2mm\""));
    ck_assert(strstr(file->bytes, command));

    made(options, "a.pdf");
    const char *facts = poppler("pdfinfo a.pdf");
    ck_assert(!facts || (strstr(facts, "252 x 216 pts") && strstr(facts, command)));
}

/* In points, to a third of one; 0 to skip. */
static double smallest_text(void)
{
    const char *text = poppler("pdftohtml -xml -i -zoom 3 -stdout a.pdf");
    double least = text ? 1000 : 0;
    for (; text && (text = strstr(text, " size=\"")); text++)
        least = fmin(least, strtod(text + strlen(" size=\""), NULL) / 3);
    return least;
}

TEST(no_text_in_a_column_is_under_7_points_unless_that_is_asked_for)
{
    static const char *const cases[] = {"--level 20 --mode lines --annotate",
                                        "--level 5 --annotate", "--level 12 --mode grundy",
                                        "--k 20 --mode trail", "--center 72,50,120 --span 12"};
    scratch_enter();
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        char options[128];
        snprintf(options, sizeof options, "%s --size 85x70mm", cases[at]);
        made(options, "a.pdf");
        const double least = smallest_text();
        require(least == 0 || least == 7, "%s has text of %g pt", options, least);
    }
    made("--level 20 --size 85x70mm --font-size 5", "a.pdf");
    ck_assert(smallest_text() == 0 || smallest_text() == 5);
}

TEST(the_words_say_what_is_shown_and_each_part_can_be_left_out)
{
    /* Options, two things that are said, and one that is not. */
    static const char *const cases[][4] = {
        {"--level 40 --mode lines", "(2 − √2) k", "(√2 − 1)(k − 1)", "declared"},
        {"--level 40 --no-title", "P-position", "40", "Chomp"},
        {"--level 40 --no-legend", "Three-row Chomp, level 40", "20", "P-position"},
        {"--level 40 --no-title --no-legend", "40", "k", "P"},
        {"--level 40 --below 7", "Four-row Chomp, level 40, row 4 = 7", "k = 33", "Three"},
        {"--level 40 --below 1", "One bite wins most dots", "row 1, square 3", "Three"},
        {"--level 40 --below 3", "row 4 = 3", "k = 37", "One bite"},
        {"--level 4 --pass --declare-n 2,0,2", "with a pass", "(2,0,2) declared N", "Three-row C"},
        {"--level 5 --mode grundy --value 2..3", "Grundy value 2–3", "11", "L ="},
    };
    scratch_enter();
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        made(cases[at][0], "a.pdf");
        const char *text = poppler("pdftotext -raw a.pdf -");
        require(!text || (strstr(text, cases[at][1]) && strstr(text, cases[at][2]) &&
                          !strstr(text, cases[at][3])),
                "%s says: %s", cases[at][0], text);
    }
}

#endif
