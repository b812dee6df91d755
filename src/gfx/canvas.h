/*
 * A picture of the screen in two layers: pixels, several to a cell, and one glyph to a cell. A
 * cell with any pixel lit shows its pixels. Writing text puts a cell's pixels out, so whatever is
 * drawn last is on top; canvas_behind() leaves them, for decoration that must cover nothing.
 */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "gfx/ink.h"
#include "sim/geom.h"

typedef struct {
    int x, y, w, h;
} Rect;

/* A character, or a cluster (base/text.h), with its ink; 0 is blank. */
typedef uint32_t Glyph;
enum {
    GLYPH_CHARACTER = 0x1FFFFF,
    GLYPH_TAIL = 1, /* the character of the right half of a wide one */
    GLYPH_INK_SHIFT = 21,
    GLYPH_INVERSE = 1 << 28,
    GLYPH_SKY = 1 << 29,    /* a star or a nebula */
    GLYPH_THREAT = 1 << 30, /* the cell's pixels are an enemy's shot */
};

static inline Glyph glyph_make(uint32_t character, Ink ink)
{
    return character | (Glyph)ink << GLYPH_INK_SHIFT;
}

static inline Ink glyph_ink(Glyph glyph)
{
    return (Ink)(glyph >> GLYPH_INK_SHIFT & 0x7F);
}

static inline bool rect_holds(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static inline Rect rect_grow(Rect rect, int x, int y)
{
    return (Rect){rect.x - x, rect.y - y, rect.w + 2 * x, rect.h + 2 * y};
}

static inline Vec rect_centre(Rect rect)
{
    return (Vec){rect.x + rect.w / 2.0, rect.y + rect.h / 2.0};
}

static inline Rect rect_around(Vec centre, int w, int h)
{
    return (Rect){num_round(centre.x - w / 2.0), num_round(centre.y - h / 2.0), w, h};
}

static inline Rect rect_meet(Rect a, Rect b)
{
    const int x = imax(a.x, b.x), y = imax(a.y, b.y);
    const int w = imin(a.x + a.w, b.x + b.w) - x, h = imin(a.y + a.h, b.y + b.h) - y;
    return w > 0 && h > 0 ? (Rect){x, y, w, h} : (Rect){0};
}

/* A zeroed Canvas is an empty one. */
typedef struct {
    int columns, rows;
    int cell_w, cell_h; /* pixels to a cell */
    int width, height;  /* in pixels */
    Ink *pixels;
    Glyph *glyphs;
    bool *urgent;          /* for each cell: see canvas_mark_urgent() */
    Rect clip, pixel_clip; /* nothing is drawn outside */
} Canvas;

void canvas_resize(Canvas *canvas, int columns, int rows, int cell_w, int cell_h);
void canvas_free(Canvas *canvas);

/* Blanks everything and lifts the clip. */
void canvas_clear(Canvas *canvas);

void canvas_clip(Canvas *canvas, Rect cells);

static inline Rect canvas_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->columns, canvas->rows};
}

/* The pixels of some cells, and the cells that some pixels touch. */
Rect canvas_pixels_of(const Canvas *canvas, Rect cells);
Rect canvas_cells_of(const Canvas *canvas, Rect pixels);

/* Drawing in pixels. */

static inline void canvas_pixel(Canvas *canvas, int x, int y, Ink ink)
{
    if (rect_holds(canvas->pixel_clip, x, y))
        canvas->pixels[y * canvas->width + x] = ink;
}

/* A pixel of light: on one already lit, the brighter of the two goes up a shade. */
void canvas_light(Canvas *canvas, int x, int y, Ink ink);
void canvas_fill(Canvas *canvas, Rect pixels, Ink ink);
void canvas_line(Canvas *canvas, Vec from, Vec to, Ink ink);
/* A filled ellipse, never less than one pixel. */
void canvas_disc(Canvas *canvas, Vec centre, Vec radius, Ink ink);

/* Marks pixels of the player's, or that can kill: no frame leaves them for later. */
void canvas_mark_urgent(Canvas *canvas, Rect pixels);

/* Drawing in cells. */

static inline void canvas_behind(Canvas *canvas, int column, int row, Glyph glyph)
{
    if (rect_holds(canvas->clip, column, row))
        canvas->glyphs[row * canvas->columns + column] = glyph;
}

void canvas_glyph(Canvas *canvas, int column, int row, Glyph glyph);

/* Sets every cell to one glyph; 0 wipes them. */
void canvas_cover(Canvas *canvas, Rect cells, Glyph glyph);

/* These return the column after the text. Inverse text is black on the ink. */
int canvas_text(Canvas *canvas, int column, int row, Ink ink, const char *text);
int canvas_text_inverse(Canvas *canvas, int column, int row, Ink ink, const char *text);

/* Text in the middle of the first row of `cells`. */
void canvas_text_centred(Canvas *canvas, Rect cells, Ink ink, const char *text);

/* Turns the text in those cells black on one ink. */
void canvas_highlight(Canvas *canvas, Rect cells, Ink ink);

/* Lowers everything in those cells to at most a shade. */
void canvas_dim(Canvas *canvas, Rect cells, Shade brightest);

#endif
