/*
 * A ghost: the ship of another game, being raced. It is a hollow outline of thin grey characters,
 * whereas all that is real is solid, and it goes behind everything but the sky and the scenery.
 */
#ifndef GFX_GHOST_H
#define GFX_GHOST_H

#include "gfx/scene.h"

/* A pointed outline, and a round one, that fill a box. */
void ghost_draw_ship(const Scene *scene, Box box);
void ghost_draw_ring(const Scene *scene, Box box);

#endif
