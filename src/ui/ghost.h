/* Another game on the same seed, to race: it keeps step with the player's, and only its ship shows.
 */
#ifndef UI_GHOST_H
#define UI_GHOST_H

#include "store/replay/replay.h"
#include "ui/launch.h"

/* A zeroed Ghost is none. */
typedef struct {
    Match *match;
    char name[NAME_SIZE];
    bool live; /* its tape is still growing, so its end is not the end of its game */
} Ghost;

/* Takes over a replay's tape, and checks it. A failure leaves the ghost as it was. */
bool ghost_take(Ghost *ghost, Replay *replay, const char *path, Error *error);
void ghost_free(Ghost *ghost);

/* What starts the same game as the ghost's, under today's rules. */
Launch ghost_launch(const Ghost *ghost);

#endif
