/*
 * Programs that a test or a benchmark starts. Each leads a session of its own, whose process group
 * is killed when its owner stops it or dies. A failure of the system here ends the owner.
 */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include "base/util.h"

#include <sys/types.h>

/* A list of arguments, or of changes to the environment: "NAME=value" sets and "NAME" removes. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#define NO_SOUND_CARD ("ALSA_CONFIG_PATH=" SOURCE_DIR "/tests/support/no-card.conf")

/* How long to wait for something that should happen: only a fault should ever take this long. */
#define PATIENCE 30.0

typedef struct {
    pid_t pid, guard;
    int leash; /* when this closes, the guard kills */
} Process;

typedef struct {
    double cpu_seconds;
    long wakeups;
    long peak_kb;       /* resident, of the first process */
    long total_peak_kb; /* the sum over all */
    int processes, threads;
} Usage;

void sleep_seconds(double seconds);

/* Unless `ok`, prints `what` with the text of errno and exits. */
void must(bool ok, const char *what);

/*
 * Runs a command with `fd` as its standard streams, and as its terminal if it is one. The
 * environment is PATH, HOME, the sanitisers' options, TERM=xterm-256color, LANG=C.UTF-8 and
 * NO_SOUND_CARD, and then the changes in `env`, which may be NULL.
 */
Process process_start(const char *const argv[], const char *const env[], int fd);

/* The same, writing to a file. */
Process process_start_logged(const char *const argv[], const char *const env[], const char *log);

/* The exit status, 128 plus the signal that ended it, or -1 while it runs. */
int process_status(const Process *process);

void process_stop(Process *process);

/* Runs a command to its end; returns its status. `out` gets the start of its output and errors. */
int process_run(const char *const argv[], const char *const env[], char *out, size_t size);

/* So far, over all the live threads and processes of its session. Needs Linux's /proc. */
Usage process_usage(const Process *process);

/* The number after `label` in a file of /proc, or 0 if its thread has gone. */
long long proc_number(const char *folder, const char *name, const char *label);

#endif
