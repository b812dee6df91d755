/*
 * A player's socket. It tells those who ask what is being played, feeds the game to watchers, and
 * lets in a guest while a table is waiting. Whatever they do, it never holds up the game.
 */
#ifndef NET_STATION_H
#define NET_STATION_H

#include "net/feed.h"

enum { STATION_MOST_PEERS = 160, STATION_MOST_PER_USER = 64 };

/* An offer to play with someone. A zeroed Offer is none. */
typedef struct {
    const Rules *rules;
    Mode mode;
    bool reserved; /* for `user` alone */
    uid_t user;
} Offer;

/* All that a station makes known. */
typedef struct {
    Show show;
    bool open; /* other users may see it */
    Offer table;
} Programme;

typedef struct Station Station;

Station *station_open(bool kiosk);
void station_close(Station *station);

/* Whether others can reach it, as of the last station_prepare. */
bool station_listens(const Station *station);

/* Call both around every sleep. station_collect is true if the watchers have changed. */
void station_prepare(Station *station, const Programme *programme, PollSet *set);
bool station_collect(Station *station, const PollSet *set);

/* The watchers in the order of their coming; NULL after the last. */
const Person *station_watcher(const Station *station, int index);

/* Someone who has come to the table, or NULL. The channel is then the caller's. */
Channel *station_take_guest(Station *station);

/* They are not let in again for a minute. */
void station_decline(Station *station, const Person *person);

#endif
