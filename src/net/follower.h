/* The other end of a feed: it puts what comes on a match's tape, for its owner to play. */
#ifndef NET_FOLLOWER_H
#define NET_FOLLOWER_H

#include "net/card.h"

/* A zeroed Follower has heard nothing. */
typedef struct {
    HeaderProgress header;
    Replay replay; /* the header, and the `check` line that has yet to be compared */
    Match *match;  /* its owner's, who must keep it until the next FOLLOW_GAME */
    bool current;  /* the tape has caught up with the game, at least once */
    Activity activity;
} Follower;

typedef enum {
    FOLLOW_MORE,   /* of the same; or a bad line, which ends the channel */
    FOLLOW_GAME,   /* `match` is a new one */
    FOLLOW_BACK,   /* the tape is shorter, and the match may have moved */
    FOLLOW_STATUS, /* `activity` is new */
} Followed;

/* Whether the line at which the channel's reader stands begins another game. */
bool follower_at_new_game(const Channel *channel);

/* Takes the line at which the channel's reader stands. */
Followed follower_take(Follower *follower, Channel *channel);

/* Call whenever the match has moved. False if it is not in the state that the player's was in. */
bool follower_agrees(Follower *follower);

/* Plays on toward a tick for a few milliseconds at most. False as follower_agrees. */
bool follower_advance(Follower *follower, uint32_t ticks);

#endif
