/* A cell in the terminal's own colours, which is what the writers compare and send. */
#ifndef TERM_OUTPUT_TILE_H
#define TERM_OUTPUT_TILE_H

#include "gfx/cells.h"
#include "gfx/theme.h"

#include <string.h>

/* Tiles that look the same are equal: a space has no ink, and a solid cell is a full block. */
typedef struct {
    uint32_t character;
    uint16_t ink, paper; /* 0 is black. Of eight colours, inks 8 to 15 are the bold ones */
} Tile;

#define TILE_BLANK ((Tile){' ', 0, 0})

/* No canvas has this, so a cell that is believed to hold it is always sent. */
#define TILE_UNKNOWN ((Tile){0, 0, 0})

enum { TILE_SOLID = U'█', BASIC_COLOURS = 8, INDEXED_COLOURS = 256, INDEXED_BLACK = 16 };

static inline bool tile_equal(Tile a, Tile b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* In xterm a block can spill into a blank beside it, and the spill stays when the block goes. */
static inline bool tile_spills(Tile tile)
{
    return tile.character == U'▀' || tile.character == U'▄' || tile.character == TILE_SOLID;
}

/* Whether a wide character ends in columns first .. last of a row. */
bool tiles_have_wide(const Tile *row, int first, int last);

typedef struct {
    const CellShape *shape;
    Palette palette;
    bool utf8; /* without it, whatever is not ASCII becomes '?' */
} Style;

/* Makes tiles in one style, for a terminal of 0, 8, 16 or 256 colours. */
typedef struct {
    Style style;
    int colours;
    Shade faintest; /* that is worth showing */
    uint8_t colour_of[INK_COUNT];
} Tiler;

Tiler tiler_make(Style style, int colours);
Tile tiler_compose(const Tiler *tiler, const Canvas *canvas, int column, int row);

/*
 * A solid tile as a space on its colour, since in many fonts the full block leaves a seam between
 * rows. A bold colour cannot be a background, so that block lies on the plain one.
 */
static inline Tile tile_filled(Tile tile, int colours)
{
    if (tile.character != TILE_SOLID || tile.paper)
        return tile;
    return colours == BASIC_COLOURS && tile.ink >= BASIC_COLOURS
               ? (Tile){TILE_SOLID, tile.ink, tile.ink % BASIC_COLOURS}
               : (Tile){' ', 0, tile.ink};
}

#endif
