#include "store/board/board.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* In a session of its own, so that a hang-up does not stop it, and with no parent to wait for it.
 */
static _Noreturn void detach_helper(const char *helper, int replay)
{
    const int null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    sigset_t none;
    sigemptyset(&none);
    if (setsid() >= 0 && fork() == 0 && dup2(replay, STDIN_FILENO) >= 0 &&
        dup2(null, STDOUT_FILENO) >= 0 && dup2(null, STDERR_FILENO) >= 0 &&
        sigprocmask(SIG_SETMASK, &none, NULL) == 0)
        execl(helper, helper, (char *)NULL);
    _exit(EXIT_SUCCESS);
}

void board_submit(const Store *store, const Entry *entry)
{
    if (store->kiosk || !entry->rules || access(store->board_helper, X_OK) != 0 ||
        access(store->board_log, F_OK) != 0)
        return;
    const int replay = open(entry->path.text, O_RDONLY | O_CLOEXEC);
    if (replay < 0)
        return;
    const pid_t child = fork();
    if (child == 0)
        detach_helper(store->board_helper, replay);
    close(replay);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        ;
}
