#include "gfx/cells.h"

#include "base/text.h"

/* Unicode numbers the sextants in this order, but leaves out the four that it had already. */
static const uint32_t SEXTANTS[] = {
    0x00020, 0x1FB00, 0x1FB01, 0x1FB02, 0x1FB03, 0x1FB04, 0x1FB05, 0x1FB06, 0x1FB07, 0x1FB08,
    0x1FB09, 0x1FB0A, 0x1FB0B, 0x1FB0C, 0x1FB0D, 0x1FB0E, 0x1FB0F, 0x1FB10, 0x1FB11, 0x1FB12,
    0x1FB13, 0x0258C, 0x1FB14, 0x1FB15, 0x1FB16, 0x1FB17, 0x1FB18, 0x1FB19, 0x1FB1A, 0x1FB1B,
    0x1FB1C, 0x1FB1D, 0x1FB1E, 0x1FB1F, 0x1FB20, 0x1FB21, 0x1FB22, 0x1FB23, 0x1FB24, 0x1FB25,
    0x1FB26, 0x1FB27, 0x02590, 0x1FB28, 0x1FB29, 0x1FB2A, 0x1FB2B, 0x1FB2C, 0x1FB2D, 0x1FB2E,
    0x1FB2F, 0x1FB30, 0x1FB31, 0x1FB32, 0x1FB33, 0x1FB34, 0x1FB35, 0x1FB36, 0x1FB37, 0x1FB38,
    0x1FB39, 0x1FB3A, 0x1FB3B, 0x02588};

const CellShape SHAPE_HALF = {"half", 1, 2, (const uint32_t[]){' ', U'▀', U'▄', U'█'}, true};
const CellShape SHAPE_SEXTANT = {"sextant", 2, 3, SEXTANTS, true};
const CellShape SHAPE_ASCII = {"ascii", 1, 2, (const uint32_t[]){' ', '"', 'm', '#'}, false, U""};
/* In the usual font the square fills the lower half of its cell. */
const CellShape SHAPE_CONSOLE = {
    "console", 1, 2, (const uint32_t[]){' ', '"', U'■', U'█'}, false, U"░▒█·•●×←→↑↓▸◂─━│┊╭╮╰╯…┼"};

/* Every line and symbol that the game draws, and what stands in for it in ASCII. */
static uint32_t stand_in(const CellShape *shape, uint32_t character)
{
    static const uint32_t SYMBOLS[] = U"░▒█▀▄·•●○▲◆×←→↑↓▸◂─━│┊╭╮╰╯…▐▌▁┼";
    static const char PLAIN[] = " :#\"m.*o.A*x<>^v><-=|:++++~()_+";
    _Static_assert(COUNT(SYMBOLS) == COUNT(PLAIN), "one stand-in for each symbol");
    for (const uint32_t *symbol = shape->symbols; *symbol; symbol++)
        if (*symbol == character)
            return character;
    for (int i = 0; character >= 0x80 && SYMBOLS[i]; i++)
        if (SYMBOLS[i] == character)
            return (uint32_t)PLAIN[i];
    return character;
}

static bool outshines(Ink ink, Ink other)
{
    return other == INK_NONE || ink_shade(ink) > ink_shade(other);
}

/*
 * The brightest ink goes in the foreground, since a background leaks past its cell in some
 * terminals. A second ink can be the background only if no pixel has to stay black.
 */
static Cell compose_pixels(const CellShape *shape, const Canvas *canvas, int column, int row,
                           Shade faintest)
{
    const Ink *pixels = &canvas->pixels[row * shape->h * canvas->width + column * shape->w];
    Cell cell = {0};
    unsigned lit = 0, front = 0, bit = 1;
    for (int y = 0; y < shape->h; y++)
        for (int x = 0; x < shape->w; x++, bit <<= 1) {
            const Ink ink = pixels[y * canvas->width + x];
            if (ink == INK_NONE || ink_shade(ink) < faintest)
                continue;
            lit |= bit;
            if (ink == cell.ink) {
                front |= bit;
            } else if (outshines(ink, cell.ink)) {
                cell = (Cell){.ink = ink, .paper = cell.ink};
                front = bit;
            } else if (outshines(ink, cell.paper)) {
                cell.paper = ink;
            }
        }
    if (lit != bit - 1 || !shape->blocks)
        cell.paper = INK_NONE;
    cell.character = shape->characters[cell.paper ? front : lit];
    return cell;
}

static uint32_t character_at(const Canvas *canvas, int column, int row)
{
    return canvas->glyphs[row * canvas->columns + column] & GLYPH_CHARACTER;
}

/*
 * A wide character shows only while both its halves are there and uncovered, and never just before
 * the screen's last cell, where ncurses may cut it in two to avoid scrolling.
 */
static bool is_whole(const CellShape *shape, const Canvas *canvas, int left, int row,
                     Shade faintest)
{
    const bool cornered = row == canvas->rows - 1 && left == canvas->columns - 3;
    return !cornered && left >= 0 && left + 1 < canvas->columns &&
           character_at(canvas, left + 1, row) == GLYPH_TAIL &&
           text_char_width(character_at(canvas, left, row)) == 2 &&
           !compose_pixels(shape, canvas, left, row, faintest).ink &&
           !compose_pixels(shape, canvas, left + 1, row, faintest).ink;
}

Cell cell_compose(const CellShape *shape, const Canvas *canvas, int column, int row, Shade faintest)
{
    const Cell blank = compose_pixels(shape, canvas, column, row, faintest);
    const Glyph glyph = canvas->glyphs[row * canvas->columns + column];
    const Ink ink = glyph_ink(glyph);
    uint32_t character = glyph & GLYPH_CHARACTER;
    /* Half a cell in ASCII is a mark no larger than a star. */
    if (blank.ink && (glyph & GLYPH_THREAT) && !shape->blocks)
        return (Cell){'@', blank.ink, INK_NONE};
    if (blank.ink || !character || ink_shade(ink) < faintest)
        return blank;

    const bool is_tail = character == GLYPH_TAIL;
    const bool is_wide = text_char_width(character) == 2;
    if ((is_tail || is_wide) && !is_whole(shape, canvas, column - is_tail, row, faintest))
        return blank;
    if (!shape->blocks)
        character = stand_in(shape, character);
    if (glyph & GLYPH_INVERSE)
        return (Cell){character, INK_NONE, ink};
    return character == ' ' ? blank : (Cell){character, ink, INK_NONE};
}
