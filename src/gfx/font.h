/* Headlines in the arcade's own pixel lettering: capitals, digits, and a few marks. */
#ifndef GFX_FONT_H
#define GFX_FONT_H

#include "gfx/canvas.h"

/*
 * Writes `text` as large as fits, in the middle of some cells, shaded from light to dark in `ink`.
 * Text that the lettering cannot spell or fit, such as Japanese, is written as real text between
 * two rules. Returns the cells that it took.
 */
Rect font_headline(Canvas *canvas, Rect cells, Ink ink, const char *text);

/* Whether the lettering has every character of a text. */
bool font_can_spell(const char *text);

#endif
