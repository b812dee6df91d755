/*
 * Pictures drawn by hand, as text, at several sizes. A sprite's frames stand side by side with a
 * space between them. '.' is clear; '#' is the body's ink, '+' and '*' are one and two shades
 * lighter, '-' and '=' one and two darker; 'o' is the accent's ink and 'O' two shades lighter.
 */
#ifndef GFX_SPRITE_H
#define GFX_SPRITE_H

#include "gfx/canvas.h"

enum { SPRITE_MAX_ROWS = 16 };

typedef struct {
    const char *rows[SPRITE_MAX_ROWS];
} Sprite;

/* One thing at each of its sizes, smallest first. */
typedef struct {
    const Sprite *sizes;
    int count;
} Art;

#define ART(sprites)                                                                               \
    {                                                                                              \
        (sprites), COUNT(sprites)                                                                  \
    }

/* A sprite chosen for a screen. */
typedef struct {
    const Sprite *sprite;
    int zoom;
    int w, h; /* in pixels, zoomed */
    int frames;
} Figure;

typedef struct {
    Ink body, accent;
    /* Lighter above and darker below, by rows of cells. */
    bool banded;
    bool flat; /* the body's ink throughout, whatever the marks: for a starved link */
} Paint;

/* The body's ink on row y of something that spans `area`. */
Ink paint_body(const Canvas *canvas, Paint paint, Rect area, int y);

/* The largest size within w by h pixels, or else the smallest. Only the largest is zoomed. */
Figure art_fit(const Art *art, double w, double h);

/* `frame` wraps round. Returns the pixels that the figure spans. */
Rect figure_draw(Canvas *canvas, Figure figure, int frame, Vec centre, Paint paint);

#endif
