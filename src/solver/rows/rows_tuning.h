/* How the solvers of four and more rows go about their work. No setting changes a result. */
#ifndef CHOMP3_SOLVER_ROWS_ROWS_TUNING_H
#define CHOMP3_SOLVER_ROWS_ROWS_TUNING_H

#include <stdbool.h>
#include <stdint.h>

struct rows_tuning {
    int threads;
    bool uses_avx2;
    double step_seconds; /* a step ends at its first chance after this long */
    int64_t batch_bits;  /* the positions that the shadow sweep takes at a time */
};

/* `threads` is 0 for as many as help. */
struct rows_tuning rows_tuning_default(int threads);

/* For the variant of a function that runs where `uses_avx2` is set. */
#ifdef __x86_64__
#define FOR_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#endif

enum { GREATEST_BATCH_BITS = 1 << 17 };

#endif
