#include "solver/rows/rows_tuning.h"

#include "base/integer.h"
#include "solver/common/pipeline.h"

static bool has_avx2(void)
{
#ifdef FOR_AVX2
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

struct rows_tuning rows_tuning_default(int threads)
{
    const int cores = pipeline_core_count();
    return (struct rows_tuning){.threads = threads > 0 ? min_int(threads, cores) : cores,
                                .uses_avx2 = has_avx2(),
                                .step_seconds = 0.01,
                                .batch_bits = GREATEST_BATCH_BITS};
}
