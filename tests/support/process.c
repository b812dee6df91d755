#include "support/process.h"

#include "base/text.h"

#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_FOUND = 127, SIGNALLED = 128 };

void sleep_seconds(double seconds)
{
    poll(NULL, 0, (int)(seconds * 1000));
}

void must(bool ok, const char *what)
{
    if (ok)
        return;
    perror(what);
    exit(EXIT_FAILURE);
}

static void change_environment(const char *const changes[])
{
    for (; changes && *changes; changes++) {
        char name[64];
        const char *equals = strchr(*changes, '=');
        text_format(name, sizeof name, "%.*s", (int)strcspn(*changes, "="), *changes);
        must((equals ? setenv(name, equals + 1, true) : unsetenv(name)) == 0, name);
    }
}

static void reset_environment(void)
{
    static const char *const KEPT[] = {"PATH",         "HOME",          "ASAN_OPTIONS",
                                       "LSAN_OPTIONS", "UBSAN_OPTIONS", "ASTRO_DEFENDER_SPACE"};
    static char *empty[] = {NULL};
    const char *values[COUNT(KEPT)];
    for (int i = 0; i < COUNT(KEPT); i++)
        values[i] = getenv(KEPT[i]);
    environ = empty;
    for (int i = 0; i < COUNT(KEPT); i++)
        if (values[i])
            setenv(KEPT[i], values[i], true);
    /* A benchmark's games keep out of the sight of the machine's players too. */
    char space[32];
    setenv("ASTRO_DEFENDER_SPACE", text_format(space, sizeof space, "%d", (int)getppid()), false);
    change_environment(LIST("TERM=xterm-256color", "LANG=C.UTF-8", NO_SOUND_CARD));
}

static void open_pipe(int ends[2])
{
    must(pipe(ends) == 0, "pipe");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

/* Returns once the command has started, so that its process group exists. */
static pid_t spawn(const char *const argv[], const char *const env[], int input, int output)
{
    int started[2];
    open_pipe(started);
    pid_t pid = fork();
    must(pid >= 0, "fork");
    if (pid == 0) {
        setsid();
        if (isatty(input))
            ioctl(input, TIOCSCTTY, 0);
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        for (int number = 1; number < NSIG; number++)
            signal(number, SIG_DFL);
        reset_environment();
        change_environment(env);
        union {
            const char *const *given;
            char *const *wanted;
        } arguments = {argv};
        execvp(argv[0], arguments.wanted);
        perror(argv[0]);
        _exit(NOT_FOUND);
    }
    close(started[1]);
    poll(&(struct pollfd){started[0], POLLIN}, 1, -1);
    close(started[0]);
    return pid;
}

static int open_null(void)
{
    int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    must(null >= 0, "/dev/null");
    return null;
}

Process process_start(const char *const argv[], const char *const env[], int fd)
{
    int null = open_null(), leash[2];
    Process process = {.pid = spawn(argv, env, isatty(fd) ? fd : null, fd)};
    char script[64];
    text_format(script, sizeof script, "read line; kill -s KILL -- -%d", (int)process.pid);
    open_pipe(leash);
    process.guard = spawn(LIST("/bin/sh", "-c", script), NULL, leash[0], null);
    process.leash = leash[1];
    close(leash[0]);
    close(null);
    return process;
}

Process process_start_logged(const char *const argv[], const char *const env[], const char *log)
{
    int fd = open(log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    must(fd >= 0, log);
    Process process = process_start(argv, env, fd);
    close(fd);
    return process;
}

/* The process is left unreaped, so that its number is not reused before the guard has struck. */
static int status_of(const Process *process, int flags)
{
    siginfo_t info = {0};
    must(waitid(P_PID, process->pid, &info, WEXITED | WNOWAIT | flags) == 0, "waitid");
    if (info.si_pid == 0)
        return -1;
    return info.si_code == CLD_EXITED ? info.si_status : SIGNALLED + info.si_status;
}

int process_status(const Process *process)
{
    return status_of(process, WNOHANG);
}

void process_stop(Process *process)
{
    if (process->pid == 0)
        return;
    /* A line, since a child that the owner has forked may still hold the leash. */
    must(write(process->leash, "\n", 1) == 1, "guard");
    close(process->leash);
    waitpid(process->guard, NULL, 0);
    waitpid(process->pid, NULL, 0);
    *process = (Process){0};
}

int process_run(const char *const argv[], const char *const env[], char *out, size_t size)
{
    FILE *output = tmpfile();
    must(output, "tmpfile");
    Process process = process_start(argv, env, fileno(output));
    int status = status_of(&process, 0);
    process_stop(&process);
    rewind(output);
    if (size > 0)
        out[fread(out, 1, size - 1, output)] = '\0';
    fclose(output);
    return status;
}

long long proc_number(const char *folder, const char *name, const char *label)
{
    char path[PATH_MAX], text[4096];
    FILE *file = fopen(text_format(path, sizeof path, "%s/%s", folder, name), "r");
    if (!file)
        return 0;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *found = strstr(text, label);
    return found ? strtoll(found + strlen(label), NULL, 10) : 0;
}

static void add_threads(Usage *usage, const char *folder)
{
    char pattern[PATH_MAX];
    glob_t threads = {0};
    glob(text_format(pattern, sizeof pattern, "%s/task/*", folder), 0, NULL, &threads);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        const char *thread = threads.gl_pathv[i];
        usage->cpu_seconds += (double)proc_number(thread, "schedstat", "") / 1e9;
        usage->wakeups += (long)proc_number(thread, "status", "\nvoluntary_ctxt_switches:");
        usage->threads++;
    }
    globfree(&threads);
}

Usage process_usage(const Process *process)
{
    Usage usage = {0};
    glob_t all = {0};
    glob("/proc/[0-9]*", 0, NULL, &all);
    for (size_t i = 0; i < all.gl_pathc; i++) {
        const char *folder = all.gl_pathv[i];
        pid_t pid = (pid_t)strtol(strrchr(folder, '/') + 1, NULL, 10);
        if (getsid(pid) != process->pid)
            continue;
        long peak_kb = (long)proc_number(folder, "status", "VmHWM:");
        if (pid == process->pid)
            usage.peak_kb = peak_kb;
        usage.total_peak_kb += peak_kb;
        usage.processes++;
        add_threads(&usage, folder);
    }
    globfree(&all);
    return usage;
}
