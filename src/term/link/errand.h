/* Runs another program without ever waiting for it, and gathers the start of what it prints. */
#ifndef TERM_LINK_ERRAND_H
#define TERM_LINK_ERRAND_H

#include "base/poll_set.h"

#include <sys/types.h>

enum { ERRAND_OUTPUT_SIZE = 4096 };

/* A zeroed Errand is idle. */
typedef struct {
    pid_t child;
    int pipe; /* -1 once all has been read */
    size_t size;
    char output[ERRAND_OUTPUT_SIZE];
} Errand;

/* `input` must fit in a pipe. False if it cannot be started, or the last is still running. */
bool errand_start(Errand *errand, const char *const argv[], const char *input);

static inline bool errand_is_running(const Errand *errand)
{
    return errand->child > 0;
}

/* Before and after each sleep. True once, when it has ended; a failure leaves no output. */
void errand_prepare(const Errand *errand, PollSet *set);
bool errand_collect(Errand *errand, const PollSet *set);

/* Lets it end by itself, as this process is about to. */
void errand_abandon(Errand *errand);

#endif
