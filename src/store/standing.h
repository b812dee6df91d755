/* What orders finished games, in the player's tables and on the machine's board alike. */
#ifndef STORE_STANDING_H
#define STORE_STANDING_H

#include <stdint.h>

/* As in the first format of the board, which has no time either. It ranks below any number. */
enum { LIVES_UNKNOWN = -1 };

typedef struct {
    int64_t score;
    int lives; /* left at the end */
    uint32_t ticks;
} Standing;

/* Below 0 if `a` ranks higher: by more points, then more lives, then less time. */
static inline int standing_compare(Standing a, Standing b)
{
    if (a.score != b.score)
        return a.score > b.score ? -1 : 1;
    if (a.lives != b.lives)
        return a.lives > b.lives ? -1 : 1;
    if (a.lives == LIVES_UNKNOWN || a.ticks == b.ticks)
        return 0;
    return a.ticks < b.ticks ? -1 : 1;
}

#endif
