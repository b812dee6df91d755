/* What is dangerous to a ship. */
#ifndef GAMES_ASTRO_THREAT_H
#define GAMES_ASTRO_THREAT_H

#include "games/astro/state.h"
#include "sim/dodge.h"

/* Everything, as the autopilot has it, for a ship that moves `step` a tick. */
void astro_mark_dangers(const Astro *game, const AstroShip *ship, double step, Dodge *dodge);

/* For Game.foresee. */
void astro_foresee(const void *state, int player, Input move, Outlook *outlook);

#endif
