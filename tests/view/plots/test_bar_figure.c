#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "support/test.h"
#include "view/plots/bar_figure.h"
#include "view/plots/recording.h"

/* The bites need not win, to be drawn. */
static struct solved_bar random_bar(struct random *random)
{
    static const int64_t most[] = {1, 3, 30, 100000, NUMBER_MAX / BAR_MAX_ROWS};
    static const int heights[] = {1, 2, 3, 3, 3, 4, 10, BAR_MAX_ROWS};
    struct solved_bar solved = {.bar.rows = heights[random_below(random, COUNT_OF(heights))]};
    int64_t length = 1;
    for (int row = solved.bar.rows; row >= 1; row--) {
        const int kinds = solved.bar.rows > 4 ? 2 : (int)COUNT_OF(most);
        length += random_between(random, 0, most[random_below(random, kinds)]);
        solved.bar.length[row - 1] = length;
    }
    for (int row = 1; row <= solved.bar.rows; row++)
        if (solved.bar.length[row - 1] > 1 && random_below(random, solved.bar.rows + 1) < 2)
            solved.verdict.bites[solved.verdict.bite_count++] =
                (struct square){row, random_between(random, 2, solved.bar.length[row - 1])};
    const bool is_bare = !random_below(random, 5);
    solved.trimmings = (struct trimmings){is_bare || random_below(random, 2), is_bare, is_bare};
    return solved;
}

static size_t squares_in(const struct theme *theme, enum role role)
{
    size_t count = 0;
    for (size_t at = 0; at < recording()->mark_count; at++) {
        const struct recorded_mark *mark = &recording()->marks[at];
        count += box_area(mark->box) > 0 &&
                 rgb_packed(mark->colour) == rgb_packed(theme_rgb(theme, role));
    }
    return count;
}

TEST(any_bar_is_legible_with_all_its_bites_at_the_least_size_or_above)
{
    struct random random = {1};
    for (int round = 0; round < 600; round++) {
        const struct solved_bar solved = random_bar(&random);
        const struct drawing drawing = recording_begin(10);
        const double width = round % 3 ? 100 + random_below(&random, 500) : 0;
        const struct point least = bar_figure_least_size(&drawing, &solved, width);
        const struct box room = {0, 0, fmax(width, least.x),
                                 least.y + (round % 2 ? random_below(&random, 400) : 0)};
        bar_figure_draw(&drawing, &solved, room);
        recording_require_legible(room, drawing.em, round);
        /* Each is in the legend too. */
        const size_t times = solved.trimmings.no_legend ? 1 : 2;
        require(squares_in(&drawing.theme, ROLE_ACCENT) == times * solved.verdict.bite_count &&
                    squares_in(&drawing.theme, ROLE_POISON) == times,
                "round %d", round);
    }
}

TEST(at_its_usual_size_every_row_is_named)
{
    struct random random = {2};
    for (int round = 0; round < 200; round++) {
        struct solved_bar solved = random_bar(&random);
        solved.trimmings.no_axes = false;
        const struct drawing drawing = recording_begin(10);
        const struct point usual = bar_figure_usual_size(&drawing, &solved, 500);
        const struct box room = {0, 0, usual.x, usual.y};
        bar_figure_draw(&drawing, &solved, room);
        recording_require_legible(room, drawing.em, round);
        int names = 0;
        for (size_t at = 0; at < recording()->word_count; at++)
            names += strncmp(recording()->words[at].text, "row ", 4) == 0;
        require(names == solved.bar.rows, "round %d", round);
    }
}
