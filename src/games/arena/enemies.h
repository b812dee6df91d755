/* The life of Arena's enemies: where they appear, how they fly, what they pay. */
#ifndef GAMES_ARENA_ENEMIES_H
#define GAMES_ARENA_ENEMIES_H

#include "games/arena/state.h"

void arena_spawn(Arena *game);
void arena_move_enemies(Arena *game);

/* The enemy pays, and the last one takes its index. */
void arena_kill(Arena *game, int index, Events *events);

/*
 * The first enemy to be touched by a circle that goes from one place to another between two
 * moments of this tick (0 is its start and 1 its end). Its index, or -1 if there is none.
 */
int arena_first_touched(const Arena *game, double radius, Vec from, Vec to, double begin,
                        double end);

#endif
