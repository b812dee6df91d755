/* The autopilot's game as it reaches a terminal over a simulated line, with every effect wanted. */
#ifndef TERM_LINK_REMOTE_H
#define TERM_LINK_REMOTE_H

#include "games/game.h"
#include "term/link/line.h"

typedef struct {
    const Game *game;
    uint64_t seed;
    int wave; /* a game without waves is first played for a few seconds a wave */
    int columns, rows;
    Link link;
} Remote;

/* Lags are 95th percentiles over the frames, in seconds. */
typedef struct {
    double frames_per_second;
    double wait;        /* the time that a frame waits for the wire */
    double lag;         /* and spends on it too */
    double picture_lag; /* the same, from when its stalest row should first have gone */
    double use;         /* the share of the time for which the wire is busy */
} Reception;

/* Measures 10 s after 3, or to the end of the game. False if that leaves under 3 s. */
bool remote_play(Remote remote, Reception *reception);

#endif
