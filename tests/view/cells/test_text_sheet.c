#include <string.h>

#include "base/number.h"
#include "io/write/grid_text.h"
#include "support/solved.h"
#include "support/test.h"
#include "view/cells/text_sheet.h"

static bool keep_line(void *text, const struct grid *line)
{
    for (int at = 0; at < line->width; at++)
        require(style_equal(line->cells[at].style, line->cells[0].style), "a cell has a style");
    grid_text_line(line, 0, text);
    return true;
}

static const char *draw(struct view_spec view, bool show_pointer)
{
    static struct buffer text;
    buffer_clear(&text);
    const struct theme theme = {COLOURS_NONE, .ascii = view.ascii};
    const struct subject subject = view_spec_subject(&view);
    struct sheet *sheet = solved_subject(&subject);
    require_ok(text_sheet_draw(&view, show_pointer, &theme, sheet, keep_line, &text, NULL));
    sheet_free(sheet);
    return buffer_text(&text);
}

static const char *picture(struct view_spec view)
{
    return draw(view, false);
}

TEST(level_10_is_a_triangle_of_66_dots)
{
    ck_assert_str_eq(picture(view_spec_of((struct slice){SLICE_LEVEL, 10})),
                     "          ·\n"
                     "         · ·\n"
                     "        · · ·\n"
                     "       · · · ·\n"
                     "      · ● · · ·\n"
                     "     · · · · ● ◉\n"
                     "    · · · ● ◉ ● ●\n"
                     "   · · · · · ● ● ●\n"
                     "  · · ◉ ● ● ● ● ● ●\n"
                     " · · · · · · · · ● ●\n"
                     "· ◉ ● ● ● ● ● ● ● ● ●\n");
    ck_assert_str_eq(picture(view_spec_of((struct slice){SLICE_LEVEL, 0})), "·\n");
}

TEST(a_crop_leaves_out_the_other_dots)
{
    struct view_spec view = {.slice = {SLICE_LEVEL, 10}, .crop_i = {3, 6}, .crop_j = {1, 3}};
    ck_assert_str_eq(picture(view), " ·\n· ●\n ◉ ●\n  ●\n");
    view = (struct view_spec){.slice = {SLICE_K, 120},
                              .mode = MODE_P,
                              .crop_i = {70, 73},
                              .crop_j = {NUMBER_MAX - 2, NUMBER_MAX + 1}};
    require_ok(text_sheet_admit(&view, NULL));
    ck_assert_str_eq(picture(view), "◉ · ◉\n· · ·\n· ◉ ·\n");
    view.crop_j.first = 0;
    ck_assert_int_eq(text_sheet_admit(&view, NULL), STATUS_LIMIT);
}

TEST(a_small_sheet_of_numbers_is_written_out)
{
    struct view_spec view = {.slice = {SLICE_LEVEL, 2}, .mode = MODE_GRUNDY, .at = {1, 1, 0}};
    ck_assert_str_eq(draw(view, true), "  4\n 0 3\n2[0]1\n");
    view = (struct view_spec){.slice = {SLICE_K, 4}, .mode = MODE_GRUNDY, .crop_j = {22, 28}};
    ck_assert_ptr_nonnull(strstr(picture(view), "blank: not solved"));
}

TEST(a_sheet_of_another_game_has_a_title_and_a_key)
{
    const struct view_spec view = {
        .slice = {SLICE_LEVEL, 9}, .below = {1, {3}}, .mode = MODE_BITES};
    ck_assert_ptr_nonnull(
        strstr(picture(view), "\n\nlevel 12, row 4 = 3\n◉ P-position\n▲ won in row 1\n"));
}

TEST(a_sheet_of_one_glyph_says_why)
{
    const struct view_spec view = {
        .slice = {SLICE_LEVEL, 39}, .below = {1, {1}}, .mode = MODE_BITES};
    ck_assert_ptr_nonnull(strstr(picture(view), "One bite wins most dots: row 1, square 3\n"));
}

TEST(a_span_crops_about_the_centre)
{
    struct view_spec view = {
        .slice = {SLICE_LEVEL, 10}, .span = 3, .center = {4, 2, 4}, .ascii = true};
    ck_assert_str_eq(picture(view), " . o\no P o\n . o\n");
    view.span = NUMBER_MAX;
    ck_assert_ptr_nonnull(strstr(picture(view), "\n. P o o o o o o o o o\n"));
}

TEST(the_far_end_of_a_k_sheet_shows_its_period)
{
    const struct view_spec view = {
        .slice = {SLICE_K, 120}, .mode = MODE_P, .span = 5, .center = {71, NUMBER_MAX - 2, 120}};
    ck_assert_str_eq(picture(view), "· · · · ·\n◉ · ◉ · ◉\n· · · · ·\n· ◉ · ◉ ·\n· · · · ·\n");
}

TEST(annotations_go_in_the_gaps)
{
    const struct view_spec view = {
        .slice = {SLICE_LEVEL, 10}, .mode = MODE_MOVE5, .annotate = true};
    const char *text = picture(view);
    ck_assert_ptr_nonnull(strstr(text, "\n·A◉ "));
    ck_assert_ptr_nonnull(strstr(text, " ◉C\n"));
    ck_assert_ptr_nonnull(strstr(text, "●5"));
    ck_assert_ptr_null(strpbrk(text, "1234D"));
    ck_assert_ptr_nonnull(strstr(text, "\n\nLetters mark"));
    ck_assert_ptr_nonnull(strstr(text, ".\nA digit follows"));
}

TEST(the_pointer_has_both_brackets_even_at_an_edge)
{
    struct view_spec view = view_spec_of((struct slice){SLICE_LEVEL, 1});
    ck_assert_str_eq(draw(view, true), "[·]\n· ◉\n");
    view.at = (struct position){0, 1, 0};
    ck_assert_str_eq(draw(view, true), "  ·\n[·]◉\n");
    view.at = (struct position){1, 0, 0};
    ck_assert_str_eq(draw(view, true), " ·\n·[◉]\n");
}

TEST(a_pointer_outside_the_picture_is_mentioned)
{
    const struct view_spec view = {.slice = {SLICE_K, 5}, .at = {4, 100, 5}};
    ck_assert_ptr_nonnull(strstr(draw(view, true), "\n\n(4,100,5) is outside this picture"));
    ck_assert_ptr_null(strpbrk(picture(view), "[("));
}

static bool take_three(void *count, const struct grid *line)
{
    ck_assert_int_eq(line->height, 1);
    return ++*(int *)count < 3;
}

TEST(drawing_stops_when_no_more_lines_are_wanted)
{
    const struct view_spec view = {.slice = {SLICE_LEVEL, 10}, .annotate = true};
    struct sheet *sheet = solved_sheet(view.slice);
    int count = 0;
    require_ok(text_sheet_draw(&view, false, &(struct theme){0}, sheet, take_three, &count, NULL));
    ck_assert_int_eq(count, 3);
    sheet_free(sheet);
}

TEST(too_large_a_picture_is_refused_with_the_way_out)
{
    struct view_spec view = view_spec_of((struct slice){SLICE_LEVEL, TEXT_SHEET_MAX_LEVEL});
    struct cause cause;
    require_ok(text_sheet_admit(&view, &cause));
    view.slice.index++;
    ck_assert_int_eq(text_sheet_admit(&view, &cause), STATUS_LIMIT);
    ck_assert_ptr_nonnull(strstr(cause.text, "--span"));
    view.span = TEXT_SHEET_MAX_LEVEL + 1;
    require_ok(text_sheet_admit(&view, &cause));
    view.span++;
    ck_assert_int_eq(text_sheet_admit(&view, &cause), STATUS_LIMIT);
}
