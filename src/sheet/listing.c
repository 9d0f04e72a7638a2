/* Listings of the positions whose values lie in a range. They leave no solution behind. */
#include "sheet/ledger.h"
#include "sheet/offer.h"

static enum status listing_offer(const struct knowledge *knowledge, const struct question *question,
                                 const struct value_listing *listing, struct offer *offer,
                                 struct cause *cause)
{
    const enum status status = offer_cheapest(knowledge, question, offer, cause);
    if (status != STATUS_OK)
        return status;
    if (!offer->engine->list)
        return failure(cause, STATUS_INVALID, "no solver lists that");
    offer->bytes = offer->engine->listing_bytes(question, listing);
    return budget_admit(knowledge->budget, offer->bytes, question_name(question).text, cause);
}

enum status knowledge_listing_bytes(const struct knowledge *knowledge,
                                    const struct question *question,
                                    const struct value_listing *listing, double *bytes,
                                    struct cause *cause)
{
    struct offer offer;
    const enum status status = listing_offer(knowledge, question, listing, &offer, cause);
    *bytes = offer.bytes;
    return status;
}

enum status knowledge_list(struct knowledge *knowledge, const struct question *question,
                           const struct value_listing *listing, struct cause *cause)
{
    struct offer offer;
    struct budget share = {.whole = knowledge->budget};
    enum status status = listing_offer(knowledge, question, listing, &offer, cause);
    if (status == STATUS_OK)
        status = knowledge_reserve(knowledge, &share, (uint64_t)offer.bytes, cause);
    if (status == STATUS_OK)
        status = offer.engine->list(question, listing, &share, knowledge->threads, cause);
    budget_reserve(&share, 0, NULL);
    return status;
}
