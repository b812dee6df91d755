/*
 * The sound process, which alone calls PortAudio. It keeps a stream open only while there is
 * something to hear, and otherwise sleeps on its socket. At any fault it reports, and exits.
 */
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include "audio/feed.h"

/* How sound is doing. The process sends these as bytes. */
typedef enum {
    NEWS_STARTING,
    NEWS_PLAYING,
    NEWS_MOVED, /* the player is elsewhere now: start another process */
    NEWS_NOT_BUILT,
    NEWS_SWITCHED_OFF,
    NEWS_REMOTE,
    NEWS_NO_PROCESS,
    NEWS_NO_DEVICE,
    NEWS_NEEDS_SERVER,
    NEWS_NO_SERVER, /* from here on, faults that may pass */
    NEWS_REFUSED,
    NEWS_NO_ANSWER,
    NEWS_LOST,
    NEWS_COUNT
} News;

/* The memory that the game shares with the process, and with each of its successors. */
typedef struct {
    Feed feed;
    atomic_bool recheck; /* ask tmux again where the player is */
    bool was_local;      /* see route_now() */
} Shared;

/*
 * Turns a new child, with every signal blocked, into the sound process. Any byte on the socket
 * wakes it to look at `shared`, and the socket's end is its own.
 */
_Noreturn void device_run(Shared *shared, SoundMode mode, int socket);

#endif
