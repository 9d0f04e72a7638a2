#include "view/model/mode.h"

#include "base/integer.h"

enum {
    RED_MOVES = MOVE_BIT(MOVE_1) | MOVE_BIT(MOVE_3),
    BLUE_MOVES = MOVE_BIT(MOVE_2) | MOVE_BIT(MOVE_4) | MOVE_BIT(MOVE_5),
};

static const struct mode_info infos[MODE_COUNT] = {
#define MODE(id, name, key, summary) [id] = {name, key, summary},
#include "view/model/modes.def"
#undef MODE
};

/* What a mode marks besides the P dots, and the words for that in its legend. */
static const struct marking {
    bool by_l, guides, trail;
    unsigned moves;
    const char *red, *blue, *unmarked;
} markings[MODE_COUNT] = {
    [MODE_BASIC] = {.by_l = true, .unmarked = "no L"},
    [MODE_LINES] = {.by_l = true, .guides = true, .unmarked = "no L"},
    [MODE_REDBLUE] = {.moves = RED_MOVES | BLUE_MOVES,
                      .red = "won by move 1 or 3",
                      .blue = "won by move 2, 4 or 5"},
    [MODE_P] = {.unmarked = "N: player to move wins"},
    [MODE_TRAIL] = {.trail = true, .unmarked = "not on the trail"},
    [MODE_MOVE1] = {.moves = MOVE_BIT(MOVE_1), .red = "won by move 1"},
    [MODE_MOVE2] = {.moves = MOVE_BIT(MOVE_2), .blue = "won by move 2"},
    [MODE_MOVE3] = {.moves = MOVE_BIT(MOVE_3), .red = "won by move 3"},
    [MODE_MOVE4] = {.moves = MOVE_BIT(MOVE_4), .blue = "won by move 4"},
    [MODE_MOVE5] = {.moves = MOVE_BIT(MOVE_5), .blue = "won by move 5"},
    [MODE_MOVE13] = {.moves = RED_MOVES, .red = "won by move 1 or 3"},
    [MODE_MOVE24] = {.moves = MOVE_BIT(MOVE_2) | MOVE_BIT(MOVE_4), .blue = "won by move 2 or 4"},
    [MODE_MOVE45] = {.moves = MOVE_BIT(MOVE_4) | MOVE_BIT(MOVE_5), .blue = "won by move 4 or 5"},
};

const struct mode_info *mode_info(enum mode mode)
{
    return &infos[mode];
}

unsigned mode_moves(enum mode mode)
{
    return markings[mode].moves;
}

bool mode_shows(enum mode mode, enum feature feature)
{
    if (feature == FEATURE_P)
        return true;
    return feature == FEATURE_TRAIL ? markings[mode].trail : markings[mode].guides;
}

static struct mark plain_mark(enum mark_shape shape, enum role role)
{
    return (struct mark){.shape = shape, .role = role};
}

/* On a k sheet L starts near 1.4 k, and in an endless row it is near 1.6 k + j. The scale covers
 * that much of the fitted square; beyond it, the colour stays at the end. */
static struct mark l_mark(struct slice slice, int64_t l)
{
    const int64_t index = slice.index;
    if (slice.kind == SLICE_LEVEL)
        return (struct mark){MARK_DOT, ROLE_SHADE, {l, 1, max_i64(index - 1, 1)}};
    const struct shade shade = {l, max_i64(7 * index / 5, 1), 8 * index / 5 + slice_extent(slice)};
    return (struct mark){MARK_DOT, ROLE_SHADE, shade};
}

static struct mark trail_mark(int age)
{
    return (struct mark){MARK_TRAIL, ROLE_SHADE, {age, TRAIL_LENGTH, 1}};
}

static struct mark wins_mark(unsigned wins)
{
    if (!(wins & BLUE_MOVES))
        return plain_mark(MARK_DOT, ROLE_RED);
    return plain_mark(MARK_DOT, wins & RED_MOVES ? ROLE_BOTH : ROLE_BLUE);
}

enum role mode_move_role(enum move_type move)
{
    return wins_mark(MOVE_BIT(move)).role;
}

struct mark mode_mark(enum mode mode, struct slice slice, const struct facts *facts)
{
    const struct marking *marking = &markings[mode];
    if (marking->guides && facts->hexagon)
        return plain_mark(facts->is_p ? MARK_P : MARK_HEXAGON, ROLE_HEXAGON);
    if (marking->guides && facts->donut)
        return plain_mark(facts->is_p ? MARK_P : MARK_DONUT, ROLE_DONUT);
    if (facts->is_p)
        return plain_mark(MARK_P, ROLE_VALUE);
    if (marking->by_l && facts->l)
        return l_mark(slice, facts->l);
    if (marking->trail && facts->trail_age)
        return trail_mark(facts->trail_age);
    if (marking->moves & facts->wins)
        return wins_mark(marking->moves & facts->wins);
    return plain_mark(MARK_NONE, ROLE_UNMARKED);
}

size_t mode_legend(enum mode mode, struct slice slice,
                   struct legend_entry entries[LEGEND_MAX_ENTRIES])
{
    const struct marking *marking = &markings[mode];
    size_t count = 0;
    entries[count++] = (struct legend_entry){plain_mark(MARK_P, ROLE_VALUE), "move here to win"};
    if (marking->by_l)
        entries[count++] = (struct legend_entry){l_mark(slice, slice.index), "L"};
    if (marking->trail)
        entries[count++] = (struct legend_entry){trail_mark(1), "age"};
    if (marking->red)
        entries[count++] = (struct legend_entry){wins_mark(RED_MOVES), marking->red};
    if (marking->blue)
        entries[count++] = (struct legend_entry){wins_mark(BLUE_MOVES), marking->blue};
    if (marking->red && marking->blue)
        entries[count++] = (struct legend_entry){wins_mark(marking->moves), "won both ways"};
    else
        entries[count++] =
            (struct legend_entry){plain_mark(MARK_NONE, ROLE_UNMARKED),
                                  marking->moves ? "won another way" : marking->unmarked};
    if (marking->guides) {
        entries[count++] = (struct legend_entry){plain_mark(MARK_HEXAGON, ROLE_HEXAGON), "hexagon"};
        entries[count++] = (struct legend_entry){plain_mark(MARK_DONUT, ROLE_DONUT), "donut"};
    }
    return count;
}
