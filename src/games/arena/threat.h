/* What is dangerous to the tank: Game.foresee and Game.nearest_threat. */
#ifndef GAMES_ARENA_THREAT_H
#define GAMES_ARENA_THREAT_H

#include "sim/input.h"
#include "sim/outlook.h"

void arena_foresee(const void *state, int player, Input move, Outlook *outlook);
bool arena_nearest_threat(const void *state, Vec *place);

#endif
