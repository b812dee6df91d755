/*
 * Keeps the two programs of a Duo on one tape. Each sends its own keys for a tick and plays it once
 * it has the other's, so neither can put words in the other's mouth, and both keep their own clock.
 * The keys come with a hash of the state to which they apply.
 *
 * Whoever stops says `hold`, with the reason and the tick, and the other stops and answers in kind.
 * Both go back to the earlier tick. They run again when both have said that they are ready there.
 */
#ifndef NET_LOCKSTEP_H
#define NET_LOCKSTEP_H

#include "net/card.h"

typedef struct {
    uint32_t ticks;
    uint64_t hash;
    Input input;
} Keys;

typedef struct {
    int seat; /* which ship is ours */
    bool running;
    bool under_way;       /* a tick has been played since the last hold */
    Activity own, theirs; /* as last said; ACTIVITY_PLAYING means ready */
    uint32_t own_ticks, their_ticks;
    bool they_hold; /* no tick has been played since they said so */
    uint32_t their_seen;

    bool offered; /* `keys`, at that time, for the tick in hand */
    Keys keys;
    double offered_at;
    Keys queue[2]; /* theirs: they can be a tick ahead */
    int queued;

    uint32_t back_to; /* the earliest tick that they have held at, since the last settling */
    bool interrupted; /* they have given a reason, since then */

    /* For the owner to act on. */
    bool blamed; /* they gave up waiting for us */
    bool ended;
    bool disagreed;
} Lockstep;

/* Stopped, with nothing said yet. */
Lockstep lockstep_new(int seat);

/* False, with the line untouched, if it is not one of these. */
bool lockstep_take(Lockstep *lockstep, Channel *channel);

/* The tick to which a match that stands at `ticks` must go back, if any is earlier. */
uint32_t lockstep_back_to(Lockstep *lockstep, uint32_t ticks);

/*
 * Call after that. If either side has cause to, it stops and tells the other whatever is new; it
 * runs again once both are ready. False if it has been running all along.
 */
bool lockstep_settle(Lockstep *lockstep, Channel *channel, Activity own, uint32_t ticks);

/* Our keys for the match's next tick; after its last, our word on the result. */
void lockstep_offer(Lockstep *lockstep, Channel *channel, const Match *match, uint32_t seen,
                    Input input);

/* Whether theirs have come too, and for the same state. */
bool lockstep_answered(Lockstep *lockstep);

/* Once they have: puts both on the tape. */
void lockstep_record(Lockstep *lockstep, Match *match);

/* Whether the answer is overdue. */
bool lockstep_is_late(const Lockstep *lockstep, double now);

/* Stops because it is, and tells them. */
void lockstep_give_up(Lockstep *lockstep, Channel *channel);

/* Tells them that the game has been concluded here. */
void lockstep_end(Channel *channel, uint32_t ticks);

#endif
