#include "cli/options/suggestion.h"

#include "base/integer.h"

enum { MAX_WORD = 24, MIN_PREFIX = 3 };

/* The fewest letters to add, drop, change or swap with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[MAX_WORD + 1][MAX_WORD + 1];
    for (int x = 0; x <= a_length; x++) {
        for (int y = 0; y <= b_length; y++) {
            if (x == 0 || y == 0) {
                cost[x][y] = x + y;
                continue;
            }
            cost[x][y] = min_int(min_int(cost[x - 1][y], cost[x][y - 1]) + 1,
                                 cost[x - 1][y - 1] + (ascii_lower(a[x - 1]) != b[y - 1]));
            if (x > 1 && y > 1 && a[x - 1] == b[y - 2] && a[x - 2] == b[y - 1])
                cost[x][y] = min_int(cost[x][y], cost[x - 2][y - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *candidate)
{
    const size_t length = span_length(suggestion->typed);
    if (length > MAX_WORD || strlen(candidate) > MAX_WORD)
        return;
    const char *typed = suggestion->typed.start;
    const int distance = edit_distance(typed, (int)length, candidate, (int)strlen(candidate));
    const bool is_prefix = length >= MIN_PREFIX && strncmp(typed, candidate, length) == 0;
    const bool is_near = is_prefix || distance <= (int)length / 3;
    if (is_near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}
