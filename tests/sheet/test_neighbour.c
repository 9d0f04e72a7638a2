#include "game/notation.h"
#include "sheet/neighbour.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

static bool is_p_by_rules(int64_t i, int64_t j, int64_t k)
{
    return i >= 0 && k >= 0 && rules_is_p((struct position){i, j, k});
}

TEST(neighbours_differ_by_one_in_i_or_k)
{
    const struct knowledge *knowledge =
        solved_knowledge(question_of_subject(&(struct subject){.slice = {SLICE_LEVEL, 61}}));
    for (int64_t i = 0; i <= 20; i++) {
        for (int64_t j = 0; j <= 20; j++) {
            for (int64_t k = 0; k <= 20; k++) {
                const struct position at = {i, j, k};
                struct position p = at;
                const bool found =
                    neighbour_find_p(knowledge, &(struct game){0}, at, &p) == NEIGHBOUR_FOUND;
                require(found == (is_p_by_rules(i - 1, j, k) || is_p_by_rules(i + 1, j, k) ||
                                  is_p_by_rules(i, j, k - 1) || is_p_by_rules(i, j, k + 1)),
                        "at %s", notation_position(at).text);
                require(!found || (rules_is_p(p) && p.j == j &&
                                   (p.i - i) * (p.i - i) + (p.k - k) * (p.k - k) == 1),
                        "at %s", notation_position(at).text);
            }
        }
    }
}
