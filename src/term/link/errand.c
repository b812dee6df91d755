#include "term/link/errand.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A program's output closes a moment before it can be reaped. */
#define REAP_SECONDS 0.002

extern char **environ; /* NOLINT(readability-redundant-declaration): not every libc declares it */

static bool open_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

/* In a process group of its own, so that Ctrl-Z does not stop it while it holds up a server. */
static pid_t spawn(const char *const argv[], int input, int output)
{
    char *const *arguments; /* which posix_spawnp() does not change, whatever its type says */
    memcpy(&arguments, &argv, sizeof arguments);
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child;
    const int failure = posix_spawnp(&child, argv[0], &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure ? 0 : child;
}

bool errand_start(Errand *errand, const char *const argv[], const char *input)
{
    int in[2], out[2];
    if (errand_is_running(errand) || !open_pipe(in))
        return false;
    fcntl(in[1], F_SETFL, O_NONBLOCK);
    const bool fed = write(in[1], input, strlen(input)) == (ssize_t)strlen(input);
    close(in[1]);
    if (fed && open_pipe(out)) {
        fcntl(out[0], F_SETFL, O_NONBLOCK);
        *errand = (Errand){spawn(argv, in[0], out[1]), out[0]};
        close(out[1]);
        if (!errand->child)
            close(out[0]);
    }
    close(in[0]);
    return errand_is_running(errand);
}

void errand_prepare(const Errand *errand, PollSet *set)
{
    if (!errand_is_running(errand))
        return;
    poll_set_add(set, errand->pipe, POLLIN);
    if (errand->pipe < 0)
        poll_set_until(set, clock_seconds() + REAP_SECONDS);
}

static void close_pipe(Errand *errand)
{
    if (errand->pipe >= 0)
        close(errand->pipe);
    errand->pipe = -1;
}

static void read_output(Errand *errand)
{
    ssize_t size;
    while ((size = read(errand->pipe, errand->output + errand->size,
                        sizeof errand->output - 1 - errand->size)) > 0)
        errand->size += (size_t)size;
    if (size == 0 || (errno != EAGAIN && errno != EINTR))
        close_pipe(errand);
}

bool errand_collect(Errand *errand, const PollSet *set)
{
    if (!errand_is_running(errand))
        return false;
    if (errand->pipe >= 0 && poll_set_result(set, errand->pipe))
        read_output(errand);
    int status = 0;
    if (errand->pipe >= 0 || waitpid(errand->child, &status, WNOHANG) == 0)
        return false;
    errand->child = 0;
    errand->output[status == 0 ? errand->size : 0] = '\0';
    return true;
}

void errand_abandon(Errand *errand)
{
    if (errand_is_running(errand))
        close_pipe(errand);
    errand->child = 0;
}
