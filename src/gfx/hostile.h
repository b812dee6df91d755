/*
 * The enemy's shots, drawn alike in every game. Nothing else has their shapes or their pulse, and
 * a game gives their hue to nothing else, so they stand out with any theme and with no colour.
 */
#ifndef GFX_HOSTILE_H
#define GFX_HOSTILE_H

#include "gfx/scene.h"

typedef enum {
    HOSTILE_BOLT, /* a zigzag that wriggles: for what falls straight */
    HOSTILE_ORB,  /* a ball that throbs: for what is aimed */
} HostileShape;

/* The game's own hue for them, unless the theme replaces it or gives it to something else. */
Hue hostile_hue(const Theme *theme, Hue own);

/* Draw them last. `ticks` is the game's clock, which beats the pulse. */
void hostile_draw(const Scene *scene, HostileShape shape, Box box, Hue own, uint32_t ticks);

#endif
