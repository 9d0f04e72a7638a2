#include "solver/sweep/tuning.h"

#include "base/integer.h"
#include "solver/common/pipeline.h"
#include "solver/sweep/slots.h"

/* With these, about ten patches fall back on the way to level 1,000,000, and no trace is too short.
 */
enum { WINDOW_MARGIN = 9, TRACE_DEPTH = 64 };

struct tuning tuning_default(int threads)
{
    const int useful = min_int(pipeline_core_count(), PIPELINE_MAX_STAGES);
    return (struct tuning){.kernel = kernel_fastest(),
                           .threads = threads > 0 ? min_int(threads, useful) : useful,
                           .window_margin = WINDOW_MARGIN,
                           .trace_depth = TRACE_DEPTH,
                           .slot_reach = SLOT_REACH};
}
