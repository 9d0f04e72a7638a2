#include "solver/slots.h"

#include <stdlib.h>

#include "base/integer.h"

enum { SIDE = 64, UPPER_LINE = 128, ZERO_OFFSET = 64 };

struct page {
    _Atomic uint8_t slots[SIDE][SIDE];
};

struct band {
    _Atomic(struct page *) *pages;
    int64_t page_count;
};

/* A pick that fits no slot. */
struct escape {
    struct escape *next;
    int64_t n, q;
};

struct slot_row {
    _Atomic int64_t cap;
    _Atomic(struct escape *) escapes;
};

static const double ROOT_2 = 1.4142135623730951;

static int64_t line_level(bool upper, int64_t q, int64_t r)
{
    const double across = (double)q * (ROOT_2 / 2);
    return r + (int64_t)(upper ? ROOT_2 * (double)r - across : across);
}

void slots_init(struct slots *slots, struct memory *memory, int reach)
{
    *slots = (struct slots){.memory = memory,
                            .reach = reach,
                            .bands = {.item_size = sizeof(struct band)},
                            .rows = {.item_size = sizeof(struct slot_row)}};
}

void slots_free(struct slots *slots)
{
    for (int64_t at = 0; at < slots->band_count; at++) {
        const struct band *band = shelf_at(&slots->bands, at);
        for (int64_t page = 0; page < band->page_count; page++)
            memory_give_back(slots->memory, band->pages[page], sizeof(struct page));
        memory_give_back(slots->memory, (void *)band->pages,
                         (size_t)band->page_count * sizeof *band->pages);
    }
    for (int64_t r = 0; r < slots->band_count * SIDE; r++) {
        const struct slot_row *row = shelf_at(&slots->rows, r);
        for (struct escape *escape = row->escapes, *next; escape; escape = next) {
            next = escape->next;
            memory_give_back(slots->memory, escape, sizeof *escape);
        }
    }
    shelf_free(&slots->bands, slots->memory);
    shelf_free(&slots->rows, slots->memory);
}

bool slots_reserve(struct slots *slots, int64_t rows)
{
    for (; slots->band_count * SIDE < rows; slots->band_count++) {
        if (!shelf_reserve(&slots->bands, slots->memory, slots->band_count + 1) ||
            !shelf_reserve(&slots->rows, slots->memory, (slots->band_count + 1) * SIDE))
            return false;
        struct band *band = shelf_at(&slots->bands, slots->band_count);
        band->page_count = slots->band_count * 5 / 12 + 8;
        band->pages = memory_take(slots->memory, (size_t)band->page_count * sizeof *band->pages);
        if (!band->pages)
            return false;
    }
    return true;
}

static _Atomic(struct page *) *page_of(const struct slots *slots, int64_t q, int64_t r)
{
    const struct band *band = shelf_at(&slots->bands, r / SIDE);
    const int64_t page = q / SIDE - r / SIDE;
    return page < band->page_count ? &band->pages[page] : NULL;
}

bool slots_put(struct slots *slots, int64_t n, int64_t q, int64_t r)
{
    struct slot_row *row = shelf_at(&slots->rows, r);
    if (q == n)
        row->cap = n;
    const bool upper = llabs(n - line_level(false, q, r)) > slots->reach;
    const int64_t offset = n - line_level(upper, q, r);
    _Atomic(struct page *) *page = page_of(slots, q, r);
    if (!page || llabs(offset) > slots->reach) {
        struct escape *escape = memory_take(slots->memory, sizeof *escape);
        if (!escape)
            return false;
        *escape = (struct escape){row->escapes, n, q};
        row->escapes = escape;
        return true;
    }
    if (!*page)
        *page = memory_take(slots->memory, sizeof **page);
    if (!*page)
        return false;
    atomic_store_explicit(&(*page)->slots[r % SIDE][q % SIDE],
                          (uint8_t)(offset + ZERO_OFFSET + (upper ? UPPER_LINE : 0)),
                          memory_order_relaxed);
    return true;
}

static int64_t level_in_slot(const struct slots *slots, int64_t q, int64_t r)
{
    _Atomic(struct page *) *entry = page_of(slots, q, r);
    const struct page *page = entry ? *entry : NULL;
    const int code =
        page ? atomic_load_explicit(&page->slots[r % SIDE][q % SIDE], memory_order_relaxed) : 0;
    return code ? line_level(code >= UPPER_LINE, q, r) + code % UPPER_LINE - ZERO_OFFSET
                : SLOT_NONE;
}

int64_t slots_level(const struct slots *slots, int64_t q, int64_t r)
{
    const int64_t level = level_in_slot(slots, q, r);
    if (level != SLOT_NONE)
        return level;
    const struct slot_row *row = shelf_at(&slots->rows, r);
    for (const struct escape *escape = row->escapes; escape; escape = escape->next)
        if (escape->q == q)
            return escape->n;
    return SLOT_NONE;
}

int64_t slots_pick(const struct slots *slots, int64_t n, int64_t r)
{
    const double lower = ROOT_2 * (double)(n - r);
    const double upper = (2 + ROOT_2) * (double)r - ROOT_2 * (double)n;
    const int64_t middle = (int64_t)(lower > upper ? lower : upper);
    const int64_t other = (int64_t)(lower > upper ? upper : lower);
    for (int64_t away = 0; away <= (slots->reach + 2) * 3 / 2; away++) {
        const int64_t tries[] = {middle + away, middle - away, other + away, other - away};
        for (size_t at = 0; at < COUNT_OF(tries); at++)
            if (tries[at] >= r && tries[at] <= n && level_in_slot(slots, tries[at], r) == n)
                return tries[at];
    }
    const struct slot_row *row = shelf_at(&slots->rows, r);
    for (const struct escape *escape = row->escapes; escape; escape = escape->next)
        if (escape->n == n)
            return escape->q;
    return SLOT_NONE;
}

int64_t slots_cap(const struct slots *slots, int64_t r)
{
    const struct slot_row *row = shelf_at(&slots->rows, r);
    const int64_t cap = row->cap;
    return cap ? cap : SLOT_NONE;
}
