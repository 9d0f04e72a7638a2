#include "solver/tuning.h"

#include "base/integer.h"
#include "solver/relay.h"
#include "solver/slots.h"

struct tuning tuning_default(int threads)
{
    const int useful = min_int(relay_core_count(), RELAY_MAX_LEGS);
    return (struct tuning){.kernel = kernel_fastest(),
                           .threads = threads > 0 ? min_int(threads, useful) : useful,
                           .window_margin = 9,
                           .trace_depth = 64,
                           .slot_reach = SLOT_REACH};
}
