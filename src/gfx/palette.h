/* The colours of each hue's ramp, picked from xterm's 256 and from the basic 16. */
#ifndef GFX_PALETTE_H
#define GFX_PALETTE_H

#include "gfx/theme.h"

/* A colour from 16 to 255: those below are the terminal's theme's, and could be anything. */
int palette_256(Palette palette, Ink ink);
int palette_16(Palette palette, Ink ink);

/* What xterm shows for a colour from 16 to 255, as 0xRRGGBB. */
int palette_rgb(int colour);

#endif
