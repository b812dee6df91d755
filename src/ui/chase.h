/* The next score to pass in the course of a game, and the moment when it falls. */
#ifndef UI_CHASE_H
#define UI_CHASE_H

#include "games/hud.h"
#include "sim/match.h"
#include "store/rivals.h"

/* A zeroed Chase has no rivals. */
typedef struct {
    Rivals rivals;
    const Rival *next, *passed;
    uint32_t passed_at; /* a tick */
} Chase;

/* Follows the score. Unless it has got there by `playing`, passing a rival is no news. */
void chase_follow(Chase *chase, const Match *match, bool playing);

void chase_add_reading(const Chase *chase, const Match *match, Hud *hud);

#endif
