#include "term/output/tile.h"

#include "base/text.h"
#include "gfx/palette.h"

bool tiles_have_wide(const Tile *row, int first, int last)
{
    for (int column = first; column <= last; column++)
        if (row[column].character == GLYPH_TAIL)
            return true;
    return false;
}

Tiler tiler_make(Style style, int colours)
{
    const bool indexed = colours == INDEXED_COLOURS;
    /* With few colours the faintest shades would be as loud as a shot. */
    Tiler tiler = {style, colours,
                   indexed && style.palette != PALETTE_CONTRAST ? SHADE_FAINT : SHADE_DIM};
    for (Hue hue = HUE_WHITE; hue < HUE_COUNT; hue++)
        for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
            const Ink ink = INK(hue, shade);
            tiler.colour_of[ink] = (uint8_t)(indexed   ? palette_256(style.palette, ink)
                                             : colours ? palette_16(style.palette, ink)
                                                       : 1);
        }
    return tiler;
}

Tile tiler_compose(const Tiler *tiler, const Canvas *canvas, int column, int row)
{
    Cell cell = cell_compose(tiler->style.shape, canvas, column, row, tiler->faintest);
    if (!tiler->style.utf8 && (cell.character > '~' || cell.character == GLYPH_TAIL)) {
        const wchar_t letter = text_spell(cell.character).at[0];
        cell.character = letter >= ' ' && letter <= '~' ? (uint32_t)letter : '?';
    }
    if (cell.character == GLYPH_TAIL)
        return (Tile){GLYPH_TAIL};
    const uint16_t mask = tiler->colours == BASIC_COLOURS ? BASIC_COLOURS - 1 : UINT8_MAX;
    const Tile tile = {cell.character, tiler->colour_of[cell.ink],
                       tiler->colour_of[cell.paper] & mask};
    return tile.paper && tile.paper == (tile.ink & mask) ? (Tile){TILE_SOLID, tile.ink} : tile;
}
