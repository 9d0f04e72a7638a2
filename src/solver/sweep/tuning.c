#include "solver/sweep/tuning.h"

#include "base/integer.h"
#include "solver/common/pipeline.h"
#include "solver/sweep/kernel/kernel.h"
#include "solver/sweep/slots.h"

/* With these, about one patch in 4,000 falls back, and no trace is too short to level 1,000,000. */
enum { WINDOW_MARGIN = 5, TRACE_DEPTH = 32 };

struct tuning tuning_default(int threads)
{
    const int useful = min_int(pipeline_core_count(), PIPELINE_MAX_STAGES);
    return (struct tuning){.kernel = kernel_fastest(),
                           .threads = threads > 0 ? min_int(threads, useful) : useful,
                           .window_margin = WINDOW_MARGIN,
                           .trace_depth = TRACE_DEPTH,
                           .slot_reach = SLOT_REACH};
}
