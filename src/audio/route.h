/* Where the player is, and so where sound may go, as far as the environment can tell. */
#ifndef AUDIO_ROUTE_H
#define AUDIO_ROUTE_H

#include "base/util.h"

typedef struct {
    bool remote;      /* the player is at the far end of SSH */
    char server[256]; /* the PULSE_SERVER that reaches the player, or "" */
} Route;

/* What this process's own environment says. */
Route route_here(void);

bool route_in_tmux(void);

/*
 * The same, corrected by what tmux knows of the client that attached last. It runs tmux, and waits.
 * `was_local` says that this process's PULSE_SERVER has already served a player at the machine.
 */
Route route_now(bool was_local);

#endif
