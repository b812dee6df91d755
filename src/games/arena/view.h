/* How Arena looks: a walled floor seen from above, and a shape for each colour of enemy. */
#ifndef GAMES_ARENA_VIEW_H
#define GAMES_ARENA_VIEW_H

#include "games/arena/state.h"
#include "games/game.h"

/* Shown round the field, for the walls. */
enum { ARENA_WALL = 16 };

#define ARENA_TANK_HUE HUE_CYAN

extern const Art arena_enemy_art[ARENA_COLOUR_COUNT];
extern const Hue arena_enemy_hues[ARENA_COLOUR_COUNT];

extern const Game arena_game;

void arena_draw(const Scene *scene, const void *state);
void arena_draw_ghost(const Scene *scene, const void *state);

#endif
