#include "view/model/mode.h"

#include "game/guides.h"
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

static struct mark value_mark(enum mode mode, struct value_scale scale, int64_t value)
{
    return (struct mark){
        MARK_DOT, ROLE_SHADE, {value, scale.low, scale.high, .is_number = mode_has_numbers(mode)}};
}

static struct mark trail_mark(int age)
{
    return (struct mark){MARK_TRAIL, ROLE_SHADE, {age, TRAIL_LENGTH, .high = 1}};
}

struct mark feature_mark(enum feature feature)
{
    if (feature == FEATURE_P)
        return plain_mark(MARK_P, ROLE_VALUE);
    if (feature == FEATURE_TRAIL)
        return trail_mark(1);
    if (feature == FEATURE_CHANGED)
        return plain_mark(MARK_DONUT, ROLE_OLD_P);
    return feature == FEATURE_HEXAGON ? plain_mark(MARK_HEXAGON, ROLE_HEXAGON)
                                      : plain_mark(MARK_DONUT, ROLE_DONUT);
}

enum role mode_move_role(enum move_type move)
{
    return MOVE_BIT(move) & RED_MOVES ? ROLE_RED : ROLE_BLUE;
}

static enum role red_or_blue(unsigned wins)
{
    if (wins & RED_MOVES)
        return wins & BLUE_MOVES ? ROLE_BOTH : ROLE_RED;
    return wins & BLUE_MOVES ? ROLE_BLUE : ROLE_OTHER;
}

static enum role role_of_rows(unsigned wins)
{
    if (!(wins & ~(unsigned)MOVES_IN_ROW_1))
        return ROLE_RED;
    if (!(wins & ~(unsigned)MOVES_IN_ROW_2))
        return ROLE_BLUE;
    if (!(wins & ~(unsigned)MOVES_IN_ROW_3))
        return ROLE_ROW_3;
    return wins & (MOVES_IN_ROW_1 | MOVES_IN_ROW_2 | MOVES_IN_ROW_3) ? ROLE_BOTH : ROLE_OTHER;
}

static struct mark p_mark(const struct mode_info *marking, const struct facts *facts)
{
    if (marking->changes && facts->is_changed)
        return plain_mark(MARK_P, ROLE_NEW_P);
    struct mark mark = plain_mark(MARK_P, ROLE_VALUE);
    mark.shade.is_number = marking->quantity != QUANTITY_OUTCOME && facts->value != VALUE_NONE;
    mark.shade.value = mark.shade.is_number ? facts->value : 0;
    return mark;
}

struct mark mode_mark(enum mode mode, const struct sheet *sheet, const struct facts *facts)
{
    const struct mode_info *marking = &infos[mode];
    if (marking->guides && facts->hexagon)
        return plain_mark(facts->is_p ? MARK_P : MARK_HEXAGON, ROLE_HEXAGON);
    if (marking->guides && facts->donut)
        return plain_mark(facts->is_p ? MARK_P : MARK_DONUT, ROLE_DONUT);
    if (facts->is_p)
        return p_mark(marking, facts);
    if (marking->value && facts->value != VALUE_NONE)
        return value_mark(mode, sheet_scale(sheet), facts->value);
    if (marking->trail && facts->trail_age)
        return trail_mark(facts->trail_age);
    if (marking->changes && facts->is_changed)
        return feature_mark(FEATURE_CHANGED);
    const unsigned wins = marking->moves & facts->wins;
    if (wins)
        return plain_mark(MARK_DOT, marking->by_row ? role_of_rows(wins) : red_or_blue(wins));
    const bool is_unsolved =
        facts->is_unknown || (mode_has_numbers(mode) && !sheet_awaits_values(sheet) &&
                              !slice_is_triangle(sheet_slice(sheet)));
    return plain_mark(MARK_NONE, is_unsolved ? ROLE_BLANK : ROLE_UNMARKED);
}

/* Legends */

struct legend_list {
    enum mode mode;
    const struct sheet *sheet;
    const struct subject *subject;
    struct legend_entry *entries;
    size_t count;
};

/* An entry with no text is left out. */
static void list(struct legend_list *listing, struct legend_entry entry)
{
    if (entry.text)
        listing->entries[listing->count++] = entry;
}

static void list_dot(struct legend_list *listing, enum role role, const char *text,
                     const char *brief)
{
    list(listing, (struct legend_entry){plain_mark(MARK_DOT, role), text, .brief = brief});
}

static bool is_listed(const struct legend_list *listing, enum feature feature)
{
    return mode_shows(listing->mode, feature) &&
           (!listing->sheet || sheet_has(listing->sheet, feature));
}

static void list_p_dots(struct legend_list *listing)
{
    const struct mark p = feature_mark(FEATURE_P);
    if (!infos[listing->mode].changes) {
        list(listing,
             (struct legend_entry){p, "move here to win", "P-position", .brief = "move here"});
        return;
    }
    list(listing, (struct legend_entry){p, "P in both games", .brief = "P in both"});
    list(listing, (struct legend_entry){plain_mark(MARK_P, ROLE_NEW_P), "P in this game alone",
                                        .brief = "new P"});
    list(listing, (struct legend_entry){feature_mark(FEATURE_CHANGED), "P in plain Chomp alone",
                                        .brief = "was P"});
}

static void list_rows(struct legend_list *listing)
{
    const int below = bar_height(&listing->subject->below);
    const bool has_pass = game_has_unused_pass(&listing->subject->game);
    list_dot(listing, ROLE_RED, "won in row 1", "row 1");
    list_dot(listing, ROLE_BLUE, "won in row 2", "row 2");
    list_dot(listing, ROLE_ROW_3, "won in row 3", "row 3");
    if (below > 0)
        list_dot(listing, ROLE_OTHER, below > 1 ? "won under row 3" : "won in row 4",
                 below > 1 ? "lower" : "row 4");
    if (has_pass)
        list_dot(listing, ROLE_OTHER, "won by the pass", "pass");
    list_dot(listing, ROLE_BOTH, has_pass ? "won in several ways" : "won in several rows",
             "several");
}

static void list_moves(struct legend_list *listing)
{
    const struct mode_info *info = &infos[listing->mode];
    const struct subject *subject = listing->subject;
    const bool two_colours = info->red && info->blue;
    list_dot(listing, ROLE_RED, info->red, two_colours ? "move 1, 3" : NULL);
    list_dot(listing, ROLE_BLUE, info->blue, two_colours ? "2, 4, 5" : NULL);
    if (two_colours)
        list_dot(listing, ROLE_BOTH, "won both ways", "both");
    if (!two_colours)
        list(listing, (struct legend_entry){plain_mark(MARK_NONE, ROLE_UNMARKED), "won another way",
                                            .brief = "other"});
    else if (!game_is_plain(&subject->game) || bar_height(&subject->below) > 0)
        list_dot(listing, ROLE_OTHER, "won another way", "other");
}

#define HEXAGON_FORMULA "i ≈ (2 − √2) k"
#define DONUT_FORMULA "j ≈ (√2 − 1)(k − 1)"

static void list_guides(struct legend_list *listing)
{
    const struct slice slice = listing->subject->slice;
    if (is_listed(listing, FEATURE_HEXAGON) &&
        (slice_is_triangle(slice) || guide_hexagon_i(slice.index) != GUIDE_NONE))
        list(listing,
             (struct legend_entry){feature_mark(FEATURE_HEXAGON), "hexagon",
                                   "hexagon: " HEXAGON_FORMULA, .formula = HEXAGON_FORMULA});
    if (is_listed(listing, FEATURE_DONUT) &&
        (slice_is_triangle(slice) || guide_donut_j(slice.index) != GUIDE_NONE))
        list(listing, (struct legend_entry){feature_mark(FEATURE_DONUT), "donut",
                                            "donut: " DONUT_FORMULA, .formula = DONUT_FORMULA});
}

size_t mode_legend(enum mode mode, const struct sheet *sheet,
                   struct legend_entry entries[LEGEND_MAX_ENTRIES])
{
    static const struct subject plain;
    const struct mode_info *info = &infos[mode];
    const struct value_scale scale = sheet ? sheet_scale(sheet) : (struct value_scale){0};
    struct legend_list listing = {mode, sheet, sheet ? sheet_subject(sheet) : &plain, entries, 0};
    list_p_dots(&listing);
    list(&listing,
         (struct legend_entry){value_mark(mode, scale, scale.low), info->value,
                               .formula = mode_has_numbers(mode) ? NULL : "cut row 1 to L to win",
                               .open_ended = scale.open_ended});
    if (is_listed(&listing, FEATURE_TRAIL))
        list(&listing, (struct legend_entry){trail_mark(1), .text = "age"});
    if (info->by_row)
        list_rows(&listing);
    else if (info->moves)
        list_moves(&listing);
    const bool awaits = sheet && mode_has_numbers(mode) && sheet_awaits_values(sheet);
    list(&listing, (struct legend_entry){plain_mark(MARK_NONE, ROLE_UNMARKED),
                                         awaits ? "still solving" : info->unmarked,
                                         .in_print = info->unmarked_in_print});
    list_guides(&listing);
    return listing.count;
}
