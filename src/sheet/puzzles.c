#include "sheet/puzzles.h"

#include <stdlib.h>

#include "base/random.h"

enum { BAR_COUNT = (PUZZLE_LEVEL + 1) * (PUZZLE_LEVEL + 2) * (PUZZLE_LEVEL + 3) / 6 };

/* The order is total, so that a seed deals the same puzzles whatever the C library. */
static int compare(const void *left, const void *right)
{
    const struct puzzle *a = left, *b = right;
    const double harder = puzzle_difficulty(a) - puzzle_difficulty(b);
    const int64_t gaps[] = {(harder > 0) - (harder < 0), a->at.k - b->at.k, a->at.j - b->at.j,
                            a->at.i - b->at.i};
    for (size_t at = 0; at < COUNT_OF(gaps); at++)
        if (gaps[at] != 0)
            return gaps[at] > 0 ? 1 : -1;
    return 0;
}

/* Those that are won, and not by a single bite that leaves the poison. */
static size_t list_candidates(const struct referee *referee, struct puzzle *list)
{
    size_t count = 0;
    for (struct position at = {0}; at.k <= PUZZLE_LEVEL; at.k++) {
        for (at.j = at.k == 0; at.j + at.k <= PUZZLE_LEVEL; at.j++) {
            for (at.i = 0; position_level(at) <= PUZZLE_LEVEL; at.i++) {
                const struct situation situation = {.bar = bar_of_position(at)};
                const struct puzzle puzzle = {at, (int)situation_squares(&situation) - 1,
                                              (int)referee_judge(referee, &situation).bite_count,
                                              (int)referee_length(referee, &situation)};
                if (puzzle.winning_bites > 0 && puzzle.length > 1)
                    list[count++] = puzzle;
            }
        }
    }
    return count;
}

/* Where a puzzle's share of the ranking starts. The shares widen, so that the start is gentle. */
static int64_t first_rank(int64_t number, int64_t count)
{
    return count * number * (number + 1) / ((int64_t)PUZZLE_COUNT * (PUZZLE_COUNT + 1));
}

void puzzles_deal(const struct referee *referee, uint64_t seed, struct puzzle puzzles[PUZZLE_COUNT])
{
    struct puzzle ranking[BAR_COUNT];
    const size_t count = list_candidates(referee, ranking);
    qsort(ranking, count, sizeof *ranking, compare);
    struct random random = {seed};
    for (int number = 0; number < PUZZLE_COUNT; number++)
        puzzles[number] = ranking[random_between(&random, first_rank(number, (int64_t)count),
                                                 first_rank(number + 1, (int64_t)count) - 1)];
}
