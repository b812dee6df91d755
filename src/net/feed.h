/*
 * Sends a game as it is played: its replay so far, and then whatever is new. A feed keeps only its
 * place on the tape, so a peer that is slow or stopped makes nothing pile up.
 */
#ifndef NET_FEED_H
#define NET_FEED_H

#include "net/card.h"

/* What there is to see. A zeroed Show has no game. */
typedef struct {
    const Match *match; /* lent only until the next sleep */
    const Label *label;
    uint32_t serial; /* differs from one game to the next, and is not 0 */
    Activity activity;
    Mode mode;
} Show;

/* A zeroed Feed has sent nothing. */
typedef struct {
    uint32_t serial;
    uint32_t sent, checked; /* ticks */
    bool went_back;         /* to `sent`, which the peer has yet to hear */
    bool told;              /* the peer knows `activity` */
    Activity activity;
} Feed;

typedef enum {
    OWES_NOTHING,
    OWES_TICKS, /* a few, which can wait for more */
    OWES_NEWS,
    OWES_HISTORY, /* more than goes in one feed_send */
} Owing;

/* Call before every sleep: this is how it notices that the game has gone back. */
Owing feed_owing(Feed *feed, const Show *show);

/* Prints the next piece, unless the last has yet to leave. */
void feed_send(Feed *feed, const Show *show, Channel *channel);

#endif
