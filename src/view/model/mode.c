#include "view/model/mode.h"

#include "game/subject_options.h"

enum {
    RED_MOVES = MOVE_BIT(MOVE_1) | MOVE_BIT(MOVE_3),
    BLUE_MOVES = MOVE_BIT(MOVE_2) | MOVE_BIT(MOVE_4) | MOVE_BIT(MOVE_5),
    ALL_MOVES = MOVES_IN_ROW_1 | MOVES_IN_ROW_2 | MOVES_IN_ROW_3 | MOVE_BIT(MOVE_BELOW) |
                MOVE_BIT(MOVE_PASS),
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

const char *mode_group_title(enum mode_group group)
{
    static const char *const titles[MODE_GROUP_COUNT] = {"who wins", "numbers", "winning moves"};
    return titles[group];
}

enum status mode_check(enum mode mode, const struct subject *subject, struct cause *cause)
{
    const struct mode_info *info = &infos[mode];
    const bool has_more_rows = bar_height(&subject->below) > 0;
    if (info->guides && has_more_rows)
        return failure(cause, STATUS_INVALID, "the guides are those of bars of three rows");
    if (info->changes && game_is_plain(&subject->game))
        return failure(cause, STATUS_INVALID,
                       "nothing is changed in the plain game: declare a position, or allow a pass");
    return game_check_fit(&subject->game, info->quantity, has_more_rows, cause);
}

bool mode_shows(enum mode mode, enum feature feature)
{
    if (feature == FEATURE_P || feature == FEATURE_CHANGED)
        return feature == FEATURE_P || infos[mode].changes;
    return feature == FEATURE_TRAIL ? infos[mode].trail : infos[mode].guides;
}

static struct mark plain_mark(enum mark_shape shape, enum role role)
{
    return (struct mark){.shape = shape, .role = role};
}

static struct mark value_mark(struct value_scale scale, int64_t value)
{
    return (struct mark){MARK_DOT, ROLE_SHADE, {value, scale.low, scale.high}};
}

static struct mark trail_mark(int age)
{
    return (struct mark){MARK_TRAIL, ROLE_SHADE, {age, TRAIL_LENGTH, 1}};
}

struct mark feature_mark(enum feature feature)
{
    if (feature == FEATURE_P)
        return plain_mark(MARK_P, ROLE_VALUE);
    if (feature == FEATURE_TRAIL)
        return trail_mark(1);
    return feature == FEATURE_HEXAGON ? plain_mark(MARK_HEXAGON, ROLE_HEXAGON)
                                      : plain_mark(MARK_DONUT, ROLE_DONUT);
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
        return value_mark(sheet_scale(sheet), facts->value);
    if (marking->trail && facts->trail_age)
        return trail_mark(facts->trail_age);
    if (marking->changes && facts->is_changed)
        return plain_mark(MARK_DOT, ROLE_RED);
    if (marking->moves & facts->wins)
        return wins_mark(marking->moves & facts->wins);
    return plain_mark(MARK_NONE, ROLE_UNMARKED);
}

static bool is_listed(enum mode mode, const struct sheet *sheet, enum feature feature)
{
    return mode_shows(mode, feature) && (!sheet || sheet_has(sheet, feature));
}

size_t mode_legend(enum mode mode, const struct sheet *sheet,
                   struct legend_entry entries[LEGEND_MAX_ENTRIES])
{
    const struct mode_info *info = &infos[mode];
    const struct value_scale scale = sheet ? sheet_scale(sheet) : (struct value_scale){0};
    const bool two_colours = info->red && info->blue;
    /* An entry with no text is left out. */
    const struct legend_entry all[] = {
        {feature_mark(FEATURE_P), "move here to win", .in_print = "P-position"},
        {value_mark(scale, scale.low), info->value, .open_ended = scale.open_ended},
        {trail_mark(1), .text = is_listed(mode, sheet, FEATURE_TRAIL) ? "age" : NULL},
        {wins_mark(RED_MOVES), .text = info->red},
        {wins_mark(BLUE_MOVES), .text = info->blue},
        {wins_mark(info->moves), .text = two_colours ? "won both ways" : NULL},
        {plain_mark(MARK_NONE, ROLE_UNMARKED),
         info->moves && !two_colours ? "won another way" : info->unmarked,
         .in_print = info->unmarked_in_print},
        {feature_mark(FEATURE_HEXAGON),
         .text = is_listed(mode, sheet, FEATURE_HEXAGON) ? "hexagon" : NULL},
        {feature_mark(FEATURE_DONUT),
         .text = is_listed(mode, sheet, FEATURE_DONUT) ? "donut" : NULL},
    };
    size_t count = 0;
    for (size_t at = 0; at < COUNT_OF(all) && count < LEGEND_MAX_ENTRIES; at++)
        if (all[at].text)
            entries[count++] = all[at];
    return count;
}
