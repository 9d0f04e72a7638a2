/* --with */
#include <stdio.h>

#include "support/command.h"
#include "support/test.h"

TEST(rows_follow_the_columns_of_each_table)
{
    command_require(RUN("query", "3x20", "1e18,1e18,0", "1,0,0", "--with=rows", "--format=csv"), 0,
                    "i,j,k,level,outcome,move,to_i,to_j,to_k,p,q,r,to_p,to_q,to_r\n"
                    "0,0,20,20,N,5,9,0,11,20,20,20,20,11,11\n"
                    "1000000000000000000,1000000000000000000,0,2000000000000000000,N,"
                    "1,1,1000000000000000000,0,2000000000000000000,1000000000000000000,0,"
                    "1000000000000000001,1000000000000000000,0\n"
                    "1,0,0,1,P,NA,NA,NA,NA,1,0,0,NA,NA,NA\n");
    command_require(command_run_words("positions --from 2 --to 2 --with rows"), 0,
                    "level\ti\tj\tk\tp\tq\tr\n2\t1\t1\t0\t2\t1\t0\n2\t0\t1\t1\t2\t2\t1\n");
    command_require(
        command_run_words("positions --k 120 --from 1e9 --to 1e9 --with rows --format csv"), 0,
        "level,i,j,k,p,q,r\n1000000000,72,999999808,120,1000000000,999999928,120\n");
    command_require(command_run_words("sheet --level 2 --mode p --with rows --format csv"), 0,
                    "i,j,k,outcome,L,win1,win2,win3,win4,win5,hexagon,donut,p,q,r\n"
                    "1,1,0,P,2,0,0,0,0,0,0,0,2,1,0\n0,1,1,P,2,0,0,0,0,0,0,0,2,2,1\n");
    command_require(command_run_words("openings --from 7 --to 7 --with rows --format jsonl"), 0,
                    "{\"level\":7,\"move\":4,\"to_i\":0,\"to_j\":3,\"to_k\":4,"
                    "\"to_p\":7,\"to_q\":7,\"to_r\":4}\n");
}

TEST(an_answer_in_words_gains_a_sentence)
{
    command_require(RUN("query", "0,3,4", "--with", "rows"), 0,
                    "(0,3,4), rows 7,7,4, is P: the player to move loses against best play.\n"
                    "  Its row lengths are p = 7, q = 7 and r = 4.\n");
}

static const struct command *feed_back(const char *maker, const char *format, const char *option)
{
    char words[128];
    snprintf(words, sizeof words, "%s --format %s %s", maker, format, option);
    const struct command *run = command_run_words(words);
    command_require(run, 0, NULL);
    run = RUN_WITH(.arguments = {"query", "-"}, .input = run->output.bytes);
    command_require(run, 0, NULL);
    return run;
}

TEST_EACH(a_table_with_rows_feeds_back_as_one_without, 3)
{
    const char *format = (const char *[]){"tsv", "csv", "jsonl"}[turn];
    static const char *const makers[] = {"positions --to 9", "openings --to 9", "sheet --level 5",
                                         "sheet --k 2 --mode p",
                                         "query 3x9 1,0,0 1,1,1 1e18,1e18,3"};
    for (size_t at = 0; at < COUNT_OF(makers); at++) {
        struct buffer expected = {0};
        buffer_printf(&expected, "%s", feed_back(makers[at], format, "")->output.bytes);
        command_require(feed_back(makers[at], format, "--with rows"), 0, expected.bytes);
        buffer_free(&expected);
    }
}
