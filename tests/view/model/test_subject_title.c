#include "support/test.h"
#include "view/model/subject_title.h"

TEST(a_title_gives_the_first_row_as_the_level_and_names_the_game)
{
    struct subject subject = {.slice = {SLICE_K, 120}};
    ck_assert_str_eq(subject_title(&subject).whole, "k 120");
    require_ok(game_declare(&subject.game, (struct declaration){{2, 0, 2}, false}, NULL));
    ck_assert_str_eq(subject_title(&subject).whole, "k 120, (2,0,2) declared N");
    require_ok(game_declare(&subject.game, (struct declaration){{3, 0, 2}, true}, NULL));
    subject.game.pass = PASS_UNUSED;
    ck_assert_str_eq(subject_title(&subject).game, "2 declared, with a pass");

    subject = (struct subject){.slice = {SLICE_LEVEL, 53}, .below = {1, {7}}};
    ck_assert_str_eq(subject_title(&subject).whole, "level 60, row 4 = 7");
    subject.below = bar_full(SUBJECT_MAX_ROWS_BELOW, 10);
    ck_assert_str_eq(subject_title(&subject).below, "rows 4–64 = 10,10,10,10,10,…");
}
