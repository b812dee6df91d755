/* The parts of Astro Defender's presentation, which game.c puts together. */
#ifndef GAMES_ASTRO_VIEW_H
#define GAMES_ASTRO_VIEW_H

#include "games/astro/art.h"
#include "games/game.h"

void astro_draw(const Scene *scene, const void *state);
void astro_draw_banner(const Scene *scene, const Astro *game);
void astro_draw_ship(const Scene *scene, const Astro *game, const AstroShip *ship);
void astro_draw_laser(const Scene *scene, const Astro *game, const AstroShip *ship);
void astro_draw_lanes(const Scene *scene, const Astro *game);
void astro_draw_boss(const Scene *scene, const Astro *game);

void astro_react(Fx *fx, const void *state, const Event *event);
void astro_hud(Hud *hud, const void *state);
void astro_results(Hud *hud, const void *state);

extern const Sound astro_sounds[ASTRO_EVENT_COUNT];
const Hum *astro_hum(const void *state);

#endif
