/* The parts of Astro Defender's presentation, which game.c puts together. */
#ifndef GAMES_ASTRO_VIEW_H
#define GAMES_ASTRO_VIEW_H

#include "games/astro/art.h"
#include "games/game.h"

void astro_draw(const Scene *scene, const void *state);
void astro_draw_ghost(const Scene *scene, const void *state);
const SkyStyle *astro_sky(const void *state);

/* The layers of the field, which view.c puts in order. */
void astro_draw_backdrop(const Scene *scene, const Astro *game);
void astro_draw_banner(const Scene *scene, const Astro *game);
void astro_draw_lasers(const Scene *scene, const Astro *game);
void astro_draw_ships(const Scene *scene, const Astro *game);
void astro_draw_warnings(const Scene *scene, const Astro *game);
void astro_draw_countdowns(const Scene *scene, const Astro *game);
void astro_draw_beams(const Scene *scene, const Astro *game);
void astro_mark_beams(const Scene *scene, const Astro *game);
void astro_draw_boss(const Scene *scene, const Astro *game);
void astro_draw_wreck(const Scene *scene, const Astro *game);

/* The boss's hull, with a spar out to its turrets, moved by some pixels. Returns its pixels. */
Rect astro_draw_hull(const Scene *scene, const AstroBoss *boss, Vec shift, Paint paint);

/* A beaten boss burns for this much of the clear that follows, and then blows apart. */
enum { ASTRO_BURN_TICKS = ASTRO_MS(850) };

/* The ticks since the boss died, or -1 if none is dying. */
int astro_wreck_age(const Astro *game);

/* The ground needs a row of its own under the play. */
#define ASTRO_SHOWN_HEIGHT (ASTRO_GROUND + 6.0 - ASTRO_TOP)

void astro_react(Fx *fx, const void *state, const Event *event);
void astro_hud(Hud *hud, const void *state);

extern const Sound astro_sounds[ASTRO_EVENT_COUNT];
const Hum *astro_hum(const void *state);

#endif
