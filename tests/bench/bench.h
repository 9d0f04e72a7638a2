/* The benchmark is a list of sections, each of which prints its own table. */
#ifndef CHOMP3_TESTS_BENCH_BENCH_H
#define CHOMP3_TESTS_BENCH_BENCH_H

void bench_enrol(const char *name, void (*run)(void));

/* `make bench BENCH="name ..."` runs only those sections. */
#define BENCH(name)                                             \
    static void name##_run(void);                               \
    __attribute__((constructor)) static void name##_enrol(void) \
    {                                                           \
        bench_enrol(#name, name##_run);                         \
    }                                                           \
    static void name##_run(void)

#endif
