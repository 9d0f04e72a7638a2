/* The kernel for x86-64 with AVX-512. */
#include "solver/sweep/kernel/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL_TERNARY _mm512_ternarylogic_epi64
#define KERNEL kernel_avx512
#define KERNEL_NAME "AVX-512"
#define KERNEL_LANES 8
#define KERNEL_FEATURE "avx512f"
#include "solver/sweep/kernel/kernel_body.h"
#endif
