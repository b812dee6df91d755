/* Things that several games draw. */
#ifndef GFX_PROPS_H
#define GFX_PROPS_H

#include "gfx/font.h"
#include "gfx/scene.h"
#include "gfx/sprite.h"

/* A faint halo behind some pixels, reaching so many columns beyond them. Nothing without glow. */
void prop_glow(const Scene *scene, Rect pixels, int reach, Hue hue);

/* A shot of the player's: a bright head, at least one pixel, and with glow a dimmer trail behind
 * it. */
void prop_shot(const Scene *scene, Box box, Vec velocity, Hue hue);

/*
 * The player's ship, within a pixel of its box sideways. It stands on the foot of the box, and
 * only its nose may rise above it. Returns its pixels.
 */
Rect prop_ship(const Scene *scene, const Art *art, Box box, Paint paint);

/* Takes the stars and nebulae out from between a fleet's aliens, so that they stand apart. */
void prop_clear_sky(const Scene *scene, Grid grid, const Fleet *fleet);

/* A beam that fills a box, with a white core down its length. */
void prop_beam(const Scene *scene, Box box, Hue hue);

/* One cell of scenery. It hides the sky, but no effect. */
void prop_scenery(const Scene *scene, int column, int row, Glyph glyph);

/* The ground: a line across the field at that height, behind everything. It is a trimming. */
void prop_ground(const Scene *scene, double y, Hue hue);

/*
 * A headline across the field, with lines of text under it; `lines` ends with NULL, or is NULL.
 * Draw it before whatever can kill.
 */
void prop_heading(const Scene *scene, Hue hue, Heading heading, const char *const *lines);

#endif
