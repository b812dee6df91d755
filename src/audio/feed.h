/*
 * All that passes from the game to the synthesiser, without locks: a queue of effects with one
 * producer and one consumer, and beside it the state, which a full queue therefore cannot hold up.
 * A Feed of zeroes is empty and silent.
 */
#ifndef AUDIO_FEED_H
#define AUDIO_FEED_H

#include "audio/sound.h"

#include <stdatomic.h>

enum { FEED_CUES = 128 }; /* a power of two, so that the counters may wrap */

typedef struct {
    const Sound *sound;
    int value;
} Cue;

typedef struct {
    Cue cues[FEED_CUES];
    atomic_uint pushed, popped;
    atomic_uint state; /* packed, all but the hum */
    _Atomic(const Hum *) hum;
} Feed;

/* The producer's side. False if the queue is full; false if the state is as it was. */
bool feed_push(Feed *feed, Cue cue);
bool feed_set(Feed *feed, AudioState state);

/* The consumer's side. False if the queue is empty. */
bool feed_pop(Feed *feed, Cue *cue);

/* Anybody's. */
AudioState feed_state(const Feed *feed);
bool feed_silenced(const Feed *feed); /* muted or paused */
bool feed_has_work(const Feed *feed); /* not silenced, and there is music, a hum or an effect */

#endif
