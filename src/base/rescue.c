#include "base/rescue.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/integer.h"

enum { MAX_RESCUERS = 2, LAST_SIGNAL = 128 };

static _Atomic(rescuer *) rescuers[MAX_RESCUERS];

void rescue_run(void)
{
    for (size_t at = 0; at < MAX_RESCUERS; at++) {
        rescuer *rescue = rescuers[at];
        if (rescue)
            rescue();
    }
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void rescue_and_die(int number)
{
    rescue_run();
    set_handler(number, SIG_DFL);
    raise(number);
}

static bool ends_process(int number)
{
    static const int harmless[] = {SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH,
#ifdef SIGINFO
                                   SIGINFO
#endif
    };
    for (size_t at = 0; at < COUNT_OF(harmless); at++)
        if (number == harmless[at])
            return false;
    return true;
}

/* sigaction() itself refuses the numbers that are no signal, or cannot be caught. */
static void replace_handlers(void (*from)(int), void (*to)(int))
{
    for (int number = 1; number <= LAST_SIGNAL; number++) {
        struct sigaction action;
        if (ends_process(number) && sigaction(number, NULL, &action) == 0 &&
            action.sa_handler == from)
            set_handler(number, to);
    }
}

void rescue_add(rescuer *rescue)
{
    rescuers[rescuers[0] != NULL] = rescue;
    replace_handlers(SIG_DFL, rescue_and_die);
}

void rescue_remove(rescuer *rescue)
{
    rescuers[rescuers[0] != rescue] = NULL;
    if (!rescuers[0] && !rescuers[1])
        replace_handlers(rescue_and_die, SIG_DFL);
}
