/*
 * A connection to another copy of the game: lines of text each way, after a greeting that names the
 * protocol. Nothing here blocks, and nothing grows without a bound. See docs/company.md.
 */
#ifndef NET_CHANNEL_H
#define NET_CHANNEL_H

#include "base/poll_set.h"
#include "net/address.h"
#include "net/person.h"
#include "store/replay/reader.h"

/* Why a connection ends. */
typedef enum {
    BYE_LEFT,
    BYE_PRIVATE,
    BYE_FULL,
    BYE_TAKEN,    /* no table is waiting */
    BYE_DECLINED, /* by the host */
    BYE_DISAGREED,
    BYE_RELEASE, /* one could not follow what the other sent */
    BYE_COUNT
} Bye;

typedef struct {
    int fd;
    bool kiosk;  /* this end is */
    Person peer; /* named once it has greeted */
    FILE *out;   /* print lines here; they go with channel_flush */
    Reader reader;
    bool ended; /* no more lines will come */
    Bye bye;    /* why, once it has ended */
    Error error;

    bool greeted, readable;
    double until; /* when to stop reading for now */
    char *text;   /* behind `out` */
    size_t size, sent;
    size_t have, taken;
    char in[4096];
} Channel;

/* Takes over a connected socket. NULL if that is -1, or of no use. */
Channel *channel_open(int fd, bool kiosk);

/* Connects and makes a request. NULL if nobody listens there. */
Channel *channel_call(const Address *address, bool kiosk, const char *request);

/* Says why if there is room to, and frees the channel, which may be NULL. */
void channel_close(Channel *channel, Bye bye);

/* Sends what the socket will take. True if that was all. */
bool channel_flush(Channel *channel);

/* Flushes, and adds to the set what it is waiting for. */
void channel_prepare(Channel *channel, PollSet *set);

/* Call after each sleep, and then channel_next until it is false. */
void channel_collect(Channel *channel, const PollSet *set);

/*
 * Moves the reader to the next line. False when there is none, or when the lines of this turn have
 * taken long enough. A line on which the reader fails ends the channel.
 */
bool channel_next(Channel *channel);

/* Takes the next word as one of `count`. It fails the reader, and is -1, if it is none of them. */
int channel_choice(Channel *channel, const char *const *words, int count);

/* Fails the reader over a line that has no place here. Returns false. */
bool channel_unexpected(Channel *channel);

/* Why it ended, as a sentence for the player. */
Error channel_explain(const Channel *channel);

#endif
