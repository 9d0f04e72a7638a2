#include "view/model/annotations.h"

#include <stdlib.h>
#include <string.h>

/* Regions are judged on a survey of at most this many dots each way. */
enum { SURVEY_SIDE = 40 };

/* A place near another label is taken only if it is this many times deeper than any other. */
enum { CROWDING = 100 };

struct survey {
    int width, height;
    int64_t x[SURVEY_SIDE], y[SURVEY_SIDE];
    uint32_t wins[SURVEY_SIDE][SURVEY_SIDE]; /* by row; 0 off the sheet */
    bool taken[SURVEY_SIDE][SURVEY_SIDE];    /* too near a label */
};

/* Spreads lines from `low` to `high`, a little unevenly so as not to fall in step with stripes. */
static int spread(int64_t low, int64_t high, int64_t lines[SURVEY_SIDE])
{
    const int64_t length = high - low + 1;
    const int count = (int)clamp_i64(length, 0, SURVEY_SIDE);
    for (int at = 0; at < count; at++) {
        const int64_t gap = length / count;
        const int64_t jitter = (int64_t)at * at % SURVEY_SIDE % gap;
        lines[at] = low + gap * at + length % count * at / count + jitter;
    }
    return count;
}

static void take_survey(struct sheet *sheet, struct dot_range range, struct survey *survey)
{
    const struct slice slice = sheet_slice(sheet);
    survey->width = spread(range.low.x, range.high.x, survey->x);
    survey->height = spread(range.low.y, range.high.y, survey->y);
    for (int column = 0; column < survey->width; column++) {
        for (int row = 0; row < survey->height; row++) {
            const struct dot dot = {survey->x[column], survey->y[row]};
            survey->wins[row][column] = slice_has(slice, dot) ? sheet_facts_at(sheet, dot).wins : 0;
        }
    }
}

/* Sums of weights over every rectangle from the survey's first corner. */
struct sums {
    int below[SURVEY_SIDE + 1][SURVEY_SIDE + 1];
};

/* A dot that only this move wins counts double. */
static void sum_wins(const struct survey *survey, unsigned move_bit, struct sums *sums)
{
    *sums = (struct sums){0};
    for (int row = 0; row < SURVEY_SIDE; row++) {
        int in_row = 0;
        for (int column = 0; column < SURVEY_SIDE; column++) {
            const unsigned wins = survey->wins[row][column];
            in_row += ((wins & move_bit) != 0) + (wins == move_bit);
            sums->below[row + 1][column + 1] = sums->below[row][column + 1] + in_row;
        }
    }
}

/* How deep in its region a place is: the density of wins, summed over ever wider squares. */
static double depth_at(const struct sums *sums, int column, int row)
{
    double depth = 0;
    for (int reach = 1; reach <= SURVEY_SIDE / 4; reach *= 2) {
        const int left = max_int(column - reach, 0);
        const int right = min_int(column + reach + 1, SURVEY_SIDE);
        const int *low = sums->below[max_int(row - reach, 0)];
        const int *high = sums->below[min_int(row + reach + 1, SURVEY_SIDE)];
        const double side = 2 * reach + 1;
        depth += (high[right] - high[left] - low[right] + low[left]) / (side * side);
    }
    return depth;
}

/* Marks the room that a label takes, which is much wider than high. */
static void take_room(struct survey *survey, int at_column, int at_row)
{
    for (int row = 0; row < survey->height; row++)
        for (int column = 0; column < survey->width; column++)
            if (abs(row - at_row) <= survey->height / 12 &&
                abs(column - at_column) <= survey->width / 4)
                survey->taken[row][column] = true;
}

static bool find_region(struct survey *survey, enum move_type move, struct dot *dot)
{
    struct sums sums;
    sum_wins(survey, MOVE_BIT(move), &sums);
    struct placing placing = placing_start((struct rect){0, 0, survey->width, survey->height}, 0);
    while (placing_next(&placing))
        if (survey->wins[placing.y][placing.x] & MOVE_BIT(move))
            placing_rate(&placing, -depth_at(&sums, placing.x, placing.y) /
                                       (survey->taken[placing.y][placing.x] ? CROWDING : 1));
    if (placing.least == 0)
        return false;
    take_room(survey, placing.best_x, placing.best_y);
    *dot = (struct dot){survey->x[placing.best_x], survey->y[placing.best_y]};
    return true;
}

size_t annotations_find(struct sheet *sheet, enum mode mode, struct dot_range range,
                        struct annotation found[ANNOTATION_MAX])
{
    static const char *const corners[LANDMARK_COUNT] = {"A", "B", "C", "D"};
    static const char *const regions[] = {"move 1", "move 2", "move 3", "move 4", "move 5"};
    size_t count = 0;
    struct dot dot;
    for (enum landmark landmark = LANDMARK_A; landmark < LANDMARK_COUNT; landmark++)
        if (sheet_landmark(sheet, landmark, &dot))
            found[count++] = (struct annotation){corners[landmark], corners[landmark], dot, true,
                                                 .side = landmark == LANDMARK_C ? 1 : -1};

    struct survey survey = {0};
    take_survey(sheet, range, &survey);
    const unsigned moves = mode_moves(mode);
    for (enum move_type move = MOVE_1; move <= MOVE_5; move++) {
        const char *label = regions[move - MOVE_1];
        if ((!moves || moves & MOVE_BIT(move)) && find_region(&survey, move, &dot))
            found[count++] =
                (struct annotation){label, strchr(label, ' ') + 1, dot, false, 1, move};
    }
    return count;
}
