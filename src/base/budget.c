#include "base/budget.h"

#include "base/format.h"

static const char capped_note[] = ", as this system allows no more";

enum status budget_admit(const struct budget *budget, uint64_t bytes, const char *work,
                         struct cause *cause)
{
    if (bytes <= budget->limit)
        return STATUS_OK;
    /* Estimates saturate, and no setting would help there. */
    const bool saturated = bytes == UINT64_MAX;
    return failure(
        cause, STATUS_LIMIT, "%s needs %s %s of memory, and --memory is %s%s; %sask for less", work,
        saturated ? "over" : "about", format_size(bytes).text, format_size(budget->limit).text,
        budget->is_capped ? capped_note : "", saturated || budget->is_capped ? "" : "raise it or ");
}

enum status budget_take(struct budget *budget, uint64_t bytes, struct cause *cause)
{
    uint64_t used = atomic_load(&budget->used);
    do {
        if (bytes > budget->limit - used)
            return failure(cause, STATUS_LIMIT, "reached --memory %s%s",
                           format_size(budget->limit).text,
                           budget->is_capped ? capped_note : "; raise it to go further");
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    return STATUS_OK;
}

void budget_give_back(struct budget *budget, uint64_t bytes)
{
    atomic_fetch_sub(&budget->used, bytes);
}
