/*
 * Colour as the game thinks of it: a hue and a shade. Fading, glowing and adding light are steps
 * along a hue's ramp; only the palette knows what a terminal makes of them.
 */
#ifndef GFX_INK_H
#define GFX_INK_H

#include "base/util.h"

typedef enum {
    HUE_NONE,
    HUE_WHITE,
    HUE_STEEL,
    HUE_ICE,
    HUE_CYAN,
    HUE_BLUE,
    HUE_VIOLET,
    HUE_PINK,
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_LIME,
    HUE_GREEN,
    HUE_COUNT
} Hue;

typedef enum {
    SHADE_FAINT,
    SHADE_DIM,
    SHADE_MID,
    SHADE_BASE, /* the hue at its purest; what can kill is never darker */
    SHADE_LIGHT,
    SHADE_HOT,
    SHADE_COUNT
} Shade;

typedef uint8_t Ink;

#define INK(hue, shade) ((Ink)((hue) << 3 | (shade)))
enum { INK_NONE = 0, INK_COUNT = HUE_COUNT << 3 };

static inline Hue ink_hue(Ink ink)
{
    return (Hue)(ink >> 3);
}

static inline Shade ink_shade(Ink ink)
{
    return (Shade)(ink & 7);
}

/* So many shades lighter, or darker if negative, as far as the ramp goes. */
static inline Ink ink_shift(Ink ink, int steps)
{
    const int shade = iclamp((int)ink_shade(ink) + steps, SHADE_FAINT, SHADE_HOT);
    return ink == INK_NONE ? ink : INK(ink_hue(ink), shade);
}

#endif
