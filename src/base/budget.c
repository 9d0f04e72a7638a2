#include "base/budget.h"

#include <math.h>
#include <pthread.h>

#include "base/format.h"

static const char capped_note[] = ", as this system allows no more";

/* A share and its whole change together. That is seldom, so all budgets have one lock. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static uint64_t greater(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

enum status budget_admit(const struct budget *budget, double bytes, const char *work,
                         struct cause *cause)
{
    if (budget->whole)
        budget = budget->whole;
    if (floor(bytes) <= (double)budget->limit)
        return STATUS_OK;
    /* No setting would help there. */
    const bool huge = bytes >= 0x1p64;
    return failure(cause, STATUS_LIMIT,
                   "%s needs %s %s of memory, and --memory is %s%s; %sask for less", work,
                   huge ? "over" : "about", format_size(huge ? UINT64_MAX : (uint64_t)bytes).text,
                   format_size(budget->limit).text, budget->is_capped ? capped_note : "",
                   huge || budget->is_capped ? "" : "raise it or ");
}

uint64_t budget_held(const struct budget *share)
{
    return greater(share->used, share->reserved);
}

/* Sets both counts if the whole can bear that, and releases the lock. */
static enum status set_and_unlock(struct budget *budget, uint64_t used, uint64_t reserved,
                                  struct cause *cause)
{
    struct budget *whole = budget->whole ? budget->whole : budget;
    const uint64_t before = budget_held(budget), after = greater(used, reserved);
    const uint64_t others = whole->used - before;
    const bool fits = after <= before || after <= whole->limit - others;
    if (fits) {
        whole->used = others + after;
        budget->used = used;
        budget->reserved = reserved;
    }
    pthread_mutex_unlock(&lock);
    if (fits)
        return STATUS_OK;
    return failure(cause, STATUS_LIMIT, "reached --memory %s%s", format_size(whole->limit).text,
                   whole->is_capped ? capped_note : "; raise it to go further");
}

enum status budget_take(struct budget *budget, uint64_t bytes, struct cause *cause)
{
    pthread_mutex_lock(&lock);
    const uint64_t used = bytes > UINT64_MAX - budget->used ? UINT64_MAX : budget->used + bytes;
    return set_and_unlock(budget, used, budget->reserved, cause);
}

void budget_give_back(struct budget *budget, uint64_t bytes)
{
    pthread_mutex_lock(&lock);
    set_and_unlock(budget, budget->used - bytes, budget->reserved, NULL);
}

enum status budget_reserve(struct budget *share, uint64_t bytes, struct cause *cause)
{
    pthread_mutex_lock(&lock);
    return set_and_unlock(share, share->used, bytes, cause);
}

uint64_t budget_room(const struct budget *budget)
{
    const struct budget *whole = budget->whole ? budget->whole : budget;
    pthread_mutex_lock(&lock);
    const uint64_t room = whole->limit - whole->used + budget_held(budget) - budget->used;
    pthread_mutex_unlock(&lock);
    return room;
}
