#include "view/model/mode.h"

#include "base/integer.h"

enum {
    RED_MOVES = MOVE_BIT(MOVE_1) | MOVE_BIT(MOVE_3),
    BLUE_MOVES = MOVE_BIT(MOVE_2) | MOVE_BIT(MOVE_4) | MOVE_BIT(MOVE_5),
};

#define L_FORMULA "L = I + j + k, where (I, j, k) is P and I ≤ i"

static const struct mode_info infos[MODE_COUNT] = {
#define MODE(id, name, key, summary, ...) [id] = {name, key, summary, __VA_ARGS__},
#include "view/model/modes.def"
#undef MODE
};

const struct mode_info *mode_info(enum mode mode)
{
    return &infos[mode];
}

unsigned mode_moves(enum mode mode)
{
    return infos[mode].moves;
}

bool mode_shows(enum mode mode, enum feature feature)
{
    if (feature == FEATURE_P)
        return true;
    return feature == FEATURE_TRAIL ? infos[mode].trail : infos[mode].guides;
}

bool mode_is_thin(enum mode mode)
{
    return !infos[mode].value && !infos[mode].moves;
}

static struct mark plain_mark(enum mark_shape shape, enum role role)
{
    return (struct mark){.shape = shape, .role = role};
}

static struct mark value_mark(const struct sheet *sheet, int64_t value)
{
    const struct value_scale scale = sheet_scale(sheet);
    return (struct mark){MARK_DOT, ROLE_SHADE, {value, scale.low, scale.high}};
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

struct mark mode_mark(enum mode mode, const struct sheet *sheet, const struct facts *facts)
{
    const struct mode_info *marking = &infos[mode];
    if (marking->guides && facts->hexagon)
        return plain_mark(facts->is_p ? MARK_P : MARK_HEXAGON, ROLE_HEXAGON);
    if (marking->guides && facts->donut)
        return plain_mark(facts->is_p ? MARK_P : MARK_DONUT, ROLE_DONUT);
    if (facts->is_p)
        return plain_mark(MARK_P, ROLE_VALUE);
    if (marking->value && facts->value != VALUE_NONE)
        return value_mark(sheet, facts->value);
    if (marking->trail && facts->trail_age)
        return trail_mark(facts->trail_age);
    if (marking->moves & facts->wins)
        return wins_mark(marking->moves & facts->wins);
    return plain_mark(MARK_NONE, ROLE_UNMARKED);
}

size_t mode_legend(enum mode mode, const struct sheet *sheet,
                   struct legend_entry entries[LEGEND_MAX_ENTRIES])
{
    const struct mode_info *marking = &infos[mode];
    size_t count = 0;
    entries[count++] = (struct legend_entry){plain_mark(MARK_P, ROLE_VALUE), "move here to win"};
    if (marking->value)
        entries[count++] =
            (struct legend_entry){value_mark(sheet, sheet_slice(sheet).index), marking->value};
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
    if (marking->guides && sheet_has(sheet, FEATURE_HEXAGON)) {
        entries[count++] = (struct legend_entry){plain_mark(MARK_HEXAGON, ROLE_HEXAGON), "hexagon"};
        entries[count++] = (struct legend_entry){plain_mark(MARK_DONUT, ROLE_DONUT), "donut"};
    }
    return count;
}
