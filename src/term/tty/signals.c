#include "term/tty/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int QUEUED[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGTSTP, SIGCONT, SIGWINCH};
static const int FATAL[] = {SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGABRT,
                            SIGTRAP, SIGSYS, SIGALRM, SIGUSR1, SIGUSR2};

static int queue[2];
static volatile sig_atomic_t ending;
static void (*before_death)(void);
static struct sigaction before_ours[COUNT(FATAL)];

static void enqueue(int number)
{
    const int saved = errno;
    if (number != SIGTSTP && number != SIGCONT && number != SIGWINCH)
        ending = true;
    if (write(queue[1], &(unsigned char){(unsigned char)number}, 1) < 0)
        errno = saved; /* a full pipe has woken the loop already */
}

static void die(int number)
{
    before_death();
    for (int i = 0; i < COUNT(FATAL); i++)
        sigaction(FATAL[i], &before_ours[i], NULL);
    raise(number);
}

static void handle(int number, void (*handler)(int), struct sigaction *old)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, old);
}

int signals_catch(void (*last_words)(void))
{
    if (pipe(queue) != 0)
        return -1;
    for (int i = 0; i < COUNT(queue); i++) {
        fcntl(queue[i], F_SETFL, O_NONBLOCK);
        fcntl(queue[i], F_SETFD, FD_CLOEXEC);
    }
    before_death = last_words;
    for (int i = 0; i < COUNT(QUEUED); i++)
        handle(QUEUED[i], enqueue, NULL);
    for (int i = 0; i < COUNT(FATAL); i++)
        handle(FATAL[i], die, &before_ours[i]);
    /* A failed write is an error to report, not a reason to die. */
    handle(SIGPIPE, SIG_IGN, NULL);
    handle(SIGXFSZ, SIG_IGN, NULL);
    return queue[0];
}

int signals_take(void)
{
    unsigned char number;
    return read(queue[0], &number, 1) == 1 ? number : 0;
}

bool signals_ending(void)
{
    return ending;
}

void signals_stop(void)
{
    handle(SIGTSTP, SIG_DFL, NULL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, enqueue, NULL);
}
