/* Positions as papers and programs write them, and the notes on what is in doubt. */
#include <stdio.h>
#include <string.h>

#include "support/command.h"
#include "support/test.h"

#define HEADER "i,j,k,level,outcome,move,to_i,to_j,to_k\n"
#define ROWS_422 "2,0,2,4,P,NA,NA,NA,NA\n"
#define ROWS_774 "0,3,4,7,P,NA,NA,NA,NA\n"

/* A NULL output is not compared, and NULL words stand for no errors at all. */
static void require_run(const struct command *run, int status, const char *output,
                        const char *words)
{
    const char *errors = buffer_text(&run->errors);
    require(run->status == status, "status %d; errors: %s", run->status, errors);
    if (output)
        ck_assert_str_eq(buffer_text(&run->output), output);
    require(words ? strstr(errors, words) && strchr(errors, '\n')[1] == '\0' : *errors == '\0',
            "the errors are: %s", errors);
}

static const struct {
    const char *name, *option;
    int status;
    const char *output, *words;
} samples[] = {
    {"list-on-one-line.txt", "--rows", 0, HEADER ROWS_422 "2,2,2,6,P,NA,NA,NA,NA\n" ROWS_774, NULL},
    {"table.md", NULL, 0, HEADER ROWS_422, NULL},
    {"printed-dataframe.txt", NULL, 0, HEADER ROWS_422 ROWS_774, NULL},
    {"note-on-empty-row.csv", NULL, 0,
     HEADER "9,0,11,20,P,NA,NA,NA,NA\n0,42,100,142,P,NA,NA,NA,NA\n", NULL},
    {"header-abc.csv", NULL, 2, "", "name them p,q,r or i,j,k, give --rows"},
    {"header-abc.csv", "--rows", 0, HEADER ROWS_422 ROWS_774, NULL},
    {"bare-row-lengths.csv", NULL, 0, HEADER "4,2,2,8,N,1,2,2,2\n7,7,4,18,N,3,0,3,4\n",
     "could all be row lengths; if so, give --rows"},
    {"bare-row-lengths.csv", "--rows", 0, HEADER ROWS_422 ROWS_774, NULL},
    {"count-line.txt", "--rows", 0,
     HEADER "2,0,0,2,N,1,1,0,0\n2,0,2,4,P,NA,NA,NA,NA\n0,0,6,6,N,5,3,0,3\n",
     "line 1: this could be a count"},
    {"grid01.txt", "--rows", 0,
     HEADER "0,0,1,1,N,5,1,0,0\n1,0,0,1,P,NA,NA,NA,NA\n1,0,0,1,P,NA,NA,NA,NA\n",
     "could be a picture of one bar"},
};

TEST_EACH(each_reported_file_has_its_result, COUNT_OF(samples))
{
    char path[64];
    snprintf(path, sizeof path, "tests/data/inputs/reported/%s", samples[turn].name);
    require_run(
        RUN("query", "--format=csv", "--file", test_source_path(path), samples[turn].option),
        samples[turn].status, samples[turn].output, samples[turn].words);
}

TEST(a_file_without_positions_gets_a_note)
{
    require_run(RUN_WITH(.arguments = {"query", "-", "--format=csv"}), 0, HEADER,
                "chomp3: note: the input holds no positions");
    require_run(RUN_WITH(.arguments = {"query", "-"}, .input = "p,q,r\n"), 0, "", "no positions");
}

TEST(operands_are_read_as_prose_has_them)
{
    static const char *const bars[] = {"3 by 7", "3-by-7", "3\\times 7"};
    for (size_t at = 0; at < COUNT_OF(bars); at++)
        command_require(RUN("query", "--format=csv", bars[at]), 0, HEADER "0,0,7,7,N,4,0,3,4\n");
    command_require(RUN("query", "--format=csv", "(p,q,r) = (7,7,4)"), 0, HEADER ROWS_774);
    command_require(RUN("query", "--format=csv", "--rows", "(7,7,4)."), 0, HEADER ROWS_774);
}

TEST(an_operand_may_be_a_list)
{
    static const char *const lists[] = {"[(4, 2, 2), (7, 7, 4)]", "[[4 2 2]\n [7 7 4]]",
                                        "[{\"p\":4,\"q\":2,\"r\":2}, {\"i\":0,\"j\":3,\"k\":4}]",
                                        "$(4,2,2)$ and $(7,7,4)$."};
    for (size_t at = 0; at < COUNT_OF(lists); at++)
        command_require(RUN("query", "--format=csv", "--rows", lists[at]), 0,
                        HEADER ROWS_422 ROWS_774);
    require_run(RUN("query", "--format=csv", "--rows", "{{4,2,2}, {2,4,2}, {7,7,4}}"), 2,
                HEADER ROWS_422 ROWS_774, "chomp3: '2,4,2': row lengths must not rise");
    command_require_failure(RUN("query", "--rows", ""), 2, "expected a position");
}

TEST(operands_that_could_be_rows_are_doubted_in_just_one_place)
{
    require_run(RUN("query", "--format=csv", "[(4,2,2), (7,7,4)]"), 0, NULL, "give --rows");
    command_require(RUN("query", "--format=csv", "4,2,2"), 0, NULL);
    const struct command *run = RUN("query", "(4,2,2)");
    command_require(run, 0, NULL);
    ck_assert_ptr_nonnull(strstr(run->output.bytes, "write rows:4,2,2"));
}
