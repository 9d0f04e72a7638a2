#include "support/command.h"
#include "support/test.h"

static const struct {
    const char *arguments, *cause;
} refusals[] = {
    {"play 4x7 --pass", "three rows at most"},
    {"play 4x7 --declare-p 2,0,2", "three rows at most"},
    {"play 4x7 --mode grundy", "three rows at most"},
    {"play --opponent easy", "perfect, casual or human, not 'easy'"},
    {"play --seed x", "--seed"},
    {"play --puzzles 3x4", "takes no position"},
    {"play --puzzles --opponent casual", "--opponent does not apply"},
    {"play --puzzles --pass", "plain Chomp alone"},
};

TEST_EACH(play_refuses_with_the_reason_before_it_looks_for_a_terminal, COUNT_OF(refusals))
{
    command_require_failure(command_run_words(refusals[turn].arguments), 2, refusals[turn].cause);
}
