/*
 * A connection to another copy of the game: lines of text each way, after a greeting that names the
 * protocol. Nothing here blocks, and nothing grows without a bound. See docs/company.md.
 */
#ifndef NET_WIRE_H
#define NET_WIRE_H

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
    FILE *out;   /* print lines here; they go with wire_flush */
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
} Wire;

/* Takes over a connected socket. NULL if that is -1, or of no use. */
Wire *wire_open(int fd, bool kiosk);

/* Connects and makes a request. NULL if nobody listens there. */
Wire *wire_call(const Address *address, bool kiosk, const char *request);

/* Says why if there is room to, and frees the wire, which may be NULL. */
void wire_close(Wire *wire, Bye bye);

/* Sends what the socket will take. True if that was all. */
bool wire_flush(Wire *wire);

/* Flushes, and adds to the set what it is waiting for. */
void wire_prepare(Wire *wire, PollSet *set);

/* Call after each sleep, and then wire_next until it is false. */
void wire_collect(Wire *wire, const PollSet *set);

/*
 * Moves the reader to the next line. False when there is none, or when the lines of this turn have
 * taken long enough. A line on which the reader fails ends the wire.
 */
bool wire_next(Wire *wire);

/* Takes the next word as one of `count`. It fails the reader, and is -1, if it is none of them. */
int wire_choice(Wire *wire, const char *const *words, int count);

/* Fails the reader over a line that has no place here. Returns false. */
bool wire_unexpected(Wire *wire);

/* Why it ended, as a sentence for the player. */
Error wire_explain(const Wire *wire);

#endif
