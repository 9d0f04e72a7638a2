#include "term/common/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/integer.h"
#include "base/rescue.h"

/* A write to a stalled link can block for ever, and the program must end all the same. */
enum { GRACE_SECONDS = 3 };

/* Atomic, since any thread may run a handler. */
static atomic_bool notices[NOTICE_COUNT];
static atomic_int ending;

static int wake_pipe[2];
static void (*rescue_terminal)(void);

/* So that the terminal is restored after a stack overflow too. */
static char spare_stack[1 << 16];
static stack_t former_stack;

static void on_notice(int number);
static void on_ending(int number);
static void on_overdue(int number);
static void on_crash(int number);

static struct catch
{
    int number;
    void (*handler)(int);
    struct sigaction former;
}
catches[] = {
    {SIGWINCH, .handler = on_notice}, {SIGTSTP, .handler = on_notice},
    {SIGCONT, .handler = on_notice},  {SIGHUP, .handler = on_ending},
    {SIGINT, .handler = on_ending},   {SIGTERM, .handler = on_ending},
    {SIGUSR1, .handler = on_ending},  {SIGUSR2, .handler = on_ending},
    {SIGXCPU, .handler = on_ending},  {SIGALRM, .handler = on_overdue},
    {SIGQUIT, .handler = on_crash},   {SIGABRT, .handler = on_crash},
    {SIGSEGV, .handler = on_crash},   {SIGBUS, .handler = on_crash},
    {SIGFPE, .handler = on_crash},    {SIGILL, .handler = on_crash},
    {SIGTRAP, .handler = on_crash},   {SIGSYS, .handler = on_crash},
};

static void restore_former_action(int number)
{
    for (size_t at = 0; at < COUNT_OF(catches); at++)
        if (catches[at].number == number)
            sigaction(number, &catches[at].former, NULL);
}

static void on_notice(int number)
{
    notices[number == SIGWINCH  ? NOTICE_RESIZED
            : number == SIGTSTP ? NOTICE_SUSPEND
                                : NOTICE_CONTINUED] = true;
    signals_wake();
}

static void on_ending(int number)
{
    int none = 0;
    if (atomic_compare_exchange_strong(&ending, &none, number))
        alarm(GRACE_SECONDS);
    signals_wake();
}

static void on_overdue(int number)
{
    on_crash(ending ? ending : number);
}

static void on_crash(int number)
{
    rescue_run();
    restore_former_action(number);
    raise(number);
}

bool signals_catch(void (*rescue)(void))
{
    if (pipe(wake_pipe) != 0)
        return false;
    for (size_t end = 0; end < COUNT_OF(wake_pipe); end++)
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
    rescue_terminal = rescue;
    ending = 0;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &former_stack);

    for (size_t at = 0; at < COUNT_OF(catches); at++) {
        struct catch *entry = &catches[at];
        struct sigaction action = {.sa_handler = entry->handler, .sa_flags = SA_ONSTACK};
        sigemptyset(&action.sa_mask);
        sigaction(entry->number, NULL, &entry->former);
        /* What is ignored, as under nohup, stays so. */
        if (entry->former.sa_handler != SIG_IGN || entry->number == SIGWINCH)
            sigaction(entry->number, &action, NULL);
    }
    rescue_add(rescue);
    return true;
}

void signals_release(void)
{
    alarm(0);
    rescue_remove(rescue_terminal);
    for (size_t at = 0; at < COUNT_OF(catches); at++)
        sigaction(catches[at].number, &catches[at].former, NULL);
    sigaltstack(&former_stack, NULL);
    close(wake_pipe[0]);
    close(wake_pipe[1]);
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

void signals_wake(void)
{
    const int interrupted_errno = errno;
    /* A full pipe wakes its reader just as well. */
    if (write(wake_pipe[1], "", 1) < 0)
        errno = interrupted_errno;
}

void signals_drain(void)
{
    char bytes[256];
    while (read(wake_pipe[0], bytes, sizeof bytes) == sizeof bytes)
        continue;
}

bool signals_take(enum signal_notice notice)
{
    return atomic_exchange(&notices[notice], false);
}

int signals_ending(void)
{
    return ending;
}

void signals_stop(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, NULL, &ours);
    restore_former_action(SIGTSTP);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    notices[NOTICE_CONTINUED] = false;
}
