#include "solver/rows/shelf.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/integer.h"
#include "solver/rows/box_choice.h"
#include "solver/rows/box_size.h"

enum { MAX_BOXES = 64 };

/* Nobody notices this much work, so any question may be given a box that costs it. */
static const double FREE_SECONDS = 0.005;

struct shelf {
    struct budget *budget;
    struct rows_tuning tuning;
    struct box_table boxes[MAX_BOXES];
    _Atomic int box_count;
    atomic_bool is_closed;
    bool has_failed;

    /* The need in hand, and the box that is being solved for it. */
    struct bar bar;
    struct box_table *_Atomic in_hand;

    int need_count;
    struct bar
        all_cores[2]; /* the least bars that hold every core so far: as they are, and turned */
    int lone_count;   /* the boxes in a row that have been solved for one need alone */
};

enum status shelf_admit(struct shelf_need need, double *bytes, struct cause *cause)
{
    struct bar core;
    box_cheapest_core(need.bar, need.may_turn, &core);
    if (box_check_size(&core, NULL) != STATUS_OK)
        return box_check_size(need.bar, cause);
    *bytes = box_kind_for(&core)->bytes(&core) + need.spare_bytes;
    return STATUS_OK;
}

struct shelf *shelf_new(struct budget *budget, const struct rows_tuning *tuning)
{
    struct shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf) {
        shelf->budget = budget;
        shelf->tuning = *tuning;
    }
    return shelf;
}

void shelf_free(struct shelf *shelf)
{
    for (int at = 0; at < shelf->box_count; at++)
        shelf->boxes[at].kind->free(shelf->boxes[at].table);
    free(shelf);
}

/* Reading */

/* A need as a box sees it, if it is not turned and if it is. */
struct cores {
    bool is_allowed[2];
    struct bar bar[2];
};

static void find_cores(struct shelf_need need, struct cores *cores)
{
    cores->is_allowed[false] = box_core(need.bar, false, &cores->bar[false]);
    cores->is_allowed[true] = need.may_turn && box_core(need.bar, true, &cores->bar[true]);
}

/* The level that the box must solve, or -1 if it is of no use. */
static int64_t level_needed(const struct box_table *box, const struct cores *cores)
{
    if (!box || !cores->is_allowed[box->is_turned] ||
        !bar_holds(&box->whole, &cores->bar[box->is_turned]))
        return -1;
    return cores->bar[box->is_turned].length[0];
}

const struct box_table *shelf_find(const struct shelf *shelf, struct shelf_need need)
{
    struct cores cores;
    find_cores(need, &cores);
    for (int at = shelf->box_count - 1; at >= 0; at--) {
        const struct box_table *box = &shelf->boxes[at];
        const int64_t level = level_needed(box, &cores);
        if (level >= 0 && level <= box->kind->solved_level(box->table))
            return box;
    }
    return NULL;
}

bool shelf_is_closed(const struct shelf *shelf)
{
    return shelf->is_closed;
}

struct headway shelf_headway(const struct shelf *shelf, struct shelf_need need)
{
    struct cores cores;
    find_cores(need, &cores);
    const struct box_table *found = shelf_find(shelf, need), *box = found ? found : shelf->in_hand;
    const int64_t level = level_needed(box, &cores);
    if (level < 0)
        return (struct headway){"level", 0, cores.bar[false].length[0], 0};
    return (struct headway){box->is_turned ? "row" : "level",
                            min_i64(box->kind->solved_level(box->table), level), level,
                            box->kind->share_done(box->table, level)};
}

/* Choosing a box */

/* The box that has least to do, if the allowance pays for that. */
static struct box_table *box_to_grow(struct shelf *shelf, const struct cores *cores,
                                     struct box_cost allowance)
{
    struct box_table *best = NULL;
    for (struct box_table *box = shelf->boxes; box < shelf->boxes + shelf->box_count; box++) {
        const int64_t level = level_needed(box, cores);
        if (level < 0)
            continue;
        const struct box_cost done =
            box_cost(box->kind, &box->whole, box->kind->solved_level(box->table));
        const struct box_cost all = box_cost(box->kind, &box->whole, level);
        if (all.seconds - done.seconds <= allowance.seconds &&
            all.bytes - done.bytes <= allowance.bytes) {
            allowance.seconds = all.seconds - done.seconds;
            best = box;
        }
    }
    return best;
}

static enum status add_box(struct shelf *shelf, struct box_table box, struct cause *cause)
{
    const enum status status =
        box.kind->open(&box.whole, shelf->budget, &shelf->tuning, &box.table, cause);
    if (status != STATUS_OK) {
        if (box.table)
            box.kind->free(box.table);
        return status;
    }
    shelf->boxes[shelf->box_count] = box;
    shelf->in_hand = &shelf->boxes[shelf->box_count++];
    return STATUS_OK;
}

static void include_in(struct bar *all, const struct bar *bar)
{
    all->rows = max_int(all->rows, bar->rows);
    for (int row = 0; row < bar->rows; row++)
        all->length[row] = max_i64(all->length[row], bar->length[row]);
}

/* The first need gets little more than its own box, and later ones up to twice that. But each box
 * that serves one need alone raises what the shelf will pay for one that serves all so far. */
static enum status choose_box(struct shelf *shelf, struct shelf_need need,
                              const struct cores *cores, struct cause *cause)
{
    struct bar core;
    const bool is_turned = box_cheapest_core(need.bar, need.may_turn, &core);
    const int64_t level = core.length[0];
    const struct box_cost own = box_cost(box_kind_for(&core), &core, level);
    const double room = (double)budget_room(shelf->budget) - need.spare_bytes;
    const bool is_first = shelf->need_count++ == 0;
    const double for_one = (is_first ? 1 : 2) * own.seconds + FREE_SECONDS;
    const double for_all = for_one * (1 + shelf->lone_count);
    include_in(&shelf->all_cores[is_turned], &core);

    shelf->in_hand = box_to_grow(shelf, cores, (struct box_cost){for_all, room});
    if (shelf->in_hand)
        return STATUS_OK;
    if (!is_first && (shelf->box_count == MAX_BOXES || own.bytes > room))
        return STATUS_LIMIT;
    struct box_table box;
    const bool serves_all = box_roomiest(&shelf->all_cores[is_turned], level,
                                         (struct box_cost){for_all, room / 2}, &box);
    if (!serves_all && !box_roomiest(&core, level, (struct box_cost){for_one, room / 2}, &box))
        box = box_around(&core, level);
    box.is_turned = is_turned;
    shelf->lone_count = serves_all ? 0 : shelf->lone_count + 1;
    return add_box(shelf, box, cause);
}

/* Working */

static enum status work_on(struct shelf *shelf, struct shelf_need need, struct cause *cause)
{
    struct cores cores;
    find_cores(need, &cores);
    if (level_needed(shelf->in_hand, &cores) < 0 || !bar_equal(need.bar, &shelf->bar)) {
        shelf->bar = *need.bar;
        const enum status status = choose_box(shelf, need, &cores, cause);
        if (status != STATUS_OK)
            return status;
    }
    struct box_table *box = shelf->in_hand;
    return box->kind->advance(box->table, level_needed(box, &cores), cause);
}

/* Only the first need's failure is reported. A later one may well fit where the other boxes are
 * not in its way. */
enum status shelf_advance(struct shelf *shelf, struct shelf_need need, struct cause *cause)
{
    if (!shelf->has_failed) {
        const enum status status = work_on(shelf, need, cause);
        shelf->has_failed = status != STATUS_OK;
        if (status == STATUS_OK || shelf->need_count == 1)
            return status;
    }
    shelf->is_closed = true;
    return STATUS_OK;
}
