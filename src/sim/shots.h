/* A pool of shots in flight, oldest first. */
#ifndef SIM_SHOTS_H
#define SIM_SHOTS_H

#include "sim/rules.h"

typedef struct {
    Vec at;       /* the centre */
    Vec velocity; /* per tick */
    int kind;     /* the game's own */
} Shot;

enum { SHOTS_MAX = 128 };

typedef struct {
    int count;
    Shot at[SHOTS_MAX];
} Shots;

/* False if the pool is full. */
bool shots_add(Shots *shots, Shot shot);

/* Keeps the order of the rest. */
void shots_remove(Shots *shots, int index);

int shots_of_kind(const Shots *shots, int kind);
void shots_hash(const Shots *shots, Hash *hash);
void shots_trace(const Shots *shots, TraceList *list);

static inline void shot_move(Shot *shot)
{
    shot->at = vec_add(shot->at, shot->velocity);
}

#endif
