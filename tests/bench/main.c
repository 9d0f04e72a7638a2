/* Runs the sections named, or all of them. They run as Check tests, so that they can use the tests'
 * helpers and each starts in a fresh process; but only a wrong result fails, never a slow one. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "support/test.h"

enum { MAX_SECTIONS = 32, TIMEOUT_SECONDS = 3600 };

static struct section {
    const char *name;
    void (*run)(void);
} sections[MAX_SECTIONS];
static int section_count;

void bench_enrol(const char *name, void (*run)(void))
{
    if (section_count == MAX_SECTIONS)
        abort();
    sections[section_count++] = (struct section){name, run};
}

START_TEST(run_section)
{
    printf("\n## %s\n\n", sections[_i].name);
    sections[_i].run();
}
END_TEST

static bool is_named(const char *name, int argc, char **argv)
{
    for (int at = 1; at < argc; at++)
        if (strcmp(argv[at], name) == 0)
            return true;
    return false;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    TCase *chosen = tcase_create("sections");
    tcase_set_timeout(chosen, TIMEOUT_SECONDS);
    for (int at = 0; at < section_count; at++)
        if (argc == 1 || is_named(sections[at].name, argc, argv))
            tcase_add_loop_test(chosen, run_section, at, at + 1);

    Suite *suite = suite_create("benchmark");
    suite_add_tcase(suite, chosen);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int expected = argc == 1 ? section_count : argc - 1;
    const bool all_known = srunner_ntests_run(runner) == expected;
    const bool passed = all_known && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    for (int at = 0; !all_known && at < section_count; at++)
        fprintf(stderr, "%s%s\n", at == 0 ? "The sections are:\n" : "", sections[at].name);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
