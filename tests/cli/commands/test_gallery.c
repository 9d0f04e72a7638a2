#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/command.h"
#include "support/figures/read_back.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(a_bad_list_is_refused_with_its_cause_and_leaves_no_file)
{
    static const char *const cases[][2] = {
        {"--mode all", "needs --level LIST"},
        {"--level 1..1000000", "at most 2,000 sheets, and this asks for 1,000,000"},
        {"--level 0..1e18,0..1e18 --mode all --below 0..1e18", "at most 2,000 sheets"},
        {"--level 1..500 --mode all", "at most 2,000 sheets"},
        {"--level 20,,26", "not a number"},
        {"--level 20,", "not a number"},
        {"--level 1..9..2..3", "such as 240..250 or 100..1000..100"},
        {"--level 1..9..", "such as 240..250 or 100..1000..100"},
        {"--level 9..1", "runs backward"},
        {"--level 1..9..0", "a step is at least 1"},
        {"--level 10,000", "a comma always separates"},
        {"--level 5 --k 5", "give one"},
        {"--level 5 --mode p,nonsense", "'nonsense' is not one of"},
        {"--level 5 --mode changed", "plain game"},
        {"--level 9 --below 1..3,1", "one range of the fourth row"},
        {"--level 5..9 --below 7", "cannot be shorter than the fourth"},
        {"--level 190..200 --center 72,50,120 --span 21", "start at level 192"},
        {"--level 200 --center 72,50,120", "--center needs --span"},
        {"--level 5 --fps 3", "it is for gif"},
    };
    scratch_enter();
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        char words[256];
        snprintf(words, sizeof words, "gallery %s -o a.pdf", cases[at][0]);
        const struct command *run = command_run_words(words);
        command_require_failure(run, 2, cases[at][1]);
    }
    command_require_failure(command_run_words("gallery --level 5 --fps 51 -o a.gif"), 2,
                            "from 0.1 to 50");
    command_require_failure(command_run_words("sheet --level 5 -o a.gif"), 2,
                            "gallery makes animations");
    ck_assert_int_eq(scratch_count(), 0);
}

#ifndef HAVE_GIFLIB
TEST(an_animation_names_the_library_that_it_lacks)
{
    command_require_failure(RUN("gallery", "--level", "9", "--format", "gif"), 1, "libgif-dev");
}
#endif

#ifdef HAVE_CAIRO

/* The text of the PDF that the options make; NULL to skip. */
static const char *text_of_gallery(const char *options)
{
    char words[256];
    snprintf(words, sizeof words, "gallery %s -o a.pdf", options);
    command_require(command_run_words(words), 0, "");
    return poppler("pdftotext -raw a.pdf -");
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(lists_are_crossed_in_the_order_given)
{
    static const char *const cases[][6] = {
        {"--level 12,3..9..3", "Level 12\n", "Level 3\n", "Level 6\n", "Level 9\n"},
        {"--k 4,2 --mode p,grundy", "k = 4: p\n", "k = 4: grundy\n", "k = 2: p\n",
         "k = 2: grundy\n"},
        {"--level 9 --below 0..4..2", "Level 9\n", "Level 9, row 4 = 2\n", "Level 9, row 4 = 4\n"},
        {"--level 8,9 --below 4,2", "Level 8, rows 4–5 = 4,2\n", "Level 9, rows 4–5 = 4,2\n"},
        {"--level 9,7 --at 1,5,3", "Level 9\n", "(1, 5, 3)", "Level 7\n", "(1, 3, 3)"},
        {"--k 3,5 --at 1,5,3", "k = 3\n", "(1, 5, 3)", "k = 5\n", "(1, 5, 5)"},
        {"--at rows:9,5,4,3 --mode p,bites", "Level 9, row 4 = 3: p\n", "(4, 1, 1)", ": bites\n"},
        {"--level 9 --value 3", "Level 9\n", "Grundy value 3"},
    };
    scratch_enter();
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const char *whole = text_of_gallery(cases[at][0]), *rest = whole;
        for (const char *const *title = &cases[at][1]; whole && *title; title++)
            require((rest = strstr(rest, *title)), "%s: no %s in %s", cases[at][0], *title, whole);
    }
}

TEST(all_is_each_mode_that_suits_and_a_pdf_takes_the_pages_that_it_needs)
{
    int suited = 0;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++)
        suited += mode != MODE_GRUNDY && mode != MODE_LENGTH && mode != MODE_CHANGED;
    scratch_enter();
    const char *text = text_of_gallery("--level 6,7 --mode all");
    if (!text)
        return;
    ck_assert(count_of(text, "Level 6: ") == suited && count_of(text, "Level 7: ") == suited);
    ck_assert(count_of(text, "-position\n") >= 2 * suited && !strstr(text, "grundy"));
    ck_assert_int_eq(count_of(text, "\f"), (2 * suited + 5) / 6);
    ck_assert(strstr(poppler("pdfinfo a.pdf"), "(A4)"));
    ck_assert(strstr(poppler("pdfinfo a.pdf"), "chomp3 gallery --level 6,7 --mode all\n"));

    ck_assert(strstr(text_of_gallery("--level 6 --mode all --pass"), "Level 6: changed"));
    ck_assert_int_eq(count_of(text_of_gallery("--level 6 --below 0..1 --mode all"), ": lines"), 1);
    ck_assert_int_eq(count_of(text_of_gallery("--level 1..3 --size 85x70mm"), "\f"), 3);
    ck_assert_int_eq(count_of(text_of_gallery("--level 1..3 --size 180x60mm"), "\f"), 1);
}

/* The mode must mark all three corners, by which the triangle is found. */
static void require_triangle(struct viewed viewed, struct box panel, int64_t level, enum mode mode)
{
    const struct theme theme = {COLOURS_256, .light = true};
    struct box ink = {INFINITY, INFINITY, 0, 0};
    for (int y = (int)panel.top; y < panel.bottom; y++)
        for (int x = (int)panel.left; x < panel.right; x++)
            if (colour_gap(viewed.colour_at(viewed.picture, x, y), theme_rgb(&theme, ROLE_PAGE)) >
                12)
                ink = (struct box){fmin(ink.left, x), fmin(ink.top, y), fmax(ink.right, x + 1),
                                   fmax(ink.bottom, y + 1)};
    const double radius = 0.44, pitch = box_width(ink) / ((double)level + 2 * radius);
    const struct slice slice = {SLICE_LEVEL, level};
    for (struct dot dot = {0, 0}; dot.y <= level; dot.y++)
        for (dot.x = 0; slice_has(slice, dot); dot.x++)
            require_symbol(
                viewed,
                (struct point){ink.left + pitch * (radius + (double)dot.x + (double)dot.y / 2),
                               ink.bottom - pitch * (radius + (double)dot.y * sqrt(3) / 2)},
                pitch, &theme, ruled_mark(mode, slice, dot));
}

TEST(each_panel_of_a_picture_has_its_own_sheet_in_the_colours_of_the_rules)
{
    const struct command *run = command_run_words(
        "gallery --level 11..14 --mode redblue --bare --size 800x720 --format png");
    command_require(run, 0, NULL);
    const struct viewed viewed = png_read(run->output.bytes, run->output.length);
    ck_assert(viewed.width == 800 && viewed.height == 720);
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 2; column++)
            require_triangle(
                viewed, box_around((struct point){200 + 400 * column, 180 + 360 * row}, 400, 360),
                11 + 2 * row + column, MODE_REDBLUE);
    png_free_viewed(viewed);
}

TEST_EACH(a_size_too_small_for_its_text_names_one_that_will_do, 4)
{
    static const char *const cases[][2] = {
        {"gallery --level 1..9 -o a.png", "200x200"},
        {"gallery --k 1..2 --mode lines -o a.pdf", "30x30mm"},
        {"sheet --level 20 --mode lines -o a.svg", "1x1in"},
        {"sheet --k 20 --font-size 12 -o a.png", "300x900"},
    };
    scratch_enter();
    char words[256], size[32];
    snprintf(words, sizeof words, "%s --size %s", cases[turn][0], cases[turn][1]);
    const struct command *run = command_run_words(words);
    command_require_failure(run, 2, "too small for");
    ck_assert_int_eq(scratch_count(), 0);
    ck_assert_int_eq(sscanf(strstr(buffer_text(&run->errors), "--size "), "--size %31s", size), 1);
    snprintf(words, sizeof words, "%s --size %s", cases[turn][0], size);
    command_require(command_run_words(words), 0, "");
}

/* Grundy values are kept for a few levels at a time, and other things for all up to a level. */
TEST(sheets_that_lie_far_apart_and_in_any_order_are_all_solved)
{
    static const char *const cases[] = {
        "--level 420,5,300 --mode grundy,length --memory 40M", "--k 150,2,90 --mode length,grundy",
        "--level 30,9 --below 0..6..3", "--level 12,9 --below 3,2,1", "--k 30,2 --pass"};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        char words[256];
        snprintf(words, sizeof words, "gallery %s --span 3 --bare --size 300x200 --format png",
                 cases[at]);
        const struct command *run = command_run_words(words);
        command_require(run, 0, NULL);
        png_free_viewed(png_read(run->output.bytes, run->output.length));
    }
}

TEST(what_will_not_fit_the_memory_is_refused_before_any_solving)
{
    scratch_enter();
    command_require_failure(
        command_run_words("gallery --level 10,20000 --mode p,grundy --memory 200M -o a.pdf"), 2,
        "--memory");
    command_require_failure(command_run_words("gallery --level 1..30 --memory 1K -o a.png"), 2,
                            "level 30 with this gallery needs about");
    ck_assert_int_eq(scratch_count(), 0);
}

#endif

#ifdef HAVE_GIFLIB

static struct film film_of(const char *options)
{
    char words[256];
    snprintf(words, sizeof words, "gallery %s --format gif", options);
    const struct command *run = command_run_words(words);
    command_require(run, 0, NULL);
    return film_read(run->output.bytes, run->output.length);
}

/* Its P dot is at i = 72 on even levels, and at i = 70 on odd ones. */
TEST(the_p_dot_of_k_120_hops_while_the_centre_stays)
{
    struct film film =
        film_of("--level 242..247 --center 72,50,120 --span 11 --fps 2.5 --size 330x120 --bare");
    ck_assert(film.count == 6 && film.loops && film.width == 330 && film.height == 120);
    for (int at = 0; at < film.count; at++) {
        ck_assert_int_eq(film.frames[at].hundredths, 40);
        for (int i = 68; i <= 76; i++) {
            const struct point centre = {165 + 30 * (i - 72), 60};
            require((rgb_packed(viewed_colour(film_frame(&film, at), centre)) == 0) ==
                        (i == (at % 2 ? 70 : 72)),
                    "frame %d, i = %d", at, i);
        }
    }
    film_free(&film);
}

TEST(each_frame_has_the_colours_of_the_rules)
{
    struct film film = film_of("--level 12..14 --mode redblue --bare --size 400x360");
    for (int at = 0; at < 3; at++)
        require_triangle(film_frame(&film, at), (struct box){0, 0, 400, 360}, 12 + at,
                         MODE_REDBLUE);
    film_free(&film);
}

/* Their words differ in size. The P dots are black in both, and nothing else in the lower half. */
TEST(the_plot_holds_still_from_mode_to_mode)
{
    struct film film = film_of("--level 9 --mode p,redblue --size 400x360");
    int black = 0;
    for (int at = film.width * film.height / 2; at < film.width * film.height; at++) {
        if (rgb_packed(film.frames[0].pixels[at]) == 0) {
            require(rgb_packed(film.frames[1].pixels[at]) == 0, "pixel %d has moved", at);
            black++;
        }
    }
    ck_assert_int_gt(black, 100);
    film_free(&film);
}

#endif
