/* A polygon filled at the screen's own resolution: worked out once, and drawn many times. */
#ifndef GFX_STENCIL_H
#define GFX_STENCIL_H

#include "gfx/sprite.h"
#include "sim/polygon.h"

enum { STENCIL_MAX = 128 }; /* pixels each way */

typedef struct {
    int w, h;
    bool lit[STENCIL_MAX][STENCIL_MAX];
} Stencil;

/* A blank stencil; a size past STENCIL_MAX is cut down to it. */
void stencil_start(Stencil *stencil, int w, int h);

/* Lights the pixels whose centres the polygon holds, with `frame` stretched over the stencil. */
void stencil_fill(Stencil *stencil, const Polygon *polygon, Box frame);

/* In the paint's body ink. Returns the pixels that it spans. */
Rect stencil_draw(Canvas *canvas, const Stencil *stencil, Vec centre, Paint paint);

#endif
