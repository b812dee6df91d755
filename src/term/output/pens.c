#include "term/output/pens.h"

#include "gfx/palette.h"

#include <string.h>

enum { DIRECT_COLOURS = 1 << 24, BRIGHT = 8, DEFAULT_COLOUR = -1 };

void pens_start(Pens *pens, bool may_default)
{
    const bool enough = has_colors() && start_color() == OK && COLORS >= BRIGHT &&
                        COLOR_PAIRS >= BRIGHT * BRIGHT && use_default_colors() == OK;
    pens->colours = enough ? COLORS : 0;
    /* curses expands a third as many terminfo strings when the background is the default. */
    pens->black_by_default = may_default && pens->colours == 256;
}

void pens_use(Pens *pens, Palette palette)
{
    pens->palette = palette;
    memset(pens->at, 0, sizeof pens->at);
}

int pens_colour(const Pens *pens, Ink ink)
{
    if (pens->colours >= DIRECT_COLOURS)
        return palette_rgb(palette_256(pens->palette, ink));
    if (pens->colours >= 256)
        return palette_256(pens->palette, ink);
    return palette_16(pens->palette, ink) % (pens->colours >= 16 ? 16 : BRIGHT);
}

Shade pens_faintest(const Pens *pens)
{
    /* With few colours the faintest shades would be as loud as a shot. */
    return pens->colours >= 256 && pens->palette != PALETTE_CONTRAST ? SHADE_FAINT : SHADE_DIM;
}

Cell pens_simplify(const Pens *pens, Cell cell)
{
    const bool alike =
        cell.ink && cell.paper &&
        (!pens->colours || pens_colour(pens, cell.ink) == pens_colour(pens, cell.paper));
    return alike ? (Cell){U'█', cell.ink, INK_NONE} : cell;
}

static Pen make_pen(const Pens *pens, Ink ink, Ink paper)
{
    if (!pens->colours)
        return (Pen){true, 0, paper ? A_REVERSE : A_NORMAL};
    const bool blank = ink == INK_NONE && paper == INK_NONE;
    const bool by_default = pens->black_by_default && paper == INK_NONE;
    if (blank && by_default)
        return (Pen){true};
    const int pair = alloc_pair(pens_colour(pens, blank ? INK(HUE_WHITE, SHADE_MID) : ink),
                                by_default ? DEFAULT_COLOUR : pens_colour(pens, paper));
    const bool bold = pens->colours < 16 && palette_16(pens->palette, ink) >= BRIGHT;
    return (Pen){true, (short)pair, bold ? A_BOLD : A_NORMAL};
}

void pens_put(Pens *pens, WINDOW *window, int column, int row, Cell cell)
{
    if (cell.character == GLYPH_TAIL)
        return;
    Pen *pen = &pens->at[cell.paper][cell.ink];
    if (!pen->known)
        *pen = make_pen(pens, cell.ink, cell.paper);
    cchar_t character;
    setcchar(&character, (wchar_t[]){(wchar_t)cell.character, 0}, pen->attributes, pen->pair, NULL);
    mvwadd_wchnstr(window, row, column, &character, 1);
}
