/* What a sweep of Grundy values is to do, and how. */
#ifndef CHOMP3_SOLVER_VALUES_GRUNDY_JOB_H
#define CHOMP3_SOLVER_VALUES_GRUNDY_JOB_H

#include "solver/values/band.h"

/* A value is less than the number of squares, so with these it fits 16 bits even after adding 1. */
enum { GRUNDY_MAX_SQUARES = UINT16_MAX };

/* Past any band. */
enum { NONE_ABREAST = GRUNDY_MAX_SQUARES };

/* Choices that change how the sweep works, and never what it finds. */
struct grundy_tuning {
    const struct band_kernel *kernel;
    int threads;          /* at most PIPELINE_MAX_STAGES */
    double round_seconds; /* how long one call of grundy_sweep_advance() goes on */
    int64_t turn_tiles;   /* how far a band goes before the next may follow it */
};

struct grundy_job {
    struct bar_box box;
    int highest_value; /* none higher is wanted */
    /* The bands from this one on go abreast, so that they can finish each slab before they begin
     * the next. Each needs lines of its own; but if all go so, only one slab's positions ever wait.
     */
    int first_abreast;
    struct find_recorder recorder;
};

#endif
