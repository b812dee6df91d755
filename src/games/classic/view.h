/* How Classic looks: green phosphor and red bombs, among drifting stars. */
#ifndef GAMES_CLASSIC_VIEW_H
#define GAMES_CLASSIC_VIEW_H

#include "games/classic/state.h"
#include "games/game.h"

extern const Art classic_invader_art, classic_ship_art;

extern const Game classic_game;

void classic_draw(const Scene *scene, const void *state);
void classic_draw_ghost(const Scene *scene, const void *state);

#endif
