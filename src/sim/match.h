/*
 * One game of any kind: its state, the tape that led there, and snapshots that make any earlier
 * tick quick to reach. Playing, watching, continuing and verifying all go through it.
 */
#ifndef SIM_MATCH_H
#define SIM_MATCH_H

#include "sim/rules.h"
#include "sim/tape.h"

typedef struct {
    const Rules *rules;
    Setup setup;
    Tape tape; /* may reach past the current tick */
    void *state;
    Input input, second; /* of the last tick */
    Events events;       /* of the last tick */

    unsigned char *snapshots; /* number i is the state after i * interval ticks */
    uint32_t snapshot_count, interval;
    size_t run; /* where match_step last read the tape */
} Match;

/* A game before its first tick. It takes over `tape`, which may be empty. */
Match *match_new(const Rules *rules, const Setup *setup, Tape tape);
void match_free(Match *match);

static inline const Core *match_core(const Match *match)
{
    return match->state;
}

uint64_t match_hash(const Match *match);

/* Plays a tick from the tape. False, and no tick, at the end of the tape or of the game. */
bool match_step(Match *match);

/* Records and plays a tick, in place of any on the tape from here on. False as above. */
bool match_play(Match *match, Input input);
bool match_play_duo(Match *match, Input input, Input second);

/* Goes back or forward to the state after `ticks`, or as near as tape and game allow. */
void match_seek(Match *match, uint32_t ticks);

/* Forgets the tape past the current tick. */
void match_cut(Match *match);

/* Forgets the tape past `ticks`, and goes back there if the match has come further. */
void match_cut_at(Match *match, uint32_t ticks);

#endif
