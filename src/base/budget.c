#include "base/budget.h"

#include "base/format.h"

enum status budget_admit(const struct budget *budget, uint64_t bytes, const char *work,
                         struct cause *cause)
{
    if (bytes <= budget->limit)
        return STATUS_OK;
    /* Estimates saturate, and no setting would help there. */
    if (bytes == UINT64_MAX)
        return failure(cause, STATUS_LIMIT,
                       "%s needs over %s of memory, and --memory is %s; ask for less", work,
                       format_size(bytes).text, format_size(budget->limit).text);
    return failure(cause, STATUS_LIMIT,
                   "%s needs about %s of memory, and --memory is %s; raise it or ask for less",
                   work, format_size(bytes).text, format_size(budget->limit).text);
}

enum status budget_take(struct budget *budget, uint64_t bytes, struct cause *cause)
{
    uint64_t used = atomic_load(&budget->used);
    do {
        if (bytes > budget->limit - used)
            return failure(cause, STATUS_LIMIT, "reached --memory %s; raise it to go further",
                           format_size(budget->limit).text);
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    return STATUS_OK;
}

void budget_give_back(struct budget *budget, uint64_t bytes)
{
    atomic_fetch_sub(&budget->used, bytes);
}
