/* Astro Defender's sprites and colours. */
#ifndef GAMES_ASTRO_ART_H
#define GAMES_ASTRO_ART_H

#include "games/astro/shapes.h"
#include "gfx/sprite.h"
#include "gfx/theme.h"

extern const Art astro_alien_art[ASTRO_ALIEN_KINDS];
extern const Art astro_ship_art, astro_partner_art, astro_cannon_art, astro_saucer_art;
extern const Art astro_hull_art, astro_turret_art, astro_stump_art, astro_core_art;

/* For the enemy's shots and beams, and nothing else on the field. */
#define ASTRO_HOSTILE_HUE HUE_RED
#define ASTRO_SAUCER_HUE HUE_ORANGE

Hue astro_ship_hue(const Theme *theme, int player);
Hue astro_boss_hue(const Theme *theme, const AstroBoss *boss);

extern const Hue astro_alien_hues[ASTRO_ALIEN_KINDS];
extern const Hue astro_power_hues[ASTRO_POWER_COUNT];
extern const Hue astro_multiplier_hues[ASTRO_MAX_MULTIPLIER + 1];

#endif
