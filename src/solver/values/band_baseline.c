/* The bands' kernel for any processor: SSE2 on x86-64, NEON on ARM. */
#include "solver/values/band.h"

#define KERNEL band_kernel_baseline
#define KERNEL_NAME "baseline"
#define KERNEL_LANES 4
#include "solver/values/band_strip.h"
