/* The kernel for any processor: SSE2 on x86-64, NEON on ARM. */
#include "solver/sweep/kernel/kernel.h"

#define KERNEL kernel_baseline
#define KERNEL_NAME "baseline"
#define KERNEL_LANES 2
#include "solver/sweep/kernel/kernel_body.h"
