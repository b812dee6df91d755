/* How March looks: four ranks of walkers over a city at dusk. */
#ifndef GAMES_MARCH_VIEW_H
#define GAMES_MARCH_VIEW_H

#include "games/game.h"
#include "games/march/state.h"

/* The part of the field's height that is shown. */
enum { MARCH_SHOWN_TOP = 24, MARCH_SHOWN_BOTTOM = 468 };

/* Below this altitude the landing is three drops away or less. */
enum { MARCH_ALARM_ALTITUDE = 3 * MARCH_DROP };

extern const Art march_alien_art[MARCH_ROWS], march_ship_art;
extern const Hue march_row_hues[MARCH_ROWS];

extern const Game march_game;

void march_draw(const Scene *scene, const void *state);
void march_draw_ghost(const Scene *scene, const void *state);

#endif
