#include "view/model/bitten_bar.h"

#include <math.h>

#include "base/integer.h"

/* An abridged run keeps its first square and its last, with the gap between; at a pinch, only its
 * first. */
enum { SHORT_RUN = 3, SHORTEST_RUN = 2 };

/* Greater than any other result of need_of(). */
#define URGENT 1e12

bool bitten_bar_selects(const struct bitten_bar *bitten, size_t bite)
{
    return (bitten->selected == EVERY_BITE || bitten->selected == bite) &&
           !square_is_pass(bitten->bites[bite]);
}

bool bitten_bar_eats(const struct bitten_bar *bitten, struct square square)
{
    for (size_t at = 0; at < bitten->bite_count; at++)
        if (bitten_bar_selects(bitten, at) && square.row >= bitten->bites[at].row &&
            square.column >= bitten->bites[at].column)
            return true;
    return false;
}

size_t bitten_bar_bite_at(const struct bitten_bar *bitten, struct square square)
{
    size_t at = 0;
    while (at < bitten->bite_count && !square_equal(bitten->bites[at], square))
        at++;
    return at;
}

struct bar_parts bar_parts_of(const struct bar *bar)
{
    static const char *const names[BAR_MAX_PARTS] = {"i", "j", "k"};
    if (bar_height(bar) > BAR_MAX_PARTS)
        return (struct bar_parts){1, {{"", 1, .length = bar->length[0]}}};
    struct bar_parts parts = {0};
    for (int row = BAR_MAX_PARTS - 1; row >= 0; row--)
        if (bar->length[row] > bar->length[row + 1])
            parts.list[parts.count++] =
                (struct bar_part){names[row], bar->length[row + 1] + 1,
                                  .length = bar->length[row] - bar->length[row + 1]};
    return parts;
}

/* Where runs should start, the most wanted first. */
struct run_starts {
    int count;
    int64_t list[ABRIDGED_MAX_RUNS];
};

static struct run_starts starts_of_bites(const struct bitten_bar *bitten, bool by_row)
{
    struct run_starts starts = {0};
    const size_t first = bitten->selected < bitten->bite_count ? bitten->selected : 0;
    for (size_t at = 0; at < bitten->bite_count && at < VERDICT_MAX_BITES; at++) {
        const struct square bite = bitten->bites[(first + at) % bitten->bite_count];
        starts.list[starts.count++] = by_row ? bite.row : bite.column;
    }
    return starts;
}

static struct abridged cut_runs(int64_t length, const struct run_starts *starts, int most_places)
{
    struct abridged abridged = {0};
    for (int64_t done = 0; done < length;) {
        int64_t end = length;
        for (int at = 0; at < starts->count; at++)
            if (starts->list[at] - 1 > done)
                end = min_i64(end, starts->list[at] - 1);
        const int places = (int)min_i64(end - done, most_places);
        abridged.runs[abridged.run_count++] = (struct abridged_run){done + 1, end - done, places};
        abridged.places += places;
        done = end;
    }
    return abridged;
}

/* How much a run needs one more place. Room for labels comes first, and then long runs. */
static double need_of(const struct abridged *abridged, const struct abridged_run *run,
                      const struct bar_parts *parts)
{
    if (run->places == run->length)
        return 0;
    if (run->places < SHORT_RUN)
        return 2 * URGENT;
    const double need = sqrt((double)run->length) / run->places;
    for (const struct bar_part *part = parts->list; part < parts->list + parts->count; part++) {
        const int64_t last = part->first - 1 + part->length;
        if (run->first < part->first || run->first > last)
            continue;
        const int places =
            abridged_places_to(abridged, last) - abridged_places_to(abridged, part->first - 1);
        if (places < part->wish)
            return URGENT / max_int(places, 1) + need;
    }
    return need;
}

static struct abridged abridge(int64_t length, struct run_starts starts,
                               const struct bar_parts *parts, int room)
{
    struct abridged abridged = cut_runs(length, &starts, SHORTEST_RUN);
    while (abridged.places > room && starts.count > 0) {
        starts.count--;
        abridged = cut_runs(length, &starts, SHORTEST_RUN);
    }
    for (; abridged.places < min_i64(room, length); abridged.places++) {
        int neediest = 0;
        double greatest = 0;
        for (int at = 0; at < abridged.run_count; at++) {
            const double need = need_of(&abridged, &abridged.runs[at], parts);
            if (need > greatest) {
                greatest = need;
                neediest = at;
            }
        }
        abridged.runs[neediest].places++;
    }
    return abridged;
}

struct abridged abridged_columns(const struct bitten_bar *bitten, const struct bar_parts *parts,
                                 int room)
{
    struct run_starts starts = starts_of_bites(bitten, false);
    for (int row = 1; row < bar_height(&bitten->bar); row++)
        starts.list[starts.count++] = bitten->bar.length[row] + 1;
    return abridge(bitten->bar.length[0], starts, parts, room);
}

struct abridged abridged_rows(const struct bitten_bar *bitten, int room)
{
    return abridge(bar_height(&bitten->bar), starts_of_bites(bitten, true), &(struct bar_parts){0},
                   room);
}

struct abridged_place abridged_at(const struct abridged *abridged, int place)
{
    const struct abridged_run *run = abridged->runs;
    for (; place >= run->places; run++)
        place -= run->places;
    const int gap = run->places < run->length ? run->places / 2 : run->places;
    return (struct abridged_place){
        run->first + (place <= gap ? place : run->length - run->places + place), place == gap};
}

int abridged_places_to(const struct abridged *abridged, int64_t last)
{
    int places = 0;
    for (int at = 0; at < abridged->run_count; at++) {
        const struct abridged_run *run = &abridged->runs[at];
        const int64_t count = clamp_i64(last - run->first + 1, 0, run->length);
        places +=
            (int)max_i64(min_i64(count, run->places / 2 + 1), run->places - (run->length - count));
    }
    return places;
}
