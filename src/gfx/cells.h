/* From the canvas to what one cell of a terminal can show: a character and two inks. */
#ifndef GFX_CELLS_H
#define GFX_CELLS_H

#include "gfx/canvas.h"

typedef struct {
    const char *name;
    int w, h; /* in pixels */
    /* The character for each set of lit pixels, a bit each, in reading order. */
    const uint32_t *characters;
    bool blocks; /* a pixel can have the background colour, and lines and symbols are available */
    const uint32_t *symbols; /* without `blocks`, those that are available even so */
} CellShape;

extern const CellShape SHAPE_HALF, SHAPE_SEXTANT, SHAPE_ASCII;

/* For the fonts of a text console, which have the full block but no halves. */
extern const CellShape SHAPE_CONSOLE;

typedef struct {
    uint32_t character; /* GLYPH_TAIL for the right half of a wide one */
    Ink ink, paper;     /* INK_NONE is black */
} Cell;

/* Inks below `faintest` count as unlit. */
Cell cell_compose(const CellShape *shape, const Canvas *canvas, int column, int row,
                  Shade faintest);

#endif
